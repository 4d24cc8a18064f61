"""The base classes of widgets, and the state that outlives them.

A screen builds its widgets afresh for every frame and every press, so they are never out of date. They are measured,
widths first, then placed, then drawn. What must be remembered, such as the focus, is kept in a `UiState` by key.
Lengths are in stage units.
"""

from collections.abc import Callable, Hashable
from typing import NamedTuple, TypedDict, Unpack

from bomber.model.grid import Direction
from bomber.ui.draw.canvas import Box, Canvas, Stage

NOWHERE = Box(0, 0, 0, 0)


class Sizing(TypedDict, total=False):
    """The options of every widget. Without a width or a height, it is measured from its content."""

    width: float | None
    height: float | None
    grow: float  # Its share of the spare room along its row or column.


class ControlOptions(Sizing, total=False):
    key: Hashable  # What identifies the control from frame to frame. By default it is the label.
    tip: str  # A tooltip, shown when the focus rests on the control.


class Heights(NamedTuple):
    least: float  # It is less than `wanted` only for what can scroll.
    wanted: float


class ScrollArea:
    """The viewport of a scrolling widget, in which part of its content shows."""

    def __init__(self, key: Hashable, box: Box, content_height: float, parent: "ScrollArea | None") -> None:
        self.key, self.box, self.parent = key, box, parent
        self.most_offset = content_height - box.height

    @property
    def visible_box(self) -> Box:
        return self.box.intersection(self.parent.visible_box) if self.parent else self.box


class Popup(NamedTuple):
    """A widget that opens over the others beside a control, and takes all input until it is closed."""

    build: Callable[[], "Widget"]
    opener: "Control"


class UiState:
    def __init__(
        self, stage: Stage, play_sound: Callable[[str], None] = lambda sound: None, animation_seconds: float = 0
    ) -> None:
        self.stage, self.play_sound, self.animation_seconds = stage, play_sound, animation_seconds
        self.focused_key: Hashable = None
        self.focus_request: Hashable = None  # A key to move the focus to, and to scroll into view, at the next layout.
        self.is_control_picked_up = False  # Whether the focused control has been picked up, to be moved by keys.
        self.scroll_offsets: dict[Hashable, float] = {}  # How far each scroll area has scrolled.
        self.popup: Popup | None = None
        self.letters_after_caret = 0  # Where the caret is in the text field that is being edited.
        self.is_text_selected = False  # Whether typing replaces all the text of the field that is being edited.
        # These are filled in as widgets are placed.
        self.controls: dict[Hashable, Control] = {}
        self.scroll_areas: list[ScrollArea] = []
        self.scroll_area: ScrollArea | None = None  # The innermost one around the widget that is being placed.

    def scroll(self, scroll_area: ScrollArea, distance: float) -> bool:
        """Scrolls down by the distance, but not past either end, and returns whether anything moved."""
        before = self.scroll_offsets.get(scroll_area.key, 0)
        self.scroll_offsets[scroll_area.key] = max(0, min(before + distance, scroll_area.most_offset))
        return self.scroll_offsets[scroll_area.key] != before

    def close_popup(self) -> None:
        if self.popup:
            self.focused_key, self.popup, self.is_text_selected = self.popup.opener.key, None, False


class Widget:
    """Something that takes up room. By itself it is empty, so `Widget(grow=1)` pushes its neighbours apart."""

    fills_row_height = True

    def __init__(self, **sizing: Unpack[Sizing]) -> None:
        self.width, self.height, self.grow = sizing.get("width"), sizing.get("height"), sizing.get("grow", 0)
        self.box = NOWHERE
        self._measured: tuple[float, Heights] | None = None

    def wanted_width(self, stage: Stage) -> float:
        return self.content_width(stage) if self.width is None else self.width

    def heights(self, stage: Stage, width: float) -> Heights:
        if self.height is not None:
            return Heights(self.height, self.height)
        if not self._measured or self._measured[0] != width:
            self._measured = width, self.content_heights(stage, width)
        return self._measured[1]

    def content_width(self, stage: Stage) -> float:
        return 0

    def content_heights(self, stage: Stage, width: float) -> Heights:
        return Heights(0, 0)

    def place(self, state: UiState, box: Box) -> None:
        self.box = box

    def draw(self, canvas: Canvas, state: UiState) -> None: ...


class Control(Widget):
    """A widget that can have the focus. Keys, gamepads and the mouse all work it through these few methods."""

    fills_row_height = False
    consumes_left_right = False  # Whether left and right change its value instead of moving the focus.
    is_mouse_only = False  # If so, it can be clicked, but keys and gamepads can't move the focus to it.
    shows_focus_pointer = False  # Whether the theme's pointer is drawn beside it when it has the focus.

    def __init__(self, label: str, is_enabled: bool, **options: Unpack[ControlOptions]) -> None:
        super().__init__(width=options.get("width"), height=options.get("height"), grow=options.get("grow", 0))
        self.label, self.is_enabled = label, is_enabled
        self.key, self.tip = options.get("key", label), options.get("tip", "")
        self.scroll_area: ScrollArea | None = None

    @property
    def visible_box(self) -> Box:
        """The part of its box that is not scrolled out of view."""
        return self.box.intersection(self.scroll_area.visible_box) if self.scroll_area else self.box

    def place(self, state: UiState, box: Box) -> None:
        self.box, self.scroll_area = box, state.scroll_area
        while self.key in state.controls:  # Controls with the same key are told apart by their order.
            self.key = (self.key, "next")
        state.controls[self.key] = self

    def label_margin(self, stage: Stage) -> float:
        """Returns the free width between its left edge and its label, which the pointer may use."""
        return 0

    def choose(self, state: UiState) -> None:
        """Handles Enter, or a gamepad's confirm button."""

    def steer(self, state: UiState, direction: Direction) -> bool:
        """Handles a direction, and returns whether it used it. If not, the focus moves."""
        return False

    def click(self, state: UiState, x: float, y: float) -> None:
        self.choose(state)

    def drag(self, state: UiState, x: float, y: float) -> None:
        """Handles a move of the mouse while its button is still down from a click on this control."""


def centred(widget: Widget, stage: Stage, room: Box) -> Box:
    """Returns the box for a widget in the middle of some room. One that grows takes all of it."""
    width = room.width if widget.grow and widget.width is None else min(widget.wanted_width(stage), room.width)
    height = room.height if widget.grow and widget.height is None else widget.heights(stage, width).wanted
    return Box.around(room.centre_x, room.centre_y, width, min(height, room.height))


def draw_widget(canvas: Canvas, widget: Widget, room: Box, seconds_open: float = 0) -> None:
    """Lays out and draws widgets that take no input, such as gauges, in the middle of some room."""
    state = UiState(canvas.stage, animation_seconds=seconds_open)
    widget.place(state, centred(widget, canvas.stage, room))
    widget.draw(canvas, state)

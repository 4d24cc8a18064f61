"""Controls that show a value beside their label, and change it. With no `change` function, one can only be read."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import sin
from typing import Generic, TypeVar, Unpack

from bomber.language import _
from bomber.model.artwork import Colour
from bomber.model.grid import Direction
from bomber.paint.fonts import Face
from bomber.ui.draw.canvas import CENTRED, FLUSH_RIGHT, Box, Canvas, Stage
from bomber.ui.draw.styles import BRASS, EMBER, FADED, GOLD, PANEL, SAND, SOOT, SUNKEN_PANEL, WHITE, with_alpha
from bomber.ui.draw.symbols import Symbol
from bomber.ui.kit.buttons import CONTROL_HEIGHT, Button, draw_background
from bomber.ui.kit.content import Caption
from bomber.ui.kit.layout import Panel
from bomber.ui.kit.scrolling import ScrollList
from bomber.ui.kit.widget import Control, ControlOptions, Heights, Popup, UiState, Widget

T = TypeVar("T")

LABEL_SIZE, VALUE_SIZE = 20, 18
MARGIN, VALUE_BOX_MARGIN = 20, 6  # Left of the label, and round the value box.
LABEL_MARGINS = 1.5 * MARGIN  # Left and right of the label together.
ARROW_ROOM = 30
VALUE_SLACK = 20  # A setting asks for this much more width than its value needs.
VALUE_BOX_STYLE = SUNKEN_PANEL._replace(radius=6, edge_width=1, edge_bottom=(255, 220, 160, 90))
ROPE_BROWN = 112, 90, 70, 255
TWIST_PITCH = 8  # The distance between the twists of rope that make up a slider's fuse.


def cycled(options: Sequence[T], current: T, way: int) -> T:
    """Returns the option after `current` (`way` is 1) or before it (-1), wrapping round at the ends."""
    return options[(options.index(current) + way) % len(options)]


class Setting(Control):
    """A label, and a sunken box with the value. Without a label, the value box takes the whole width."""

    shows_focus_pointer = True
    value_margins: tuple[float, float] = ARROW_ROOM, ARROW_ROOM  # The room in the value box on each side of the value.

    def __init__(self, label: str, value: str, is_enabled: bool, **options: Unpack[ControlOptions]) -> None:
        super().__init__(label, is_enabled, **options)
        self.value, self.value_box = value, self.box
        self._label = Caption(label, LABEL_SIZE, face=Face.DISPLAY)
        self._value = Caption(value, VALUE_SIZE, WHITE if is_enabled else SAND, CENTRED)

    def content_width(self, stage: Stage) -> float:
        value_width = self._value.content_width(stage) + sum(self.value_margins) + 2 * VALUE_BOX_MARGIN + VALUE_SLACK
        return 2 * max(self._label.content_width(stage) + LABEL_MARGINS, value_width) if self.label else value_width

    def content_heights(self, stage: Stage, width: float) -> Heights:
        label, value_box = self._parts(stage, Box(0, 0, width, CONTROL_HEIGHT))
        height = max(
            CONTROL_HEIGHT,
            self._label.heights(stage, label.width).wanted + 4,
            self._value.heights(stage, value_box.width - sum(self.value_margins)).wanted + 2 * VALUE_BOX_MARGIN,
        )
        return Heights(height, height)

    def _parts(self, stage: Stage, box: Box) -> tuple[Box, Box]:
        """Returns the boxes of the label and the value. The value takes half, or more if a long value can have it."""
        wanted = self._value.content_width(stage) + sum(self.value_margins) + 2 * VALUE_BOX_MARGIN
        spare = box.width - self._label.content_width(stage) - LABEL_MARGINS
        width = max(box.width / 2, min(wanted, spare)) if self.label else box.width
        value_box = Box(box.right - width, box.top, width, box.height)
        label = Box(box.left + MARGIN, box.top, max(0, box.width - width - MARGIN), box.height)
        return label, value_box.inset(VALUE_BOX_MARGIN, VALUE_BOX_MARGIN)

    def place(self, state: UiState, box: Box) -> None:
        super().place(state, box)
        label, self.value_box = self._parts(state.stage, box)
        left, right = self.value_margins
        self._label.place(state, label)
        self._value.place(
            state, self.value_box._replace(left=self.value_box.left + left, width=self.value_box.width - left - right)
        )

    def label_margin(self, stage: Stage) -> float:
        return MARGIN if self.label else 0

    def draw(self, canvas: Canvas, state: UiState) -> None:
        self._label.colour = draw_background(canvas, state, self)
        self._label.draw(canvas, state)
        if self.is_enabled:
            canvas.panel(self.value_box, VALUE_BOX_STYLE)
        self.draw_value(canvas, state, GOLD if state.focused_key == self.key else BRASS)

    def draw_value(self, canvas: Canvas, state: UiState, accent: Colour) -> None:
        self._value.draw(canvas, state)


class Stepper(Setting):
    """A value between two arrows, such as a page number. `step` is called with -1 or 1."""

    consumes_left_right = True

    def __init__(
        self, label: str, value: str, step: Callable[[int], object] | None, **options: Unpack[ControlOptions]
    ) -> None:
        super().__init__(label, value, step is not None, **options)
        self._step, self.consumes_left_right = step, self.is_enabled

    def draw_value(self, canvas: Canvas, state: UiState, accent: Colour) -> None:
        super().draw_value(canvas, state, accent)
        if self.is_enabled:
            canvas.symbol(Symbol.LEFT, self.value_box.left + ARROW_ROOM / 2, self.value_box.centre_y, 15, accent)
            canvas.symbol(Symbol.RIGHT, self.value_box.right - ARROW_ROOM / 2, self.value_box.centre_y, 15, accent)

    def steer(self, state: UiState, direction: Direction) -> bool:
        way, _vertical = direction
        if self._step and way:
            state.play_sound("menu-move")
            self._step(way)
            return True
        return False

    def choose(self, state: UiState) -> None:
        self.steer(state, (1, 0))

    def click(self, state: UiState, x: float, y: float) -> None:
        self.steer(state, (-1 if self.value_box.left <= x < self.value_box.centre_x else 1, 0))


class Chooser(Stepper, Generic[T]):
    """Steps through a few values, which `names` gives in order with what each is called.

    A current value that is not among them, as from an edited file, is shown and kept until it is changed.
    """

    def __init__(
        self,
        label: str,
        names: Mapping[T, str],
        current: T,
        change: Callable[[T], object] | None,
        **options: Unpack[ControlOptions],
    ) -> None:
        self.names = names if current in names else {**names, current: str(current)}
        self.current, self.change = current, change
        step = (lambda way: change(cycled(list(self.names), current, way))) if change else None
        super().__init__(label, self.names[current], step, **options)


class DropDown(Chooser[T]):
    """A chooser that opens a list of all its values when it is chosen. Left and right still step through them."""

    value_margins = 10, ARROW_ROOM

    def draw_value(self, canvas: Canvas, state: UiState, accent: Colour) -> None:
        self._value.draw(canvas, state)
        if self.is_enabled:
            canvas.symbol(Symbol.DOWN, self.value_box.right - ARROW_ROOM / 2 - 2, self.value_box.centre_y, 15, accent)

    def choose(self, state: UiState) -> None:
        def pick(value: T) -> None:
            state.close_popup()
            if self.change and value != self.current:
                self.change(value)

        def row(key: tuple[T]) -> Widget:
            (value,) = key
            return Button(self.names[value], partial(pick, value), VALUE_SIZE, key=key)

        def build() -> Widget:
            width = max(self.value_box.width - 24, 192)
            row_height = row(key_of_longest_name).heights(state.stage, width).wanted
            return Panel(ScrollList(keys, row, row_height, gap=5), PANEL, padding=(24, 12), width=width + 2 * 24)

        keys = [(value,) for value in self.names]  # A value may be None, which a widget takes to mean "no key".
        key_of_longest_name = max(keys, key=lambda key: len(self.names[key[0]]))
        state.play_sound("menu-pick")
        state.popup, state.focus_request = Popup(build, opener=self), (self.current,)

    def click(self, state: UiState, x: float, y: float) -> None:
        self.choose(state)


class Toggle(Stepper):
    """A switch, shown as a lamp that is lit or out."""

    def __init__(
        self, label: str, is_on: bool, change: Callable[[bool], object] | None, **options: Unpack[ControlOptions]
    ) -> None:
        flip = (lambda way: change(not is_on)) if change else None
        super().__init__(label, _("On") if is_on else _("Off"), flip, **options)
        self.is_on = is_on

    def draw_value(self, canvas: Canvas, state: UiState, accent: Colour) -> None:
        self._value.colour = WHITE if self.is_on else FADED
        self._value.draw(canvas, state)
        x, y = self.value_box.right - ARROW_ROOM / 2 - 3, self.value_box.centre_y
        canvas.symbol(Symbol.DISC, x, y, 22, BRASS if self.is_on else ROPE_BROWN)
        canvas.symbol(Symbol.DISC, x, y, 17, EMBER if self.is_on else SOOT)
        if self.is_on:
            canvas.symbol(Symbol.GLOW, x, y, 58, GOLD)
            canvas.symbol(Symbol.DISC, x, y, 11, WHITE)


class Slider(Setting):
    """One of a range of numbers, shown as a fuse that has burnt so far. `text` is the number as it should be read."""

    consumes_left_right = True
    TEXT_ROOM = 68

    def __init__(
        self,
        label: str,
        number: int,
        numbers: range,
        change: Callable[[int], object] | None,
        text: str = "",
        **options: Unpack[ControlOptions],
    ) -> None:
        super().__init__(label, text or str(number), change is not None, **options)
        self._number, self._numbers, self._change = number, numbers, change
        self.consumes_left_right = self.is_enabled

    @property
    def _track(self) -> Box:
        return self.value_box._replace(
            left=self.value_box.left + 16, width=max(1, self.value_box.width - 34 - self.TEXT_ROOM)
        )

    def draw_value(self, canvas: Canvas, state: UiState, accent: Colour) -> None:
        track, first, last = self._track, self._numbers[0], self._numbers[-1]
        share = min(max(0, (self._number - first) / (last - first or 1)), 1)
        spark, y = track.left + track.width * share, track.centre_y
        for twist in range(int(track.width / TWIST_PITCH) + 1):
            x = track.left + twist * TWIST_PITCH
            canvas.symbol(Symbol.TWIST, x, y, 11, EMBER if x <= spark and self.is_enabled else ROPE_BROWN)
        flicker = sin(state.animation_seconds * 9) if state.focused_key == self.key else 0
        canvas.symbol(Symbol.GLOW, spark, y, 58, with_alpha(EMBER, 0.8 + 0.2 * flicker))
        canvas.symbol(Symbol.SPARK, spark, y, 30, GOLD)
        canvas.symbol(Symbol.DISC, spark, y, 9, WHITE)
        canvas.text(self.value, self.value_box.right - 10, y, VALUE_SIZE, WHITE, FLUSH_RIGHT, room=self.TEXT_ROOM - 10)

    def steer(self, state: UiState, direction: Direction) -> bool:
        way, _vertical = direction
        if self.is_enabled and way:
            self._set(state, self._number + way * self._numbers.step)
            return True
        return False

    def click(self, state: UiState, x: float, y: float) -> None:
        self.drag(state, x, y)

    def drag(self, state: UiState, x: float, y: float) -> None:
        if x >= self.value_box.left - MARGIN:  # A click on the label changes nothing.
            steps = round((x - self._track.left) / self._track.width * (len(self._numbers) - 1))
            self._set(state, self._numbers[0] + steps * self._numbers.step)

    def _set(self, state: UiState, number: int) -> None:
        number = max(self._numbers[0], min(number, self._numbers[-1]))
        if self._change and number != self._number:
            self._change(number)
            state.play_sound("menu-move")  # After the change, so that a new volume is heard.

"""Controls that do something when they are chosen."""

from collections.abc import Callable
from typing import Unpack

from bomber.model.artwork import Colour
from bomber.model.grid import Direction
from bomber.paint.fonts import Face
from bomber.ui.draw import styles
from bomber.ui.draw.canvas import CENTRED, Box, Canvas, Stage
from bomber.ui.draw.styles import FADED, GOLD, SOOT, SUNKEN_PANEL, WHITE
from bomber.ui.draw.symbols import Symbol
from bomber.ui.kit.content import Caption
from bomber.ui.kit.layout import GAP, Panel
from bomber.ui.kit.widget import Control, ControlOptions, Heights, UiState, Widget

OnChosen = Callable[[], object]

CONTROL_HEIGHT, TEXT_SIZE = 44, 22
NARROWEST_WITH_POINTER = 150
FOCUSED_BUT_DISABLED = SUNKEN_PANEL._replace(edge=GOLD, edge_bottom=None)


def draw_background(canvas: Canvas, state: UiState, control: Control) -> Colour:
    """Draws a control's background, and returns the colour for its text."""
    has_focus = state.focused_key == control.key
    if not control.is_enabled:
        canvas.panel(control.box, FOCUSED_BUT_DISABLED if has_focus else SUNKEN_PANEL)
        return FADED
    canvas.panel(control.box, styles.FOCUSED if has_focus else styles.BUTTON)
    return SOOT if has_focus else WHITE


class Button(Control):
    """A button. With no action it is disabled, but can still have the focus, so that its tooltip can say why."""

    def __init__(
        self, label: str, action: OnChosen | None, size: float = TEXT_SIZE, **options: Unpack[ControlOptions]
    ) -> None:
        super().__init__(label, is_enabled=action is not None, **options)
        self.action, self._size = action, size
        self._caption = Caption(label, size, align=CENTRED, face=Face.DISPLAY)

    def content_width(self, stage: Stage) -> float:
        return self._caption.content_width(stage) + 2 * self._size

    def content_heights(self, stage: Stage, width: float) -> Heights:
        height = max(2 * self._size, self._caption.heights(stage, width - 2 * _padding(width)).wanted + 4)
        return Heights(height, height)

    def place(self, state: UiState, box: Box) -> None:
        super().place(state, box)
        self.shows_focus_pointer = box.width >= NARROWEST_WITH_POINTER
        self._caption.place(state, box.inset(_padding(box.width), 0))

    def label_margin(self, stage: Stage) -> float:
        return (self.box.width - self._caption.content_width(stage)) / 2

    def draw(self, canvas: Canvas, state: UiState) -> None:
        self._caption.colour = draw_background(canvas, state, self)
        self._caption.draw(canvas, state)

    def choose(self, state: UiState) -> None:
        if self.action:
            state.play_sound("menu-pick")
            self.action()


def _padding(width: float) -> float:
    return 14 if width >= NARROWEST_WITH_POINTER else 5


class TileButton(Control):
    """A button that shows any widget, such as a row of a list or a level's card. Its label is only its name."""

    fills_row_height = True

    def __init__(
        self,
        label: str,
        action: OnChosen | None,
        content: Widget,
        padding: tuple[float, float] = (14, 6),
        **options: Unpack[ControlOptions],
    ) -> None:
        super().__init__(label, is_enabled=action is not None, **options)
        self.action, self._content = action, Panel(content, style=None, padding=padding)

    def content_width(self, stage: Stage) -> float:
        return self._content.wanted_width(stage)

    def content_heights(self, stage: Stage, width: float) -> Heights:
        return self._content.heights(stage, width)

    def place(self, state: UiState, box: Box) -> None:
        super().place(state, box)
        self._content.place(state, box)

    def draw(self, canvas: Canvas, state: UiState) -> None:
        if not self.visible_box.height:
            return
        if self.is_enabled:
            canvas.panel(self.box, styles.FOCUSED_TILE if state.focused_key == self.key else styles.TILE)
        else:
            draw_background(canvas, state, self)
        self._content.draw(canvas, state)

    def choose(self, state: UiState) -> None:
        if self.action:
            state.play_sound("menu-pick")
            self.action()


class DragHandle(Control):
    """A handle for moving a row of a list. It is dragged, or else chosen, steered up or down, and chosen again.

    `move` is called with -1 or 1 for each place. The key must stay with the row as it moves.
    """

    fills_row_height = True

    def __init__(self, label: str, move: Callable[[int], object], **options: Unpack[ControlOptions]) -> None:
        super().__init__(label, is_enabled=True, **options)
        self.width, self._move = CONTROL_HEIGHT, move

    def draw(self, canvas: Canvas, state: UiState) -> None:
        x, y, colour = self.box.centre_x, self.box.centre_y, draw_background(canvas, state, self)
        if state.is_control_picked_up and state.focused_key == self.key:
            canvas.symbol(Symbol.UP, x, y - 8, side=14, colour=colour)
            canvas.symbol(Symbol.DOWN, x, y + 8, side=14, colour=colour)
        else:
            canvas.symbol(Symbol.BARS, x, y, side=20, colour=colour)

    def choose(self, state: UiState) -> None:
        state.play_sound("menu-pick")
        state.is_control_picked_up = not state.is_control_picked_up

    def steer(self, state: UiState, direction: Direction) -> bool:
        """While the handle is picked up, moves its row up or down. Returns False to let the focus move instead."""
        _dx, dy = direction
        if state.is_control_picked_up and dy:
            self._step(state, dy)
        return state.is_control_picked_up

    def click(self, state: UiState, x: float, y: float) -> None:
        state.is_control_picked_up = False  # The mouse drags the handle, so a click doesn't pick it up.

    def drag(self, state: UiState, x: float, y: float) -> None:
        if abs(y - self.box.centre_y) > self.box.height / 2 + GAP:
            self._step(state, 1 if y > self.box.centre_y else -1)

    def _step(self, state: UiState, way: int) -> None:
        state.play_sound("menu-move")
        state.focus_request = self.key  # This scrolls the row into view at its new place.
        self._move(way)

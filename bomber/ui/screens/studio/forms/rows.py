"""The controls of a form. They are smaller than a menu's, and have a line of help in place of a tooltip.

A *well* is the sunken box at the right of a row, which shows its value.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import NamedTuple

from bomber.model.artwork import Colour
from bomber.model.grid import Direction
from bomber.paint.fonts import Face
from bomber.ui.draw.canvas import CENTRED, FLUSH_LEFT, FLUSH_RIGHT, Box, Canvas
from bomber.ui.draw.styles import (
    BRASS,
    EMBER,
    FADED,
    FOCUSED_TILE,
    GOLD,
    RED,
    SAND,
    SOOT,
    TILE,
    WHITE,
    with_alpha,
)
from bomber.ui.draw.symbols import Symbol
from bomber.ui.kit import Control
from bomber.ui.kit.settings import ROPE_BROWN, VALUE_BOX_STYLE
from bomber.ui.kit.widget import UiState
from bomber.ui.screens.studio.forms.icons import Icon

ROW_HEIGHT, TEXT_SIZE, NOTE_SIZE = 33, 15, 12
MARGIN, PICTURE_SIDE, ARROW_ROOM, REMOVER_WIDTH = 8, 29, 26, 22
NARROW_WELL, WIDE_WELL = 112, 170
HEADING_STYLE, FOCUSED_HEADING_STYLE = (
    style._replace(radius=6, underside_height=1, outline=0) for style in (TILE, FOCUSED_TILE)
)

OnChosen = Callable[[UiState, Control], object]


class Gauge(NamedTuple):
    """A note under a row's label, with a bar."""

    text: str
    share: float
    colour: Colour = BRASS


@dataclass
class RowLook:
    key: Hashable
    label: str
    help: str = ""
    value: str = ""
    is_set: bool = True  # If not, the value is inherited, and is drawn faintly.
    has_a_problem: bool = False
    icon: Icon | None = None
    value_icon: Icon | None = None
    gauge: Gauge | None = None


class FormControl(Control):
    fills_row_height = True

    def __init__(self, look: RowLook, act: OnChosen | None) -> None:
        super().__init__(look.label, is_enabled=act is not None, key=look.key, grow=1)
        self.look, self._act = look, act

    def choose(self, state: UiState) -> None:
        if self._act:
            state.play_sound("menu-pick")
            self._act(state, self)

    def draw(self, canvas: Canvas, state: UiState) -> None:
        if self.visible_box.height:
            self.draw_row(canvas, state.focused_key == self.key or bool(state.popup and state.popup.opener is self))

    def draw_row(self, canvas: Canvas, has_focus: bool) -> None:
        raise NotImplementedError


class Heading(FormControl):
    """A row that opens and closes the rows under it. One that is under another heading is plainer."""

    def __init__(self, look: RowLook, is_open: bool, is_inner: bool, toggle: Callable[[], object]) -> None:
        super().__init__(look, lambda _state, _control: toggle())
        self._is_open, self._is_inner = is_open, is_inner

    def draw_row(self, canvas: Canvas, has_focus: bool) -> None:
        box, look = self.box, self.look
        if self._is_inner:
            canvas.fill(box, with_alpha(GOLD, 0.2) if has_focus else with_alpha(SOOT, 0.45))
            colour, size = GOLD, TEXT_SIZE
        else:
            canvas.panel(box.inset(0, 1), FOCUSED_HEADING_STYLE if has_focus else HEADING_STYLE)
            colour, size = WHITE, 17
        canvas.symbol(Symbol.DOWN if self._is_open else Symbol.RIGHT, box.left + 15, box.centre_y, 11, BRASS)
        note_width = canvas.text(look.value, box.right - MARGIN, box.centre_y, NOTE_SIZE, GOLD, FLUSH_RIGHT)
        colour, room = RED if look.has_a_problem else colour, box.width - 44 - note_width
        canvas.text(look.label, box.left + 28, box.centre_y, size, colour, FLUSH_LEFT, room=room, face=Face.DISPLAY)


class ValueRow(FormControl):
    """A label, and a well with the value. Choosing it calls `act`, which may open a popup."""

    well_width: float = WIDE_WELL
    value_margins = MARGIN, MARGIN

    @property
    def well(self) -> Box:
        return Box(self.box.right - self.well_width, self.box.top, self.well_width, self.box.height).inset(2, 3)

    def draw_row(self, canvas: Canvas, has_focus: bool) -> None:
        look = self.look
        canvas.fill(self.box, with_alpha(GOLD, 0.2) if has_focus else with_alpha(WHITE, 0.05))
        if look.is_set or look.has_a_problem:
            canvas.fill(self.box._replace(width=2), RED if look.has_a_problem else GOLD)
        self._draw_label(canvas)
        self.draw_value(canvas, GOLD if has_focus else BRASS if look.is_set else FADED)

    def _draw_label(self, canvas: Canvas) -> None:
        look, left, y = self.look, self.box.left + MARGIN, self.box.centre_y
        if look.icon:
            look.icon(canvas, Box.around(left + PICTURE_SIDE / 2 - 2, y, PICTURE_SIDE, PICTURE_SIDE))
            left += PICTURE_SIDE + 2
        room = self.well.left - 4 - left
        colour = RED if look.has_a_problem else WHITE if look.is_set else SAND
        canvas.text(look.label, left, y - 6 if look.gauge else y, TEXT_SIZE, colour, FLUSH_LEFT, room=room)
        if gauge := look.gauge:
            bar = Box(left, y + 6, 44, 5)
            canvas.fill(bar, SOOT)
            canvas.fill(bar._replace(width=bar.width * min(1, gauge.share)), gauge.colour)
            canvas.text(gauge.text, bar.right + 6, y + 8, NOTE_SIZE, gauge.colour, FLUSH_LEFT, room=room - 50)

    def draw_value(self, canvas: Canvas, accent: Colour) -> None:
        look, well, (left, right) = self.look, self.well, self.value_margins
        if self.is_enabled:
            canvas.panel(well, VALUE_BOX_STYLE)
        if look.value_icon:
            look.value_icon(canvas, Box.around(well.left + 16, well.centre_y, well.height - 2, well.height - 2))
            left = 32
        room, colour = well.width - left - right, WHITE if look.is_set else FADED
        canvas.text(look.value, well.left + left + room / 2, well.centre_y, TEXT_SIZE, colour, CENTRED, room=room)


class ChoiceRow(ValueRow):
    value_margins = MARGIN, 22

    def draw_value(self, canvas: Canvas, accent: Colour) -> None:
        super().draw_value(canvas, accent)
        canvas.symbol(Symbol.DOWN, self.well.right - 13, self.well.centre_y, 11, accent)


class NumberRow(ValueRow):
    """A row with a number. Its arrows step the number, and a click anywhere else is for typing one."""

    consumes_left_right = True
    well_width = NARROW_WELL
    value_margins = ARROW_ROOM - 6, ARROW_ROOM - 6

    def __init__(self, look: RowLook, ask: OnChosen, step: Callable[[int], object]) -> None:
        super().__init__(look, ask)
        self._step = step

    def draw_value(self, canvas: Canvas, accent: Colour) -> None:
        super().draw_value(canvas, accent)
        canvas.symbol(Symbol.LEFT, self.well.left + 12, self.well.centre_y, 13, accent)
        canvas.symbol(Symbol.RIGHT, self.well.right - 12, self.well.centre_y, 13, accent)

    def steer(self, state: UiState, direction: Direction) -> bool:
        dx, _dy = direction
        if dx:
            state.play_sound("menu-move")
            self._step(dx)
        return dx != 0

    def click(self, state: UiState, x: float, y: float) -> None:
        if x >= self.well.right - ARROW_ROOM - 4:
            self.steer(state, (1, 0))
        elif -MARGIN <= x - self.well.left <= ARROW_ROOM + 4:
            self.steer(state, (-1, 0))
        else:
            self.choose(state)


class FlagRow(ValueRow):
    """A row that is on or off, with a round lamp that shows which."""

    well_width = NARROW_WELL
    value_margins = MARGIN, ARROW_ROOM

    def __init__(self, look: RowLook, is_on: bool, flip: Callable[[], object]) -> None:
        super().__init__(look, lambda _state, _control: flip())
        self._is_on = is_on

    def draw_value(self, canvas: Canvas, accent: Colour) -> None:
        super().draw_value(canvas, accent)
        x, y = self.well.right - 15, self.well.centre_y
        canvas.symbol(Symbol.DISC, x, y, 17, BRASS if self._is_on else ROPE_BROWN)
        canvas.symbol(Symbol.DISC, x, y, 13, EMBER if self._is_on else SOOT)
        if self._is_on:
            canvas.symbol(Symbol.DISC, x, y, 7, WHITE)


class ButtonRow(ValueRow):
    """A row with a small button in place of a value, such as the one that adds to a list."""

    well_width = NARROW_WELL

    def draw_value(self, canvas: Canvas, accent: Colour) -> None:
        well = self.well
        canvas.panel(well, HEADING_STYLE)
        has_focus = accent == GOLD
        colour = GOLD if has_focus else SAND
        canvas.text(self.look.value, well.centre_x, well.centre_y, TEXT_SIZE, colour, room=well.width - MARGIN)


class Remover(FormControl):
    """The cross beside a row."""

    def __init__(self, look: RowLook, remove: Callable[[], object]) -> None:
        super().__init__(look, lambda _state, _control: remove())
        self.width, self.grow = REMOVER_WIDTH, 0

    def draw_row(self, canvas: Canvas, has_focus: bool) -> None:
        if has_focus:
            canvas.fill(self.box, with_alpha(GOLD, 0.2))
        canvas.symbol(Symbol.CROSS, self.box.centre_x, self.box.centre_y, 12, GOLD if has_focus else FADED)

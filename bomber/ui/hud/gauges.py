"""The small parts that the HUD is built from, and `draw_cached_widget`, which lays them out only when they change."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple, TypeVarTuple, Unpack

from bomber.model.artwork import Colour
from bomber.model.pack import Look
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import CENTRED, FLUSH_LEFT, Box, Canvas, Stage
from bomber.ui.draw.styles import GOLD, SOOT, SUNKEN_PANEL, WHITE
from bomber.ui.kit import Drawing, Label, Panel, Picture, Row, Widget, draw_widget
from bomber.ui.kit.widget import Heights, Sizing, UiState

Values = TypeVarTuple("Values")

MOST_HEARTS = 4
EMPTY_METER: Colour = (72, 48, 40, 255)
METER_SHINE: Colour = (255, 255, 255, 80)
METER_GAP = 3
ROUNDING_ERROR = 0.01  # An icon that is short of space by this share of its width still fits.


def draw_cached_widget(canvas: Canvas, room: Box, build: Callable[[*Values], Widget], *values: *Values) -> None:
    """Draws the widget that `build` makes of the values. While they stay equal, it is not even built again."""
    key: Hashable = room, build, values
    canvas.draw_cached(key, lambda: draw_widget(canvas, build(*values), room))


class Icon(NamedTuple):
    """One frame of a sprite sheet."""

    sheet: textures.Sheet
    row: int = 0
    column: int = 0

    @staticmethod
    def of(look: Look) -> "Icon":
        return Icon(textures.Sheet.of(look))

    def picture(self, side: float) -> Widget:
        return Picture(self.sheet, side, self.row, self.column)


class IconCount(NamedTuple):
    icon: Icon
    text: str

    def widget(self, icon_side: float, text_size: float, colour: Colour = WHITE) -> Widget:
        return Row(self.icon.picture(icon_side), Label(self.text, text_size, colour, lines=1), gap=icon_side / 12)


class Digits(Widget):
    """A number that changes often. It is drawn a character at a time, so that it needs no new textures."""

    def __init__(
        self, text: str, size: float, colour: Colour = WHITE, align: float = CENTRED, **sizing: Unpack[Sizing]
    ) -> None:
        super().__init__(**sizing)
        self._text, self._size, self._colour, self._align = text, size, colour, align

    def content_width(self, stage: Stage) -> float:
        return sum(stage.width_of(char, self._size) for char in self._text)

    def content_heights(self, stage: Stage, width: float) -> Heights:
        return Heights(least=self._size, wanted=self._size)

    def draw(self, canvas: Canvas, state: UiState) -> None:
        x = self.box.left + self._align * self.box.width
        canvas.changing_text(self._text, x, self.box.centre_y, self._size, self._colour, self._align)


def sunken_panel(child: Widget, **sizing: Unpack[Sizing]) -> Widget:
    return Panel(child, SUNKEN_PANEL, padding=(10, 2), **sizing)


def hearts(count: int, side: float) -> Widget:
    if not 0 < count <= MOST_HEARTS:
        return IconCount(Icon(textures.HEART), f"×{count}").widget(side, 0.8 * side)
    return Row(*(Picture(textures.HEART, side) for _heart in range(count)), gap=0, justify=FLUSH_LEFT)


class Badges(Widget):
    """As many icons as fit side by side. If some don't, the last slot says how many more there are."""

    def __init__(self, icons: Sequence[Icon], side: float, **sizing: Unpack[Sizing]) -> None:
        super().__init__(**sizing)
        self._icons, self._side = icons, side

    def content_heights(self, stage: Stage, width: float) -> Heights:
        return Heights(least=self._side, wanted=self._side)

    def draw(self, canvas: Canvas, state: UiState) -> None:
        box, side, slots = self.box, self._side, int(self.box.width / self._side + ROUNDING_ERROR)
        shown = self._icons if len(self._icons) <= slots else self._icons[: max(0, slots - 1)]
        for index, (sheet, row, column) in enumerate(shown):
            canvas.picture(sheet, box.left + (index + 0.5) * side, box.centre_y, side, row, column)
        if slots and (more := len(self._icons) - len(shown)):
            canvas.text(f"+{more}", box.left + (len(shown) + 0.5) * side, box.centre_y, 0.6 * side, GOLD)


def meter(segments: Sequence[tuple[int, int]], colour: Colour, **sizing: Unpack[Sizing]) -> Widget:
    """Returns a bar in one or more segments, each given as how much of it is full and how much it holds."""
    return Drawing(lambda canvas, box: draw_meter(canvas, box, segments, colour), **sizing)


def draw_meter(canvas: Canvas, box: Box, segments: Sequence[tuple[int, int]], colour: Colour) -> None:
    canvas.fill(box, SOOT)
    inside = box.inset(1.5, 1.5)
    unit = (inside.width - METER_GAP * (len(segments) - 1)) / sum(size for _full, size in segments)
    left = inside.left
    for full, size in segments:
        canvas.fill(Box(left, inside.top, unit * size, inside.height), EMPTY_METER)
        if full:
            canvas.fill(lit := Box(left, inside.top, unit * min(full, size), inside.height), colour)
            canvas.fill(lit._replace(height=lit.height / 3), METER_SHINE)
        left += unit * size + METER_GAP

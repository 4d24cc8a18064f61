"""Draws screens in the units of a 1280×720 stage, centred in a window of any size and shape.

A parameter named `room` is the most space that something may take.
"""

from functools import lru_cache
from math import floor
from typing import NamedTuple

from arcade import Texture

from bomber.model.artwork import Colour
from bomber.model.theme import Theme
from bomber.paint.text_spaces import SQUEEZE, TextSpace
from bomber.ui.draw import lettering, textures
from bomber.ui.draw.panels import BoxPx, put_fill, put_panel
from bomber.ui.draw.pool import Pool
from bomber.ui.draw.styles import PANEL, WHITE, PanelStyle

STAGE_WIDTH, STAGE_HEIGHT = 1280, 720
MIDDLE = STAGE_WIDTH / 2
FLUSH_LEFT, CENTRED, FLUSH_RIGHT = 0.0, 0.5, 1.0
LINE_SPACING = 1.3


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @staticmethod
    def around(x: float, y: float, width: float, height: float) -> "Box":
        return Box(x - width / 2, y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre_x(self) -> float:
        return self.left + self.width / 2

    @property
    def centre_y(self) -> float:
        return self.top + self.height / 2

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom


class Stage:
    """Converts between stage units and the window's pixels."""

    def __init__(self, width_px: int, height_px: int) -> None:
        self.size_px = width_px, height_px
        self.scale = min(width_px / STAGE_WIDTH, height_px / STAGE_HEIGHT)
        self.window = Box.around(MIDDLE, STAGE_HEIGHT / 2, width_px / self.scale, height_px / self.scale)

    def to_px(self, x: float, y: float) -> tuple[float, float]:
        return (x - self.window.left) * self.scale, (y - self.window.top) * self.scale

    def from_px(self, x: float, y: float) -> tuple[float, float]:
        return x / self.scale + self.window.left, y / self.scale + self.window.top

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def box_px(self, box: Box) -> BoxPx:
        """Converts a box to whole pixels. It is rounded about its middle, as text is, so that the two line up."""
        (x, y), width, height = self.to_px(box.centre_x, box.centre_y), self.px(box.width), self.px(box.height)
        return floor(x - width / 2 + 0.5), floor(y - height / 2 + 0.5), width, height


class Canvas:
    """Draws in stage units. Pictures are placed by their middle. For text, `align` says which part stands at x."""

    def __init__(self, stage: Stage, theme: Theme) -> None:
        self.stage, self.theme = stage, theme
        self.pool = Pool()

    def panel(self, box: Box, style: PanelStyle = PANEL) -> None:
        put_panel(self.pool, self.stage.box_px(box), style, self.stage.scale)

    def fill(self, box: Box, colour: Colour) -> None:
        put_fill(self.pool, self.stage.box_px(box), colour)

    def picture(
        self,
        sheet: textures.Sheet,
        x: float,
        y: float,
        side: float,
        row: int = 0,
        column: int = 0,
        *,
        zoom: float = 1,
        colour: Colour = WHITE,
    ) -> None:
        texture = textures.frame(sheet, self.theme, self.stage.px(side), row, column)
        self.pool.put(texture, *self.stage.to_px(x, y), (zoom, zoom), colour=colour)

    def texture(self, texture: Texture, x: float, y: float) -> None:
        self.pool.put(texture, *self.stage.to_px(x, y))

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        colour: Colour = WHITE,
        align: float = CENTRED,
        *,
        outlined: bool = False,
        room: float = STAGE_WIDTH,
    ) -> float:
        """Draws a line of text and returns its width. Text wider than `room` is made smaller, and then cut short."""
        texture, x_px, y_px, width = _lay_out_text(self.stage, text, x, y, size, align, outlined, room)
        self.pool.put(texture, x_px, y_px, colour=colour)
        return width

    def text_in(
        self, room: TextSpace, text: str, x: float, y: float, colour: Colour = WHITE, align: float = CENTRED
    ) -> None:
        """Draws a designer's text in one of the fixed spaces that `bomber check` measures texts against."""
        self.text(text, x, y, room.size, colour, align, outlined=room.is_outlined, room=room.width)

    def changing_text(
        self, text: str, x: float, y: float, size: float, colour: Colour = WHITE, align: float = CENTRED
    ) -> None:
        """Draws text that changes often, such as a score, a character at a time so that it needs no new textures."""
        x -= align * sum(self.width_of(char, size) for char in text)
        for char in text:
            x += self.text(char, x, y, size, colour, FLUSH_LEFT)

    def paragraph(self, text: str, box: Box, size: float, colour: Colour = WHITE, align: float = FLUSH_LEFT) -> float:
        """Draws text wrapped to a box, and returns the height used. What doesn't fit is cut short on the last line."""
        lines = self.lines_of(text, size, box.width)
        most_lines = max(1, int(box.height / (size * LINE_SPACING)))
        for index, line in enumerate(lines[:most_lines]):
            shown = " ".join(lines[index:]) if index == most_lines - 1 else line
            y = box.top + (index + 0.5) * size * LINE_SPACING
            self.text(shown, box.left + align * box.width, y, size, colour, align, room=box.width)
        return min(len(lines), most_lines) * size * LINE_SPACING

    def lines_of(self, text: str, size: float, room: float) -> tuple[str, ...]:
        return lettering.wrapped(text, self.stage.px(size), room * self.stage.scale)

    def width_of(self, text: str, size: float) -> float:
        return lettering.width_px(text, self.stage.px(size)) / self.stage.scale


@lru_cache(maxsize=256)
def _lay_out_text(
    stage: Stage, text: str, x: float, y: float, size: float, align: float, outlined: bool, room: float
) -> tuple[Texture, float, float, float]:
    """Returns a text's texture, its position in pixels and its width. It is cached, since most text stays the same."""
    size_px, room_px = stage.px(size), room * stage.scale
    if lettering.width_px(text, size_px) > room_px:
        size_px = stage.px(size * SQUEEZE)  # It is shrunk a little before it is cut short.
    text = lettering.shortened(text, size_px, room_px)
    texture, advance_px = lettering.lettering(text, size_px, max(1, size_px // 10) if outlined else 0)
    x_px, y_px = stage.to_px(x, y)
    return texture, x_px + (CENTRED - align) * advance_px, y_px, advance_px / stage.scale

"""Draws screens in the units of a 1280×720 stage, centred in a window of any size and shape.

A parameter named `room` is the most space that something may take. `size` is the size of a font, and `side`
is the width and height of a square picture.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from math import floor
from typing import NamedTuple, TypeVar

from arcade import Texture

from bomber import language
from bomber.model.artwork import Colour
from bomber.model.theme import Theme
from bomber.paint.fonts import Face
from bomber.paint.text_spaces import TEXT_SHRINK_FACTOR, TextSpace
from bomber.ui.draw import lettering, textures
from bomber.ui.draw.frame_budget import FrameBudget
from bomber.ui.draw.panels import BoxPx, put_fill, put_panel
from bomber.ui.draw.pool import Pool, Recording
from bomber.ui.draw.styles import PANEL, WHITE, PanelStyle
from bomber.ui.draw.symbols import Symbol, symbol_texture

T = TypeVar("T")

STAGE_WIDTH, STAGE_HEIGHT = 1280, 720
STAGE_CENTRE_X = STAGE_WIDTH / 2
FLUSH_LEFT, CENTRED, FLUSH_RIGHT = 0.0, 0.5, 1.0
LINE_SPACING = 1.3
SLACK = 0.01  # Text that was measured to fit exactly still fits after rounding.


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

    def inset(self, x: float, y: float) -> "Box":
        """Returns the box with `x` taken off its left and right, and `y` off its top and bottom."""
        return Box(self.left + x, self.top + y, self.width - 2 * x, self.height - 2 * y)

    def intersection(self, other: "Box") -> "Box":
        """The result has no area if the boxes don't meet."""
        left, top = max(self.left, other.left), max(self.top, other.top)
        return Box(left, top, max(0, min(self.right, other.right) - left), max(0, min(self.bottom, other.bottom) - top))


class Stage:
    """Converts between stage units and the window's pixels."""

    def __init__(self, width_px: int, height_px: int) -> None:
        self.size_px = width_px, height_px
        self.scale = min(width_px / STAGE_WIDTH, height_px / STAGE_HEIGHT)
        self.window_box = Box.around(STAGE_CENTRE_X, STAGE_HEIGHT / 2, width_px / self.scale, height_px / self.scale)

    def to_px(self, x: float, y: float) -> tuple[float, float]:
        return (x - self.window_box.left) * self.scale, (y - self.window_box.top) * self.scale

    def from_px(self, x: float, y: float) -> tuple[float, float]:
        return x / self.scale + self.window_box.left, y / self.scale + self.window_box.top

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def box_px(self, box: Box) -> BoxPx:
        """Converts a box to whole pixels. It is rounded about its middle, as text is, so that the two line up."""
        (x, y), width, height = self.to_px(box.centre_x, box.centre_y), self.px(box.width), self.px(box.height)
        return floor(x - width / 2 + 0.5), floor(y - height / 2 + 0.5), width, height

    def width_of(self, text: str, size: float, face: Face | None = None) -> float:
        return lettering.width_px(text, self.px(size), face or Face.for_size(size)) / self.scale

    def lines_of(self, text: str, size: float, room: float, face: Face | None = None) -> tuple[str, ...]:
        return lettering.wrapped(text, self.px(size), (room + SLACK) * self.scale, face or Face.for_size(size))

    def fitted(self, text: str, size: float, room: float, face: Face) -> tuple[str, int, Face]:
        """Returns a line as it is shown, its size in pixels and its face.

        One that is too wide is shrunk a little, then tried in the other faces, and only then cut short.
        """
        size_px, room_px = self.px(size), (room + SLACK) * self.scale
        if lettering.width_px(text, size_px, face) > room_px:
            size_px = self.px(size * TEXT_SHRINK_FACTOR)
        face = next(
            (each for each in face.with_narrower_faces if lettering.width_px(text, size_px, each) <= room_px), face
        )
        return lettering.shortened(text, size_px, room_px, face), size_px, face


class Layer(NamedTuple):
    """How a batch of sprites is drawn: only within `clip`, moved by `shift`, and faded."""

    clip: Box | None = None
    shift: tuple[float, float] = 0, 0
    opacity: float = 1


class Canvas:
    """Draws in stage units. Pictures are placed by their middle. For text, `align` says which part stands at x.

    When a screen shows much text or many pictures for the first time, they appear over a few frames, the text first.
    """

    def __init__(self, stage: Stage, theme: Theme, budget: FrameBudget) -> None:
        self.stage, self.theme, self._budget = stage, theme, budget
        self.pool, self.layer = Pool(), Layer()
        self._pools, self._layers = [self.pool], [self.layer]  # The pools are reused, and the layers are not.
        self._recordings: dict[Hashable, Recording] = {}  # What `draw_cached` drew in the last frame.
        self._new_recordings: dict[Hashable, Recording] = {}
        self._is_incomplete = False  # Whether this frame has left something for the next.
        self._lacks_text = self._lacked_text = False  # Of this frame, and of the last.

    @contextmanager
    def on_layer(self, layer: Layer) -> Iterator[None]:
        """Puts what is drawn within the block on a layer. Each change of layer costs a draw call."""
        before = self.layer
        self._begin(layer)
        yield
        self._begin(before)

    def _begin(self, layer: Layer) -> None:
        if layer != self.layer:
            self._layers.append(layer)
            if len(self._pools) < len(self._layers):
                self._pools.append(Pool())
            self.pool, self.layer = self._pools[len(self._layers) - 1], layer

    def draw_cached(self, key: Hashable, draw: Callable[[], None]) -> None:
        """Calls `draw`, or repeats its sprites if the last frame had the same key. It must keep to one layer."""
        key = key, self.theme, language.current_language()
        if (recording := self._recordings.get(key)) is not None:
            draw = partial(self.pool.put_again, recording)
        self._new_recordings[key] = self.pool.record(draw)

    def forget_cached(self) -> None:
        self._recordings = {}

    def finish(self) -> list[tuple[Pool, Layer]]:
        """Ends the frame, and returns its sprites from the back to the front."""
        for pool in self._pools:
            pool.finish()
        drawn = list(zip(self._pools, self._layers, strict=False))
        self.pool, self._layers = self._pools[0], [self.layer]
        self._recordings, self._new_recordings = {} if self._is_incomplete else self._new_recordings, {}
        self._is_incomplete, self._lacks_text, self._lacked_text = False, False, self._lacks_text
        return drawn

    def make_if_time_allows(self, make: Callable[[], T]) -> T | None:
        """Calls `make` and returns its result, such as a texture, or None if this frame has no time left for that."""
        # While text is still missing from the last frame, this frame's time is kept for that.
        made = None if self._lacked_text else self._budget.make_if_time_allows(make)
        self._is_incomplete |= made is None
        return made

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
        """Draws a frame of a sheet. Each new `side` needs a new texture, whereas `zoom` only stretches the sprite."""
        if texture := self.texture_if_ready(sheet, side, row, column):
            self.pool.put(texture, *self.stage.to_px(x, y), stretch=(zoom, zoom), colour=colour)

    def texture_if_ready(self, sheet: textures.Sheet, side: float, row: int = 0, column: int = 0) -> Texture | None:
        """Returns a picture's texture, or None if it has yet to be made and this frame has no time left for that."""
        wanted = sheet, self.theme, self.stage.px(side), row, column
        return (
            textures.frame(*wanted)
            if textures.is_frame_ready(*wanted)
            else self.make_if_time_allows(partial(textures.frame, *wanted))
        )

    def symbol(
        self, symbol: Symbol, x: float, y: float, side: float, colour: Colour = WHITE, degrees: float = 0
    ) -> None:
        side_px = self.stage.px(side)
        self.pool.put(symbol_texture(symbol, side_px, side_px), *self.stage.to_px(x, y), degrees=degrees, colour=colour)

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
        face: Face | None = None,
    ) -> float:
        """Draws a line of text and returns its width. Text wider than `room` is made smaller, and then cut short."""
        face = face or Face.for_size(size)
        line, x_px, y_px, width = _lay_out_text(self.stage, text, x, y, size, align, outlined, room, face)
        render = partial(lettering.lettering, line)
        if texture := render() if lettering.is_rendered(line) else self._budget.make_if_time_allows(render):
            self.pool.put(texture, x_px, y_px, colour=colour)
        else:
            self._is_incomplete = self._lacks_text = True
        return width

    def text_in(
        self, space: TextSpace, text: str, x: float, y: float, colour: Colour = WHITE, align: float = CENTRED
    ) -> None:
        """Draws a designer's text in one of the fixed spaces that `bomber check` measures texts against."""
        self.text(text, x, y, space.size, colour, align, outlined=space.is_outlined, room=space.width)

    def changing_text(
        self, text: str, x: float, y: float, size: float, colour: Colour = WHITE, align: float = CENTRED
    ) -> None:
        """Draws text that changes often, such as a score, a character at a time so that it needs no new textures."""
        x -= align * sum(self.width_of(char, size) for char in text)
        for char in text:
            x += self.text(char, x, y, size, colour, FLUSH_LEFT)

    def paragraph(
        self,
        text: str,
        box: Box,
        size: float,
        colour: Colour = WHITE,
        align: float = FLUSH_LEFT,
        *,
        outlined: bool = False,
        face: Face | None = None,
    ) -> float:
        """Draws text wrapped to a box, and returns the height used. What doesn't fit is cut short on the last line."""
        lines = self.stage.lines_of(text, size, box.width, face)
        most_lines = max(1, int(box.height / (size * LINE_SPACING) + SLACK))
        for index, line in enumerate(lines[:most_lines]):
            shown = " ".join(lines[index:]) if index == most_lines - 1 else line
            x, y = box.left + align * box.width, box.top + (index + 0.5) * size * LINE_SPACING
            self.text(shown, x, y, size, colour, align, outlined=outlined, room=box.width, face=face)
        return min(len(lines), most_lines) * size * LINE_SPACING

    def lines_of(self, text: str, size: float, room: float) -> tuple[str, ...]:
        return self.stage.lines_of(text, size, room)

    def width_of(self, text: str, size: float) -> float:
        return self.stage.width_of(text, size)


@lru_cache(maxsize=256)
def _lay_out_text(
    stage: Stage, text: str, x: float, y: float, size: float, align: float, outlined: bool, room: float, face: Face
) -> tuple[lettering.Line, float, float, float]:
    """Returns a line as it is shown, its position in pixels and its width. It is cached, as most text stays put."""
    text, size_px, face = stage.fitted(text, size, room, face)
    line = lettering.Line(text, size_px, outline_px=max(1, size_px // 10) if outlined else 0, face=face)
    advance_px = lettering.width_px(text, size_px, face)
    x_px, y_px = stage.to_px(x, y)
    return line, x_px + (CENTRED - align) * advance_px, y_px, advance_px / stage.scale

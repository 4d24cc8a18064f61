"""Small white shapes, such as arrows, painted at the size they are shown at and tinted as they are drawn."""

from collections.abc import Callable
from enum import Enum, auto
from functools import lru_cache
from math import cos, pi, sin

from arcade import Texture
from PIL import Image, ImageDraw

from bomber.model.artwork import WHITE
from bomber.ui.draw.textures import texture_of

SUPERSAMPLING = 4
STROKE = 0.14  # The width of a line, as a share of the symbol's width.


class Symbol(Enum):
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    DISC = auto()
    GLOW = auto()
    HOLE = auto()  # A square with a soft round hole in it.
    SPARK = auto()
    TWIST = auto()  # One turn of a rope.
    GRAIN = auto()  # A streak in timber, to be stretched.
    BARS = auto()
    CROSS = auto()
    CIRCLE = auto()
    SQUARE = auto()
    TRIANGLE = auto()


Points = list[tuple[float, float]]  # Shares of the symbol's side.


def _points_on_a_circle(count: int, *radii: float) -> Points:
    """Returns points round the middle, at each of the radii in turn."""
    turns = ((2 * pi * index / count, radii[index % len(radii)]) for index in range(count))
    return [(0.5 + radius * sin(angle), 0.5 - radius * cos(angle)) for angle, radius in turns]


FILLED: dict[Symbol, Points] = {
    Symbol.LEFT: [(0.8, 0.05), (0.8, 0.95), (0.1, 0.5)],
    Symbol.RIGHT: [(0.2, 0.05), (0.2, 0.95), (0.9, 0.5)],
    Symbol.UP: [(0.05, 0.8), (0.95, 0.8), (0.5, 0.1)],
    Symbol.DOWN: [(0.05, 0.2), (0.95, 0.2), (0.5, 0.9)],
    Symbol.DISC: _points_on_a_circle(48, 0.49),
    Symbol.SPARK: _points_on_a_circle(16, 0.5, 0.2, 0.36, 0.2),
    Symbol.TWIST: [(0.02, 0.9), (0.12, 0.5), (0.45, 0.06), (0.98, 0.1), (0.88, 0.5), (0.55, 0.94)],
    Symbol.GRAIN: [(0, 0.5), (0.4, 0.2), (1, 0.5), (0.6, 0.8)],
}
# The opacity at each distance from the middle, where 1 is the middle of a side.
RADIAL: dict[Symbol, Callable[[float], float]] = {
    Symbol.GLOW: lambda distance: max(0, 1 - distance) ** 2,
    Symbol.HOLE: lambda distance: min(max(0, (distance - 0.55) / 0.45), 1) ** 2,
}
# A closed outline goes round twice, so that its first corner is joined like the others.
STROKED: dict[Symbol, list[Points]] = {
    Symbol.BARS: [[(0.1, y), (0.9, y)] for y in (0.2, 0.5, 0.8)],
    Symbol.CROSS: [[(0.12, 0.12), (0.88, 0.88)], [(0.88, 0.12), (0.12, 0.88)]],
    Symbol.CIRCLE: [_points_on_a_circle(32, 0.42) * 2],
    Symbol.SQUARE: [[(0.14, 0.14), (0.86, 0.14), (0.86, 0.86), (0.14, 0.86)] * 2],
    Symbol.TRIANGLE: [[(0.5, 0.08), (0.92, 0.8), (0.08, 0.8)] * 2],
}


@lru_cache(maxsize=64)
def symbol_texture(symbol: Symbol, width_px: int, height_px: int) -> Texture:
    size = max(1, width_px), max(1, height_px)
    image = Image.new("RGBA", size, WHITE)
    image.putalpha(_radial(symbol, size) if symbol in RADIAL else _mask(symbol, size))
    return texture_of(image)


def _radial(symbol: Symbol, size: tuple[int, int]) -> Image.Image:
    # Pillow's gradient reaches 255 in its corners, and so 180 at the middle of its sides.
    return Image.radial_gradient("L").resize(size).point(lambda distance: round(255 * RADIAL[symbol](distance / 180)))


def _mask(symbol: Symbol, size: tuple[int, int]) -> Image.Image:
    mask = Image.new("L", (size[0] * SUPERSAMPLING, size[1] * SUPERSAMPLING))

    def scaled(points: Points) -> Points:
        return [(x * mask.width, y * mask.height) for x, y in points]

    if symbol in FILLED:
        ImageDraw.Draw(mask).polygon(scaled(FILLED[symbol]), fill=255)
    for stroke in STROKED.get(symbol, ()):
        ImageDraw.Draw(mask).line(scaled(stroke), fill=255, width=round(STROKE * mask.width), joint="curve")
    return mask.reduce(SUPERSAMPLING)

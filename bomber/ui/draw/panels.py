"""Draws rounded panels of any size.

A large panel is drawn as a nine-slice: its corners at full size, with small textures stretched between them, so that it
needs little texture memory. The seams and the grain of timber are thin sprites laid over it.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product
from random import Random
from typing import NamedTuple

from arcade import Texture
from PIL import Image, ImageDraw

from bomber.model.artwork import WHITE, Colour
from bomber.ui.draw.pool import Pool
from bomber.ui.draw.styles import BRASS, DARK_BRASS, SOOT, PanelStyle
from bomber.ui.draw.symbols import Symbol, symbol_texture
from bomber.ui.draw.textures import texture_of

SUPERSAMPLING = 4
MIDDLE_PX = 32  # The size of a texture before it is stretched. It is enough for a smooth gradient.
SEAM, SEAM_LIGHT = (10, 5, 2, 90), (255, 210, 150, 16)
GRAIN_COLOURS = (10, 5, 2, 44), (255, 200, 140, 15)
GRAIN_SIZE, GRAIN_PITCH = (110, 4), 190  # The size of a streak, and the length of plank that has one.
RIVET_INSET = 2.2  # From a rivet's middle to the panel's edging, in rivet radii.
RIVET_REACH = 1.5  # How far a corner slice reaches past a rivet's middle, in rivet radii, so as to hold all of it.

BoxPx = tuple[int, int, int, int]  # left, top, width, height


class PanelSprite(NamedTuple):
    texture: Texture
    x: float  # The sprite's middle, in pixels from the panel's top left corner.
    y: float
    stretch: tuple[float, float] = 1, 1
    colour: Colour = WHITE


class _Span(NamedTuple):
    """One column or row of a nine-slice: the pixels that it covers, and its size in the texture."""

    start: int
    end: int
    texels: int


def put_panel(pool: Pool, box: BoxPx, style: PanelStyle, scale: float) -> None:
    """Draws a panel. Its underside hangs below the box. `scale` converts the style's lengths to pixels."""
    left, top, width, height = box
    for texture, x, y, stretch, colour in panel_sprites(max(1, width), max(1, height), style, scale):
        pool.put(texture, left + x, top + y, stretch, colour=colour)


def put_fill(pool: Pool, box: BoxPx, colour: Colour) -> None:
    texture, x, y, stretch, _ = _fill(box, colour)
    pool.put(texture, x, y, stretch, colour=colour)


def _fill(box: BoxPx, colour: Colour) -> PanelSprite:
    left, top, width, height = box
    swatch = _white(_texels_for(width), _texels_for(height))
    return PanelSprite(
        swatch, left + width / 2, top + height / 2, (width / swatch.width, height / swatch.height), colour
    )


@lru_cache(maxsize=128)
def panel_sprites(width: int, height: int, style: PanelStyle, scale: float) -> list[PanelSprite]:
    border = style.outline + style.edge_width
    corner = round(max(style.radius, border + (RIVET_INSET + RIVET_REACH) * style.rivet_radius) * scale) + 1
    columns = _spans(width, corner, corner)
    underside = round(style.underside_height * scale)
    rows = _spans(height + underside, corner, corner + underside)
    textures = _slices(tuple(column.texels for column in columns), rows, height, style, scale)
    slices = [
        PanelSprite(
            texture,
            (column.start + column.end) / 2,
            (row.start + row.end) / 2,
            ((column.end - column.start) / column.texels, (row.end - row.start) / row.texels),
        )
        for texture, (column, row) in zip(textures, product(columns, rows), strict=True)
    ]
    return [*slices, *_timber(width, height, style, scale, corner)] if style.plank_height else slices


def _spans(length: int, first: int, last: int) -> tuple[_Span, ...]:
    """Splits a length into two ends, `first` and `last` long, and a stretched middle. A short one stays whole."""
    if (middle := length - first - last) <= 2 * MIDDLE_PX:
        return (_Span(0, length, length),)
    end = first + middle
    return _Span(0, first, first), _Span(first, end, _texels_for(middle)), _Span(end, length, last)


def _texels_for(stretched_px: int) -> int:
    """Returns the size of the texture to stretch over `stretched_px` pixels.

    Both are odd or both even, since the pool rounds a sprite's position by its unstretched size.
    """
    return MIDDLE_PX + stretched_px % 2


@lru_cache(maxsize=64)
def _slices(
    widths: tuple[int, ...], rows: tuple[_Span, ...], height: int, style: PanelStyle, scale: float
) -> list[Texture]:
    """Paints a panel and cuts it into the textures of a nine-slice.

    Its middle is the same all the way across, so it is painted narrow, and wide panels share the result.
    """
    image = _painted(sum(widths), height, style, scale)
    columns = [(sum(widths[:index]), width) for index, width in enumerate(widths)]
    return [
        texture_of(
            image.resize((width, row.texels), Image.Resampling.NEAREST, (left, row.start, left + width, row.end))
        )
        for (left, width), row in product(columns, rows)
    ]


def _timber(width: int, height: int, style: PanelStyle, scale: float, corner: int) -> Iterator[PanelSprite]:
    """Yields the seams between planks, and streaks of grain, which are the same whenever the panel is."""
    border, line = round((style.outline + style.edge_width) * scale), max(1, round(scale))
    count, random = max(1, round(height / scale / style.plank_height)), Random(0)
    pitch = (height - 2 * border) / count
    streak = symbol_texture(Symbol.GRAIN, round(GRAIN_SIZE[0] * scale), round(GRAIN_SIZE[1] * scale))
    for plank in range(count):
        top = border + round(plank * pitch)
        if plank:
            yield _fill((border, top - 2 * line, width - 2 * border, 2 * line), SEAM)
            yield _fill((border, top, width - 2 * border, line), SEAM_LIGHT)
        room = width - 2 * corner - streak.width
        for index in range(round(width / scale / GRAIN_PITCH) if room > 0 else 0):
            x, y = corner + streak.width / 2 + random.uniform(0, room), top + random.uniform(0.15, 0.85) * pitch
            yield PanelSprite(streak, x, y, colour=GRAIN_COLOURS[(plank + index) % 2])


@cache
def _white(width: int, height: int) -> Texture:
    return texture_of(Image.new("RGBA", (width, height), WHITE))


def _painted(width: int, height: int, style: PanelStyle, scale: float) -> Image.Image:
    """Paints the underside, and then the outline, the edging and the face, each inside the last."""
    radius, underside, inset = round(style.radius * scale), round(style.underside_height * scale), 0
    image = Image.new("RGBA", (width, height + underside), (*style.underside_colour[:3], 0))
    image.paste(style.underside_colour, (0, underside), _rounded_mask(width, height, radius))

    def coat(top: Colour, bottom: Colour) -> None:
        """Paints a gradient over all that lies within the current inset."""
        mask = _rounded_mask(width - 2 * inset, height - 2 * inset, radius - inset)
        image.paste(_gradient(top, bottom, mask.size), (inset, inset), mask)

    for thickness, top, bottom in (
        (style.outline, SOOT, SOOT),
        (style.edge_width, style.edge, style.edge_bottom or style.edge),
    ):
        if thickness:
            coat(top, bottom)
            inset = min(inset + max(1, round(thickness * scale)), (min(width, height) - 1) // 2)
    coat(style.top, style.bottom)
    if style.rivet_radius:
        rivet = _rivet(max(1, round(style.rivet_radius * scale)))
        near = inset + round(RIVET_INSET * style.rivet_radius * scale) - rivet.width // 2
        for x, y in product((near, width - near - rivet.width), (near, height - near - rivet.height)):
            image.alpha_composite(rivet, (max(0, x), max(0, y)))
    return image


def _gradient(top: Colour, bottom: Colour, size: tuple[int, int]) -> Image.Image:
    ramp = _ramp().resize((1, size[1]))
    column = Image.composite(Image.new("RGBA", ramp.size, bottom), Image.new("RGBA", ramp.size, top), ramp)
    return column.resize(size, Image.Resampling.NEAREST)


@cache
def _ramp() -> Image.Image:
    return Image.frombytes("L", (1, 256), bytes(range(256)))


def _rivet(radius: int) -> Image.Image:
    side = 2 * (radius + 1) * SUPERSAMPLING
    image = Image.new("RGBA", (side, side), (*SOOT[:3], 0))
    # Each disc lies on the diagonal, from `first` to `last` as shares of the side, so the shine is at the top left.
    for colour, first, last in (SOOT, 0, 1), (DARK_BRASS, 0.12, 0.88), (BRASS, 0.16, 0.72), (WHITE, 0.28, 0.46):
        ImageDraw.Draw(image).ellipse((first * side, first * side, last * side - 1, last * side - 1), colour)
    return image.reduce(SUPERSAMPLING)


def _rounded_mask(width: int, height: int, radius: int) -> Image.Image:
    """Returns the mask of a rounded rectangle. Only the corners are supersampled, which keeps large panels cheap."""
    mask = Image.new("L", (width, height), 255)
    if (radius := min(radius, width // 2, height // 2)) > 0:
        disc = Image.new("L", (2 * radius * SUPERSAMPLING,) * 2)
        ImageDraw.Draw(disc).ellipse((0, 0, disc.width - 1, disc.height - 1), 255)
        disc = disc.reduce(SUPERSAMPLING)
        for right in (0, 1):
            for low in (0, 1):
                quarter = disc.crop((right * radius, low * radius, (right + 1) * radius, (low + 1) * radius))
                mask.paste(quarter, (right * (width - radius), low * (height - radius)))
    return mask

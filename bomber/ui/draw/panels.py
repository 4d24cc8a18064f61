"""Draws rounded panels of any size.

A large panel is drawn as a nine-slice: its corners at full size, with small patches stretched between them, so that it
needs little texture memory.
"""

from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from arcade import Texture
from PIL import Image, ImageDraw

from bomber.model.artwork import WHITE, Colour
from bomber.ui.draw.pool import Pool
from bomber.ui.draw.styles import PanelStyle
from bomber.ui.draw.textures import texture_of

SUPERSAMPLING = 4
MIDDLE_PX = 32  # The size of a patch before it is stretched. It is enough for a smooth gradient.

BoxPx = tuple[int, int, int, int]  # left, top, width, height


class Patch(NamedTuple):
    texture: Texture
    x: float  # The patch's middle, in pixels from the panel's top left corner.
    y: float
    stretch: tuple[float, float]


class _Span(NamedTuple):
    """One column or row of a nine-slice: the pixels that it covers, and its size in the texture."""

    start: int
    end: int
    texels: int


def put_panel(pool: Pool, box: BoxPx, style: PanelStyle, scale: float) -> None:
    """Draws a panel. The lip, its darker underside, hangs below the box."""
    left, top, width, height = box
    for texture, x, y, stretch in patches(max(1, width), max(1, height), style, scale):
        pool.put(texture, left + x, top + y, stretch)


def put_fill(pool: Pool, box: BoxPx, colour: Colour) -> None:
    left, top, width, height = box
    swatch = _white(_texels_for(width), _texels_for(height))
    pool.put(swatch, left + width / 2, top + height / 2, (width / swatch.width, height / swatch.height), colour=colour)


@lru_cache(maxsize=48)
def patches(width: int, height: int, style: PanelStyle, scale: float) -> list[Patch]:
    corner = round(max(style.radius, style.edge_width) * scale) + 1
    columns = _spans(width, corner, corner)
    # The panel's middle columns are all alike, so only a few are painted.
    image = _painted(sum(column.texels for column in columns), height, style, scale)
    rows = _spans(image.height, corner, corner + image.height - height)
    return [_patch(image, column, row) for column, row in product(columns, rows)]


def _spans(length: int, first: int, last: int) -> list[_Span]:
    """Splits a length into two ends, `first` and `last` long, and a stretched middle. A short one stays whole."""
    if (middle := length - first - last) <= 2 * MIDDLE_PX:
        return [_Span(0, length, length)]
    end = first + middle
    return [_Span(0, first, first), _Span(first, end, _texels_for(middle)), _Span(end, length, last)]


def _texels_for(stretched_px: int) -> int:
    """Returns the size of the patch to stretch over `stretched_px` pixels.

    Both are odd or both even, since the pool rounds a sprite's position by its unstretched size.
    """
    return MIDDLE_PX + stretched_px % 2


def _patch(image: Image.Image, column: _Span, row: _Span) -> Patch:
    # The image lacks most of the middle, so the last column lies further left in it than in the panel.
    left = min(column.start, image.width - column.texels)
    part = image.resize(
        (column.texels, row.texels), Image.Resampling.NEAREST, (left, row.start, left + column.texels, row.end)
    )
    stretch = (column.end - column.start) / column.texels, (row.end - row.start) / row.texels
    return Patch(texture_of(part), (column.start + column.end) / 2, (row.start + row.end) / 2, stretch)


@cache
def _white(width: int, height: int) -> Texture:
    return texture_of(Image.new("RGBA", (width, height), WHITE))


def _painted(width: int, height: int, style: PanelStyle, scale: float) -> Image.Image:
    radius, lip = round(style.radius * scale), round(style.lip * scale)
    edge = min(max(1, round(style.edge_width * scale)), (min(width, height) - 1) // 2) if style.edge_width else 0
    image = Image.new("RGBA", (width, height + lip), (*style.lip_colour[:3], 0))
    outer = _rounded_mask(width, height, radius)
    image.paste(style.lip_colour, (0, lip), outer)
    image.paste(style.edge, (0, 0), outer)
    inner = _rounded_mask(width - 2 * edge, height - 2 * edge, radius - edge)
    ramp = Image.linear_gradient("L").resize((1, inner.height))
    face = Image.composite(Image.new("RGBA", ramp.size, style.bottom), Image.new("RGBA", ramp.size, style.top), ramp)
    image.paste(face.resize(inner.size, Image.Resampling.NEAREST), (edge, edge), inner)
    return image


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

"""Rounded panels of any size."""

from functools import lru_cache

from arcade import Texture
from PIL import Image, ImageDraw

from bomber.ui.draw.textures import texture_of
from bomber.ui.draw.theme import PanelStyle

SUPERSAMPLING = 4


def panel_image(width: int, height: int, style: PanelStyle, scale: float) -> Image.Image:
    """The lip hangs below the given height."""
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


@lru_cache(maxsize=48)
def panel_texture(width: int, height: int, style: PanelStyle, scale: float) -> Texture:
    return texture_of(panel_image(max(1, width), max(1, height), style, scale))


def _rounded_mask(width: int, height: int, radius: int) -> Image.Image:
    """Only the corners are supersampled, which keeps large panels cheap."""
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

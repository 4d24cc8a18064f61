"""Renders text to textures. Accents are first joined to their letters, as the font would stack separate ones."""

from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

from arcade import Texture
from PIL import Image, ImageDraw

from bomber.model.artwork import WHITE
from bomber.paint.fonts import font
from bomber.paint.text_spaces import LONGEST_LINE
from bomber.ui.draw.styles import INK
from bomber.ui.draw.textures import texture_of

SUPERSAMPLING = 2  # Without this, small letters would be unevenly spaced, each on a whole pixel.


class Lettering(NamedTuple):
    texture: Texture
    advance_px: float  # The width of the text, without the texture's margins.


@lru_cache(maxsize=1024)
def width_px(text: str, size_px: int) -> float:
    return font(size_px * SUPERSAMPLING).getlength(normalize("NFC", text)) / SUPERSAMPLING


@lru_cache(maxsize=300)
def lettering(text: str, size_px: int, outline_px: int) -> Lettering:
    """Renders text in white, ready to be tinted, and centred on the middle of its capitals."""
    advance = width_px(text, size_px)
    margin = outline_px + 2
    width, height = round(advance) + 2 * margin, round(size_px * 1.3) + 2 * margin
    image = Image.new("RGBA", (width * SUPERSAMPLING, height * SUPERSAMPLING), (*WHITE[:3], 0))
    # The left end of the baseline, which is what Pillow's anchor "ls" means.
    start = margin * SUPERSAMPLING, round(height / 2 + size_px * 0.35) * SUPERSAMPLING
    stroke = outline_px * SUPERSAMPLING
    ImageDraw.Draw(image).text(
        start,
        normalize("NFC", text),
        fill=WHITE,
        font=font(size_px * SUPERSAMPLING),
        anchor="ls",
        stroke_width=stroke,
        stroke_fill=INK,
    )
    return Lettering(texture_of(image.reduce(SUPERSAMPLING)), advance)


@lru_cache(maxsize=256)
def shortened(text: str, size_px: int, most_px: float) -> str:
    """Returns the text, cut short with an ellipsis if it is wider than `most_px`."""
    text = text[:LONGEST_LINE]
    while len(text) > 1 and width_px(text, size_px) > most_px:
        text = text[:-2].rstrip() + "…"
    return text


@lru_cache(maxsize=128)
def wrapped(text: str, size_px: int, most_px: float) -> tuple[str, ...]:
    lines = [""]
    for word in text.split():
        if lines[-1] and width_px(f"{lines[-1]} {word}", size_px) > most_px:
            lines.append("")
        # A word too long for a line, such as a path, breaks where it must.
        for char in f" {word}" if lines[-1] else word:
            if width_px(lines[-1] + char, size_px) > most_px:
                lines.append("")
            lines[-1] += char
    return tuple(lines)

"""Renders text to textures. Accents are first joined to their letters, as the font would stack separate ones."""

from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize
from weakref import WeakValueDictionary

from arcade import Texture
from PIL import Image, ImageDraw

from bomber.model.artwork import WHITE
from bomber.paint.fonts import Face, draw_text, text_width_px
from bomber.paint.line_breaks import wrap
from bomber.paint.text_spaces import LONGEST_LINE
from bomber.ui.draw.styles import SOOT
from bomber.ui.draw.textures import texture_of

# Smaller text is drawn at twice its size and reduced. Its letters would be unevenly spaced, each on a whole pixel.
SUPERSAMPLED_BELOW_PX = 40
LINE_HEIGHT, HALF_CAPITAL_HEIGHT = 1.3, 0.34  # As shares of the font's size.


class Line(NamedTuple):
    text: str
    size_px: int
    outline_px: int = 0
    face: Face = Face.DISPLAY


_rendered = WeakValueDictionary[Line, Texture]()


def _supersampling(size_px: int) -> int:
    return 2 if size_px < SUPERSAMPLED_BELOW_PX else 1


@lru_cache(maxsize=2048)
def width_px(text: str, size_px: int, face: Face) -> float:
    text, scale = normalize("NFC", text), _supersampling(size_px)
    return text_width_px(text, size_px * scale, face) / scale


@lru_cache(maxsize=300)
def lettering(line: Line) -> Texture:
    """Renders text in white, ready to be tinted, and centred on the middle of its capitals."""
    text, size_px, outline_px, face = line
    text_width, scale, text = width_px(text, size_px, face), _supersampling(size_px), normalize("NFC", text)
    margin = outline_px + 2 + size_px // 16  # Some letters reach beyond the text's measured width.
    width, height = round(text_width) + 2 * margin, round(size_px * LINE_HEIGHT) + 2 * margin
    transparent_white = (*WHITE[:3], 0)
    image = Image.new("RGBA", (width * scale, height * scale), transparent_white)
    start = margin * scale, round(height / 2 + size_px * HALF_CAPITAL_HEIGHT) * scale
    pen = ImageDraw.Draw(image)
    if outline_px:
        draw_text(pen, start, text, SOOT, size_px * scale, face, outline_px * scale)
    draw_text(pen, start, text, WHITE, size_px * scale, face)
    texture = _rendered[line] = texture_of(image.reduce(scale))
    return texture


def is_rendered(line: Line) -> bool:
    """Whether `lettering` has that texture ready."""
    return line in _rendered


@lru_cache(maxsize=256)
def shortened(text: str, size_px: int, most_px: float, face: Face) -> str:
    """Returns the text, cut short with an ellipsis if it is wider than `most_px`."""
    text = text[:LONGEST_LINE]  # This limit is in characters.
    while len(text) > 1 and width_px(text, size_px, face) > most_px:
        text = text[:-2].rstrip() + "…"  # Two characters go, as the ellipsis adds one back.
    return text


@lru_cache(maxsize=512)
def wrapped(text: str, size_px: int, most_px: float, face: Face) -> tuple[str, ...]:
    if len(text) <= LONGEST_LINE and width_px(text, size_px, face) <= most_px and "\n" not in text:
        return (text,)
    return wrap(text, lambda line: width_px(line, size_px, face) <= most_px)

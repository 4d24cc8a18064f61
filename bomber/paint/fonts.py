"""The game's two typefaces. Both have Latin, Greek and Cyrillic letters."""

from enum import Enum
from functools import lru_cache
from pathlib import Path

from PIL import ImageFont

NO_LETTER = "\uffff"  # No font has this character, so it is drawn as the font's "missing character" box.
SMALLEST_HEADING = 24


class Face(Enum):
    TEXT = "m-plus-rounded"
    DISPLAY = "vollkorn"

    @property
    def file(self) -> Path:
        return Path(__file__).parent / "typefaces" / f"{self.value}.ttf"

    @staticmethod
    def for_size(size: float) -> "Face":
        """Returns the usual face for text of this size, in stage units."""
        return Face.DISPLAY if size >= SMALLEST_HEADING else Face.TEXT


@lru_cache(maxsize=64)
def font(size_px: int, face: Face = Face.TEXT) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(face.file, max(1, size_px), layout_engine=ImageFont.Layout.BASIC)


def font_for(text: str, size_px: int, face: Face) -> ImageFont.FreeTypeFont:
    """Returns the font of that face, or of the text face if the other lacks one of the text's characters."""
    return font(size_px, Face.TEXT if face is Face.TEXT or missing_characters(text, face) else face)


def missing_characters(text: str, face: Face = Face.TEXT) -> str:
    """The characters that the font lacks, without repeats."""
    return "".join(
        char
        for char in dict.fromkeys(text)
        if not char.isascii() and _shape_of(char, face) == _shape_of(NO_LETTER, face)
    )


@lru_cache(maxsize=1024)
def _shape_of(char: str, face: Face) -> bytes:
    return bytes(font(24, face).getmask(char))

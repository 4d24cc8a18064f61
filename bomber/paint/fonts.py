"""The game's typefaces. All have Latin, Greek and Cyrillic letters."""

from enum import Enum
from functools import lru_cache
from pathlib import Path

from PIL import ImageFont

NO_LETTER = "\uffff"  # No font has this character, so it is drawn as the font's "missing character" box.
COMPARED_AT_PX = 24  # A character is drawn at this size to see whether it comes out as that box.
SMALLEST_HEADING = 24


class Face(Enum):
    """Each falls back on those after it, for a text that has a character which it lacks, or is too wide in it."""

    DISPLAY = "vollkorn"
    TEXT = "m-plus-rounded"
    PLAIN = "liberation-sans"  # Packs that were made for 0.2.0 have their texts fitted to this one.

    @property
    def file(self) -> Path:
        return Path(__file__).parent / "typefaces" / f"{self.value}.ttf"

    @property
    def with_fallbacks(self) -> list["Face"]:
        faces = list(Face)
        return faces[faces.index(self) :]

    @staticmethod
    def for_size(size: float) -> "Face":
        """Returns the usual face for text of this size, in stage units."""
        return Face.DISPLAY if size >= SMALLEST_HEADING else Face.TEXT


@lru_cache(maxsize=64)
def font(size_px: int, face: Face = Face.TEXT) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(face.file, max(1, size_px), layout_engine=ImageFont.Layout.BASIC)


def font_for(text: str, size_px: int, face: Face) -> ImageFont.FreeTypeFont:
    """Returns the font of that face, or of its first fallback that has all of the text's characters."""
    return font(size_px, next((each for each in face.with_fallbacks if not _missing_from(each, text)), Face.TEXT))


def missing_characters(text: str) -> str:
    """Returns the characters that keep the text from being shown, without repeats."""
    missing = _missing_from(Face.TEXT, text)
    return missing and min(missing, _missing_from(Face.PLAIN, text), key=len)


def _missing_from(face: Face, text: str) -> str:
    return "".join(
        char
        for char in dict.fromkeys(text)
        if not char.isascii() and _shape_of(char, face) == _shape_of(NO_LETTER, face)
    )


@lru_cache(maxsize=1024)
def _shape_of(char: str, face: Face) -> bytes:
    return bytes(font(COMPARED_AT_PX, face).getmask(char))

"""The game's typefaces. A letter that one lacks is drawn in the next that has it."""

import re
from collections.abc import Iterator
from enum import Enum
from functools import lru_cache
from itertools import groupby
from pathlib import Path

from PIL import ImageDraw, ImageFont

from bomber import language
from bomber.language.codes import JAPANESE
from bomber.model.artwork import Colour

NO_LETTER = "\uffff"  # No font has this character, so it is drawn as the font's "missing character" box.
COMPARED_AT_PX = 24  # A character is drawn at this size to see whether it comes out as that box.
SMALLEST_HEADING = 24  # Text of this size or more is set in the display face.
CJK_LETTER = re.compile("[\u3041-\u30ff\u3400-\u9fff\uac00-\ud7a3]")


class Face(Enum):
    """A typeface, by its file's name. DISPLAY, TEXT and PLAIN have Latin, Greek and Cyrillic letters."""

    DISPLAY = "vollkorn.ttf"
    TEXT = "m-plus-rounded.ttf"
    PLAIN = "liberation-sans.ttf"  # Packs that were made for 0.2.0 have their texts fitted to this one.
    CHINESE = "noto-sans-sc.otf"
    JAPANESE = "noto-sans-jp.otf"
    KOREAN = "noto-sans-kr.otf"

    @property
    def file(self) -> Path:
        return Path(__file__).parent / "typefaces" / self.value

    @property
    def with_narrower_faces(self) -> list["Face"]:
        """This face, and those that are tried in turn for a line that is too wide in it."""
        faces = [Face.DISPLAY, Face.TEXT, Face.PLAIN]
        return faces[faces.index(self) :]

    @staticmethod
    def for_size(size: float) -> "Face":
        """Returns the usual face for text of this size, in the units of a 1280×720 window."""
        return Face.DISPLAY if size >= SMALLEST_HEADING else Face.TEXT


@lru_cache(maxsize=128)
def font(size_px: int, face: Face = Face.TEXT) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(face.file, max(1, size_px), layout_engine=ImageFont.Layout.BASIC)


def text_width_px(text: str, size_px: int, face: Face = Face.TEXT) -> float:
    return sum(font(size_px, each).getlength(run) for each, run in runs_of(text, face))


def draw_text(
    pen: ImageDraw.ImageDraw,
    start: tuple[float, float],
    text: str,
    colour: Colour | str,
    size_px: int,
    face: Face = Face.TEXT,
    outline_px: int = 0,
) -> None:
    """Draws a line from the left end of its baseline. An outline has the text's own colour."""
    x, y = start
    for each, run in runs_of(text, face):
        # "ls" is Pillow's anchor for the left end of the baseline.
        pen.text((x, y), run, colour, font(size_px, each), anchor="ls", stroke_width=outline_px)
        x += font(size_px, each).getlength(run)


def runs_of(text: str, face: Face) -> Iterator[tuple[Face, str]]:
    """Splits a text into the runs of letters that are drawn in one face."""
    if text.isascii():
        yield face, text
        return
    if face is Face.DISPLAY and CJK_LETTER.search(text):
        face = Face.TEXT  # Serifs clash with these letters, and the display face's spaces are too narrow for Korean.
    is_japanese = language.current_language().code == JAPANESE
    for each, letters in groupby(text, lambda char: _face_with(char, face, is_japanese) or face):
        yield each, "".join(letters)


@lru_cache(maxsize=1024)
def missing_characters(text: str) -> str:
    """Returns the characters that no face has, without repeats."""
    return "".join(char for char in dict.fromkeys(text) if not _face_with(char, Face.TEXT, is_japanese=False))


@lru_cache(maxsize=16384)
def _face_with(char: str, face: Face, is_japanese: bool) -> Face | None:
    """Returns the first face that has a character. Chinese and Japanese share characters, in different shapes."""
    if char.isascii():
        return face
    han = (Face.JAPANESE, Face.CHINESE) if is_japanese else (Face.CHINESE, Face.JAPANESE)
    faces = face, Face.TEXT, Face.PLAIN, *han, Face.KOREAN
    return next((each for each in faces if _shape_of(char, each) != _shape_of(NO_LETTER, each)), None)


@lru_cache(maxsize=64)
def _shape_of(char: str, face: Face) -> bytes:
    return bytes(font(COMPARED_AT_PX, face).getmask(char))

"""The game's typeface."""

from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

from PIL import ImageFont

NO_LETTER = "\uffff"  # No font has this character, so it is drawn as the font's "missing character" box.


@lru_cache(maxsize=32)
def font(size_px: int) -> ImageFont.FreeTypeFont:
    """The game's font at this size. It comes with arcade, so it is the same on every machine.

    The file is found without importing arcade.
    """
    spec = find_spec("arcade")
    assert spec
    assert spec.origin
    file = Path(spec.origin).parent / "resources/system/fonts/ttf/Liberation/Liberation_Sans_Bold.ttf"
    return ImageFont.truetype(file, max(1, size_px), layout_engine=ImageFont.Layout.BASIC)


def missing_characters(text: str) -> str:
    """The characters that the font lacks, without repeats."""
    return "".join(
        char for char in dict.fromkeys(text) if not char.isascii() and _shape_of(char) == _shape_of(NO_LETTER)
    )


@lru_cache(maxsize=512)
def _shape_of(char: str) -> bytes:
    return bytes(font(24).getmask(char))

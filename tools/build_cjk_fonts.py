"""Makes the game's Chinese, Japanese and Korean fonts from NotoSansCJK-Bold.ttc.

Each keeps the characters of its country's standard character sets, so it serves for names and packs as well as for the
game's own text.
"""

from contextlib import suppress
from pathlib import Path

import click
from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTCollection

from bomber.paint.fonts import Face

FIRST_CJK = 0x2460  # The Latin faces have what comes before this.
PUNCTUATION = *range(0x3000, 0x3040), *range(0xFF01, 0xFF66)
HANGUL = *range(0x3131, 0x318F), *range(0xAC00, 0xD7A4)
LAST_COMMON_BIG_5_ROW = 0xC6  # In the Big5 encoding, the frequently used characters have a first byte up to this.


@click.command()
@click.argument("collection", type=click.Path(exists=True, path_type=Path))
def main(collection: Path) -> None:
    # The three characters added to the Japanese face are outside its standard set.
    families = {
        Face.CHINESE: ("SC", {*PUNCTUATION, *_characters("gb2312"), *_characters("big5", LAST_COMMON_BIG_5_ROW)}),
        Face.JAPANESE: ("JP", {*PUNCTUATION, *_characters("euc_jp"), *map(ord, "髙﨑𠮟")}),
        Face.KOREAN: ("KR", set(HANGUL)),
    }
    for face, (region, characters) in families.items():
        # Keeping the timestamp makes every build give the same file.
        fonts = TTCollection(collection, recalcTimestamp=False).fonts
        # Name record 1 is the font's family name.
        font = next(font for font in fonts if font["name"].getDebugName(1) == f"Noto Sans CJK {region}")
        subsetter = Subsetter(Options(layout_features=[], hinting=False, notdef_outline=True, name_IDs=["*"]))
        subsetter.populate(unicodes=characters)
        subsetter.subset(font)
        font.save(face.file)


def _characters(encoding: str, last_row: int = 0xFE) -> set[int]:
    """Returns the code points of the characters in a two-byte encoding whose first byte is at most `last_row`."""
    text = ""
    for row in range(0xA1, last_row + 1):
        for column in range(0x40, 0xFF):
            with suppress(UnicodeDecodeError):
                text += bytes((row, column)).decode(encoding)
    return {ord(char) for char in text if ord(char) >= FIRST_CJK}


if __name__ == "__main__":
    main()

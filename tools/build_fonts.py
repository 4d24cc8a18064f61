"""Makes the game's two font files from their makers' TTFs: Vollkorn Black and M PLUS Rounded 1c Bold."""

from pathlib import Path

import click
from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables.ttProgram import Program

from bomber.paint.fonts import Face

# Latin, Greek and Cyrillic, then punctuation, currency signs, arrows, mathematical signs and shapes.
LETTERS = *range(0x20, 0x530), *range(0x1E00, 0x2300), *range(0x25A0, 0x2600)
# Both fonts have 1000 units per em, so this shrinks their glyphs by 4%. A line of text is then no wider than it was in
# the game's earlier font, which the texts of existing packs were written to fit.
UNITS_PER_EM = 1040


@click.command()
@click.argument("vollkorn", type=click.Path(exists=True, path_type=Path))
@click.argument("m_plus", type=click.Path(exists=True, path_type=Path))
def main(vollkorn: Path, m_plus: Path) -> None:
    display, text = TTFont(vollkorn, recalcTimestamp=False), TTFont(m_plus, recalcTimestamp=False)
    _use_lining_digits(display)
    _lower_the_ellipsis(text)
    for face, font in (Face.DISPLAY, display), (Face.TEXT, text):
        subsetter = Subsetter(Options(layout_features=[], hinting=False, notdef_outline=True, name_IDs=["*"]))
        subsetter.populate(unicodes=LETTERS)
        subsetter.subset(font)
        font["head"].unitsPerEm = UNITS_PER_EM
        _keep_the_autohinter_away(font)
        font.save(face.file)


def _keep_the_autohinter_away(font: TTFont) -> None:
    """Adds a hinting program that does nothing. FreeType hints a font without one by itself, which is slow."""
    font["prep"] = table = newTable("prep")
    table.program = Program()
    # FreeType counts a program of up to 7 bytes as none, so this one is repeated to make 9.
    table.program.fromAssembly(["PUSHB[] 0", "POP[]"] * 3)
    font["maxp"].maxStackElements = 1


def _use_lining_digits(font: TTFont) -> None:
    """Gives digits the height of capitals. Pillow's basic layout can't ask for them."""
    table = font["GSUB"].table
    feature = next(record.Feature for record in table.FeatureList.FeatureRecord if record.FeatureTag == "lnum")
    lookup = table.LookupList.Lookup[feature.LookupListIndex[0]].SubTable[0]
    lining = getattr(lookup, "ExtSubTable", lookup).mapping
    digits = {digit: lining[font.getBestCmap()[digit]] for digit in b"0123456789"}
    for characters in font["cmap"].tables:
        characters.cmap |= digits


def _lower_the_ellipsis(font: TTFont) -> None:
    """Puts the ellipsis on the baseline. A Japanese font has it at half height."""
    glyph = font["glyf"][font.getBestCmap()[ord("…")]]
    glyph.coordinates.translate((0, -glyph.yMin))


if __name__ == "__main__":
    main()

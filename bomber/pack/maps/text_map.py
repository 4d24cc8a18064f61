"""Reads maps typed as text, in which each line is a row and each character is a cell."""

import re
import unicodedata
from dataclasses import replace
from textwrap import dedent

from bomber.model.grid import DIRECTION_NAMES
from bomber.model.problem import Report, SourceLocation, validation_error
from bomber.model.roles import CONVEYOR_CHARACTERS, TELEPORTER_CHARACTERS, TEXT_LEGEND, Role
from bomber.model.template import Template
from bomber.model.terrain_kind import TerrainKinds
from bomber.pack.built_in_terrain import built_in_terrain_kinds
from bomber.pack.maps import map_size
from bomber.pack.maps.painting import Painting
from bomber.pack.maps.plain_look import built_in_look, plain_artwork

LEGEND_IN_WORDS = (
    "# brick, _ empty, X wall, ? item, E exit, P start, M enemy, O keep clear, "
    "/ wall by chance, ! barrel, D door, K key, G gate, S switch, "
    "~ ice, ^>v< conveyor or 1-4 teleporter"
)
# The kind that a character gives its cell: a conveyor's direction, a teleporter's pair, or a colour.
KINDS = dict(zip(CONVEYOR_CHARACTERS, DIRECTION_NAMES, strict=True)) | {char: char for char in TELEPORTER_CHARACTERS}
KINDS |= {"D": "red", "K": "red", "G": "blue", "S": "blue"}
CHANCES = {"/": 0.5}  # A / is a wall (X) that is there half of the time.


def read_layout(layout: str, location: SourceLocation, kinds: TerrainKinds) -> Template:
    """Reads a text map that is typed inside a plist, after removing the plist's indentation."""
    first, *rest = lines = _lines(layout)
    rest = [line for line in rest if line]
    # In an indented plist, a first row right after <string> lacks the indentation of the others.
    if first[:1].strip() and rest and all(line[:2].isspace() for line in rest) and max(map(len, rest)) > len(first):
        cause = "Every row but the first is indented, so it is unclear how they line up."
        raise validation_error(location, cause, "Start the first row on a line of its own, or write empty cells as _.")
    text = dedent("\n".join(lines))
    if re.search(r"^ *\t", text, re.MULTILINE) and all(line[0].isspace() for line in lines if line):
        cause = "The rows are indented differently, some with more tabs than others."
        raise validation_error(
            location, cause, "Start each row with the same tabs or spaces, and write empty cells as _."
        )
    return read_text_map(text, location, kinds)


def read_text_map(text: str, location: SourceLocation, kinds: TerrainKinds | None = None) -> Template:
    if text.startswith(r"{\rtf"):
        raise validation_error(
            location, "This is rich text.", "Save it as plain text (in TextEdit, Format > Make Plain Text)."
        )
    if not text.strip():
        raise validation_error(location, "The map is empty.", f"Type its rows with {LEGEND_IN_WORDS}.")
    lines = _lines(text.rstrip())
    top = next(index for index, line in enumerate(lines) if line)
    width, height = max(map(len, lines)), len(lines) - top
    map_size.check_map_size(width, height, location)

    painting = Painting(kinds or built_in_terrain_kinds())
    unknown_characters: dict[str, list[SourceLocation]] = {}
    for y, row in enumerate(lines[top:]):
        for x, char in enumerate(row):
            if char.upper() not in TEXT_LEGEND:
                unknown_characters.setdefault(char, []).append(location.at(f"line {top + y + 1}", f"column {x + 1}"))
            for role in TEXT_LEGEND.get(char.upper(), ()):
                painting.paint(role, (x, y), KINDS.get(char.upper()), CHANCES.get(char, 1))
    _reject_unknown_characters(unknown_characters)

    template = painting.template(location, width, height, built_in_look().artwork)
    # Each teleporter's pair, counted from 0.
    pad_numbers = {cell: int(str(char)) - 1 for cell, char in painting.cells[Role.TELEPORTER].items()}
    return replace(template, artwork=plain_artwork(template, pad_numbers))


def _lines(text: str) -> list[str]:
    return [line.rstrip() for line in re.split(r"\r\n|[\r\n\x85\u2028\u2029]", text)]


def _reject_unknown_characters(unknown_characters: dict[str, list[SourceLocation]]) -> None:
    """Raises a ValidationError with one error for each character that is not in the legend, if there are any."""
    report = Report()
    for char, (first, *others) in unknown_characters.items():
        more = f", nor are the {len(others):,} after it" if others else ""
        if char == "\t":
            report.error(first, f"A tab is not a cell{more}.", "Type one _ for each empty cell.")
        else:
            name = f'"{char}"' if char.isascii() else f'"{char}" ({unicodedata.name(char, "no name").lower()})'
            report.error(first, f"{name} is not a map character{more}.", f"Use {LEGEND_IN_WORDS}.")
    report.raise_on_errors()

"""Reads maps typed as text, in which each line is a row and each character is a cell."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from textwrap import dedent

from bomber.model.fixtures import LONGEST_ROUTE_CELLS, Route
from bomber.model.grid import Cell, flood
from bomber.model.problem import Report, SourceLocation, validation_error
from bomber.model.roles import TELEPORTER_CHARACTERS, Role
from bomber.model.template import Template
from bomber.model.words import quoted
from bomber.pack.maps import map_size
from bomber.pack.maps.conventions import Conventions
from bomber.pack.maps.legend import USUAL_MEANINGS, Legend, LegendEntry, Meaning
from bomber.pack.maps.painting_builder import PaintingBuilder, RawThing
from bomber.pack.maps.plain_look import plain_artwork, sample_map_template
from bomber.pack.maps.routes import route_through
from bomber.pack.plist.schema import NEWEST_FORMAT, MistakeError
from bomber.pack.tables.content_tables import ENEMY, ITEM

LINE_BREAK = r"\r\n|[\r\n\x85\u2028\u2029]"
LEGEND_IN_WORDS = (
    "# brick, _ empty, X wall, ? item, E exit, P start, M enemy, O keep clear, "
    "/ wall by chance, ! barrel, D door, K key, G gate, S switch, "
    "~ ice, ^>v< conveyor or 1-4 teleporter"
)


def read_layout(
    layout: str, location: SourceLocation, conventions: Conventions, legend: Legend, warnings: Report
) -> Template:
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
    return read_text_map(text, location, conventions, legend, warnings)


def read_text_map(
    text: str,
    location: SourceLocation,
    conventions: Conventions | None = None,
    legend: Legend = (),
    warnings: Report | None = None,
) -> Template:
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

    cells_of = defaultdict[str, list[Cell]](list)
    for y, row in enumerate(lines[top:]):
        for x, char in enumerate(row):
            cells_of[char].append((x, y))
    entries = {char: LegendEntry(char, USUAL_MEANINGS[char.upper()], location) for char in cells_of if _is_usual(char)}
    entries |= {entry.character: entry for entry in legend if entry.character in cells_of}
    _reject_unknown_characters({char: cells_of[char] for char in cells_of if char not in entries}, top, location)

    # Text maps read the same in every pack format.
    conventions = replace(conventions or Conventions(kind_names={ITEM: (), ENEMY: ()}), format=NEWEST_FORMAT)
    report = Report()
    builder = PaintingBuilder(conventions, _CharacterLinks(cells_of), report)
    with report.collecting_errors():
        _paint(entries, cells_of, builder)
        # The sample map's artwork is a stand-in, since the real artwork is made from the finished template.
        template = builder.painting.template(location, width, height, sample_map_template().artwork)
    report.raise_on_errors()
    if warnings:
        warnings.add(*report.problems)
    # A teleporter's digit picks its picture. Pairs are counted from 0.
    pair_numbers = {
        cell: int(name) - 1
        for cell, name in builder.painting.teleporter_pair_names.items()
        # In the string itself, `in` would also find a name such as "12".
        if name in [*TELEPORTER_CHARACTERS]
    }
    return replace(template, artwork=plain_artwork(template, template.terrain.teleporter_pairs() | pair_numbers))


def _is_usual(char: str) -> bool:
    return char.upper() in USUAL_MEANINGS


def _paint(entries: Mapping[str, LegendEntry], cells_of: Mapping[str, list[Cell]], builder: PaintingBuilder) -> None:
    """Paints each character's things. Cells that touch and have the same trigger are one trigger."""
    areas: dict[Meaning, tuple[set[Cell], SourceLocation]] = {}
    for char, entry in entries.items():
        for meaning in entry.meanings:
            if meaning.role is Role.TRIGGER:
                areas.setdefault(meaning, (set(), entry.location))[0].update(cells_of[char])
            else:
                thing = RawThing(
                    meaning.role, meaning.kind, dict(meaning.settings), fallback_pair_name=f"character {char}"
                )
                builder.paint(thing, cells_of[char], entry.location)
    for meaning, (cells, location) in areas.items():
        for first in sorted(cells):
            if first in cells:
                cells.difference_update(touching := flood(first, cells))
                count_before = len(builder.painting.triggers)
                builder.paint(RawThing(Role.TRIGGER, settings=dict(meaning.settings)), list(touching), location)
                if len(builder.painting.triggers) == count_before:
                    break  # It has a mistake, which each other group of its cells would report again.


class _CharacterLinks:
    """In a text map, an area, a target or a route is written as the characters that mark its cells."""

    def __init__(self, cells_of: Mapping[str, list[Cell]]) -> None:
        self._cells_of = cells_of

    def cells(self, reference: str) -> list[Cell]:
        return [cell for char in dict.fromkeys("".join(reference.split())) for cell in self._cells(char)]

    def route(self, reference: str, start: Cell, walker_size: int) -> Route:
        """The route through each character in turn. It begins at the walker, unless it passes the walker anyway."""
        points = []
        # One point over the limit is enough for `route_through` to report that there are too many.
        for char in "".join(reference.split())[: LONGEST_ROUTE_CELLS + 1]:
            if len(cells := self._cells(char)) > 1:
                cause = f"{quoted(char)} is on the map {len(cells):,} times, so it can't be a point of a route."
                raise MistakeError(cause, "Give each point a character of its own.")
            points += cells
        # Points that end at the walker but begin elsewhere are meant as a loop, so the walker is put first.
        is_a_whole_route = len(set(points)) > 1 and (points[-1] != start or points[0] == start)
        if is_a_whole_route and start in (route := route_through(points, is_a_loop=False)).cells:
            return route
        return route_through([start, *points], is_a_loop=False)

    def _cells(self, char: str) -> list[Cell]:
        if char not in self._cells_of:
            raise MistakeError(f"The map has no {quoted(char)}.", "Write the characters that mark the cells.")
        return self._cells_of[char]


def _lines(text: str) -> list[str]:
    return [line.rstrip() for line in re.split(LINE_BREAK, text)]


def _reject_unknown_characters(unknown: Mapping[str, list[Cell]], top: int, location: SourceLocation) -> None:
    """Raises a ValidationError with one error for each character that is not in the legend, if there are any."""
    report = Report()
    for char, ((x, y), *others) in unknown.items():
        first = location.at(f"line {top + y + 1}", f"column {x + 1}")
        more = f", nor are the {len(others):,} after it" if others else ""
        if char == "\t":
            report.error(first, f"A tab is not a cell{more}.", "Type one _ for each empty cell.")
        else:
            name = f'"{char}"' if char.isascii() else f'"{char}" ({unicodedata.name(char, "no name").lower()})'
            report.error(
                first,
                f"{name} is not a map character{more}.",
                f"Use {LEGEND_IN_WORDS}. Or add it to the level's legend.",
            )
    report.raise_on_errors()

"""Writes a generated level as a text map.

A level with only what the usual characters stand for is written with those alone, which loses kinds and colours. Any
other level gets a legend too, and then loses nothing.
"""

import string
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, count
from typing import NamedTuple
from xml.sax.saxutils import escape

from bomber.model.grid import DIRECTION_NAMES, Cell, all_cells
from bomber.model.level import Level
from bomber.model.roles import CONVEYOR_CHARACTERS, TELEPORTER_CHARACTERS, Role
from bomber.pack.maps.legend import USUAL_MEANINGS
from bomber.pack.maps.writing import Mark, Values, corners_of, marks_of, trigger_properties

CHARACTERS_BY_DIRECTION = dict(zip(DIRECTION_NAMES, CONVEYOR_CHARACTERS.lower(), strict=True))
# Of a cell's things, the one that comes last here gives the usual character.
CHARACTERS = {
    Role.ICE: "~",
    Role.WALL: "X",
    Role.BRICK: "#",
    Role.BARREL: "!",
    Role.DOOR: "D",
    Role.KEY: "K",
    Role.SWITCH: "S",
    Role.ITEM: "?",
    Role.EXIT: "E",
    Role.START: "P",
    Role.ENEMY: "M",
}
RANKS = {role: rank for rank, role in enumerate(CHARACTERS)}
NEED_A_LEGEND = {"leadsTo", "seconds"}  # The properties that no usual character has.

Legend = dict[str, list[Values]]  # For each character, the properties of each thing that it stands for.


class TextMap(NamedTuple):
    rows: str
    legend: Legend

    def legend_as_plist(self) -> str:
        """The legend, ready to paste into a level in levels.plist."""
        lines = []
        for char, things in self.legend.items():
            entry = "".join(map(_as_plist, things)) or "<string>floor</string>"
            lines.append(f"    <key>{char}</key> {f'<array>{entry}</array>' if len(things) > 1 else entry}")
        return "\n".join(["<key>legend</key>", "<dict>", *lines, "</dict>"])


def text_map_of(level: Level) -> TextMap:
    marks = defaultdict[Cell, list[Mark]](list)
    for mark in (*marks_of(level), *(Mark(Role.START, cell, {}) for cell in level.starts)):
        marks[mark.cell].append(mark)
    chars, legend = _usual_characters(level, marks), Legend()
    if level.fixtures.triggers or level.fixtures.routes or any(map(_needs_a_legend, chain(*marks.values()))):
        legend = _make_a_legend(level, marks, chars)
    rows = ("".join(chars.get((x, y), "_") for x in range(level.width)) for y in range(level.height))
    return TextMap("\n".join(rows), legend)


def _needs_a_legend(mark: Mark) -> bool:
    is_a_door_with_no_colour = mark.role is Role.DOOR and "signal" in mark.properties
    return mark.role is Role.TERRAIN or is_a_door_with_no_colour or not NEED_A_LEGEND.isdisjoint(mark.properties)


def _usual_characters(level: Level, marks: dict[Cell, list[Mark]]) -> dict[Cell, str]:
    """The usual character that comes nearest to each cell's things."""
    pairs, switched = level.terrain.teleporter_pairs(), {switch.colour for switch in level.fixtures.switches.values()}

    def character(mark: Mark) -> str:
        if mark.role is Role.CONVEYOR:
            return CHARACTERS_BY_DIRECTION[str(mark.properties["direction"])]
        if mark.role is Role.TELEPORTER:
            return TELEPORTER_CHARACTERS[pairs[mark.cell] % len(TELEPORTER_CHARACTERS)]
        is_opened_by_a_switch = mark.role is Role.DOOR and mark.properties.get("kind") in switched
        # "G" is a door that a switch opens, and "_" is plain floor.
        return "G" if is_opened_by_a_switch else CHARACTERS.get(mark.role, "_")

    return {cell: character(max(here, key=lambda mark: RANKS.get(mark.role, -1))) for cell, here in marks.items()}


def _make_a_legend(level: Level, marks: dict[Cell, list[Mark]], chars: dict[Cell, str]) -> Legend:
    """Gives a new character in `chars` to each cell that a usual one can't stand for, and returns their meanings.

    Cells share a character if they have the same things and the same uses. A use is being part of one trigger's area or
    target, or being a point of a route. Triggers and routes then name their cells by those characters.
    """
    triggers, routes = level.fixtures.triggers, level.fixtures.routes
    uses = defaultdict[Cell, list[object]](list)
    for number, trigger in enumerate(triggers):
        # A trigger's first cell needs a character of its own, since the trigger is written in that character's entry.
        for use, cells in ("trigger", trigger.cells[:1]), ("area", trigger.cells), ("target", trigger.targets):
            for cell in cells:
                uses[cell].append((use, number))
    for cell in chain(routes, *map(corners_of, routes.values())):
        uses[cell].append(cell)  # No other cell has this use, so each point of a route gets a character of its own.

    legend, chars_by_signature, unused = Legend(), dict[str, str](), _unused_characters()
    for cell in all_cells(level.width, level.height):
        here = marks.get(cell, [])
        if cell in uses or not _stands_for_exactly(chars.get(cell, "_"), here):
            things = [_as_an_entry(mark.role, mark.properties) for mark in here]
            if (signature := repr((things, uses.get(cell)))) not in chars_by_signature:
                chars_by_signature[signature] = next(unused)
                legend[chars_by_signature[signature]] = things
            chars[cell] = chars_by_signature[signature]

    def named(cells: tuple[Cell, ...]) -> str:
        return "".join(dict.fromkeys(chars[cell] for cell in cells))

    for cell, route in routes.items():
        if cell in level.enemies:  # The enemy is its cell's last mark, since no start shares a cell with it.
            legend[chars[cell]][-1]["route"] = "".join(chars[corner] for corner in corners_of(route))
    for trigger in triggers:
        target: Values = {} if trigger.targets == trigger.cells else {"target": named(trigger.targets)}
        legend[chars[trigger.cells[0]]].append({**trigger_properties(trigger), "area": named(trigger.cells), **target})
    return legend


def _stands_for_exactly(char: str, marks: list[Mark]) -> bool:
    """Whether a usual character stands for exactly these things."""
    meant = [(meaning.role, meaning.kind) for meaning in USUAL_MEANINGS[char.upper()]]
    # A thing matches only if its properties come to nothing more than the kind that the character gives it.
    return meant == [(mark.role, " ".join(map(str, mark.properties.values()))) for mark in marks]


def _as_an_entry(role: Role, properties: Values) -> Values:
    """A thing as the legend lists it. Terrain needs no class, since its kind says what it is."""
    return dict(properties) if role is Role.TERRAIN else {"class": role.value, **properties}


def _unused_characters() -> Iterator[str]:
    letters = chain(string.ascii_lowercase, string.ascii_uppercase, filter(str.isalpha, map(chr, count(ord("À")))))
    return (letter for letter in letters if letter.upper() not in USUAL_MEANINGS)


def _as_plist(thing: Values) -> str:
    if list(thing) == ["kind"]:
        return f"<string>{escape(str(thing['kind']))}</string>"
    values = {
        name: "<true/>" if value is True else f"<string>{escape(str(value))}</string>" for name, value in thing.items()
    }
    return f"<dict>{' '.join(f'<key>{name}</key>{value}' for name, value in values.items())}</dict>"

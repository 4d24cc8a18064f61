"""Writes a dealt level as JSON or as a text map."""

import json
from collections.abc import Iterable

from bomber.model.grid import DIRECTIONS, Cell
from bomber.model.level import Level
from bomber.model.level_json import level_to_json
from bomber.model.roles import CONVEYOR_CHARACTERS, TELEPORTER_CHARACTERS


def as_json(level: Level) -> str:
    return json.dumps(level_to_json(level))


def as_text(level: Level) -> str:
    """Returns the level as a text map, which loses some detail.

    A text map can't name a kind or a colour, leave an item or the exit uncovered, or have a floor under anything.
    """
    floors, teleporter_chars = level.terrain, TELEPORTER_CHARACTERS
    chars = {
        cell: CONVEYOR_CHARACTERS[DIRECTIONS.index(direction)].lower() for cell, direction in floors.conveyors.items()
    }
    chars |= {
        cell: teleporter_chars[number % len(teleporter_chars)] for cell, number in floors.teleporter_pairs().items()
    }
    chars |= dict.fromkeys(floors.slippery, "~")
    exits = [level.exit] if level.exit else []
    fixtures = level.fixtures
    # A gate is a door that a switch opens.
    gates = [
        cell
        for cell, colour in floors.doors.items()
        if any(switch.colour == colour for switch in fixtures.switches.values())
    ]
    layers: dict[str, Iterable[Cell]] = {
        "X": level.walls,
        "#": level.bricks,
        "!": floors.explosive,
        "D": floors.doors,
        "G": gates,
        "K": fixtures.keys,
        "S": fixtures.switches,
        "?": level.items,
        "E": exits,
        "P": level.starts,
        "M": level.enemies,
    }
    for char, cells in layers.items():
        chars |= dict.fromkeys(cells, char)
    return "\n".join("".join(chars.get((x, y), "_") for x in range(level.width)) for y in range(level.height))

"""A dealt level, written out."""

import json
from collections.abc import Mapping

from bomber.model.grid import DIRECTION_NAMES, DIRECTIONS, Cell, in_reading_order
from bomber.model.level import Level
from bomber.model.template import CONVEYOR_CHARACTERS, TELEPORTER_CHARACTERS


def as_json(level: Level) -> str:
    floors, names = level.floors, {direction: name for name, direction in DIRECTION_NAMES.items()}
    always = {
        "seed": level.seed,
        "width": level.width,
        "height": level.height,
        "walls": in_reading_order(level.walls),
        "bricks": in_reading_order(level.bricks),
        "items": _kinds(level.items),
        "exit": level.exit,
        "starts": level.starts,
        "enemies": _kinds(level.enemies),
    }
    if_any = {
        "conveyors": [
            {"direction": names[floors.conveyors[at]], "at": at} for at in in_reading_order(floors.conveyors)
        ],
        "ice": in_reading_order(floors.ice),
        "teleporters": [{"at": at, "to": floors.teleporters[at]} for at in in_reading_order(floors.teleporters)],
    }
    return json.dumps(always | {key: value for key, value in if_any.items() if value})


def _kinds(placed: Mapping[Cell, str]) -> list[dict[str, object]]:
    return [{"kind": placed[cell], "at": cell} for cell in in_reading_order(placed)]


def as_text(level: Level) -> str:
    """A text map can't name a kind, leave an item or the exit uncovered, or have a floor under anything."""
    floors, pads = level.floors, TELEPORTER_CHARACTERS
    chars = {cell: CONVEYOR_CHARACTERS[DIRECTIONS.index(way)].lower() for cell, way in floors.conveyors.items()}
    chars |= {cell: pads[number % len(pads)] for cell, number in floors.pair_numbers().items()}
    exits = [level.exit] if level.exit else []
    layers = floors.ice, level.walls, level.bricks, level.items, exits, level.starts, level.enemies
    for char, cells in zip("~X#?EPM", layers, strict=True):
        chars |= dict.fromkeys(cells, char)
    return "\n".join("".join(chars.get((x, y), "_") for x in range(level.width)) for y in range(level.height))

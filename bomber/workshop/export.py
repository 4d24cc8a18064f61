"""A dealt level, written out."""

import json
from collections.abc import Mapping

from bomber.model.grid import Cell, in_reading_order
from bomber.model.level import Level


def as_json(level: Level) -> str:
    return json.dumps(
        {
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
    )


def _kinds(placed: Mapping[Cell, str]) -> list[dict[str, object]]:
    return [{"kind": placed[cell], "at": cell} for cell in in_reading_order(placed)]


def as_text(level: Level) -> str:
    """A text map has no way to name a kind, or to leave an item or the exit uncovered."""
    rows = [["_"] * level.width for _ in range(level.height)]
    layers = level.walls, level.bricks, level.items, [level.exit], level.starts, level.enemies
    for char, cells in zip("X#?EPM", layers, strict=True):
        for x, y in cells:
            rows[y][x] = char
    return "\n".join(map("".join, rows))

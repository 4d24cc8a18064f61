"""A level as JSON, the same for `bomber generate` and in a replay. docs/workshop.md describes it."""

from collections.abc import Mapping
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from bomber.model.goal import Goal
from bomber.model.grid import DIRECTION_NAMES, Cell, in_reading_order, name_of
from bomber.model.level import Fixtures, Floors, Level
from bomber.model.roles import SURFACES
from bomber.model.value import Value

Side = Annotated[int, Meta(ge=1, le=256)]  # A map's width or height, in cells.


class _Placed(Value, frozen=True):
    """A thing on a cell. For a door, a key or a switch, `kind` is its colour."""

    kind: str
    at: Cell


class _Conveyor(Value, frozen=True):
    direction: Annotated[str, Meta(pattern=rf"^({'|'.join(DIRECTION_NAMES)})\Z")]
    at: Cell


class _Teleporter(Value, frozen=True):
    at: Cell
    to: Cell


class _Layout(Value, frozen=True, omit_defaults=True):
    """The fixed keys of a level's JSON. Each surface, such as ice, adds a list of its cells under its own name."""

    seed: int
    width: Side
    height: Side
    walls: list[Cell]
    bricks: list[Cell]
    items: tuple[_Placed, ...]
    exit: Cell | None
    starts: Annotated[tuple[Cell, ...], Meta(min_length=1)]
    enemies: tuple[_Placed, ...]
    conveyors: tuple[_Conveyor, ...] = ()
    teleporters: tuple[_Teleporter, ...] = ()
    doors: tuple[_Placed, ...] = ()
    keys: tuple[_Placed, ...] = ()
    switches: tuple[_Placed, ...] = ()
    barrels: tuple[Cell, ...] = ()


def level_to_json(level: Level) -> dict[str, Any]:
    """Returns the level, without its goal, as data that is ready to encode as JSON."""
    conveyors_by_cell, twins = level.floors.conveyors, level.floors.teleporters
    layout = _Layout(
        level.seed,
        level.width,
        level.height,
        in_reading_order(level.walls),
        in_reading_order(level.bricks),
        _placed(level.items),
        level.exit,
        level.starts,
        _placed(level.enemies),
        tuple(_Conveyor(name_of(conveyors_by_cell[at]), at) for at in in_reading_order(conveyors_by_cell)),
        tuple(_Teleporter(at, twins[at]) for at in in_reading_order(twins)),
        _placed(level.fixtures.doors),
        _placed(level.fixtures.keys),
        _placed(level.fixtures.switches),
        tuple(in_reading_order(level.fixtures.barrels)),
    )
    surfaces = {surface.value: cells for surface in SURFACES if (cells := level.floors.covered_by(surface))}
    return {**msgspec.to_builtins(layout), **surfaces}


def level_from_json(keys: Mapping[str, Any], goal: Goal) -> Level:
    """Builds a level from decoded JSON. Raises msgspec.ValidationError if the data has the wrong shape."""
    layout = msgspec.convert({key: value for key, value in keys.items() if key not in SURFACES}, _Layout)
    floors = Floors(
        conveyors={belt.at: DIRECTION_NAMES[belt.direction] for belt in layout.conveyors},
        teleporters={pad.at: pad.to for pad in layout.teleporters},
        surfaces={at: surface for surface in SURFACES for at in msgspec.convert(keys.get(surface, []), list[Cell])},
    )
    return Level(
        seed=layout.seed,
        width=layout.width,
        height=layout.height,
        walls=frozenset(layout.walls),
        bricks=frozenset(layout.bricks),
        items=_kinds(layout.items),
        exit=layout.exit,
        starts=layout.starts,
        enemies=_kinds(layout.enemies),
        floors=floors,
        goal=goal,
        fixtures=Fixtures(
            _kinds(layout.doors), _kinds(layout.keys), _kinds(layout.switches), frozenset(layout.barrels)
        ),
    )


def _placed(kinds: Mapping[Cell, str]) -> tuple[_Placed, ...]:
    return tuple(_Placed(kinds[at], at) for at in in_reading_order(kinds))


def _kinds(placed: tuple[_Placed, ...]) -> dict[Cell, str]:
    return {each.at: each.kind for each in placed}

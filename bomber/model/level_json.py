"""A level as JSON, the same for `bomber generate` and in a replay. docs/workshop.md describes it."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from bomber.model.fixtures import Fixtures, Route, Switch, Trigger
from bomber.model.goal import Goal
from bomber.model.grid import DIRECTION_NAMES, Cell, direction_name, in_reading_order
from bomber.model.level import Level
from bomber.model.roles import Role
from bomber.model.terrain import PLAIN_FLOOR, Terrain, TerrainCell
from bomber.model.terrain_kind import TerrainKinds
from bomber.model.value import Value

SideCells = Annotated[int, Meta(ge=1, le=256)]  # A map's width or height, in cells.
DirectionName = Annotated[str, Meta(pattern=rf"^({'|'.join(DIRECTION_NAMES)})\Z")]
MOST_DEALT_LAYERS = 4  # The most kinds of terrain that lie on top of each other on one cell of a generated level.


class _Placed(Value, frozen=True):
    """A thing on a cell. For a door or a key, `kind` is its colour."""

    kind: str
    at: Cell


class _Switch(_Placed, frozen=True, omit_defaults=True, rename="camel"):
    hold_ticks: int = 0


class _Conveyor(Value, frozen=True):
    direction: DirectionName
    at: Cell


class _Teleporter(Value, frozen=True):
    at: Cell
    to: Cell


class _Terrain(_Placed, frozen=True, omit_defaults=True, rename="camel"):
    """Terrain of a kind that has no list of its own."""

    direction: DirectionName | None = None
    signal: str = ""
    hold_ticks: int = 0
    to: Cell | None = None


class _Route(Value, frozen=True):
    at: Cell
    cells: Annotated[tuple[Cell, ...], Meta(min_length=1)]
    loop: bool


class _SecretExit(Value, frozen=True, rename="camel"):
    at: Cell
    leads_to: str


class _Layout(Value, frozen=True, omit_defaults=True, rename="camel"):
    seed: int
    width: SideCells
    height: SideCells
    walls: list[Cell]
    bricks: list[Cell]  # The barrels are among them.
    items: tuple[_Placed, ...]
    exit: Cell | None
    starts: Annotated[tuple[Cell, ...], Meta(min_length=1)]
    enemies: tuple[_Placed, ...]
    conveyors: tuple[_Conveyor, ...] = ()
    teleporters: tuple[_Teleporter, ...] = ()
    doors: tuple[_Placed, ...] = ()
    keys: tuple[_Placed, ...] = ()
    switches: tuple[_Switch, ...] = ()
    barrels: tuple[Cell, ...] = ()
    ice: tuple[Cell, ...] = ()
    terrain: tuple[_Terrain, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    routes: tuple[_Route, ...] = ()
    secret_exits: tuple[_SecretExit, ...] = ()
    sight: Annotated[float, Meta(gt=0, le=256)] | None = None


def level_to_json(level: Level) -> dict[str, Any]:
    """Returns the level, without its goal and its kinds, as data that is ready to encode as JSON."""
    terrain, fixtures = level.terrain, level.fixtures
    # Walls, bricks and the other `_ROLES_WITH_A_LIST` each have a JSON key. All other kinds go under "terrain".
    listed: dict[str, dict[Cell, TerrainCell]] = {role.value: {} for role in _ROLES_WITH_A_LIST}
    others = []
    for at in in_reading_order(terrain.non_plain_cells):
        # `layers` goes from the top down, and the JSON lists them from the bottom up.
        for layer in reversed([*terrain.non_plain_cells[at].layers()]):
            if layer.kind in listed:
                listed[layer.kind][at] = layer
            else:
                direction = layer.direction and direction_name(layer.direction)
                others.append(_Terrain(layer.kind, at, direction, layer.signal, layer.hold_ticks, layer.teleports_to))
    layout = _Layout(
        seed=level.seed,
        width=level.width,
        height=level.height,
        walls=list(listed[Role.WALL]),
        bricks=in_reading_order([*listed[Role.BRICK], *listed[Role.BARREL]]),
        items=_placed(level.items),
        exit=level.exit,
        starts=level.starts,
        enemies=_placed(level.enemies),
        conveyors=tuple(
            _Conveyor(direction_name(way), at) for at, belt in listed[Role.CONVEYOR].items() if (way := belt.direction)
        ),
        teleporters=tuple(
            _Teleporter(at, pad.teleports_to) for at, pad in listed[Role.TELEPORTER].items() if pad.teleports_to
        ),
        doors=tuple(_Placed(door.signal, at) for at, door in listed[Role.DOOR].items()),
        keys=_placed(fixtures.keys),
        switches=tuple(
            _Switch(fixtures.switches[at].colour, at, fixtures.switches[at].hold_ticks)
            for at in in_reading_order(fixtures.switches)
        ),
        barrels=tuple(listed[Role.BARREL]),
        ice=tuple(listed[Role.ICE]),
        terrain=tuple(others),
        triggers=fixtures.triggers,
        routes=tuple(
            _Route(at, fixtures.routes[at].cells, fixtures.routes[at].is_a_loop)
            for at in in_reading_order(fixtures.routes)
        ),
        secret_exits=tuple(
            _SecretExit(at, fixtures.secret_exits[at]) for at in in_reading_order(fixtures.secret_exits)
        ),
        sight=level.sight_cells,
    )
    return dict(msgspec.to_builtins(layout))


_ROLES_WITH_A_LIST = Role.WALL, Role.BRICK, Role.BARREL, Role.DOOR, Role.CONVEYOR, Role.TELEPORTER, Role.ICE


def level_from_json(decoded: Mapping[str, Any], goal: Goal, kinds: TerrainKinds) -> Level:
    """Builds a level from decoded JSON. Raises ValueError or msgspec.ValidationError if the data is not a level."""
    layout = msgspec.convert(decoded, _Layout)
    return Level(
        seed=layout.seed,
        terrain=Terrain(layout.width, layout.height, kinds, _stacked(_layers_of(layout), kinds)),
        items=_kinds_by_cell(layout.items),
        exit=layout.exit,
        starts=layout.starts,
        enemies=_kinds_by_cell(layout.enemies),
        goal=goal,
        fixtures=Fixtures(
            keys=_kinds_by_cell(layout.keys),
            switches={switch.at: Switch(switch.kind, switch.hold_ticks) for switch in layout.switches},
            triggers=layout.triggers,
            routes={route.at: Route(route.cells, route.loop) for route in layout.routes},
            secret_exits={secret.at: secret.leads_to for secret in layout.secret_exits},
        ),
        sight_cells=layout.sight,
    )


def _layers_of(layout: _Layout) -> Iterable[tuple[Cell, TerrainCell]]:
    """Yields the terrain from the bottom up, so what comes later lies on top of what came earlier on its cell."""
    yield from ((at, TerrainCell(Role.ICE.value)) for at in layout.ice)
    yield from (
        (belt.at, TerrainCell(Role.CONVEYOR.value, DIRECTION_NAMES[belt.direction])) for belt in layout.conveyors
    )
    yield from ((pad.at, TerrainCell(Role.TELEPORTER.value, teleports_to=pad.to)) for pad in layout.teleporters)
    for each in layout.terrain:
        direction = DIRECTION_NAMES[each.direction] if each.direction else None
        yield each.at, TerrainCell(each.kind, direction, each.signal, each.hold_ticks, each.to)
    yield from ((door.at, TerrainCell(Role.DOOR.value, signal=door.kind)) for door in layout.doors)
    barrels = set(layout.barrels)
    yield from ((at, TerrainCell((Role.BARREL if at in barrels else Role.BRICK).value)) for at in layout.bricks)
    yield from ((at, TerrainCell(Role.WALL.value)) for at in layout.walls)


def _stacked(layers: Iterable[tuple[Cell, TerrainCell]], kinds: TerrainKinds) -> dict[Cell, TerrainCell]:
    """Returns each cell with its layers, which are given from the bottom up."""
    cells: dict[Cell, TerrainCell] = {}
    for at, layer in layers:
        ground = cells.get(at, PLAIN_FLOOR)
        if layer.kind not in kinds or len([*ground.layers()]) >= MOST_DEALT_LAYERS:
            raise ValueError("a cell has terrain of no known kind, or too many layers")
        cells[at] = layer.put_on(ground)
    return cells


def _placed(kinds: Mapping[Cell, str]) -> tuple[_Placed, ...]:
    return tuple(_Placed(kinds[at], at) for at in in_reading_order(kinds))


def _kinds_by_cell(placed: tuple[_Placed, ...]) -> dict[Cell, str]:
    return {each.at: each.kind for each in placed}

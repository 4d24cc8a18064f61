"""Gives the class and properties that would put each thing of a generated level on a map, for writing one out."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bomber.model.fixtures import Route, Trigger
from bomber.model.grid import Cell, direction_name, direction_to, in_reading_order, rectangle
from bomber.model.level import Level
from bomber.model.roles import DOOR_COLOURS, Role
from bomber.model.terrain import TerrainCell
from bomber.model.units import TICKS_PER_SECOND
from bomber.pack.maps.conventions import role_for_terrain_kind

Values = dict[str, str | float | bool]


class Mark(NamedTuple):
    """One thing to write on a map: its class in Tiled, its cell and its properties."""

    role: Role
    cell: Cell
    properties: Values  # "kind" is among them.


def marks_of(level: Level) -> Iterator[Mark]:
    """Yields all of the level but its starts, triggers and routes. A cell's terrain comes from the bottom up."""
    terrain, fixtures, pairs = level.terrain, level.fixtures, level.terrain.teleporter_pairs()
    for cell in in_reading_order(terrain.non_plain_cells):
        for layer in reversed([*terrain.non_plain_cells[cell].layers()]):
            # Two teleporters are linked by giving them the same name as their signal.
            yield _terrain_mark(cell, layer, f"dealt pair {pairs[cell] + 1}" if layer.teleports_to else layer.signal)
    if level.exit:
        yield Mark(Role.EXIT, level.exit, {})
    for cell in in_reading_order(fixtures.secret_exits):
        yield Mark(Role.EXIT, cell, {"leadsTo": fixtures.secret_exits[cell]})
    for cell in in_reading_order(fixtures.switches):
        switch = fixtures.switches[cell]
        yield Mark(Role.SWITCH, cell, _without_empty_values(kind=switch.colour, seconds=_seconds(switch.hold_ticks)))
    for role, kinds in (Role.KEY, fixtures.keys), (Role.ITEM, level.items), (Role.ENEMY, level.enemies):
        yield from (Mark(role, cell, {"kind": kinds[cell]}) for cell in in_reading_order(kinds))


def _terrain_mark(cell: Cell, layer: TerrainCell, signal: str) -> Mark:
    # Some kinds of terrain, such as doors, have a class of their own. The others have the class "terrain" and a `kind`.
    role = role_for_terrain_kind(layer.kind) or Role.TERRAIN
    # A door's colour is the name of its signal, which a map gives as the door's `kind`.
    if role is Role.DOOR and signal in DOOR_COLOURS:
        return Mark(role, cell, {"kind": signal})
    properties = _without_empty_values(
        kind=layer.kind if role is Role.TERRAIN else None,
        direction=layer.direction and direction_name(layer.direction),
        signal=signal,
        seconds=_seconds(layer.hold_ticks),
    )
    return Mark(role, cell, properties)


def trigger_properties(trigger: Trigger) -> Values:
    """All of a trigger's properties but those that name cells."""
    price = trigger.price
    return _without_empty_values(
        when=trigger.when.value,
        signal=trigger.signal,
        repeat=trigger.repeats,
        delay=_seconds(trigger.delay_ticks),
        price=f"{price.count} {price.item or ''}".strip() if price else None,
        send=", ".join(trigger.turns_on),
        shut=", ".join(trigger.turns_off),
        change=trigger.terrain,
        direction=trigger.direction and direction_name(trigger.direction),
        spawn=trigger.enemy,
        give=trigger.item,
        say=trigger.speech.replace("\n", "\n\n"),  # On a map, an empty line parts the paragraphs.
        speaker=trigger.speaker,
        checkpoint=trigger.is_a_checkpoint,
    )


def corners_of(route: Route) -> list[Cell]:
    """The route's first cell, those where it turns, and its last. A loop's last is its first again."""
    cells = [*route.cells, route.cells[0]] if route.is_a_loop else route.cells
    steps = zip(cells, cells[1:], cells[2:], strict=False)
    return [
        cells[0],
        *(at for before, at, after in steps if direction_to(before, at) != direction_to(at, after)),
        cells[-1],
    ]


def rectangles_of(cells: Sequence[Cell]) -> list[tuple[Cell, int, int]]:
    """Covers the cells with rectangles. Each is a top left cell, a width and a height."""
    uncovered, rectangles = set(cells), []
    for x, y in in_reading_order(cells):
        if (x, y) in uncovered:
            width = height = 1
            while (x + width, y) in uncovered:
                width += 1
            while all((x + across, y + height) in uncovered for across in range(width)):
                height += 1
            uncovered.difference_update(rectangle((x, y), width, height))
            rectangles.append(((x, y), width, height))
    return rectangles


def _seconds(ticks: int) -> float:
    return round(ticks / TICKS_PER_SECOND, 3)


def _without_empty_values(**properties: str | float | bool | None) -> Values:
    return {name: value for name, value in properties.items() if value}

"""Finds the cells that must stay free of random bricks and walls, so that starts, doors and the like keep working.

A part is the map without its slots, or one piece placed in one slot.
"""

from collections.abc import Set
from typing import NamedTuple

from bomber.generate.belts import bricks_beyond_bombing
from bomber.generate.parts import MapPart
from bomber.model.grid import DIRECTIONS, Cell, around, beside, cells_within, in_reading_order, neighbours
from bomber.model.problem import Problem, Report
from bomber.model.roles import Role
from bomber.model.template import Template
from bomber.model.terrain_kind import Motion, TerrainKind


class Clearings(NamedTuple):
    """The cells that one part needs kept clear. They may extend into neighbouring parts."""

    from_bricks: set[Cell]
    from_walls: set[Cell]  # These are kept clear even of a wall that is painted with a chance.
    # Cells that can't always be passed: doors, and bricks near conveyors. Walls must not leave these as the only way.
    barriers: set[Cell]
    doubts: list[Problem]  # The teleporters, bricks and starts that no clearing can make work.


def plain_floor(part: MapPart) -> frozenset[Cell]:
    """A part's floor that has no terrain on it, or only ice.

    A random brick would hide what other terrain does, and on some of it nobody can shelter from a bomb.
    """
    return part.floor.difference(part.painted.terrain.where(lambda kind: not is_plain(kind)))


def is_plain(kind: TerrainKind) -> bool:
    return kind == TerrainKind(kind.name, motion=Motion.SLIDE)


def clearings_of(part: MapPart, reached: frozenset[Cell], permanent_floor: Set[Cell]) -> Clearings:
    """The cells that a part needs kept clear.

    `permanent_floor` is the plain floor of the whole map that every deal has, with no wall there by chance.
    `reached` is the cells that the first player is sure to reach.
    """
    painted, report = part.painted, Report()
    teleporters, conveyors, doors = painted.terrain.teleporters, painted.terrain.conveyors, painted.terrain.doors
    open_floor = reached.difference(painted.bricks, teleporters, doors)
    for teleporter in in_reading_order(reached.intersection(teleporters)):
        if open_floor.isdisjoint(neighbours(teleporter)) and permanent_floor.isdisjoint(neighbours(teleporter)):
            cause = "A player who arrives on this teleporter could not step off it."
            report.error(part.location_of([teleporter]), cause, "Free a cell beside it.")
    if conveyors and (
        stuck := bricks_beyond_bombing(painted, {*part.starts[:1], *part.boundary & open_floor}, set(reached))
    ):
        cause = "This brick can only be bombed from a conveyor, which would carry the bomb away."
        report.error(part.location_of(stuck), cause, "Put plain floor beside it, or turn the conveyor to it.")

    barriers = {
        *doors,
        *painted.bricks.intersection(near for conveyor in conveyors for near in cells_within(2, conveyor)),
    }
    by_chance = painted.by_chance(Role.WALL)
    # `things` are the cells of items, exits, enemies, doors and `openers` (keys and switches).
    from_walls = around([*barriers, *teleporters]).union(part.starts, painted.bricks, painted.things)
    from_bricks = {*painted.clear, *painted.items, *painted.exits, *painted.fixtures.openers}
    from_bricks |= {cell for corner, kind in painted.enemies.items() if kind for cell in painted.body_at(corner)}
    # A bomb laid on a belt would be carried off from a brick beside it.
    from_bricks |= around([*part.starts, *teleporters, *conveyors, *doors])
    # What a designer has set up must go on working: no wall beside a crate or a spring, and nothing on a route.
    used = _cells_in_use(painted)
    from_walls |= used | around(painted.obstacles - painted.walls)
    from_walls.update(cell for trigger in painted.fixtures.triggers for cell in trigger.cells)
    from_bricks |= used
    for start in filter(reached.__contains__, part.starts):
        ground = plain_floor(part) | permanent_floor
        if (shelter := _way_to_shelter(start, ground - by_chance, from_bricks)) is None:
            shelter = _way_to_shelter(start, ground, from_bricks)
            from_walls |= {*neighbours(start), *(shelter or ())}
        if shelter is None:
            remedy = "Open a side passage near it, or move the start."
            if part.boundary:
                remedy += " Where it lies in a slot, every piece must leave it free."
            cause = "This start has no corner to hide behind, so the first bomb would be the player's last."
            report.error(part.location_of([start]), cause, remedy)
        from_bricks.update(shelter or ())
    return Clearings(from_bricks, from_walls, barriers, report.problems)


def _cells_in_use(painted: Template) -> set[Cell]:
    """The secret exits, the routes, the cells where springs land, and those where triggers put something."""
    terrain, fixtures = painted.terrain, painted.fixtures
    cells = {*fixtures.secret_exits, *(cell for route in fixtures.routes.values() for cell in route.cells)}
    cells.update(landing for cell in terrain.moving for landing in terrain.jumps_from(cell))
    for trigger in fixtures.triggers:
        if trigger.enemy or trigger.item or trigger.terrain:
            cells.update(trigger.targets)
        if trigger.is_a_checkpoint:
            cells.add(trigger.middle)
    return cells


def _way_to_shelter(start: Cell, open_floor: Set[Cell], kept_clear: set[Cell]) -> list[Cell] | None:
    """A path from a start to a cell round a corner, where a player can hide from their first bomb, or None.

    It picks the path that adds the fewest cells to `kept_clear`. The path is empty if the start is itself a corner.
    """
    open_directions = [direction for direction in DIRECTIONS if beside(start, direction) in open_floor]
    if any(dx for dx, _ in open_directions) and any(dy for _, dy in open_directions):
        return []
    ways = []
    for dx, dy in open_directions:
        corridor = [beside(start, (dx, dy))]
        while corridor[-1] in open_floor:
            sides = beside(corridor[-1], (dy, dx)), beside(corridor[-1], (-dy, -dx))
            ways += [[*corridor, side] for side in sides if side in open_floor]
            corridor.append(beside(corridor[-1], (dx, dy)))
    return min(ways, key=lambda way: (len(set(way) - kept_clear), len(way)), default=None)

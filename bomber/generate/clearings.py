"""Finds the cells that must stay free of random bricks and walls, so that starts, doors and the like keep working.

A trap is a cell that what lies around it makes unsafe, such as ice that ends in lava.
"""

from collections.abc import Set
from typing import NamedTuple

from bomber.generate.parts import MapPart
from bomber.generate.traps import Traps
from bomber.model.grid import DIRECTIONS, Cell, beside, cells_within, neighbours, with_neighbours
from bomber.model.passage import Passage, passage_of
from bomber.model.problem import Problem
from bomber.model.roles import Role
from bomber.model.template import Template
from bomber.model.terrain_kind import Motion, TerrainKind

NEAR_A_CONVEYOR_CELLS = 2  # A brick this near may be hard to bomb, since the conveyor carries bombs away.


class Clearings(NamedTuple):
    """The cells that one part needs kept clear. They may extend into neighbouring parts."""

    no_brick_cells: set[Cell]
    no_wall_cells: set[Cell]  # These are kept clear even of a wall that is painted with a chance.
    # Cells that can't always be passed: doors, traps, and bricks near conveyors. None may be left as the only way.
    unsure_passages: set[Cell]
    doubts: list[Problem]  # Problems with teleporters, bricks and starts that no clearing can solve.


def plain_floor(part: MapPart) -> frozenset[Cell]:
    """A part's floor that has no terrain on it, or only ice.

    A random brick would hide what other terrain does, and on some of it nobody can shelter from a bomb.
    """
    cells_with_other_terrain = part.painted.terrain.layers_where(lambda kind: not is_plain_ice(kind))
    return part.floor.difference(cells_with_other_terrain)


def is_plain_ice(kind: TerrainKind) -> bool:
    """Whether the kind is slippery and has no other trait, as ice is."""
    return kind == TerrainKind(kind.name, motion=Motion.SLIDE)


def clearings_of(
    part: MapPart, reached: frozenset[Cell], traps: Traps, harmful: Set[Cell], permanent_floor: Set[Cell]
) -> Clearings:
    """The cells that a part needs kept clear.

    `permanent_floor` is the plain floor of the whole map that every deal has, with no wall there by chance.
    `reached` is the cells that the first player is sure to reach. `harmful` is the hazards and traps of every part.
    """
    painted, doubts = part.painted, list(traps.doubts)
    teleporters, conveyors, doors = painted.terrain.teleporters, painted.terrain.conveyors, painted.terrain.doors
    unsure_passages = {
        *doors,
        *traps.cells,
        *painted.bricks.intersection(
            near for conveyor in conveyors for near in cells_within(NEAR_A_CONVEYOR_CELLS, conveyor)
        ),
    }
    optional_walls = painted.optional_cells(Role.WALL)
    no_wall_cells = with_neighbours([*unsure_passages, *teleporters]).union(
        part.starts, painted.bricks, painted.cells_with_things
    )
    no_brick_cells = {*painted.clear_cells, *painted.items, *painted.exits, *painted.fixtures.key_and_switch_colours}
    # An enemy is listed by its top left cell. One with no kind only marks a place for a random enemy.
    no_brick_cells |= {cell for corner, kind in painted.enemies.items() if kind for cell in painted.body_at(corner)}
    # A bomb laid on a conveyor would be carried off from a brick beside it.
    no_brick_cells |= with_neighbours([*part.starts, *teleporters, *conveyors, *doors])
    # What a designer has set up must go on working, so nothing may stand on a route or where a spring lands.
    used = _cells_in_use(painted)
    # A hero who slides towards harm must be able to turn aside.
    used |= with_neighbours(
        cell for cell in reached & painted.terrain.slippery if not harmful.isdisjoint(neighbours(cell))
    )
    # Every obstacle but a wall counts as a hazard, so this also keeps walls away from crates.
    no_wall_cells |= used | with_neighbours(part.hazards | painted.optional_cells(Role.TERRAIN))
    no_wall_cells.update(cell for trigger in painted.fixtures.triggers for cell in trigger.cells)
    no_brick_cells |= used | painted.terrain.plates
    for start in filter(reached.__contains__, part.starts):
        ground = (_standing_room(part) | permanent_floor) - traps.cells
        # If every way to shelter has a wall that is painted with a chance, one way is kept free of such walls.
        if (shelter := _way_to_shelter(start, ground - optional_walls, no_brick_cells)) is None:
            shelter = _way_to_shelter(start, ground, no_brick_cells)
            no_wall_cells |= {*neighbours(start), *(shelter or ())}
        if shelter is None:
            remedy = "Open a side passage near it, or move the start."
            if part.cells_beside_other_parts:
                remedy += " Where it lies in a slot, every piece must leave it free."
            cause = "This start has no corner to hide behind, so the first bomb would be the player's last."
            risky_ground = (
                ground
                | (part.hazards & painted.terrain.open_to_heroes)
                | traps.cells.intersection(painted.terrain.slippery)
            )
            may_be_intended = _way_to_shelter(start, risky_ground, no_brick_cells) is not None
            cause = "This start has no corner to hide behind, except past a hazard." if may_be_intended else cause
            doubts.append(Problem(part.location_of([start]), cause, remedy, is_warning=may_be_intended))
        no_brick_cells.update(shelter or ())
    return Clearings(no_brick_cells, no_wall_cells, unsure_passages, doubts)


def _standing_room(part: MapPart) -> frozenset[Cell]:
    """A part's floor on which a hero can wait for a bomb to go off."""
    terrain = part.painted.terrain

    def is_unfit(kind: TerrainKind) -> bool:
        moves_a_hero = kind.motion in (Motion.CARRY, Motion.TELEPORT)
        return moves_a_hero or passage_of(kind.name, terrain.kinds) is not Passage.OPEN

    unfit_cells = terrain.layers_where(is_unfit)
    return part.floor.difference(unfit_cells)


def _cells_in_use(painted: Template) -> set[Cell]:
    """The secret exits, the routes, the cells where springs land, and those where triggers put something."""
    terrain, fixtures = painted.terrain, painted.fixtures
    cells = {*fixtures.secret_exits, *(cell for route in fixtures.routes.values() for cell in route.cells)}
    cells.update(landing for cell in terrain.moving_floors for landing in terrain.jumps_from(cell))
    for trigger in fixtures.triggers:
        if trigger.enemy or trigger.item or trigger.terrain:
            cells.update(trigger.targets)
        if trigger.is_a_checkpoint:
            cells.add(trigger.central_target)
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

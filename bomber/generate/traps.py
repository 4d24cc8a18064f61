"""Finds traps: cells whose terrain is harmless in itself, but which what lies around them makes unsafe or impassable.

They are ice that slides a hero into harm, teleporters that can't be stepped off, and bricks that can be bombed only
from a conveyor. A way that crosses a trap doesn't count as safe.
"""

from collections.abc import Set
from typing import NamedTuple

from bomber.generate.belts import bricks_beyond_bombing
from bomber.generate.parts import MapPart
from bomber.model.grid import DIRECTIONS, Cell, Direction, beside, in_reading_order, neighbours
from bomber.model.problem import Problem


class Traps(NamedTuple):
    cells: set[Cell]
    doubts: list[Problem]  # A problem for each trap that involves no hazard, since such a trap is probably a mistake.


def traps_in(part: MapPart, reached: frozenset[Cell], permanent_floor: Set[Cell], harmful: Set[Cell]) -> Traps:
    """The traps among the part's `reached` cells.

    `permanent_floor` is the plain floor that every deal has, and `harmful` the hazards and traps that a hero could step
    onto in some deal. Both cover the whole map.
    """
    painted, terrain = part.painted, part.painted.terrain
    traps, doubts = _ice_that_ends_in_harm(reached & terrain.slippery, (reached, permanent_floor), harmful), []
    open_floor = reached.difference(painted.bricks, terrain.teleporters, terrain.doors, traps)
    changed = painted.fixtures.cells_changed_by_triggers
    for pad in in_reading_order(reached.intersection(terrain.teleporters)):
        twin, sides = terrain.teleporters[pad], neighbours(pad)
        # A pair can't be relied on if it leads off this part's floor, or if a trigger changes one of them.
        if twin not in part.floor or pad in changed:
            traps |= {pad, twin}
        elif open_floor.isdisjoint(sides) and permanent_floor.isdisjoint(sides):
            if all(cells.isdisjoint(sides) for cells in (part.hazards, harmful, traps)):
                cause = "A player who arrives on this teleporter could not step off it."
                doubts.append(Problem(part.location_of([pad]), cause, "Free a cell beside it."))
            traps |= {pad, twin}
    # With hazards, an arena's starts may be on separate islands.
    ways_in = {*(part.starts if part.hazards else part.starts[:1]), *part.cells_beside_other_parts & open_floor}
    if terrain.conveyors and (stuck := bricks_beyond_bombing(painted, ways_in, set(reached))):
        cause = "This brick can only be bombed from a conveyor, which would carry the bomb away."
        doubts.append(Problem(part.location_of(stuck), cause, "Put plain floor beside it, or turn the conveyor to it."))
        traps |= stuck
    return Traps(traps, doubts)


def _ice_that_ends_in_harm(ice: Set[Cell], floor: tuple[Set[Cell], ...], harmful: Set[Cell]) -> set[Cell]:
    """The ice on which a hero can't turn aside before sliding into harm. It is found from the harm backwards.

    A hero can turn onto a cell that is in any of the sets in `floor`.
    """
    traps = set[Cell]()

    def is_harmful(cell: Cell) -> bool:
        return cell in harmful or cell in traps

    def can_turn(cell: Cell, direction: Direction) -> bool:
        sides = beside(cell, (direction[1], direction[0])), beside(cell, (-direction[1], -direction[0]))
        return any(side in cells and not is_harmful(side) for side in sides for cells in floor)

    waiting = list(ice) if harmful else []
    while waiting:
        cell = waiting.pop()
        if cell not in traps and any(
            is_harmful(beside(cell, direction)) and not can_turn(cell, direction) for direction in DIRECTIONS
        ):
            traps.add(cell)
            waiting += [near for near in neighbours(cell) if near in ice]
    return traps

"""Finds cells that look safe by their kind, but are not where they lie. No sure way crosses one.

A part is the map without its slots, or one piece placed in one slot.
"""

from collections.abc import Set
from typing import NamedTuple

from bomber.generate.belts import bricks_beyond_bombing
from bomber.generate.parts import MapPart
from bomber.model.grid import DIRECTIONS, Cell, beside, in_reading_order, neighbours, opposite
from bomber.model.problem import Problem


class Traps(NamedTuple):
    cells: set[Cell]
    doubts: list[Problem]  # About the traps that have no hazard in them, which a designer hardly means.


def traps_in(part: MapPart, reached: frozenset[Cell], permanent_floor: Set[Cell]) -> Traps:
    """The traps among the part's `reached` cells. `permanent_floor` is the plain floor that every deal has."""
    painted, terrain = part.painted, part.painted.terrain
    traps, doubts = _ice_that_ends_in_harm(part, reached), []
    open_floor = reached.difference(painted.bricks, terrain.teleporters, terrain.doors, traps)
    changed = painted.fixtures.cells_changed_by_triggers
    for pad in in_reading_order(reached.intersection(terrain.teleporters)):
        twin, sides = terrain.teleporters[pad], neighbours(pad)
        if twin not in part.floor or pad in changed:
            traps |= {pad, twin}
        elif open_floor.isdisjoint(sides) and permanent_floor.isdisjoint(sides):
            if part.hazards.isdisjoint(sides) and traps.isdisjoint(sides):
                cause = "A player who arrives on this teleporter could not step off it."
                doubts.append(Problem(part.location_of([pad]), cause, "Free a cell beside it."))
            traps |= {pad, twin}
    # With hazards, an arena's starts may be on separate islands.
    ways_in = {*(part.starts if part.hazards else part.starts[:1]), *part.boundary & open_floor}
    if terrain.conveyors and (stuck := bricks_beyond_bombing(painted, ways_in, set(reached))):
        cause = "This brick can only be bombed from a conveyor, which would carry the bomb away."
        doubts.append(Problem(part.location_of(stuck), cause, "Put plain floor beside it, or turn the conveyor to it."))
        traps |= stuck
    return Traps(traps, doubts)


def _ice_that_ends_in_harm(part: MapPart, reached: frozenset[Cell]) -> set[Cell]:
    """The ice on which a hero can't turn aside before sliding into a hazard. It is found from the hazard backwards."""
    terrain, traps = part.painted.terrain, set[Cell]()
    ice = reached & terrain.slippery
    ends = [cell for cell in part.hazards if cell in terrain.open_to_heroes] if ice else []
    while ends:
        end = ends.pop()
        for way in DIRECTIONS:
            cell, side = beside(end, way), (way[1], way[0])
            turns = beside(cell, side), beside(cell, opposite(side))
            if cell in ice and cell not in traps and not any(turn in reached and turn not in traps for turn in turns):
                traps.add(cell)
                ends.append(cell)
    return traps

"""How many random walls are sure to fit: all the cells that short ways between everything else leave over."""

from collections import deque
from collections.abc import Set

from bomber.generate.survey import Survey, measured_once
from bomber.generate.symmetric import Group, full_groups
from bomber.model.grid import Cell, around, in_reading_order, neighbours
from bomber.model.pack import Symmetry
from bomber.model.roles import Role


@measured_once
def spare_groups(found: Survey, symmetry: Symmetry) -> list[Group]:
    """In any deal, all of these could be walls at once, with no other floor cut off."""
    part, size = found.part, found.part.painted.size
    # A way that leaves the part, or may be shut, is kept open up to there from both sides.
    gaps = found.gates | part.painted.by_chance(Role.WALL)
    floor = found.reached - gaps
    lopsided = [cell for cell in floor if not floor.issuperset(symmetry.images(cell, *size))]
    kept = around([*gaps, *lopsided]) | part.rim
    groups = full_groups([cell for cell in found.wall_cells if cell not in kept], symmetry, size)
    ways = _ways_between(floor.difference(*groups), floor)
    return [group for group in groups if ways.isdisjoint(group)]


def _ways_between(needed: Set[Cell], floor: Set[Cell]) -> set[Cell]:
    """They cross as few other cells as they can from the first that is needed in each stretch of floor."""
    came_from: dict[Cell, Cell] = {}
    for first in in_reading_order(needed):
        frontier = deque([(first, first)])
        while frontier:
            cell, before = frontier.popleft()
            if cell not in came_from:
                came_from[cell] = before
                for near in neighbours(cell):
                    if near in floor and near not in came_from:
                        (frontier.appendleft if near in needed else frontier.append)((near, cell))
    ways = set[Cell]()
    for cell in needed:
        while cell not in ways:
            ways.add(cell)
            cell = came_from[cell]
    return ways

"""Counts how many random walls are sure to fit without cutting any floor off.

Some floor can never be a random wall: starts, painted items, the cells beside doors and so on. Those cells are joined
up by paths that cross as few other cells as possible. Every cell that is allowed to be a wall and is on none of those
paths is "spare". All the spare cells can be walls at once, because the paths still connect the rest of the floor. So
their number is a count that can always be placed, though a cleverer layout might fit more.

A part is the map without its slots, or one piece in its slot.
A group is a cell with its mirror images, or just the cell if the level has no symmetry.
"""

from collections import deque
from collections.abc import Set

from bomber.generate.survey import Survey, cached_per_survey
from bomber.generate.symmetric import Group, full_groups
from bomber.model.grid import Cell, in_reading_order, neighbours, with_neighbours
from bomber.model.pack import Symmetry
from bomber.model.roles import Role


@cached_per_survey
def groups_spare_for_walls(surveyed: Survey, symmetry: Symmetry) -> list[Group]:
    """The groups of mirrored cells in one part that could all be walls at once with no floor cut off, for any seed."""
    part = surveyed.part
    size = part.painted.size
    # Where a path leaves the part or may be blocked, the cells on both sides are kept open and joined up.
    gaps = surveyed.unsure_passages | part.painted.optional_cells(Role.WALL)
    floor = surveyed.surely_reached - gaps
    asymmetric = [cell for cell in floor if not floor.issuperset(symmetry.mirrored_cells(cell, *size))]
    kept_open = with_neighbours([*gaps, *asymmetric]) | part.cells_beside_other_parts
    groups = full_groups([cell for cell in surveyed.wall_cells if cell not in kept_open], symmetry, size)
    paths = _paths_between(floor.difference(*groups), floor)
    return [group for group in groups if paths.isdisjoint(group)]


def _paths_between(needed: Set[Cell], floor: Set[Cell]) -> set[Cell]:
    """The cells of paths that connect all the `needed` cells within each connected area of `floor`.

    This is a 0-1 breadth-first search from the first needed cell of each area: stepping onto a needed cell is free, and
    any other costs 1. Each needed cell's cheapest path is then traced back to where the search began.
    """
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
    paths = set[Cell]()
    for cell in needed:
        while cell not in paths:
            paths.add(cell)
            cell = came_from[cell]
    return paths

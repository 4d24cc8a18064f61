"""Tests in nearly constant time whether one more wall would cut the floor in two.

Players walk only across the sides of cells, so walls block them even when they touch only at a corner. Call a set of
walls that touch at sides or corners a mass, and count everything outside the map as one more mass. A union-find
(disjoint-set) structure tracks which mass each wall is in.

One floor cell is cut off from another exactly when a closed ring of walls runs between them. So a new wall cuts the
floor exactly when it closes a ring that has floor on both sides. To test for that, go round the new wall's eight
neighbours. Its open sides divide the walls among them into separate runs. If two runs already belong to the same mass,
the new wall closes a ring, with one open side inside it and another outside. If all the runs belong to different
masses, there is no ring, and a player can still walk round the far end of one of them.
"""

from collections.abc import Collection, Iterable, Sequence
from functools import cache

from bomber.model.grid import Cell, neighbours

# The offsets of a cell's eight neighbours, clockwise from the top. Even indexes are sides, and odd ones are corners.
NEIGHBOUR_OFFSETS = (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)
EDGE = (-1, -1)  # Stands for everything outside the map.

OpenNeighbours = tuple[bool, ...]  # Whether each of a cell's eight neighbours is open.


class Connectivity:
    """A map's open cells, to which walls can be added as long as they cut no floor off."""

    def __init__(self, cells: Iterable[Cell], solid: Collection[Cell]) -> None:
        self.open = set(cells)
        self._parent = {EDGE: EDGE}
        for cell in solid:
            self._add_wall(cell)

    def try_walls(self, cells: Sequence[Cell], must_be_tidy: bool = False) -> bool:
        """Adds walls on all of `cells` and returns True, or adds none if one of them would cut the floor.

        With `must_be_tidy`, it also rejects a wall that looks untidy or that leaves a dead end.
        """
        # A single wall is refused before anything changes, so only several need a copy to go back to.
        before = self._parent.copy() if len(cells) > 1 else self._parent
        for done, cell in enumerate(cells):
            x, y = cell
            is_open = tuple([(x + dx, y + dy) in self.open for dx, dy in NEIGHBOUR_OFFSETS])
            if (must_be_tidy and (not _is_tidy(is_open) or self._leaves_a_dead_end(cell))) or self._cuts(cell, is_open):
                self.open.update(cells[:done])
                self._parent = before
                return False
            self._add_wall(cell)
        return True

    def _cuts(self, cell: Cell, is_open: OpenNeighbours) -> bool:
        masses = [self._find_mass((cell[0] + dx, cell[1] + dy)) for dx, dy in _runs_touched(is_open)]
        return len(set(masses)) < len(masses)

    def _leaves_a_dead_end(self, cell: Cell) -> bool:
        """Whether a wall here would leave an open neighbour with at most one way out."""
        # `cell` is still open, so it counts as one of the neighbour's ways out.
        return any(near in self.open and len(self.open.intersection(neighbours(near))) < 3 for near in neighbours(cell))

    def _add_wall(self, cell: Cell) -> None:
        x, y = cell
        masses = [self._find_mass(near) for dx, dy in NEIGHBOUR_OFFSETS if (near := (x + dx, y + dy)) not in self.open]
        self.open.discard(cell)
        for mass in (cell, *masses):
            self._parent[mass] = masses[0] if masses else cell

    def _find_mass(self, cell: Cell) -> Cell:
        """The cell that represents this wall's mass. This is union-find's "find", with path compression."""
        parent = self._parent
        cell = cell if cell in parent else EDGE
        while (onward := parent[cell]) != cell:
            parent[cell], cell = parent[onward], onward
        return cell


@cache
def _runs_touched(is_open: OpenNeighbours) -> list[Cell]:
    """The offset of one wall from each run of walls that lies between two of a cell's open sides."""
    open_sides = [position for position in range(0, 8, 2) if is_open[position]]
    runs = (
        range(side + 1, following if following > side else following + 8)
        for side, following in zip(open_sides, open_sides[1:] + open_sides[:1], strict=True)
    )
    solids = ([NEIGHBOUR_OFFSETS[position % 8] for position in run if not is_open[position % 8]] for run in runs)
    return [cells[0] for cells in solids if cells]


@cache
def _is_tidy(is_open: OpenNeighbours) -> bool:
    """Whether a wall here would neither touch another only at a corner, nor complete a two-by-two block of walls."""
    # A wall at a corner is untidy if the two sides next to it are both open, or are both walls.
    return not any(
        not is_open[corner] and is_open[corner - 1] == is_open[(corner + 1) % 8] for corner in range(1, 8, 2)
    )

"""Tells in constant time whether one more wall would cut the floor in two.

It does so exactly when it closes a ring: when it touches the same mass of wall, or the map's edge, from two sides.
"""

from collections.abc import Collection, Iterable, Sequence
from functools import cache

from bomber.model.grid import Cell, neighbours

RING = (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)  # The sides at the even places.
EDGE = (-1, -1)

Ring = tuple[bool, ...]  # Which of the cells round one are open.


class Connectivity:
    def __init__(self, cells: Iterable[Cell], solid: Collection[Cell]) -> None:
        self.open = set(cells)
        self._joined_to = {EDGE: EDGE}
        for cell in solid:
            self._build(cell)

    def try_walls(self, cells: Sequence[Cell], must_be_tidy: bool = False) -> bool:
        """Builds all of them or none."""
        before = self._joined_to.copy() if len(cells) > 1 else self._joined_to
        for done, cell in enumerate(cells):
            x, y = cell
            ring = tuple([(x + dx, y + dy) in self.open for dx, dy in RING])
            if (must_be_tidy and (not _is_tidy(ring) or self._leaves_a_dead_end(cell))) or self._cuts(cell, ring):
                self.open.update(cells[:done])
                self._joined_to = before
                return False
            self._build(cell)
        return True

    def _cuts(self, cell: Cell, ring: Ring) -> bool:
        masses = [self._mass_of((cell[0] + dx, cell[1] + dy)) for dx, dy in _sides_touched(ring)]
        return len(set(masses)) < len(masses)

    def _leaves_a_dead_end(self, cell: Cell) -> bool:
        return any(near in self.open and len(self.open.intersection(neighbours(near))) < 3 for near in neighbours(cell))

    def _build(self, cell: Cell) -> None:
        x, y = cell
        masses = [self._mass_of(near) for dx, dy in RING if (near := (x + dx, y + dy)) not in self.open]
        self.open.discard(cell)
        for mass in (cell, *masses):
            self._joined_to[mass] = masses[0] if masses else cell

    def _mass_of(self, cell: Cell) -> Cell:
        """One cell that stands for all that are joined to this one."""
        joined_to = self._joined_to
        cell = cell if cell in joined_to else EDGE
        while (onward := joined_to[cell]) != cell:
            joined_to[cell], cell = joined_to[onward], onward
        return cell


@cache
def _sides_touched(ring: Ring) -> list[Cell]:
    """A solid cell from each stretch of the ring that lies between two open sides."""
    gaps = [position for position in range(0, 8, 2) if ring[position]]
    stretches = (
        range(gap + 1, following if following > gap else following + 8)
        for gap, following in zip(gaps, gaps[1:] + gaps[:1], strict=True)
    )
    solids = ([RING[position % 8] for position in stretch if not ring[position % 8]] for stretch in stretches)
    return [cells[0] for cells in solids if cells]


@cache
def _is_tidy(ring: Ring) -> bool:
    """It neither meets a wall only by a corner, nor fills a block of two by two."""
    return not any(not ring[corner] and ring[corner - 1] == ring[(corner + 1) % 8] for corner in range(1, 8, 2))

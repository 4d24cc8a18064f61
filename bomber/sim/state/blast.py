"""The shape of a bomb's flames. The rules, the bots and the tools all ask here."""

from collections.abc import Container

from bomber.model.grid import DIRECTIONS, Cell, Direction
from bomber.model.value import Value


class Blast(Value, frozen=True, order=True, cache_hash=True):
    range_cells: int
    pierces: bool = False  # Whether its flames go on through bricks.

    def rays(self, origin: Cell, floor: Container[Cell], bricks: Container[Cell]) -> dict[Direction, list[Cell]]:
        """Returns the cells that burn in each direction. Each ray starts with the bomb's own cell."""
        rays = {}
        for dx, dy in DIRECTIONS:
            cell = origin
            rays[dx, dy] = ray = [cell]
            while len(ray) <= self.range_cells and (cell := (cell[0] + dx, cell[1] + dy)) in floor:
                ray.append(cell)
                if not self.pierces and cell in bricks:
                    break
        return rays

    def cells(self, origin: Cell, floor: Container[Cell], bricks: Container[Cell] = ()) -> set[Cell]:
        return set().union(*self.rays(origin, floor, bricks).values())

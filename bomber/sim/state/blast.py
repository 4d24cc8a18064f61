"""The shape of a bomb's flames. The rules, the bots and the tools all ask here.

`floor` is every cell that a flame can enter, which includes those with `bricks`.
"""

from collections.abc import Container, Iterable

from msgspec.structs import replace

from bomber.model.bomb_traits import NO_TRAITS, BombTraits
from bomber.model.grid import DIRECTIONS, Cell, Direction, beside, walking_distances, with_neighbours
from bomber.model.value import Value

# A bomblet is a shard, or a bomb that has clung to or run into somebody.
# Its cells are marked for this long before it bursts, which leaves a rival time to react and walk two cells.
BOMBLET_TICKS = 54
DIAGONALS = (-1, -1), (1, 1), (1, -1), (-1, 1)


class Blast(Value, frozen=True, order=True, cache_hash=True, omit_defaults=True):
    range_cells: int
    pierces: bool = False  # Whether its flames go on through bricks.
    # A plain bomb with no traits has "" and None here, so the rules can skip its traits with one test.
    kind: str = ""
    traits: BombTraits | None = None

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

    def shard_landings(self, origin: Cell, floor: Container[Cell], bricks: Container[Cell]) -> list[Cell]:
        """Returns where shards can land, in the order that they are used: the flames' tips, and then the diagonals."""
        rays = sorted(self.rays(origin, floor, bricks).values(), key=len, reverse=True)
        corners = (beside(origin, diagonal) for diagonal in DIAGONALS)
        return [ray[-1] for ray in rays if len(ray) > 1] + [cell for cell in corners if cell in floor]

    def shard_blast(self) -> "Blast":
        """Returns the blast of one of its shards. That throws no shards as it bursts, and has no splash."""
        traits = self.traits or NO_TRAITS
        return Blast(traits.shard_range_cells, kind=self.kind, traits=replace(traits, shards=0, splash_cells=0))

    def splashed(self, origin: Cell, open_cells: Container[Cell]) -> set[Cell]:
        """Returns the cells that its sparks spread to, round corners."""
        return set(walking_distances(origin, open_cells, (self.traits or NO_TRAITS).splash_cells))

    def chilled(self, burnt: Iterable[Cell], spreads_over: Container[Cell]) -> set[Cell]:
        """Returns the cells in which it freezes enemies. The chill goes round corners and through bricks."""
        cells = set(burnt)
        for _ in range((self.traits or NO_TRAITS).chill_cells):
            cells = {cell for cell in with_neighbours(cells) if cell in spreads_over}
        return cells

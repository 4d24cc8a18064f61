"""What each cell is at one moment: wall, brick, or one of the floors."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import blake2b
from typing import NamedTuple, Self

import msgspec

from bomber.model.grid import Cell, all_cells, flood
from bomber.model.level import Floors, Level


class Doom(NamedTuple):
    """A closing wall that is yet to fall."""

    tick: int
    cell: Cell


@dataclass(frozen=True)
class Terrain:
    """Each change makes a new one. So a snapshot shares it, and `is` tells a view or a bot that nothing has changed."""

    floor: frozenset[Cell]  # All but the walls.
    bricks: frozenset[Cell]
    special: Floors
    reachable: frozenset[Cell]  # From the first start, through bricks, before any wall fell.
    first_bricks: frozenset[Cell] = field(repr=False)
    doomed: tuple[Doom, ...] = ()  # The next one first.
    crushed: tuple[Cell, ...] = ()

    @staticmethod
    def of(level: Level) -> "Terrain":
        floor = frozenset(all_cells(level.width, level.height)) - level.walls
        reachable = frozenset(flood(level.starts[0], floor, level.floors.teleporters))
        return Terrain(floor, level.bricks, level.floors, reachable, level.bricks)

    def without_bricks(self, cells: set[Cell]) -> Self:
        return replace(self, bricks=self.bricks - cells)

    def with_the_next_wall_fallen(self) -> Self:
        cell = self.doomed[0].cell
        floor, bricks = self.floor - {cell}, self.bricks - {cell}
        return replace(self, floor=floor, bricks=bricks, doomed=self.doomed[1:], crushed=(*self.crushed, cell))

    @cached_property
    def digest(self) -> bytes:
        """Of how it differs from the level as dealt, which is little even on a huge map."""
        changes = sorted(self.bricks ^ self.first_bricks), self.doomed, self.crushed
        return blake2b(msgspec.json.encode(changes), digest_size=8).digest()

"""What each cell is at one moment: wall, door, brick, or one of the floors."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from hashlib import blake2b
from typing import Any, NamedTuple, Self

import msgspec

from bomber.model.grid import Cell, all_cells, flood
from bomber.model.level import Floors, Level


class FallingWall(NamedTuple):
    """A closing wall that is yet to fall."""

    tick: int
    cell: Cell


@dataclass(frozen=True)
class Terrain:
    """The walls, bricks, doors and floors at one moment.

    Each change makes a new object. So snapshots can share one, and `is` tells a view or a bot that nothing has changed.
    """

    floor: frozenset[Cell]  # Every cell except the walls and the shut doors.
    bricks: frozenset[Cell]
    special: Floors  # The conveyors, teleporters and ice.
    # The cells connected to the first start, through bricks and doors, before any wall fell.
    reachable: frozenset[Cell]
    doors: Mapping[Cell, str]  # The doors that are still shut.
    keys: Mapping[Cell, str]  # The keys that are not taken yet.
    switches: Mapping[Cell, str]  # The switches that are not pressed yet.
    doomed: tuple[FallingWall, ...] = ()  # The closing walls that are yet to fall, the next one first.
    crushed: tuple[Cell, ...] = ()  # The cells on which closing walls have fallen.
    as_dealt: "Terrain | None" = field(default=None, compare=False, repr=False)  # The terrain at the start.

    @staticmethod
    def of(level: Level) -> "Terrain":
        floor = frozenset(all_cells(level.width, level.height)) - level.walls
        reachable = frozenset(flood(level.starts[0], floor, level.floors.teleporters))
        doors, keys, switches = level.fixtures.doors, level.fixtures.keys, level.fixtures.switches
        as_dealt = Terrain(floor.difference(doors), level.bricks, level.floors, reachable, doors, keys, switches)
        return replace(as_dealt, as_dealt=as_dealt)

    @cached_property
    def has_locks(self) -> bool:
        return bool(self.doors or self.keys or self.switches)

    def without_bricks(self, cells: set[Cell]) -> Self:
        return replace(self, bricks=self.bricks - cells)

    def with_bricks(self, cells: Collection[Cell]) -> Self:
        return replace(self, bricks=self.bricks.union(cells))

    def with_doors_open(self, cells: Collection[Cell]) -> Self:
        return replace(self, floor=self.floor.union(cells), doors=_without(self.doors, cells))

    def without_opener(self, cell: Cell) -> Self:
        """Returns the terrain without the key or switch on this cell."""
        return replace(self, keys=_without(self.keys, [cell]), switches=_without(self.switches, [cell]))

    def with_the_next_wall_fallen(self) -> Self:
        cell = self.doomed[0].cell
        floor, bricks = self.floor - {cell}, self.bricks - {cell}
        emptied = self.with_doors_open([cell]).without_opener(cell)
        return replace(emptied, floor=floor, bricks=bricks, doomed=self.doomed[1:], crushed=(*self.crushed, cell))

    @cached_property
    def digest(self) -> bytes:
        """A hash of how the terrain differs from the level as dealt, which is little even on a huge map."""
        dealt = (self.as_dealt or self)._parts()
        changes = {
            name: sorted(_as_a_set(part) ^ _as_a_set(dealt[name]))
            for name, part in self._parts().items()
            if part is not dealt[name] and part != dealt[name]
        }
        return blake2b(msgspec.json.encode(changes, order="sorted"), digest_size=8).digest()

    def _parts(self) -> dict[str, Collection[Any]]:
        parts = {attribute.name: getattr(self, attribute.name) for attribute in fields(self) if attribute.compare}
        return {**vars(parts.pop("special")), **parts}


def _without(colours: Mapping[Cell, str], cells: Collection[Cell]) -> dict[Cell, str]:
    return {cell: colour for cell, colour in colours.items() if cell not in cells}


def _as_a_set(part: Collection[Any]) -> frozenset[Any]:
    return frozenset(part.items() if isinstance(part, Mapping) else part)

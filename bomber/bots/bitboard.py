"""The terrain as sets of cells that are each one integer, a bit a cell, which makes a flood fill a few shifts."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from bomber.model.grid import Cell, Direction
from bomber.model.kinds import ItemKind
from bomber.model.level import Level
from bomber.model.roles import Role
from bomber.sim.state.blast import Blast
from bomber.sim.state.terrain import Terrain

Cells = int


@dataclass
class _CellSet:
    """Lets the rules ask after a cell."""

    cells: Cells
    stride: int

    def __contains__(self, cell: object) -> bool:
        return isinstance(cell, tuple) and bool(self.cells >> cell[1] * self.stride + cell[0] & 1)


class Bitboard:
    def __init__(self, level: Level, kinds: Mapping[str, ItemKind]) -> None:
        self._kinds = kinds
        # A spare column keeps a shift from wrapping round to the next row.
        self.stride, self.special = level.width + 1, level.floors
        inset = max(0, min(level.width, level.height) // 2 - 1)
        self.middle = self.cells(
            (x, y) for y in range(inset, level.height - inset) for x in range(inset, level.width - inset)
        )
        self.belts, self.ice = self.cells(level.floors.conveyors), self.cells(level.floors.covered_by(Role.ICE))
        self._pads = [(self.bit(pad), self.bit(twin)) for pad, twin in level.floors.teleporters.items()]
        self._all_pads = self.cells(level.floors.teleporters)
        self.barrels = self.cells(level.fixtures.barrels)
        self._terrain: Terrain | None = None
        self._floor_cells, self.floor = frozenset[Cell](), 0
        self._items_read: dict[Cell, str] | None = None
        self._burnt: dict[tuple[Cells, Blast, Cells], Cells] = {}

    def show(self, terrain: Terrain, items: dict[Cell, str]) -> None:
        if terrain is self._terrain and items == self._items_read:
            return
        if terrain.floor is not self._floor_cells:
            self._show_the_floor(terrain)
        if terrain is not self._terrain:
            self.bricks = self.cells(terrain.bricks)
            self.ground = self.floor & ~self.bricks
        self._terrain, self._items_read = terrain, items.copy()
        bare = {cell: self._kinds[items[cell]] for cell in items.keys() - terrain.bricks}
        self.curses = self.cells([cell for cell, kind in bare.items() if kind.curse_ticks])
        self.mounts = self.cells([cell for cell, kind in bare.items() if kind.is_mount])
        self.items = self.cells(bare) & ~self.curses

    def _show_the_floor(self, terrain: Terrain) -> None:
        """A fallen wall changes only the blasts that reached it, so the rest stay known."""
        floor = self.cells(terrain.floor & terrain.reachable)
        dead = -1 if floor & ~self.floor else self.floor & ~floor
        self._burnt = {key: burnt for key, burnt in self._burnt.items() if not burnt & dead}
        self._floor_cells, self.floor = terrain.floor, floor

    def bit(self, cell: Cell) -> Cells:
        return 1 << cell[1] * self.stride + cell[0]

    def cells(self, cells: Iterable[Cell]) -> Cells:
        """Each must come once."""
        stride = self.stride
        return sum([1 << y * stride + x for x, y in cells])

    def first_cell(self, cells: Cells) -> Cell:
        y, x = divmod((cells & -cells).bit_length() - 1, self.stride)
        return x, y

    def spread(self, cells: Cells, steps: int, within: Cells) -> Cells:
        """All that lies so many steps away, or fewer."""
        stride = self.stride
        for _ in range(steps):
            cells |= (cells << 1 | cells >> 1 | cells << stride | cells >> stride) & within
        return cells

    def shifted(self, cells: Cells, direction: Direction) -> Cells:
        by = direction[1] * self.stride + direction[0]
        return cells << by if by > 0 else cells >> -by

    def beside(self, cells: Cells) -> Cells:
        return cells << 1 | cells >> 1 | cells << self.stride | cells >> self.stride

    def through_pads(self, cells: Cells) -> Cells:
        """Swaps each teleporter for its twin."""
        if cells & self._all_pads:
            return cells & ~self._all_pads | sum([twin for pad, twin in self._pads if cells & pad])
        return cells

    def covered_from(self, corners: Cells, size_cells: int) -> Cells:
        """What a square covers from any of these top left cells."""
        for _ in range(size_cells - 1):
            corners |= corners << 1
            corners |= corners << self.stride
        return corners

    def corners_within(self, cells: Cells, size_cells: int) -> Cells:
        """The top left cells of the squares that lie wholly inside."""
        for _ in range(size_cells - 1):
            cells &= cells >> 1
            cells &= cells >> self.stride
        return cells

    def burnt_by(self, blast: Blast, origins: Cells, bricks: Cells) -> Cells:
        """What bombs on `origins` would burn, if `bricks` were those left standing."""
        burnt = 0
        while origins:
            origin = origins & -origins
            origins ^= origin
            # Only the bricks in its line can matter, so the answer is good for long.
            reach = self._burnt.get((origin, blast, 0)) or self._ask_the_rules(origin, blast, 0)
            if in_line := bricks & reach:
                reach = self._burnt.get((origin, blast, in_line)) or self._ask_the_rules(origin, blast, in_line)
            burnt |= reach
        return burnt

    def _ask_the_rules(self, origin: Cells, blast: Blast, bricks: Cells) -> Cells:
        in_the_way = _CellSet(bricks, self.stride) if bricks else ()
        burnt = self.cells(blast.cells(self.first_cell(origin), self._floor_cells, in_the_way))
        self._burnt[origin, blast, bricks] = burnt
        return burnt

"""The terrain as bitboards: each set of cells is one integer, with a bit for each cell.

Cell (x, y) is bit number `y * stride + x`, where `stride` is the map's width plus one. On a map that is 3 cells wide
and 2 high, the stride is 4 and the bit numbers are:

    0  1  2  (3)
    4  5  6  (7)

Then `a | b` is a union, `a & b` an intersection, and `a & ~b` is a without b. 0 is the empty set and -1 is every cell.
A shift moves all the cells of a set at once:

    cells << 1        one cell right: bit 1 becomes bit 2
    cells >> 1        one cell left: bit 1 becomes bit 0
    cells << stride   one cell down: bit 1 becomes bit 5
    cells >> stride   one cell up: bit 5 becomes bit 1

So one round of a flood fill is four shifts and a mask. The spare column, in brackets, is never floor. A cell that is
shifted off either side lands there (2 becomes 3, and so does 4), and the mask removes it rather than let it wrap round
to another row.

`cells & -cells` is the lowest bit alone: 0b0110 gives 0b0010. `cells & (cells - 1)` is all the others, so it is not
zero if the set has several cells. Python applies shifts first, then `&`, then `^`, then `|`.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from bomber.model.grid import Cell, Direction
from bomber.model.kinds import ItemKind
from bomber.model.level import Level
from bomber.model.terrain import Terrain
from bomber.sim.state.blast import Blast

Cells = int


@dataclass
class _CellSet:
    """Wraps a bitboard so that the rules can test it with `cell in cells`."""

    cells: Cells
    stride: int

    def __contains__(self, cell: object) -> bool:
        return isinstance(cell, tuple) and bool((self.cells >> (cell[1] * self.stride + cell[0])) & 1)


class Bitboard:
    """One level's terrain and items as sets of cells, with the operations on such sets.

    `floor` is every reachable cell that is not a wall or a shut door, and `ground` is the floor without the bricks.
    `belts` are conveyors, pads are teleporters, and `middle` is the few cells at the centre of the map.
    `items`, `curses` and `mounts` are those that no brick hides. `items` includes the mounts, but not the curses.
    """

    def __init__(self, level: Level, kinds: Mapping[str, ItemKind]) -> None:
        self._kinds = kinds
        # A spare column keeps a shift from wrapping round to the next row.
        self.stride = level.width + 1
        self.special_floors, self._play_area = level.terrain, level.play_area
        inset = max(0, min(level.width, level.height) // 2 - 1)
        self.middle = self.cells(
            (x, y) for y in range(inset, level.height - inset) for x in range(inset, level.width - inset)
        )
        self.belts, self.ice = self.cells(level.terrain.conveyors), self.cells(level.terrain.slippery)
        self._pads = [(self.bit(pad), self.bit(twin)) for pad, twin in level.terrain.teleporters.items()]
        self._all_pads = self.cells(level.terrain.teleporters)
        self.barrels = self.cells(level.terrain.explosive)
        self._terrain: Terrain | None = None
        self._floor_cells, self.floor = frozenset[Cell](), 0
        self._items_read: dict[Cell, str] | None = None
        # The cells that burn, by the bomb's cell, its blast and the bricks in its line.
        self._blast_cache: dict[tuple[Cells, Blast, Cells], Cells] = {}

    def show(self, terrain: Terrain, items: dict[Cell, str]) -> None:
        """Brings the sets up to date with the game's terrain and items, if those have changed."""
        if terrain is self._terrain and items == self._items_read:
            return
        if terrain.blastable is not self._floor_cells:
            self._show_the_floor(terrain)
        if terrain is not self._terrain:
            self.bricks = self.cells(terrain.bricks)
            self.ground = self.floor & ~self.bricks
        self._terrain, self._items_read = terrain, items.copy()
        uncovered = {cell: self._kinds[items[cell]] for cell in items.keys() - terrain.bricks}
        self.curses = self.cells([cell for cell, kind in uncovered.items() if kind.curse_ticks])
        self.mounts = self.cells([cell for cell, kind in uncovered.items() if kind.is_mount])
        self.items = self.cells(uncovered) & ~self.curses

    def _show_the_floor(self, terrain: Terrain) -> None:
        """Updates `floor`, and drops the cached blasts that the change could affect."""
        floor = self.cells(terrain.blastable & self._play_area)
        # New floor, such as an opened door, could lengthen any blast. A fallen wall changes only those that reached it.
        changed = -1 if floor & ~self.floor else self.floor & ~floor
        self._blast_cache = {key: burnt for key, burnt in self._blast_cache.items() if not burnt & changed}
        self._floor_cells, self.floor = terrain.blastable, floor

    def bit(self, cell: Cell) -> Cells:
        """Returns the set that holds only this cell."""
        return 1 << (cell[1] * self.stride + cell[0])

    def cells(self, cells: Iterable[Cell]) -> Cells:
        """Returns the set of these cells. No cell may be repeated, because their bits are added up."""
        stride = self.stride
        return sum([1 << (y * stride + x) for x, y in cells])

    def first_cell(self, cells: Cells) -> Cell:
        """Returns the set's first cell in reading order, which is its lowest bit."""
        y, x = divmod((cells & -cells).bit_length() - 1, self.stride)
        return x, y

    def spread(self, cells: Cells, steps: int, within: Cells) -> Cells:
        """Returns the cells that are at most `steps` from any of `cells`, walking only on `within`."""
        stride = self.stride
        for _ in range(steps):
            cells |= (cells << 1 | cells >> 1 | cells << stride | cells >> stride) & within
        return cells

    def shifted(self, cells: Cells, direction: Direction) -> Cells:
        """Returns the set moved by one cell. Mask the result, since it may hold cells that are off the map."""
        by = direction[1] * self.stride + direction[0]
        return cells << by if by > 0 else cells >> -by

    def beside(self, cells: Cells) -> Cells:
        """Returns the neighbours of the cells. Mask the result, since it may hold cells that are off the map."""
        return cells << 1 | cells >> 1 | cells << self.stride | cells >> self.stride

    def through_teleporters(self, cells: Cells) -> Cells:
        """Returns the set with each teleporter replaced by its twin."""
        if cells & self._all_pads:
            return cells & ~self._all_pads | sum([twin for pad, twin in self._pads if cells & pad])
        return cells

    def covered_from(self, corners: Cells, size_cells: int) -> Cells:
        """Returns the cells that a square of this size covers, if its top left cell is any of `corners`."""
        for _ in range(size_cells - 1):
            corners |= corners << 1  # Grow by one cell to the right.
            corners |= corners << self.stride  # Grow by one cell downwards.
        return corners

    def corners_within(self, cells: Cells, size_cells: int) -> Cells:
        """Returns the top left cell of each square of this size that lies wholly inside `cells`."""
        for _ in range(size_cells - 1):
            cells &= cells >> 1  # Keep the cells whose right neighbour is in the set.
            cells &= cells >> self.stride  # Keep those whose lower neighbour is in it.
        return cells

    def burnt_by(self, blast: Blast, origins: Cells, bricks: Cells) -> Cells:
        """Returns the cells that bombs on `origins` would burn, if `bricks` were the bricks left standing."""
        burnt = 0
        while origins:
            origin = origins & -origins  # Take the lowest bit.
            origins ^= origin  # Remove it from the set.
            # Only the bricks in the blast's line are in the cache's key, so an answer outlasts changes elsewhere.
            reach = self._blast_cache.get((origin, blast, 0)) or self._ask_the_rules(origin, blast, 0)
            if in_line := bricks & reach:
                reach = self._blast_cache.get((origin, blast, in_line)) or self._ask_the_rules(origin, blast, in_line)
            burnt |= reach
        return burnt

    def _ask_the_rules(self, origin: Cells, blast: Blast, bricks: Cells) -> Cells:
        """Works out one blast with the game's own rules, and caches it."""
        in_the_way = _CellSet(bricks, self.stride) if bricks else ()
        burnt = self.cells(blast.cells(self.first_cell(origin), self._floor_cells, in_the_way))
        self._blast_cache[origin, blast, bricks] = burnt
        return burnt

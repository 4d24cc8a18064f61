"""Bitboards: each set of cells is one integer, with a bit for each cell.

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

from collections.abc import Iterable, Iterator

from bomber.model.grid import Cell, Direction

CellBitmask = int


class Bitboard:
    """The operations on sets of cells, for maps of one width."""

    def __init__(self, width: int) -> None:
        self.stride = width + 1  # A spare column keeps a shift from wrapping round to the next row.

    def bit(self, cell: Cell) -> CellBitmask:
        """Returns the set that holds only this cell."""
        return 1 << (cell[1] * self.stride + cell[0])

    def cells(self, cells: Iterable[Cell]) -> CellBitmask:
        """Returns the set of these cells. No cell may be repeated, because their bits are added up."""
        stride = self.stride
        return sum([1 << (y * stride + x) for x, y in cells])

    def first_cell(self, cells: CellBitmask) -> Cell:
        """Returns the set's first cell in reading order, which is its lowest bit."""
        y, x = divmod((cells & -cells).bit_length() - 1, self.stride)
        return x, y

    def each_cell(self, cells: CellBitmask) -> Iterator[Cell]:
        """Yields the set's cells in reading order."""
        while cells:
            yield self.first_cell(cells)
            cells &= cells - 1

    def spread(self, cells: CellBitmask, steps: int, within: CellBitmask) -> CellBitmask:
        """Returns the cells that are at most `steps` cells from any of `cells`, walking only on `within`."""
        stride = self.stride
        for _ in range(steps):
            cells |= (cells << 1 | cells >> 1 | cells << stride | cells >> stride) & within
        return cells

    def shifted(self, cells: CellBitmask, direction: Direction) -> CellBitmask:
        """Returns the set moved by one cell. Mask the result, since it may hold cells that are off the map."""
        by = direction[1] * self.stride + direction[0]
        return cells << by if by > 0 else cells >> -by

    def neighbours_of(self, cells: CellBitmask) -> CellBitmask:
        """Returns the neighbours of the cells. Mask the result, since it may hold cells that are off the map."""
        return cells << 1 | cells >> 1 | cells << self.stride | cells >> self.stride

    def covered_from(self, corners: CellBitmask, size_cells: int) -> CellBitmask:
        """Returns the cells that a square of this size covers, if its top left cell is any of `corners`."""
        for _ in range(size_cells - 1):
            corners |= corners << 1  # Grow by one cell to the right.
            corners |= corners << self.stride  # Grow by one cell downwards.
        return corners

    def corners_within(self, cells: CellBitmask, size_cells: int) -> CellBitmask:
        """Returns the top left cell of each square of this size that lies wholly inside `cells`."""
        for _ in range(size_cells - 1):
            cells &= cells >> 1  # Keep the cells whose right neighbour is in the set.
            cells &= cells >> self.stride  # Keep those whose lower neighbour is in it.
        return cells

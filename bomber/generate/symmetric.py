"""Deals an arena in groups of mirrored cells, so that no start is favoured.

A group is a cell with all of its mirror images, and it gets a brick or an item as a whole. With two mirrors a full
group has four cells, but a cell on a mirror line is in a group of two, and the centre is alone. So a count of cells has
to be made up from groups of 4, 2 and 1, and not every count can be. One way to do so is called a split.

To deal a count, `splits` lists every split that the available groups allow. `pick_groups` then draws a split, weighted
by how many layouts it has, and draws that many groups of each size. This makes every symmetric layout equally likely,
with no retries. Bricks use only the splits that leave a split for the items under them. With no symmetry, every group
is a single cell.
"""

from collections.abc import Iterable, Mapping
from itertools import accumulate
from math import comb, prod
from typing import NamedTuple

from bomber.model.count import Count, values_of
from bomber.model.grid import Cell
from bomber.model.pack import Symmetry
from bomber.model.rng import Rng

Group = tuple[Cell, ...]
Split = dict[int, int]  # How many groups of each size.

GROUP_SIZES = (4, 2, 1)


def whole_groups(cells: Iterable[Cell], symmetry: Symmetry, map_size: tuple[int, int]) -> list[Group]:
    """The groups that lie entirely within `cells`, on a map of this size."""
    if symmetry is Symmetry.NONE:
        return [(cell,) for cell in cells]
    pool = dict.fromkeys(cells)
    groups = dict.fromkeys(symmetry.mirrored_cells(cell, *map_size) for cell in pool)
    return [group for group in groups if all(cell in pool for cell in group)]


def full_groups(cells: Iterable[Cell], symmetry: Symmetry, map_size: tuple[int, int]) -> list[Group]:
    """The groups within `cells` that are of full size, because they are not on a mirror line."""
    full_size = len(symmetry.flips)  # The flips include "no flip", so there is one for each cell of a full group.
    return [group for group in whole_groups(cells, symmetry, map_size) if len(group) == full_size]


class GroupCapacity(NamedTuple):
    """How many groups of each size every deal has for bricks and items."""

    free_groups_by_size: Split  # Groups where random bricks may go.
    painted_groups_by_size: Split  # Groups of painted bricks that hide nothing yet.
    item_groups_by_size: Split  # Groups of bricks that the items listed by kind will use up.

    @property
    def cell_count(self) -> int:
        return sum(size * count for size, count in self.free_groups_by_size.items())

    def brick_splits(self, brick_count: int, item_count: int) -> list[Split]:
        """The ways to lay the bricks that leave a way to hide the items."""
        return [split for split in splits(self.free_groups_by_size, brick_count) if self._hides(split, item_count)]

    def brick_counts_that_fit(self, bricks: Count, items: Count) -> list[int]:
        """The counts in the range `bricks` that can be shared out evenly and can hide some count in `items`."""
        return [
            count
            for count in values_of(bricks)
            if any(self.brick_splits(count, item_count) for item_count in values_of(items))
        ]

    def item_counts(self, brick_count: int, items: Count) -> list[int]:
        """The counts in the range `items` that can be shared out evenly under this many bricks."""
        return [count for count in values_of(items) if self.brick_splits(brick_count, count)]

    def _hides(self, split: Split, item_count: int) -> bool:
        places = {
            size: split[size] + self.painted_groups_by_size[size] - self.item_groups_by_size.get(size, 0)
            for size in GROUP_SIZES
        }
        return min(places.values()) >= 0 and bool(splits(places, item_count))


def sizes_of(groups: Iterable[Group]) -> Split:
    lengths = [len(group) for group in groups]
    return {size: lengths.count(size) for size in GROUP_SIZES}


def splits(available: Mapping[int, int], cell_count: int) -> list[Split]:
    """Every way to make up `cell_count` from the groups available."""
    return [
        {4: (cell_count - ones - 2 * twos) // 4, 2: twos, 1: ones}
        for ones in range(cell_count % 2, min(available[1], cell_count) + 1, 2)
        for twos in _counts_of_twos(available, (cell_count - ones) // 2)
    ]


def _counts_of_twos(available: Mapping[int, int], pairs: int) -> range:
    """The possible numbers of groups of two, when groups of two and four must make up `pairs` pairs of cells."""
    fewest = max(pairs % 2, pairs - 2 * available[4])
    return range(fewest, min(available[2], pairs) + 1, 2)


def pick_groups(groups: list[Group], options: list[Split], rng: Rng) -> list[Group]:
    """Draws groups that make up one of the splits in `options`, with every possible layout equally likely."""
    available = sizes_of(groups)
    layout_counts = [prod(comb(available[size], split[size]) for size in GROUP_SIZES) for split in options]
    most = max(layout_counts)  # The counts can be too large for a float, so each is taken as a share of this.
    split = rng.weighted(options, list(accumulate(count / most for count in layout_counts)))
    by_size = {size: [group for group in groups if len(group) == size] for size in GROUP_SIZES}
    return [group for size in GROUP_SIZES for group in rng.sample(by_size[size], split[size])]

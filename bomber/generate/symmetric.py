"""Deals an arena in groups of mirrored cells, so that no start is favoured.

A group has four cells, or two or one where it lies on a mirror's line, so not every count can be met.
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

SIZES = (4, 2, 1)


def whole_groups(cells: Iterable[Cell], symmetry: Symmetry, size: tuple[int, int]) -> list[Group]:
    if symmetry is Symmetry.NONE:
        return [(cell,) for cell in cells]
    pool = dict.fromkeys(cells)
    groups = dict.fromkeys(symmetry.images(cell, *size) for cell in pool)
    return [group for group in groups if all(cell in pool for cell in group)]


def full_groups(cells: Iterable[Cell], symmetry: Symmetry, size: tuple[int, int]) -> list[Group]:
    """Those off the mirrors' lines."""
    full_size = len(symmetry.flips)
    return [group for group in whole_groups(cells, symmetry, size) if len(group) == full_size]


class Room(NamedTuple):
    """The groups that every deal has for bricks, and as painted bricks that hide nothing yet."""

    free: Split
    painted: Split
    taken: Split  # By the certain items.

    @property
    def cell_count(self) -> int:
        return sum(size * count for size, count in self.free.items())

    def brick_splits(self, brick_count: int, item_count: int) -> list[Split]:
        """The ways to lay the bricks that leave a way to hide the items."""
        return [split for split in splits(self.free, brick_count) if self._hides(split, item_count)]

    def brick_counts(self, bricks: Count, items: Count) -> list[int]:
        """Those in the range that can be shared out evenly."""
        return [
            count for count in values_of(bricks) if any(self.brick_splits(count, each) for each in values_of(items))
        ]

    def item_counts(self, brick_count: int, items: Count) -> list[int]:
        return [count for count in values_of(items) if self.brick_splits(brick_count, count)]

    def _hides(self, split: Split, item_count: int) -> bool:
        places = {size: split[size] + self.painted[size] - self.taken.get(size, 0) for size in SIZES}
        return min(places.values()) >= 0 and bool(splits(places, item_count))


def sizes_of(groups: Iterable[Group]) -> Split:
    lengths = [len(group) for group in groups]
    return {size: lengths.count(size) for size in SIZES}


def splits(available: Mapping[int, int], cell_count: int) -> list[Split]:
    """Every way to make up `cell_count` from the groups available."""
    return [
        {4: (cell_count - ones - 2 * twos) // 4, 2: twos, 1: ones}
        for ones in range(cell_count % 2, min(available[1], cell_count) + 1, 2)
        for twos in _counts_of_twos(available, (cell_count - ones) // 2)
    ]


def _counts_of_twos(available: Mapping[int, int], pairs: int) -> range:
    fewest = max(pairs % 2, pairs - 2 * available[4])
    return range(fewest, min(available[2], pairs) + 1, 2)


def pick_groups(groups: list[Group], options: list[Split], rng: Rng) -> list[Group]:
    """Each split is as likely as it has layouts, so every layout is equally likely."""
    available = sizes_of(groups)
    layouts = [prod(comb(available[size], split[size]) for size in SIZES) for split in options]
    most = max(layouts)
    split = rng.weighted(options, list(accumulate(count / most for count in layouts)))
    by_size = {size: [group for group in groups if len(group) == size] for size in SIZES}
    return [group for size in SIZES for group in rng.sample(by_size[size], split[size])]

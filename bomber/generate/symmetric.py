"""Deals an arena in groups of mirrored cells, so that no start is favoured.

A group has four cells, or two or one where it lies on a mirror's line, so not every count can be met.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import accumulate
from math import comb, prod

from bomber.generate.survey import Survey
from bomber.model.dice import Dice
from bomber.model.grid import Cell
from bomber.model.pack import LevelSpec, Symmetry

Group = tuple[Cell, ...]
Split = dict[int, int]  # How many groups of each size.

SIZES = (4, 2, 1)


@dataclass(frozen=True)
class Groups:
    for_enemies: list[Group]
    for_bricks: list[Group]
    painted: list[Group]
    taken_by_enemies: int

    @staticmethod
    def of(spec: LevelSpec, found: Survey) -> "Groups":
        template = spec.template

        def whole_groups(cells: Iterable[Cell]) -> list[Group]:
            pool = dict.fromkeys(cells)
            groups = dict.fromkeys(spec.symmetry.images(cell, template.width, template.height) for cell in pool)
            return [group for group in groups if all(cell in pool for cell in group)]

        full_size = 4 if spec.symmetry is Symmetry.QUARTERS else 2
        unmarked_enemies = max(0, sum(spec.enemies.values()) - len(found.marked_enemy_cells))
        return Groups(
            for_enemies=[group for group in whole_groups(found.enemy_cells) if len(group) == full_size],
            for_bricks=whole_groups(cell for cell in found.brick_cells if cell not in template.enemies),
            painted=whole_groups(found.empty_painted_bricks),
            taken_by_enemies=-(-unmarked_enemies // full_size),
        )

    @property
    def room(self) -> Split:
        room = sizes_of(self.for_bricks)
        for group in self.for_enemies[: self.taken_by_enemies]:
            room[len(group)] -= 1
        return room

    def brick_splits(self, brick_count: int, item_count: int) -> list[Split]:
        """The ways to lay the bricks that leave a way to hide the items."""
        painted = sizes_of(self.painted)
        return [
            split
            for split in splits(self.room, brick_count)
            if splits({size: split[size] + painted[size] for size in SIZES}, item_count)
        ]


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


def pick_groups(groups: list[Group], options: list[Split], dice: Dice) -> list[Group]:
    """Each split is as likely as it has layouts, so every layout is equally likely."""
    available = sizes_of(groups)
    layouts = [prod(comb(available[size], split[size]) for size in SIZES) for split in options]
    most = max(layouts)
    split = dice.weighted(options, list(accumulate(count / most for count in layouts)))
    by_size = {size: [group for group in groups if len(group) == size] for size in SIZES}
    return [group for size in SIZES for group in dice.sample(by_size[size], split[size])]

"""Builds the level for one seed from a plan. The plan has proved that everything fits, so nothing is ever retried.

A group is a cell with its mirror images, or just the cell if the level has no symmetry. A painted enemy or item with no
kind is only a mark, for which the deal chooses the kind. A part is the map itself, or a piece in one of its slots.
"""

from collections.abc import Mapping
from itertools import chain
from math import ceil

from msgspec import structs

from bomber.generate.layout import Layout, drawn_group_count, lay_out
from bomber.generate.plan import Plan
from bomber.generate.room import large_enemy_spots
from bomber.generate.symmetric import Group, GroupCapacity, full_groups, pick_groups, sizes_of, splits, whole_groups
from bomber.model.count import Count, random_value_of
from bomber.model.goal import Collect, Goal
from bomber.model.grid import Cell, in_reading_order, square
from bomber.model.level import Level
from bomber.model.pack import LevelSpec
from bomber.model.rng import Rng
from bomber.model.terrain_kind import BRICK


def deal(plan: Plan, seed: int) -> Level:
    """The level for this seed. The order of the steps fixes the order of RNG calls, so it must not change."""
    spec = plan.spec
    layout = lay_out(plan, seed)
    painted = layout.painted
    dealer = _Dealer(plan, layout, Rng(seed, "level"))
    dealer.fill_the_zones()
    dealer.place_enemies()
    if plan.mirrored_capacity:
        dealer.fill_in_groups(plan.mirrored_capacity)
    else:
        dealer.fill()
    return Level(
        seed=seed,
        terrain=painted.terrain.with_blocks_on(dealer.bricks, BRICK),
        items=dealer.items(),
        exit=dealer.exit,
        starts=layout.starts,
        enemies=dealer.enemies,
        goal=_goal(spec, dealer.rng),
        fixtures=painted.fixtures,
        sight_cells=spec.sight_cells,
    )


def drawn_kinds(counts: Mapping[str, Count], rng: Rng) -> list[str]:
    """Draws a number from each kind's range, and returns a list with each kind repeated that many times."""
    return [kind for kind in sorted(counts, key=str.casefold) for _ in range(random_value_of(counts[kind], rng))]


def _goal(spec: LevelSpec, rng: Rng) -> Goal:
    """The level's goal, with its ranges (items to collect, bomb supply and waves) drawn for this deal."""
    if not spec.items_to_collect and spec.bomb_supply is None and not spec.waves:
        return spec.goal
    wanted = drawn_kinds(spec.items_to_collect, rng)
    tasks = *spec.goal.tasks, *(Collect(kind, wanted.count(kind)) for kind in dict.fromkeys(wanted))
    supply = None if spec.bomb_supply is None else random_value_of(spec.bomb_supply, rng)
    waves = tuple(filter(None, (tuple(drawn_kinds(wave, rng)) for wave in spec.waves)))
    return structs.replace(spec.goal, tasks=tasks, bomb_supply=supply, waves=waves)


class _Dealer:
    """Places one deal's random bricks, enemies, items and exit on its layout.

    "Certain" items are those that the level lists by kind. The kinds of the other items are drawn by weight.
    """

    def __init__(self, plan: Plan, layout: Layout, rng: Rng) -> None:
        self._plan = plan
        self._spec = plan.spec
        self._layout = layout
        self.rng = rng
        self.bricks: list[Cell] = []
        self.enemies = {cell: kind for cell, kind in layout.painted.enemies.items() if kind}
        self.exit: Cell | None = None
        self._taken = set[Cell]()
        self._random_items: list[Group] = []
        self._certain_items: dict[Cell, str] = {}

    def fill_the_zones(self) -> None:
        for zone in self._layout.painted.zones:
            free = [cell for cell in self._layout.free_among(lambda part: part.zoned_cells) if cell in zone.cells]
            painted = [cell for cell in self._layout.bricks_among(lambda part: part.zoned_bricks) if cell in zone.cells]
            self._lay_groups(
                self._plan.capacity_by_zone[zone], free, painted, zone.brick_count, zone.item_count, certain={}
            )
        self._taken.update(self.bricks)

    def place_enemies(self) -> None:
        """Places the listed enemies: small ones on the cells marked for enemies first, and the rest on free cells."""
        spec, rng = self._spec, self.rng
        marked = self._layout.cells_of_all_parts(lambda part: part.kindless_enemy_cells)
        kinds = drawn_kinds(spec.enemies, rng)
        if large := [kind for kind in kinds if spec.size_of(kind) > 1]:
            self._place_large_enemies(large)
            kinds = [kind for kind in kinds if kind not in large]
        free = self._untaken(self._layout.free_among(lambda part: part.enemy_cells))
        on_marks = min(len(kinds), len(marked))
        if self._plan.mirrored_capacity:
            # `flips` has one entry for each cell of a full group, which is a group that is not on a mirror line.
            group_count = ceil((len(kinds) - on_marks) / len(spec.symmetry.flips))
            mirrored = list(chain(*rng.sample(full_groups(free, spec.symmetry, spec.size), group_count)))
            cells = rng.sample(marked, on_marks) + mirrored
            self._taken.update(marked)  # The plan counted the groups for bricks without any mark, used or not.
        else:
            cells = rng.sample(marked, on_marks) + rng.sample(free, len(kinds) - on_marks)
        # Shuffled, or the marked cells would always go to the kinds first in the alphabet.
        self.enemies |= zip(cells, rng.sample(kinds, len(kinds)), strict=False)
        self._taken.update(cells)

    def fill(self) -> None:
        """Places the bricks outside the zones, and hides the items and the exit, in a level with no symmetry."""
        spec, rng, layout = self._spec, self.rng, self._layout
        bricks = rng.sample(
            self._untaken(layout.free_among(lambda part: part.brick_cells)), random_value_of(spec.brick_count, rng)
        )
        self.bricks += bricks
        certain = drawn_kinds(spec.items, rng)
        hiding_places = layout.bricks_among(lambda part: part.empty_painted_bricks) + bricks
        count = random_value_of(spec.item_count, rng) + len(certain)
        if not spec.goal.has_an_exit:
            cells = rng.sample(hiding_places, count)
        elif layout.painted.exits:
            self.exit = rng.choice(layout.painted.exits)
            cells = rng.sample([cell for cell in hiding_places if cell != self.exit], count)
        else:
            *cells, self.exit = rng.sample(hiding_places, count + 1)
        self._certain_items |= zip(cells, certain, strict=False)
        self._random_items += [(cell,) for cell in cells[len(certain) :]]

    def fill_in_groups(self, room: GroupCapacity) -> None:
        """Places the bricks outside the zones, and hides the items, in groups of mirrored cells."""
        spec, layout = self._spec, self._layout
        free = self._untaken(layout.free_among(lambda part: part.brick_cells))
        painted = layout.bricks_among(lambda part: part.empty_painted_bricks)
        self._lay_groups(room, free, painted, spec.brick_count, spec.item_count, spec.items)

    def items(self) -> dict[Cell, str]:
        """Draws the kinds of the random items, painted ones included, and returns every item by its cell.

        Mirrored cells get the same kind.
        """
        plan = self._plan
        painted = self._layout.painted.items
        kindless = [self._mirror_images(cell) for cell in in_reading_order(painted) if not painted[cell]]
        groups = dict.fromkeys(kindless + self._random_items)
        kinds = {group: self.rng.weighted(plan.item_kinds, plan.cumulative_item_weights) for group in groups}
        items = {cell: kind or kinds[self._mirror_images(cell)] for cell, kind in painted.items()}
        return items | {cell: kinds[group] for group in self._random_items for cell in group} | self._certain_items

    def _place_large_enemies(self, kinds: list[str]) -> None:
        # The plan proved that there are enough spots of the largest size, so every large enemy takes one of those.
        side = max(map(self._spec.size_of, self._spec.large_kinds))
        corners = self.rng.sample(
            self._layout.cells_of_all_parts(lambda part: large_enemy_spots(part, side)), len(kinds)
        )
        for corner, kind in zip(corners, kinds, strict=True):
            self.enemies[corner] = kind
            self._taken.update(square(corner, self._spec.size_of(kind)))

    def _lay_groups(
        self,
        room: GroupCapacity,
        free: list[Cell],
        painted: list[Cell],
        bricks: Count,
        items: Count,
        certain: Mapping[str, Count],
    ) -> None:
        """Places bricks on `free` cells, and hides items under them and the `painted` bricks, in mirrored groups."""
        spec, rng = self._spec, self.rng
        # Only some counts can be made up of whole groups. A split says how many groups of each size make up a count.
        brick_count = rng.choice_if_several(room.brick_counts_that_fit(bricks, items))
        item_count = rng.choice_if_several(room.item_counts(brick_count, items))
        laid = pick_groups(
            whole_groups(free, spec.symmetry, spec.size), room.brick_splits(brick_count, item_count), rng
        )
        self.bricks += chain(*laid)
        places = whole_groups(painted, spec.symmetry, spec.size) + laid
        for kind in sorted(certain, key=str.casefold):
            full = [group for group in places if len(group) == len(spec.symmetry.flips)]
            for group in rng.sample(full, drawn_group_count(certain[kind], spec, rng)):
                self._certain_items |= dict.fromkeys(group, kind)
                places.remove(group)
        self._random_items += pick_groups(places, splits(sizes_of(places), item_count), rng)

    def _untaken(self, cells: list[Cell]) -> list[Cell]:
        return [cell for cell in cells if cell not in self._taken] if self._taken else cells

    def _mirror_images(self, cell: Cell) -> Group:
        return self._spec.symmetry.mirrored_cells(cell, *self._spec.size)

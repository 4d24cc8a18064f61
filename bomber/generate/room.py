"""Counts how many enemies, bricks and items a level is sure to have room for, whatever the seed.

Each count is a lower bound, found without dealing. It starts from the cells that the survey lists for that purpose,
leaves out those where a wall or brick may be by chance, and takes the piece with the fewest in every slot. It then
subtracts the most that earlier steps of a deal could use up: random walls come first, then enemies, then bricks, and
items go under bricks. Since the worst case is assumed at each step, a count that passes can always be dealt.

A marked cell is painted as an enemy with no kind, for one of the enemies that the level lists. A group is a cell with
its mirror images, and a `Split` says how many groups there are of each size. A part is the map without its slots, or
one piece placed in one slot, and each part has its own survey.
"""

from collections.abc import Callable, Iterable
from functools import cache
from math import ceil

from bomber.generate.survey import Survey, cached_per_survey
from bomber.generate.symmetric import GROUP_SIZES, GroupCapacity, Split, full_groups, sizes_of, whole_groups
from bomber.model.count import greatest_value_of, least_value_of, total
from bomber.model.grid import Cell, square
from bomber.model.pack import LevelSpec, Symmetry
from bomber.model.template import Zone


def enemy_cell_count(spec: LevelSpec) -> int:
    """The most cells that the level's listed enemies can cover."""
    return sum(greatest_value_of(count) * spec.size_of(kind) ** 2 for kind, count in spec.enemies.items())


def room_for_enemies(spec: LevelSpec, surveyed: Survey) -> int:
    """The room for listed enemies, in cells: the marked cells, and the free cells that random walls can't use up."""
    marks = surveyed.least_over_deals(lambda survey: len(survey.kindless_enemy_cells))
    return max(
        marks,
        surveyed.least_over_deals(lambda survey: _sure_enemy_cell_count(survey, spec.symmetry))
        - greatest_value_of(spec.wall_count),
    )


def room_for_bricks(spec: LevelSpec, surveyed: Survey) -> int:
    """How many random bricks fit outside the zones, after the random walls and the listed enemies."""
    if spec.symmetry is not Symmetry.NONE:
        return room_in_groups(spec, surveyed).cell_count
    taken = min(
        enemy_cell_count(spec),
        _unmarked_enemy_cell_count(spec, surveyed) + surveyed.most_over_deals(_marks_among_bricks),
    )
    return surveyed.least_over_deals(free_cell_count) - taken - greatest_value_of(spec.wall_count)


def hiding_place_count(spec: LevelSpec, surveyed: Survey) -> int:
    """The fewest bricks outside the zones that have nothing painted under them."""
    return least_value_of(spec.brick_count) + surveyed.least_over_deals(empty_brick_count)


def room_for_items(spec: LevelSpec, surveyed: Survey) -> int:
    """How many items can be hidden, random and listed ones together. A brick is set aside if the exit may need one."""
    may_be_unpainted = not surveyed.least_over_deals(lambda survey: len(survey.part.painted.exits))
    may_be_covered = any(map(_has_a_covered_exit, surveyed.with_descendants()))
    exit_needs_a_brick = spec.goal.has_an_exit and (may_be_unpainted or may_be_covered)
    return hiding_place_count(spec, surveyed) - (1 if exit_needs_a_brick else 0)


@cached_per_survey
def free_cell_count(surveyed: Survey) -> int:
    """How many cells of one part are sure to be free for random bricks."""
    return len(surveyed.without_chance_cells(surveyed.brick_cells))


@cached_per_survey
def empty_brick_count(surveyed: Survey) -> int:
    """How many painted bricks of one part are sure to be there and to hide nothing."""
    return len(surveyed.without_chance_cells(surveyed.empty_painted_bricks))


@cached_per_survey
def large_enemy_spots(surveyed: Survey, side: int) -> list[Cell]:
    """The top left cells of free squares in one part, `side` cells wide and not overlapping, for large enemies."""
    free = set(surveyed.enemy_cells).difference(surveyed.zoned_cells, surveyed.uncertain_cells)
    corners = []
    for corner in surveyed.enemy_cells:
        if free.issuperset(body := square(corner, side)):
            free.difference_update(body)
            corners.append(corner)
    return corners


def room_in_groups(spec: LevelSpec, surveyed: Survey) -> GroupCapacity:
    """The groups of mirrored cells that a symmetric level has for bricks, after its random walls and enemies."""
    cells_in_a_full_group = len(spec.symmetry.flips)  # One of the flips leaves a cell where it is.
    free = _sure_groups(
        surveyed, spec.symmetry, lambda survey: set(survey.brick_cells).difference(survey.kindless_enemy_cells)
    )
    enemy_groups = ceil(_unmarked_enemy_cell_count(spec, surveyed) / cells_in_a_full_group)
    # This rounds down, because a deal draws only a count of walls that makes full groups.
    wall_groups = greatest_value_of(spec.wall_count) // cells_in_a_full_group
    free[cells_in_a_full_group] = max(0, free[cells_in_a_full_group] - enemy_groups - wall_groups)
    groups_for_listed_items = greatest_value_of(total(spec.items.values())) // cells_in_a_full_group
    return GroupCapacity(
        free,
        painted_groups_by_size=_sure_groups(surveyed, spec.symmetry, lambda survey: survey.empty_painted_bricks),
        item_groups_by_size={cells_in_a_full_group: groups_for_listed_items},
    )


@cached_per_survey
def room_in_zone(surveyed: Survey, zone: Zone, symmetry: Symmetry) -> GroupCapacity:
    """The groups of mirrored cells that a zone has for bricks. `surveyed` is the survey of the part with the zone."""
    free = _sure_groups(surveyed, symmetry, lambda survey: zone.cells.intersection(survey.zoned_cells))
    return GroupCapacity(
        free,
        painted_groups_by_size=_sure_groups(
            surveyed, symmetry, lambda survey: zone.cells.intersection(survey.zoned_bricks)
        ),
        item_groups_by_size={},
    )


@cached_per_survey
def _sure_enemy_cell_count(surveyed: Survey, symmetry: Symmetry) -> int:
    """How many cells of one part are sure to be free for enemies, after its zones have taken their bricks."""
    painted, cells = surveyed.part.painted, set(surveyed.without_chance_cells(surveyed.enemy_cells))
    # If the part has slots, a zone's bricks may take their cells too.
    taken = sum(
        min(greatest_value_of(zone.brick_count), len(zone.cells if surveyed.pieces_by_slot else zone.cells & cells))
        for zone in painted.zones
    )
    groups = full_groups(cells, symmetry, painted.size)
    return len(surveyed.kindless_enemy_cells) + len(symmetry.flips) * len(groups) - taken


@cached_per_survey
def _marks_among_bricks(surveyed: Survey) -> int:
    """How many of one part's marked cells could take a random brick if no enemy stood there."""
    return len(set(surveyed.kindless_enemy_cells).intersection(surveyed.brick_cells))


@cached_per_survey
def _has_a_covered_exit(surveyed: Survey) -> bool:
    """Whether a part has a painted exit under a painted brick, which then can't hide an item."""
    return not set(surveyed.part.painted.exits).isdisjoint(surveyed.empty_painted_bricks)


def _unmarked_enemy_cell_count(spec: LevelSpec, surveyed: Survey) -> int:
    """The most unmarked cells that the listed enemies can take. Only small enemies use the marked cells."""
    small = sum(greatest_value_of(count) for kind, count in spec.enemies.items() if spec.size_of(kind) == 1)
    return enemy_cell_count(spec) - min(
        small, surveyed.least_over_deals(lambda survey: len(survey.kindless_enemy_cells))
    )


def _sure_groups(surveyed: Survey, symmetry: Symmetry, cells_of: Callable[[Survey], Iterable[Cell]]) -> Split:
    """For each size of group, the fewest groups that any deal has among the cells of `cells_of`."""
    sizes_in = cache(
        lambda survey: sizes_of(
            whole_groups(survey.without_chance_cells(cells_of(survey)), symmetry, survey.part.painted.size)
        )
    )

    def sure(size: int) -> int:
        return surveyed.least_over_deals(lambda survey: sizes_in(survey)[size])

    return {size: sure(size) for size in GROUP_SIZES}

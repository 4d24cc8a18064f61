"""How much a level has room for, in its unluckiest deal."""

from collections.abc import Callable, Iterable
from functools import cache

from bomber.generate.survey import Survey, measured_once
from bomber.generate.symmetric import SIZES, Room, Split, full_groups, sizes_of, whole_groups
from bomber.model.count import least, most, total
from bomber.model.grid import Cell, square
from bomber.model.pack import LevelSpec, Symmetry
from bomber.model.template import Zone


def enemy_cell_count(spec: LevelSpec) -> int:
    """That the listed enemies cover."""
    return sum(most(count) * spec.size_of(kind) ** 2 for kind, count in spec.enemies.items())


def room_for_enemies(spec: LevelSpec, found: Survey) -> int:
    marks = found.least(lambda each: len(each.marked_enemy_cells))
    return max(marks, found.least(lambda each: _lairs(each, spec.symmetry)) - most(spec.wall_count))


def room_for_bricks(spec: LevelSpec, found: Survey) -> int:
    if spec.symmetry is not Symmetry.NONE:
        return room_in_groups(spec, found).cell_count
    taken = min(enemy_cell_count(spec), _off_the_marks(spec, found) + found.most(_marks_among_bricks))
    return found.least(free_cell_count) - taken - most(spec.wall_count)


def hiding_places(spec: LevelSpec, found: Survey) -> int:
    return least(spec.brick_count) + found.least(empty_brick_count)


def room_for_items(spec: LevelSpec, found: Survey) -> int:
    """Random and certain ones together."""
    may_be_unpainted = not found.least(lambda each: len(each.part.painted.exits))
    may_be_covered = any(map(_has_a_covered_exit, found.every()))
    return hiding_places(spec, found) - ((may_be_unpainted or may_be_covered) and spec.goal.has_an_exit)


@measured_once
def free_cell_count(found: Survey) -> int:
    return len(found.sure(found.brick_cells))


@measured_once
def empty_brick_count(found: Survey) -> int:
    return len(found.sure(found.empty_painted_bricks))


@measured_once
def berths(found: Survey, side: int) -> list[Cell]:
    """The top left cells of separate squares in one part, for large enemies that are dealt."""
    free, corners = set(found.enemy_cells).difference(found.zoned_cells, found.in_doubt), []
    for corner in found.enemy_cells:
        if free.issuperset(body := square(corner, side)):
            free.difference_update(body)
            corners.append(corner)
    return corners


def room_in_groups(spec: LevelSpec, found: Survey) -> Room:
    full_size = len(spec.symmetry.flips)
    free = _sure_groups(found, spec.symmetry, lambda each: set(each.brick_cells).difference(each.marked_enemy_cells))
    lairs = -(-_off_the_marks(spec, found) // full_size)
    free[full_size] = max(0, free[full_size] - lairs - most(spec.wall_count) // full_size)
    certain = most(total(spec.items.values())) // full_size
    return Room(free, _sure_groups(found, spec.symmetry, lambda each: each.empty_painted_bricks), {full_size: certain})


@measured_once
def room_in_zone(found: Survey, zone: Zone, symmetry: Symmetry) -> Room:
    """`found` is of the part that has the zone."""
    free = _sure_groups(found, symmetry, lambda each: zone.cells.intersection(each.zoned_cells))
    return Room(free, _sure_groups(found, symmetry, lambda each: zone.cells.intersection(each.zoned_bricks)), {})


@measured_once
def _lairs(found: Survey, symmetry: Symmetry) -> int:
    """The cells of one part that enemies can count on."""
    painted, cells = found.part.painted, set(found.sure(found.enemy_cells))
    taken = sum(
        min(most(zone.brick_count), len(zone.cells if found.choices else zone.cells & cells)) for zone in painted.zones
    )
    groups = full_groups(cells, symmetry, painted.size)
    return len(found.marked_enemy_cells) + len(symmetry.flips) * len(groups) - taken


@measured_once
def _marks_among_bricks(found: Survey) -> int:
    return len(set(found.marked_enemy_cells).intersection(found.brick_cells))


@measured_once
def _has_a_covered_exit(found: Survey) -> bool:
    return not set(found.part.painted.exits).isdisjoint(found.empty_painted_bricks)


def _off_the_marks(spec: LevelSpec, found: Survey) -> int:
    """The cells that listed enemies may take beside the marked ones, which only small ones use."""
    small = sum(most(count) for kind, count in spec.enemies.items() if spec.size_of(kind) == 1)
    return enemy_cell_count(spec) - min(small, found.least(lambda each: len(each.marked_enemy_cells)))


def _sure_groups(found: Survey, symmetry: Symmetry, cells_of: Callable[[Survey], Iterable[Cell]]) -> Split:
    sizes_in = cache(lambda each: sizes_of(whole_groups(each.sure(cells_of(each)), symmetry, each.part.painted.size)))

    def sure(size: int) -> int:
        return found.least(lambda each: sizes_in(each)[size])

    return {size: sure(size) for size in SIZES}

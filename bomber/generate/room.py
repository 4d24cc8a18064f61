"""How much a level has room for, in its unluckiest deal."""

from collections.abc import Callable, Iterable
from functools import cache

from bomber.generate.survey import Survey
from bomber.generate.symmetric import SIZES, Room, Split, full_groups, sizes_of, whole_groups
from bomber.model.count import least, most, total
from bomber.model.grid import Cell, square
from bomber.model.pack import LevelSpec, Symmetry
from bomber.model.template import Zone


def enemy_cell_count(spec: LevelSpec) -> int:
    """That the listed enemies cover."""
    return sum(most(count) * spec.size_of(kind) ** 2 for kind, count in spec.enemies.items())


def room_for_enemies(spec: LevelSpec, found: Survey) -> int:
    symmetry, full_size = spec.symmetry, len(spec.symmetry.flips)

    def in_part(each: Survey) -> int:
        zones, cells = each.part.painted.zones, set(each.sure(each.enemy_cells))
        taken = sum(
            min(most(zone.brick_count), len(zone.cells if each.choices else zone.cells & cells)) for zone in zones
        )
        return len(each.marked_enemy_cells) + full_size * len(full_groups(cells, symmetry, spec.size)) - taken

    marks = found.least(lambda each: len(each.marked_enemy_cells))
    return max(marks, found.least(in_part) - most(spec.wall_count))


def room_for_bricks(spec: LevelSpec, found: Survey) -> int:
    if spec.symmetry is not Symmetry.NONE:
        return room_in_groups(spec, found).cell_count
    in_the_way = found.most(lambda each: len(set(each.marked_enemy_cells).intersection(each.brick_cells)))
    taken = min(enemy_cell_count(spec), _off_the_marks(spec, found) + in_the_way)
    return found.least(lambda each: len(each.sure(each.brick_cells))) - taken - most(spec.wall_count)


def hiding_places(spec: LevelSpec, found: Survey) -> int:
    return least(spec.brick_count) + found.least(lambda each: len(each.sure(each.empty_painted_bricks)))


def room_for_items(spec: LevelSpec, found: Survey) -> int:
    """Random and certain ones together."""
    may_be_unpainted = not found.least(lambda each: len(each.part.painted.exits))
    may_be_covered = any(
        not set(each.part.painted.exits).isdisjoint(each.empty_painted_bricks) for each in found.every()
    )
    return hiding_places(spec, found) - ((may_be_unpainted or may_be_covered) and spec.goal.has_an_exit)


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
    free = _sure_groups(spec, found, lambda each: set(each.brick_cells).difference(each.marked_enemy_cells))
    lairs = -(-_off_the_marks(spec, found) // full_size)
    free[full_size] = max(0, free[full_size] - lairs - most(spec.wall_count) // full_size)
    certain = most(total(spec.items.values())) // full_size
    return Room(free, _sure_groups(spec, found, lambda each: each.empty_painted_bricks), {full_size: certain})


def room_in_zone(spec: LevelSpec, zone: Zone, found: Survey) -> Room:
    """`found` is of the part that has the zone."""
    free = _sure_groups(spec, found, lambda each: zone.cells.intersection(each.zoned_cells))
    return Room(free, _sure_groups(spec, found, lambda each: zone.cells.intersection(each.zoned_bricks)), {})


def _off_the_marks(spec: LevelSpec, found: Survey) -> int:
    """The cells that listed enemies may take beside the marked ones, which only small ones use."""
    small = sum(most(count) for kind, count in spec.enemies.items() if spec.size_of(kind) == 1)
    return enemy_cell_count(spec) - min(small, found.least(lambda each: len(each.marked_enemy_cells)))


def _sure_groups(spec: LevelSpec, found: Survey, cells_of: Callable[[Survey], Iterable[Cell]]) -> Split:
    sizes_in = cache(lambda each: sizes_of(whole_groups(each.sure(cells_of(each)), spec.symmetry, spec.size)))

    def sure(size: int) -> int:
        return found.least(lambda each: sizes_in(each)[size])

    return {size: sure(size) for size in SIZES}

"""Reports the counts of walls, enemies, bricks and items that some deal has no room for, and says how many fit.

`sure` always stands for the room that every deal has. A group is a cell with its mirror images, or just the cell if the
level has no symmetry.
"""

from collections.abc import Callable
from dataclasses import replace
from math import inf

from bomber.generate import room
from bomber.generate.survey import ENEMY_DISTANCE_CELLS, Survey
from bomber.generate.symmetric import GroupCapacity, splits
from bomber.model.count import Count, greatest_value_of, least_value_of, total, values_of
from bomber.model.pack import MOST_ENEMIES, LevelSpec, Symmetry
from bomber.model.problem import Report, SourceLocation
from bomber.model.template import Zone
from bomber.model.words import count_with_noun


def check_walls(spec: LevelSpec, surveyed: Survey, spare_groups: int, report: Report) -> None:
    """Checks wallCount. If the bricks and enemies would fit without random walls, the walls get the blame.

    `spare_groups` is how many groups can all be walls at once without cutting any floor off.
    """
    without_walls = replace(spec, wall_count=0)
    left_over = min(
        room.room_for_bricks(without_walls, surveyed) - greatest_value_of(spec.brick_count),
        room.room_for_enemies(without_walls, surveyed) - room.enemy_cell_count(spec)
        if room.enemy_cell_count(spec)
        else inf,
    )
    sure = spare_groups * len(spec.symmetry.flips)
    why = "with no floor cut off"
    if 0 <= left_over < sure:
        sure, why = int(left_over), "beside its bricks and enemies"
    if (wanted := greatest_value_of(spec.wall_count)) > sure:
        cause = f"{count_with_noun(wanted, 'random wall')} may not fit: the map is sure to take {sure} {why}."
        cause += _what_hazards_take(surveyed)
        report.error(spec.location.at("wallCount"), cause, f"Lower wallCount to {sure} or less, or free more cells.")


def check_enemies(spec: LevelSpec, surveyed: Survey, report: Report) -> None:
    location = spec.location.at("enemies")
    listed = greatest_value_of(total(spec.enemies.values()))
    # An enemy painted with no kind only marks a cell for a listed one, so it is not counted again.
    count = listed + surveyed.most_over_deals(
        lambda survey: sum(1 for kind in survey.part.painted.enemies.values() if kind is not None)
    )
    if count > MOST_ENEMIES:
        report.error(location, f"The level has {count:,} enemies, and the limit is {MOST_ENEMIES}.", "Use fewer.")
    elif spec.large_kinds:
        _check_large_enemies(spec, surveyed, report)
    elif listed > (sure := room.room_for_enemies(spec, surveyed)):
        report.error(
            location,
            f"The level lists {count_with_noun(listed, 'enemy', 'enemies')}, but the map has room for {sure}, "
            f"as each needs a free cell at least {ENEMY_DISTANCE_CELLS} from every start."
            + _what_hazards_take(surveyed),
            "Use fewer, paint enemy cells, or make the map larger.",
        )


def _check_large_enemies(spec: LevelSpec, surveyed: Survey, report: Report) -> None:
    kind = max(spec.large_kinds, key=spec.size_of)
    size_cells = spec.size_of(kind)
    count = sum(greatest_value_of(spec.enemies[name]) for name in spec.large_kinds)
    location = spec.location.at("enemies", kind)
    covers = f"This enemy covers {size_cells}×{size_cells} cells"
    remedy = "Paint it on the map in place of listing it."
    if greatest_value_of(spec.wall_count) or spec.symmetry is not Symmetry.NONE:
        report.error(location, f"{covers}, so it can't be dealt among random walls or with symmetry.", remedy)
    elif count > (sure := surveyed.least_over_deals(lambda survey: len(room.large_enemy_spots(survey, size_cells)))):
        cause = f"{covers}. The map has {sure} such places {ENEMY_DISTANCE_CELLS} from every start, and needs {count}."
        cause += _what_hazards_take(surveyed)
        report.error(location, cause, f"{remedy.removesuffix('.')}, or open up more room.")
    elif (cells := room.enemy_cell_count(spec)) > (sure := room.room_for_enemies(spec, surveyed)):
        cause = f"The level's enemies cover {cells} cells, but the map has room for {sure}."
        report.error(spec.location.at("enemies"), cause, "Use fewer, or make the map larger.")


def check_bricks(spec: LevelSpec, surveyed: Survey, sure: int, report: Report) -> None:
    if (wanted := greatest_value_of(spec.brick_count)) > sure:
        others = count_with_noun(greatest_value_of(total(spec.enemies.values())), "enemy", "enemies")
        if greatest_value_of(spec.wall_count):
            others += f" and {count_with_noun(greatest_value_of(spec.wall_count), 'random wall')}"
        report.error(
            spec.location.at("brickCount"),
            f"{count_with_noun(wanted, 'brick')} won't fit: with {others} the map has room for {max(0, sure)}."
            + _what_hazards_take(surveyed),
            f"Lower brickCount to {sure} or less, or free more cells." if sure >= 0 else "Use fewer of those.",
        )


def check_hiding_places(spec: LevelSpec, surveyed: Survey, report: Report) -> None:
    """Checks that there are enough bricks to hide the items and the exit under."""
    items = greatest_value_of(total([spec.item_count, *spec.items.values()]))
    if (missing := items - room.room_for_items(spec, surveyed)) > 0:
        bricks = room.hiding_place_count(spec, surveyed)
        hidden = [count_with_noun(items, "item")] if items else []
        if bricks + missing > items:  # A brick that is needed beyond those for the items is for the exit.
            hidden.append("the exit")
        outside = (
            " outside its zones" if any(survey.part.painted.zones for survey in surveyed.with_descendants()) else ""
        )
        remedy = f"Raise brickCount to {least_value_of(spec.brick_count) + missing} or more"
        if greatest_value_of(spec.item_count):
            remedy += ", or lower itemCount"
        elif not items:
            remedy += ", or paint an exit"
        report.error(
            spec.location.at("brickCount"),
            f"Hiding {' and '.join(hidden)} takes {count_with_noun(bricks + missing, 'brick')}, "
            f"but the level has {bricks}{outside} to hide things under.",
            f"{remedy}.",
        )


def check_zone(zone: Zone, surveyed: Survey, sure: GroupCapacity, symmetry: Symmetry, report: Report) -> None:
    hiding_places = least_value_of(zone.brick_count) + sum(
        size * count for size, count in sure.painted_groups_by_size.items()
    )
    if greatest_value_of(zone.brick_count) > sure.cell_count:
        bricks = count_with_noun(greatest_value_of(zone.brick_count), "brick")
        cause = f"{bricks} won't fit: the zone has room for {sure.cell_count}."
        cause += _what_hazards_take(surveyed)
        remedy = "Lower its brickCount, or make it larger."
        if symmetry is not Symmetry.NONE:
            remedy += " In an arena it needs its mirror images."
        report.error(zone.location.at("brickCount"), cause, remedy)
    elif greatest_value_of(zone.item_count) > hiding_places:
        items = count_with_noun(greatest_value_of(zone.item_count), "item")
        cause = f"The zone has {items}, but {hiding_places} bricks to hide them under."
        report.error(zone.location.at("itemCount"), cause, "Raise its brickCount, or lower its itemCount.")
    else:
        _check_bricks_and_items(zone.location, zone.brick_count, zone.item_count, sure, symmetry, report)


def check_counts_suit_symmetry(spec: LevelSpec, sure: GroupCapacity, report: Report) -> None:
    """Checks that a symmetric arena's counts can be shared out evenly.

    Random walls and the items listed by kind never lie on a mirror line, so they come in full-sized groups.
    """
    cells_in_a_group, symmetry = len(spec.symmetry.flips), spec.symmetry
    wanted = {("wallCount",): spec.wall_count} | {("items", kind): count for kind, count in spec.items.items()}
    for plist_keys, count in wanted.items():
        _check_share(
            spec.location.at(*plist_keys), count, lambda number: number % cells_in_a_group == 0, symmetry, report
        )
    if not report.has_errors:
        _check_bricks_and_items(spec.location, spec.brick_count, spec.item_count, sure, symmetry, report)


def _what_hazards_take(surveyed: Survey) -> str:
    """A sentence to follow a lack of room, or nothing if hazards and unsure doors cut no floor off."""
    surveys = list(surveyed.with_descendants())
    # Only the first start is tested, since the search for safe cells usually begins from that one alone.
    if unsafe := [start for survey in surveys for start in survey.part.starts[:1] if start in survey.part.hazards]:
        return f" The start at {unsafe[0]} is on a hazard, so no cell is sure to be reached without harm."
    has_hazards = any(survey.part.hazards or survey.part.painted.terrain.doors for survey in surveys)
    if has_hazards and (
        cut_off := surveyed.most_over_deals(lambda survey: len(survey.part.floor - survey.surely_reached))
    ):
        return (
            f" Nothing random goes on the {count_with_noun(cut_off, 'cell')} past a hazard, a puzzle, "
            "or a door that may not stay open."
        )
    return ""


def _check_bricks_and_items(
    location: SourceLocation, bricks: Count, items: Count, sure: GroupCapacity, symmetry: Symmetry, report: Report
) -> None:
    # Each lambda gives a list of the ways in which a count fits, which is empty if it doesn't.
    if _check_share(
        location.at("brickCount"), bricks, lambda count: splits(sure.free_groups_by_size, count), symmetry, report
    ):
        _check_share(
            location.at("itemCount"), items, lambda count: sure.brick_counts_that_fit(bricks, count), symmetry, report
        )


def _check_share(
    location: SourceLocation, count: Count, fits: Callable[[int], object], symmetry: Symmetry, report: Report
) -> bool:
    """Whether some number in the range `count` fits. If none does, it reports nearby numbers that do."""
    if any(map(fits, values_of(count))):
        return True
    nearby = [
        str(other) for other in range(max(0, least_value_of(count) - 3), greatest_value_of(count) + 4) if fits(other)
    ]
    report.error(
        location,
        f'{count} can\'t be shared out evenly on this map with the symmetry "{symmetry}".',
        f"Use {' or '.join(nearby)}." if nearby else "Use fewer.",
    )
    return False

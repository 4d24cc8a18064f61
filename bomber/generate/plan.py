"""Checks a level's counts against its template's room, for the unluckiest seed."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate

from bomber.generate.survey import ENEMY_DISTANCE_CELLS, Survey, survey
from bomber.generate.symmetric import Groups, splits
from bomber.model.pack import MOST_ENEMIES, LevelSpec, Symmetry
from bomber.model.party import MOST_PLAYERS
from bomber.model.problem import Report
from bomber.model.words import counted


@dataclass(frozen=True)
class Plan:
    """A level that can be dealt with any seed. Kinds are sorted, so a plist's key order never matters."""

    spec: LevelSpec
    survey: Survey
    room_for_bricks: int
    enemy_kinds: list[str]
    item_kinds: list[str]
    running_weights: list[float]
    groups: Groups | None  # Only where there is symmetry.


def plan(spec: LevelSpec, surveyed: Survey | None = None) -> Plan:
    """`surveyed` spares the work where several levels share a template."""
    found = surveyed or survey(spec.template)
    item_kinds = sorted((kind for kind, weight in spec.item_weights.items() if weight), key=str.casefold)
    report = Report()
    groups = None if spec.symmetry is Symmetry.NONE else Groups.of(spec, found)
    if groups:
        enemy_room = len(found.marked_enemy_cells) + sum(map(len, groups.for_enemies))
        room = sum(size * count for size, count in groups.room.items())
    else:
        enemy_room, room = room_for_enemies(found), room_for_bricks(found, sum(spec.enemies.values()))
    _check_enemies(spec, enemy_room, report)
    if not report.has_errors:
        _check_bricks(spec, room, report)
    _check_hiding_places(spec, found, report)
    if groups and not report.has_errors:
        _check_symmetric_counts(spec, groups, report)
    if not spec.goal.has_an_exit:
        _check_arena(spec, report)
    if not item_kinds and (spec.item_count or None in spec.template.items.values()):
        report.error(
            spec.place.at("itemWeights"),
            "The level has random items, but no kind has a weight above 0.",
            "Give at least one kind a weight above 0.",
        )
    report.refuse_on_errors()
    return Plan(
        spec=spec,
        survey=found,
        room_for_bricks=room,
        enemy_kinds=[kind for kind in sorted(spec.enemies, key=str.casefold) for _ in range(spec.enemies[kind])],
        item_kinds=item_kinds,
        running_weights=list(accumulate(spec.item_weights[kind] for kind in item_kinds)),
        groups=groups,
    )


def room_for_enemies(found: Survey) -> int:
    return len(found.marked_enemy_cells) + len(found.enemy_cells)


def room_for_bricks(found: Survey, enemy_count: int) -> int:
    marked = set(found.marked_enemy_cells)
    on_marks = min(enemy_count, len(marked))
    marks_that_bricks_could_take = len(marked.intersection(found.brick_cells))
    return len(found.brick_cells) - min(on_marks, marks_that_bricks_could_take) - (enemy_count - on_marks)


def room_for_items(spec: LevelSpec, found: Survey) -> int:
    template = spec.template
    exit_may_need_a_brick = not template.exits or not template.bricks.isdisjoint(template.exits)
    return spec.brick_count + len(found.empty_painted_bricks) - (exit_may_need_a_brick and spec.goal.has_an_exit)


def _check_enemies(spec: LevelSpec, room: int, report: Report) -> None:
    listed = sum(spec.enemies.values())
    total = listed + sum(kind is not None for kind in spec.template.enemies.values())
    if total > MOST_ENEMIES:
        report.error(
            spec.place.at("enemies"), f"The level has {total:,} enemies, and the limit is {MOST_ENEMIES}.", "Use fewer."
        )
    elif listed > room:
        report.error(
            spec.place.at("enemies"),
            f"The level lists {counted(listed, 'enemy', 'enemies')}, but the map has room for {room}, "
            f"as each needs a free cell at least {ENEMY_DISTANCE_CELLS} from every start.",
            "Use fewer, paint enemy cells, or make the map larger.",
        )


def _check_bricks(spec: LevelSpec, room: int, report: Report) -> None:
    if spec.brick_count > room:
        enemies = counted(sum(spec.enemies.values()), "enemy", "enemies")
        report.error(
            spec.place.at("brickCount"),
            f"{counted(spec.brick_count, 'brick')} won't fit: with {enemies} the map has room for {room}.",
            f"Lower brickCount to {room} or less, or free more cells.",
        )


def _check_hiding_places(spec: LevelSpec, found: Survey, report: Report) -> None:
    missing = spec.item_count - room_for_items(spec, found)
    if missing > 0:
        bricks = spec.brick_count + len(found.empty_painted_bricks)
        hidden = [counted(spec.item_count, "item")] if spec.item_count else []
        hidden += ["the exit"] if bricks + missing > spec.item_count else []
        report.error(
            spec.place.at("brickCount"),
            f"Hiding {' and '.join(hidden)} takes {counted(bricks + missing, 'brick')}, "
            f"but the level has {bricks} to hide things under.",
            f"Raise brickCount to {spec.brick_count + missing} or more"
            + (", or lower itemCount." if spec.item_count else ", or paint an exit."),
        )


def _check_symmetric_counts(spec: LevelSpec, groups: Groups, report: Report) -> None:
    def refuse(key: str, count: int, fits: Callable[[int], object]) -> None:
        nearby = [str(other) for other in range(max(0, count - 3), count + 4) if fits(other)]
        report.error(
            spec.place.at(key),
            f'{count} can\'t be shared out evenly on this map with the symmetry "{spec.symmetry}".',
            f"Use {' or '.join(nearby)}." if nearby else "Use fewer.",
        )

    if not splits(groups.room, spec.brick_count):
        refuse("brickCount", spec.brick_count, lambda count: splits(groups.room, count))
    elif not groups.brick_splits(spec.brick_count, spec.item_count):
        refuse("itemCount", spec.item_count, lambda count: groups.brick_splits(spec.brick_count, count))


def _check_arena(spec: LevelSpec, report: Report) -> None:
    template = spec.template
    if len(template.starts) < 2:
        cause = f"An arena needs at least 2 starts, and this map has {len(template.starts)}."
        report.error(spec.place, cause, f"Paint one for each player, up to {MOST_PLAYERS}.")
    if template.exits:
        report.error(template.place.at_cells(template.exits), "An arena has no exit.", "Take it away.")

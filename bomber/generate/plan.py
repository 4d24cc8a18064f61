"""Checks a level's counts against its template's room, for the unluckiest seed."""

from dataclasses import dataclass
from itertools import accumulate

from bomber.generate.survey import ENEMY_DISTANCE_CELLS, Survey, survey
from bomber.model.pack import MOST_ENEMIES, LevelSpec
from bomber.model.problem import Report, counted


@dataclass(frozen=True)
class Plan:
    """A level that can be dealt with any seed. Kinds are sorted, so a plist's key order never matters."""

    spec: LevelSpec
    survey: Survey
    room_for_bricks: int
    enemy_kinds: list[str]
    item_kinds: list[str]
    running_weights: list[float]


def plan(spec: LevelSpec, surveyed: Survey | None = None) -> Plan:
    """`surveyed` spares the work where several levels share a template."""
    found = surveyed or survey(spec.template)
    item_kinds = sorted((kind for kind, weight in spec.item_weights.items() if weight), key=str.casefold)
    report = Report()
    _check_enemies(spec, found, report)
    room = room_for_bricks(found, sum(spec.enemies.values()))
    if not report.has_errors:
        _check_bricks(spec, room, report)
    _check_hiding_places(spec, found, report)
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
    return spec.brick_count + len(found.empty_painted_bricks) - exit_may_need_a_brick


def _check_enemies(spec: LevelSpec, found: Survey, report: Report) -> None:
    listed = sum(spec.enemies.values())
    total = listed + sum(kind is not None for kind in spec.template.enemies.values())
    if total > MOST_ENEMIES:
        report.error(
            spec.place.at("enemies"), f"The level has {total:,} enemies, and the limit is {MOST_ENEMIES}.", "Use fewer."
        )
    elif listed > (room := room_for_enemies(found)):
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

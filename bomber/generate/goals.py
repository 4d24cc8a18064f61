"""Reports a goal that could not be met in some deal."""

from bomber.generate.survey import Survey
from bomber.model.count import Count, greatest_value_of, least_value_of, total
from bomber.model.goal import Defeat, DefeatAll, Escort
from bomber.model.pack import MOST_ENEMIES, LevelSpec
from bomber.model.party import MOST_PLAYERS
from bomber.model.problem import Report
from bomber.model.roles import Role
from bomber.model.units import whole_seconds


def check(spec: LevelSpec, surveyed: Survey, random_item_kinds: list[str], report: Report) -> None:
    goal = spec.goal
    if not goal.has_an_exit:
        _check_arena(spec, surveyed, report)
    for task in goal.tasks:
        if isinstance(task, Defeat | Escort) and task.kind not in spec.every_enemy_kind:
            key = "defeat" if isinstance(task, Defeat) else "escort"
            remedy = f"Add it to enemies, paint it on the map, or take it out of {key}."
            report.error(spec.location.at(key), f"The level has no {task.kind} to {key}.", remedy)
    for kind, count in spec.items_to_collect.items():
        is_the_only_random_kind = random_item_kinds == [kind]
        _check_collect(spec, surveyed, kind, count, is_the_only_random_kind, report)
    _check_waves(spec, report)
    if goal.survival_ticks >= goal.time_limit_ticks:
        seconds, limit = whole_seconds(goal.survival_ticks), whole_seconds(goal.time_limit_ticks)
        cause = f"The exit opens after {seconds} s, but the clock runs out after {limit} s."
        report.error(spec.location.at("survive"), cause, f"Raise timeLimit well above {seconds}.")


def _check_waves(spec: LevelSpec, report: Report) -> None:
    location = spec.location.at("waves")
    if spec.waves and DefeatAll() not in spec.goal.tasks:
        cause = "A wave comes as the last is defeated, but this level doesn't ask to defeat all enemies."
        report.error(location, cause, "Set defeatAllEnemies to true, or use a nest for enemies that keep coming.")
    for number, wave in enumerate(spec.waves, 1):
        for kind in (kind for kind in wave if spec.size_of(kind) > 1):
            report.error(
                location.at(f"entry {number}", kind), "A large enemy can't come in a wave.", "List it under enemies."
            )
        if (count := greatest_value_of(total(wave.values()))) > MOST_ENEMIES:
            cause = f"The wave has {count:,} enemies, and the limit is {MOST_ENEMIES}."
            report.error(location.at(f"entry {number}"), cause, "Use fewer.")


def _check_collect(
    spec: LevelSpec, surveyed: Survey, kind: str, count: Count, is_the_only_random_kind: bool, report: Report
) -> None:
    """Checks that every deal has enough items of this kind. Random items count if they can't be another kind."""

    def sure_count_in_part(part_survey: Survey) -> int:
        painted = part_survey.part.painted
        kinds = [painted.items[cell] for cell in painted.items.keys() - painted.optional_cells(Role.ITEM)]
        # A painted item whose kind is None gets a random kind.
        random_items = kinds.count(None) + sum(least_value_of(zone.item_count) for zone in painted.zones)
        givers = (trigger for trigger in painted.fixtures.triggers if trigger.item == kind)
        # A trigger that repeats can give as many as the goal asks for.
        given = sum(greatest_value_of(count) if trigger.repeats else len(trigger.targets) for trigger in givers)
        return kinds.count(kind) + given + (random_items if is_the_only_random_kind else 0)

    sure = surveyed.least_over_deals(sure_count_in_part) + least_value_of(spec.items.get(kind, 0))
    if is_the_only_random_kind:
        sure += least_value_of(spec.item_count)
    if greatest_value_of(count) > sure:
        report.error(
            spec.location.at("collect", kind),
            f"The level asks for {greatest_value_of(count)}, but is only sure to have {sure}.",
            f"Give it {greatest_value_of(count) - sure} more, under items or painted on the map.",
        )


def _check_arena(spec: LevelSpec, surveyed: Survey, report: Report) -> None:
    if (starts := spec.template.start_count) < 2:
        cause = f"An arena needs at least 2 starts, and this map has {starts}."
        report.error(spec.location, cause, f"Paint one for each player, up to {MOST_PLAYERS}.")
    for painted in (part_survey.part.painted for part_survey in surveyed.with_descendants()):
        if exits := [*painted.exits, *painted.fixtures.secret_exits]:
            report.error(painted.location.at_cells(exits), "An arena has no exit.", "Take it away.")

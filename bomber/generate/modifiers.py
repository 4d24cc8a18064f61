"""Applies a modifier, such as an upgrade or a difficulty, to a level. The level can still be generated afterwards."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from itertools import cycle, islice

from msgspec import structs

from bomber.generate.puzzles import needs_a_solution
from bomber.generate.room import enemy_cell_count, room_for_bricks, room_for_enemies
from bomber.generate.survey import Survey
from bomber.model.bomb_traits import NO_TRAITS, sum_of_traits
from bomber.model.count import Count, between, greatest_value_of, least_value_of, mean, total
from bomber.model.goal import Defeat, Goal
from bomber.model.modifier import Modifier
from bomber.model.pack import MOST_ENEMIES, MOST_SECONDS, LevelSpec
from bomber.model.plist_key import keys_of
from bomber.model.rules import Rules
from bomber.model.units import ticks

# A change to a starting power changes its cap as well, so that an upgrade never uses up what pickups could give.
CAPS = {"bombs": "max_bombs", "range_cells": "max_range_cells", "steps_per_tick": "max_steps_per_tick"}
# The rules that a level's solution depends on for its timing.
TIMING = "fuse_ticks", "flame_ticks", "conveyor_steps_per_tick", "terrain_warning_ticks"
RULE_KEYS = keys_of(Rules)


def with_modifier(spec: LevelSpec, surveyed: Survey, modifier: Modifier) -> LevelSpec:
    if spec.goal.is_a_puzzle:
        return spec  # Its par holds only for the level as it was designed.
    if _depends_on_a_solution(spec, surveyed):
        modifier = _safe_for_a_solution(modifier)
    if spec.bomb_supply is not None:
        modifier = replace(modifier, bomb_kind="", bomb_traits=NO_TRAITS)  # Each bomb must do just what was planned.
    # `elite_count` is a sum of fractions. Rounding first keeps a float such as 0.9999999 from being cut to 0.
    spec = _with_elites(spec, surveyed, int(round(modifier.elite_count, 6)))
    kit = {name: _at_least(spec.kit.get(name, 0), count) for name, count in modifier.kit.items()}
    # A limited supply of bombs was planned for the designed number of enemies, so that number stays.
    percent = modifier.enemy_count_percent if spec.bomb_supply is None else 0
    return replace(
        spec,
        rules=_rules(spec.rules, modifier),
        goal=_goal(spec.goal, max(modifier.clock_ticks, _most_time_lost(spec))),
        enemies=_counts(spec.enemies, spec.rules, percent, _room_for_more(spec, surveyed)),
        waves=tuple(
            _counts(wave, spec.rules, percent, MOST_ENEMIES - greatest_value_of(total(wave.values())))
            for wave in spec.waves
        ),
        kit={**spec.kit, **kit},
        sight_cells=modifier.sight_cells or spec.sight_cells,
    )


def _with_elites(spec: LevelSpec, surveyed: Survey, count: int) -> LevelSpec:
    """The level with `count` of its `elites` added, as far as they fit. All must be defeated."""
    if not (count and spec.elites) or spec.bomb_supply is not None:
        return spec
    added = Counter(islice(cycle(spec.elites), max(0, min(count, _room_for_more(spec, surveyed)))))
    enemies = {**spec.enemies, **{kind: total([spec.enemies.get(kind, 0), more]) for kind, more in added.items()}}
    tasks = (Defeat(kind) for kind in added if not spec.goal.requires_defeating(kind))
    return replace(spec, enemies=enemies, goal=structs.replace(spec.goal, tasks=(*spec.goal.tasks, *tasks)))


def _depends_on_a_solution(spec: LevelSpec, surveyed: Survey) -> bool:
    return bool(spec.solution and spec.bomb_supply is not None) or needs_a_solution(spec, surveyed)


def _safe_for_a_solution(modifier: Modifier) -> Modifier:
    """The modifier without what could spoil a solution: weaker powers, other timing, or other enemies."""
    rules = {
        field: change
        for field, change in modifier.rules.items()
        if field not in TIMING and not (change < 0 and field in (*CAPS, *CAPS.values()))
    }
    return replace(
        modifier, rules=rules, clock_ticks=max(0, modifier.clock_ticks), enemy_count_percent=0, elite_count=0
    )


def _most_time_lost(spec: LevelSpec) -> int:
    """The change of the time limit, as a negative number of ticks, that still leaves time for the solution."""
    solution_ticks = sum(move.ticks for move in spec.solution.moves) if spec.solution else 0
    return min(0, solution_ticks - spec.goal.time_limit_ticks)


def _at_least(count: Count, floor: int) -> Count:
    return between(max(least_value_of(count), floor), max(greatest_value_of(count), floor))


def _rules(rules: Rules, modifier: Modifier) -> Rules:
    """The rules with the modifier's changes added, each kept within its key's allowed range."""
    changes = Counter(modifier.rules)
    numbers = {}
    changes.update({CAPS[field]: change for field, change in modifier.rules.items() if field in CAPS})
    for field, change in changes.items():
        key = RULE_KEYS[field]
        # The key's limits are in the designer's unit, such as seconds, and `convert` gives the model's unit.
        low, high = map(key.convert or int, (key.least, key.most))
        numbers[field] = int(max(low, min(getattr(rules, field) + change, high)))
    enemies = {name: kind if kind.is_friendly else modifier.applied_to(kind) for name, kind in rules.enemies.items()}
    bomb_kind, bomb_traits = (
        modifier.bomb_kind or rules.bomb_kind,
        sum_of_traits([rules.bomb_traits, modifier.bomb_traits]),
    )
    return structs.replace(rules, enemies=enemies, bomb_kind=bomb_kind, bomb_traits=bomb_traits, **numbers)


def _goal(goal: Goal, more_ticks: int) -> Goal:
    """The goal with `more_ticks` added to its time limit.

    At least half of the time beyond the survival time is kept, and the time for the speed star doesn't change.
    """
    if not more_ticks:
        return goal
    shortest = (goal.time_limit_ticks + goal.survival_ticks + 1) // 2
    limit = max(shortest, min(goal.time_limit_ticks + more_ticks, ticks(MOST_SECONDS)))
    # `speed_star_ticks` follows the time limit unless `par_ticks` is set, so this pins it at its old value.
    return structs.replace(goal, time_limit_ticks=limit, par_ticks=goal.speed_star_ticks)


def _room_for_more(spec: LevelSpec, surveyed: Survey) -> int:
    """How many enemies can be added to a level without passing the limit or crowding out its bricks."""
    painted = surveyed.most_over_deals(lambda survey: len(survey.part.painted.enemies))
    return min(
        room_for_enemies(spec, surveyed) - enemy_cell_count(spec),
        room_for_bricks(spec, surveyed) - greatest_value_of(spec.brick_count),
        MOST_ENEMIES - greatest_value_of(total(spec.enemies.values())) - painted,
    )


def _counts(original: Mapping[str, Count], rules: Rules, percent: float, room: int) -> Mapping[str, Count]:
    """The enemy counts changed by `percent`, adding at most `room` enemies.

    The change is spread over the kinds in turn, commonest first, and leaves at least one of each. Bosses, nests and
    friends stay as they were designed.
    """
    counts = dict(original)
    ordinary = [
        name for name, count in original.items() if greatest_value_of(count) and rules.enemies[name].is_ordinary
    ]
    change = min(round(mean(total(original[name] for name in ordinary)) * percent / 100), max(0, room))
    step = 1 if change > 0 else -1
    for name in islice(cycle(sorted(ordinary, key=lambda name: (-mean(original[name]), name.casefold()))), abs(change)):
        if step > 0 or least_value_of(counts[name]) > 1:
            counts[name] = between(least_value_of(counts[name]) + step, greatest_value_of(counts[name]) + step)
    return counts

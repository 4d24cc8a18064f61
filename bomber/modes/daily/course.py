"""Chooses the daily run for a date: its levels, their seeds, and its two modifiers."""

from collections.abc import Callable, Sequence
from datetime import UTC, date, datetime, timedelta
from functools import partial
from typing import NamedTuple, TypeVar

from bomber.model.campaign import Upgrade
from bomber.model.goal import Defeat
from bomber.model.pack import LevelSpec, Pack
from bomber.model.rng import SEED_COUNT, Rng
from bomber.modes import order

LEVEL_COUNT = 7  # The last is a boss.

T = TypeVar("T")


class Course(NamedTuple):
    level_indexes: tuple[int, ...]
    seeds: tuple[int, ...]
    modifiers: tuple[Upgrade, Upgrade]


def today() -> date:
    return datetime.now(UTC).date()


def time_until_tomorrow() -> timedelta:
    now = datetime.now(UTC)
    return now.replace(hour=0, minute=0, second=0, microsecond=0) + timedelta(days=1) - now


def course_for(pack: Pack, day: date) -> Course:
    """Takes one level from each stretch of the campaign, so that they get harder, and then any boss."""
    usable = [index for index in order.main_path(pack) if _suits_a_daily_run(pack.levels[index])]
    bosses = [index for index in usable if _has_a_boss(pack.levels[index])]
    others, count = [index for index in usable if index not in bosses], LEVEL_COUNT - 1
    stretches = [others[len(others) * number // count : len(others) * (number + 1) // count] for number in range(count)]
    levels = tuple(_in_turn(day, partial(_shuffled_levels, pool))[0] for pool in (*stretches, bosses))
    modifiers = {name: each for name, each in sorted(pack.upgrades.items()) if each.is_a_daily_modifier}
    first, second = _in_turn(day, partial(_shuffled_pairs, list(modifiers.values())))
    rng = Rng(day.isoformat(), "daily run")
    return Course(levels, tuple(rng.below(SEED_COUNT) for _level in levels), (modifiers[first], modifiers[second]))


def _in_turn(day: date, groups_of_a_cycle: Callable[[int], list[tuple[T, ...]]]) -> tuple[T, ...]:
    """Returns the day's group, which is one level or one pair of modifiers.

    A cycle is a shuffled list of all the groups, and each day takes the next. A group that shares anything with the
    last one of the cycle before is moved back, so that nothing comes on two days in a row.
    """
    cycle, position = divmod(day.toordinal(), len(groups_of_a_cycle(0)))
    # The last group stays in its place, so that the next cycle can tell which one it was.
    *groups, last = groups_of_a_cycle(cycle)
    just_played = set(groups_of_a_cycle(cycle - 1)[-1])
    fresh_first = sorted(groups, key=lambda group: not just_played.isdisjoint(group))
    return [*fresh_first, last][position]


def _shuffled_levels(indexes: Sequence[int], cycle: int) -> list[tuple[int, ...]]:
    return [(index,) for index in Rng(cycle, f"daily levels from {indexes[0]}").shuffled(indexes)]


def _shuffled_pairs(modifiers: Sequence[Upgrade], cycle: int) -> list[tuple[str, ...]]:
    """Pairs the modifiers off, and returns their names. Those with the most conflicts are paired first."""
    rng, pairs = Rng(cycle, "daily modifiers"), list[tuple[str, ...]]()
    left = list(rng.shuffled(modifiers))
    while len(left) > 1:
        left.remove(first := max(left, key=lambda one: sum(one.conflicts_with(other) for other in left)))
        left.remove(second := next(each for each in left if not each.conflicts_with(first)))
        pairs.append((first.name, second.name))
    return list(rng.shuffled(pairs))


def _suits_a_daily_run(spec: LevelSpec) -> bool:
    """Whether modifiers and upgrades make a real difference in the level."""
    return spec.goal.carries_items and not (spec.tutorial or spec.is_a_bonus or spec.bomb_supply is not None)


def _has_a_boss(spec: LevelSpec) -> bool:
    # Here a boss is an enemy that must be defeated and that fights in more than one phase.
    return any(spec.rules.enemies[task.kind].later_phases for task in spec.goal.tasks if isinstance(task, Defeat))

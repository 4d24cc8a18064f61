"""What a date decides: the levels of its run, their seeds, and its two modifiers."""

from datetime import UTC, date, datetime
from typing import NamedTuple

from bomber.model.campaign import Upgrade
from bomber.model.goal import Defeat
from bomber.model.pack import LevelSpec, Pack
from bomber.model.rng import SEED_COUNT, Rng
from bomber.modes import order

LEVEL_COUNT = 7  # The last is a boss.


class Course(NamedTuple):
    level_indexes: tuple[int, ...]
    seeds: tuple[int, ...]
    modifiers: tuple[Upgrade, Upgrade]


def today() -> date:
    return datetime.now(UTC).date()


def course_for(pack: Pack, day: date) -> Course:
    """Takes one level from each stretch of the campaign, so that they get harder, and then any boss."""
    rng = Rng(day.isoformat(), "daily run")
    usable = [index for index in order.main_path(pack) if _suits_a_daily_run(pack.levels[index])]
    bosses = [index for index in usable if _has_a_boss(pack.levels[index])]
    others, stretches = [index for index in usable if index not in bosses], LEVEL_COUNT - 1
    levels = [
        rng.choice(others[len(others) * stretch // stretches : len(others) * (stretch + 1) // stretches])
        for stretch in range(stretches)
    ]
    levels.append(rng.choice(bosses))
    return Course(tuple(levels), tuple(rng.below(SEED_COUNT) for _level in levels), _modifiers_for(pack, day))


def _modifiers_for(pack: Pack, day: date) -> tuple[Upgrade, Upgrade]:
    """The day's two modifiers. The first follows a shuffled cycle of them all, so it seldom repeats in a week."""
    pool = sorted((each for each in pack.upgrades.values() if each.is_a_daily_modifier), key=lambda each: each.name)
    cycle, position = divmod(day.toordinal(), len(pool))
    first = Rng(cycle, "daily modifiers").sample(pool, len(pool))[position]
    partners = [each for each in pool if each is not first and not each.conflicts_with(first)]
    return first, Rng(day.isoformat(), "second modifier").choice(partners)


def _suits_a_daily_run(spec: LevelSpec) -> bool:
    """Whether modifiers and upgrades make a real difference in the level."""
    return spec.goal.carries_items and not (spec.tutorial or spec.is_a_bonus or spec.bomb_supply is not None)


def _has_a_boss(spec: LevelSpec) -> bool:
    return any(spec.rules.enemies[task.kind].later_phases for task in spec.goal.tasks if isinstance(task, Defeat))

"""A level's counts in rungs, each a little further from the designer's own than the last.

The count to which the bot loses most moves first, and alone. The others follow only once that has gone some way.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from math import exp, log
from typing import NamedTuple

from msgspec import structs

from bomber.generate import Plan, plan
from bomber.model.count import Count, between, least, mean, most, total
from bomber.model.pack import MOST_SECONDS, LevelSpec
from bomber.model.problem import Report
from bomber.model.units import TICKS_PER_SECOND, ticks
from bomber.pack.plist.editing import Values
from bomber.workshop.checks.winnable import check_winnable

# A stretch is the logarithm of the factor by which a count changes.
STRETCH_STEP, MOST_STRETCH, LONE_STRETCH = 0.03, 1.8, 0.6
CLOCK_STEP_SECONDS = 5
FEW_ENEMIES = 4  # Below this one more is too long a step, so ranges such as 2-3 lie between.
CLOCK_MATTERS_SHARE = 0.25


class Counts(NamedTuple):
    enemies: Mapping[str, Count]
    brick_count: Count
    item_count: Count
    time_limit_ticks: int

    @staticmethod
    def of(spec: LevelSpec) -> "Counts":
        return Counts(spec.enemies, spec.brick_count, spec.item_count, spec.goal.time_limit_ticks)

    def applied_to(self, spec: LevelSpec) -> LevelSpec:
        goal = structs.replace(spec.goal, time_limit_ticks=self.time_limit_ticks)
        return replace(spec, enemies=self.enemies, brick_count=self.brick_count, item_count=self.item_count, goal=goal)

    def changes_from(self, own: "Counts") -> Values:
        """In the plist's keys."""
        new, old = self._as_keys(), own._as_keys()
        return {key: value for key, value in new.items() if value != old[key]}

    def stretch_from(self, own: "Counts") -> float:
        return sum(abs(log(new / old)) for new, old in zip(self._sizes(), own._sizes(), strict=True) if new and old)

    def _sizes(self) -> tuple[float, ...]:
        return mean(total(self.enemies.values())), mean(self.brick_count), mean(self.item_count), self.time_limit_ticks

    def _as_keys(self) -> Values:
        return {
            "enemies": {kind: _written(count) for kind, count in self.enemies.items()},
            "brickCount": _written(self.brick_count),
            "itemCount": _written(self.item_count),
            "timeLimit": self.time_limit_ticks // TICKS_PER_SECOND,
        }


def rungs(own: Plan, is_harder: bool, lost_to_time_share: float) -> Iterator[Counts]:
    """Only those that can be built."""
    spec, last = own.spec, Counts.of(own.spec)
    way, has_enemies = 1 if is_harder else -1, bool(ordinary_enemies(spec))
    on_the_clock = lost_to_time_share if not is_harder and lost_to_time_share > CLOCK_MATTERS_SHARE else 0
    for step in range(1, round(MOST_STRETCH / STRETCH_STEP) + 1):
        stretch = step * STRETCH_STEP
        following = max(0, stretch - LONE_STRETCH * has_enemies) / 2
        counts = Counts(
            _enemies(spec, exp(way * stretch * (1 - on_the_clock))),
            _scaled(spec.brick_count, exp(way * following / 2)),
            _scaled(spec.item_count, exp(-way * following)),
            _clock(spec, exp(-way * max(following, stretch * on_the_clock))),
        )
        # Where the map has no room for more bricks or items, the rest may still move.
        options = counts, counts._replace(brick_count=last.brick_count, item_count=last.item_count)
        if counts != last and (sound := next((each for each in options if can_be_built(each, own)), last)) != last:
            yield (last := sound)


def ordinary_enemies(spec: LevelSpec) -> dict[str, Count]:
    """Bosses and nests are the designer's own choice."""
    kinds = spec.rules.enemies
    return {kind: count for kind, count in spec.enemies.items() if most(count) and not kinds[kind].is_a_set_piece}


def _enemies(spec: LevelSpec, factor: float) -> Mapping[str, Count]:
    """In the designer's own mix, and with every kind still there."""
    own = ordinary_enemies(spec)
    counts, wanted = dict(own), mean(total(own.values())) * factor
    way = 1 if factor > 1 else -1
    while movable := [kind for kind, count in counts.items() if way > 0 or least(count) > 1]:
        now = mean(total(counts.values()))
        kind = min(movable, key=lambda kind: way * (mean(counts[kind]) + way / 2) / mean(own[kind]))
        low, high, to_go = least(counts[kind]), most(counts[kind]), way * (wanted - now)
        if min(now, now + way) < FEW_ENEMIES and 0.25 < to_go < 0.75:
            counts[kind] = between(min(low, low + way), max(high, high + way))
        if to_go < 0.75:
            break
        counts[kind] = between(low + way, high + way)
    return {**spec.enemies, **counts}


def _scaled(count: Count, factor: float) -> Count:
    return between(round(least(count) * factor), round(most(count) * factor))


def _clock(spec: LevelSpec, factor: float) -> int:
    limit, step = spec.goal.time_limit_ticks, ticks(CLOCK_STEP_SECONDS)
    change = int((limit - spec.goal.survival_ticks) * (factor - 1) / step) * step
    return min((limit + change) // TICKS_PER_SECOND, MOST_SECONDS) * TICKS_PER_SECOND if change else limit


def can_be_built(counts: Counts, own: Plan) -> bool:
    report = Report()
    with report.catching():
        check_winnable([plan(counts.applied_to(own.spec), own.survey)], report)
    return not report.has_errors


def _written(count: Count) -> int | str:
    return count if isinstance(count, int) else str(count)

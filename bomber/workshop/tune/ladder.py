"""The candidate counts for a level, as a ladder whose rungs are each a little harder or easier than the last.

At first only the enemies change, and the time limit too if the bot often runs out of time. The other counts follow once
those have gone some way. A rung's "stretch" is its distance from the designer's own counts: the sum of the logarithms
of the factors by which they change.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from math import exp, log
from typing import NamedTuple

from msgspec import structs

from bomber.generate import Plan, plan
from bomber.model.count import Count, between, greatest_value_of, least_value_of, mean, total
from bomber.model.pack import MOST_SECONDS, LevelSpec
from bomber.model.problem import Report
from bomber.model.units import TICKS_PER_SECOND, ticks
from bomber.pack.documents.level_changes import Values
from bomber.workshop.checks.winnable import check_winnable, with_items_on_offer

STRETCH_STEP, MOST_STRETCH = 0.03, 1.8
LONE_STRETCH = 0.6  # The stretch up to which only the enemies change, before the other counts follow.
CLOCK_STEP_SECONDS = 5
FEW_ENEMIES = 4  # With fewer than this, one enemy is a big change, so ranges such as 2-3 serve as half steps.
LEAST_HALF_ENEMY, LEAST_WHOLE_ENEMY = 0.25, 0.75  # From these on, a change rounds to half an enemy, and to one.
CLOCK_MATTERS_SHARE = 0.25  # If more of the losses than this are to the clock, easing adds time from the start.


class Counts(NamedTuple):
    """The settings of a level that tuning may change."""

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

    def changes_from(self, original: "Counts") -> Values:
        """Returns the values that differ from the designer's own, under their plist keys."""
        new, old = self._as_keys(), original._as_keys()
        return {key: value for key, value in new.items() if value != old[key]}

    def stretch_from(self, original: "Counts") -> float:
        return sum(
            abs(log(new / old)) for new, old in zip(self._sizes(), original._sizes(), strict=True) if new and old
        )

    def _sizes(self) -> tuple[float, ...]:
        return mean(total(self.enemies.values())), mean(self.brick_count), mean(self.item_count), self.time_limit_ticks

    def _as_keys(self) -> Values:
        return {
            "enemies": {kind: _plist_value(count) for kind, count in self.enemies.items()},
            "brickCount": _plist_value(self.brick_count),
            "itemCount": _plist_value(self.item_count),
            "timeLimit": self.time_limit_ticks // TICKS_PER_SECOND,
        }


def candidate_counts(original_plan: Plan, is_harder: bool, lost_to_time_share: float) -> Iterator[Counts]:
    """Yields ever harder or ever easier counts, skipping those with which the level can't be built.

    `lost_to_time_share` is the share of the bot's losses in which it ran out of time.
    """
    spec, last = original_plan.spec, Counts.of(original_plan.spec)
    sign = 1 if is_harder else -1
    lone_stretch = LONE_STRETCH if tunable_enemy_counts(spec) else 0
    clock_share = lost_to_time_share if not is_harder and lost_to_time_share > CLOCK_MATTERS_SHARE else 0
    for step in range(1, round(MOST_STRETCH / STRETCH_STEP) + 1):
        stretch = step * STRETCH_STEP
        # Items change at half the enemies' rate, and bricks at a quarter.
        others_stretch = max(0, stretch - lone_stretch) / 2
        counts = Counts(
            _scaled_enemies(spec, exp(sign * stretch * (1 - clock_share))),
            _scaled(spec.brick_count, exp(sign * others_stretch / 2)),
            _scaled(spec.item_count, exp(-sign * others_stretch)),
            _scaled_time_limit(spec, exp(-sign * max(others_stretch, stretch * clock_share))),
        )
        # Where the map has no room for more bricks or items, the rest may still move.
        options = counts, counts._replace(brick_count=last.brick_count, item_count=last.item_count)
        if counts == last:
            continue
        buildable = next((option for option in options if can_be_built(option, original_plan)), last)
        if buildable != last:
            last = buildable
            yield last


def tunable_enemy_counts(spec: LevelSpec) -> dict[str, Count]:
    """Returns the enemy counts that tuning may change. Bosses and nests are left as the designer set them."""
    kinds = spec.rules.enemies
    return {kind: count for kind, count in spec.enemies.items() if greatest_value_of(count) and kinds[kind].is_ordinary}


def _scaled_enemies(spec: LevelSpec, factor: float) -> Mapping[str, Count]:
    """Returns the enemy counts scaled by a factor, in the designer's own mix, and with at least one of each kind."""
    original = tunable_enemy_counts(spec)
    counts, wanted = dict(original), mean(total(original.values())) * factor
    sign = 1 if factor > 1 else -1
    while movable := [kind for kind, count in counts.items() if sign > 0 or least_value_of(count) > 1]:
        now = mean(total(counts.values()))
        # Change the kind that then stays closest to its share of the designer's mix.
        kind = min(movable, key=lambda kind: sign * (mean(counts[kind]) + sign / 2) / mean(original[kind]))
        low, high, to_go = least_value_of(counts[kind]), greatest_value_of(counts[kind]), sign * (wanted - now)
        # About half an enemy is left to add or remove, so widen the count into a range.
        if min(now, now + sign) < FEW_ENEMIES and LEAST_HALF_ENEMY < to_go < LEAST_WHOLE_ENEMY:
            counts[kind] = between(min(low, low + sign), max(high, high + sign))
        if to_go < LEAST_WHOLE_ENEMY:
            break
        counts[kind] = between(low + sign, high + sign)
    return {**spec.enemies, **counts}


def _scaled(count: Count, factor: float) -> Count:
    return between(round(least_value_of(count) * factor), round(greatest_value_of(count) * factor))


def _scaled_time_limit(spec: LevelSpec, factor: float) -> int:
    """Returns the time limit in ticks, with the part after any survival time scaled by a factor.

    It changes by a multiple of `CLOCK_STEP_SECONDS`.
    """
    limit, step = spec.goal.time_limit_ticks, ticks(CLOCK_STEP_SECONDS)
    change = int((limit - spec.goal.survival_ticks) * (factor - 1) / step) * step
    return min((limit + change) // TICKS_PER_SECOND, MOST_SECONDS) * TICKS_PER_SECOND if change else limit


def can_be_built(counts: Counts, original_plan: Plan) -> bool:
    """Whether the level has no errors with these counts, and passes the check that it can be won."""
    report = Report()
    with report.collecting_errors():
        for planned, findable_items in with_items_on_offer(
            [plan(counts.applied_to(original_plan.spec), original_plan.survey)]
        ):
            check_winnable(planned, findable_items, report)
    return not report.has_errors


def _plist_value(count: Count) -> int | str:
    return count if isinstance(count, int) else str(count)

"""Searches for the counts with which the bot wins a target share of its attempts at one level.

A *rung* is one candidate set of counts (enemies, bricks, items and time limit), and the *ladder* is all the rungs from
easiest to hardest. A rung's *stretch* measures how far it is from the designer's counts: it is 0 for those, positive
for a harder rung and negative for an easier one.

The first batch of attempts uses the designer's own counts, and its losses decide how the ladder is built. After each
batch, a curve of wins against stretch is fitted to all the attempts so far. The curve slopes down, so bisection finds
the rung that it puts nearest to the target; of several that are near enough, the least changed is taken. The next batch
is played there, so the attempts gather where the estimate matters. The search stops when that rung has had enough
attempts, or is plainly too far from the target.
"""

from bisect import bisect
from collections.abc import Sequence
from functools import cache

from bomber.generate import Plan
from bomber.language import N_
from bomber.sim.state.events import Cause
from bomber.workshop.playtesting.observer import Result
from bomber.workshop.tune.curve import Curve
from bomber.workshop.tune.ladder import Counts, candidate_counts, tunable_enemy_counts

WIN_SHARE_TOLERANCE = 0.08  # A share further than this from the target counts as a miss.
NEAR_ENOUGH = 0.015  # Among rungs this near the target, the least changed is chosen.
ENOUGH_RUNS_AT_A_RUNG = 300
ENOUGH_RUNS_TO_GIVE_UP = 100


class Search:
    """The state of one level's search. A rung is identified by its stretch, which is negative if it is easier."""

    def __init__(self, original_plan: Plan, target_win_share: float) -> None:
        self._original_plan = original_plan
        self._target = target_win_share
        self._curve = Curve()
        self.counts_by_rung = {0.0: Counts.of(original_plan.spec)}

    def next_rung(self) -> float | None:
        """Returns the rung at which to play the next batch, or None once more attempts would change nothing."""
        rung = self._best_rung() if self._curve.runs_by_stretch else 0
        runs = self._curve.runs_by_stretch[rung]
        is_hopeless = (
            runs >= ENOUGH_RUNS_TO_GIVE_UP
            and abs(self._curve.wins_by_stretch[rung] / runs - self._target) > 2 * WIN_SHARE_TOLERANCE
        )
        return None if is_hopeless or runs >= ENOUGH_RUNS_AT_A_RUNG else rung

    def note(self, rung: float, results: Sequence[Result]) -> None:
        """Records a batch of results. The first batch also builds the ladder.

        A level with a limited supply of bombs gets no other rungs, since changing its counts can't tune it.
        """
        if self.has_no_results and self._original_plan.spec.bomb_supply is None:
            causes = [loss.cause for result in results for loss in result.losses]
            lost_to_time_share = causes.count(Cause.TIME) / (len(causes) or 1)
            for is_harder in (True, False):
                for counts in candidate_counts(self._original_plan, is_harder, lost_to_time_share):
                    stretch = counts.stretch_from(self.counts_by_rung[0])
                    self.counts_by_rung[stretch if is_harder else -stretch] = counts
        # An attempt has a winning team if it cleared the level.
        self._curve.note(rung, sum(1 for result in results if result.winning_team is not None), len(results))

    @property
    def has_no_results(self) -> bool:
        return not self._curve.runs_by_stretch

    def win_share_at(self, rung: float) -> float:
        return self._curve.win_share_at(rung)

    @property
    def original_win_share(self) -> float:
        """The share of wins with the designer's own counts."""
        return self._curve.wins_by_stretch[0] / self._curve.runs_by_stretch[0]

    def best_rung_and_miss_reason(self) -> tuple[float, str]:
        """Returns the rung that comes nearest to the target and, if that misses it, a sentence that says why."""
        best, win_share_at = self._best_rung(), cache(self._curve.win_share_at)

        def distance_from_target(rung: float) -> float:
            return abs(win_share_at(rung) - self._target)

        if distance_from_target(best) <= WIN_SHARE_TOLERANCE:
            return best, ""
        # The share may level off, or even turn back, so the end of the ladder need not be the nearest.
        candidates = sorted({best, *self._curve.runs_by_stretch}, key=abs)
        least_distance = min(map(distance_from_target, candidates))
        nearest = next(rung for rung in candidates if distance_from_target(rung) <= least_distance + NEAR_ENOUGH)
        return nearest, self._miss_reason(best, win_share_at(best))

    def _best_rung(self) -> float:
        """Returns the least changed rung that is estimated to be near enough to the target, or else the nearest."""
        easiest_first = sorted(self.counts_by_rung)

        @cache
        def share_above_target(rung: float) -> float:
            return self._curve.win_share_at(rung) - self._target

        def first_index_below(limit: float) -> int:
            return bisect(easiest_first, -limit, key=lambda rung: -share_above_target(rung))

        # The rungs before `near_start` are too easy, and those from `near_end` on are too hard.
        near_start, near_end = first_index_below(NEAR_ENOUGH), first_index_below(-NEAR_ENOUGH)
        if near_start < near_end:
            return min(easiest_first[near_start:near_end], key=abs)
        either_side = easiest_first[max(0, near_start - 1) : near_start + 1]
        return min(either_side, key=lambda rung: abs(share_above_target(rung)))

    def _miss_reason(self, rung: float, share: float) -> str:
        """Returns a message, marked for translation, that says why the best rung misses the target."""
        spec, is_too_easy = self._original_plan.spec, share > self._target
        if spec.bomb_supply is not None:
            return N_("It has a bombSupply, and no count can tune a puzzle.")
        if not tunable_enemy_counts(spec):
            return N_("It lists no ordinary enemies. List some, or change what is painted, or its boss.")
        end_of_ladder = max(self.counts_by_rung) if is_too_easy else min(self.counts_by_rung)
        if rung != end_of_ladder:  # The target lies between this rung and the next.
            return N_("One enemy more or fewer changes the difficulty too much. Mix in a milder kind.")
        if is_too_easy:
            return N_("More enemies would not suit it. Give it a faster kind of enemy.")
        return N_("Fewer enemies would not suit it. Use milder kinds, paint fewer, or give it a kit.")

"""Searches one level's ladder for the rung at which the bot wins a target share of its attempts.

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
from bomber.sim.state.events import Cause
from bomber.workshop.playtesting.observer import Result
from bomber.workshop.tune.curve import Curve
from bomber.workshop.tune.ladder import Counts, ordinary_enemies, rungs

TOLERANCE = 0.08  # A share further than this from the target counts as a miss.
NEAR_ENOUGH = 0.015  # Among rungs this near the target, the least changed is chosen.
ENOUGH_RUNS_AT_A_RUNG, ENOUGH_RUNS_TO_GIVE_UP = 300, 100


class Search:
    """The state of one level's search. A rung is identified by its stretch, which is negative if it is easier."""

    def __init__(self, own: Plan, target: float) -> None:
        self._own, self._target, self._curve = own, target, Curve()
        self.ladder = {0.0: Counts.of(own.spec)}

    def next_rung(self) -> float | None:
        """Returns the rung at which to play the next batch, or None once more attempts would change nothing."""
        rung = self._best() if self._curve.runs else 0
        runs = self._curve.runs[rung]
        is_hopeless = (
            runs >= ENOUGH_RUNS_TO_GIVE_UP and abs(self._curve.wins[rung] / runs - self._target) > 2 * TOLERANCE
        )
        return None if is_hopeless or runs >= ENOUGH_RUNS_AT_A_RUNG else rung

    def note(self, rung: float, results: Sequence[Result]) -> None:
        """Records a batch of results. The first batch also builds the ladder, unless the level is a puzzle."""
        if not self._curve.runs and self._own.spec.bomb_supply is None:
            causes = [loss.cause for result in results for loss in result.losses]
            for way in (1, -1):
                for counts in rungs(self._own, way > 0, causes.count(Cause.TIME) / (len(causes) or 1)):
                    self.ladder[way * counts.stretch_from(self.ladder[0])] = counts
        self._curve.note(rung, sum(result.winner is not None for result in results), len(results))

    @property
    def own_share(self) -> float:
        """The share of wins with the designer's own counts."""
        return self._curve.wins[0] / self._curve.runs[0]

    def choice(self) -> tuple[float, str]:
        """Returns the rung that comes nearest to the target and, if that misses it, a sentence that says why."""
        best, share_at = self._best(), cache(self._curve.share_at)

        def miss(rung: float) -> float:
            return abs(share_at(rung) - self._target)

        if miss(best) <= TOLERANCE:
            return best, ""
        # The share may level off, or even turn back, so the end of the ladder need not be the nearest.
        candidates = sorted({best, *self._curve.runs}, key=abs)
        least_miss = min(map(miss, candidates))
        nearest = next(rung for rung in candidates if miss(rung) <= least_miss + NEAR_ENOUGH)
        return nearest, self._obstacle(best, share_at(best))

    def _best(self) -> float:
        """Returns the least changed rung that is estimated to be near enough to the target, or else the nearest."""
        order, miss = sorted(self.ladder), cache(lambda rung: self._curve.share_at(rung) - self._target)

        def first_below(limit: float) -> int:
            return bisect(order, -limit, key=lambda rung: -miss(rung))

        too_easy, too_hard = first_below(NEAR_ENOUGH), first_below(-NEAR_ENOUGH)
        if too_easy < too_hard:
            return min(order[too_easy:too_hard], key=abs)
        return min(order[max(0, too_easy - 1) : too_easy + 1], key=lambda rung: abs(miss(rung)))

    def _obstacle(self, rung: float, share: float) -> str:
        spec, is_too_easy = self._own.spec, share > self._target
        if spec.bomb_supply is not None:
            return "It has a bombSupply, and no count can tune a puzzle."
        if not ordinary_enemies(spec):
            return "It lists no ordinary enemies. List some, or change what is painted, or its boss."
        if rung != (max if is_too_easy else min)(self.ladder):
            return "One enemy more or less is too long a step. Mix in a milder kind."
        remedy = (
            "Give it a faster kind of enemy." if is_too_easy else "Use milder kinds, paint fewer, or give it a kit."
        )
        return f"{'More' if is_too_easy else 'Fewer'} enemies would not suit it. {remedy}"

"""Tunes the levels in order, since what a player carries into one depends on those before it.

For each level, search.py picks a *rung* (one candidate set of counts) from those that ladder.py lists. pruning.py
undoes the changes that don't matter, and a set of confirming runs then measures the result on seeds that the search
did not use. A rung's number says how far it is from the designer's own counts, which are rung 0. Easier ones are
negative.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import count, cycle, islice
from typing import TypeVar

from msgspec import structs

from bomber.generate import Plan
from bomber.model.pack import Pack
from bomber.model.skill import Skill
from bomber.sim.campaign.run import Run
from bomber.workshop.playtesting.bot_run import new_bot_run, play_first_attempt, play_level
from bomber.workshop.playtesting.observer import Result
from bomber.workshop.playtesting.statistics import is_beyond_the_bot
from bomber.workshop.playtesting.workers import Workers
from bomber.workshop.tune.ladder import Counts
from bomber.workshop.tune.pruning import is_worth_pruning, share_won, without_useless_changes
from bomber.workshop.tune.search import Search

T = TypeVar("T")

BATCH_RUNS = 50
MOST_BATCHES = 9
CONFIRMING_RUNS = 300
RECHECK_ERROR_SHARE = 0.05  # If the confirming runs miss by more, they join the search, and new ones confirm.
FIRST_SEARCH_SEED = 10**6  # This is beyond any seed that a confirming run reaches by itself.


@dataclass(frozen=True)
class TuningResult:
    counts: Counts
    original_win_share: float  # A rough figure for the designer's own counts, after the earlier levels were tuned.
    win_share: float  # The share of wins after tuning, on seeds that the search did not use.
    miss_reason: str  # Why the search missed the target, or "" if it didn't.


def target_shares(first: float, last: float, level_count: int) -> list[float]:
    """Returns each level's target: evenly spaced values from `first` to `last`."""
    return [first + (last - first) * index / max(1, level_count - 1) for index in range(level_count)]


def expected_attempt_count(levels_tuned: int, levels_played: int) -> int:
    """Returns how many attempts a tuning is expected to play, for the progress bar."""
    return levels_tuned * BATCH_RUNS * MOST_BATCHES + levels_played * CONFIRMING_RUNS


class Tuner:
    """Tunes the levels of one pack.

    The confirming runs go through the pack as in a playtest. The search starts its attempts with the items that those
    runs carry, but with seeds of its own.
    """

    def __init__(self, pack: Pack, skill: Skill, workers: Workers[Pack], advance: Callable[[float], None]) -> None:
        """`advance` is called with the progress made, in the units of `expected_attempt_count`."""
        self._skill, self._workers, self._advance = skill, workers, advance
        self._seeds = count(FIRST_SEARCH_SEED)
        self._runs = [new_bot_run(pack, seed) for seed in range(CONFIRMING_RUNS)]
        self._tuned: dict[int, Counts] = {}  # The counts to play with, by level index.

    def tune(self, index: int, original_plan: Plan, target: float) -> TuningResult | None:
        """Tunes one level, or returns None if only its solution wins it, and never the bot. Call it in level order."""
        while self._runs[0].level_index < index:
            self._play_to_next_level(self._runs)
        if original_plan.spec.solution:
            self._advance(-BATCH_RUNS)  # The progress bar did not allow for these attempts.
            if is_beyond_the_bot(original_plan, self._play(play_first_attempt, self._runs[:BATCH_RUNS])):
                self._advance(BATCH_RUNS * MOST_BATCHES)
                return None
        search, at_level_start = Search(original_plan, target), self._runs
        self._search(search, index)

        def adopt(rung: float, miss_reason: str) -> None:
            counts = search.counts_by_rung[rung]
            if is_worth_pruning(counts, search.counts_by_rung[0], miss_reason):
                attempts_with = partial(self._trial, index, self._with_fresh_seeds(at_level_start))
                counts = without_useless_changes(counts, original_plan, target, attempts_with)
            self._tuned[index] = counts

        rung, miss_reason = search.best_rung_and_miss_reason()
        adopt(rung, miss_reason)
        results = self._play_to_next_level(at_level_start)
        if abs(share_won(results) - target) > RECHECK_ERROR_SHARE:
            search.note(rung, results)
            better, miss_reason = search.best_rung_and_miss_reason()
            if better != rung:
                adopt(better, miss_reason)
                self._advance(-CONFIRMING_RUNS)  # The progress bar did not allow for a second set of runs.
                results = self._play_to_next_level(self._with_fresh_seeds(at_level_start))
        return TuningResult(self._tuned[index], search.original_win_share, share_won(results), miss_reason)

    def _search(self, search: Search, index: int) -> None:
        runs_to_copy = cycle(self._runs)
        for batch in range(MOST_BATCHES):
            if (rung := search.next_rung()) is None:
                self._advance(BATCH_RUNS * (MOST_BATCHES - batch))
                return
            self._tuned[index] = search.counts_by_rung[rung]
            search.note(
                rung, self._play(play_first_attempt, self._with_fresh_seeds(list(islice(runs_to_copy, BATCH_RUNS))))
            )

    def _trial(self, index: int, runs: Sequence[Run], counts: Counts) -> list[Result]:
        """Plays one attempt for each run with the given counts, for pruning."""
        self._tuned[index] = counts
        self._advance(-len(runs))  # The progress bar did not allow for these attempts.
        return self._play(play_first_attempt, runs)

    def _play_to_next_level(self, runs: Sequence[Run]) -> list[Result]:
        """Plays the runs up to the start of the next level, keeps them, and returns their first attempts' results."""
        played = self._play(play_level, runs)
        self._runs = [run for _result, run in played]
        return [result for result, _run in played]

    def _with_fresh_seeds(self, runs: Sequence[Run]) -> list[Run]:
        return [structs.replace(run, seed=next(self._seeds)) for run in runs]

    def _play(self, play: Callable[[Skill, Run, Pack], T], runs: Sequence[Run]) -> list[T]:
        tasks = (partial(_play_with_tuned_counts, self._tuned, partial(play, self._skill, run)) for run in runs)
        played = []
        for outcome in self._workers.run_in_order(tasks):
            played.append(outcome)
            self._advance(1)
        return played


def _play_with_tuned_counts(tuned: Mapping[int, Counts], play: Callable[[Pack], T], pack: Pack) -> T:
    """Calls `play` with a copy of the pack that has the tuned counts."""
    levels = (tuned[index].applied_to(spec) if index in tuned else spec for index, spec in enumerate(pack.levels))
    return play(replace(pack, levels=tuple(levels)))

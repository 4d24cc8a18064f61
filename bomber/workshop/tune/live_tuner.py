"""Tunes one level on its own in the background, with a proposal from the first runs on that gets better with more.

It uses the same search and pruning as tuner.py, with fewer runs. Each batch of runs is a job for the workers. So is
fitting the search's curve, which would hold up a frame. A *rung* is one candidate set of counts, and rung 0 is the
designer's. A rung's number is its distance from those, and is negative if it is easier. *Pruning* undoes the changes
that turn out to be useless.
"""

from collections.abc import Generator, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any, NamedTuple

from bomber.generate import Plan, plan
from bomber.language import N_
from bomber.workshop.playtesting.background import Job
from bomber.workshop.playtesting.background_trial import BackgroundTrial
from bomber.workshop.playtesting.observer import Result
from bomber.workshop.playtesting.statistics import is_beyond_the_bot
from bomber.workshop.tune.ladder import Counts
from bomber.workshop.tune.pruning import PRUNED_FIELDS, is_worth_pruning, pruning_trials, share_won
from bomber.workshop.tune.search import Search
from bomber.workshop.tune.tuner import FIRST_SEARCH_SEED

BATCH_RUNS, MOST_BATCHES, PRUNING_RUNS = 20, 15, 80
SEARCH_PROGRESS = 0.8  # The rest of the progress is left for pruning.
BEYOND_THE_BOT = N_("Its solution wins it but the bot never does, so the bot can't tune it.")


class Proposal(NamedTuple):
    counts: Counts
    win_share: float  # An estimate of the share of wins with those counts.
    miss_reason: str  # Why they miss the target, or "" if they don't.


class _Step(NamedTuple):
    search: Search
    proposal: Proposal
    next_rung: float | None  # None ends the search.


class LiveTuner:
    """Have the workers do `job`, and call `update` after each time that they have collected results."""

    def __init__(self, trial: BackgroundTrial, target_win_share: float, results_so_far: Sequence[Result]) -> None:
        """`results_so_far` are attempts with the designer's own counts, which need not be played again."""
        self.target_win_share, self.original_counts = target_win_share, Counts.of(trial.plan.spec)
        self.proposal: Proposal | None = None
        self._trial, self._seeds = trial, count(FIRST_SEARCH_SEED, BATCH_RUNS)
        self._latest_trial = trial  # It is kept so that the same counts need not be planned again.
        self._progress_of_the_job = 0.0, 0.0  # At its start, and at its end.
        self._steps = self._tune(list(results_so_far))
        self.job: Job[Any] | None = next(self._steps)  # None once the tuning is over.

    @property
    def progress(self) -> float:
        """The share of the search that is done, from 0 to 1."""
        start, end = self._progress_of_the_job
        return start + (end - start) * len(self.job.results) / self.job.task_count if self.job else 1

    def update(self) -> None:
        if self.job and self.job.is_done and not self.job.error:
            self.job = next(self._steps, None)

    def _tune(self, results: list[Result]) -> Generator[Job[Any], None, None]:
        """Yields each job, and goes on when that is done."""
        original_plan = self._trial.plan
        search, rung = Search(original_plan, self.target_win_share), 0.0
        for batch in range(1, MOST_BATCHES + 1):
            progress = SEARCH_PROGRESS * batch / MOST_BATCHES
            if batch > 1 or len(results) < BATCH_RUNS:
                yield (runs := self._runs(search.counts_by_rung[rung], next(self._seeds), BATCH_RUNS, progress))
                results = runs.results
            self._progress_of_the_job = progress, progress
            yield (step := Job.of([partial(_take_a_step, search, rung, results, original_plan)]))
            search, self.proposal, next_rung = step.results[0]
            if next_rung is None:
                break
            rung = next_rung
        if self.proposal and is_worth_pruning(self.proposal.counts, self.original_counts, self.proposal.miss_reason):
            yield from self._prune(self.proposal)

    def _prune(self, proposal: Proposal) -> Generator[Job[Any], None, None]:
        trials, first_seed = pruning_trials(proposal.counts, self._trial.plan, self.target_win_share), next(self._seeds)
        counts = next(trials)
        most_trials = 1 + len(PRUNED_FIELDS)  # The first has all the changes, and each of the others undoes one.
        for number in count(1):
            progress = SEARCH_PROGRESS + (1 - SEARCH_PROGRESS) * number / most_trials
            yield (runs := self._runs(counts, first_seed, PRUNING_RUNS, progress))
            try:
                counts = trials.send(runs.results)
            except StopIteration as end:
                self.proposal = proposal._replace(counts=end.value)
                return

    def _runs(self, counts: Counts, first_seed: int, run_count: int, progress: float) -> Job[Result]:
        """Returns a job in which the bot plays with these counts. `progress` is reached when that job is done."""
        original_plan, trial = self._trial.plan, self._latest_trial
        if Counts.of(trial.plan.spec) != counts:
            trial = replace(trial, plan=plan(counts.applied_to(original_plan.spec), original_plan.survey))
        _start, end_of_the_last_job = self._progress_of_the_job
        self._latest_trial, self._progress_of_the_job = trial, (end_of_the_last_job, progress)
        return Job(lambda number: trial.task(first_seed + number), run_count)


def _take_a_step(search: Search, rung: float, results: Sequence[Result], original_plan: Plan) -> _Step:
    if search.has_no_results and is_beyond_the_bot(original_plan, results):
        return _Step(search, Proposal(search.counts_by_rung[0], share_won(results), BEYOND_THE_BOT), next_rung=None)
    search.note(rung, results)
    best, miss_reason = search.best_rung_and_miss_reason()
    next_rung = search.next_rung() if len(search.counts_by_rung) > 1 else None
    return _Step(search, Proposal(search.counts_by_rung[best], search.win_share_at(best), miss_reason), next_rung)

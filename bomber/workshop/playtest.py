"""Plays many attempts on all cores, and sums them up. Each hangs on its seed alone, so the split never matters."""

import os
import signal
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from multiprocessing import get_context
from statistics import median

from bomber.model.units import TICKS_PER_SECOND
from bomber.sim.events import Cause
from bomber.workshop.attempt import Attempt, Trial

LEVEL_CAUSES = Cause.OWN_BOMB, Cause.ENEMY, Cause.TIME
ARENA_CAUSES = Cause.OWN_BOMB, Cause.RIVAL_BOMB, Cause.ENEMY, Cause.CLOSING_WALLS
CAUSE_NAMES = {
    Cause.OWN_BOMB: "Own bomb",
    Cause.RIVAL_BOMB: "Rival's bomb",
    Cause.ENEMY: "Enemy",
    Cause.TIME: "Time",
    Cause.CLOSING_WALLS: "Walls",
}

_workers_trials: dict[int, Trial] = {}


@dataclass(frozen=True)
class Tally:
    number: int
    trial: Trial
    attempts: list[Attempt]

    @property
    def is_arena(self) -> bool:
        return self.trial.plan.spec.is_arena

    @property
    def wins_by_start(self) -> list[int]:
        wins = Counter(attempt.winner for attempt in self.attempts)
        return [wins[start] for start in range(len(self.trial.plan.survey.starts) if self.is_arena else 1)]

    @property
    def win_seconds(self) -> list[float]:
        return [attempt.ticks / TICKS_PER_SECOND for attempt in self.attempts if attempt.winner is not None]

    @property
    def median_seconds(self) -> float | None:
        return round(median(self.win_seconds), 1) if self.win_seconds else None

    @property
    def losses(self) -> dict[Cause, int]:
        causes = Counter(cause for attempt in self.attempts for cause, _ in attempt.losses)
        return {cause: causes[cause] for cause in (ARENA_CAUSES if self.is_arena else LEVEL_CAUSES)}

    def as_json(self) -> dict[str, object]:
        runs, wins, ticks = len(self.attempts), self.wins_by_start, sum(attempt.ticks for attempt in self.attempts)
        if self.is_arena:
            head: dict[str, object] = {"arena": self.number, "runs": runs, "winsByStart": wins}
            return head | {"draws": runs - sum(wins), "losses": self.losses, "ticks": ticks}
        head = {"level": self.number, "runs": runs, "wins": wins[0]}
        return head | {"losses": self.losses, "ticks": ticks, "medianClearSeconds": self.median_seconds}


def playtest(trials: dict[int, Trial], seeds: range, jobs: int, on_attempt: Callable[[], None]) -> list[Tally]:
    tallies = {number: Tally(number, trial, []) for number, trial in trials.items()}
    tasks = ((number, seed) for number in trials for seed in seeds)
    for number, attempt in _played(trials, tasks, min(jobs, len(trials) * len(seeds))):
        tallies[number].attempts.append(attempt)
        on_attempt()
    return list(tallies.values())


def _played(trials: dict[int, Trial], tasks: Iterator[tuple[int, int]], jobs: int) -> Iterator[tuple[int, Attempt]]:
    if jobs == 1:
        yield from ((number, trials[number].play(seed)) for number, seed in tasks)
        return
    os.environ["PYTHONSAFEPATH"] = "1"  # Or a worker would import from the current folder, which may be a pack.
    # The workers inherit deafness to Ctrl-C. It reaches this process alone, which ends them on leaving the block.
    heard = signal.signal(signal.SIGINT, signal.SIG_IGN)
    with get_context("spawn").Pool(jobs, _start_worker, (trials,)) as pool:
        signal.signal(signal.SIGINT, heard)
        yield from pool.imap(_play_in_worker, tasks)


def _start_worker(trials: dict[int, Trial]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows doesn't pass it on.
    _workers_trials.update(trials)


def _play_in_worker(task: tuple[int, int]) -> tuple[int, Attempt]:
    number, seed = task
    return number, _workers_trials[number].play(seed)

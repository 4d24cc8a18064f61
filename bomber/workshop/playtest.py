"""Plays many attempts on all cores, and sums them up. Each hangs on its seed alone, so the split never matters."""

from collections import Counter
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from statistics import median

from bomber.model.units import TICKS_PER_SECOND
from bomber.sim.events import Cause
from bomber.workshop.attempt import Attempt, Trial
from bomber.workshop.workers import in_order

LEVEL_CAUSES = Cause.OWN_BOMB, Cause.ENEMY, Cause.TIME
ARENA_CAUSES = Cause.OWN_BOMB, Cause.RIVAL_BOMB, Cause.ENEMY, Cause.CLOSING_WALLS
CAUSE_NAMES = {
    Cause.OWN_BOMB: "Own bomb",
    Cause.RIVAL_BOMB: "Rival's bomb",
    Cause.ENEMY: "Enemy",
    Cause.TIME: "Time",
    Cause.CLOSING_WALLS: "Walls",
}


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
    tallies = [Tally(number, trial, []) for number, trial in trials.items()]
    tasks = (trial.task(seed) for trial in trials.values() for seed in seeds)
    with closing(in_order(tasks, min(jobs, len(trials) * len(seeds)))) as attempts:
        for index, attempt in enumerate(attempts):
            tallies[index // len(seeds)].attempts.append(attempt)
            on_attempt()
    return tallies

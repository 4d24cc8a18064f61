"""Plays many attempts on all cores, and sums them up. Each hangs on its seed alone, so the split never matters."""

from collections import Counter
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from statistics import median
from typing import ClassVar

from bomber.model.pack import Noun
from bomber.model.units import TICKS_PER_SECOND
from bomber.sim.events import Cause
from bomber.workshop.bot_trial import BotTrial, Result
from bomber.workshop.workers import in_order

CAUSE_NAMES = {
    Cause.OWN_BOMB: "Own bomb",
    Cause.RIVAL_BOMB: "Rival's bomb",
    Cause.ENEMY: "Enemy",
    Cause.TIME: "Time",
    Cause.CLOSING_WALLS: "Walls",
}


@dataclass(frozen=True)
class Tally:
    """Of a level."""

    causes: ClassVar[tuple[Cause, ...]] = Cause.OWN_BOMB, Cause.ENEMY, Cause.TIME

    number: int
    trial: BotTrial
    results: list[Result]

    @property
    def noun(self) -> Noun:
        return self.trial.plan.spec.noun

    @property
    def ticks(self) -> int:
        return sum(result.ticks for result in self.results)

    @property
    def win_seconds(self) -> list[float]:
        return [result.ticks / TICKS_PER_SECOND for result in self.results if result.winner is not None]

    @property
    def median_seconds(self) -> float | None:
        return round(median(self.win_seconds), 1) if self.win_seconds else None

    @property
    def losses(self) -> dict[Cause, int]:
        causes = Counter(cause for result in self.results for cause, _ in result.losses)
        return {cause: causes[cause] for cause in self.causes}

    @property
    def win_columns(self) -> dict[str, str]:
        return {"Won": f"{len(self.win_seconds) / len(self.results):.0%}"}

    def as_json(self) -> dict[str, object]:
        head = {"level": self.number, "runs": len(self.results), "wins": len(self.win_seconds)}
        return {**head, "losses": self.losses, "ticks": self.ticks, "medianClearSeconds": self.median_seconds}


class ArenaTally(Tally):
    causes = Cause.OWN_BOMB, Cause.RIVAL_BOMB, Cause.ENEMY, Cause.CLOSING_WALLS

    @property
    def wins_by_start(self) -> list[int]:
        wins = Counter(result.winner for result in self.results)
        return [wins[start] for start in range(len(self.trial.plan.survey.starts))]

    @property
    def draws(self) -> int:
        return len(self.results) - len(self.win_seconds)

    @property
    def win_columns(self) -> dict[str, str]:
        return {"Wins by start": " ".join(map(str, self.wins_by_start)), "Draws": str(self.draws)}

    def as_json(self) -> dict[str, object]:
        head = {"arena": self.number, "runs": len(self.results), "winsByStart": self.wins_by_start}
        return {**head, "draws": self.draws, "losses": self.losses, "ticks": self.ticks}


TALLIES = {Noun.LEVEL: Tally, Noun.ARENA: ArenaTally}


def play_all(trials: dict[int, BotTrial], seeds: range, jobs: int, on_result: Callable[[], None]) -> list[Tally]:
    tallies = [TALLIES[trial.plan.spec.noun](number, trial, []) for number, trial in trials.items()]
    tasks = (trial.task(seed) for trial in trials.values() for seed in seeds)
    with closing(in_order(tasks, min(jobs, len(trials) * len(seeds)))) as results:
        for index, result in enumerate(results):
            tallies[index // len(seeds)].results.append(result)
            on_result()
    return tallies

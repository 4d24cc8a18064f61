"""Tunes level after level, since what a player carries into one hangs on those before it."""

from bisect import bisect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import count
from typing import TypeVar

from msgspec import structs

from bomber.generate import Plan
from bomber.model.pack import Pack
from bomber.model.skill import Skill
from bomber.sim.events import Cause
from bomber.sim.run import Run
from bomber.workshop.bot_run import first_attempt, first_run, play_level, play_through
from bomber.workshop.observer import Result
from bomber.workshop.tune.curve import Curve
from bomber.workshop.tune.ladder import Counts, ordinary_enemies, rungs
from bomber.workshop.workers import Workers

T = TypeVar("T")

TOLERANCE = 0.08  # Further from the line than this, a level is not on it.
NEAR_ENOUGH = 0.02  # Within this, the rung nearest to the designer's own wins.
BATCH_RUNS, MOST_BATCHES, ENOUGH_RUNS_AT_A_RUNG = 50, 9, 300
CARRIED_RUNS, CONFIRMING_RUNS = 50, 300
FIRST_SEARCH_SEED = 10**6  # Beyond all that the confirming runs come to.


@dataclass(frozen=True)
class Finding:
    counts: Counts
    own_share: float  # Roughly, and after the levels before it as tuned.
    obstacle: str = ""  # Why it is left as it is, though off the line.


def line(first: float, last: float, level_count: int) -> list[float]:
    return [first + (last - first) * index / max(1, level_count - 1) for index in range(level_count)]


class Tuner:
    def __init__(self, pack: Pack, skill: Skill, workers: Workers[Pack], advance: Callable[[float], None]) -> None:
        """`advance` is told of progress, in attempts."""
        self._skill, self._workers, self._advance = skill, workers, advance
        self._seeds = count(FIRST_SEARCH_SEED)
        self._at_the_door = [first_run(pack, next(self._seeds)) for _ in range(CARRIED_RUNS)]
        self.tuned: dict[int, Counts] = {}

    @staticmethod
    def attempts_for(levels_tuned: int, levels_played: int) -> int:
        return (
            levels_tuned * BATCH_RUNS * MOST_BATCHES + levels_played * (CARRIED_RUNS + CONFIRMING_RUNS) - CARRIED_RUNS
        )

    def tune(self, index: int, own: Plan, target: float) -> Finding:
        while self._at_the_door[0].level_index < index:
            self._at_the_door = [run for _, run in self._play(play_level, self._at_the_door, self.tuned)]
        search = _Search(own, target)
        for batch in range(MOST_BATCHES):
            if (rung := search.next_rung()) is None:
                self._advance(BATCH_RUNS * (MOST_BATCHES - batch))
                break
            doors = (self._at_the_door[(batch * BATCH_RUNS + at) % CARRIED_RUNS] for at in range(BATCH_RUNS))
            runs = [structs.replace(run, seed=next(self._seeds)) for run in doors]
            search.note(rung, self._play(first_attempt, runs, self.tuned | {index: search.ladder[rung]}))
        self.tuned[index] = (finding := search.finding()).counts
        return finding

    def confirm(self, level_count: int) -> list[float]:
        """Each level's share of wins, as `bomber playtest` finds it from seed 0."""
        tasks = (
            partial(_in_the_tuned_pack, self.tuned, level_count, play_through, self._skill, seed)
            for seed in range(CONFIRMING_RUNS)
        )
        wins = [0] * level_count
        for results in self._workers.in_order(tasks):
            wins = [so_far + (result.winner is not None) for so_far, result in zip(wins, results, strict=True)]
            self._advance(level_count)
        return [each / CONFIRMING_RUNS for each in wins]

    def _play(self, play: Callable[[Skill, Run, Pack], T], runs: Sequence[Run], tuned: Mapping[int, Counts]) -> list[T]:
        played = []
        for each in self._workers.in_order(
            partial(_in_the_tuned_pack, tuned, None, play, self._skill, run) for run in runs
        ):
            played.append(each)
            self._advance(1)
        return played


def _in_the_tuned_pack(
    tuned: Mapping[int, Counts],
    level_count: int | None,
    play: Callable[..., T],
    skill: Skill,
    start: Run | int,
    pack: Pack,
) -> T:
    levels = (tuned[index].applied_to(spec) if index in tuned else spec for index, spec in enumerate(pack.levels))
    return play(skill, start, replace(pack, levels=tuple(levels)[:level_count]))


class _Search:
    """Each batch is played at the rung that looks best so far. A rung goes by its stretch, below 0 if easier."""

    def __init__(self, own: Plan, target: float) -> None:
        self._own, self._target, self._curve = own, target, Curve()
        self.ladder = {0.0: Counts.of(own.spec)}

    def next_rung(self) -> float | None:
        """None once more attempts would change nothing."""
        rung = self._best() if self._curve.runs else 0
        runs = self._curve.runs[rung]
        is_hopeless = runs >= 2 * BATCH_RUNS and abs(self._curve.wins[rung] / runs - self._target) > 2 * TOLERANCE
        return None if is_hopeless or runs >= ENOUGH_RUNS_AT_A_RUNG else rung

    def note(self, rung: float, results: Sequence[Result]) -> None:
        if not self._curve.runs and self._own.spec.bomb_supply is None:
            causes = [loss.cause for result in results for loss in result.losses]
            for way in (1, -1):
                for counts in rungs(self._own, way > 0, causes.count(Cause.TIME) / (len(causes) or 1)):
                    self.ladder[way * counts.stretch_from(self.ladder[0])] = counts
        self._curve.note(rung, sum(result.winner is not None for result in results), len(results))

    def finding(self) -> Finding:
        rung, own_share = self._best(), self._curve.wins[0] / self._curve.runs[0]
        if abs((share := self._curve.share_at(rung)) - self._target) <= TOLERANCE:
            return Finding(self.ladder[rung], own_share)
        return Finding(self.ladder[0], own_share, self._obstacle(rung, share))

    def _best(self) -> float:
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
        nearest = f"The nearest that counts bring it is about {share:.0%}"
        if not ordinary_enemies(spec):
            return f"{nearest}, as it lists no ordinary enemies. List some, or change what is painted, or its boss."
        if rung != (max if is_too_easy else min)(self.ladder):
            return f"{nearest}, as one enemy more or less is too long a step. Mix in a milder kind."
        remedy = (
            "Give it a faster kind of enemy." if is_too_easy else "Use milder kinds, paint fewer, or give it a kit."
        )
        return f"{nearest}, with as {'many' if is_too_easy else 'few'} enemies as suit it. {remedy}"

"""Tunes level after level, since what a player carries into one hangs on those before it."""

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
from bomber.workshop.playtesting.bot_run import first_attempt, first_run, play_level
from bomber.workshop.playtesting.observer import Result
from bomber.workshop.playtesting.workers import Workers
from bomber.workshop.tune.ladder import Counts
from bomber.workshop.tune.pruning import share_won, without_idle_changes
from bomber.workshop.tune.search import Search

T = TypeVar("T")

BATCH_RUNS, MOST_BATCHES, CONFIRMING_RUNS = 50, 9, 300
SECOND_THOUGHTS = 0.05  # If the confirming runs are further off, they join the search, and new ones confirm.
FIRST_SEARCH_SEED = 10**6  # Beyond all that a run comes to by itself.


@dataclass(frozen=True)
class Finding:
    counts: Counts
    own_share: float  # Roughly, and after the levels before it as tuned.
    share: float  # On seeds that the search did not use.
    obstacle: str  # Why the search could not put it on the line, if it couldn't.


def line(first: float, last: float, level_count: int) -> list[float]:
    return [first + (last - first) * index / max(1, level_count - 1) for index in range(level_count)]


def attempts_for(levels_tuned: int, levels_played: int) -> int:
    return levels_tuned * BATCH_RUNS * MOST_BATCHES + levels_played * CONFIRMING_RUNS


class Tuner:
    """Its confirming runs go through the pack as in a playtest. The search borrows what they carry, but no seed."""

    def __init__(self, pack: Pack, skill: Skill, workers: Workers[Pack], advance: Callable[[float], None]) -> None:
        """`advance` is told of progress, in the attempts of `attempts_for`."""
        self._skill, self._workers, self._advance = skill, workers, advance
        self._seeds = count(FIRST_SEARCH_SEED)
        self._runs = [first_run(pack, seed) for seed in range(CONFIRMING_RUNS)]
        self._tuned: dict[int, Counts] = {}

    def tune(self, index: int, own: Plan, target: float) -> Finding:
        while self._runs[0].level_index < index:
            self._play_on(self._runs)
        search, at_the_door = Search(own, target), self._runs
        self._search(search, index)

        def settle_on(rung: float, obstacle: str) -> None:
            counts = search.ladder[rung]
            changed_keys = counts.changes_from(search.ladder[0]).keys()
            # A change to the enemies alone that puts the level on the line has shown that it matters.
            if changed_keys - {"enemies"} or (changed_keys and obstacle):
                attempts_with = partial(self._trial, index, self._dealt_anew(at_the_door))
                counts = without_idle_changes(counts, own, target, attempts_with)
            self._tuned[index] = counts

        rung, obstacle = search.choice()
        settle_on(rung, obstacle)
        results = self._play_on(at_the_door)
        if abs(share_won(results) - target) > SECOND_THOUGHTS:
            search.note(rung, results)
            better, obstacle = search.choice()
            if better != rung:
                settle_on(better, obstacle)
                self._advance(-CONFIRMING_RUNS)
                results = self._play_on(self._dealt_anew(at_the_door))
        return Finding(self._tuned[index], search.own_share, share_won(results), obstacle)

    def _search(self, search: Search, index: int) -> None:
        lenders = cycle(self._runs)
        for batch in range(MOST_BATCHES):
            if (rung := search.next_rung()) is None:
                self._advance(BATCH_RUNS * (MOST_BATCHES - batch))
                return
            self._tuned[index] = search.ladder[rung]
            search.note(rung, self._play(first_attempt, self._dealt_anew(list(islice(lenders, BATCH_RUNS)))))

    def _trial(self, index: int, runs: Sequence[Run], counts: Counts) -> list[Result]:
        self._tuned[index] = counts
        self._advance(-len(runs))  # These are not among the attempts that were foreseen.
        return self._play(first_attempt, runs)

    def _play_on(self, runs: Sequence[Run]) -> list[Result]:
        """To the next level's door."""
        played = self._play(play_level, runs)
        self._runs = [run for _, run in played]
        return [result for result, _ in played]

    def _dealt_anew(self, runs: Sequence[Run]) -> list[Run]:
        return [structs.replace(run, seed=next(self._seeds)) for run in runs]

    def _play(self, play: Callable[[Skill, Run, Pack], T], runs: Sequence[Run]) -> list[T]:
        tasks, played = (partial(_when_tuned, self._tuned, partial(play, self._skill, run)) for run in runs), []
        for each in self._workers.in_order(tasks):
            played.append(each)
            self._advance(1)
        return played


def _when_tuned(tuned: Mapping[int, Counts], play: Callable[[Pack], T], pack: Pack) -> T:
    levels = (tuned[index].applied_to(spec) if index in tuned else spec for index, spec in enumerate(pack.levels))
    return play(replace(pack, levels=tuple(levels)))

"""Plays many attempts on all cores. Each depends only on its seed, so the number of cores never changes a result.

`jobs` is the number of processes. A worker calls each task with the `shared` value as its last positional argument.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from bomber.generate import Plan
from bomber.model.pack import Pack
from bomber.model.skill import Skill
from bomber.workshop.playtesting.bot_run import play_endless_run, play_through
from bomber.workshop.playtesting.bot_trial import BotTrial
from bomber.workshop.playtesting.observer import Result
from bomber.workshop.playtesting.statistics import STATS_CLASSES, LevelStats
from bomber.workshop.playtesting.workers import Workers

OnResults = Callable[[int], None]  # Called with how many more attempts, or whole endless runs, have been played.


def play_levels_separately(
    trials: Mapping[int, BotTrial], seeds: range, jobs: int, on_results: OnResults
) -> list[LevelStats]:
    """Plays each level on its own, once for each seed. `trials` has one for each level's number."""
    all_stats = [
        STATS_CLASSES[trial.plan.spec.level_kind](number, trial.plan, trial.skills, results=[])
        for number, trial in trials.items()
    ]
    tasks = (partial(_play_one, number, seed) for number in trials for seed in seeds)
    with Workers(min(jobs, len(trials) * len(seeds)), shared=trials) as workers:
        for index, result in enumerate(workers.run_in_order(tasks)):
            all_stats[index // len(seeds)].results.append(result)
            on_results(1)
    return all_stats


def play_campaign_runs(
    pack: Pack,
    plans: Sequence[Plan],
    skill: Skill,
    difficulty: str,
    seeds: range,
    jobs: int,
    on_results: OnResults,
    player_count: int = 1,
) -> list[LevelStats]:
    """Plays through the whole pack, once for each seed. More than one player makes it co-op."""
    all_stats = [
        LevelStats(
            number,
            plan,
            (skill,),
            results=[],
            carries_items=True,
            difficulty=difficulty,
            ends_the_run=number == len(plans),
        )
        for number, plan in enumerate(plans, 1)
    ]
    with Workers(min(jobs, len(seeds)), shared=pack) as workers:
        tasks = (partial(play_through, skill, seed, difficulty, player_count=player_count) for seed in seeds)
        for results in workers.run_in_order(tasks):
            for stats, result in zip(all_stats, results, strict=True):
                stats.results.append(result)
            on_results(len(results))
    return all_stats


def play_endless_runs(pack: Pack, skill: Skill, seeds: range, jobs: int, on_results: OnResults) -> list[int]:
    """Plays the endless mode once for each seed, and returns how many levels each run cleared."""
    depths = []
    with Workers(min(jobs, len(seeds)), shared=pack) as workers:
        for depth in workers.run_in_order(partial(play_endless_run, skill, seed) for seed in seeds):
            depths.append(depth)
            on_results(1)
    return depths


def _play_one(number: int, seed: int, trials: Mapping[int, BotTrial]) -> Result:
    return trials[number].play(seed)

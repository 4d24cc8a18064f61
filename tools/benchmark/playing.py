"""Helpers for the parts of the benchmark that run bots."""

import os
from functools import cache
from time import process_time

from bomber.model.pack import Pack
from bomber.model.units import TICKS_PER_SECOND
from bomber.pack import BUILT_IN
from bomber.workshop.check import check_pack
from bomber.workshop.playtesting.bot_trial import BotTrial
from bomber.workshop.playtesting.playtest import play_levels_separately
from bomber.workshop.playtesting.statistics import LevelStats


@cache
def built_in_pack() -> Pack:
    """Returns the built-in pack, which each process checks only once."""
    return check_pack(BUILT_IN).pack


def playtest_stats(trial: BotTrial, runs: int) -> LevelStats:
    """Plays a trial that many times on all cores, and returns its statistics."""
    trials_by_level_number = {1: trial}  # The number only labels the statistics, so any would do.
    (stats,) = play_levels_separately(
        trials_by_level_number, seeds=range(runs), jobs=os.cpu_count() or 1, on_results=lambda _: None
    )
    return stats


def times_real_time(trial: BotTrial, runs: int) -> float:
    """Returns the seconds of play simulated in each second of CPU time, on one core."""
    start = process_time()
    ticks = sum(trial.play(seed).ticks for seed in range(runs))
    return ticks / TICKS_PER_SECOND / (process_time() - start)

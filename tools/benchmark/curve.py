"""Measures the difficulty curve: playtests of the campaign, summed up by world.

In the output:

- "tail" is the share of a win that was spent on the goal's last enemy, item or boss hit, and on going to the exit.
- "wasted" is the share that changed no power, among the picked-up items that a player keeps.
- "unbeaten" is the share of runs that had no game over up to the group's last level.
- "powers" are the median bombs, range and speed with which the bot began that level.
- "bossGuardedShare" is the share of the fights' time in which the boss could not be hurt.
- "upgradeOverlap" is the mean share of one run's upgrades that another run has too.
"""

import os
from itertools import groupby
from statistics import fmean, median

from bomber.model.units import TICKS_PER_SECOND
from bomber.pack import BUILT_IN
from bomber.sim.state.events import Cause
from bomber.workshop.check import check_pack
from bomber.workshop.playtesting.playtest import play_campaign_runs
from bomber.workshop.playtesting.statistics import LevelStats

FIRST_SEED = 300_000  # The levels were not tuned on these seeds.
# The skill, the difficulty, the number of players and the number of runs.
PLAYTESTS = ("regular", "normal", 1, 30), ("regular", "normal", 2, 6), ("regular", "normal", 4, 6)
JOBS = os.cpu_count() or 1


def run() -> None:
    checked = check_pack(BUILT_IN)
    pack = checked.pack
    for skill, difficulty, player_count, runs in PLAYTESTS:
        print(f"  {player_count} {skill} on {difficulty}, {runs} runs")
        seeds = range(FIRST_SEED, FIRST_SEED + runs)
        describe(
            play_campaign_runs(
                pack,
                checked.plans,
                pack.skills[skill],
                difficulty,
                seeds,
                JOBS,
                on_results=lambda _: None,
                player_count=player_count,
            )
        )


def describe(all_stats: list[LevelStats]) -> None:
    for title, own in groupby(all_stats, _group_of):
        _describe(title, levels := list(own))
        print("     ", *(f"{stats.win_share:4.0%}" for stats in levels))
        print("     ", *(f"{stats.median_win_seconds or 0:3.0f}s" for stats in levels))
    _describe("All", all_stats)
    _describe("But the bonuses", [stats for stats in all_stats if not stats.plan.spec.is_a_bonus])
    for stats in filter(_has_a_boss, all_stats):
        seconds = sorted(round(win.boss_ticks / TICKS_PER_SECOND) for win in stats.wins) or [0]
        fights = f"fights of {seconds[0]} to {seconds[-1]} s, median {median(seconds)}"
        print(f"    {stats.plan.spec.name:16} {fights}, bossGuardedShare {stats.boss_guarded_share}")
    print(f"    upgradeOverlap {all_stats[-1].upgrade_overlap}")
    for stats in all_stats:
        if seeds := [each.seed for each in stats.results if any(loss.cause is Cause.TIME for loss in each.losses)]:
            print(f"    {stats.plan.spec.name} ended on the clock in the runs with the seeds {seeds}", flush=True)


def _has_a_boss(stats: LevelStats) -> bool:
    """An enemy counts as a boss if it has more than one phase."""
    spec = stats.plan.spec
    return any(spec.rules.enemies[kind].later_phases for kind in spec.enemy_kinds)


def _group_of(stats: LevelStats) -> str:
    return "Secret levels" if stats.plan.spec.is_secret else stats.plan.spec.world.title


def _describe(title: str, all_stats: list[LevelStats]) -> None:
    results = [each for stats in all_stats for each in stats.results]
    wins = [each for stats in all_stats for each in stats.wins]
    wasted = sum(each.wasted_pickups for each in results) / (sum(each.lasting_pickups for each in results) or 1)
    figures = (
        f"won {len(wins) / len(results):.0%}",
        f"{sum(stats.median_win_seconds or 0 for stats in all_stats) / 60:.1f} min",
        f"tail {fmean(stats.last_stretch_share or 0 for stats in all_stats):.0%}",
        f"wasted {wasted:.0%}",
        f"three stars {sum(each.has_every_star for each in wins) / (len(wins) or 1):.0%}",
        f"unbeaten {fmean(each.has_had_no_game_over for each in all_stats[-1].results):.0%}",
        f"powers {list(all_stats[-1].median_starting_powers.values())}",
    )
    print(f"    {title:16}", ", ".join(figures), flush=True)

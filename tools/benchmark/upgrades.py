"""Finds the best of each three upgrades on offer, by having a bot play the next levels with each of them in turn."""

from collections import Counter
from functools import cache
from multiprocessing import Pool

from msgspec import structs

from bomber.model.pack import Pack
from bomber.modes import upgrades
from bomber.pack import BUILT_IN
from bomber.sim import Outcome
from bomber.sim.campaign.run import Run
from bomber.workshop.check import check_pack
from bomber.workshop.playtesting.bot_run import begin_adventure, first_run, play_level

SEEDS = range(70_000, 70_020)
LEVELS_AHEAD = 2

Verdict = tuple[str, list[str]]  # The best upgrade, and the three that were offered.


@cache
def _pack() -> Pack:
    return check_pack(BUILT_IN).pack


def run() -> None:
    with Pool() as pool:
        runs = pool.map(_judge_a_run, SEEDS, chunksize=1)
    verdicts = [verdict for each in runs for verdict in each]
    best, offered = Counter(name for name, _ in verdicts), Counter(name for _, offer in verdicts for name in offer)
    for name in sorted(offered, key=lambda name: -best[name] / offered[name]):
        print(f"  {name:16}best in {best[name]} of {offered[name]} offers ({best[name] / offered[name]:.0%})")
    favourites = Counter(Counter(name for name, _ in each).most_common(1)[0][0] for each in runs)
    print(f"  {len(verdicts)} offers. A run's most often best:", dict(favourites.most_common(3)))


def _judge_a_run(seed: int) -> list[Verdict]:
    pack, verdicts = _pack(), []
    run = first_run(pack, seed)
    while run.level_index < len(pack.levels) - LEVELS_AHEAD:
        onward = play_level(pack.skills["regular"], run, pack)[1]
        at_level_start = structs.replace(onward, upgrades=run.upgrades, is_owed_an_upgrade=True)
        if len(onward.upgrades) > len(run.upgrades):
            offer = upgrades.offer(pack, at_level_start)
            best = min(offer, key=lambda upgrade: _cost(upgrades.take(pack, at_level_start, upgrade)))
            verdicts.append((best.name, [each.name for each in offer]))
        run = onward
    return verdicts


def _cost(run: Run) -> tuple[int, int]:
    """Plays the next levels, and returns the lives lost and the ticks taken."""
    pack, lives_lost, ticks = _pack(), 0, 0
    for _ in range(LEVELS_AHEAD):
        adventure = begin_adventure(pack.skills["regular"], run, pack)
        while not adventure.attempt.is_over:
            adventure.advance()
        lives_lost += adventure.game.deaths
        if adventure.game.outcome is Outcome.OUT_OF_TIME:
            lives_lost += 1
        ticks += (
            adventure.game.tick if adventure.game.outcome is Outcome.CLEARED else adventure.game.goal.time_limit_ticks
        )
        run = run.past_the_level()
    return lives_lost, ticks

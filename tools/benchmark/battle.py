"""Measures bots' battles with the default settings: how experts and the crown play, and the gaps between skills."""

import os
from collections import Counter
from dataclasses import replace
from functools import partial
from statistics import mean, median, quantiles

from bomber.model.goal import Ending
from bomber.model.pack import Pack
from bomber.model.units import TICKS_PER_SECOND
from bomber.modes.battle import Battle
from bomber.modes.seats import Seat
from bomber.modes.terms import arenas_for
from bomber.pack import BUILT_IN
from bomber.saves.match import MatchSettings
from bomber.workshop.check import Checked, check_pack
from bomber.workshop.playtesting.bot_trial import BotTrial
from bomber.workshop.playtesting.observer import Result
from bomber.workshop.playtesting.workers import Workers
from tools.benchmark.arenas import deaths
from tools.benchmark.playing import stats, times_real_time

EXPERTS_ROUNDS, UNEVEN_ROUNDS, DUELS = 50, 300, 350
CROWN_ROUNDS_PER_ARENA = 10
MOTIONLESS = "motionless"
PAIRS = ("expert", "regular"), ("regular", "novice"), ("novice", MOTIONLESS), ("expert", MOTIONLESS)


def run() -> None:
    checked = check_pack(BUILT_IN)
    skills, plans = checked.pack.skills, checked.arena_plans
    experts = BotTrial(plans[0], (skills["expert"],), has_monsters=False)
    print(f"  four experts: {times_real_time(experts, 40):.0f} × real time")
    print(f"  four experts: {_summed_up(stats(experts, EXPERTS_ROUNDS).results)}")
    for name in ("regular", "expert"):
        _crown(checked, name)
    uneven = replace(experts, skills=(skills["expert"], *[skills["novice"]] * 3))
    wins = sum(result.winner == 0 for result in stats(uneven, UNEVEN_ROUNDS).results)
    print(f"  one expert beats three novices in {wins / UNEVEN_ROUNDS:.1%}")
    for pair in PAIRS:
        _duels(checked.pack, *pair)


def _summed_up(results: list[Result]) -> str:
    return (
        f"{deaths(results)}, length {median(each.ticks for each in results) / TICKS_PER_SECOND:.0f} s, "
        f"to the walls {sum(each.met_the_walls for each in results) / len(results):.1%}, "
        f"draws {sum(each.winner is None for each in results) / len(results):.1%}"
    )


def _crown(checked: Checked, skill: str) -> None:
    """Prints how often bots of that skill die and draw in the crown contest, over all the four-player arenas."""
    results = []
    for plan in checked.arena_plans:
        if plan.spec.template.start_count == 4:
            trial = BotTrial(plan, (checked.pack.skills[skill],), has_monsters=False, contest=Ending.CROWN)
            results += stats(trial, CROWN_ROUNDS_PER_ARENA).results
    print(
        f"  the crown, four {skill} bots: {mean(len(each.losses) for each in results):.1f} deaths a round, "
        f"none in {sum(not each.losses for each in results) / len(results):.0%}, "
        f"draws {sum(each.winner is None for each in results) / len(results):.0%}"
    )


def _duels(pack: Pack, one: str, other: str) -> None:
    with Workers(os.cpu_count() or 1, pack) as workers:
        played = list(workers.in_order(partial(_duel, (one, other), seed) for seed in range(DUELS)))
    shares = Counter(winner for winner, _ in played)
    seconds = [ticks / TICKS_PER_SECOND for winner, ticks in played if winner == one]
    in_time = sum(each <= 25 for each in seconds) / DUELS
    print(
        f"  {one} against {other}: wins {shares[one] / DUELS:.1%}, loses {shares[other] / DUELS:.1%}; a win takes "
        f"{median(seconds):.0f} s, or {quantiles(seconds, n=10)[-1]:.0f} s at the 90th percentile; "
        f"{in_time:.1%} won in 25 s"
    )


def _duel(names: tuple[str, str], seed: int, pack: Pack) -> tuple[str | None, int]:
    """Plays a duel, and returns the winner's skill and the ticks.

    The seeds cycle through the two-player arenas, with the skills on either start in turn.
    """
    arenas = arenas_for(2, pack, MatchSettings())
    if seed % 2:
        names = names[::-1]
    seats = [Seat(skill=pack.skills.get(name), team=team) for team, name in enumerate(names)]
    battle = Battle(pack, seats, [arenas[seed // 2 % len(arenas)]], MatchSettings())
    battle.begin(seed)
    while not battle.attempt.is_over:
        battle.advance()
    (winner,) = battle.match.winners
    return None if winner is None else names[winner], battle.game.tick

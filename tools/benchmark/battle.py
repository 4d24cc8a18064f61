"""Bots on the first arena."""

from bomber.pack import BUILT_IN
from bomber.sim.events import Cause
from bomber.workshop.bot_trial import BotTrial
from bomber.workshop.check import check_pack
from bomber.workshop.tally import ArenaTally
from tools.benchmark.playing import tally, times_real_time

ROUNDS = 1000
CHI_SQUARE_AT_5_PERCENT = 7.81  # With three degrees of freedom.


def run() -> None:
    checked = check_pack(BUILT_IN)
    expert, novice = (checked.pack.skills[name] for name in ("expert", "novice"))
    experts = BotTrial(checked.arena_plans[0], (expert,), has_monsters=False)
    played = _rounds(experts)
    wins, even = played.wins_by_start, sum(played.wins_by_start) / 4
    chi_square = sum((count - even) ** 2 / even for count in wins)
    print(f"  four experts: wins {wins}, chi-square {chi_square:.2f} (favoured above {CHI_SQUARE_AT_5_PERCENT})")
    print(f"  draws {played.draws / ROUNDS:.1%}", end=", ")
    print(f"deaths by own bomb {played.losses[Cause.OWN_BOMB] / sum(played.losses.values()):.1%}")
    print(f"  {times_real_time(experts, 20):.0f} × real time")
    uneven = BotTrial(experts.plan, (expert, novice, novice, novice), has_monsters=False)
    print(f"  one expert beats three novices in {_rounds(uneven).wins_by_start[0] / ROUNDS:.1%}")


def _rounds(trial: BotTrial) -> ArenaTally:
    played = tally(trial, ROUNDS)
    assert isinstance(played, ArenaTally)
    return played

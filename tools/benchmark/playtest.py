"""Measures how fast playtests run, as a multiple of real time on one core."""

from bomber.pack import BUILT_IN
from bomber.workshop.check import check_pack
from bomber.workshop.playtesting.bot_trial import BotTrial
from tools.benchmark.playing import times_real_time

RUNS = 40
SKILLS = "regular", "expert"


def run() -> None:
    checked = check_pack(BUILT_IN)
    level = checked.plans[0]
    arena = next(plan for plan in checked.arena_plans if plan.spec.template.start_count == 4)
    for players, plan in ("one bot", level), ("four bots", arena):
        for skill in SKILLS:
            trial = BotTrial(plan, skills=(checked.pack.skills[skill],))  # With only one skill, every bot has it.
            speed = times_real_time(trial, RUNS)
            title = f"{players} in {plan.spec.name}, {skill}"
            print(f"  {title:44}{speed:,.0f} × real time", flush=True)

"""Measures the expert bot on open 30×10 maps with 60 bricks, 5 fire sprites and 400 seconds."""

from collections.abc import Callable
from dataclasses import replace

from bomber.generate import plan
from bomber.model.goal import DefeatAll, Goal
from bomber.model.rng import Rng
from bomber.model.units import ticks
from bomber.pack import BUILT_IN
from bomber.pack.maps.text_map import read_text_map
from bomber.sim.state.events import Cause
from bomber.workshop.check import check_pack
from bomber.workshop.playtesting.bot_trial import BotTrial
from tools.benchmark.playing import playtest_stats, times_real_time

RUNS = 300
GOAL = Goal(ticks(400), tasks=(DefeatAll(),))
WALLS: dict[str, Callable[[int, int], bool]] = {
    "classic": lambda x, y: x % 10 in (1, 3, 6, 8) and y in (1, 3, 6, 8),
    "no walls": lambda x, y: False,
    "a pillar at every other cell": lambda x, y: x % 2 == y % 2 == 1,
    # The top left corner, where the bot starts, is kept free.
    "scattered walls": lambda x, y: x + y > 2 and Rng(f"{x} {y}", "walls").one_in(7),
}


def run() -> None:
    pack = check_pack(BUILT_IN).pack
    weights = {name: item.weight for name, item in pack.rules.items.items()}
    spec = replace(pack.levels[0], brick_count=60, item_count=6, item_weights=weights, enemies={"fireSprite": 5})
    spec = replace(spec, rules=pack.rules, kit={}, items={})
    for name, is_wall in WALLS.items():
        text = "\n".join("".join("X" if is_wall(x, y) else "_" for x in range(30)) for y in range(10))
        planned = plan(replace(spec, template=read_text_map(text, spec.location), goal=GOAL))
        trial = BotTrial(planned, (pack.skills["expert"],))
        played = playtest_stats(trial, RUNS)
        print(f"  {name:30}won {len(played.win_seconds) / RUNS:.1%}", end=", ")
        print(
            f"own bomb {played.losses_by_cause[Cause.OWN_BOMB] / RUNS:.1%}, "
            f"{times_real_time(trial, runs=40):,.0f} × real time"
        )

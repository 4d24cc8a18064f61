"""Has bots of every skill play the campaign, on every difficulty, and the endless mode. Verifies each replay."""

import tempfile
from collections import Counter
from itertools import count, cycle
from multiprocessing import Pool
from pathlib import Path
from typing import NamedTuple

from bomber.model.party import Party
from bomber.modes import route
from bomber.modes.adventure import Adventure
from bomber.modes.seats import Seat
from bomber.replay import first_differing_tick, read_replay
from bomber.sim import Outcome
from bomber.sim.campaign.run import Run
from bomber.workshop.playtesting.bot_run import new_bot_run, with_random_choices
from tools.benchmark.playing import built_in_pack

ATTEMPTS = 5_000
FIRST_SEED = 50_000  # The levels were not tuned on these seeds.
ENDLESS = "endless"
LAST_ENDLESS_LEVEL = 24  # An endless run is stopped here, when it has been through every world once.
TRIES_AT_A_LEVEL = 2  # After this many, the level is skipped, so that bots of every skill play every level.


class Task(NamedTuple):
    skill: str
    mode: str  # The name of one of the campaign's difficulties, or ENDLESS.
    seed: int


def run() -> None:
    pack, totals = built_in_pack(), Counter[str]()
    modes = [*pack.difficulties, *[ENDLESS] * 36]  # Many endless runs, as each is far shorter than a campaign.
    skills_and_modes = cycle([(skill, mode) for mode in modes for skill in pack.skills])
    tasks = (Task(*next(skills_and_modes), seed) for seed in count(FIRST_SEED))
    with Pool() as pool:
        while totals["attempts"] < ATTEMPTS:
            totals += sum(
                pool.imap_unordered(_play, [next(tasks) for _ in range(len(modes) * len(pack.skills))]), Counter()
            )
            print(" ", ", ".join(f"{number:,} {what}" for what, number in sorted(totals.items())), flush=True)


def _play(task: Task) -> Counter[str]:
    pack, stats, replays = built_in_pack(), Counter[str](), list[bytes]()
    adventure = Adventure(pack, [Seat(bot_skill=pack.skills[task.skill])], replays.append)
    is_endless, tries = task.mode == ENDLESS, 0
    run = (
        Run.endless(str(task.seed), Party.fresh(pack.rules)) if is_endless else new_bot_run(pack, task.seed, task.mode)
    )
    while not route.is_past_the_end(pack, run):
        adventure.begin(run)
        while not adventure.attempt.is_over:
            adventure.advance()
        stats.update(["attempts", f"ended {adventure.game.outcome}"])
        if is_endless:
            stats["in the endless mode"] += 1
        if _plays_back_differently(replays.pop()):
            stats["replays differ"] += 1
        if adventure.game.outcome is Outcome.OUT_OF_TIME:
            print(f"    {task}: {adventure.spec.name} ended on the clock", flush=True)
        if is_endless and (adventure.is_lost or run.level_index == LAST_ENDLESS_LEVEL):
            break
        run = adventure.next_run or adventure.second_chance()
        tries = tries + 1 if run.level_index == adventure.run.level_index else 0
        if tries == TRIES_AT_A_LEVEL and not is_endless:
            run, tries = run.past_the_level(), 0
        run = with_random_choices(pack, run)
    return stats


def _plays_back_differently(replay: bytes) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "attempt.replay")).write_bytes(replay)
        return first_differing_tick(read_replay(path)) is not None

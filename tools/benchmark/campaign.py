"""Every level at every skill, each attempt recorded, written out, read back and verified."""

import tempfile
from collections import Counter
from functools import cache
from itertools import product
from multiprocessing import Pool
from pathlib import Path

from bomber.pack import BUILT_IN
from bomber.replay import first_difference, read_replay, replay_bytes
from bomber.workshop.bot_trial import BotTrial
from bomber.workshop.check import check_pack

SEEDS = range(50_000, 50_070)  # None that the levels were tuned on.

_checked = cache(check_pack)


def run() -> None:
    checked = _checked(BUILT_IN)
    tasks = list(product(checked.pack.skills, range(len(checked.plans)), SEEDS))
    with Pool() as pool:
        results = pool.starmap(_attempt, tasks, chunksize=10)
    wins = Counter(task[:2] for task, (is_won, _) in zip(tasks, results, strict=True) if is_won)
    for skill in checked.pack.skills:
        print(f"  {skill:8}", *(f"{100 * wins[skill, level] // len(SEEDS):3}" for level in range(len(checked.plans))))
    print(f"  {len(tasks):,} attempts ended, and {sum(verifies for _, verifies in results):,} replays verified")


def _attempt(skill: str, level: int, seed: int) -> tuple[bool, bool]:
    checked = _checked(BUILT_IN)
    attempt, replay = BotTrial(checked.plans[level], (checked.pack.skills[skill],)).record(seed, "")
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "attempt.replay")).write_bytes(replay_bytes(replay))
        return attempt.winner is not None, first_difference(read_replay(path)) is None

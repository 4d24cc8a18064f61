"""A long run of games on random terrain and triggers, each rolled back on every tick and checked."""

from functools import cache
from multiprocessing import Pool
from random import Random

from bomber.model.pack import Pack
from bomber.pack import BUILT_IN
from bomber.pack.opening import open_pack
from tools.random_boards import broken_rules, random_setup

GAMES, MOST_TICKS = 2000, 500


@cache
def _built_in_pack() -> Pack:
    return open_pack(BUILT_IN).pack


def run() -> None:
    with Pool() as pool:
        failures = list(filter(None, pool.map(_first_failure, range(GAMES), chunksize=20)))
    print(*failures, f"  {len(failures)} of {GAMES:,} games broke a rule", sep="\n")


def _first_failure(seed: int) -> str | None:
    pack, rng = _built_in_pack(), Random(seed)
    broken = next(broken_rules(random_setup(rng, pack.rules, pack.terrain_kinds), rng, MOST_TICKS), None)
    return broken and f"  seed {seed}: {broken}"

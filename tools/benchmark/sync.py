"""Checks that games on random terrain and triggers end the same when they are rolled back on every tick."""

from functools import cache
from multiprocessing import Pool
from random import Random

from bomber.model.pack import Pack
from bomber.pack import BUILT_IN
from bomber.pack.opening import open_pack
from tools.random_boards import broken_invariants, random_setup

GAMES, MOST_TICKS = 2000, 500


@cache
def _built_in_pack() -> Pack:
    return open_pack(BUILT_IN).pack


def run() -> None:
    with Pool() as pool:
        failures = list(filter(None, pool.map(_first_failure, range(GAMES), chunksize=20)))
    print(*failures, f"  {len(failures)} of {GAMES:,} games broke an invariant", sep="\n")


def _first_failure(seed: int) -> str | None:
    pack, rng = _built_in_pack(), Random(seed)
    broken = next(broken_invariants(random_setup(rng, pack.rules, pack.terrain_kinds), rng, MOST_TICKS), None)
    return broken and f"  seed {seed}: {broken}"

"""A long run of games on random terrain and triggers, each rolled back on every tick and checked."""

from random import Random

from bomber.pack import BUILT_IN
from bomber.pack.opening import open_pack
from tools.random_boards import broken_rules, random_setup

GAMES, MOST_TICKS = 2000, 500


def run() -> None:
    pack, failures = open_pack(BUILT_IN).pack, 0
    for seed in range(GAMES):
        rng = Random(seed)
        if broken := next(broken_rules(random_setup(rng, pack.rules, pack.terrain_kinds), rng, MOST_TICKS), None):
            failures += 1
            print(f"  seed {seed}: {broken}")
    print(f"  {failures} of {GAMES:,} games broke a rule")

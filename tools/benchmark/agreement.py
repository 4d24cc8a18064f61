"""Checks that every machine ends a match on the same state, whatever the network does."""

from concurrent.futures import ProcessPoolExecutor

from tools.benchmark.playing import built_in_pack
from tools.network.random_match import Result, play_a_random_match

MATCHES = 300
MOST_ROUNDS = 5  # The rounds are so short that some contests, such as capturing flags, are drawn for ever.


def run() -> None:
    with ProcessPoolExecutor() as pool:
        results = list(pool.map(_play, range(MATCHES), chunksize=10))
    agreed = sum(each.all_machines_agree for each in results)
    print(f"  {agreed} of {MATCHES} matches end on the same state and replay for everyone")
    print(f"  those that don't: {[seed for seed, each in enumerate(results) if not each.all_machines_agree]}")
    for name in "machine_count", "ticks", "disconnected_guest_count", "desynced_machine_count":
        print(f"  {name}: {sum(getattr(each, name) for each in results):,}")


def _play(seed: int) -> Result:
    try:
        return play_a_random_match(built_in_pack(), seed, MOST_ROUNDS)
    except Exception as error:
        error.add_note(f"With seed {seed}.")
        raise

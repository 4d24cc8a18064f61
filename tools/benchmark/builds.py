"""Whether the expert can finish the campaign on Normal with each kind of bomb. Its other picks are random."""

from multiprocessing import Pool

from msgspec import structs

from bomber.modes import order
from bomber.workshop.playtesting.bot_run import new_bot_run, play_level
from tools.benchmark.playing import built_in_pack

SEEDS = range(80_000, 80_004)


def run() -> None:
    with Pool() as pool:
        for upgrade in (each for each in built_in_pack().upgrades.values() if each.modifier.bomb_kind):
            runs = pool.starmap(levels_lost, [(upgrade.name, seed) for seed in SEEDS], chunksize=1)
            lost_at = sorted(number for numbers in runs for number in numbers)
            print(
                f"  {upgrade.title:16}{runs.count([])} of {len(runs)} runs with no game over; lost at {lost_at}",
                flush=True,
            )


def levels_lost(bomb_upgrade: str, seed: int) -> list[int]:
    """Plays a run with that upgrade as its kind of bomb, and returns the numbers of the levels with a game over."""
    pack, lost = built_in_pack(), []
    run = new_bot_run(pack, seed)
    for number, _ in enumerate(order.main_path(pack), 1):
        result, run = play_level(pack.skills["expert"], run, pack)
        # Whichever kind of bomb the bot has picked is swapped for the one that is being measured.
        build = tuple(bomb_upgrade if pack.upgrades[name].modifier.bomb_kind else name for name in run.upgrades)
        run = structs.replace(run, upgrades=build)
        if not result.has_had_no_game_over:  # Never clearing the level counts as a game over.
            lost.append(number)
    return lost

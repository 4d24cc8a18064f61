"""What it costs to share a pack, to open one, and to seek in a replay."""

import tempfile
from functools import partial
from itertools import count
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from bomber.model.units import TICKS_PER_SECOND
from bomber.pack import BUILT_IN, SHIPPED_PACKS_FOLDER
from bomber.replay import Playback
from bomber.workshop.check import check_pack
from bomber.workshop.playtesting.bot_trial import BotTrial
from bomber.workshop.share import shared_zip_of
from tools.benchmark.timing import best_seconds_per_call

SEEKS = 200


def run() -> None:
    checked = check_pack(SHIPPED_PACKS_FOLDER / "cheese-moon")
    data = shared_zip_of(checked).data
    seconds = best_seconds_per_call(partial(shared_zip_of, checked), calls_per_batch=1)
    print(f"  sharing Cheese Moon: {seconds:.2f} s, {len(data) / 1e6:.1f} MB")
    with tempfile.TemporaryDirectory() as folder:
        # The game unpacks each zip only once, so every timing needs a new file.
        paths = (Path(folder, f"{number}.zip") for number in count())

        def open_a_new_copy() -> None:
            (path := next(paths)).write_bytes(data)
            check_pack(path)

        print(f"  opening its zip: {best_seconds_per_call(open_a_new_copy, calls_per_batch=1):.2f} s")

    built_in = check_pack(BUILT_IN)
    arena_for_most_players = max(built_in.arena_plans, key=lambda plan: plan.spec.template.start_count)
    battle = BotTrial(arena_for_most_players, skills=(built_in.pack.skills["regular"],), has_monsters=True)
    _result, replay = battle.record(seed=1, title="")
    end, playback = len(replay.commands), Playback(replay)

    def seconds_to_seek(tick: int) -> float:
        started = perf_counter()
        playback.seek(tick)
        return perf_counter() - started

    first = best_seconds_per_call(lambda: Playback(replay).seek(end), calls_per_batch=1)
    print(f"  to the end of a battle of {end / TICKS_PER_SECOND:.0f} s: {first * 1e3:.0f} ms at first")
    playback.seek(end)
    seeks = [seconds_to_seek(tick) for tick in Random(0).sample(range(end), SEEKS)]
    print(f"  and then anywhere: {median(seeks) * 1e3:.1f} ms (median), or {max(seeks) * 1e3:.1f} ms at worst")

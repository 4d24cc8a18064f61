from dataclasses import replace
from datetime import date

import pytest

from bomber.saves import progress_store
from bomber.saves.options import Options
from bomber.saves.progress import HighScore, Progress
from bomber.sim.campaign import Run
from bomber.sim.game import Party

RUN = Run(2, 77, Party(2, 900, (("range", "kick"),)))


def with_levels(pack, *names):
    return replace(pack, levels=tuple(replace(pack.levels[0], name=name) for name in names))


@pytest.fixture
def pack(built_in, tmp_path):
    return replace(with_levels(built_in.pack, *"ABCD"), folder=tmp_path)


@pytest.fixture
def progress(pack):
    def play(progress):
        progress.note_clear(pack, 0, 3, 500)
        progress.note_clear(pack, 1, 1, 900)
        progress.save_run(RUN, pack)

    progress_store(pack, pytest.fail).change(play)
    return progress_store(replace(pack, name="Renamed"), pytest.fail).value


def test_a_run_and_its_levels_are_kept_for_their_pack_alone(pack, progress, built_in):
    assert (progress.saved_run(pack), progress.levels_open(pack)) == (RUN, 3)
    assert progress_store(built_in.pack, pytest.fail).value == Progress()


@pytest.mark.parametrize(
    ("names", "stars", "index"),
    [("XABCD", [0, 3, 1, 0, 0], 3), ("AYZD", [3, 1, 0, 0], 2), ("BAC", [1, 3, 0], 2), ("A", [3], 0)],
    ids=["inserted", "renamed", "reordered", "removed"],
)
def test_editing_a_pack_keeps_its_progress(pack, progress, names, stars, index):
    edited = with_levels(pack, *names)
    assert [best.stars if best else 0 for best in progress.bests(edited)] == stars
    assert progress.saved_run(edited).level_index == index


def test_an_item_that_a_pack_no_longer_has_is_left_behind(pack, progress):
    items = {name: item for name, item in pack.rules.items.items() if name != "kick"}
    assert progress.saved_run(replace(pack, rules=replace(pack.rules, items=items))).party.items == (("range",),)


def test_a_worse_clear_takes_nothing_away(pack, progress):
    progress.note_clear(pack, 0, 1, 400)
    assert (progress.bests(pack)[0].stars, progress.bests(pack)[0].ticks) == (3, 400)


def test_each_table_keeps_its_best_eight():
    progress = Progress()
    for score, seed in [(5, "SEED"), *((score, None) for score in range(10, 130, 10))]:
        progress.note_score(
            HighScore(score=score, levels_cleared=1, players=1, day=date(2026, 1, 1), endless_seed=seed)
        )
    assert [entry.score for entry in progress.table(is_endless=False)] == list(range(120, 40, -10))
    assert [entry.score for entry in progress.table(is_endless=True)] == [5]


def test_binding_a_key_that_is_taken_swaps_the_two():
    options = Options()
    options.bind("leftKeys", "bomb", "UP")
    assert (options.bindings("leftKeys")["bomb"], options.bindings("rightKeys")["up"]) == ("UP", "SPACE")

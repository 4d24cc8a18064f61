import json
from dataclasses import replace
from datetime import date

import pytest
from msgspec import structs

from bomber.model.party import Party
from bomber.saves import progress_store
from bomber.saves.options import Options
from bomber.saves.progress import CURRENT_EDITION, HighScore, Progress
from bomber.sim.campaign.run import Run

RUN = Run(2, 77, Party(2, 900, (("range", "kick"),)))


def with_levels(pack, *levels):
    """Each is a name, then a map and a brick count. By default those follow from the name."""

    def spec(index, name, map_name=None, bricks=None):
        bricks = sum(name.encode()) if bricks is None else bricks
        return replace(pack.levels[0], name=name or f"Level {index + 1}", map_name=map_name or name, brick_count=bricks)

    return replace(pack, levels=tuple(spec(index, *level) for index, level in enumerate(levels)))


@pytest.fixture
def pack(built_in, tmp_path):
    return replace(with_levels(built_in.pack, *"ABCD"), source_path=tmp_path)


def opened(pack):
    return progress_store(pack, pytest.fail).value


def clear_two_levels(pack):
    def play(progress):
        progress.note_clear(0, 3, 500)
        progress.note_clear(1, 1, 900)
        progress.save_run(RUN)

    progress_store(pack, pytest.fail).change(play)


def standing(pack):
    progress = opened(pack)
    return [best.stars if best else 0 for best in progress.bests], progress.saved_run(pack).level_index


@pytest.fixture
def progress(pack):
    clear_two_levels(pack)
    return opened(replace(pack, name="Renamed"))


def test_a_run_and_its_levels_are_kept_for_their_pack_alone(pack, progress, built_in):
    assert (progress.saved_run(pack), progress.furthest_index) == (RUN, 2)
    assert (opened(built_in.pack).saved_run(built_in.pack), opened(built_in.pack).furthest_index) == (None, 0)


RENAMED_B = "Y", "B", ord("B")
EDITS = {
    "inserted": ("XABCD", [0, 3, 1, 0, 0], 3),
    "renamed": (["A", RENAMED_B, "C", "D"], [3, 1, 0, 0], 2),
    "reordered": ("BAC", [1, 3, 0], 2),
    "rebuilt": (["A", ("B", "other", 1), "C"], [3, 1, 0], 2),
    "deleted": ("ACD", [3, 0, 0], 1),
    "all but one deleted": ("A", [3], 0),
}
EDITS_THAT_FORMAT_1_CANNOT_TELL = {
    "replaced": ("AZCD", [3, 0, 0, 0], 2),
    "deleted with the next": ("AD", [3, 0], 1),
    "renamed and moved": (["X", "A", RENAMED_B, "C"], [0, 3, 1, 0], 3),
}
ALL_EDITS = EDITS | EDITS_THAT_FORMAT_1_CANNOT_TELL


@pytest.mark.parametrize(("levels", "stars", "index"), ALL_EDITS.values(), ids=ALL_EDITS)
def test_a_record_follows_its_level_through_an_edit_and_goes_to_no_other(pack, levels, stars, index):
    clear_two_levels(pack)
    assert standing(with_levels(pack, *levels)) == (stars, index)


@pytest.mark.parametrize(("levels", "stars", "index"), EDITS.values(), ids=EDITS)
def test_a_record_of_format_1_follows_its_level_through_an_edit(pack, home, levels, stars, index):
    clear_two_levels(pack)
    (path,) = home.glob("bomber/progress/*.json")
    cleared = {"A": {"level_index": 0, "stars": 3, "ticks": 5}, "B": {"level_index": 1, "stars": 1, "ticks": 9}}
    run = {"level_name": "C", "level_index": 2, "levels_cleared": 2, "seed": 7, "lives": 2, "score": 9, "items": [[]]}
    path.write_text(json.dumps({"format": 1, "cleared": cleared, "checkpoints": {"1": run}}))
    assert standing(with_levels(pack, *levels)) == (stars, index)
    assert json.loads(path.read_text())["format"] == 3


@pytest.mark.parametrize(
    ("bricks", "stars", "index"),
    [((10, 30, 40), [3, 0, 0], 1), ((10, 25, 30, 40), [3, 1, 0, 0], 2), ((5, 10, 20, 30), [0, 3, 1, 0], 3)],
    ids=["deleted", "tuned", "inserted"],
)
def test_the_record_of_a_level_with_no_name_follows_it_through_an_edit(pack, bricks, stars, index):
    def on_one_map(*counts):
        return with_levels(pack, *(("", "field", count) for count in counts))

    clear_two_levels(on_one_map(10, 20, 30, 40))
    assert standing(on_one_map(*bricks)) == (stars, index)


def test_the_level_that_a_run_has_reached_stays_open_when_one_is_put_before_it(pack):
    clear_two_levels(pack)
    assert opened(with_levels(pack, *"ABXCD")).furthest_index == 3


def test_a_deleted_level_that_comes_back_has_its_stars_again(pack):
    clear_two_levels(pack)
    progress_store(with_levels(pack, *"ACD"), pytest.fail).change(lambda progress: progress.note_clear(1, 2, 700))
    assert standing(pack)[0] == [3, 1, 2, 0]


def test_a_file_that_was_damaged_and_is_mended_counts_along_with_the_one_beside_it(pack, home):
    clear_two_levels(pack)
    (path,) = home.glob("bomber/progress/*.json")
    sound = path.read_bytes()
    path.write_text("{")
    progress_store(pack, print).change(
        lambda progress: (progress.note_clear(3, 2, 9), progress.save_run(Run(0, 1, Party(3))))
    )
    path.write_bytes(sound)
    assert standing(pack) == ([3, 1, 0, 2], 2)
    progress_store(pack, pytest.fail).change(lambda progress: progress.end_run(RUN))
    assert (opened(pack).saved_run(pack), opened(pack).bests[3].stars) == (None, 2)


def test_an_item_that_a_pack_no_longer_has_is_left_behind(pack, progress):
    items = {name: item for name, item in pack.rules.items.items() if name != "kick"}
    rules = structs.replace(pack.rules, items=items)
    assert progress.saved_run(replace(pack, rules=rules)).party.items == (("range",),)


def test_a_worse_clear_takes_nothing_away(progress):
    progress.note_clear(0, 1, 400)
    assert (progress.bests[0].stars, progress.bests[0].ticks) == (3, 400)


def test_each_table_keeps_its_best_eight():
    progress = Progress()
    for score, seed in [(5, "SEED"), *((score, None) for score in range(10, 130, 10))]:
        progress.note_score(
            HighScore(
                score=score,
                levels_cleared=1,
                players=1,
                day=date(2026, 1, 1),
                endless_seed=seed,
                edition=CURRENT_EDITION,
            )
        )
    assert [entry.score for entry in progress.high_score_table(False, CURRENT_EDITION)] == list(range(120, 40, -10))
    assert [entry.score for entry in progress.high_score_table(True, CURRENT_EDITION)] == [5]


def test_no_new_score_pushes_out_an_old_one():
    old = HighScore(score=5, levels_cleared=1, players=1, day=date(2026, 1, 1))
    progress = Progress(high_scores=[old])
    for score in range(10, 130, 10):
        progress.note_score(structs.replace(old, score=score, edition=CURRENT_EDITION))
    assert (progress.high_score_table(False, old.edition), len(progress.high_score_table(False, CURRENT_EDITION))) == (
        [old],
        8,
    )


def test_a_saved_run_does_without_an_upgrade_or_a_difficulty_that_has_gone(pack):
    progress = Progress().fitted_to(pack)
    progress.save_run(structs.replace(RUN, difficulty="nightmare", upgrades=("lodestone", "jetpack")))
    assert progress.saved_run(pack) == structs.replace(RUN, upgrades=("lodestone",))


def test_binding_a_key_that_is_taken_swaps_the_two():
    options = Options()
    options.bind("leftKeys", "bomb", "UP")
    assert (options.bindings("leftKeys")["bomb"], options.bindings("rightKeys")["up"]) == ("UP", "SPACE")

"""Continue is never lost or moved back: not by another copy of the pack, another window, or a full disk."""

import json
import os
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from bomber.model.party import Party
from bomber.modes.adventure import Adventure
from bomber.modes.seats import SOLO_SEATS
from bomber.saves import ProgressStores, data_folder, progress_in, progress_store
from bomber.sim.campaign.run import Run
from bomber.workshop.check import check_pack
from tests.support.disk import full_disk
from tests.support.packs import named, write_pack

NAMES = [f"Cave {number}" for number in range(1, 11)]


@pytest.fixture(scope="module")
def caves(tmp_path_factory):
    return check_pack(write_pack(tmp_path_factory.mktemp("caves"), named("Caves", *NAMES, author="Zoë"))).pack


def copy_of(pack, place, levels=None):
    return replace(pack, source_path=pack.source_path / place, levels=pack.levels[:levels])


def namesake_of(pack):
    levels = (replace(spec, name=f"Other {spec.name}", map_name="other") for spec in pack.levels)
    return replace(copy_of(pack, "stranger"), levels=tuple(levels))


def adventure_in(pack):
    return Adventure(pack, progress=progress_store(pack, pytest.fail))


def play_to(level, pack):
    adventure_in(pack).begin(Run(level - 1, 1, Party(3)))


def continues_at(pack, is_endless=False):
    run = progress_store(pack, pytest.fail).value.saved_run(pack, is_endless=is_endless)
    return run and run.level_index + 1


def test_opening_a_shorter_copy_or_a_namesake_leaves_continue_where_it_was(caves):
    play_to(9, caves)
    assert (continues_at(copy_of(caves, "old", levels=3)), continues_at(namesake_of(caves))) == (3, 1)
    assert (continues_at(caves), continues_at(copy_of(caves, "moved"))) == (9, 9)


def test_playing_a_shorter_copy_or_a_namesake_leaves_continue_where_it_was(caves):
    play_to(9, caves)
    old = adventure_in(copy_of(caves, "old", levels=3))
    old.begin(old.saved_run())
    adventure_in(namesake_of(caves)).start_over()
    assert continues_at(caves) == 9


def test_a_shorter_copy_that_is_updated_in_place_has_the_whole_run_again(caves):
    play_to(9, caves)
    assert (continues_at(copy_of(caves, "old", levels=3)), continues_at(copy_of(caves, "old"))) == (3, 9)


@pytest.mark.parametrize("is_finished", [False, True])
@pytest.mark.parametrize("which", ["shorter, in the same place", "shorter, elsewhere", "namesake"])
def test_playing_a_version_that_lacks_the_runs_level_does_not_cost_the_next_version_its_place(
    caves, which, is_finished
):
    play_to(6, caves)
    other = {
        "shorter, in the same place": replace(caves, levels=caves.levels[:3]),
        "shorter, elsewhere": copy_of(caves, "old", levels=3),
        "namesake": namesake_of(caves),
    }[which]
    adventure = adventure_in(other)
    adventure.start_over()
    if is_finished:
        adventure.progress.change(lambda progress: progress.end_run(adventure.run))
    assert continues_at(other) == (None if is_finished else 1)
    assert (continues_at(copy_of(caves, "update")), continues_at(caves)) == (6, 6)


def test_a_run_that_has_passed_a_deleted_level_stays_when_the_level_comes_back(caves):
    play_to(3, caves)
    play_to(7, replace(caves, levels=caves.levels[:2] + caves.levels[3:]))
    assert continues_at(caves) == 8


def test_a_run_that_got_further_in_another_copy_is_taken_up(caves):
    play_to(2, caves)
    play_to(6, copy_of(caves, "zip"))
    assert continues_at(caves) == 6


def test_a_new_game_stays_in_its_copy_and_follows_to_an_update(caves):
    play_to(9, caves)
    adventure_in(second := copy_of(caves, "second")).start_over()
    progress_store(caves, pytest.fail).change(lambda progress: setattr(progress, "difficulty", "easy"))
    assert [continues_at(each) for each in (caves, second, copy_of(caves, "third"))] == [9, 1, 1]


def test_a_run_that_was_finished_is_not_brought_back_by_an_earlier_copy(caves):
    play_to(9, caves)
    progress_store(second := copy_of(caves, "second"), pytest.fail).change(
        lambda progress: progress.end_run(Run(9, 1, Party(3)))
    )
    assert (continues_at(second), continues_at(caves)) == (None, 9)


def test_a_new_game_that_format_2_stored_is_not_undone_by_an_earlier_copy(caves):
    play_to(9, caves)
    adventure_in(second := copy_of(caves, "second")).start_over()
    for path in data_folder().glob("progress/*.json"):
        stored = json.loads(path.read_bytes())
        del stored["run_ended_at"], stored["checkpoints"]["1"]["played_at"]
        path.write_text(json.dumps(stored | {"format": 2}))
        saved_at = 1000 if stored["checkpoints"]["1"]["level_index"] else 2000
        os.utime(path, (saved_at, saved_at))
    assert [continues_at(each) for each in (second, caves, copy_of(caves, "third"))] == [1, 9, 1]


def test_looking_at_a_copy_writes_nothing(caves):
    play_to(9, caves)
    assert progress_in(moved := copy_of(caves, "moved"), pytest.fail).saved_run(moved).level_index == 8
    assert len(list(data_folder().glob("progress/*.json"))) == 1


@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 10)), max_size=8))
def test_nothing_done_in_other_copies_moves_continue_back(caves, actions):
    for path in data_folder().glob("progress/*.json"):
        path.unlink()
    others = [copy_of(caves, "old", levels=3), copy_of(caves, "zip"), copy_of(caves, "moved"), namesake_of(caves)]
    play_to(reached := 5, caves)
    for which, level in actions:
        if level == 0:
            adventure_in(others[which]).start_over()
        else:
            play_to(min(level, len(others[which].levels)), others[which])
        assert continues_at(caves) >= reached
        reached = continues_at(caves)


@pytest.mark.parametrize("is_the_same_descent", [True, False])
def test_closing_the_window_that_is_behind_leaves_the_endless_run_alone(caves, is_the_same_descent):
    behind, ahead = adventure_in(caves), adventure_in(caves)
    behind.begin_endless("TUESDAY")
    if is_the_same_descent:
        ahead.begin(behind.run)
    else:
        ahead.begin_endless("FRIDAY")
    ahead.begin(structs.replace(ahead.run, level_index=4))
    behind.break_off()
    assert continues_at(caves, is_endless=True) == 5


def test_a_new_descent_replaces_the_saved_one_and_the_end_of_another_does_not_delete_it(caves):
    first, second = adventure_in(caves), adventure_in(caves)
    first.begin_endless("TUESDAY")
    first.begin(structs.replace(first.run, level_index=4))
    second.begin_endless("FRIDAY")
    first.progress.change(lambda progress: progress.end_run(first.run))
    assert adventure_in(caves).saved_run(is_endless=True) == second.run


def test_a_latecomers_life_is_not_saved_for_those_who_began_the_run(caves):
    progress = progress_store(caves, pytest.fail)
    progress.change(lambda saved: saved.overwrite_saved_run(Run(0, 1, Party(5))))
    for _ in range(3):
        adventure = Adventure(caves, progress=progress)
        run, adventure.seats = adventure.saved_run(), SOLO_SEATS * 3
        adventure.begin(run)
        assert adventure.game.lives == 7
        adventure.break_off()
        assert progress.value.saved_run(caves).party.lives == 5


@pytest.mark.parametrize("is_read_again", [False, True])
def test_a_save_that_failed_outlasts_a_switch_of_packs(caves, built_in, is_read_again):
    stores = ProgressStores(lambda _: None)
    with full_disk():
        Adventure(caves, progress=stores.open(caves)).begin(Run(6, 1, Party(3)))
        stores.open(built_in.pack)
        again = replace(caves) if is_read_again else caves
        assert stores.open(again).value.saved_run(caves).level_index == 6
        stores.open(built_in.pack)
        assert not stores.is_saved
    assert list(data_folder().glob("progress/*.part")) == []
    stores.save()
    assert (stores.is_saved, continues_at(caves)) == (True, 7)

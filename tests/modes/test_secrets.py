"""Secret exits, secret levels and warps, with no window."""

import pytest

from bomber.library.codes import level_code_of, pack_and_run_from_code
from bomber.model.grid import DOWN, RIGHT
from bomber.modes import unlocks
from bomber.modes.adventure import Adventure
from bomber.saves import progress_store
from bomber.sim import Command
from bomber.workshop.playtesting.bot_run import play_through
from tests.support.scenes import clear_bricks
from tests.support.secrets import pack_with_secrets

A, B, C = {"name": "A"}, {"name": "B"}, {"name": "C"}
CAVE, WELL = {"name": "Cave", "secret": True}, {"name": "Well", "secret": True}
A_TO_CAVE = A | {"leadsTo": " cave"}
EXIT, SECRET = RIGHT, DOWN


@pytest.fixture
def adventure_of(tmp_path):
    """Each call opens the same pack's saved progress afresh."""

    def make(*levels):
        pack = pack_with_secrets(tmp_path, *levels)
        return Adventure(pack, progress=progress_store(pack, pytest.fail))

    return make


def leave(adventure, way):
    clear_bricks(adventure.game)
    while not adventure.game.outcome:
        adventure.advance(lambda _: Command(way))
    return adventure


def names_played(adventure, *ways):
    """Plays on by those exits, through the saved run each time. It ends with "won" if the campaign is."""
    names = [adventure.spec.name]
    for way in ways:
        if leave(adventure, way).is_won:
            assert adventure.saved_run() is None
            return [*names, "won"]
        assert adventure.saved_run() == adventure.next_run
        adventure.go_on()
        names.append(adventure.spec.name)
    return names


@pytest.mark.parametrize(
    ("levels", "ways", "names"),
    [
        ([CAVE, A_TO_CAVE, WELL, B], [EXIT, EXIT], "A B won"),
        ([A_TO_CAVE, B, CAVE], [EXIT, EXIT], "A B won"),
        ([A_TO_CAVE, B, CAVE], [SECRET, EXIT, EXIT], "A Cave B won"),
        ([CAVE, B, A_TO_CAVE, C], [EXIT, SECRET, EXIT], "B A Cave C"),
        ([A_TO_CAVE, CAVE, B], [SECRET, EXIT], "A Cave B"),
        ([CAVE, A_TO_CAVE], [SECRET, EXIT], "A Cave won"),
        ([A_TO_CAVE, B, C, CAVE | {"leadsTo": "Well"}, WELL], [SECRET, SECRET, EXIT], "A Cave Well B"),
        ([A_TO_CAVE, B, C, CAVE | {"leadsTo": "C"}], [SECRET, SECRET, EXIT], "A Cave C won"),
        ([A | {"leadsTo": "C"}, B, C], [SECRET, EXIT], "A C won"),
        ([A, B | {"leadsTo": "A"}], [EXIT, SECRET, EXIT], "A B A B"),
        ([A | {"leadsTo": "A"}, B], [SECRET, EXIT], "A A B"),
        ([A | {"leadsTo": "Nowhere"}, B], [SECRET], "A B"),
        ([A_TO_CAVE, B, C, CAVE | {"starsNeeded": 6}], [SECRET], "A B"),
        ([A_TO_CAVE, B, C, CAVE | {"starsNeeded": 3}], [SECRET, EXIT], "A Cave B"),
    ],
)
def test_the_way_of_a_run(adventure_of, levels, ways, names):
    (adventure := adventure_of(*levels)).start_over()
    assert names_played(adventure, *ways) == names.split()


def test_a_secret_level_counts_once_it_is_found_and_opens_nothing_beyond_its_entrance(adventure_of):
    def standing():
        again = adventure_of(A_TO_CAVE, B, C, CAVE)
        return unlocks.open_levels(again.pack, again.progress.value), unlocks.most_stars(
            again.pack, again.progress.value
        )

    (adventure := adventure_of(A_TO_CAVE, B, C, CAVE)).start_over()
    assert standing() == ([0], 9)
    leave(adventure, SECRET)
    assert standing() == ([0, 1, 3], 12)
    adventure.go_on()
    assert (adventure.heading(), leave(adventure, EXIT).stars, standing()) == ("Secret level", 6, ([0, 1, 3], 12))


def test_levels_are_numbered_without_the_secret_ones(adventure_of):
    (adventure := adventure_of(A, CAVE, B)).begin_at(2)
    assert adventure.heading() == "Level 2"


def test_the_way_back_outlasts_a_game_over_a_new_run_and_an_edit_of_the_pack(adventure_of):
    (adventure := adventure_of(A_TO_CAVE, B, C, CAVE)).start_over()
    leave(adventure, SECRET).go_on()
    assert adventure.second_chance().entrance == 0
    edited = adventure_of(CAVE, {"name": "New"}, A_TO_CAVE, B, C)
    edited.begin(edited.saved_run())
    assert names_played(edited, EXIT) == ["Cave", "B"]
    edited.begin_at(0)
    assert leave(edited, EXIT).next_run.level_index == 3


def test_a_run_in_a_secret_level_that_is_deleted_goes_on_after_its_entrance(adventure_of):
    (adventure := adventure_of(A_TO_CAVE, B, C, CAVE)).start_over()
    leave(adventure, SECRET)
    run = adventure_of(A, B, C).saved_run()
    assert (run.level_index, run.entrance) == (1, None)


def test_a_warp_lends_the_upgrades_that_it_skips(adventure_of):
    gift = {"offersUpgrade": True}
    (adventure := adventure_of(A | gift | {"leadsTo": "C"}, B | gift, CAVE | gift, C)).start_over()
    following = leave(adventure, SECRET).next_run
    assert (len(following.lent_upgrades), following.is_owed_an_upgrade) == (1, True)


def test_a_secret_level_opens_directly_and_by_its_code(tmp_path):
    pack = pack_with_secrets(tmp_path, A, CAVE, B)
    (adventure := Adventure(pack)).begin_at(1)
    assert pack_and_run_from_code(level_code_of(pack, adventure.run), [pack])[1] == adventure.run
    assert leave(adventure, EXIT).next_run.level_index == 2


def test_the_endless_mode_has_no_secrets(adventure_of):
    (adventure := adventure_of(A_TO_CAVE, CAVE)).begin_endless("SEED")
    for depth in range(1, 5):
        adventure.game.enemies.clear()
        leave(adventure, SECRET).go_on()
        assert (adventure.run.level_index, adventure.spec.name) == (depth, "A")


def test_a_playtest_plays_every_level(tmp_path):
    pack = pack_with_secrets(tmp_path, CAVE, A, WELL, B, {"name": "Pit", "secret": True})
    assert len(play_through(list(pack.skills.values())[-1], 1, "normal", pack)) == 5

import pytest

from bomber.model.grid import DOWN, LEFT, RIGHT, UP
from bomber.sim import Command
from tests.support.scenes import Scene


def test_a_player_starts_with_the_promised_powers():
    scene = Scene("1______").run(60, Command(RIGHT))
    assert scene.at == (3.75, 0)
    assert (scene.game.rules.lives, scene.player.powers.bomb_capacity, scene.player.powers.blast.range_cells) == (
        3,
        1,
        2,
    )


@pytest.mark.parametrize("picture", ["1_X_", "1_#_", "1_"])
def test_walls_bricks_and_the_edge_stop_a_player_in_the_middle_of_the_last_free_cell(picture):
    assert Scene(picture).walk(RIGHT, 3).at == (1, 0)


@pytest.mark.parametrize(
    ("walked", "slides_in"), [(0.4375, False), (0.5, True), (1.25, True), (1.5, True), (1.5625, False)]
)
def test_pressing_towards_a_gap_slides_in_from_up_to_half_a_cell_away(walked, slides_in):
    scene = Scene("1___ X_XX").walk(RIGHT, walked).walk(DOWN, 2)
    assert scene.at == ((1, 1) if slides_in else (walked, 0))


def test_on_open_ground_a_turn_takes_effect_at_once():
    scene = Scene("1__ ___").walk(RIGHT, 0.25).run(1, Command(DOWN))
    assert scene.at[1] == 1 / 16


def test_the_newer_direction_wins():
    assert Scene("1__ ___").run(16, Command(DOWN, fallback_move=RIGHT)).at == (0, 1)


def test_the_older_direction_serves_while_the_newer_is_blocked():
    assert Scene("1___ XX_X XX_X").run(64, Command(DOWN, fallback_move=RIGHT)).at == (2, 2)


def test_holding_opposite_ways_against_a_wall_stands_still():
    assert Scene("1__").run(9, Command(LEFT, fallback_move=RIGHT)).at == (0, 0)


def test_a_player_walks_off_a_bomb_but_not_back_on():
    assert Scene("1___").bomb().walk(RIGHT, 2).walk(LEFT, 2).at == (1, 0)


def test_two_players_pass_through_each_other():
    scene = Scene("1 _ 2").run(32, Command(DOWN), Command(UP))
    assert [player.cell for player in scene.game.players] == [(0, 2), (0, 0)]


def test_a_player_walks_only_while_getting_somewhere_and_faces_the_way_that_they_go():
    scene = Scene("1_")
    assert [scene.run(1, command).player.is_walking for command in (Command(RIGHT), Command())] == [True, False]
    assert scene.run(1, Command(DOWN, fallback_move=RIGHT)).player.facing == RIGHT
    assert [scene.run(ticks, Command(RIGHT)).player.is_walking for ticks in (14, 1)] == [True, False]


def test_rounding_a_corner_is_no_short_cut():
    scene = Scene("1__ X_X").walk(RIGHT, 0.75)
    assert scene.run(4, Command(DOWN)).at == (1, 0)
    assert scene.run(4, Command(DOWN)).at == (1, 0.25)


@pytest.mark.parametrize(("walked", "slides_in"), [(0.6875, False), (0.75, True)])
def test_how_far_a_corner_helps_is_a_rule(walked, slides_in):
    scene = Scene("1__ X_X", rules={"corner_slide_steps": 1500}).walk(RIGHT, walked).run(1, Command(DOWN))
    assert (scene.player.is_walking, scene.at[0] > walked) == (slides_in, slides_in)


def test_a_wide_corner_slide_leads_into_the_next_lane():
    scene = Scene("1__ X_X", rules={"corner_slide_steps": 4500}).walk(RIGHT, 0.25)
    assert (scene.run(1, Command(DOWN)).player.is_walking, scene.walk(DOWN, 2).at) == (True, (1, 1))

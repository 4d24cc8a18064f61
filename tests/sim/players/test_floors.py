import pytest

from bomber.model.grid import DOWN, LEFT, RIGHT
from bomber.sim import Command
from tests.support.scenes import Scene


def test_a_conveyor_carries_a_player_round_its_corners_and_off_its_end():
    assert Scene("1>>v XXXv XXX_ XXX_").walk(RIGHT).run(300).player.cell == (3, 2)


@pytest.mark.parametrize("conveyor_speed", [200, 2000])
def test_a_player_can_always_walk_against_or_across_a_conveyor(conveyor_speed):
    rules = {"conveyor_steps_per_tick": conveyor_speed}
    assert Scene("1<<<_", rules=rules).run(200, Command(RIGHT)).at == (4, 0)
    assert Scene("X1X >>> X_X", rules=rules).walk(DOWN, 2).at == (1, 2)


def test_a_conveyor_carries_a_bomb_to_the_first_cell_off_it():
    scene = Scene("1>v XX_ XX_", ["remote"]).walk(RIGHT).bomb().walk(LEFT, 3).run(200)
    assert [(bomb.x, bomb.y) for bomb in scene.game.bombs] == [(12000, 6000)]


def test_a_carried_bomb_waits_behind_whoever_is_in_its_way():
    scene = Scene("1>>2", ["remote"]).walk(RIGHT).bomb().walk(LEFT, 3).run(200)
    assert scene.bomb_cells == [(2, 0)]


def test_on_ice_a_player_slides_on_until_it_ends_or_is_blocked():
    assert Scene("1~~~__").walk(RIGHT, 0.5).run(120).player.cell == (4, 0)
    assert Scene("1~~X").walk(RIGHT, 0.5).run(120).at == (2, 0)


def test_on_ice_a_player_cannot_go_back_until_stopped_but_can_turn():
    scene = Scene("1~~~X").walk(RIGHT)
    assert scene.walk(LEFT, 2).at == (3, 0)
    assert scene.walk(LEFT, 4).at == (0, 0)
    assert Scene("1~~~~ XX_XX").walk(RIGHT).walk(DOWN, 3).at == (2, 1)


def test_a_teleporter_leads_to_its_twin_once_for_each_time_it_is_stepped_on():
    scene = Scene("1@X@_").walk(RIGHT, 0.5).run(60)
    assert scene.at == (3, 0)
    assert scene.walk(RIGHT).walk(LEFT, 0.5625).at == (1, 0)


def test_a_bomb_on_the_twin_shuts_a_teleporter():
    scene = Scene("1_@_@", ["remote"]).walk(RIGHT, 1.5).bomb().walk(LEFT, 2)
    assert (scene.at, scene.bomb_cells) == ((2, 0), [(4, 0)])


def test_a_teleporter_tells_of_both_its_ends():
    assert Scene("1@X@_").walk(RIGHT, 0.5).cues("PLAYER_TELEPORTED") == [(1, 0), (3, 0)]


def test_a_conveyor_carries_a_player_at_two_thirds_of_their_own_speed_at_most():
    scene = Scene("1>>>>", rules={"conveyor_steps_per_tick": 2000, "steps_per_tick": 400}).walk(RIGHT)
    before = scene.player.x
    assert scene.run(3).player.x - before == 3 * 266

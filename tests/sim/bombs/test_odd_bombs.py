"""Lines, mines, rubber bombs, and stopping a kick."""

import pytest

from bomber.model.grid import DOWN, LEFT, RIGHT
from bomber.sim import Command
from bomber.sim.players.buttons import PlayerAction, available_action
from bomber.sim.state.events import Cause, EnemyDefeated, PlayerDied
from tests.support.scenes import FIREPROOF, Scene

FOUR_IN_A_LINE = ["line", "bomb", "bomb", "bomb"]
ARMING = 60


@pytest.mark.parametrize(
    ("picture", "count"), [("1......", 4), ("1..#...", 3), ("1.X....", 2), ("1.2....", 2), ("1.s....", 2)]
)
def test_a_second_press_lays_the_rest_in_a_line_as_far_as_the_way_is_clear(picture, count):
    scene = Scene(picture, FOUR_IN_A_LINE).bomb().run(1, Command(RIGHT, bomb=True))
    assert scene.bomb_cells == [(x, 0) for x in range(count)]


def test_a_line_needs_the_item_and_draws_on_the_supply():
    assert len(Scene("1....", ["bomb"]).bomb().run(1, Command(RIGHT, bomb=True)).bomb_cells) == 1
    scene = Scene("1....s", FOUR_IN_A_LINE, supply=3).bomb().run(1, Command(RIGHT, bomb=True))
    assert (len(scene.bomb_cells), scene.player.bomb_supply_left) == (3, 0)


def mined(picture, holding=(), **options):
    """With the mine at (1, 0), and its owner round the corner."""
    return Scene(picture, ["mine", *holding], **options).act().walk(LEFT).walk(DOWN)


def test_a_mine_goes_off_half_a_second_after_a_rival_treads_on_it():
    scene = mined(".1.2 .XXX", teams=(0, 1)).run(600)
    scene.ticks_until("MINE_TRIPPED", Command(), Command(LEFT))
    assert (scene.rival.cell, scene.ticks_until("BOMB_WENT_OFF"), scene.game.mines) == ((1, 0), 30, ())
    assert [(death.player, death.cause, death.rival) for death in scene.of(PlayerDied)] == [(1, Cause.RIVAL_BOMB, 0)]


def test_a_mine_waits_until_it_is_armed():
    scene = Scene("12", ["mine"], teams=(0, 1)).act()
    assert scene.ticks_until("MINE_TRIPPED", Command(), Command(LEFT)) == ARMING


def test_a_mines_own_side_walks_over_it():
    scene = mined(".1.2 .XXX", teams=(0, 0)).run(ARMING).run(48, Command(), Command(LEFT))
    assert (scene.rival.cell, len(scene.game.mines)) == ((0, 0), 1)


def test_an_enemy_trips_a_mine_and_so_does_a_flame():
    assert mined(".1....f .XXXXXX", FIREPROOF, f="fireSprite").unhurtable().until_blast().of(EnemyDefeated)
    scene = Scene(".1...", ["mine", *FIREPROOF]).act().walk(LEFT).bomb().until_blast().run(1)
    assert scene.cues("BOMB_WENT_OFF") == [(0, 0), (1, 0)]


def test_each_player_has_one_mine_which_is_none_of_their_bombs():
    scene = Scene("1....", ["mine"]).act().walk(RIGHT).act().walk(RIGHT).bomb()
    assert ([mine.cell for mine in scene.game.mines], scene.bomb_cells) == ([(1, 0)], [(2, 0)])


def test_a_closing_wall_takes_a_mine_away():
    scene = Scene("1.. ... ..2", ["mine"], teams=(0, 1), seconds=4).walk(RIGHT).act().walk(DOWN)
    scene.rival.put_on((1, 1))
    assert not scene.run_until(lambda: (1, 0) in scene.game.fallen_walls).game.mines


def kicked(item):
    scene = Scene(".1...... .XXXXXXX", [item]).bomb().walk(LEFT)
    return scene.run_until(lambda: scene.cues("BOMB_KICKED"), Command(RIGHT))


def test_a_kicked_bomb_stops_when_its_kicker_says():
    scene = kicked("kick").run(22).act().run(60)
    assert (scene.bombs_at, scene.game.bombs[0].slide_direction) == ([(4, 0)], None)


def test_a_rubber_bomb_rebounds_where_another_stops():
    assert kicked("kick").run(70).bombs_at == [(7, 0)]
    scene = kicked("bouncer").run(120)
    assert scene.cues("BOMB_BOUNCED") == [(7, 0), (1, 0)]


def test_the_action_button_does_what_is_most_to_hand():
    scene = Scene(".1.X.... ........", ["glove", "punch", "mine", "hopper", "remote"])

    def action(scene):
        return available_action(scene.game, scene.player)

    assert action(scene) is PlayerAction.MINE
    assert action(scene.walk(RIGHT)) is PlayerAction.LEAP
    assert action(scene.bomb()) is PlayerAction.LIFT
    assert action(scene.walk(LEFT)) is PlayerAction.SET_OFF
    assert action(scene.run(1, Command(RIGHT))) is PlayerAction.PUNCH
    assert scene.act().run(30).act().cues("BOMB_WENT_OFF") == [(5, 0)]

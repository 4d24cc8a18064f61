"""The glove and the punch."""

import pytest

from bomber.model.goal import Ending
from bomber.model.grid import DOWN, LEFT, RIGHT, UP
from bomber.sim import Command
from bomber.sim.state.events import Cause, PlayerDied
from tests.support.scenes import BOMB, FIREPROOF, FUSE, Scene

DAZE = 60


def thrown(picture, way=RIGHT, holding=(), **options):
    return Scene(picture, ["glove", *holding], **options).bomb().act().act(way)


def landed(scene):
    return scene.run_until(lambda: not scene.game.bombs[0].is_aloft).bomb_cells


@pytest.mark.parametrize(
    ("picture", "way", "cell"),
    [
        ("1X#.. .....", RIGHT, (3, 0)),
        ("1..X#. ......", RIGHT, (5, 0)),
        (".1....", LEFT, (4, 0)),
        (". 1 . . . .", UP, (0, 4)),
        ("1..XX .....", RIGHT, (1, 0)),
        ("1..s.", RIGHT, (4, 0)),
        ("1.X.X. ..XXX. ......", RIGHT, (5, 0)),
    ],
    ids=[
        "over blocks",
        "off blocks",
        "round the side",
        "round the top",
        "off its thrower",
        "off an enemy",
        "off a pocket",
    ],
)
def test_a_thrown_bomb_flies_three_cells_and_bounces_on_to_free_floor(picture, way, cell):
    assert landed(thrown(picture, way)) == [cell]


def test_a_thrown_bomb_with_nowhere_to_land_fizzles_and_its_owner_has_it_back():
    scene = thrown("1XXX ....").run(200)
    assert (scene.bomb_cells, len(scene.cues("BOMB_SWALLOWED")), scene.cues("BOMB_WENT_OFF")) == ([], 1, [])
    assert scene.bomb().bomb_cells == [(0, 0)]


def test_a_held_bomb_goes_with_its_holder_and_its_fuse_waits():
    scene = Scene("1......", ["glove", *FIREPROOF]).bomb().run(49).act().walk(RIGHT, 2).run(5 * FUSE)
    assert (scene.bomb_cells, scene.cues("BOMB_WENT_OFF"), scene.game.is_free((2, 0))) == ([(2, 0)], [], True)
    assert landed(scene.bomb()) == [(5, 0)]
    assert scene.ticks_until("BOMB_WENT_OFF") == FUSE - 49


def test_a_bomb_lifted_at_the_last_moment_still_lies_for_half_a_second():
    scene = Scene("1......", ["glove"]).bomb().run(FUSE - 2).act().act(RIGHT)
    landed(scene)
    assert scene.ticks_until("BOMB_WENT_OFF") == 30


def test_a_rivals_bomb_can_be_lifted_from_beside_it_and_is_then_the_lifters():
    scene = Scene("12... .....", ["glove"], teams=(0, 1)).run(1, Command(), BOMB).act(RIGHT).act(RIGHT).until_blast()
    assert [(death.player, death.cause, death.rival) for death in scene.of(PlayerDied)] == [(1, Cause.RIVAL_BOMB, 0)]


def test_a_player_who_dies_lets_go_of_a_held_bomb():
    scene = Scene("1.2 ... ...", ["glove"], teams=(0, 1), contest=Ending.PAINT).run(1, BOMB, BOMB).act(DOWN)
    assert landed(scene.until_blast()) == [(0, 1)]


@pytest.mark.parametrize(("teams", "is_dazed"), [((0, 1), True), ((0, 0), False)])
def test_a_thrown_bomb_dazes_a_rival_that_it_lands_on_for_a_second(teams, is_dazed):
    scene = thrown("1..2.. ......", teams=teams)
    scene.ticks_until("BOMB_BOUNCED")
    scene.run(DAZE - 1, Command(), Command(DOWN, bomb=True))
    assert ((scene.rival.y, len(scene.game.bombs)) == (0, 1)) is is_dazed
    assert scene.run(2, Command(), Command(DOWN)).rival.y > 0


def test_nobody_is_dazed_twice_running():
    scene = thrown("1..2... .......", holding=["bomb"], teams=(0, 1)).run(60).bomb().act().act(RIGHT).run(40)
    assert scene.cues("BOMB_BOUNCED").count((3, 0)) == 2
    assert len(scene.cues("PLAYER_DAZED")) == 1


def test_a_punch_sends_the_bomb_ahead_three_cells_over_anything():
    scene = Scene(".1X#.. ......", ["punch"]).bomb()
    assert not scene.act().cues("BOMB_PUNCHED")
    assert landed(scene.walk(LEFT).act(RIGHT)) == [(4, 0)]


def test_without_a_glove_or_a_punch_the_button_does_nothing():
    scene = Scene(".1....").bomb().act().walk(LEFT).act(RIGHT).run(40)
    assert (scene.bomb_cells, scene.game.bombs[0].is_aloft) == ([(1, 0)], False)


def test_a_rubber_bomb_bounces_once_more():
    assert landed(thrown("1......", holding=["bouncer"])) == [(4, 0)]

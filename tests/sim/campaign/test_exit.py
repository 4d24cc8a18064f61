import pytest

from bomber.model.grid import LEFT, RIGHT
from bomber.sim import Outcome
from bomber.sim.campaign.exits import glinting_bricks, usable_exit
from bomber.sim.state.events import EnemyDefeated
from bomber.sim.state.tasks import enemies_to_defeat
from tests.support.scenes import DEFEAT_ALL, FIREPROOF, FLAME, Scene


def test_the_exit_is_barred_until_the_last_enemy_dies():
    scene = Scene("s_1__e", FIREPROOF).walk(RIGHT, 3).walk(LEFT, 3)
    assert scene.game.outcome is None
    scene.bomb().until_blast()
    assert scene.cues("EXIT_OPENED") == [(5, 0)]
    assert scene.walk(RIGHT, 3).game.outcome is Outcome.CLEARED


def test_a_level_may_leave_its_exit_open():
    assert Scene("s_1e", tasks=()).walk(RIGHT).game.outcome is Outcome.CLEARED


def test_a_hidden_exit_is_no_way_out():
    assert Scene("1E_", ["brickPass"]).walk(RIGHT, 2).game.outcome is None


def test_clearing_earns_the_bonus_and_the_seconds_left():
    assert Scene("1e", seconds=100).walk(RIGHT).game.score == 1000 + 100 * 10


def test_once_the_enemies_are_gone_bricks_that_hide_something_glint():
    scene = Scene("s_1___#RE", FIREPROOF, r="range")
    assert not glinting_bricks(scene.game)
    assert glinting_bricks(scene.bomb().until_blast().game) == {(7, 0), (8, 0)}


def test_the_blast_that_uncovers_the_exit_does_not_anger_it():
    assert not Scene("1_E", FIREPROOF).bomb().until_blast().run(FLAME).game.enemies


def test_a_blasted_exit_lets_out_enemies_up_to_a_cap_and_is_never_destroyed():
    scene = Scene("1_e", FIREPROOF, rules={"exit_spawn_kind": "statue", "max_exit_spawns": 4})
    assert len(scene.bomb().until_blast().run(FLAME).game.enemies) == 3
    assert usable_exit(scene.game) is None
    for _ in range(3):
        scene.bomb().until_blast().run(FLAME)
    assert [event.points for event in scene.of(EnemyDefeated)] == [0] * 4
    assert scene.walk(RIGHT, 2).game.outcome is Outcome.CLEARED


def test_enemies_from_the_exit_are_harmless_while_they_emerge():
    scene = Scene("1_e", FIREPROOF, rules={"exit_spawn_kind": "statue"}).bomb().until_blast().walk(RIGHT, 2)
    assert not scene.is_down
    assert scene.run(60).is_down


def test_the_exit_opens_once_and_only_where_it_was_barred():
    scene = Scene("s_1___s_e", [*FIREPROOF, "bombPass"]).bomb().until_blast()
    assert not scene.cues("EXIT_OPENED")
    assert not Scene("s_1___e", FIREPROOF, tasks=()).bomb().until_blast().cues("EXIT_OPENED")


def test_an_exit_that_has_let_out_all_its_enemies_is_angered_no_more():
    scene = Scene("1_e", FIREPROOF, rules={"exit_spawn_kind": "statue", "max_exit_spawns": 3})
    assert scene.bomb().until_blast().run(FLAME).bomb().until_blast().cues("EXIT_ANGERED") == [(2, 0)]


def test_the_bonuses_add_to_the_score_so_far():
    assert Scene("1re", seconds=100, r="range").walk(RIGHT, 2).game.score == 50 + 1000 + 100 * 10


def test_the_clock_warns_once_when_time_is_short():
    scene = Scene("_1", seconds=31)
    assert (scene.ticks_until("TIME_IS_SHORT"), scene.run(100).cues("TIME_IS_SHORT")) == (60, [(1, 0)])


@pytest.mark.parametrize("defeat_all", [True, False])
def test_enemies_are_quarry_and_bar_the_exit_only_if_the_goal_says_so(defeat_all):
    game = Scene("1_e_s", tasks=DEFEAT_ALL * defeat_all).game
    assert (bool(enemies_to_defeat(game)), usable_exit(game) is None) == (defeat_all, defeat_all)

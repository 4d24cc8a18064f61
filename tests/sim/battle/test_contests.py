"""The rim, the crown and the paint."""

import dataclasses

import pytest

from bomber.model.goal import Ending
from bomber.model.grid import DOWN, LEFT, RIGHT, UP
from bomber.model.party import Party
from bomber.sim import Command, Outcome
from bomber.sim.battle.contests import points, winning_team
from bomber.sim.battle.match import battle_round
from bomber.sim.players import rim
from bomber.sim.state.command import IDLE
from bomber.sim.state.events import PlayerDied
from tests.support.scenes import BOMB, FIREPROOF, Scene, default_rules, level_from

EIGHT_STARTS = (0, 0), (3, 0), (7, 0), (0, 3), (7, 3), (0, 7), (3, 7), (7, 7)
FIELD = ".1......... ........... ......2.... ........... ..........3"


def on_the_rim(teams=(0, 1, 2), **options):
    scene = Scene(FIELD, teams=teams, has_rim=True, **options).bomb()
    return scene.run_until(lambda: scene.player.is_on_the_rim)


def aimed_at(scene, cell):
    scene.run_until(lambda: scene.player.cell[0] == cell[0], Command(RIGHT))
    return scene.run_until(lambda: scene.player.cell == cell, Command(DOWN))


def test_dead_players_go_to_the_nearest_edge_and_aim_anywhere_on_the_board():
    scene = on_the_rim()
    assert rim.rim_cell_of(scene.game, scene.player) == (1, -1)
    assert scene.run(200, Command(RIGHT, DOWN)).at == (10, 4)
    assert rim.rim_cell_of(scene.game, scene.player) == (10, -1)
    assert scene.run(200, Command(UP, LEFT)).at == (0, 0)


def test_players_on_the_rim_have_one_bomb_at_a_time_which_lands_where_they_aim():
    scene = aimed_at(on_the_rim(), (3, 3)).run(60, BOMB)
    assert ([bomb.cell for bomb in scene.game.lying_bombs], len(scene.game.bombs)) == ([(3, 3)], 1)


def test_a_player_on_the_rim_who_gets_a_rival_takes_their_place_with_their_first_items():
    scene = aimed_at(on_the_rim(holding=["speed"]), (5, 2)).bomb().until_blast()
    assert (scene.is_down, scene.at, scene.player.items, scene.game.outcome) == (False, (6, 2), ("speed",), None)
    assert (scene.of(PlayerDied)[-1].player, scene.of(PlayerDied)[-1].rival) == (1, 0)
    assert not scene.run(200).is_down


def test_getting_a_friend_brings_nobody_back():
    scene = aimed_at(on_the_rim((0, 0, 1), friendly_fire=True), (5, 2)).bomb().until_blast()
    assert (scene.is_down, winning_team(scene.game)) == (True, 1)


def test_with_no_rim_dead_players_stay_out():
    scene = Scene(FIELD, teams=(0, 1, 2)).bomb().until_blast().run(300, BOMB)
    assert (scene.player.is_on_the_rim, scene.game.bombs) == (False, [])


def crowned(picture="1...2", teams=(0, 1), **options):
    scene = Scene(picture, teams=teams, contest=Ending.CROWN, **options)
    return scene.run_until(lambda: scene.game.crown.wearer == 0, Command(RIGHT))


def test_the_crown_lies_in_the_middle_and_twenty_seconds_with_it_win():
    scene = crowned()
    assert (scene.player.cell, scene.run(1199).game.outcome) == ((2, 0), None)
    assert (scene.run(1).game.outcome, winning_team(scene.game)) == (Outcome.ROUND_OVER, 0)


def test_the_crown_never_lies_in_a_nook_that_opens_to_one_side():
    scene = Scene("..1.. .X.X. .X.X. .XXX. ..2..", teams=(0, 1), contest=Ending.CROWN)
    assert scene.game.crown.cell in [(0, 2), (4, 2)]


@pytest.mark.parametrize(("teams", "wearer"), [((0, 1), 1), ((0, 0), 0)])
def test_a_rivals_touch_takes_the_crown_after_a_second(teams, wearer):
    scene = crowned(teams=teams).run(34, IDLE, Command(LEFT)).run(25)
    assert scene.game.crown.wearer == 0
    assert scene.run(1).game.crown.wearer == wearer


def test_the_crowns_wearer_drops_it_on_dying_and_returns():
    scene = crowned("1.......2").bomb().until_blast()
    assert (scene.game.crown.wearer, scene.game.crown.cell) == (None, (4, 0))
    assert (scene.ticks_until("PLAYER_RETURNED"), scene.at, scene.game.outcome) == (90, (0, 0), None)


def test_when_time_is_up_the_longest_wearer_wins_and_no_wall_has_closed():
    game = crowned(seconds=5).run(300).game
    assert (winning_team(game), game.fallen_walls) == (0, ())
    assert winning_team(Scene("1...2", teams=(0, 1), contest=Ending.CROWN, seconds=1).run(60).game) is None


def painting(picture):
    return Scene(picture, FIREPROOF, teams=(0, 1), contest=Ending.PAINT, seconds=10)


def test_flames_paint_the_floor_and_paint_over_a_rivals():
    scene = painting("1..2.#").bomb().until_blast().run(30)
    assert points(scene.game) == {0: 3}
    assert points(scene.run(1, IDLE, BOMB).until_blast().game) == {0: 1, 1: 5}
    assert winning_team(scene.run(600).game) == 1


def test_a_cell_that_two_sides_burn_goes_to_neither_and_equal_shares_draw():
    game = painting("1...2").run(1, BOMB, BOMB).run(600).game
    assert (points(game), game.outcome, winning_team(game)) == ({0: 2, 1: 2}, Outcome.ROUND_OVER, None)


def test_a_few_players_among_many_starts_get_those_furthest_apart():
    level = dataclasses.replace(level_from("1....... " + "........ " * 7, is_arena=True), starts=EIGHT_STARTS)
    setup = battle_round(level, default_rules(), Party.for_battle(range(4)), has_monsters=False)
    assert set(setup.level.starts[:4]) == {(0, 0), (7, 0), (0, 7), (7, 7)}

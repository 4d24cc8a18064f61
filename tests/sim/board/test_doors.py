import pytest

from bomber.model.grid import DOWN, LEFT, RIGHT
from bomber.sim import Command, Outcome
from bomber.sim.board.locks import unpressed_switches
from bomber.sim.campaign.exits import glinting_bricks
from bomber.sim.state.events import Cause, PlayerDied
from tests.support.scenes import FIREPROOF, FLAME, Scene, clear_bricks, put_terrain


@pytest.mark.parametrize("holding", [[], ["brickPass"]])
def test_a_shut_door_stops_players_and_flames(holding):
    scene = Scene("1[.e", holding=holding + FIREPROOF).walk(RIGHT, 3).bomb().until_blast()
    assert (scene.at, list(scene.game.flames)) == ((0, 0), [(0, 0)])


def test_a_shut_door_stops_a_ghost():
    assert (
        Scene("1.[g.", g="ghost").run(900).cues("DOOR_OPENED")
        == Scene("1.[g.", g="ghost").run(900).of(PlayerDied)
        == []
    )


def test_a_key_opens_a_door_of_its_colour_when_it_is_carried_there():
    scene = Scene("1(..[.[.]e").walk(RIGHT, 2)
    assert (scene.player.keys, scene.cues("KEY_TAKEN"), scene.cues("DOOR_OPENED")) == (("red",), [(1, 0)], [])
    assert scene.walk(RIGHT).cues("DOOR_OPENED") == [(4, 0)]
    assert (scene.walk(RIGHT, 9).at, scene.game.terrain.doors) == ((7, 0), {(8, 0): "blue"})


def test_a_wide_door_opens_as_one():
    assert Scene("1([ ..[ ..X ..[").walk(RIGHT).cues("DOOR_OPENED") == [(2, 0), (2, 1)]


@pytest.mark.parametrize(("teams", "keys"), [((), ("red",)), ((0, 1), ())])
def test_a_key_serves_the_whole_side_and_no_other(teams, keys):
    assert Scene("1(X2[", teams=teams).walk(RIGHT).game.players[1].keys == keys


def test_a_key_neither_burns_nor_is_lost_in_a_death():
    scene = Scene("1(..[e").bomb().until_blast().run(200)
    assert scene.walk(RIGHT).bomb().until_blast().run(200).game.deaths == 2
    assert scene.walk(RIGHT, 5).game.outcome is Outcome.CLEARED


@pytest.mark.parametrize("press", [lambda scene: scene.walk(RIGHT, 2), lambda scene: scene.bomb().until_blast()])
def test_a_switch_opens_every_door_of_its_colour_once(press):
    scene = press(Scene("1.)X]X]X[", holding=FIREPROOF)).run(FLAME).walk(LEFT, 2).walk(RIGHT, 2)
    assert (scene.cues("SWITCH_PRESSED"), scene.cues("DOOR_OPENED")) == ([(2, 0)], [(4, 0), (6, 0)])


@pytest.mark.parametrize("opener", "()")
def test_what_lies_under_a_brick_glints_and_waits_to_be_uncovered(opener):
    scene = Scene(f"1{opener}.X[]e", holding=["brickPass", *FIREPROOF])
    put_terrain(scene.game, (1, 0), "brick")
    assert glinting_bricks(scene.game) == {(1, 0)}
    scene.walk(RIGHT, 2).bomb().until_blast()
    assert scene.cues("KEY_TAKEN") + scene.cues("SWITCH_PRESSED") == []
    assert scene.walk(LEFT).cues("KEY_TAKEN") + scene.cues("SWITCH_PRESSED") == [(1, 0)]


def test_the_closing_walls_crush_doors_and_keys_too():
    scene = Scene("([).. ].... ..12.", teams=(0, 1), seconds=10)
    scene.run_until(lambda: scene.game.outcome)
    crushed, terrain = set(scene.game.fallen_walls), scene.game.terrain
    assert crushed & scene.game.level.terrain.doors.keys()
    assert crushed.isdisjoint(
        [*terrain.doors, *scene.game.keys, *unpressed_switches(scene.game), *terrain.in_reach_of_blasts]
    )


def test_barrels_go_off_in_the_same_tick_and_bricks_stand_until_they_are_done():
    scene = Scene("1.!.!##", holding=FIREPROOF).bomb().until_blast()
    assert scene.cues("BOMB_WENT_OFF") == [(0, 0), (2, 0), (4, 0)]
    assert scene.game.terrain.bricks == {(6, 0)}


def test_a_barrel_has_its_own_range_and_the_bombs_culprit():
    scene = Scene("1! X. X. X2 X.", teams=(0, 1), rules={"barrel_range_cells": 3}).bomb().until_blast()
    assert [(fell.player, fell.cause) for fell in scene.of(PlayerDied)] == [(0, Cause.OWN_BOMB), (1, Cause.RIVAL_BOMB)]
    assert (1, 4) not in scene.game.flames


def test_a_barrel_goes_off_once():
    scene = Scene("1! ..", holding=FIREPROOF)
    clear_bricks(scene.game)
    assert scene.bomb().run(1, Command(DOWN)).until_blast().cues("BOMB_WENT_OFF") == [(0, 0)]

import pytest
from msgspec.structs import replace

from bomber.model.grid import DOWN, LEFT, RIGHT, UP
from bomber.sim import Command
from bomber.sim.board.flames import light
from bomber.sim.state.events import Cause, EnemyDefeated, PlayerDied
from tests.support.scenes import ACTION, BOMB, FIREPROOF, FLAME, FUSE, Scene


def test_the_fuse_is_two_and_a_half_seconds_and_a_flame_half_a_second():
    scene = Scene("1_", FIREPROOF).bomb()
    assert not scene.run(FUSE - 1).game.flames
    assert scene.run(1).game.flames
    assert scene.run(FLAME - 1).game.flames
    assert not scene.run(1).game.flames


def test_a_flame_stops_at_its_range_at_a_wall_and_at_the_first_brick_which_it_breaks():
    scene = Scene("_X___ _1___ _#___ _#___", FIREPROOF).bomb().until_blast()
    assert set(scene.game.flames) == {(0, 1), (1, 1), (2, 1), (3, 1), (1, 2)}
    assert scene.game.terrain.bricks == {(1, 3)}


def test_a_blast_sets_off_other_bombs_in_the_same_tick():
    scene = Scene("1_2_3__", FIREPROOF).bomb().run(50).run(1, Command(), BOMB, BOMB).until_blast()
    assert scene.cues("BOMB_WENT_OFF") == [(0, 0), (2, 0), (4, 0)]
    assert (6, 0) in scene.game.flames


@pytest.mark.parametrize("picture", ["12##", "21##"])
def test_blasts_in_one_tick_all_see_the_same_bricks(picture):
    scene = Scene(picture, [*FIREPROOF, "range"]).run(1, BOMB, BOMB).until_blast()
    assert scene.game.terrain.bricks == {(3, 0)}


def test_a_flame_kills_whoever_walks_into_it_while_it_shows():
    scene = Scene("1___").bomb().walk(RIGHT, 3).until_blast().run(10)
    assert not scene.is_down
    assert scene.walk(LEFT, 1).of(PlayerDied)[0].cause is Cause.OWN_BOMB


def test_a_flame_that_has_gone_out_is_harmless():
    assert not Scene("1___").bomb().walk(RIGHT, 3).until_blast().run(FLAME).walk(LEFT, 3).is_down


def test_a_player_who_is_mostly_out_of_a_flames_cell_is_spared():
    assert not Scene("1___").bomb().walk(RIGHT, 2.5625).until_blast().run(FLAME).is_down


def test_a_bomb_laid_in_a_flame_goes_off():
    scene = Scene("1_", FIREPROOF).bomb().until_blast().bomb()
    assert len(scene.cues("BOMB_WENT_OFF")) == 2


def test_a_bomb_kicked_into_a_flame_goes_off():
    scene = Scene("_1_______2", [*FIREPROOF, "kick", "remote"]).run(1, BOMB, BOMB).walk(LEFT).walk(RIGHT, 0.25)
    scene.run(20).run(1, Command(), ACTION).run(FLAME)
    assert scene.cues("BOMB_WENT_OFF") == [(9, 0), (7, 0)]


def test_a_blast_spares_the_item_it_uncovers_and_a_later_one_destroys_it():
    scene = Scene("1_R", FIREPROOF, r="range").bomb().until_blast().run(FLAME)
    assert (2, 0) in scene.game.items
    assert not scene.bomb().until_blast().game.items


def test_only_as_many_bombs_as_the_player_has_and_each_comes_back():
    scene = Scene("1_____", FIREPROOF).bomb().walk(RIGHT, 3).bomb()
    assert scene.bomb_cells == [(0, 0)]
    assert scene.until_blast().bomb().bomb_cells == [(3, 0)]


def test_a_cell_takes_one_bomb():
    assert len(Scene("1_", ["bomb"]).bomb().bomb().cues("BOMB_LAID")) == 1


def test_several_kills_in_one_blast_multiply_the_score():
    scene = Scene("s_1_s __s__", FIREPROOF).bomb().until_blast()
    assert [event.points for event in scene.of(EnemyDefeated)] == [100, 200, 400]
    assert scene.game.score == 700


def test_kills_in_separate_blasts_do_not_multiply_the_score():
    scene = Scene("1_s ___ ___ __s", FIREPROOF).bomb().until_blast().walk(DOWN, 3).bomb().until_blast()
    assert scene.game.score == 200


def test_the_last_multiplier_serves_for_every_further_kill_and_a_worthless_enemy_uses_none_up():
    scene = Scene("ss1ss __s__", FIREPROOF)
    scene.enemy.score = 0
    assert [event.points for event in scene.bomb().until_blast().of(EnemyDefeated)] == [0, 100, 200, 400, 800]
    scene = Scene("ss1ss __s__", FIREPROOF).bomb().until_blast()
    assert [event.points for event in scene.of(EnemyDefeated)] == [100, 200, 400, 800, 800]


def test_each_brick_scores_and_says_where_it_broke():
    scene = Scene("#1r#", FIREPROOF, r="range").bomb().until_blast()
    assert (scene.cues("BOMB_LAID"), scene.cues("BRICK_BROKE")) == ([(1, 0)], [(0, 0), (3, 0)])
    assert (scene.cues("ITEM_BURNT"), scene.game.score) == ([(2, 0)], 20)


def test_each_flame_knows_the_sides_on_which_it_joins_another():
    flames = Scene("1__ _XX", FIREPROOF).bomb().until_blast().game.flames
    joins = {cell: set(flame.joined_directions) for cell, flame in flames.items()}
    assert joins == {(0, 0): {RIGHT, DOWN}, (1, 0): {LEFT, RIGHT}, (2, 0): {LEFT}, (0, 1): {UP}}


def test_a_remote_sets_off_only_its_owners_waiting_bombs():
    scene = Scene("1___2", [*FIREPROOF, "remote"]).run(1, ACTION).run(1, Command(), BOMB).bomb()
    assert scene.run(1, ACTION).run(1, ACTION).cues("BOMB_WENT_OFF") == [(0, 0)]
    assert not Scene("1_").bomb().run(1, ACTION).cues("BOMB_WENT_OFF")


def test_a_kicked_bomb_slides_smoothly_and_stops_in_the_middle_of_a_cell():
    scene = Scene("_1__", ["kick", "remote"]).bomb().walk(LEFT).run(1, Command(RIGHT))
    assert scene.ticks_until("BOMB_STOPPED") == 14
    assert (scene.cues("BOMB_KICKED"), scene.cues("BOMB_STOPPED"), scene.bombs_at) == ([(1, 0)], [(3, 0)], [(3, 0)])


def test_a_bomb_with_no_room_behind_it_cannot_be_kicked():
    assert not Scene("_1#", ["kick"]).bomb().walk(LEFT).walk(RIGHT).cues("BOMB_KICKED")


def test_a_blast_tells_bots_and_tools_the_very_cells_that_it_burns():
    scene = Scene("_X___ _1_#_ _____ _____", FIREPROOF, rules={"range_cells": 3})
    terrain = scene.game.terrain
    foretold = scene.player.powers.blast.cells((1, 1), terrain.in_reach_of_blasts, terrain.bricks)
    assert foretold == set(scene.bomb().until_blast().game.flames) == {(0, 1), (1, 1), (2, 1), (3, 1), (1, 2), (1, 3)}


def test_a_breath_over_a_bombs_flame_leaves_it_the_bombs():
    game = Scene("1_", FIREPROOF).bomb().until_blast().run(5).game
    before = game.flames[1, 0]
    light(game, [(1, 0)], LEFT)
    assert game.flames[1, 0] == replace(before, lit_at=game.tick)

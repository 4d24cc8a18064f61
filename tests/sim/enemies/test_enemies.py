import pytest

from bomber.model.grid import DOWN, LEFT, RIGHT, UP
from bomber.model.kinds import Behaviour
from bomber.sim import Command
from tests.support.scenes import BOMB, FIREPROOF, FLAME, Scene


def cells_visited(scene, tick_count=900):
    return {scene.run(1).game.enemies[0].cell for _ in range(tick_count)}


def test_a_fire_sprite_is_stopped_by_bricks_and_a_ghost_is_not():
    assert cells_visited(Scene("1Xa_#_", a="fireSprite")) == {(2, 0), (3, 0)}
    assert cells_visited(Scene("1Xa_#_X_", a="ghost")) == {(2, 0), (3, 0), (4, 0), (5, 0)}


def test_an_enemy_turns_back_at_a_bomb_laid_in_its_way():
    scene = Scene("1a__", ["remote"], a="fireSprite", seed=3, rules={"remote_barrier_ticks": 0})
    scene.player.safe_until = 10**6
    enemy = scene.game.enemies[0]
    scene.run_until(lambda: enemy.next_cell == (0, 0)).bomb()
    assert (0, 0) not in cells_visited(scene)


def test_a_ghost_in_a_brick_dies_with_it():
    scene = Scene("1_#a", [*FIREPROOF, "remote"], a="ghost").bomb()
    scene.run_until(lambda: scene.game.enemies[0].cell == (2, 0))
    scene.game.bombs[0].goes_off_at = scene.game.tick + 1
    assert not scene.run(1).game.enemies


def test_a_hound_keeps_straight_past_side_turnings():
    scene = Scene("1Xa_________ XXXX_X_X_XXX", a="hound").run(60)
    assert scene.game.enemies[0].x == 2 * 6000 + 60 * 310


def test_a_scarab_takes_two_blasts():
    scene = Scene("1a", FIREPROOF, a="scarab")
    scene.player.safe_until = 10**6
    assert scene.bomb().until_blast().run(FLAME).game.enemies
    assert not scene.bomb().until_blast().game.enemies


def test_a_hit_shields_an_enemy_for_just_as_long_as_the_flame_that_dealt_it():
    scene = Scene("1s2", FIREPROOF, kinds={"hits": 2}).bomb().run(9).run(1, Command(), BOMB)
    assert (scene.until_blast().cues("ENEMY_HURT"), len(scene.run(FLAME).game.enemies)) == ([(1, 0)], 1)
    scene = Scene("1_s_2", FIREPROOF, kinds={"hits": 2}).bomb().run(9).run(1, Command(), BOMB).until_blast()
    assert [len(scene.run(ticks).game.enemies) for ticks in (FLAME - 1, 1)] == [1, 0]


@pytest.mark.parametrize(("picture", "way"), [("1s", RIGHT), ("s1", LEFT), ("1 s", DOWN), ("s 1", UP)])
def test_an_enemy_touches_only_within_the_touching_distance(picture, way):
    scene = Scene(picture, rules={"touch_steps": 3750})
    assert [scene.run(ticks, Command(way)).is_down for ticks in (6, 1)] == [False, True]


def test_an_enemy_goes_on_looking_the_way_that_it_last_went_across():
    scene, looks = Scene("1X_f XX_X", f="fireSprite", kinds={"behaviour": Behaviour.PATROL}), []
    for _ in range(600):
        looks.append((scene.run(1).enemy.facing, scene.enemy.looks_left))
    assert set(looks) == {(LEFT, True), (DOWN, True), (UP, True), (RIGHT, False)}

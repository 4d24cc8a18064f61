"""An enemy may cover several cells, and a bomb need not lie on one."""

import pytest

from bomber.model.grid import DIRECTIONS, DOWN, LEFT, RIGHT, UP, rectangle
from bomber.model.kinds import SpecialAttack
from bomber.sim import Command
from bomber.sim.state.events import EnemyDefeated
from tests.support.scenes import FIREPROOF, FUSE, Scene

LARGE = {"size_cells": 2}


def test_a_large_enemy_keeps_to_where_all_of_it_fits():
    scene, covered = Scene("f..... ...XXX ...X.1", f="fireSprite", kinds=LARGE), set()
    for _ in range(900):
        covered.update(scene.run(1).enemy.cells)
    assert covered == {(x, y) for x in range(3) for y in range(3)}


def test_a_flame_on_any_of_a_large_enemys_cells_is_one_hit():
    scene = Scene("s.X ..1", FIREPROOF, kinds={**LARGE, "hits": 2}, rules={"range_cells": 2}).bomb().run(2 * FUSE)
    assert (scene.enemy.hits_left, scene.of(EnemyDefeated)) == (1, [])


@pytest.mark.parametrize(
    ("picture", "way"), [("1.s. ....", RIGHT), ("s... ...1", LEFT), (".1 .. s. ..", DOWN), ("s. .. .. .1", UP)]
)
def test_a_large_enemys_touch_reaches_as_far_on_every_side_as_a_small_ones(picture, way):
    scene, small = Scene(picture, kinds=LARGE), Scene("1.s")
    small.run_until(lambda: small.is_down, Command(RIGHT))
    assert scene.run_until(lambda: scene.is_down, Command(way)).game.tick == small.game.tick


@pytest.mark.parametrize("way", DIRECTIONS)
def test_a_large_enemys_breath_starts_at_its_edge_and_is_as_wide_as_it_is(way):
    kinds = {**LARGE, "attack": SpecialAttack.BREATHE, "reach_cells": 2}
    scene = Scene("1..... ...... ..s... ...... ...... ......", kinds=kinds).rested()
    lane = rectangle({UP: (2, 0), RIGHT: (4, 2), DOWN: (2, 4), LEFT: (0, 2)}[way], 2, 2)
    scene.player.put_on(lane[-1])
    assert sorted(scene.run(1).enemy.target_cells) == sorted(lane)
    scene.ticks_until("ENEMY_BREATHED")
    assert scene.game.flames.keys() == set(lane)


def test_a_large_enemy_teleports_only_to_where_all_of_it_fits():
    scene = Scene("s.X..X1 ..#..#.", kinds={**LARGE, "attack": SpecialAttack.TELEPORT, "reach_cells": 9}).rested()
    scene.player.put_on((6, 1))
    scene.game.players[0].died_at = 10**6
    scene.ticks_until("ENEMY_APPEARED")
    assert scene.enemy.cell == (3, 0)


def test_a_bomb_before_any_of_a_large_enemys_cells_turns_it_back():
    scene = Scene("f.. ..1", FIREPROOF, f="fireSprite", kinds=LARGE).unhurtable().run(3)
    assert scene.enemy.facing == RIGHT
    assert scene.bomb().enemy.facing == LEFT


def aloft(picture, **options):
    scene = Scene(picture, FIREPROOF, **options).bomb()
    scene.game.bombs[0].is_aloft = True
    return scene


def test_a_bomb_aloft_waits_to_land_before_it_goes_off():
    scene = aloft("1..").run(2 * FUSE)
    assert not scene.cues("BOMB_WENT_OFF")
    scene.game.bombs[0].is_aloft = False
    assert scene.ticks_until("BOMB_WENT_OFF") == FUSE


def test_a_bomb_aloft_bars_no_way():
    assert aloft("1..").walk(RIGHT).walk(LEFT).at == (0, 0)


def test_no_flame_sets_off_a_bomb_aloft():
    scene = aloft("1..", rules={"bombs": 2}).walk(RIGHT).bomb().until_blast().run(5)
    assert (scene.cues("BOMB_WENT_OFF"), scene.bomb_cells) == ([(1, 0)], [(0, 0)])


def test_no_belt_carries_a_bomb_aloft():
    scene = aloft("1>>.")
    scene.game.bombs[0].put_on((1, 0))
    assert scene.run(60).bombs_at == [(1, 0)]

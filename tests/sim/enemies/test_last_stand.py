"""Waves, the last enemies, and the way to the exit."""

import pytest

from bomber.model.goal import Collect, Defeat, DefeatAll
from bomber.model.grid import RIGHT, distance
from bomber.sim import Command
from bomber.sim.campaign.exits import glinting_bricks
from bomber.sim.state.events import EnemyDefeated
from bomber.sim.state.tasks import left_to_do
from tests.support.scenes import FIREPROOF, FLAME, Scene

LAST_ONE = {"last_stand_count": 1}


def after_a_defeat(picture, **options):
    return Scene(picture, holding=FIREPROOF, f="fireSprite", **options).bomb().until_blast()


@pytest.mark.parametrize(("rules", "comes"), [(LAST_ONE, True), ({}, False)])
def test_the_last_enemy_climbs_over_bricks_and_takes_the_long_way_round_to_the_player(rules, comes):
    scene = after_a_defeat("1s..Xf. XX.XXX# XX.###.", rules=rules).run(420)
    assert bool(scene.cues("ENEMY_ROUSED")) is scene.is_down is comes


def test_no_enemy_is_roused_while_more_are_left_nor_one_that_the_goal_doesnt_ask_for():
    assert after_a_defeat("1sXfXf", rules=LAST_ONE).cues("ENEMY_ROUSED") == []
    assert after_a_defeat("1sXf", rules=LAST_ONE, tasks=(Defeat("statue"),)).cues("ENEMY_ROUSED") == []


def test_an_elite_is_not_roused_and_so_keeps_its_tricks():
    scene = after_a_defeat("1sXf", rules=LAST_ONE, kinds={"is_elite": True})
    assert (len(scene.game.enemies), scene.cues("ENEMY_ROUSED")) == (1, [])


def test_a_roused_enemy_waits_at_a_bomb_in_its_way_and_is_caught_by_it():
    scene = after_a_defeat("1s..#f", rules=LAST_ONE).run(FLAME).bomb().until_blast()
    assert [each.kind for each in scene.of(EnemyDefeated)] == ["statue", "fireSprite"]


def test_a_roused_enemy_drops_the_special_attack_that_it_was_warning_of():
    scene = Scene(
        "1s.d",
        holding=FIREPROOF,
        d="drake",
        rules=LAST_ONE | {"range_cells": 1},
        kinds={"warning_ticks": 400, "steps_per_tick": 1},
    )
    scene.rested().unhurtable().run(1).bomb().until_blast().run(600)
    assert (len(scene.cues("ENEMY_WARNED")), scene.cues("ENEMY_BREATHED"), scene.enemy.target_cells) == (1, [], ())


@pytest.mark.parametrize(
    ("clears", "bricks"), [(True, {(3, 1), (6, 0)}), (False, {(3, 0), (3, 1), (4, 0), (5, 0), (6, 0)})]
)
def test_the_goal_opens_the_shortest_way_to_the_exit_and_no_other_brick(clears, bricks):
    assert after_a_defeat("1s.##E# XXX#XXX", rules={"clears_bricks_to_exit": clears}).game.terrain.bricks == bricks


def test_an_exit_behind_a_door_is_only_uncovered():
    assert after_a_defeat("1s.#[#E", rules={"clears_bricks_to_exit": True}).game.terrain.bricks == {(3, 0), (5, 0)}


def test_an_exit_that_the_goal_has_opened_is_not_angered():
    scene = after_a_defeat("1sE", rules={"clears_bricks_to_exit": True}).run(40).bomb().until_blast()
    assert (scene.game.enemies, scene.run(40, Command(RIGHT)).game.outcome) == ([], "cleared")


def test_a_wave_comes_as_the_last_one_thins_and_counts_for_the_goal_until_then():
    scene = Scene(
        "1s.......[.s", holding=FIREPROOF, waves=(("hound", "jelly"), ("ghost",)), rules={"enemies_left_for_wave": 1}
    )
    assert (len(scene.run(10).game.enemies), left_to_do(scene.game, DefeatAll())) == (2, 5)
    _, *wave = scene.bomb().until_blast().game.enemies
    assert ([each.kind for each in wave], scene.game.waves_to_come) == (["hound", "jelly"], (("ghost",),))
    assert all(distance(each.cell, (0, 0)) >= 5 and each.cell[0] < 9 and each.score for each in wave)


def test_a_level_with_only_waves_begins_with_its_first():
    assert [each.kind for each in Scene("1......", waves=(("hound",), ("toad",))).game.enemies] == ["hound"]


def test_a_wave_with_no_room_still_comes_and_is_harmless_at_first():
    scene = Scene("1", waves=(("hound", "hound"),)).run(30)
    assert (len(scene.game.enemies), scene.is_down) == (2, False)


def test_the_bricks_over_the_last_few_things_to_collect_glint_even_while_enemies_are_left():
    scene = Scene("1gG#BsE", g="gem", b="bomb", tasks=(Collect("gem", 2),), rules=LAST_ONE)
    assert (glinting_bricks(scene.game), glinting_bricks(scene.walk(RIGHT).game)) == (set(), {(2, 0)})

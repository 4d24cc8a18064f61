"""What the rules tell a bot of an enemy or a moving bomb."""

import pytest

from bomber.model.grid import RIGHT
from bomber.model.kinds import Behaviour, SpecialAttack
from bomber.sim.threats import Threat, bomb_path, chases_players, threat_of
from tests.support.scenes import Scene

LANE = (3, 0), (2, 0), (1, 0), (0, 0)
KIND = {"steps_per_tick": 20, "rush_steps_per_tick": 90, "warning_ticks": 40, "reach_cells": 4}


def warned(attack, **kind):
    scene = Scene("1...f", f="fireSprite", kinds={**KIND, "attack": attack, **kind}).rested().unhurtable()
    scene.ticks_until("ENEMY_WARNED")
    return scene


def test_a_breath_threatens_its_lane_once_the_warning_is_over():
    scene = warned(SpecialAttack.BREATHE).run(10)
    assert threat_of(scene.game, scene.enemy) == Threat(30, LANE, 40, 20, keeps_straight=False)


def test_a_warning_counts_only_once_there_has_been_time_to_see_it():
    scene = warned(SpecialAttack.BREATHE).run(10)
    assert [threat_of(scene.game, scene.enemy, reaction).struck_cells for reaction in (10, 11)] == [LANE, ()]


@pytest.mark.parametrize(("attack", "keeps_straight"), [(SpecialAttack.CHARGE, True), (SpecialAttack.SPRINT, False)])
def test_a_rush_threatens_by_its_speed_from_its_warning_to_its_end(attack, keeps_straight):
    scene = warned(attack)
    assert threat_of(scene.game, scene.enemy) == Threat(40, (), 40, 90, keeps_straight)
    assert threat_of(scene.run(45).game, scene.enemy) == Threat(0, (), 40, 90, keeps_straight)


def test_a_patrol_is_known_to_keep_straight_once_it_has_set_off():
    scene = Scene("1X..f..", f="fireSprite", kinds={"behaviour": Behaviour.PATROL})
    assert not threat_of(scene.game, scene.enemy).keeps_straight
    assert threat_of(scene.run(1).game, scene.enemy).keeps_straight


def test_only_a_hunter_and_a_pursuer_chase():
    scenes = {each: Scene("1.s", kinds={"behaviour": each}) for each in Behaviour}
    assert [each for each, scene in scenes.items() if chases_players(scene.game, scene.enemy)] == [
        Behaviour.HUNT,
        Behaviour.PURSUE,
    ]


@pytest.mark.parametrize(
    ("picture", "sliding", "ticks", "path"),
    [
        ("1....#.", RIGHT, 999, [(1, 0), (2, 0), (3, 0), (4, 0)]),
        ("1......", RIGHT, 10, [(1, 0), (2, 0), (3, 0)]),
        ("1>v ... ...", None, 999, [(1, 0), (2, 0), (2, 1)]),
        ("1>>>>>>", None, 19, [(1, 0), (2, 0)]),
        ("1...", None, 999, [(1, 0)]),
    ],
    ids=["kicked at a brick", "kicked with a short fuse", "on belts", "on belts with a short fuse", "at rest"],
)
def test_a_moving_bomb_may_go_off_anywhere_on_its_way(picture, sliding, ticks, path):
    scene = Scene(picture, rules={"kick_steps_per_tick": 600, "conveyor_steps_per_tick": 300})
    assert bomb_path(scene.game, (1, 0), sliding, ticks) == path


def test_another_bomb_may_be_gone_by_the_time_a_moving_one_gets_there():
    assert bomb_path(Scene("..1.").bomb().game, (1, 0), RIGHT, 999) == [(1, 0), (2, 0), (3, 0)]

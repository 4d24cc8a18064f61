import pytest
from msgspec.structs import replace

from bomber.bots import Bot
from bomber.model.goal import Collect, Defeat, Survive
from bomber.model.kinds import SpecialAttack
from bomber.sim import Command, Outcome
from tests.support.scenes import BOMB, Scene, default_rules


def played(built_in, scene, most_ticks=3600):
    bot = Bot(scene.game.setup, 0, built_in.pack.skills["expert"])
    while not (scene.game.outcome or scene.game.deaths) and scene.game.tick < most_ticks:
        scene.run(1, bot(scene.game))
    return scene


BOSS = {
    "size_cells": 2,
    "hits": 2,
    "attack": SpecialAttack.STAMP,
    "later_attacks": (SpecialAttack.THROW,),
    "steps_per_tick": 80,
}
BOSS["later_phases"] = (replace(default_rules().enemies["ram"], size_cells=2),)
LEVELS = {
    "a key": ("(.....1.[e ........XX", {}),
    "a switch behind a brick and a door": ("1..[.#)X .X.X.XXX (..X..]e", {}),
    "a key beyond a teleporter": ("1.@X@.( ...XXXX XX[.eXX", {}),
    "a hunt behind a door": ("1..[.s. .X.X.X. (..X..e", {}),
    "things to collect": ("1..C... .X.X.X. ..e..C.", {"c": "clock", "tasks": (Collect("clock", 2),)}),
    "survival": ("1...... .X.X.X. ..e...h", {"h": "fireSprite", "tasks": (Survive(900),)}),
    "one of two kinds": ("1....sXg .X.X.XXX ..e...XX", {"g": "ghost", "tasks": (Defeat("statue"),)}),
    "a boss": ("1......... .......... ......s... .......... e.........", {"kinds": BOSS}),
    "the barrels' way with one bomb": ("1....###.e .X.X.XXX.X .....!!#..", {"supply": 1}),
    "a barrel that would burn its refuge": ("1....!.e .X.X..XX ......XX", {"rules": {"barrel_range_cells": 5}}),
}


@pytest.mark.parametrize(("picture", "options"), LEVELS.values(), ids=LEVELS)
def test_the_expert_wins(built_in, picture, options):
    assert played(built_in, Scene(picture, **options)).game.outcome is Outcome.CLEARED


def test_a_brick_walker_needs_no_bomb_to_pass(built_in):
    scene = played(built_in, Scene("1.###e", holding=["brickPass"]))
    assert (scene.game.outcome, scene.cues("BOMB_LAID")) == (Outcome.CLEARED, [])


def test_a_brick_walker_still_bombs_for_the_exit(built_in):
    assert played(built_in, Scene("1..### ...##E", holding=["brickPass"])).game.outcome is Outcome.CLEARED


@pytest.mark.parametrize(("holding", "outcome"), [(["flameGuard"], Outcome.CLEARED), ([], None)])
def test_a_flame_guard_bombs_where_there_is_no_refuge(built_in, holding, outcome):
    assert played(built_in, Scene("1#e", holding=holding), 600).game.outcome is outcome


def test_a_bomb_walker_walks_over_a_bomb(built_in):
    scene = Scene("1.2...e", holding=["bombPass"], rules={"fuse_ticks": 900})
    scene.run(1, Command(), BOMB)
    assert played(built_in, scene, 200).game.outcome is Outcome.CLEARED


@pytest.mark.parametrize(("shielded_ticks", "outcome"), [(600, Outcome.CLEARED), (0, None)])
def test_a_shield_takes_a_bot_through_an_enemy(built_in, shielded_ticks, outcome):
    scene = Scene("1.s.e", tasks=(), supply=0)
    scene.player.safe_until = shielded_ticks
    assert played(built_in, scene, 300).game.outcome is outcome

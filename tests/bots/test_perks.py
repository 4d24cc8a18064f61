"""Bots use their perks against enemies. No scene has a bomb whose flames could do the work instead."""

import pytest

from bomber.bots import Bot
from bomber.model.perk import Moment, Perk
from bomber.sim.state.events import Shockwave
from tests.support.scenes import Scene

CRAWLING = {"steps_per_tick": 1}  # An enemy that can't move at all counts as a nest.
LANE = "1.........s .X.XXXXXXXX ...XXXXXXXX"


def scene_with(picture, perk, holding=(), **rules):
    return Scene(picture, holding, rules={"perks": (perk,), "fuse_ticks": 590, **rules}, kinds=CRAWLING)


@pytest.fixture
def play(built_in):
    def until_a_shockwave(scene):
        bot = Bot(scene.game.setup, 0, built_in.pack.skills["expert"])
        while not (scene.of(Shockwave) or scene.is_down) and scene.game.tick < 400:
            scene.run(1, bot(scene.game))
        return len(scene.game.enemies), scene.is_down

    return until_a_shockwave


@pytest.mark.parametrize(("shield_ticks", "enemies"), [(400, 0), (60, 1)])
def test_a_bot_runs_into_an_enemy_while_its_spiked_shield_lasts(play, shield_ticks, enemies):
    scene = scene_with(LANE, Perk(Moment.SHIELD_TOUCH, hits=1), start_protection_ticks=shield_ticks)
    assert play(scene) == (enemies, False)


@pytest.mark.parametrize(("hits_left", "enemies"), [(1, 0), (2, 1)])
def test_a_bot_runs_into_a_stunned_enemy_only_if_that_defeats_it(play, hits_left, enemies):
    scene = scene_with(LANE, Perk(Moment.STUNNED_TOUCH, hits=1))
    scene.enemy.stunned_until = scene.enemy.waits_until = 500
    scene.enemy.hits_left = hits_left
    assert play(scene) == (enemies, False)


def test_a_bot_lays_a_bomb_whose_perk_strikes_through_a_wall(play):
    scene = scene_with("..1Xs .X.XX ...XX", Perk(Moment.BOMB_LAID, reach_cells=2, hits=1), fuse_ticks=150)
    assert play(scene) == (0, False)


def test_a_bot_tramples_an_enemy(play):
    scene = scene_with(LANE, Perk(Moment.DASH_TOUCH, hits=1), holding=["boar"])
    assert (play(scene), scene.cues("MOUNT_LOST")) == ((0, False), [])


def test_a_bot_leaps_to_strike_an_enemy(play):
    scene = scene_with("..1Xs .XXXX ...XX", Perk(Moment.LEAP, reach_cells=2, hits=1), holding=["hopper"])
    assert play(scene) == (0, False)


def test_a_bot_does_not_leap_into_a_pocket_too_small_to_dig_out_of(built_in):
    scene = Scene("..1#.#E .X.XXXX ...XXXX", holding=["hopper"])
    bot = Bot(scene.game.setup, 0, built_in.pack.skills["expert"])
    while not scene.game.outcome and scene.game.tick < 1200:
        scene.run(1, bot(scene.game))
    assert scene.game.outcome == "cleared"

import pytest

from bomber.bots import Bot
from bomber.bots.forecast import burns_of
from bomber.bots.perception import WorldView
from bomber.bots.stance import Stance
from bomber.bots.terrain_map import TerrainMap
from bomber.model.rng import Rng
from tests.support.scenes import Scene


def played(scene, skill, most_ticks=900):
    bot = Bot(scene.game.setup, 0, skill)
    while scene.game.enemies and not scene.is_down and scene.game.tick < most_ticks:
        scene.run(1, bot(scene.game))
    return scene


@pytest.mark.parametrize(("item", "cue"), [("glove", "BOMB_THROWN"), ("punch", "BOMB_PUNCHED")])
def test_a_bot_sends_a_bomb_over_a_wall_at_an_enemy(built_in, item, cue):
    scene = played(Scene("..1XX.s .X.XXXX ...XXXX", holding=[item]), built_in.pack.skills["expert"])
    assert (len(scene.cues(cue)), scene.game.enemies, scene.is_down) == (1, [], False)


def test_a_bot_lays_a_line_towards_an_enemy_that_one_bomb_would_not_reach(built_in):
    scene = Scene("..1....s .X.XXXXX ...XXXXX", holding=["line", "bomb", "bomb", "bomb"], rules={"range_cells": 2})
    played(scene, built_in.pack.skills["expert"])
    assert (len(scene.cues("LINE_LAID")), scene.game.enemies, scene.is_down) == (3, [], False)


def test_a_bot_throws_no_bomb_that_would_burn_an_item(built_in):
    scene = Scene("..1XXis .X.XXXX ...XXXX", holding=["glove"], i="life", rules={"throw_cells": 3, "range_cells": 2})
    assert not played(scene, built_in.pack.skills["expert"], most_ticks=120).cues("BOMB_THROWN")


@pytest.mark.parametrize(("item", "cue"), [("mine", "MINE_TRIPPED"), ("kick", "BOMB_KICKED")])
def test_a_bot_uses_mines_and_kicks_against_enemies_that_roam(built_in, item, cue):
    field = "1........f. .X.X.X.X.X. ....f...... .X.X.X.X.X. f.......f.."
    scenes = [
        played(Scene(field, holding=[item, "bomb"], seed=seed, f="fireSprite"), built_in.pack.skills["expert"], 1800)
        for seed in range(6)
    ]
    assert any(scene.cues(cue) for scene in scenes)
    assert not any(scene.is_down for scene in scenes)


def test_a_bot_knows_that_an_enemys_attack_sets_off_its_mine(built_in):
    scene = Scene("d..1... XXX.XXX XXX.XXX", holding=["mine"], d="drake", kinds={"steps_per_tick": 1})
    scene.rested().act().run_until(lambda: scene.enemy.target_cells).player.put_on((3, 2))
    board = TerrainMap(scene.game.level)
    board.update(scene.game)
    view = WorldView(scene.game, scene.player, board, Stance(built_in.pack.skills["expert"], Rng(0, "stance")))
    assert [bool(burnt & view.here) for _ticks, burnt in burns_of([], view, bricks=0)] == [True]

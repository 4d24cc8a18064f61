"""What happens in the players' favour at a perk's moment."""

import pytest

from bomber.model.grid import RIGHT
from bomber.model.perk import Moment, Perk
from bomber.sim import Command
from bomber.sim.state.events import Shockwave
from tests.support.scenes import FIREPROOF, Scene

CRAWLING = {"steps_per_tick": 1}  # An enemy that can't move at all counts as a nest.


def scene_with(picture, moment, holding=FIREPROOF, rules=(), letters=(), **effects):
    return Scene(
        picture, holding, rules={"perks": (Perk(moment, **effects),), **dict(rules)}, kinds=CRAWLING, **dict(letters)
    )


def enemy_cells(scene):
    return [enemy.cell for enemy in scene.game.enemies]


def test_a_shockwave_hits_the_enemies_in_reach_even_through_a_wall():
    scene = scene_with("1XsXs", Moment.BOMB_LAID, reach_cells=2, hits=1).bomb()
    assert (enemy_cells(scene), [wave.cell for wave in scene.of(Shockwave)]) == ([(4, 0)], [(0, 0)])


def test_an_enemy_that_a_perk_defeats_sets_it_off_again():
    scene = scene_with("1.sXsXsXXs", Moment.ENEMY_DEFEATED, reach_cells=2, hits=1).bomb().until_blast()
    assert enemy_cells(scene) == [(9, 0)]


def test_a_breaking_brick_hits_the_enemy_behind_it():
    assert enemy_cells(scene_with("1#sXs", Moment.BRICK_BROKEN, reach_cells=1, hits=1).bomb().until_blast()) == [(4, 0)]


def test_a_kicked_bomb_hits_the_enemy_that_stops_it():
    scene = scene_with(".1...sXs", Moment.BOMB_STOPPED, holding=["kick"], reach_cells=1, hits=1).bomb()
    scene.walk((-1, 0)).run_until(lambda: scene.cues("BOMB_KICKED"), Command(RIGHT)).run(40)
    assert (enemy_cells(scene), len(scene.game.bombs)) == ([(7, 0)], 1)


def test_an_enemy_cant_be_kept_stunned():
    scene = scene_with("1.Xs", Moment.BOMB_LAID, rules={"bombs": 2}, reach_cells=3, stun_ticks=60).bomb()
    stunned_until = scene.enemy.stunned_until
    assert stunned_until > scene.game.tick
    assert len(scene.walk(RIGHT).run(60).bomb().game.bombs) == 2
    assert scene.enemy.stunned_until == stunned_until


@pytest.mark.parametrize(("shield_ticks", "enemies", "is_down"), [(120, 1, False), (0, 2, True)])
def test_a_touch_hurts_an_enemy_only_while_the_hero_is_shielded(shield_ticks, enemies, is_down):
    scene = scene_with("1.sXs", Moment.SHIELD_TOUCH, rules={"start_protection_ticks": shield_ticks}, hits=1)
    assert (len(scene.walk(RIGHT, 2).game.enemies), scene.is_down) == (enemies, is_down)


def test_a_hero_strikes_a_stunned_enemy_before_it_can_hurt():
    scene = scene_with("1.sXs", Moment.STUNNED_TOUCH, hits=1)
    scene.enemy.stunned_until = 100
    assert (enemy_cells(scene.walk(RIGHT, 2)), scene.is_down) == ([(4, 0)], False)


def test_an_item_can_give_a_shield():
    scene = scene_with("1bs", Moment.ITEM_TAKEN, letters={"b": "bomb"}, shield_ticks=240)
    assert not scene.walk(RIGHT, 2).is_down


def test_a_defeated_enemy_can_drop_an_item_that_outlasts_the_flame():
    scene = scene_with("1.sXs", Moment.ENEMY_DEFEATED, drops=("range",)).bomb().until_blast().run(60)
    assert scene.game.items == {(2, 0): "range"}


def test_no_perk_touches_a_nest():
    perk = Perk(Moment.BOMB_LAID, reach_cells=5, hits=1)
    assert enemy_cells(Scene("1Xs", rules={"perks": (perk,)}).bomb()) == [(2, 0)]


def test_no_perk_touches_a_friend():
    scene = scene_with("1Xd", Moment.BOMB_LAID, letters={"d": "duckling"}, reach_cells=5, hits=1).bomb()
    assert (scene.of(Shockwave), scene.game.outcome) == ([], None)

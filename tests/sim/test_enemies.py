import pytest

from bomber.model.grid import RIGHT, distance
from bomber.model.kinds import Trick
from bomber.sim.events import Cause, PlayerFell
from tests.support.scenes import FLAME, Scene, default_rules

FIREPROOF = ["flameGuard"]
TRICKSTERS = [kind for kind in default_rules().enemies.values() if kind.trick is not Trick.NONE]


def cells_visited(scene, tick_count=900):
    return {scene.run(1).game.enemies[0].cell for _ in range(tick_count)}


def rested(picture, holding=(), **letters):
    scene = Scene(picture, holding, **letters)
    scene.game.enemies[0].rested_at = 0
    return scene


def test_a_fire_sprite_is_stopped_by_bricks_and_a_ghost_is_not():
    assert cells_visited(Scene("1Xa_#_", a="fireSprite")) == {(2, 0), (3, 0)}
    assert cells_visited(Scene("1Xa_#_X_", a="ghost")) == {(2, 0), (3, 0), (4, 0), (5, 0)}


def test_an_enemy_turns_back_at_a_bomb_laid_in_its_way():
    scene = Scene("1a__", ["remote"], a="fireSprite", seed=3)
    scene.player.safe_until = 10**6
    enemy = scene.game.enemies[0]
    scene.run_until(lambda: enemy.heading_for == (0, 0)).bomb()
    assert (0, 0) not in cells_visited(scene)


def test_a_ghost_in_a_brick_dies_with_it():
    scene = Scene("1_#a", [*FIREPROOF, "remote"], a="ghost").bomb()
    scene.run_until(lambda: scene.game.enemies[0].cell == (2, 0))
    scene.game.bombs[0, 0].goes_off_at = scene.game.tick + 1
    assert not scene.run(1).game.enemies


def test_a_hound_outruns_a_player_and_keeps_straight_past_side_turnings():
    scene = Scene("1Xa_________ XXXX_X_X_XXX", a="hound").run(60)
    assert scene.game.enemies[0].x == 2 * 6000 + 60 * 420 > 2 * 6000 + 60 * scene.player.powers.steps_per_tick


def test_a_scarab_takes_two_blasts():
    scene = Scene("1a", FIREPROOF, a="scarab")
    scene.player.safe_until = 10**6
    assert scene.bomb().until_blast().run(FLAME).game.enemies
    assert not scene.bomb().until_blast().game.enemies


@pytest.mark.parametrize("kind", TRICKSTERS, ids=lambda kind: kind.name)
def test_every_trick_comes_after_a_warning_spent_standing_still(kind):
    scene = rested("_a__1_____", a=kind.name)
    if kind.trick is Trick.SWALLOW:
        scene.bomb()
    scene.run_until(lambda: scene.cues("ENEMY_WARNED"))
    enemy, told = scene.game.enemies[0], len(scene.events)
    stood = enemy.x
    scene.run(kind.warning_ticks - 1)
    assert (enemy.x, len(scene.events)) == (stood, told)
    assert len(scene.run(1).events) > told
    assert kind.warning_ticks >= 30


@pytest.mark.parametrize("seed", range(8))
def test_a_jelly_lands_on_its_mark_never_beside_a_player_nor_in_a_sealed_room(seed):
    scene = rested("1____a_X___", a="jelly", seed=seed).run(1)
    (mark,) = scene.game.enemies[0].targets
    assert scene.run_until(lambda: scene.cues("ENEMY_APPEARED")).cues("ENEMY_APPEARED") == [mark]
    assert distance(mark, (0, 0)) >= 3
    assert mark[0] < 7


def test_a_ram_charges_down_its_lane():
    scene = rested("a______1", a="ram")
    assert scene.run(48 + 55).is_down


def test_a_ram_does_not_see_through_bricks():
    assert not rested("a__#_1", a="ram").run(600).cues("ENEMY_WARNED")


def test_a_stalker_sprints_round_corners():
    assert rested("a__ XX_ _1_", a="stalker").run(54 + 75).is_down


def test_a_drakes_breath_burns_players_but_not_enemies():
    scene = rested("a_s_1", a="drake").run(60)
    assert [event.cause for event in scene.of(PlayerFell)] == [Cause.ENEMY]
    assert len(scene.game.enemies) == 2


def test_a_toad_swallows_one_bomb_which_its_owner_gets_back_and_the_next_gets_it():
    scene = rested("a_1___", [*FIREPROOF, "range"], a="toad").bomb()
    scene.player.safe_until = 10**6
    assert scene.run(40).cues("BOMB_SWALLOWED") == [(2, 0)]
    assert not scene.bomb().walk(RIGHT, 3).until_blast().game.enemies

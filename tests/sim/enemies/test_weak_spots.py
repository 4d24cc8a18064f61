"""Guards, weaknesses, and the attacks that only bosses have."""

import pytest

from bomber.model.grid import LEFT, RIGHT, rectangle
from bomber.model.kinds import SpecialAttack, Weakness
from bomber.sim import Command
from bomber.sim.state.events import EnemyDefeated, PlayerDied
from tests.support.scenes import FIREPROOF, FLAME, FUSE, Scene

STUN = 240


def boss(weakness=Weakness.NONE, **changes):
    return {"hits": 10, "guard_ticks": 400, "weakness": weakness, "weak_hits": 4, "stun_ticks": STUN} | changes


def test_blasts_glance_off_an_enemy_until_its_guard_drops():
    scene = Scene("1s", holding=FIREPROOF, kinds=boss()).bomb().until_blast().run(FLAME)
    assert scene.bomb().until_blast().enemy.hits_left == 9
    assert scene.cues("BLAST_GLANCED") == [(1, 0)]
    assert scene.run(100).bomb().until_blast().enemy.hits_left == 8


@pytest.mark.parametrize(("weakness", "hits_left"), [(Weakness.BARREL, 6), (Weakness.KICK, 9)])
def test_a_barrel_hurts_more_only_where_it_is_the_weakness(weakness, hits_left):
    assert Scene("1!s", holding=FIREPROOF, kinds=boss(weakness)).bomb().until_blast().enemy.hits_left == hits_left


def test_a_weakness_gets_past_the_guard_and_leaves_the_enemy_open_to_every_blast():
    scene = Scene("1!s .XX", holding=FIREPROOF, kinds=boss(Weakness.BARREL))
    scene.enemy.safe_until = 999
    assert scene.bomb().until_blast().enemy.hits_left == 6
    assert scene.run(FLAME).bomb().until_blast().enemy.hits_left == 5
    assert scene.enemy.safe_until == scene.game.tick + FLAME


@pytest.mark.parametrize(("weakness", "bombs", "hits_left"), [(Weakness.KICK, [], 6), (Weakness.ICE, [(4, 0)], 10)])
def test_a_kicked_bomb_is_spent_in_an_enemy_that_is_weak_to_it(weakness, bombs, hits_left):
    scene = Scene(".1...s", holding=["kick"], kinds=boss(weakness)).bomb().walk(LEFT).run(20, Command(RIGHT)).run(30)
    assert (scene.bomb_cells, scene.enemy.hits_left) == (bombs, hits_left)


def test_a_belt_feeds_an_enemy_one_bomb_and_no_more_while_it_is_stunned():
    scene = Scene(".1>s", holding=["bomb", *FIREPROOF], kinds=boss(Weakness.CONVEYOR)).unhurtable()
    scene.walk(RIGHT).bomb().run(2)
    assert (scene.bomb_cells, scene.enemy.hits_left) == ([], 6)
    assert (scene.bomb().run(2).bomb_cells, scene.enemy.hits_left) == ([(2, 0)], 6)


@pytest.mark.parametrize(("floor", "hits_left", "stops_at"), [("1..~..r", 6, 3), ("1.....r", 10, 0)])
def test_a_charge_ends_where_it_comes_onto_ice(floor, hits_left, stops_at):
    scene = Scene(floor, r="ram", kinds=boss(Weakness.ICE)).rested().unhurtable()
    scene.ticks_until("ENEMY_RUSHED")
    assert (scene.run(70).enemy.hits_left, scene.enemy.cell) == (hits_left, (stops_at, 0))


def test_a_stunned_enemy_neither_moves_nor_attacks_until_it_comes_round():
    scene = Scene("1..~..r", r="ram", kinds=boss(Weakness.ICE)).rested().unhurtable()
    scene.ticks_until("WEAK_SPOT_HIT")
    assert scene.ticks_until("ENEMY_WARNED") >= STUN


def test_a_weakness_can_deal_the_last_blow_and_the_enemys_brood_dies_with_it():
    kinds = boss(
        Weakness.BARREL,
        hits=2,
        attack=SpecialAttack.SUMMON,
        summons="hound",
        max_summoned=1,
        takes_its_brood_along=True,
    )
    scene = Scene("1!s XX.", holding=FIREPROOF, kinds=kinds).rested().unhurtable()
    scene.ticks_until("ENEMY_SUMMONED")
    scene.game.enemies[1].waits_until = 999
    scene.bomb().until_blast()
    assert [(each.kind, each.points) for each in scene.of(EnemyDefeated)] == [("statue", 100), ("hound", 0)]


def test_rain_marks_the_player_and_free_cells_near_and_then_strikes_them():
    scene = Scene("..X.. .1... ....s", kinds={"attack": SpecialAttack.RAIN, "rain_cell_count": 4}).rested().run(1)
    marked = set(scene.enemy.target_cells)
    assert (len(marked), (1, 1) in marked, (2, 0) in marked) == (4, True, False)
    scene.ticks_until("ENEMY_STAMPED")
    assert (scene.game.flames.keys(), len(scene.of(PlayerDied))) == (marked, 1)


def test_a_burst_marks_each_lane_as_far_as_a_wall_a_brick_or_its_reach():
    scene = Scene("1X.... #.s... ..X...", kinds={"attack": SpecialAttack.BURST, "reach_cells": 3}).rested().run(1)
    assert set(scene.enemy.target_cells) == {(2, 0), (1, 1), (3, 1), (4, 1), (5, 1)}


def test_an_ambush_comes_up_under_the_player_as_near_as_there_is_room():
    kinds = {"attack": SpecialAttack.AMBUSH, "size_cells": 2, "reach_cells": 9}
    scene = Scene("X....s. .1..... .......", kinds=kinds).rested().run(1)
    assert scene.enemy.target_cells == tuple(rectangle((1, 0), 2, 2))
    scene.ticks_until("ENEMY_APPEARED")
    assert (scene.enemy.cell, scene.is_down) == ((1, 0), True)


def test_a_thrown_bomb_has_its_throwers_range_whatever_the_players_have():
    scene = Scene(
        "1...s", kinds={"attack": SpecialAttack.THROW, "bomb_range_cells": 1}, rules={"range_cells": 5}
    ).rested()
    assert scene.unhurtable().run(FUSE).until_blast().game.flames.keys() == {(0, 0), (1, 0)}


def test_an_enemy_cant_be_stunned_again_as_soon_as_it_comes_round():
    scene = Scene(".1>s", holding=FIREPROOF, kinds=boss(Weakness.CONVEYOR, warning_ticks=30)).unhurtable()
    scene.walk(RIGHT).bomb().run(STUN + 10).player.put_on((2, 0))
    scene.bomb().run(10)
    assert len(scene.cues("WEAK_SPOT_HIT")) == 1
    assert len(scene.run(50).cues("WEAK_SPOT_HIT")) == 2

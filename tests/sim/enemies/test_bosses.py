import pytest
from msgspec.structs import replace

from bomber.model.grid import RIGHT, rectangle
from bomber.model.kinds import SpecialAttack
from bomber.sim import Command
from bomber.sim.bombs.throwing import LOB_TICKS
from bomber.sim.state.entities import Activity
from bomber.sim.state.events import Cause, EnemyDefeated, PlayerDied
from tests.support.scenes import FIREPROOF, FLAME, FUSE, Scene, default_rules


def phase(**changes):
    return replace(default_rules().enemies["statue"], **changes)


def test_each_phase_has_hits_and_a_speed_of_its_own():
    scene = Scene("1s.....", holding=FIREPROOF, kinds={"hits": 2, "later_phases": (phase(hits=3, steps_per_tick=100),)})
    assert scene.game.hits_to_defeat(scene.enemy) == 5
    assert scene.bomb().until_blast().run(FLAME).cues("ENEMY_ENRAGED") == []
    assert scene.bomb().until_blast().cues("ENEMY_ENRAGED") == [(1, 0)]
    assert (scene.enemy.hits_left, scene.game.hits_to_defeat(scene.enemy), scene.of(EnemyDefeated)) == (3, 3, [])
    assert scene.run(200).enemy.cell != (1, 0)


def test_the_last_phases_last_hit_defeats_a_boss():
    scene = Scene("1s", holding=FIREPROOF, kinds={"later_phases": (phase(),)}).bomb().until_blast().run(FLAME)
    assert [each.points for each in scene.bomb().until_blast().of(EnemyDefeated)] == [100]


def test_a_new_phase_drops_the_current_special_attack_and_soon_shows_its_own():
    kinds = {
        "attack": SpecialAttack.BREATHE,
        "warning_ticks": 600,
        "later_phases": (phase(attack=SpecialAttack.STAMP),),
    }
    scene = Scene("1.s", holding=FIREPROOF, kinds=kinds).rested().run(1).bomb().until_blast()
    assert (scene.enemy.target_cells, scene.enemy.activity) == ((), Activity.ROAMING)
    assert scene.ticks_until("ENEMY_WARNED") == phase().warning_ticks
    assert (scene.run(60).cues("ENEMY_BREATHED"), scene.cues("ENEMY_STAMPED")) == ([], [(2, 0)])


def test_a_boss_that_comes_to_stand_still_first_ends_its_step():
    scene = Scene("1.g.....", g="hound", holding=FIREPROOF, kinds={"steps_per_tick": 3, "later_phases": (phase(),)})
    scene.unhurtable().bomb().until_blast()
    assert scene.run(2100).enemy.x % 6000 == 0
    assert scene.enemy.next_cell is None


def test_special_attacks_come_in_turn_and_one_with_no_cause_is_passed_over():
    kinds = {
        "attack": SpecialAttack.STAMP,
        "later_attacks": (SpecialAttack.SWALLOW, SpecialAttack.BREATHE),
        "rest_ticks": 60,
    }
    scene = Scene("1.s", holding=FIREPROOF, kinds=kinds).rested().run(450)
    done = [event.cue.name for event in scene.events if event.cue.name in ("ENEMY_STAMPED", "ENEMY_BREATHED")]
    assert done == ["ENEMY_STAMPED", "ENEMY_BREATHED"] * 2


def test_a_stamp_burns_what_it_marked_which_is_the_open_floor_round_it():
    scene = (
        Scene(".X... X.... 1.s.. ..... .....", kinds={"attack": SpecialAttack.STAMP, "size_cells": 2}).rested().run(1)
    )
    marked = set(rectangle((1, 1), 4, 4)) - set(rectangle((2, 2), 2, 2))
    assert set(scene.enemy.target_cells) == marked
    scene.walk(RIGHT).ticks_until("ENEMY_STAMPED")
    assert scene.game.flames.keys() == marked
    assert [(fell.cause, fell.enemy_kind) for fell in scene.of(PlayerDied)] == [(Cause.ENEMY, "statue")]
    assert scene.enemy.hits_left == 1


@pytest.mark.parametrize(("picture", "marked"), [("1#s.", [(3, 0)]), ("1...s", [])])
def test_a_brick_shelters_from_a_stamp_and_a_far_player_brings_none(picture, marked):
    assert (
        list(
            Scene(picture, kinds={"attack": SpecialAttack.STAMP, "stamp_reach_cells": 2})
            .rested()
            .run(1)
            .enemy.target_cells
        )
        == marked
    )


def test_a_thrown_bomb_flies_over_walls_to_the_marked_cell_and_spares_enemies():
    scene = Scene("1.gXs", g="ghost", kinds={"attack": SpecialAttack.THROW, "steps_per_tick": 0, "rest_ticks": 9000})
    scene.game.enemies[1].attack_ready_at = 0
    assert scene.run(1).game.enemies[1].target_cells == ((0, 0),)
    scene.ticks_until("BOMB_THROWN")
    assert scene.game.bomb_at((0, 0)) is None
    assert scene.ticks_until("BOMB_STOPPED") == LOB_TICKS
    assert scene.ticks_until("BOMB_WENT_OFF") == FUSE - LOB_TICKS
    assert [(fell.cause, fell.enemy_kind) for fell in scene.of(PlayerDied)] == [(Cause.ENEMY, "statue")]
    assert len(scene.game.enemies) == 2


def test_a_thrown_bomb_that_is_kicked_back_is_the_players_and_hurts():
    scene = Scene("..1...s", holding=["kick"], kinds={"attack": SpecialAttack.THROW, "rest_ticks": 9000}).rested()
    scene.run(1).walk((-1, 0)).ticks_until("BOMB_STOPPED")
    scene.run(3, Command(RIGHT)).until_blast()
    assert scene.game.enemies == []


def test_a_thrown_bomb_that_finds_its_cell_taken_fizzles_out():
    scene = Scene("1..s", kinds={"attack": SpecialAttack.THROW}).rested()
    scene.ticks_until("BOMB_THROWN")
    assert [bomb.owner for bomb in scene.bomb().run(LOB_TICKS).game.bombs] == [0]


def test_a_nest_keeps_its_brood_at_strength_and_they_score_nothing():
    scene = Scene(
        "1X.n", n="toad", kinds={"steps_per_tick": 0, "summons": "statue", "max_summoned": 2, "rest_ticks": 60}
    )
    nest = replace(scene.game.rules.enemies["toad"], attack=SpecialAttack.SUMMON)
    scene.game.rules.enemies["toad"] = nest
    assert scene.run(900).cues("ENEMY_SUMMONED") == [(2, 0), (2, 0)]
    assert [(enemy.kind, enemy.score) for enemy in scene.game.enemies[1:]] == [("statue", 0)] * 2
    scene.game.enemies.pop()
    assert len(scene.run(200).game.enemies) == 3


def test_a_large_charge_runs_the_length_of_its_marked_lane():
    scene = (
        Scene("s....... .....1..", kinds={"attack": SpecialAttack.CHARGE, "size_cells": 2}).rested().unhurtable().run(1)
    )
    assert sorted(scene.enemy.target_cells) == sorted(rectangle((2, 0), 4, 2))
    assert scene.run(200).enemy.cell == (4, 0)


def test_nothing_is_summoned_onto_a_bomb_that_was_laid_during_the_warning():
    scene = Scene("1n", n="toad", kinds={"steps_per_tick": 0, "summons": "statue"}).rested()
    scene.game.rules.enemies["toad"] = replace(scene.game.rules.enemies["toad"], attack=SpecialAttack.SUMMON)
    assert scene.run(1).enemy.target_cells == ((0, 0),)
    assert scene.bomb().run(60).cues("ENEMY_SUMMONED") == []
    assert scene.enemy.activity is Activity.ROAMING

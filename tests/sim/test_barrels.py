"""Barrels come back for as long as they are an enemy's weakness."""

import pytest
from msgspec.structs import replace

from bomber.generate import deal
from bomber.model.grid import RIGHT
from bomber.model.kinds import Ability, SpecialAttack, Weakness
from bomber.modes.kit import with_kit
from bomber.modes.tryout import tryout_setup
from bomber.sim import Command, new_game, step
from tests.support.scenes import FIREPROOF, Scene, clear_bricks, default_rules

RETURN = 600
WEAK = {"weakness": Weakness.BARREL, "hits": 10}


def test_a_burst_barrel_comes_back_and_bursts_again():
    scene = Scene("1...!s", FIREPROOF, kinds=WEAK).clear_bricks()
    assert not scene.run(RETURN - 1).game.terrain.bricks
    assert (scene.run(1).game.terrain.bricks, scene.cues("BARREL_RETURNED")) == ({(4, 0)}, [(4, 0)])
    assert scene.walk(RIGHT, 3).bomb().until_blast().cues("WEAK_SPOT_HIT") == [(5, 0)]


@pytest.mark.parametrize("options", [{"kinds": {}}, {"kinds": WEAK, "rules": {"barrel_return_ticks": 0}}])
def test_no_barrel_comes_back_without_an_enemy_that_is_weak_to_it_or_with_the_rule_off(options):
    assert not Scene("1...!s", **options).clear_bricks().run(2 * RETURN).game.terrain.bricks


def test_barrels_come_back_as_the_phase_that_needs_them_begins():
    second = replace(default_rules().enemies["statue"], **WEAK)
    scene = Scene("s1...!", FIREPROOF, kinds={"later_phases": (second,)}).clear_bricks().bomb().until_blast()
    assert (scene.enemy.phase, scene.game.terrain.bricks) == (1, {(5, 0)})


def test_no_barrel_comes_back_near_a_player_until_they_have_left():
    scene = Scene("1.!...Xs", kinds=WEAK).clear_bricks()
    assert not scene.run(RETURN).game.terrain.bricks
    assert scene.walk(RIGHT, 5).run(RETURN).game.terrain.bricks == {(2, 0)}


def test_no_barrel_comes_back_over_an_item():
    scene = Scene("1...!s", kinds=WEAK).clear_bricks()
    scene.game.items[4, 0] = "bomb"
    assert not scene.run(RETURN).game.terrain.bricks


def test_no_barrel_comes_back_into_the_line_of_a_bomb():
    scene = Scene("1..!.s", ["remote", "range"], kinds=WEAK).clear_bricks().bomb()
    assert not scene.run(RETURN).game.terrain.bricks


def test_every_phase_of_every_built_in_boss_has_its_weakness_to_hand(built_in):
    """Even if all the barrels were burst beforehand."""
    tried = set()
    for plan in (*built_in.plans, *built_in.stage_plans):
        rules = plan.spec.rules
        for name in plan.spec.enemy_kinds:
            for phase, kind in enumerate(rules.enemies[name].phases):
                if kind.weakness is not Weakness.NONE:
                    game = new_game(with_kit(tryout_setup(deal(plan, 1), rules, has_monsters=True), plan.spec))
                    next(enemy for enemy in game.enemies if enemy.kind == name).phase = phase
                    assert _is_to_hand(game, kind), (plan.spec.name, phase)
                    tried.add(name)
    assert tried >= {"gnarl", "scarabQueen", "hoartusk", "stoker"}


def _is_to_hand(game, kind):
    match kind.weakness:
        case Weakness.KICK:
            return Ability.KICK in game.players[0].powers.abilities
        case Weakness.CONVEYOR:
            return bool(game.level.terrain.conveyors)
        case Weakness.ICE:
            return SpecialAttack.CHARGE in kind.attacks and bool(game.level.terrain.slippery)
    clear_bricks(game)
    game.tick = RETURN - 1
    for enemy in game.enemies:
        enemy.attack_ready_at = 2 * RETURN  # No barrel comes back on a cell that an attack has marked.
    step(game, [Command()])
    return len(game.terrain.bricks) > len(game.level.terrain.explosive) / 2

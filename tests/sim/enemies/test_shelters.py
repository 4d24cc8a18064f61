"""No remote bomb or brick keeps a player safe for ever."""

from dataclasses import replace

import pytest
from msgspec import structs

from bomber.generate import deal
from bomber.model.grid import LEFT, RIGHT
from bomber.model.kinds import SpecialAttack
from bomber.modes.kit import with_kit
from bomber.modes.tryout import tryout_setup
from bomber.sim import Command, new_game, step
from tests.support.scenes import BOMB, FUSE, Scene

BARRIER = 300


@pytest.mark.parametrize("kind", ["fireSprite", "ghost", "hound", "stalker", "ram"])
def test_enemies_get_at_a_player_on_a_remote_bomb_once_it_has_waited_a_while(kind):
    scene = Scene("1..m", ["remote"], m=kind).bomb()
    assert not scene.run(BARRIER - 1).is_down
    scene.run_until(lambda: scene.is_down, most=600)


def test_enemies_climb_over_an_old_remote_bomb_that_shuts_a_dead_end():
    scene = Scene(".1..m", ["remote"], m="hound").bomb().walk(LEFT)
    assert not scene.run(BARRIER - 20).is_down
    scene.run_until(lambda: scene.is_down, most=300)


def test_a_pack_can_keep_a_remote_bomb_a_barrier_for_ever():
    assert not Scene("1..m", ["remote"], m="hound", rules={"remote_barrier_ticks": 0}).bomb().run(1200).is_down


def test_a_lit_bomb_keeps_enemies_out_however_long_its_fuse():
    assert not Scene("1..m", m="hound", rules={"fuse_ticks": 900}).bomb().run(890).is_down


def test_an_old_remote_bomb_still_stops_players_and_can_still_be_set_off():
    scene = Scene(".1..", ["remote"]).bomb().walk(LEFT).run(BARRIER).walk(RIGHT, 2)
    assert (scene.player.cell, scene.act().cues("BOMB_WENT_OFF")) == ((0, 0), [(1, 0)])


@pytest.mark.parametrize(("throws_at_hiders", "is_down"), [(True, True), (False, False)])
def test_a_thrower_aims_next_to_a_player_in_a_brick(throws_at_hiders, is_down):
    scene = Scene(
        "1#..s", ["brickPass"], kinds={"attack": SpecialAttack.THROW}, rules={"throws_at_hiders": throws_at_hiders}
    )
    assert bool(scene.walk(RIGHT).rested().run(3 * FUSE).game.deaths) is is_down


def test_a_thrower_aims_next_to_a_player_on_an_old_remote_bomb():
    scene = Scene("1...s", ["remote"], kinds={"attack": SpecialAttack.THROW}).bomb()
    assert not scene.run(BARRIER - 1).cues("BOMB_THROWN")
    assert scene.run(3 * FUSE).cues("BOMB_THROWN")[0] == (1, 0)
    assert scene.game.deaths


def test_no_built_in_level_can_be_sat_out_on_a_remote_bomb(built_in):
    plans = [plan for plan in (*built_in.plans, *built_in.stage_plans) if plan.spec.goal.survival_ticks]
    assert plans
    for plan in plans:
        setup = with_kit(tryout_setup(deal(plan, 1), plan.spec.rules, has_monsters=True), plan.spec)
        game = new_game(replace(setup, party=structs.replace(setup.party, items=(("remote",),))))
        step(game, [BOMB])
        while game.tick < game.goal.survival_ticks and not game.deaths:
            step(game, [Command()])
        assert game.deaths, plan.spec.name

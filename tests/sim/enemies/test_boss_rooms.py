"""The built-in bosses and the rooms that change as they fight."""

import pytest

from bomber.generate import deal
from bomber.model.grid import flood, neighbours
from bomber.model.kinds import SpecialAttack
from bomber.model.units import ticks
from bomber.modes.kit import with_kit
from bomber.modes.tryout import tryout_setup
from bomber.sim import Command, new_game, step
from bomber.sim.state.entities import Flame
from bomber.sim.state.schedule import NEVER
from bomber.workshop.check import check_pack
from tests.support.packs import levels, plist, write_pack

ROOMS = "Old Gnarl", "The Scarab Queen", "Hoartusk", "The Stoker"


def fight_in(built_in, name):
    plan = next(plan for plan in built_in.plans if plan.spec.name == name)
    game = new_game(with_kit(tryout_setup(deal(plan, 1), plan.spec.rules, has_monsters=True), plan.spec))
    game.players[0].safe_until = NEVER
    step(game, [Command()])
    return game, game.enemies[0]


def end_the_phase(game, boss):
    """Returns the cells that have changed once the room has settled. The boss is kept still meanwhile."""
    before, boss.hits_left, boss.safe_until = game.terrain, 1, 0
    game.flames[boss.cell] = Flame(game.tick, chain_tick=game.tick)
    for _ in range(ticks(2)):
        step(game, [Command()])
        boss.waits_until = NEVER
    return {cell for cell in game.level.play_area if before.at(cell) != game.terrain.at(cell)}


@pytest.mark.parametrize("room", ROOMS)
def test_each_phase_has_a_storm_and_changes_the_room_without_stranding_a_hero(built_in, room):
    game, boss = fight_in(built_in, room)
    kind, start = game.kind_of(boss), game.players[0].start
    assert all(SpecialAttack.STORM in phase.attacks for phase in kind.phases)
    for _ in kind.later_phases:
        changed, terrain = end_the_phase(game, boss), game.terrain
        way_home = flood(start, (terrain.open_to_heroes | terrain.bricks) - terrain.hurting_heroes)
        assert changed
        assert start not in changed
        assert game.level.exit in way_home
        assert all(way_home.intersection(neighbours(cell)) for cell in changed & terrain.gaps)


@pytest.mark.parametrize("room", ROOMS)
def test_the_room_is_safe_and_lit_once_the_boss_falls(built_in, room):
    game, boss = fight_in(built_in, room)
    for _ in game.kind_of(boss).phases:
        end_the_phase(game, boss)
    assert (game.enemies, game.terrain.hurting_heroes, game.sight_cells) == ([], frozenset(), None)


def test_a_variation_of_a_boss_needs_no_room_that_hears_its_signals(tmp_path):
    enemies = plist({"nightQueen": {"like": "scarabQueen", "sight": 4}})
    level = levels(
        map=None,
        itemCount=0,
        layout="\n".join(["P" + "_" * 14 + "E", *["_" * 16] * 4]),
        enemies={"nightQueen": 1},
        brickCount=0,
    )
    checked = check_pack(write_pack(tmp_path, {"data/enemies.plist": enemies, "data/levels.plist": level}))
    assert not checked.warnings
    assert [phase.sight_cells for phase in checked.pack.rules.enemies["nightQueen"].phases] == [4, 4, 3.5]

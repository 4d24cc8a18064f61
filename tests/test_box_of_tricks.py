"""The sample pack: its levels can be won, need their ideas, and play the same on every machine."""

from dataclasses import replace
from random import Random

import pytest

from bomber.model.grid import DIRECTIONS, RIGHT
from bomber.model.solution import Move, Solution
from bomber.modes.solutions import play_back
from bomber.pack import BUILT_IN, SHIPPED_PACKS_FOLDER
from bomber.sim import Command, Outcome
from bomber.sim.state.events import TerrainChanged
from bomber.workshop.check import check_pack
from tests.support.network import Keys, seated, started
from tools.network.conditions import LOSSY_100_MS
from tools.network.simulation import Simulation

FOLDER = SHIPPED_PACKS_FOLDER / "box-of-tricks"


@pytest.fixture(scope="module")
def checked():
    return check_pack(FOLDER)


def plan_named(checked, name):
    return next(plan for plan in checked.plans if plan.spec.custom_name == name)


def played(checked, name, moves):
    return play_back(plan_named(checked, name), Solution(1, tuple(map(Move.parsed, moves.split()))))


def test_it_checks_clean_and_every_solution_wins(checked):
    assert not checked.warnings
    assert [plan.spec.custom_name for plan in checked.plans if not play_back(plan, plan.spec.solution).is_a_win] == []


def test_its_tilesets_are_the_games_own():
    for copy in (FOLDER / "maps/tiles").iterdir():
        assert copy.read_bytes() == (BUILT_IN / "maps/tiles" / copy.name).read_bytes(), "Run tools.build_art tiles."


def test_the_secret_exit_leads_to_the_secret_level(checked):
    plan = plan_named(checked, "The Other Way Out")
    assert plan_named(checked, play_back(plan, plan.spec.solution).game.secret_exit_taken) is checked.plans[-1]


def test_the_blue_door_is_too_far_from_its_plate_to_run_to(checked):
    to_the_plate = "160R 16D 48R 16U 16R 10-"
    to_the_door = "16L 16D 32L 64D 100L"
    assert played(checked, "Beat the Door", f"{to_the_plate} {to_the_door}").game.players[0].cell == (10, 6)
    assert played(checked, "Beat the Door", f"{to_the_plate} 1b {to_the_door}").game.players[0].cell < (9, 6)


def test_one_bomb_is_not_enough_without_the_keg(checked):
    game = played(checked, "One Match", "16L 64U 1b 16D 16R 300-").game
    assert (len(game.enemies), game.outcome) == (1, Outcome.OUT_OF_BOMBS)


def assert_that_two_machines_agree(simulation, begin, first_way):
    """Plays on a rough network, first one way and then at random, and compares the last states."""
    rng, keys = Random(1), [Keys(each) for each in seated(simulation, LOSSY_100_MS)]
    mode = begin()
    started(simulation)
    for moment in range(30):
        for each in keys:
            way = first_way if first_way and moment < 8 else rng.choice(DIRECTIONS)
            each.command = Command(way)
        simulation.run(0.3)
    mode.break_off()
    host, guest = (each.shared_game for each in simulation.sessions)
    simulation.run_until(lambda: guest.mode.game.tick == host.mode.game.tick)
    assert guest.mode.game.copy() == host.mode.game.copy()
    assert simulation.sessions[1].stats.rollbacks
    assert not any(each.desync_replays for each in simulation.computers)
    assert any(isinstance(event, TerrainChanged) for event, _ in keys[1].events)


def test_an_ambush_in_co_op_agrees_over_the_network(checked):
    simulation, index = Simulation(checked.pack), checked.plans.index(plan_named(checked, "The Bait"))
    assert_that_two_machines_agree(simulation, lambda: simulation.begin_a_level(index, 1), first_way=RIGHT)


def test_an_arena_with_spikes_and_rails_agrees_over_the_network(checked):
    simulation = Simulation(replace(checked.pack, arenas=checked.pack.arenas[1:2]))
    assert_that_two_machines_agree(simulation, lambda: simulation.begin_a_battle(1), first_way=None)

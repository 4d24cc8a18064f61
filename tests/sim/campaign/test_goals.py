import pytest
from msgspec.structs import replace

from bomber.model.goal import Collect, Defeat, Survive
from bomber.model.grid import LEFT, RIGHT
from bomber.model.kinds import SpecialAttack
from bomber.sim import Command, Outcome
from bomber.sim.campaign.exits import glinting_bricks
from bomber.sim.campaign.run import Run, Star
from bomber.sim.state.tasks import left_to_do
from tests.support.scenes import FIREPROOF, FLAME, Scene

STILL = {"steps_per_tick": 0}
THROWER = {"attack": SpecialAttack.THROW, "reach_cells": 1}


def left(scene):
    return [left_to_do(scene.game, task) for task in scene.game.goal.tasks]


def test_only_the_named_kinds_bar_the_exit_and_then_the_bricks_glint():
    scene = Scene("1sXgE", g="ghost", kinds=STILL, tasks=(Defeat("statue"),), holding=FIREPROOF)
    assert (left(scene), scene.game.exit_opened_at, glinting_bricks(scene.game)) == ([1], None, set())
    scene.bomb().until_blast()
    assert (left(scene), scene.cues("EXIT_OPENED"), glinting_bricks(scene.game)) == ([0], [(4, 0)], {(4, 0)})


def test_what_is_to_be_collected_is_counted_and_never_burns():
    scene = Scene("1cb.cce", c="clock", b="bomb", tasks=(Collect("clock", 2),), holding=FIREPROOF)
    assert scene.bomb().until_blast().cues("ITEM_BURNT") == [(2, 0)]
    assert left(scene.walk(RIGHT, 3)) == [1]
    assert (scene.walk(RIGHT, 2).cues("EXIT_OPENED"), left(scene)) == ([(6, 0)], [0])


def test_the_exit_opens_on_the_tick_that_the_last_task_is_done():
    scene = Scene("1ec", c="clock", tasks=(Survive(200), Collect("clock", 1))).walk(RIGHT, 2).walk(LEFT)
    assert left(scene) == [3, 0]
    assert scene.run_until(lambda: scene.game.outcome).game.tick == 200


@pytest.mark.parametrize(("cleared_at", "has_the_star"), [(420, True), (421, False)])
def test_the_star_for_speed_leaves_out_the_time_that_must_be_survived(cleared_at, has_the_star):
    game = Scene("1e", seconds=10, tasks=(Survive(240),)).run(cleared_at).game
    assert Run(0, 1, game.party).stars(game)[Star.IN_TIME] is has_the_star


@pytest.mark.parametrize(("teams", "laid"), [((), 2), ((0, 1), 4)])
def test_a_side_shares_its_supply(teams, laid):
    scene = Scene("1...2...e", supply=2, teams=teams, holding=["bomb"] * 3)
    for _ in range(3):
        scene.run(1, Command(bomb=True), Command(bomb=True)).run(16, Command(RIGHT), Command(RIGHT))
    assert len(scene.game.bombs) == laid


@pytest.mark.parametrize(
    ("picture", "options", "is_stuck"),
    [
        ("1...#e", {}, True),
        ("1...Ee", {}, True),
        ("1...se", {}, True),
        ("1..#(X .....[ XXXXXe", {}, False),
        ("1....[e XXX#XXX XXX(XXX", {}, True),
        ("1..e#c", {"c": "clock", "tasks": (Collect("clock", 1),)}, True),
        ("1..e.c", {"c": "clock", "tasks": (Collect("clock", 1),)}, False),
        ("1..p#e", {"p": "brickPass"}, False),
        ("1..#pe", {"p": "brickPass"}, True),
        ("1..@X@e", {}, False),
        ("1...#es", {"kinds": THROWER}, True),
        ("1..k#es", {"kinds": THROWER, "k": "kick"}, False),
        ("1...#es", {"kinds": THROWER, "tasks": ()}, False),
    ],
)
def test_with_no_bomb_left_a_level_ends_only_if_walking_cannot_win(picture, options, is_stuck):
    scene = Scene(picture, supply=1, holding=FIREPROOF, **options).bomb().until_blast()
    assert scene.game.outcome is None
    assert (scene.run(2 * FLAME).game.outcome is Outcome.OUT_OF_BOMBS) is is_stuck


def test_running_out_of_bombs_brings_the_same_deal_at_no_cost():
    scene = Scene("1#.#e", supply=1, holding=FIREPROOF).bomb()
    run = Run(3, 77, scene.game.setup.party)
    assert run.after(scene.run_until(lambda: scene.game.outcome).game) == run


@pytest.mark.parametrize("cells_walked", [1, 2], ids=["out of time", "cleared"])
def test_where_items_do_not_carry_players_leave_with_their_own(cells_walked):
    scene = Scene("1be", b="bomb", seconds=2, carries_items=False).walk(RIGHT, cells_walked)
    run = Run(0, 1, replace(scene.game.setup.party, items=(("kick",),)))
    assert run.after(scene.run_until(lambda: scene.game.outcome).game).party.items == (("kick",),)

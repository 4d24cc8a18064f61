"""Deals, difficulties and the endless mode, on maps with hazards and triggers."""

import pytest

from bomber.generate import deal, filling
from bomber.generate.extra_starts import with_starts_for
from bomber.generate.modifiers import with_modifier
from bomber.model.modifier import Modifier
from bomber.model.problem import ValidationError
from bomber.workshop.check import check_pack
from tests.support.packs import plist, write_pack

LEGEND = {"e": "exit", "p": "pit", "L": "lava", "s": "spikes", "t": {"say": "Hello"}}
PLAIN, PUZZLE = "P_e______ _________ _________", "P_______se ________XX ________XX"


def level(rows, legend=None, **keys):
    return {"layout": rows.replace(" ", "\n"), "brickCount": 0, "legend": LEGEND | (legend or {})} | keys


def checked(folder, *levels, array="levels"):
    return check_pack(write_pack(folder, {"data/levels.plist": plist({array: levels})}), allows_unproved=True)


@pytest.mark.parametrize(
    ("rows", "legend", "free"),
    [
        ("Pe_p_ __XXX", {}, [(2, 0), (1, 1)]),
        ("Pe_a_ __XXX", {"a": {"change": "lava"}}, [(2, 0), (1, 1)]),
        ("Pe_~~L __XXXX", {}, [(2, 0), (1, 1)]),
        ("Pe_1__X ___XXXX XXXL1LX", {}, [(1, 1), (2, 1)]),
    ],
    ids=["past a pit", "past what a trigger floods", "on ice that ends in lava", "past a teleporter into lava"],
)
def test_nothing_random_goes(tmp_path, rows, legend, free):
    assert checked(tmp_path, level(rows, legend)).plans[0].survey.brick_cells == free


def test_each_island_of_an_arena_gets_its_share_of_bricks(tmp_path):
    arena = level("P___p___P ____p____ ____p____", symmetry="mirror", brickCount=8)
    bricks = deal(checked(tmp_path, arena, array="arenas").arena_plans[0], 1).bricks
    assert sorted(x < 4 for x, _y in bricks) == [False] * 4 + [True] * 4


def test_an_extra_start_sets_off_no_trigger_and_is_on_no_hazard(tmp_path):
    dealt = deal(checked(tmp_path, level("tPs L_e __X")).plans[0], 1)
    assert set(with_starts_for(8, dealt).starts) == {(1, 0), (1, 1), (1, 2), (0, 2)}


def test_no_modifier_weakens_the_hero_or_changes_the_timing_in_a_puzzle(tmp_path):
    modifier = Modifier({"steps_per_tick": -50, "fuse_ticks": -10, "bombs": 1}, clock_ticks=-600)

    def changes(planned):
        before, after = planned.spec, with_modifier(planned.spec, planned.survey, modifier)
        rules = [getattr(after.rules, name) - getattr(before.rules, name) for name in modifier.rules]
        return [*rules, after.goal.time_limit_ticks - before.goal.time_limit_ticks]

    plain, puzzle = checked(tmp_path, level(PLAIN), level(PUZZLE)).plans
    assert (changes(plain), changes(puzzle)) == ([-50, -10, 1, -600], [0, 0, 1, 0])


def test_no_modifier_leaves_less_time_than_the_solution_takes(tmp_path):
    (planned,) = checked(tmp_path, level(PLAIN, timeLimit=10, solution={"seed": 1, "moves": "500- 40R"})).plans
    assert with_modifier(planned.spec, planned.survey, Modifier(clock_ticks=-200)).goal.time_limit_ticks == 540


def test_the_endless_mode_uses_no_puzzle_secret_or_scripted_map(tmp_path):
    unfit = level(PUZZLE), level(PLAIN.replace("e_", "et"))
    pack = checked(tmp_path, *unfit, level(PLAIN, secret=True), level(PLAIN, name="Plain")).pack
    assert {filling.endless_level(pack, "SEED", depth).name for depth in range(12)} == {"Plain"}
    with pytest.raises(ValidationError, match="No map of this pack suits the endless mode"):
        filling.endless_level(checked(tmp_path, *unfit).pack, "SEED", 0)

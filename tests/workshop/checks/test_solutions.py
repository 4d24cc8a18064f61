"""A solution answers every doubt about reach and winning. One that fails says where and how."""

import pytest

from bomber.generate import deal
from bomber.modes import solutions
from bomber.workshop import check
from bomber.workshop.check import CheckCache, CheckResult, check_pack
from tests.support.packs import plist, write_pack

THROW = "P____XXXXX _X_X_X_S_X _____XXXXX _X_X_G___E"
THROW_MOVES = "64R 16D 1b 1x 20R 1x 260- 40D 120R 1b 64L 200- 120R"
BRICK_AHEAD = "P__E _XXX"
BOMB_THE_BRICK = "32R 1b 32L 16D 200- 16U 90R"


def level(rows, moves=None, **keys):
    solution = {"solution": {"seed": 1, "moves": moves}} if moves else {}
    return {"layout": rows.replace(" ", "\n"), "brickCount": 0} | solution | keys


def pack_of(folder, *levels):
    return write_pack(folder, {"data/levels.plist": plist({"levels": levels})})


def said(folder, *levels, cache=None):
    problems = CheckResult.catching_errors_of(lambda: check_pack(pack_of(folder, *levels), cache=cache)).problems
    return [f"{problem.severity}: {problem.advice}" for problem in problems]


def test_a_switch_that_only_a_throw_reaches_is_an_error_until_a_solution_proves_it(tmp_path):
    (unproved,) = said(tmp_path, level(THROW, kit={"glove": 1}))
    assert unproved.startswith("Error: No blue key or switch can be reached")
    assert "record a solution" in unproved
    assert said(tmp_path, level(THROW, THROW_MOVES, kit={"glove": 1})) == []


def test_a_solution_is_played_with_the_levels_kit(tmp_path):
    failed, unproved = said(tmp_path, level(THROW, THROW_MOVES))
    assert failed.startswith("Warning: The solution doesn't clear the level")
    assert unproved.startswith("Error")


@pytest.mark.parametrize(
    ("moves", "keys", "ending"),
    [
        ("20R", {}, "after 0.3 s, at cell (1, 0), its moves run out before the exit."),
        ("32R 1b 400- 200- 90R", {}, "after 3.0 s, at cell (2, 0), the hero is caught in a blast."),
        ("9999-", {"timeLimit": 10}, "after 10.0 s, at cell (0, 0), the clock runs out."),
        (BOMB_THE_BRICK, {"survive": 20}, "at cell (3, 0), its moves run out with 14 s to survive."),
    ],
)
def test_a_solution_that_fails_says_where_and_how(tmp_path, moves, keys, ending):
    (warning,) = said(tmp_path, level(BRICK_AHEAD, moves, **keys))
    assert warning.startswith("Warning: The solution")
    assert ending in warning


def test_an_unproved_level_can_be_dealt_in_the_studio(tmp_path):
    checked = check_pack(pack_of(tmp_path, level("P_XE __X_")), allows_unproved=True)
    assert [(each.is_warning, each.is_unproved) for each in checked.warnings] == [(True, True)]
    assert deal(checked.plans[0], 1).exit == (3, 0)


def test_a_solution_excuses_nothing_that_is_certainly_wrong(tmp_path):
    (error,) = said(tmp_path, level(BRICK_AHEAD, BOMB_THE_BRICK, brickCount=9))
    assert "won't fit" in error


def test_the_work_of_one_solution_and_of_a_pack_is_limited(tmp_path, monkeypatch):
    monkeypatch.setattr(solutions, "MOST_WORK", 500)
    monkeypatch.setattr(check, "MOST_WORK_IN_A_PACK", 500)
    cache, short = CheckCache(), level(BRICK_AHEAD, BOMB_THE_BRICK, name="Short")
    long, unplayed = said(tmp_path, level(BRICK_AHEAD, "9999-"), short, cache=cache)
    assert "too long to check" in long
    assert "was not played" in unplayed
    monkeypatch.undo()
    assert said(tmp_path, level(BRICK_AHEAD), short, cache=cache) == []

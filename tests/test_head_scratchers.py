"""The puzzle pack: each puzzle is solved in its par."""

import pytest

from bomber.modes.solutions import play_back
from bomber.pack import BUILT_IN, SHIPPED_PACKS_FOLDER
from bomber.workshop.check import check_pack
from tools.solve_puzzles import search, solution_for

FOLDER = SHIPPED_PACKS_FOLDER / "head-scratchers"


@pytest.fixture(scope="module")
def checked():
    return check_pack(FOLDER)


def test_it_checks_clean_and_each_solution_wins_in_its_par(checked):
    assert not checked.warnings
    runs = [play_back(plan, plan.spec.solution) for plan in checked.plans]
    assert [(run.is_a_win, run.game.bombs_used) for run in runs] == [
        (True, spec.goal.par_bombs) for spec in checked.pack.levels
    ]


def test_its_tilesets_are_the_games_own():
    for copy in (FOLDER / "maps/tiles").iterdir():
        assert copy.read_bytes() == (BUILT_IN / "maps/tiles" / copy.name).read_bytes(), "Run tools.build_art tiles."


@pytest.mark.parametrize("name", ["Paperweight", "Special Delivery", "Tight Corner"])
def test_the_search_finds_a_win_that_plays_back_and_none_under_par(checked, name):
    plan = next(plan for plan in checked.plans if plan.spec.name == name)
    par = plan.spec.goal.par_bombs
    assert play_back(plan, solution_for(search(plan, par, is_hurried=False))).is_a_win
    assert search(plan, par - 1, is_hurried=True) is None

import shutil
import sys

import pytest

from bomber.model.problem import RefusalError
from bomber.workshop.check import check
from bomber.workshop.check_aside import check_aside
from tests.support.packs import levels, write_pack


@pytest.mark.parametrize("map_name", [None, "maps/field.tmx"])
def test_it_gives_what_a_check_in_this_process_gives(tmp_path, map_name):
    pack = write_pack(tmp_path / "mön pack", {"data/item.plist": "stray"})
    map_file = map_name and pack / map_name
    checked = check_aside(pack, map_file)()
    assert checked == check(pack, map_file)
    assert checked.warnings


def test_every_problem_comes_back(tmp_path):
    pack = write_pack(tmp_path, {"data/levels.plist": levels(itemCuont=1, timeLimit="soon")})
    with pytest.raises(RefusalError) as refused:
        check_aside(pack, None)()
    assert {problem.place.steps[-1] for problem in refused.value.problems} == {"itemCuont", "timeLimit"}


@pytest.mark.skipif(not shutil.which("false"), reason="needs a program that fails")
def test_a_checker_that_dies_is_a_problem_like_any_other(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "executable", shutil.which("false"))
    with pytest.raises(RefusalError, match="cut short"):
        check_aside(tmp_path, None)()

"""What a playtest and a tuning say about terrain, friends, secrets and levels that the bot can't solve."""

import html
import json
import re

import pytest

from tests.support.command import bomber
from tests.support.packs import plist, write_pack

WALK = {"layout": "P__\n__E", "brickCount": 0}
# The crate has to go round a corner to the pit.
PUZZLE = {
    "layout": "____X\nPC__X\nXX_XX\nXXOXX\nXXeXX",
    "legend": {"C": "crate", "O": "pit", "e": "exit"},
    "brickCount": 0,
    "timeLimit": 8,
    "solution": {"seed": 1, "moves": "25R 16U 16R 200D"},
}


@pytest.fixture
def run(tmp_path):
    def command(name, levels, *options):
        pack = write_pack(tmp_path / "pack", {"data/levels.plist": plist({"format": 3, "levels": levels})})
        return bomber(name, "--pack", pack, "--jobs", 1, *options)

    return command


@pytest.fixture
def playtest(run, tmp_path):
    def lines_and_page(levels, *options, runs=2):
        result = run("playtest", levels, "--runs", runs, "--json", *options, "--report", tmp_path / "r.html")
        assert result.exit_code == 0, result.output
        page = html.unescape(re.sub(r"<[^>]*>", "", (tmp_path / "r.html").read_text(encoding="utf-8")))
        return [json.loads(line) for line in result.stdout.splitlines()], page

    return lines_and_page


def test_a_solution_that_the_bot_cant_match_is_told_in_place_of_a_share(run, playtest):
    solved = WALK | {
        "layout": "P__\n__e",
        "legend": {"e": "exit"},
        "kit": {"bomb": 2},
        "solution": {"seed": 1, "moves": "32R 30D"},
    }
    (easy, puzzle, after), page = playtest([solved, PUZZLE, WALK])
    assert (easy["beyondTheBot"], puzzle["beyondTheBot"], "beyondTheBot" in after) == (False, True, False)
    assert (after["powers"]["bombs"], after["unbeaten"]) == (3, 2)
    assert "Beyond the bot" in page
    assert "0% won (0%" not in page
    text = " ".join(run("playtest", [PUZZLE], "--runs", 2).stdout.split())
    assert "can't match the solution of level 1" in text
    assert "0%" not in text


def test_tune_declines_a_level_whose_solution_the_bot_cant_match(run):
    result = run("tune", [PUZZLE], "--from", 80, "--to", 80)
    assert result.exit_code == 1
    assert "Level 1 can't be tuned" in result.output


def test_deaths_by_terrain_are_counted_and_advised_on(playtest):
    flood = {"when": "start", "change": "lava"}
    level = {"layout": "Pttt_E\nttXXXX", "legend": {"t": flood, "P": ["start", flood]}, "brickCount": 0}
    (line,), page = playtest([level], "--fresh", runs=20)
    assert (line["losses"]["terrain"], line["killedByTerrain"]) == (20, {"lava": 20})
    assert "20 of its 20 losses are to Lava" in page


def test_lost_friends_are_counted_and_advised_on(playtest):
    flood = {"when": "start", "change": "lava"}
    legend = {"d": ["duckling", flood], "s": flood, "e": "exit"}
    level = {"layout": "dssssssP_e\nXXXXXXX__X", "legend": legend, "brickCount": 0, "escort": "duckling"}
    level |= {"timeLimit": 10}
    (line,), page = playtest([level], "--fresh", runs=20)
    assert line["losses"]["friendLost"] > 10
    assert "loses its friend" in page


def test_every_level_is_played_in_order_and_a_secret_one_gives_nothing_to_the_rest(playtest):
    door = {"layout": "PS_e\n__XX", "legend": {"S": {"leadsTo": "Cave"}, "e": "exit"}, "brickCount": 0}
    cave = WALK | {"name": "Cave", "secret": True, "kit": {"bomb": 2}}
    lines, _page = playtest([door, WALK, cave, WALK])
    assert [(line["wins"], line["powers"]["bombs"]) for line in lines] == [(2, 1), (2, 1), (2, 3), (2, 1)]


def test_a_secret_level_is_played_with_what_the_bot_had_at_its_entrance(playtest):
    door = {"layout": "PS_e\n__XX", "legend": {"S": {"leadsTo": "Cave"}, "e": "exit"}, "brickCount": 0}
    lines, _page = playtest([door, WALK | {"kit": {"bomb": 2}}, WALK | {"name": "Cave", "secret": True}])
    assert [line["powers"]["bombs"] for line in lines] == [1, 3, 1]

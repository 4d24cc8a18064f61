import pytest

from bomber.model.problem import ValidationError
from bomber.workshop.check import check_pack
from tests.support.packs import plist, write_pack

ROOM = "P________\n_X_X_X_X_\n_________\n_X_X_X_X_\n_________"
OGRE = {"picture": "pictures/items/bomb.png", "score": 1, "speed": 0, "hits": 50, "guard": 10}


def problems(folder, *entries, ogre=(), key="levels"):
    levels = [{"layout": ROOM, "brickCount": 3} | entry for entry in entries]
    files = {"data/levels.plist": plist({key: levels}), "data/enemies.plist": plist({"ogre": OGRE | dict(ogre)})}
    try:
        return check_pack(write_pack(folder, files)).warnings
    except ValidationError as refused:
        return refused.problems


def with_last_cell(character):
    return {"layout": ROOM[:-1] + character}


NO_RETURN = {"rules": {"barrelReturn": 0}}
FIGHTS = {
    "the guard outlasts the clock": ({}, {}, "Error"),
    "over its phases": ({"hits": 1, "guard": 0, "phases": [{"hits": 1}, {"hits": 49, "guard": 10}]}, {}, "Error"),
    "in a wave": ({}, {"enemies": {}, "waves": [{"ogre": 1}]}, "Error"),
    "not on the easy difficulty": ({"hits": 30}, {}, "Warning"),
    "an item gives time": ({}, {"items": {"clock": 1}}, "Warning"),
    "an upgrade might help": ({}, {"offersUpgrade": True}, "Warning"),
    "some deals have none": ({}, {"enemies": {"ogre": "0-1"}}, "Warning"),
    "no guard, but one bomb at a time": ({"guard": 0}, {"timeLimit": 100}, "Warning"),
    "no guard, and a remote": ({"guard": 0}, {"timeLimit": 100, "kit": {"remote": 1}}, None),
    "a weakness with no kick": ({"weakness": "kick"}, {}, "Warning"),
    "a weakness and a kick": ({"weakness": "kick"}, {"kit": {"kick": 1}}, None),
    "a weakness and a conveyor": ({"weakness": "conveyor"}, with_last_cell("^"), None),
    "a barrel that comes back": ({"weakness": "barrel"}, with_last_cell("!"), None),
    "too few barrels": ({"weakness": "barrel"}, with_last_cell("!") | NO_RETURN, "Warning"),
    "one barrel is enough": ({"weakness": "barrel", "weakHits": 40}, with_last_cell("!") | NO_RETURN, None),
    "a shock drops its guard": ({"speed": 1, "behaviour": "wander"}, {"rules": {"shock": 5}}, None),
    "it need not be defeated": ({}, {"defeatAllEnemies": False}, None),
    "time enough": ({}, {"timeLimit": 600}, None),
}


@pytest.mark.parametrize(("ogre", "keys", "severity"), FIGHTS.values(), ids=FIGHTS)
def test_a_fight_that_surely_outlasts_the_clock_is_an_error_and_a_doubtful_one_a_warning(
    tmp_path, ogre, keys, severity
):
    found = problems(tmp_path, {"enemies": {"ogre": 1}} | keys, ogre=ogre)
    assert [(each.severity, "hits on ogre" in each.cause) for each in found] == ([(severity, True)] if severity else [])


@pytest.mark.parametrize("weakness", ["barrel", "conveyor", "ice"])
def test_a_weakness_that_the_map_cannot_supply_does_not_excuse_a_hopeless_fight(tmp_path, weakness):
    found = problems(tmp_path, {"enemies": {"ogre": 1}}, ogre={"weakness": weakness})
    assert [each.severity for each in found if "hits on ogre" in each.cause] == ["Error"]


def test_the_problem_says_how_long_the_fight_takes(tmp_path):
    (problem,) = problems(tmp_path, {"enemies": {"ogre": 1}})
    assert "guard of 10 s after a hit, the 50 hits on ogre take 493 s, and the clock has 240 s" in problem.cause


SHORT = {"rules": {"fuse": 0.1}}
FUSES = {
    "too short": (SHORT, True),
    "too slow a player": ({"rules": {"speed": 0.5}}, True),
    "a remote is under a brick": (SHORT | {"items": {"remote": 1}}, True),
    "a remote is in the kit": (SHORT | {"kit": {"remote": 1}}, False),
    "flames do no harm": (SHORT | {"kit": {"flameGuard": 1}}, False),
    "short, but long enough": ({"rules": {"fuse": 0.4}}, False),
    "a fast player": ({"rules": {"fuse": 0.2, "speed": 10}}, False),
}


@pytest.mark.parametrize(("keys", "is_too_short"), FUSES.values(), ids=FUSES)
def test_a_fuse_too_short_to_escape_is_a_warning(tmp_path, keys, is_too_short):
    found = [each for each in problems(tmp_path, keys) if "own bombs" in each.cause]
    assert [each.severity for each in found] == (["Warning"] if is_too_short else [])


def test_levels_that_share_a_short_fuse_share_its_warning(tmp_path):
    arena = SHORT | {"layout": ROOM[:-1] + "P"}
    (warning,) = problems(tmp_path, arena, arena, arena, key="arenas")
    assert "burns for 0.1 s, but with the starting powers it takes 0.4 s" in warning.cause
    assert "2 more levels" in warning.cause


def test_a_brick_with_no_refuge_from_a_short_fuse_asks_for_a_longer_one(tmp_path):
    found = problems(tmp_path, SHORT | with_last_cell("E") | {"brickCount": 0})
    assert [each.remedy.split(".")[0] for each in found if "no refuge" in each.cause] == ["Make the fuse longer"]

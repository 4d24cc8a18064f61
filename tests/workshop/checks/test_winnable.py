import pytest
from hypothesis import given
from hypothesis import strategies as st

from bomber.model.grid import DIRECTIONS
from bomber.model.problem import SourceLocation, ValidationError
from bomber.pack.maps.text_map import read_text_map
from bomber.sim import Command
from bomber.workshop.check import check_pack
from bomber.workshop.checks.reachability import Reachability
from tests.support.packs import plist, write_pack
from tests.support.scenes import Scene

FAR = "P" + "_" * 60 + "E __" + "X" * 60
NO_REFUGE = "P____1 _XXXXX XXX_1X XXXXEX"


def level(rows, **keys):
    return {"layout": rows.replace(" ", "\n"), "brickCount": 0} | keys


def with_item(name):
    return level("P_?E _XXX", itemWeights={name: 1})


def verdicts(folder, *entries):
    try:
        problems = check_pack(write_pack(folder, {"data/levels.plist": plist({"levels": entries})})).warnings
    except ValidationError as refused:
        problems = refused.problems
    return [
        ("warning" if each.is_warning else "error", each.advice) for each in problems if "reach this" not in each.cause
    ]


CASES = {
    "too far": ([level(FAR, timeLimit=10)], "error", "20 s away, and the clock has 10 s"),
    "too far without the speed of an earlier level": (
        [with_item("speed"), level(FAR, timeLimit=10)],
        "warning",
        "20 s",
    ),
    "too far whatever else it gave": ([with_item("kick"), level(FAR, timeLimit=10)], "error", "20 s"),
    "too far for some seeds": ([level(FAR.replace("E", "_"), brickCount=1, timeLimit=10)], "warning", "may be 17 s"),
    "too many bricks on the way": ([level("P_#####E _XXXXXXX", timeLimit=10)], "error", "20 s"),
    "too many for one bomb at a time": (
        [with_item("bomb"), level("P_#####E _XXXXXXX", timeLimit=10)],
        "warning",
        "20 s",
    ),
    "no refuge from the exit's brick": ([level(NO_REFUGE)], "error", "no refuge"),
    "none without a remote": ([with_item("remote"), level(NO_REFUGE)], "warning", "no refuge"),
    "none from a brick that is not needed": ([level("P_E__1 _XXXXX XXX_1X XXXX#X")], "warning", "no refuge"),
}


@pytest.mark.parametrize(("entries", "severity", "words"), CASES.values(), ids=CASES)
def test_a_level_that_surely_cannot_be_won_is_an_error_and_a_doubtful_one_a_warning(tmp_path, entries, severity, words):
    ((found, advice),) = verdicts(tmp_path, *entries)
    assert (found, words in advice) == (severity, True), advice


FINE = {
    "a teleporter shortens the way": level("P_1" + "_" * 55 + "_1_E _" + "X" * 61, timeLimit=10),
    "a teleporter is a refuge": level("P___1 _XXXX 1_EXX"),
    "a refuge is dug first": level("P____1 _XXXXX XX#_1X XX_XEX"),
    "a bomb reaches from further back": level("P_E _XX"),
}


@pytest.mark.parametrize("entry", FINE.values(), ids=FINE)
def test_a_level_that_can_be_won_passes(tmp_path, entry):
    assert verdicts(tmp_path, entry) == []


@given(st.lists(st.tuples(st.sampled_from(DIRECTIONS), st.sampled_from(DIRECTIONS), st.integers(1, 30)), max_size=30))
def test_no_player_gets_anywhere_sooner_than_the_least_time(tmp_path, moves):
    rows = "1_____@__ ___X_____ __X__>>__ @________"
    scene, text = Scene(rows), rows.replace("1", "P").replace("@", "1").replace(" ", "\n")
    least = Reachability(read_text_map(text, SourceLocation(tmp_path)), scene.game.rules, {}).least_walking_ticks(
        [(0, 0)]
    )
    for move, fallback, ticks in moves:
        assert scene.run(ticks, Command(move, fallback)).game.tick >= least[scene.player.cell]

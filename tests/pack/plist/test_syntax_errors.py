"""A slip in a hand-typed plist is reported on its own line, with its own cause."""

import plistlib
import random
import re
import struct

import pytest

from bomber.model.problem import Report
from bomber.pack import BUILT_IN
from bomber.pack.plist import line_numbers
from bomber.pack.plist.reader import read_plist
from bomber.workshop.check import check_pack
from tests.support.packs import LEVEL, assert_refused, errors_of, levels, plist, warnings_of, write_pack

ROOM = "\nP________\n_X_X_X_X_\n_________\n"


def caves(**changes_to_the_second):
    entries = [{"name": f"Cave {n}", "layout": ROOM, "brickCount": 3, "enemies": {"ghost": 1}} for n in (1, 2, 3)]
    entries[1] |= changes_to_the_second
    return entries


def line_of(text, words):
    return text.count("\n", 0, text.index(words)) + 1


@pytest.mark.parametrize("tag", ["dict", "array", "key", "string", "integer"])
@pytest.mark.parametrize("file", ["data/enemies.plist", "packs/cheese-moon/data/levels.plist"])
def test_a_missing_or_doubled_tag_is_found_within_a_line(tmp_path, file, tag):
    text, path = plist(plistlib.loads((BUILT_IN / file).read_bytes())), tmp_path / "typed.plist"
    for found in random.Random(1).sample(list(re.finditer(f"(?m)(^\t*)?</?{tag}>", text)), 10):
        for slip in ("", f"{found[0]}\n{found[0]}"):
            path.write_text(text[: found.start()] + slip + text[found.end() :], encoding="utf-8")
            with (report := Report()).collecting_errors():
                read_plist(path, report)
            (problem,) = report.problems
            named = [int(number) for number in re.findall(r"line (\d+)", f"{problem.location} {problem.cause}")]
            assert any(abs(line - text.count("\n", 0, found.start()) - 1) <= 1 for line in named), (found, problem)


TYPED = plist({"levels": caves()})
NAME = "<string>Cave 2</string>"
AT_THE_NAME = f"line {line_of(TYPED, NAME)}:"
SLIPS = {
    "curly quotes": (TYPED.replace('<plist version="1.0">', "<plist version=“1.0”>"), "line 3:", "curly quotes"),
    "curly quotes in the doctype": (TYPED.replace('"-//', "“-//"), "line 2:", "curly quotes"),
    "rich text": ("{\\rtf1\\ansi\n" + TYPED + "}", "rich text", "Make Plain Text"),
    "hyphens in a comment": (TYPED.replace(NAME, f"{NAME}<!-- hard -- or not -->"), AT_THE_NAME, "two hyphens"),
    "a ruled line": (TYPED.replace(NAME, f"{NAME}<!------->"), AT_THE_NAME, "two hyphens"),
    "smart dashes": (TYPED.replace(NAME, f"{NAME}<!— hard —>"), AT_THE_NAME, "long dash"),
    "a smart dash at the end": (TYPED.replace(NAME, f"{NAME}<!-- hard —>"), AT_THE_NAME, "long dash"),
    "a comment in a comment": (TYPED.replace(NAME, f"{NAME}<!--\n<!-- a --> -->"), AT_THE_NAME, "hold another"),
    "an endless comment": (TYPED.replace(NAME, f"{NAME}<!-- hard"), AT_THE_NAME, "never ends"),
    "an ampersand": (TYPED.replace("Cave 2", "Cave & 2"), AT_THE_NAME[:-1], "&amp;"),
    "a conveyor": (TYPED.replace("Cave 2", "P_<<_"), AT_THE_NAME, "&lt;"),
    "no bracket": (TYPED.replace(NAME, NAME[:-1]), AT_THE_NAME, "no >"),
    "the wrong closing tag": (TYPED.replace(NAME, "<string>2</integer>"), AT_THE_NAME, "ends with </integer>"),
    "true with no slash": (TYPED.replace(NAME, "<true>"), AT_THE_NAME, "Write <true/>"),
    "loose text far below its neighbour": (
        TYPED.replace("</array>", "</array> oops"),
        f"line {line_of(TYPED, '</array>')}:",
        '"oops"',
    ),
    "cut short": (TYPED[: TYPED.index(NAME) + len(NAME)], AT_THE_NAME, "cut off"),
    "windows line ends": (TYPED.replace(NAME, "<string>2").replace("\n", "\r\n"), AT_THE_NAME, "not closed"),
    "two levels run together": (
        TYPED.replace("\t\t</dict>\n\t\t<dict>\n", "", 1),
        f"line {line_of(TYPED, NAME) - 3}:",
        "Put </dict> and <dict>",
    ),
}


@pytest.mark.parametrize("case", SLIPS.values(), ids=SLIPS)
def test_a_slip_is_one_problem_with_its_cause(tmp_path, case):
    assert_refused(tmp_path, {"data/levels.plist": case[0]}, *case[1:])


NAMED = 'level 2, "Cave 2"'
PLACES = {
    "a wrong kind": ({"levels": caves(enemies={"gohst": 1})}, f"{NAMED}, enemies, gohst", "gohst"),
    "from the generator": ({"levels": caves(wallCount=77)}, f"{NAMED}, wallCount", "wallCount"),
    "in a wave": ({"levels": caves(waves=[{"ram": 1}, {"gohst": 1}])}, f"{NAMED}, waves, entry 2, gohst", "gohst"),
    "in a layout": ({"levels": caves(layout="\nP__\n_%_\n")}, f"{NAMED}, layout, row 2, column 2", "_%_"),
    "taken from the defaults": (
        {"defaults": {"survive": 50}, "levels": caves(timeLimit=40)},
        f"{NAMED}, survive",
        "survive",
    ),
    "in a stage": (
        {"levels": caves(), "endless": {"stages": caves(world="moon")}},
        'endless, stage 2, "Cave 2", world',
        "<key>world",
    ),
}


@pytest.mark.parametrize(("content", "steps", "words"), PLACES.values(), ids=PLACES)
def test_a_problem_has_its_line_and_the_name_of_its_level(tmp_path, content, steps, words):
    text = plist(content)
    assert_refused(tmp_path / "xml", {"data/levels.plist": text}, f"{steps}, line {line_of(text, words)}:")
    binary = plistlib.dumps(content, fmt=plistlib.FMT_BINARY)
    assert_refused(tmp_path / "binary", {"data/levels.plist": binary}, f"{steps}:")


def test_a_missing_key_has_the_line_of_its_level(tmp_path):
    assert_refused(tmp_path, {"data/levels.plist": levels(brickCount=None)}, "level 1, brickCount, line 7:")


def test_warnings_and_other_files_have_lines_too(tmp_path):
    text = plist({"levels": caves(par=999)})
    (warning,) = warnings_of(tmp_path, {"data/levels.plist": text})
    assert f"{NAMED}, par, line {line_of(text, '<key>par')}:" in warning
    assert "ghost, speed, line 7:" in errors_of(tmp_path, {"data/enemies.plist": plist({"Ghost": {"Speed": -1}})})[0]


def test_a_clean_pack_is_not_read_again_for_lines(tmp_path, monkeypatch):
    monkeypatch.setattr(line_numbers, "read_nodes", pytest.fail)
    assert check_pack(write_pack(tmp_path)).warnings == []


def binary(value):
    return plistlib.dumps({"levels": [LEVEL | {"bombSupply": value}]}, fmt=plistlib.FMT_BINARY)


def nested(depth, width):
    value = ["a"]
    for _ in range(depth):
        value = [value] * width
    return value


def array_that_holds_itself():
    value = []
    value.append(value)
    return value


def handmade(objects, offsets):
    """A binary plist with references and offsets of two bytes, whose top value is the first."""
    table, trailer = struct.pack(f">{len(offsets)}H", *offsets), (2, 2, len(offsets), 0, 8 + len(objects))
    return b"bplist00" + objects + table + struct.pack(">6xBBQQQ", *trailer)


def overlapping_strings(count=1000):
    array = b"\xaf\x11" + struct.pack(f">{count + 1}H", count, *range(1, count + 1))
    return handmade(array + b"\x5f\x11\x03\xe8" + b"a" * 1000, [8, *[8 + len(array)] * count])


def chain_of_arrays(count=5000):
    arrays = b"".join(b"\xa1" + struct.pack(">H", index + 1) for index in range(count))
    return handmade(arrays + b"\xa0", range(8, 9 + 3 * count, 3))


TOO_MUCH = {
    "shared arrays": (binary(nested(25, 2)), "500,000"),
    "a shared string": (binary(["a" * 10_000] * 1000), "characters"),
    "many tags": (levels().replace("<array>", "<array>" + "<true/>" * 500_000), "500,000"),
    "deep": (binary(nested(40, 1)), "32 deep"),
    "deeper than the stack": (chain_of_arrays(), "32 deep"),
    "endless": (binary(array_that_holds_itself()), "32 deep"),
    "deep xml": (f"<plist>{'<array>' * 5000}{'</array>' * 5000}</plist>", "32 deep"),
    "overlapping": (overlapping_strings(), "damaged"),
}


@pytest.mark.parametrize("name", TOO_MUCH)
def test_a_plist_that_unfolds_too_far_is_refused(tmp_path, name):
    saved, words = TOO_MUCH[name]
    assert_refused(tmp_path, {"data/levels.plist": saved}, words)

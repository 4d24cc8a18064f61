import plistlib
import re

import pytest

from bomber.model.goal import DefeatAll, Goal
from bomber.model.kinds import Ability, SpecialAttack
from bomber.workshop.check import check_pack
from tests.support.packs import LEVEL, assert_refused, dealt, errors_of, levels, plist, png, write_pack

SAVINGS = {
    "binary": lambda text: plistlib.dumps(plistlib.loads(text.encode()), fmt=plistlib.FMT_BINARY),
    "bom and crlf": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "utf-16": lambda text: text.replace("UTF-8", "UTF-16").encode("utf-16"),
    "utf-16 still declared as utf-8": lambda text: text.encode("utf-16"),
    "blank line first": lambda text: "\n  " + text,
    "numbers as strings": lambda text: text.replace("integer>", "string>").replace("real>", "string>"),
    "numbers as reals": lambda text: text.replace("<integer>", "<real>").replace("</integer>", ".0</real>"),
    "spaces round values": lambda text: text.replace("<integer>", "<integer> ").replace("</key>", " </key>"),
    "letter case": lambda text: re.sub("(?<=<key>)[^<]*", lambda key: key[0].upper(), text),
}
TUNED = {
    "data/levels.plist": levels(timeLimit=90),
    "data/items.plist": plist({"format": 1, "kick": {"weight": 500, "effects": {"bombs": 2}}}),
    "data/enemies.plist": plist({"ghost": {"speed": 2.5}}),
    "data/rules.plist": plist({"lives": 5, "fuse": 1.5}),
}


@pytest.mark.parametrize("save", SAVINGS.values(), ids=SAVINGS)
def test_however_the_four_files_are_saved_they_mean_the_same(tmp_path, save):
    assert dealt(tmp_path / "saved", {name: save(text) for name, text in TUNED.items()}) == dealt(
        tmp_path / "plain", TUNED
    )
    assert check_pack(tmp_path / "saved").pack.rules == check_pack(tmp_path / "plain").pack.rules


def test_a_packs_entries_override_the_built_in_ones_key_by_key(tmp_path, built_in):
    rules, usual = check_pack(write_pack(tmp_path, TUNED)).pack.rules, built_in.pack.rules
    assert (rules.lives, rules.fuse_ticks, rules.flame_ticks) == (5, 90, usual.flame_ticks)
    assert (rules.enemies["ghost"].steps_per_tick, rules.enemies["ghost"].passes_bricks) == (250, True)
    assert (rules.items["kick"].weight, rules.items["kick"].bombs, rules.items["kick"].abilities) == (500, 2, set())
    assert rules.items["life"] == usual.items["life"]


def test_a_level_needs_only_a_map_and_a_brick_count(tmp_path):
    (spec,) = check_pack(write_pack(tmp_path, {"data/levels.plist": levels(itemCount=None, enemies=None)})).pack.levels
    assert (spec.name, spec.item_count, spec.enemies) == ("Level 1", 0, {})
    assert spec.goal == Goal(time_limit_ticks=240 * 60, clear_bonus=1000, tasks=(DefeatAll(),))


def test_a_pack_can_add_kinds_with_pictures_of_its_own(tmp_path):
    imp = {"picture": "imp.png", "speed": 2, "score": 5, "behaviour": "Hunt", "passes": ["bombs"], "trick": "teleport"}
    feast = {"picture": "imp.png", "rarity": "rare", "weight": 1, "effects": {"lives": 2, "abilities": ["KICK"]}}
    files = {
        "data/imp.png": png(20, 30),
        "data/enemies.plist": plist({"imp": imp, "ghost": {"picture": "imp.png"}}),
        "data/items.plist": plist({"feast": feast}),
        "data/levels.plist": levels(enemies={"IMP": 2}, itemWeights={"feast": 1}),
    }
    level = dealt(tmp_path, files)[0]
    assert (set(level.enemies.values()), set(level.items.values())) == ({"imp"}, {"feast"})
    pack = check_pack(tmp_path).pack
    assert (pack.rules.enemies["imp"].attack, pack.rules.items["feast"].abilities) == (
        SpecialAttack.TELEPORT,
        {Ability.KICK},
    )
    assert (pack.enemy_looks["ghost"].picture.path, pack.enemy_looks["ghost"].frames) == (tmp_path / "data/imp.png", 1)


def edited(old, new):
    assert old in levels()
    return levels().replace(old, new)


COUNT = "<key>itemCount</key>"
IN_LEVELS = {
    "misspelt key": (levels(itemCount=None, itemCuont=3), "level 1, itemCuont", 'mean "itemCount"'),
    "misspelt required key": (levels(brickCount=None, brickCuont=9), 'mean "brickCount"'),
    "misspelt map key": (levels(map=None, mapp="field.tmx"), 'mean "map"'),
    "missing key": (levels(brickCount=None), "level 1, brickCount", "missing"),
    "misspelt enemy": (levels(enemies={"gohst": 1}), "enemies, gohst", 'mean "ghost"'),
    "strange enemy": (levels(enemies={"zzz": 1}), "Use one of: fireSprite"),
    "misspelt item": (levels(itemWeights={"sheild": 1}), 'mean "shield"'),
    "misspelt world": (levels(world="glasier"), 'mean "glacier"'),
    "misspelt map": (levels(map="feild.tmx"), "level 1, map", 'mean "field.tmx"'),
    "map and layout": (levels(layout="P_"), "both"),
    "no map": (levels(map=None), "no map"),
    "repeated key": (edited(COUNT, f"{COUNT}<integer>1</integer>{COUNT}"), "itemCount", "twice"),
    "repeated in another case": (levels(ITEMCOUNT=2), "itemCount", "twice"),
    "repeated kind": (levels(enemies={"ghost": 1, "Ghost": 1}), "ghost", "twice"),
    "unknown tag": (edited("<integer>20</integer>", "<int>20</int>"), "line 11", 'mean "integer"'),
    "tag in capitals": (edited(COUNT, "<Key>itemCount</Key>"), "line 12", 'mean "key"'),
    "bare value": (edited("<integer>3</integer>", "3"), "line 13", "outside any value"),
    "level without its dict": (
        plist({"levels": [{"map": "a"}]}).replace("\t\t<dict>", "").replace("\t\t</dict>", ""),
        "Wrap",
    ),
    "thousands or decimals": (levels(clearBonus="1.000"), "1 or 1000"),
    "minutes and seconds": (levels(timeLimit="2:30"), "in seconds"),
    "map with its folder": (levels(map="maps/field.tmx"), 'mean "field.tmx"'),
    "key with no value": (edited("<integer>3</integer>", ""), "line 12", "no value"),
    "value with no key": (edited(COUNT, ""), "line 13", "no key"),
    "loose text": (edited(COUNT, f"oops {COUNT}"), '"oops"'),
    "bad integer": (edited(">20<", ">2O<"), "level 1, brickCount", '"2O", not a number'),
    "decimal comma": (levels(timeLimit="2,5"), "timeLimit", "with a point"),
    "not a number": (levels(timeLimit="nan"), "out of range"),
    "fraction": (levels(brickCount=8.5), "not a whole number"),
    "negative": (levels(brickCount=-1), "from 0 to"),
    "boolean count": (levels(itemCount=True), "a yes or no, not a number"),
    "word for a boolean": (levels(defeatAllEnemies="maybe"), "<true/>"),
    "array of enemies": (levels(enemies=["ghost"]), "an array, not a dictionary"),
    "unclosed tag": (edited("20</integer>", "20"), "line 11", "<integer> is not closed"),
    "empty": ("", "empty"),
    "json": ('{"levels": []}', "JSON"),
    "not utf-8": (levels(name="Café").encode("cp1252"), "line 22", "UTF-8"),
    "array at the top": (plist([LEVEL]), "an array, not a dictionary"),
    "no levels": (plist({"levels": []}), "no levels"),
    "newer format": (plist({"format": 99, "levels": [LEVEL]}), "Update Bomber"),
    "damaged binary": (SAVINGS["binary"](levels())[:-9], "damaged"),
    "too many levels": (plist({"levels": [LEVEL] * 1001}), "limit is 1,000"),
    "too many enemies": (levels(enemies={"ghost": 300, "ram": 201}), "limit is 500"),
}


@pytest.mark.parametrize("case", IN_LEVELS.values(), ids=IN_LEVELS)
def test_a_mistake_in_levels_is_one_problem_with_its_place_and_remedy(tmp_path, case):
    assert_refused(tmp_path, {"data/levels.plist": case[0]}, "data/levels.plist", *case[1:])


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("rules", {"fuze": 2}, 'mean "fuse"'),
        ("rules", {"angerKind": "gost"}, 'mean "ghost"'),
        ("rules", {"killMultipliers": [1, "x"]}, "killMultipliers, entry 2"),
        ("enemies", {"gohst": {"speed": 2}}, 'mean "ghost"'),
        ("enemies", {"ghost": {"behavior": "hunt"}}, 'mean "behaviour"'),
        ("enemies", {"ghost": {"passes": ["brick"]}}, 'mean "bricks"'),
        ("enemies", {"ghost": {"frames": 7}}, "rows of 7 square frames"),
        ("enemies", {"ghost": {"picture": "gone.png"}}, "gone.png"),
        ("items", {"bomb": {"effects": {"bomb": 1}}}, 'effects, bomb, line 9: There is no key "bomb". Did you'),
        ("items", {"bomb": 5}, "not a dictionary"),
        ("worlds", {"dunes": {"music": "levels.plist"}}, "Ogg Vorbis"),
    ],
)
def test_a_mistake_in_any_other_plist_is_one_problem(tmp_path, name, content, words):
    assert_refused(tmp_path, {f"data/{name}.plist": plist(content)}, f"data/{name}.plist", words)


def test_all_of_a_packs_problems_come_at_once(tmp_path):
    entries = [LEVEL | {"timeLimit": "soon", "itemCount": -1, "map": "a.txt"}, LEVEL | {"brickCount": 999}]
    files = {
        "data/levels.plist": plist({"nam": "Mine", "levels": entries}),
        "data/rules.plist": plist({"lives": 0}),
        "maps/a.txt": "P_$",
    }
    places = [re.sub(r", line \d+$", "", problem.split(": ")[1]) for problem in errors_of(tmp_path, files)]
    assert places == [
        "/data/rules.plist, lives",
        "/data/levels.plist, nam",
        "/data/levels.plist, level 1, itemCount",
        "/data/levels.plist, level 1, timeLimit",
        "/maps/a.txt, line 1, column 3",
        "/data/levels.plist, level 2, brickCount",
    ]


def test_a_file_whose_name_nearly_matches_gets_a_warning(tmp_path):
    (warning,) = check_pack(write_pack(tmp_path, {"data/enemys.plist": plist({})})).warnings
    assert "enemies.plist" in warning.remedy


def test_a_file_that_cannot_be_read_does_not_make_its_kinds_unknown(tmp_path):
    files = {"data/enemies.plist": "<plist><dict>", "data/levels.plist": levels(enemies={"bat": 1})}
    assert_refused(tmp_path, files, "enemies.plist", "still open")


def test_counts_are_held_against_the_map_even_if_another_key_is_wrong(tmp_path):
    problems = errors_of(tmp_path, {"data/levels.plist": levels(timeLimit="x", brickCount=900)})
    assert ["timeLimit" in problems[0], "won't fit" in problems[1]] == [True, True]

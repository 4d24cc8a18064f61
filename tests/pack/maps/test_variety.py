"""The classes and keys of format 2, as designers write them and get them wrong."""

import json

import pytest

from bomber.model.goal import Defeat, DefeatAll, Survive
from bomber.model.kinds import Behaviour, SpecialAttack
from bomber.pack import BUILT_IN
from bomber.pack.maps.reader import MapReader
from bomber.workshop.check import check_map, check_pack
from tests.support.packs import (
    HEIGHT,
    LEVEL,
    STONE,
    assert_refused,
    dealt,
    layers,
    levels,
    mark,
    marked,
    objects,
    plist,
    text_files,
    tileset,
    tmx,
    write_pack,
)

GIANT = {"picture": "pictures/enemies/golem.png", "frames": 4, "score": 1, "speed": 1, "behaviour": "hunt", "size": 2}
SLOT, ROOM = mark("slot", (5, 1), (3, 2), kind="room"), {"room/a.txt": "X__ ___"}
FENCE = {(10, y): STONE for y in range(1, HEIGHT)}
PUZZLE = {"brickCount": 0, "itemCount": 0, "enemies": None}
LOOP = '<map width="3" height="2" tilewidth="16" tileheight="16"><layer name="objects"><data/></layer>{}</map>'


def giant(**changes):
    keys = {key: value for key, value in (GIANT | changes).items() if value is not None}
    return {"data/enemies.plist": plist({"giant": keys})}


def pack_of(folder, files):
    return check_pack(write_pack(folder, files)).pack


def warnings_of(folder, files):
    return [str(warning) for warning in check_pack(write_pack(folder, files)).warnings]


MISTAKES = {
    "a range backwards": (marked(brickCount="30-20"), "brickCount", "Write 20-30"),
    "a range too high": (marked(brickCount="20-99"), "brickCount", "99 bricks", "room for 94"),
    "a range too low": (marked(brickCount="2-20"), "brickCount", "takes 4 bricks"),
    "walls with no room left": (marked(wallCount=80), "wallCount", "80", "74 beside its bricks"),
    "a chance in percent": (marked(mark("wall", (5, 1), chance="50%")), "(5, 1), chance", "A half is 0.5"),
    "a chance on a mark": (marked(mark("enemy", (9, 1), chance=0.5)), "chance", "range"),
    "no such colour": (marked(mark("door", (5, 1), kind="rde")), "(5, 1)", 'Did you mean "red"'),
    "a door with no key": (marked(mark("door", (5, 1), kind="red")), "(5, 1)", "no red key or switch"),
    "a key behind its door": (
        marked(mark("door", (10, 0), kind="red"), mark("key", (15, 0), kind="red"), walls=FENCE),
        "(10, 0)",
        "before this red door",
    ),
    "a key on the exit": (
        marked(mark("key", (5, 1), kind="red"), mark("exit", (5, 1))), "both a key and an exit"
    ),
    "no such folder": (marked(SLOT, pieces={"rooms/a.txt": "___ ___"}), "object 6", 'Did you mean "rooms"'),
    "no piece": (marked(SLOT, pieces={"room/notes.md": "Soon"}), "has no piece", "3×2"),
    "a piece of another size": (marked(SLOT, pieces=ROOM | {"room/b.txt": "____"}), "b.txt", "4×1", "3×2"),
    "a mistake in a piece": (
        marked(SLOT, SLOT.replace('x="80"', 'x="160"'), pieces={"room/a.txt": "K_D ___"} | {"room/b.txt": "G__ ___"}),
        "b.txt, cell (0, 0)",
        "no blue key",
    ),
    "starts in some pieces": (marked(SLOT, pieces=ROOM | {"room/b.txt": "P__ ___"}), "b.txt", "1 start"),
    "a piece over a thing": (marked(SLOT, mark("exit", (6, 1)), pieces={"room/a.txt": "_~_ ___"}), "a.txt", "(6, 1)"),
    "slots that overlap": (marked(SLOT, mark("slot", (7, 2), (3, 2), kind="room"), pieces=ROOM), "(7, 2)", "overlaps"),
    "a slot in itself": (
        marked(SLOT, pieces={"room/a.tmx": LOOP.format(objects(mark("slot", (0, 0), (3, 2), kind="room")))}),
        "their own pieces",
    ),
    "a slot off the map": (marked(mark("slot", (18, 1), (5, 2), kind="room"), pieces=ROOM), "outside the map"),
    "a full zone": (marked(mark("zone", (5, 1), (2, 2), brickCount=5)), "object 6, brickCount", "room for 4"),
    "a zone's items": (marked(mark("zone", (5, 1), (2, 2), brickCount="1-3", itemCount=2)), "itemCount", "1 brick"),
    "zones that overlap": (marked(mark("zone", (5, 1), (2, 2)), mark("zone", (6, 2))), "(6, 2)", "overlaps"),
    "nobody to defeat": (marked(defeat=["ram"]), "defeat", "no ram"),
    "too few to collect": (marked(items={"clock": "1-3"}, collect={"clock": 2}), "collect, clock", "sure to have 1"),
    "a survival that outlasts the clock": (marked(survive=240), "survive", "timeLimit"),
    "a kit that is spent": (marked(kit={"shield": 1}), "kit, shield", "no lasting power"),
    "a level's rule": (marked(rules={"fuse": 0}), "level 1, rules, fuse", "out of range"),
    "a long hint": (marked(hint="word " * 40), "hint", "140"),
    "too few bombs": (text_files("P__##E\n___XXX", **PUZZLE, bombSupply=2), "bombSupply", "3 bombs to get to the exit"),
    "none for the key": (text_files("P__DE\n_#XXX\nX#KXX", **PUZZLE, bombSupply=1), "3 bombs"),
    "none to collect": (
        marked(mark("exit", (5, 0)), mark("brick", (9, 0)), mark("item", (9, 0), kind="life"), **PUZZLE, bombSupply=0,
               collect={"life": 1}),
        "1 bomb to collect",
    ),
    "too few for a thrower": (giant(hits=3, trick="throw") | marked(
        mark("exit", (5, 0)), mark("enemy", (9, 0), kind="giant"), **PUZZLE, bombSupply=2), "3 bombs to defeat"),
    "a slot of another size": (marked(SLOT, pieces={"room/a.txt": "__", "room/b.txt": "X_"}), "object 6", "2×1"),
    "a rule on a level": (marked(fuse=1), "fuse", 'called "rules"'),
    "a level's key in its rules": (marked(rules={"timeLimit": 9}), "rules, timeLimit", "Move it out"),
    "the pack's key on a level": (marked(coop={"lives": 1}), "coop", 'next to "levels"'),
    "symmetry on a level": (marked(symmetry="mirror"), "Only an arena"),
    "a default": ({"data/levels.plist": plist({"defaults": {"tmeLimit": 9}, "levels": [LEVEL] * 2})}, "defaults, tme"),
    "a giant in a wall": (giant() | marked(mark("enemy", (9, 0), kind="giant"), walls=FENCE), "(10, 1)", "wall"),
    "a giant off the map": (giant() | marked(mark("enemy", (19, 0), kind="giant")), "(19, 0)", "outside"),
    "a giant with no room": (giant() | {"data/levels.plist": levels(enemies={"giant": 1})}, "2×2", "Paint it"),
    "a giant among random walls": (giant() | marked(enemies={"giant": 1}, wallCount=1), "random walls"),
    "nothing to summon": (giant(tricks=["summon"]), "giant", "summons"),
    "a summoned summoner": (giant(size=1, trick="summon", summons="giant"), "giant, summons", "summons too"),
    "two lists of tricks": (giant(trick="stamp", tricks=["throw"]), "giant", "both trick and tricks"),
    "a phase's key": (giant(phases=[{"hits": 1}, {"trcks": []}]), "giant, phases, entry 2, trcks", '"tricks"'),
}  # fmt: skip


@pytest.mark.parametrize("case", MISTAKES.values(), ids=MISTAKES)
def test_a_mistake_is_one_problem_with_its_place_and_remedy(tmp_path, case):
    assert_refused(tmp_path, *case)


@pytest.mark.parametrize(
    ("files", "words"),
    [
        (marked(mark("key", (5, 1), kind="red")), "no red door"),
        (marked(mark("door", (5, 1))), 'a property "kind": red, blue'),
        (marked(mark("wall", (5, 1))), 'needs a property "chance"'),
        (marked(mark("brick", (5, 1), chanse=0.5)), 'Did you mean "chance"'),
        (marked(mark("exit", (5, 1), chance=0.5)), "Only a wall, brick"),
        (marked(mark("zone", (5, 1), bricks=1)), 'Did you mean "brickCount"'),
        (marked(mark("zone", (5, 1), enemies=1)), "A zone has only"),
        (marked(enemies={"ram": "0-1"}, defeat=["ram"]), "Some deals have no ram"),
        (giant(hits=9, phases=[{"hits": 1}]), "hits of its own"),
        (text_files("K" + "_" * 30 + "PDE\n" + "_" * 32 + "XX", **PUZZLE, timeLimit=15), "the exit is 21 s away"),
        (marked(bombSupply=9), "some deals may need more bombs"),
    ],
)
def test_what_is_surely_unmeant_is_a_warning(tmp_path, files, words):
    (warning,) = warnings_of(tmp_path, files)
    assert words in warning


def test_a_pack_of_format_1_reads_the_new_words_as_it_always_did(tmp_path):
    inner = (
        '<tile id="0" type="barrel"/><tile id="1"><properties><property name="chance" value="0"/></properties></tile>'
    )
    marks = objects(mark("door", (8, 0), kind="wood"), mark("zone", (9, 0), (5, 5)), mark("wall", (6, 2), chance=1))
    worded = {"maps/field.tmx": tmx([*layers({(4, 2): 1}), marks], tileset(inner=inner))}
    worded["data/levels.plist"] = plist({"format": 1, "levels": [LEVEL]})
    assert dealt(tmp_path / "old", worded) == dealt(tmp_path / "plain", {"maps/field.tmx": tmx(layers({(4, 2): 1}))})
    assert sum("set format to 2" in warning for warning in warnings_of(tmp_path / "old", worded)) == 6
    assert (4, 2) in check_map(tmp_path / "old/maps/field.tmx", BUILT_IN).pack.levels[0].template.walls


def test_defaults_go_to_every_level_and_arena_that_lacks_its_own(tmp_path):
    defaults = {"map": "field.tmx", "brickCount": 4, "enemies": {"ram": 1}, "symmetry": "mirror", "survive": 5}
    defaults["rules"] = {"fuse": 1, "flame": 1}
    own = {"BrickCount": 8, "enemies": {"ghost": 1}, "rules": {"flame": 2}}
    arenas = [{"layout": "P____P\n______\n______", "enemies": {}}]
    pack = pack_of(
        tmp_path, {"data/levels.plist": plist({"defaults": defaults, "levels": [{}, own], "arenas": arenas})}
    )
    seen = [(each.brick_count, each.enemies, each.rules.fuse_ticks, each.rules.flame_ticks) for each in pack.levels]
    assert seen == [(4, {"ram": 1}, 60, 60), (8, {"ghost": 1}, 60, 120)]
    assert (pack.arenas[0].symmetry, pack.arenas[0].goal.tasks, pack.rules.fuse_ticks) == ("mirror", (), 150)


@pytest.mark.parametrize(
    ("keys", "tasks"),
    [
        ({"defeat": "Ghost"}, (Defeat("ghost"),)),
        ({"defeat": ["ghost"], "defeatAllEnemies": True}, (DefeatAll(), Defeat("ghost"))),
        ({"survive": 2}, (DefeatAll(), Survive(120))),
    ],
)
def test_only_defeat_replaces_the_default_goal(tmp_path, keys, tasks):
    assert pack_of(tmp_path, marked(**keys)).levels[0].goal.tasks == tasks


def test_a_level_can_lift_a_default_supply_or_goal(tmp_path):
    own = LEVEL | {"bombSupply": "Unlimited", "defeat": ["ghost"]}
    file = plist({"defaults": {"bombSupply": 50, "defeatAllEnemies": True}, "levels": [LEVEL, own]})
    specs = pack_of(tmp_path, {"data/levels.plist": file}).levels
    assert [(each.bomb_supply, each.goal.tasks) for each in specs] == [(50, (DefeatAll(),)), (None, (Defeat("ghost"),))]


def test_a_story_loses_the_plists_indentation_and_keeps_its_paragraphs(tmp_path):
    assert (
        pack_of(tmp_path, marked(story="\n\t\tOne\n\t\ttwo.\n\n\t\tThree.\n\t")).levels[0].story == "One two.\nThree."
    )


def test_a_phase_takes_what_it_does_not_say_from_its_kind(tmp_path):
    phases = [{"hits": 2, "speed": 0}, {"Tricks": ["summon", "stamp"], "behaviour": "drift"}]
    kinds = {"giant": GIANT | {"trick": "throw", "summons": "imp", "phases": phases}, "imp": GIANT | {"size": 1}}
    phases = pack_of(tmp_path, {"data/enemies.plist": plist(kinds)}).rules.enemies["giant"].phases
    assert [(each.hits, each.steps_per_tick, each.behaviour, each.attacks) for each in phases] == [
        (2, 0, Behaviour.HUNT, (SpecialAttack.THROW,)),
        (1, 100, Behaviour.DRIFT, (SpecialAttack.SUMMON, SpecialAttack.STAMP)),
    ]


@pytest.mark.parametrize("keys", [{"speed": 0}, {"speed": None, "phases": [{"speed": 1, "behaviour": "hunt"}]}])
def test_a_kind_need_not_say_what_follows_from_the_rest(tmp_path, keys):
    assert "giant" in pack_of(tmp_path, giant(behaviour=None, **keys)).rules.enemies


def test_a_list_of_special_attacks_replaces_a_built_in_kinds_one(tmp_path):
    pack = pack_of(tmp_path, {"data/enemies.plist": plist({"drake": {"tricks": ["stamp"]}})})
    assert pack.rules.enemies["drake"].attacks == (SpecialAttack.STAMP,)


@pytest.mark.parametrize(("size", "corner"), [((1, 1), (8, 1)), ((2, 2), (8, 1)), ((4, 4), (9, 2))])
def test_a_rectangle_is_one_large_enemy(tmp_path, size, corner):
    (level,) = dealt(tmp_path, giant() | marked(mark("enemy", (8, 1), size, kind="giant"), enemies=None), 1)
    assert level.enemies == {corner: "giant"}


def test_a_property_may_come_from_the_project_or_a_template(tmp_path):
    zone = {"name": "zone", "type": "class", "members": [{"name": "brickCount", "value": "3"}]}
    files = marked(mark("zone", (5, 1), (3, 1), itemCount=1).replace("<object ", '<object template="z.tx" '), **PUZZLE)
    files["maps/z.tx"] = f"<template>{mark('zone', (0, 0), brickCount=2)}</template>"
    files["maps/field.tmx"] = files["maps/field.tmx"].replace(
        "</objectgroup>", mark("zone", (9, 1), (3, 1)) + mark("exit", (15, 0)) + "</objectgroup>"
    )
    (level,) = dealt(tmp_path, files | {"my.tiled-project": json.dumps({"propertyTypes": [zone]})}, 1)
    assert (len(level.bricks), len(level.items)) == (5, 1)


def test_a_piece_is_read_once_and_files_that_are_no_pieces_are_passed_over(tmp_path, monkeypatch):
    read, in_file = [], MapReader.read_file
    monkeypatch.setattr(
        MapReader, "read_file", lambda maps, path, legend: read.append(path.name) or in_file(maps, path, legend)
    )
    pieces = ROOM | {"room/._a.txt": "junk", "room/a.txt~": "junk", "room/Thumbs.db": "junk"}
    dealt(tmp_path, marked(SLOT, mark("slot", (9, 1), (3, 2), kind="room"), pieces=pieces))
    assert read == ["field.tmx", "a.txt"]

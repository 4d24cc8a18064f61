"""Terrain, triggers, routes and secret exits, as Tiled maps and legends have them."""

import pytest

from bomber.generate import deal
from bomber.model.fixtures import Price, Route, Switch, Trigger, When
from bomber.model.grid import DOWN, LEFT, RIGHT, UP
from bomber.model.roles import Role
from bomber.model.terrain import TerrainCell
from bomber.workshop.check import check_pack
from bomber.workshop.scaffolding.new_pack import new_pack
from tests.support.packs import (
    FLIP_DIAGONAL,
    FLIP_X,
    STONE,
    layer,
    layers,
    levels,
    mark,
    marked,
    objects,
    plist,
    png,
    tileset,
    tmx,
    write_pack,
)
from tests.support.terrain_maps import IDEAS, LEGEND, line, named, read, typed


def clean(folder, files):
    template, messages = read(folder, files)
    assert messages == []
    return template


def terrain_tile(tile_id, **properties):
    own = "".join(f'<property name="{name}" value="{value}"/>' for name, value in properties.items())
    return f'<tile id="{tile_id}" type="terrain"><properties>{own}</properties></tile>'


def test_tiles_give_terrain_on_any_layer_with_their_turn_and_blocks_stand_on_floors(tmp_path):
    tiles = (
        terrain_tile(5, kind="Arrow") + terrain_tile(6, kind="crate") + terrain_tile(7, kind="plate", signal="Vault")
    )
    floors = layer("terrain", {(2, 0): 6, (4, 0): 6 | FLIP_X, (6, 0): 6 | FLIP_DIAGONAL, (8, 0): 8})
    field = tmx([floors, *layers({(8, 0): 7})[1:]], tileset(inner=tiles))
    terrain = clean(tmp_path, {"maps/field.tmx": field}).terrain
    assert [terrain.at((x, 0)).direction for x in (2, 4, 6)] == [RIGHT, LEFT, DOWN]
    assert terrain.at((8, 0)) == TerrainCell("crate", beneath=TerrainCell("plate", signal="vault"))


def test_a_kind_with_a_class_of_its_own_means_the_same_through_the_class_terrain(tmp_path):
    own = [
        mark("brick", (2, 0)),
        mark("barrel", (3, 0)),
        mark("door", (4, 0), kind="red"),
        mark("wall", (5, 0), chance=1),
    ]
    general = [mark("terrain", (x, 0), kind=kind) for x, kind in ((2, "brick"), (3, "barrel"), (5, "wall"))]
    general.append(mark("terrain", (4, 0), kind="door", signal="RED"))
    assert clean(tmp_path, marked(*general)).terrain == clean(tmp_path, marked(*own)).terrain


def test_chances_timed_switches_secret_exits_and_teleporters(tmp_path):
    marks = [
        mark("terrain", (2, 0), kind="hardBrick", chance=0.5),
        mark("terrain", (3, 0), kind="lava", chance=0.25),
        mark("switch", (4, 0), kind="red", seconds=1.5),
        mark("exit", (5, 0), leadsTo="Cave"),
        mark("exit", (6, 0)),
        mark("terrain", (7, 0), (2, 1), kind="teleporter", signal="A"),
    ]
    template = clean(tmp_path, marked(*marks))
    assert template.chances == {(Role.BRICK, (2, 0)): 0.5, (Role.TERRAIN, (3, 0)): 0.25}
    assert (template.fixtures.switches, template.fixtures.secret_exits) == (
        {(4, 0): Switch("red", 90)},
        {(5, 0): "Cave"},
    )
    assert (template.exits, template.terrain.teleporters) == (((6, 0),), {(7, 0): (8, 0), (8, 0): (7, 0)})


def test_a_trigger_has_all_its_properties_in_any_order_of_objects(tmp_path):
    shop = {"price": "3 gems", "open": "Red", "send": "a, B", "shut": "blue", "repeat": "true", "delay": 2}
    shop |= {"change": "arrow", "direction": "up", "spawn": "ghost", "give": "bomb", "target": 90, "area": "Wing"}
    marks = [
        mark("trigger", (2, 0), **shop, say="Hello", speaker="Ann", checkpoint="yes"),
        mark("trigger", (2, 0), signal="A", send="c"),
        named("", (5, 1), (2, 1)),
        named("wing", (2, 1), id_=92),
    ]
    triggers = clean(tmp_path, marked(*marks)).fixtures.triggers
    assert set(triggers) == {
        Trigger(((2, 0),), ((2, 0),), When.SIGNAL, "a", turns_on=("c",)),
        Trigger(
            ((2, 0), (2, 1)), ((5, 1), (6, 1)), When.ENTER, "", True, 120, Price(3, "gem"), ("red", "a", "b"),
            ("blue",), "arrow", UP, "ghost", "bomb", "Hello", "Ann", True,
        ),
    }  # fmt: skip
    assert clean(tmp_path, marked(*marks[::-1])).fixtures.triggers == triggers


def test_a_polyline_is_walked_cell_by_cell_and_a_polygon_is_a_loop(tmp_path):
    marks = [
        mark("enemy", (2, 0), kind="ghost", route="Slant"),
        line("slant", (2, 0), (4, 2), (4, 3)),
        mark("enemy", (8, 0), kind="ghost", route=95),
        line("", (8, 0), (9, 0), (9, 1), (8, 1), shape="polygon", id_=95),
    ]
    assert clean(tmp_path, marked(*marks)).fixtures.routes == {
        (2, 0): Route(((2, 0), (3, 0), (3, 1), (4, 1), (4, 2), (4, 3))),
        (8, 0): Route(((8, 0), (9, 0), (9, 1), (8, 1)), is_a_loop=True),
    }


@pytest.mark.parametrize("old_format", [1, 2])
def test_an_older_format_reads_none_of_it_and_says_how_to(tmp_path, old_format):
    new = [mark("terrain", (2, 0), kind="pit"), mark("trigger", (3, 0), open="red"), mark("exit", (5, 0), leadsTo="X")]
    old = {"data/levels.plist": plist({"format": old_format, "levels": [{"map": "field.tmx", "brickCount": 3}]})}
    template, messages = read(tmp_path, marked(*new) | old)
    plain = clean(tmp_path, marked(mark("exit", (5, 0))) | old)
    assert (template.terrain, template.fixtures, template.exits) == (plain.terrain, plain.fixtures, plain.exits)
    assert ["set format to 3" in message for message in messages] == [True] * 3


def test_a_legend_can_type_whole_ideas(tmp_path):
    template = clean(tmp_path, typed(IDEAS, LEGEND))
    fixtures, (trigger,) = template.fixtures, template.fixtures.triggers
    assert (template.terrain.at((4, 0)), template.items) == (TerrainCell("plate", None, "vault", 60), {(4, 0): "gem"})
    assert (len(trigger.cells), trigger.targets, trigger.speech) == (4, ((9, 0), (9, 1)), "Boo & <hiss>\nGo!")
    assert fixtures.routes[4, 2].cells == ((4, 2), (3, 2), (3, 1), (2, 1), (2, 2), (2, 3))
    assert (template.terrain.doors, fixtures.secret_exits) == ({(9, 2): "vault"}, {(7, 3): "Level 1"})


def test_each_level_reads_a_map_and_its_pieces_with_its_own_legend_over_the_default(tmp_path):
    files = marked(mark("slot", (2, 0), (2, 1), kind="room", mirror="false"), pieces={"room/a.txt": "ab"})
    entries = [{}, {"legend": {"b": "water"}}]
    defaults = {"map": "field.tmx", "brickCount": 1, "legend": {"a": "crate", "b": "pit"}}
    checked = check_pack(
        write_pack(tmp_path, files | {"data/levels.plist": plist({"defaults": defaults, "levels": entries})})
    )
    kinds = [[deal(plan, 0).terrain.at((x, 0)).kind for x in (2, 3)] for plan in checked.plans]
    assert kinds == [["crate", "pit"], ["crate", "water"]]


def own_kind(name="glass", **keys):
    return {"data/terrain.plist": plist({name: {"picture": "pictures/items/bomb.png", **keys}})}


def with_level(**keys):
    return {"data/levels.plist": levels(**keys)}


MANY_SPIKES = "P" + "s" * 99 + " " + " ".join(["s" * 100] * 41)
MISTAKES = {
    "kind": (marked(mark("terrain", (2, 0), kind="crat")), "Error", "(2, 0)", '"crate"'),
    "a named trigger with no class": (
        marked(mark("", (2, 0), say="Hi").replace("type=", 'name="shop" type=')), "Warning", 'the class "trigger"',
    ),
    "terrain with no class": (marked(mark("", (2, 0), kind="lava")), "Warning", 'Give it the class "terrain"'),
    "a kind as a class": (marked(mark("lava", (2, 0))), "Warning", 'class "terrain"', '"kind" of "lava"'),
    "spawning an item": (marked(mark("trigger", (2, 0), spawn="gem")), "Error", 'Use "give" in place of "spawn"'),
    "giving terrain": (marked(mark("trigger", (2, 0), give="crate")), "Error", 'Use "change" in place of "give"'),
    "a switch's own signal": (marked(mark("switch", (2, 0), kind="vault")), "Error", "a plate or a trigger"),
    "a key's signal": (marked(mark("key", (2, 0), kind="red", signal="vault")), "Warning", "a plate or a trigger"),
    "a legend's key with a signal": (typed("P_k", {"k": {"class": "key", "signal": "a"}}), "Error", "a plate or"),
    "another word for heroes": (own_kind(blocks=["players"]), "Error", 'Did you mean "heroes"'),
    "frames left out": (own_kind(picture="pictures/terrain/water.png"), "Warning", "Set frames to 4"),
    "never entered": (own_kind(blocks=["heroes"], becomes={"entered": "floor"}), "Warning", "never changes"),
    "another word for sight": (with_level(dark=True), "Error", 'set "sight"'),
    "no kind": (marked(mark("terrain", (2, 0))), "Warning", '"kind"'),
    "property": (marked(mark("trigger", (2, 0), say="Hi", dealy=1)), "Warning", '"delay"'),
    "no direction": (marked(mark("terrain", (2, 0), kind="rail")), "Error", "needs a direction"),
    "idle direction": (marked(mark("terrain", (2, 0), kind="pit", direction="up")), "Warning", "no direction"),
    "no signal": (marked(mark("terrain", (2, 0), kind="plate")), "Error", "needs a signal"),
    "crate in a brick": (marked(mark("terrain", (2, 0), kind="crate"), mark("brick", (2, 0))), "Error", "share"),
    "event": (marked(mark("trigger", (2, 0), when="entre", say="Hi")), "Error", '"enter"'),
    "idle trigger": (marked(mark("trigger", (2, 0))), "Warning", "does nothing"),
    "late price": (marked(mark("trigger", (2, 0), when="blast", price=5, give="gem")), "Error", "price", "entering"),
    "price": (marked(mark("trigger", (2, 0), price="3 gme", give="gem")), "Error", '"gem"'),
    "unsaid signal": (marked(mark("trigger", (2, 0), when="signal", give="gem")), "Error", "which"),
    "laying a door": (marked(mark("trigger", (2, 0), change="door")), "Error", "can't lay"),
    "target": (marked(mark("trigger", (2, 0), give="gem", target="yrad"), named("yard", (4, 0))), "Error", '"yard"'),
    "route in a wall": (
        marked(mark("enemy", (2, 0), route="r"), line("r", (2, 0), (6, 0)), walls={(4, 0): STONE}),
        "Error", "(4, 0)", "wall",
    ),
    "route off the map": (marked(mark("enemy", (2, 0), route="r"), line("r", (2, 0), (2, 9))), "Error", "leaves"),
    "long route": (marked(mark("enemy", (2, 0), route="r"), line("r", (2, 0), (10**5, 0))), "Error", "1,000"),
    "many triggers": (marked(*[mark("trigger", (2, 0), say="Hi")] * 201), "Error", "200 triggers"),
    "many triggers in pieces": (
        marked(*(mark("slot", (2, y), (17, 1), kind="a") for y in range(5)), pieces={"a/a.txt": "t_" * 8 + "t"},
               legend={"t": [{"say": word} for word in "abcde"]}),
        "Error", "200 triggers",
    ),
    "many spikes": (typed(MANY_SPIKES, {"s": "spikes"}), "Error", "4,096"),
    "legend's kind": (typed("P_k", {"k": "lavva"}), "Error", "legend", '"lava"'),
    "legend's key": (typed("P_k", {"k": {"kind": "arrow", "drection": "up"}}), "Error", '"direction"'),
    "legend's trigger": (typed("Pt_t_t", {"t": {"when": "leave"}}), "Warning", "does nothing"),
    "legend's word": (typed("P__", {"crate": "C"}), "Error", "one character"),
    "legend's point": (typed("Pga_a", {"g": {"kind": "ghost", "route": "a"}, "a": "floor"}), "Error", "2 times"),
    "soft walls": (own_kind("wall", becomes={"blasted": "floor"}), "Error", "wall", "new name"),
    "bricks that come back": (own_kind("brick", becomes={"blasted": "brambleStump"}), "Error", "new name"),
    "no picture": ({"data/terrain.plist": plist({"goo": {"hurts": "heroes"}})}, "Warning", "no picture"),
    "a faulty kind in use": (
        typed("P_ab", {"a": "goo", "b": "jam"})
        | {"data/terrain.plist": plist({"goo": {"after": "x"}, "jam": {"picture": "pictures/items/bomb.png",
                                                                      "becomes": {"left": "goo"}}})},
        "Error", "goo", "after",
    ),
    "escorting an enemy": (with_level(escort="ghost"), "Error", "duckling"),
    "defeating a friend": (with_level(defeat="duckling"), "Error", "defeat", "friend"),
    "a wave of friends": (with_level(waves=[{"duckling": 1}]), "Error", "waves", "friend"),
    "an angry friend": (with_level(rules={"angerKind": "duckling"}), "Error", "angerKind", "friend"),
    "a summoned friend": ({"data/enemies.plist": plist({"nest": {"summons": "duckling"}})}, "Error", "friend"),
    "endless moves": (with_level(solution={"seed": 1, "moves": "1R " * 10**5}), "Error", "200,000"),
    "a default solution": (
        {"data/levels.plist": plist({"defaults": {"solution": {"seed": 1, "moves": "1R"}},
                                     "levels": [{"map": "field.tmx", "brickCount": 1}]})},
        "Error", "defaults", "its level",
    ),
}  # fmt: skip


@pytest.mark.parametrize("name", MISTAKES)
def test_a_mistake_gets_one_message_with_its_place_and_remedy(tmp_path, name):
    files, *words = MISTAKES[name]
    (message,) = read(tmp_path, files)[1]
    assert [word for word in words if word not in message] == [], message


def test_a_pack_may_make_its_random_bricks_take_two_blasts(tmp_path):
    files = {"data/terrain.plist": plist({"brick": {"becomes": {"blasted": "crackedBrick"}}})}
    assert len(deal(check_pack(write_pack(tmp_path, files)).plans[0], 0).bricks) == 20


@pytest.mark.parametrize("suffix", ["", "-16"])
def test_a_new_packs_terrain_tiles_and_class_defaults_are_read_cleanly(tmp_path, suffix):
    new_pack(tmp_path)
    sets = tileset() + f'<tileset firstgid="9" source="tiles/terrain{suffix}.tsx"/>'
    floors = layer("floors", {(x % 11 + 2, x // 11 * 2): 9 + x for x in range(22)})
    marks = objects(mark("trigger", (1, 0), say="Hi"), mark("enemy", (16, 0), kind="ghost"))
    template = clean(tmp_path, {"maps/field.tmx": tmx([*layers(), floors, marks], sets)})
    assert len(template.terrain.non_plain_cells.keys() - template.walls) == 21  # The lantern is a wall.
    assert template.artwork.painted_terrain == {}  # They are drawn with the world's own pictures.
    assert template.fixtures.triggers == (Trigger(((1, 0),), ((1, 0),), speech="Hi"),)


def test_a_floor_painted_over_another_does_not_take_its_chance(tmp_path):
    assert clean(tmp_path, typed("P_a_a", {"a": [{"kind": "lava", "chance": 0.5}, "teleporter"]})).chances == {}


def test_a_theme_replaces_the_checkpoint_and_the_secret_exit(tmp_path):
    files = {"data/theme/checkpoint.png": png(32, 16), "data/theme/secret-exit.png": png(16, 16)}
    checked = check_pack(write_pack(tmp_path, files))
    assert (set(checked.pack.theme.pictures), checked.warnings) == ({"checkpoint", "secret-exit"}, [])

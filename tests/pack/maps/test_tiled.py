import base64
import zlib

import pytest

from bomber.workshop.check import check_pack
from tests.support.machine import run_tiled
from tests.support.packs import (
    BRICK,
    CLEAR,
    DOOR,
    ENEMY,
    FLIP_X,
    GEM,
    GRASS,
    HEIGHT,
    PILLARS,
    START,
    STONE,
    WIDTH,
    assert_refused,
    dealt,
    kind,
    layer,
    layers,
    levels,
    objects,
    png,
    template_of,
    tileset,
    tmx,
    write_pack,
)

GROUND, UNDER, ITEMS, OBJECTS = layers()
CLASSED = tileset("type")
PROPERTIES = (
    '<properties><property name="width" value="wide"/><property name="source" value="x"/>'
    '<property name="type" value="y"/>'
    '<property name="frames" type="int" value="2"/><property name="id" type="object" value="0"/>'
    '<property name="tags" type="list"><item type="int" value="1"/></property>'
    '<property name="mood" type="class" propertytype="Mood"><properties><property name="kind" value="z"/></properties>'
    "</property></properties>"
)
COLLISION = '<objectgroup><object id="1" type="start" x="40" y="40" width="4" height="4"/></objectgroup>'
COLLECTION = "".join(
    f'<tile id="{index}" x="{index * 16}" y="0" width="16" height="16"><image source="tiles.png"/></tile>'
    for index in range(8)
)
EXTERNAL = tmx(tilesets='<tileset firstgid="1" source="sets\\tiles.tsx"/>')
SAME_MAP = {
    **{name: tmx(layers(encoding=name)) for name in ("base64", "zlib", "gzip", "zstd", "xml")},
    **{f"infinite {name}": tmx(layers(encoding=name, is_infinite=True)) for name in ("csv", "zstd", "xml")},
    "infinite with an empty layer": tmx([*layers(is_infinite=True), layer("empty", {}, is_infinite=True)]),
    "type": tmx(tilesets=CLASSED),
    "class": tmx(tilesets=tileset("class")),
    "classes in capitals": tmx(tilesets=CLASSED.replace('"wall"', '"Walls"').replace("brick", "BRICK")),
    "flips": tmx(layers({cell: STONE | sum(cell) // 2 % 16 << 28 for cell in PILLARS}), CLASSED),
    "layer names": tmx(layers(names=("objectLayer", "Property Layer", "Under_Objects"))),
    "hidden group": tmx([GROUND, '<group visible="0"><group>', UNDER, ITEMS, OBJECTS, "</group></group>"]),
    "fractional offset": tmx().replace('name="objects"', 'name="objects" offsetx="0.5"'),
    "custom properties": tmx([PROPERTIES, *layers()], tileset(inner=f'<tile id="1">{PROPERTIES}</tile>')),
    "collision shapes": tmx(tilesets=tileset(inner=f'<tile id="1">{COLLISION}</tile>')),
    "idle layers": tmx([*layers(), "<imagelayer/>", '<imagelayer><image source=""/></imagelayer>', objects()]),
    "a note that says start": tmx(
        [*layers(), '<objectgroup name="notes"><object name="start" x="70"><text>go</text></object></objectgroup>']
    ),
    "scenery of one name": tmx([GROUND, *layers()]),
    "second tileset": tmx(layers(dict.fromkeys(PILLARS, 8 + STONE)), tileset() + tileset("type", first_gid=9)),
    "tileset grown into the next": tmx(
        layers(dict.fromkeys(PILLARS, 6)), tileset(first_gid=6) + tileset(inner='<tile id="5" type="start"/>')
    ),
    "image collection": tmx(tilesets=f'<tileset firstgid="1" tilewidth="16" tileheight="16">{COLLECTION}</tileset>'),
    "only objects, no placeholder": tmx([layer("objects", PILLARS)]),
    "bom and crlf": "\ufeff" + tmx().replace("\n", "\r\n"),
    "utf-16": tmx().encode("utf-16"),
    "blank line first": "\n" + tmx(),
    "external tileset": EXTERNAL,
}
SIDE_FILES = {"maps/sets/tiles.tsx": tileset("type", None, "../tiles.png")}


@pytest.mark.parametrize("saved", SAME_MAP.values(), ids=SAME_MAP)
def test_however_a_map_is_saved_it_gives_the_same_levels_and_no_warning(tmp_path, saved):
    assert dealt(tmp_path / "saved", {"maps/field.tmx": saved, **SIDE_FILES}) == dealt(tmp_path / "plain")
    assert check_pack(tmp_path / "saved").warnings == []


@pytest.mark.parametrize("name", ["zstd", "infinite csv", "flips", "hidden group"])
def test_a_map_that_tiled_itself_has_saved_again_gives_the_same_levels(tmp_path, name):
    path = write_pack(
        tmp_path / "saved",
        {"maps/field.tmx": SAME_MAP[name].replace("<map ", '<map infinite="1" ', "infinite" in name)},
    )
    path /= "maps/field.tmx"
    run_tiled("tiled", "--export-map", "tmx", path, path.with_name("again.tmx"))
    assert dealt(tmp_path / "saved", {"data/levels.plist": levels(map="again.tmx")}) == dealt(tmp_path / "plain")


def test_no_placeholder_survives(tmp_path):
    template = template_of(tmp_path, {})
    assert (template.bricks, template.items, template.exits, template.walls) == (set(), {}, (), set(PILLARS))
    assert [len(layer) for layer in template.artwork.layers_below] == [WIDTH * HEIGHT]
    assert template.artwork.brick.frames[0].picture.box_px == (48, 0, 64, 16)
    assert template.artwork.exit.frames[0].picture.box_px == (32, 0, 48, 16)


def test_without_classes_a_tile_means_what_its_layer_does(tmp_path):
    body = layers({(2, 2): GRASS}, {(4, 2): STONE}, {(6, 2): DOOR | FLIP_X, (8, 2): STONE})
    template = template_of(tmp_path, {"maps/field.tmx": tmx(body)})
    assert (template.walls - set(PILLARS), template.items, template.exits) == ({(2, 2)}, {(4, 2): None}, ((6, 2),))
    assert [cell for cell, _ in template.artwork.layers_below[1]] == [(8, 2)]


def test_a_tiles_class_says_more_than_its_layer(tmp_path):
    classed = CLASSED.replace('type="item"/>', f'type="item">{kind("Kick")}</tile>')
    painted = {(0, 0): STONE, (2, 0): START, (6, 0): BRICK, (8, 0): ENEMY, (9, 0): CLEAR}
    files = {"maps/field.tmx": tmx(layers(painted, {(6, 0): GEM, (7, 0): GEM}), classed)}
    template = template_of(tmp_path, files)
    assert (0, 0) in template.walls
    assert (template.starts, template.enemies, template.clear_cells) == (((2, 0),), {(8, 0): None}, {(9, 0)})
    assert template.items == {(6, 0): "kick", (7, 0): "kick"}
    assert template.artwork.brick.frames[0].picture.box_px == (48, 0, 64, 16)
    assert all((6, 0) in level.bricks and (7, 0) not in level.bricks for level in dealt(tmp_path, files))


def test_a_missing_placeholder_with_no_class_to_stand_in_uses_the_built_in_tile(tmp_path):
    artwork = template_of(tmp_path, {"maps/field.tmx": SAME_MAP["only objects, no placeholder"]}).artwork
    assert {tile.frames[0].picture.file.path.name for tile in (artwork.brick, artwork.exit)} == {"orchard.png"}


STARTS_AT_4_2 = {
    "point": objects('<object type="start" x="70" y="40"><point/></object>'),
    "by name": objects('<object name="Start 1" x="70" y="40"/>'),
    "class": objects('<object class="start" x="62" y="30" width="21" height="19"/>'),
    "tile object": objects(f'<object gid="{START | FLIP_X}" x="64" y="48" width="16" height="16"/>'),
    "turned": objects(f'<object gid="{START}" x="64" y="32" width="16" height="16" rotation="90"/>'),
    "offset group": '<group offsetx="32">'
    + objects('<object type="start" x="22" y="40"/>', attributes='offsetx="16"')
    + "</group>",
    "hidden": objects('<object type="start" x="70" y="40"/>', attributes='visible="0"'),
    "template": objects('<object template="sets/start.tx" x="64" y="48"/>'),
}
START_TEMPLATE = (
    f'<template><tileset firstgid="1" source="tiles.tsx"/><object gid="{START}" width="16" height="16"/></template>'
)


@pytest.mark.parametrize("marks", STARTS_AT_4_2.values(), ids=STARTS_AT_4_2)
def test_markers_work_as_objects_and_are_not_drawn(tmp_path, marks):
    files = {"maps/field.tmx": tmx([*layers(), marks], CLASSED), "maps/sets/start.tx": START_TEMPLATE, **SIDE_FILES}
    template = template_of(tmp_path, files)
    assert (template.starts, template.artwork.layers_above) == (((4, 2),), ())


def test_a_rectangle_marks_the_cells_whose_middles_it_covers_and_an_object_can_override_its_templates_kind(tmp_path):
    marks = objects(
        '<object type="clear" x="30" y="29" width="52" height="20"/>',
        '<object template="foe.tx" x="200" y="5"/>',
        f'<object template="foe.tx" x="220" y="5">{kind("ram")}</object>',
    )
    foe = f'<template><object type="enemy">{kind("hound")}<point/></object></template>'
    template = template_of(tmp_path, {"maps/field.tmx": tmx([*layers(), marks]), "maps/foe.tx": foe})
    assert template.clear_cells == {(2, 2), (3, 2), (4, 2)}
    assert template.enemies == {(12, 0): "hound", (13, 0): "ram"}


def with_data(data):
    return tmx([*layers(), f'<layer name="extra">{data}</layer>'])


BOMB = base64.b64encode(zlib.compress(bytes(50_000_000))).decode()
MISTAKES = {
    "isometric": (tmx().replace("orthogonal", "isometric"), "isometric", "Orthogonal"),
    "hexagonal": (tmx().replace("orthogonal", "hexagonal"), "hexagonal", "Orthogonal"),
    "json": ('{"type": "map"}', "JSON", ".tmx"),
    "a tileset instead": (tileset(), "<tileset>", "not a Tiled map"),
    "cut short": (tmx()[:400], "line 6", "broken"),
    "no objects": (tmx(layers(names=("stuff", "properties", "underObjects"))), '"objects"', '"stuff"'),
    "two objects": (tmx([*layers(), layer("Object Layer", {})]), "both the objects layer"),
    "missing image": (tmx(tilesets=tileset(image="tile.png")), '"tile.png"', 'mean "tiles.png"'),
    "not an image": (tmx(tilesets=tileset(image="field.tmx")), "field.tmx is damaged", "PNG"),
    "missing tileset": (tmx(tilesets='<tileset firstgid="1" source="gone.tsx"/>'), "gone.tsx"),
    "missing template": (tmx([*layers(), objects('<object template="gone.tx"/>')]), "gone.tx"),
    "tile past the tileset": (tmx(layers({(16, 4): 9})), 'layer "objects", cell (16, 4)', "tilesets"),
    "wall or brick": (tmx(layers({(16, 4): BRICK})), "(16, 4)", "class"),
    "too few cells": (with_data('<data encoding="csv">1,2</data>'), '"extra"', "2 cells where the map has 100"),
    "damaged data": (with_data('<data encoding="base64" compression="zstd">AAAAAAAA</data>'), '"extra"', "damaged"),
    "data that inflates": (with_data(f'<data encoding="base64" compression="zlib">{BOMB}</data>'), "inflates past"),
    "beyond an infinite map": (tmx(layers({(-3, 2): STONE}, is_infinite=True)), "(-3, 2)", "untick Infinite"),
    "too large": (tmx().replace('width="20" height="5" tile', 'width="257" height="5" tile'), "257×5", "256×256"),
    "over 8 MB": (tmx() + " " * 2**23, "8 MB"),
    "bad number": (tmx().replace('name="ground"', 'name="ground" opacity="half"'), '"ground"', 'opacity="half"'),
    "entities": (tmx().replace("<map", '<!DOCTYPE map [<!ENTITY a "b">]><map'), "entities"),
    "unknown kind": (
        tmx([*layers(), objects(f'<object type="enemy" x="99">{kind("gohst")}</object>')]),
        'mean "ghost"',
    ),
    "marker outside": (tmx([*layers(), objects('<object id="4" type="start" x="-9"/>')]), "object 4", "outside"),
    "polygon marker": (tmx([*layers(), objects('<object type="clear"><polygon/></object>')]), "polygon", "rectangle"),
    "item in a wall": (tmx(layers(items={(1, 1): GEM})), "(1, 1)", "item inside a wall"),
    "nine starts": (tmx(layers({(x, 2): START for x in range(9)}), CLASSED), "9 starts"),
}


@pytest.mark.parametrize("case", MISTAKES.values(), ids=MISTAKES)
def test_a_mistake_is_named_with_its_file_place_and_remedy(tmp_path, case):
    assert_refused(tmp_path, {"maps/field.tmx": case[0]}, "maps/field.tmx", *case[1:])


def test_json_maps_and_tilesets_are_refused_with_how_to_save_them(tmp_path):
    assert_refused(tmp_path, {"maps/a.tmj": "{}", "data/levels.plist": levels(map="a.tmj")}, "a.tmj", "Save As")
    files = {"maps/a.tsj": "{}", "maps/field.tmx": tmx(tilesets='<tileset firstgid="1" source="a.tsj"/>')}
    assert_refused(tmp_path, files, "a.tsj", ".tsx")


@pytest.mark.parametrize(
    ("image", "words"), [(png(8193, 1), "8192×8192"), (png()[:-40], "damaged")], ids=["wide", "cut"]
)
def test_an_image_that_the_game_could_not_draw_is_refused(tmp_path, image, words):
    assert_refused(tmp_path, {"maps/tiles.png": image}, "tiles.png", words)


UNMEANT = {
    "layer name": (tmx(layers(names=("objects", "propertys", "underObjets"))), "underObjets"),
    "class": (tmx(tilesets=tileset(inner='<tile id="1" type="brik"/>')), 'mean "brick"'),
    "object name": (tmx([*layers(), objects('<object name="strat" x="70" y="40"/>')]), 'mean "start"'),
    "wall as scenery": (tmx([*layers(), layer("more", {(2, 2): STONE})], CLASSED), "scenery layer"),
    "wall as an object": (tmx([*layers(), objects('<object type="wall" x="70" y="40"/>')]), "does nothing"),
    "kind but no class": (tmx(tilesets=tileset(inner=f'<tile id="1">{kind("ghost")}</tile>')), "no class"),
    "sealed room": (tmx(layers({(18, y): STONE for y in range(5)})), "No player can reach"),
    "widened image": (tmx(tilesets=tileset(attributes='columns="6"')), "8 columns of tiles, not 6"),
    "misspelt kind": (
        tmx([*layers(), objects('<object type="item" x="70">' + kind("life").replace("kind", "knid") + "</object>")]),
        '"knid"',
    ),
    "misspelt floor": (tmx(tilesets=tileset(inner='<tile id="0" type="conveyer"/>')), 'mean "conveyor"'),
    "hidden floor": (
        tmx([*layers(), layer("ice", {(4, 2): 6}, 'visible="0"')], tileset(inner='<tile id="5" type="ice"/>')),
        "hidden",
    ),
    "misspelt object class": (tmx([*layers(), objects('<object type="exitt" x="70"/>')]), 'mean "exit"'),
    "a kind for a class": (tmx([*layers(), objects('<object type="ghost" x="70"/>')]), '"enemy"'),
    "wordy marker": (tmx([*layers(), objects('<object name="Player Start" x="70"/>')]), 'mean "start"'),
    "an item for a placeholder": (tmx(layers({(0, 0): GEM}), CLASSED), "taken for the placeholder"),
    "ground on underObjects": (tmx(layers(under={(x, 4): DOOR for x in range(12)})), "12 cells are painted as exits"),
    "shifted walls": (tmx().replace('name="objects"', 'name="objects" offsetx="16"'), "offset"),
    "blend mode": (tmx().replace('name="ground"', 'name="ground" mode="multiply"'), "blend mode"),
}


@pytest.mark.parametrize(("saved", "words"), UNMEANT.values(), ids=UNMEANT)
def test_what_is_legal_but_surely_unmeant_gets_a_warning(tmp_path, saved, words):
    warnings = check_pack(write_pack(tmp_path, {"maps/field.tmx": saved})).warnings
    assert any(words in str(warning) for warning in warnings), warnings


def test_floors_work_on_any_layer_and_a_conveyor_runs_the_way_its_tile_is_turned(tmp_path):
    classes = {1: "conveyor", 2: "Ice", 3: "teleporter"}
    tiles = "".join(f'<tile id="{gid - 1}" type="{name}"/>' for gid, name in classes.items())
    floors = tileset(first_gid=9, inner=f'{tiles}<tile id="3" type="conveyor">{kind("Up")}</tile>')
    turns = {(4, 2): 9, (5, 2): 9 | 0xA0000000, (6, 2): 9 | 0xC0000000, (7, 2): 9 | 0x60000000, (8, 2): 12}
    body = [*layers({(12, 2): 11}), layer("floors", turns | {(9, 2): 10, (1, 1): 10, (16, 4): 11})]
    template = template_of(tmp_path, {"maps/field.tmx": tmx(body, tileset() + floors)})
    assert list(template.terrain.conveyors.values()) == [(1, 0), (0, 1), (-1, 0), (0, -1), (0, -1)]
    assert template.terrain.slippery == {(9, 2)}
    assert template.terrain.teleporters == {(12, 2): (16, 4), (16, 4): (12, 2)}
    assert (12, 2) not in template.walls


def test_bricks_items_and_the_exit_work_as_objects_too(tmp_path):
    things = objects(
        '<object type="brick" x="70" y="40"/>',
        f'<object type="item" x="70" y="40">{kind("life")}</object>',
        '<object type="exit" x="104" y="40"/><object name="exit" x="140" y="40"/>',
    )
    template = template_of(tmp_path, {"maps/field.tmx": tmx([*layers(), things])})
    assert (template.bricks, template.items, template.exits) == ({(4, 2)}, {(4, 2): "life"}, ((6, 2),))

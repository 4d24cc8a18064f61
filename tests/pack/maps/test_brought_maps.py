"""Maps as other games and tutorials have them."""

import json

import pytest

from bomber.generate import deal
from bomber.model.grid import all_cells
from bomber.workshop.check import check_pack
from tests.support.packs import (
    BRICK,
    CLEAR,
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
    errors_of,
    kind,
    layer,
    layers,
    objects,
    png,
    template_of,
    text_files,
    tileset,
    tmx,
    write_pack,
)

CELLS = all_cells(WIDTH, HEIGHT)
BORDER = {(x, y): STONE for x, y in CELLS if x in (0, WIDTH - 1) or y in (0, HEIGHT - 1)}
HAS_A_BRICK = tileset(inner='<tile id="3" type="brick"/>')
ONE_LAYER = [layer("objects", dict.fromkeys(CELLS, GRASS) | PILLARS | {(0, 0): BRICK})]


def checked(folder, body, tilesets=None, files=()):
    return check_pack(write_pack(folder, {"maps/field.tmx": tmx(body, tilesets), **dict(files)}))


@pytest.mark.parametrize(
    ("corner", "tilesets"),
    [(STONE, None), (STONE | FLIP_X, None), (CLEAR, HAS_A_BRICK)],
    ids=["the border's own tile", "flipped", "a corner piece beside a brick"],
)
def test_a_border_stays_whole_and_the_start_is_the_first_free_cell(tmp_path, corner, tilesets):
    result = checked(tmp_path, [layer("objects", BORDER | {(0, 0): corner, (1, 1): STONE})], tilesets)
    level = deal(result.plans[0], 1)
    assert (level.walls, level.starts, result.warnings) == ({*BORDER, (1, 1)}, ((2, 1),), [])


@pytest.mark.parametrize(
    ("corner", "tilesets", "warnings"),
    [(BRICK, HAS_A_BRICK, 0), (CLEAR, None, 1), (CLEAR, tileset() + HAS_A_BRICK.replace('"1"', '"9"'), 1)],
    ids=["a brick", "either", "either, with a brick in another tileset"],
)
def test_a_placeholder_may_stand_in_the_corner_of_a_border(tmp_path, corner, tilesets, warnings):
    result = checked(tmp_path, [layer("objects", BORDER | {(0, 0): corner})], tilesets)
    plan = result.plans[0]
    assert plan.spec.template.artwork.brick.frames[0].picture.box_px[0] == 16 * (corner - 1)
    assert deal(plan, 1).starts == ((1, 1),)
    assert ["placeholder" in each.cause for each in result.warnings] == [True] * warnings


def test_a_text_map_may_have_a_border_and_no_start(tmp_path):
    assert dealt(tmp_path, text_files("XXXXXX\nX#___X\nX____X\nXXXXXX"))[0].starts == ((2, 1),)


@pytest.mark.parametrize("marks", ["", objects('<object type="start" x="70" y="40"/>')], ids=["no start", "a start"])
def test_floor_and_walls_on_one_layer_need_the_floor_class(tmp_path, marks):
    (error,) = (each for each in errors_of(tmp_path, {"maps/field.tmx": tmx([*ONE_LAYER, marks])}) if "Error" in each)
    assert ("(1, 0)" in error, 'class "floor"' in error) == (True, True)


def test_with_the_floor_class_a_map_of_one_layer_is_the_same_level_and_has_floor_under_everything(tmp_path):
    files = {"maps/field.tmx": tmx(ONE_LAYER, tileset(inner='<tile id="0" type="Floor"/>'))}
    assert dealt(tmp_path / "one", files) == dealt(tmp_path / "plain")
    below = [stamp for each in template_of(tmp_path, files).artwork.layers_below for stamp in each]
    assert {(cell, tile.frames[0].picture.box_px[0]) for cell, tile in below} == {(cell, 0) for cell in CELLS}


def properties(**values):
    return "<properties>" + "".join(f'<property name="{k}" value="{v}"/>' for k, v in values.items()) + "</properties>"


def thing(attributes, inner="", layer_name="marks"):
    return [
        *layers(),
        f'<objectgroup name="{layer_name}"><object x="200" y="40" {attributes}>{inner}</object></objectgroup>',
    ]


def stone(attributes="", inner=""):
    return tileset(inner=f'<tile id="1" {attributes}>{inner}</tile>')


IDLE = {
    "an item's name": (thing('type="item" name="kik"'), None, '"kik"', '"kick"'),
    "an enemy's name": (thing('type="enemy" name="Fire Sprite 2"'), None, '"fireSprite"'),
    "a name against a kind": (thing('type="item" name="kick"', kind("life")), None, 'its kind is "life"'),
    "spawn": (thing('name="Spawn"'), None, '"start"'),
    "player as a class": (thing('type="Player1"'), None, '"start"'),
    "enemy spawn": (thing('name="EnemySpawn_3"'), None, '"enemy"'),
    "a tile object's name": (thing(f'name="power-up" gid="{GEM}"'), None, '"item"'),
    "a layer's name": (thing("", layer_name="Spawn Points"), None, '"start"'),
    "collision boxes": (thing('width="16" height="16"', layer_name="Collision"), None, "wall as a tile"),
    "a kind and no class": (thing("", kind("ghost")), None, 'class "enemy"'),
    "a kind on a brick": (thing('type="brick"', kind("kick")), None, "item of its own"),
    "a type for a kind": (thing('type="item"', properties(type="kick")), None, 'mean "kind"'),
    "an enemy's speed": (thing('type="enemy"', properties(speed=3)), None, "enemies.plist"),
    "any other trait": (thing('type="item"', properties(hidden="true")), None, '"hidden"'),
    "a map's time": ([properties(timeLimit=90), *layers()], None, "timeLimit", "levels.plist"),
    "a map's lives": ([properties(Lives=9), *layers()], None, "lives", "rules.plist"),
    "a layer's count": ([*layers(), objects(properties(brick_count=9))], None, "brickCount"),
    "another game's class": (layers(), stone('type="Destructible"'), 'mean "brick"'),
    "a flag for a class": (layers(), stone(inner=properties(breakable="true")), 'class "brick"'),
    "a property for a class": (layers(), stone(inner=properties(type="ground")), 'class "floor"'),
    "a slip of a kind, with no class": (thing('name="gohst"'), None, '"enemy"', '"ghost"'),
    "a spawn named after a kind": (thing('type="spawn" name="ghost"'), None, '"enemy"'),
    "a layer's class": ([*layers(), objects('<object x="70" y="40"/>', attributes='class="enemy"')], None, '"enemy"'),
    "a brick's strength": (thing('type="brick"', properties(hp=3)), None, '"hp"'),
    "a wall that is not solid": (layers(), stone(inner=properties(solid="false")), 'class "floor"'),
    "starts out of order": (
        [*layers(), objects('<object name="start 2" x="70" y="40"/><object name="start 1" x="200" y="40"/>')],
        None,
        "reading order",
    ),
    "crates like the corner": ([layer("objects", BORDER | {(0, 0): BRICK, (5, 2): BRICK})], None, "taken for a wall"),
    "a layer of bricks": ([*layers(), layer("Bricks", {(4, 2): BRICK})], None, "scenery layer", "(4, 2)"),
    "a hidden start": ([*layers(), layer("x", {(4, 2): START}, 'visible="0"')], tileset("type"), "does nothing"),
}


@pytest.mark.parametrize("case", IDLE.values(), ids=IDLE)
def test_what_looks_meant_for_the_game_and_does_nothing_gets_one_warning(tmp_path, case):
    warnings = [str(each) for each in checked(tmp_path, *case[:2]).warnings if "lists no enemies" not in each.cause]
    assert [[word for word in case[2:] if word not in warning] for warning in warnings] == [[]], warnings


HARMLESS = {
    "a label": (thing('type="item" name="Prize 2"', properties(note="moved")), None),
    "a note": (thing('name="the player should come here last"'), None),
    "a flag that agrees": (layers(), stone('type="Solid"', properties(collides="true", breakable="false"))),
    "a picture's name": (thing(f'name="star" gid="{GEM}"'), None),
    "a border with no corners": ([layer("objects", BORDER | {(0, 0): 0, (WIDTH - 1, 0): 0})], None),
    "pictures for the walls": ([*layers(), layer("Walls", PILLARS)], None),
}


@pytest.mark.parametrize("case", HARMLESS.values(), ids=HARMLESS)
def test_what_is_harmless_gets_no_warning(tmp_path, case):
    assert checked(tmp_path, *case).warnings == []


def test_a_floor_from_a_tileset_of_large_tiles_is_drawn_on_its_cell_with_a_warning(tmp_path):
    large = tileset(
        first_gid=9, image="large.png", attributes='tilewidth="128" tileheight="128"', inner='<tile id="0" type="ice"/>'
    )
    result = checked(tmp_path, layers({(8, 2): 9}), tileset() + large, {"maps/large.png": png(128, 128)})
    ((_, ice),) = result.pack.levels[0].template.artwork.layers_below[-1]
    assert (ice.left, ice.top, ice.width, ice.height) == (0, 0, 1, 1)
    assert ["8 cells wide" in warning.cause for warning in result.warnings] == [True]


CLASS = {"name": "item", "type": "class", "members": [{"name": "kind", "type": "string", "value": "remote"}]}
PROJECTS = {
    "since 1.9": {"mine.tiled-project": json.dumps({"propertyTypes": [{"name": "E", "values": ["a"]}, CLASS]})},
    "before": {
        "maps/mine.tiled-project": "\ufeff" + json.dumps({"objectTypesFile": "types.xml"}),
        "maps/types.xml": '<objecttypes><objecttype name="item"><property name="kind" default="remote"/>'
        "</objecttype></objecttypes>",
    },
}


@pytest.mark.parametrize("project", PROJECTS.values(), ids=PROJECTS)
def test_a_class_has_the_default_kind_that_the_project_gives_it(tmp_path, project):
    marks = objects(
        '<object type="item" x="70" y="40"/><object type="item" name="life" x="100" y="40"/>',
        f'<object type="item" x="130" y="40">{kind("kick")}</object>',
        f'<object type="item" x="165" y="40">{kind("")}</object>',
    )
    template = checked(tmp_path, [*layers(items={(2, 2): GEM}), marks], tileset("type"), project).plans[0].spec.template
    assert template.items == {(2, 2): "remote", (4, 2): "remote", (6, 2): "life", (8, 2): "kick", (10, 2): None}


def test_a_damaged_project_gets_a_warning(tmp_path):
    (warning,) = checked(tmp_path, layers(), files={"mine.tiled-project": "{"}).warnings
    assert warning.location.file.name == "mine.tiled-project"


def test_the_hint_for_a_missing_image_names_only_images(tmp_path):
    files = {
        "maps/field.tmx": tmx(tilesets='<tileset firstgid="1" source="meadow.tsx"/>'),
        "maps/meadow.tsx": tileset(first_gid=None, image="meadow.png"),
    }
    assert_refused(tmp_path, files, "meadow.png", "Put the file there")
    assert_refused(tmp_path, files | {"maps/meadow.jpg": png()}, 'mean "meadow.jpg"')

"""Every object and tile is read as it was drawn, or gets a message with its place."""

import pytest

from bomber.model.grid import all_cells, rectangle
from bomber.workshop.check import check_pack
from tests.support.packs import (
    BRICK,
    CLEAR,
    ENEMY,
    FLIP_X,
    GEM,
    GRASS,
    HEIGHT,
    LEVEL,
    PILLARS,
    START,
    STONE,
    WIDTH,
    errors_of,
    layer,
    layers,
    mark,
    objects,
    plist,
    tileset,
    tmx,
    write_pack,
)

CELLS = all_cells(WIDTH, HEIGHT)
BORDER = {(x, y): STONE for x, y in CELLS if x in (0, WIDTH - 1) or y in (0, HEIGHT - 1)}
OPEN = layer("objects", {(0, 0): BRICK})
BOX = 'x="96" y="0" width="128" height="80"'
BOX_CELLS = set(rectangle((6, 0), 8, 5))
ROUNDED = BOX_CELLS - {(6, 0), (13, 0), (6, 4), (13, 4)}


def files_of(body, tilesets=None, **keys):
    level = LEVEL | {"brickCount": 1, "itemCount": 0, "enemies": {}}
    return {"maps/field.tmx": tmx(body, tilesets), "data/levels.plist": plist({**keys, "levels": [level]})}


def read(folder, body, tilesets=None, files=(), **keys):
    checked = check_pack(write_pack(folder, files_of(body, tilesets, **keys) | dict(files)))
    return checked.pack.levels[0].template, [str(warning) for warning in checked.warnings]


def drawn(attributes, shape=""):
    return [OPEN, objects(f'<object id="7" {attributes}>{shape}</object>')]


@pytest.mark.parametrize(
    "box",
    [BOX, 'x="224" y="0" width="80" height="128" rotation="90"'],
    ids=["lying", "upright and then turned"],
)
def test_a_capsule_has_round_ends(tmp_path, box):
    template, warnings = read(tmp_path, drawn(f'type="brick" {box}', "<capsule/>"), format=3)
    assert (template.bricks, warnings) == (ROUNDED, [])


def test_a_capsule_from_an_object_template_has_round_ends(tmp_path):
    saved = '<template><object type="brick" width="128" height="80"><capsule/></object></template>'
    body = drawn('template="pill.tx" x="96" y="0"')
    assert read(tmp_path, body, files={"maps/pill.tx": saved}, format=3)[0].bricks == ROUNDED


@pytest.mark.parametrize("keys", [{"format": 1}, {"format": 2}], ids=str)
def test_an_older_pack_deals_its_capsule_as_it_did_and_is_told(tmp_path, keys):
    template, (warning,) = read(tmp_path, drawn(f'type="brick" {BOX}', "<capsule/>"), **keys)
    assert template.bricks == BOX_CELLS
    assert "object 7" in warning
    assert "format to 3" in warning


def test_a_zone_is_no_capsule(tmp_path):
    body = drawn(f'type="zone" {BOX}', "<capsule/>")
    assert "is a capsule" in errors_of(tmp_path / "new", files_of(body, format=3))[0]
    template, (warning,) = read(tmp_path / "old", body, format=2)
    assert (template.zones[0].cells, "Draw it as a rectangle" in warning) == (BOX_CELLS, True)


AT = 'x="70" y="40"'
LINE = '<polyline points="0,0 64,0"/>'
COLLIDES = tileset(inner='<tile id="7"><objectgroup><object width="16" height="16"/></objectgroup></tile>')
SOLID = '<properties><property name="collides" value="true"/></properties><data'
TOP_ROW = {(x, 0): STONE for x in range(WIDTH)}
OTHER_CORNERS = dict.fromkeys([(WIDTH - 1, 0), (0, HEIGHT - 1), (WIDTH - 1, HEIGHT - 1)], STONE)


def second(name, tile=CLEAR, attributes=""):
    return [*layers(), layer(name, {(4, 2): tile}, attributes)]


WARNED = {
    "text": (drawn(AT, "<text>Go left</text>"), None, "object 7", "(4, 2)", "not shown", "hint"),
    "text with a class": (drawn(f'type="enemy" {AT}', "<text>Ghost</text>"), None, "enemy is a text object"),
    "a polyline": (drawn(f'name="patrol" {AT}', LINE), None, "object 7", "(4, 2)", "polyline does nothing"),
    "a polygon": (drawn(AT, '<polygon points="0,0 64,0 0,32"/>'), None, "polygon does nothing"),
    "many lines": ([OPEN, objects(*[f"<object {AT}>{LINE}</object>"] * 9)], None, "8 more like it"),
    "a bare rectangle": (drawn(BOX), None, "rectangle does nothing", "no class"),
    "an unknown class": (drawn(f'type="camera" {AT}', "<point/>"), None, "point does nothing", '"camera"'),
    "an unknown shape": (drawn(f'type="brick" {BOX}', "<star/>"), None, '"star"', "rectangle"),
    "a thin rectangle": (drawn('type="brick" x="64" y="33" width="64" height="4"'), None, "only on this one"),
    "a stretched tile": (
        drawn(f'gid="{BRICK}" x="64" y="48" width="48" height="16"'),
        tileset("type"),
        "stretched",
        "(5, 2)",
    ),
    **{
        f"a layer called {name}": (second(name), None, name, "(4, 2)", "wall is on a scenery layer")
        for name in ("Outer Walls", "walls_inner", "Border", "Copy of objects", "CollisionTiles")
    },
    "more bricks": (second("Extra bricks"), None, "brick is on a scenery layer"),
    "a layer's class": (second("x", attributes='class="wall"'), None, "wall is on a scenery layer"),
    "a layer's property": ([OPEN, second("x")[-1].replace("<data", SOLID)], None, "wall is on a scenery layer"),
    "a group's name": ([OPEN, f'<group name="Walls">{second("x")[-1]}</group>'], None, "wall is on a scenery layer"),
    "the walls' tile": (second("Tile Layer 2", STONE | FLIP_X), None, "Tile Layer 2", "(4, 2)", "walk through"),
    "the walls' tile and name": (second("Outer Walls", STONE), None, "Outer Walls"),
    "the walls' tile underneath": (layers(under={(4, 2): STONE}), None, "underObjects", "walk through"),
    "the walls' tile among items": (layers(items={(4, 2): STONE}), None, "properties", "counts as an item"),
    "the walls' tile as an object": (
        [*layers(), objects(f'<object gid="{STONE}" x="64" y="48"/>')],
        None,
        "(4, 2)",
        "walk through",
    ),
    "a collision shape": (second("Trees"), COLLIDES, "collision shape", "(4, 2)"),
    "a corner at the end of a wall": ([layer("objects", TOP_ROW | {(0, 0): CLEAR})], None, "(0, 0)", "end of the wall"),
    "one of four corners": ([layer("objects", OTHER_CORNERS | {(0, 0): CLEAR})], None, "other three corners"),
    "a corner that is not the brick": (
        [layer("objects", {(0, 0): CLEAR})],
        tileset(inner='<tile id="3" type="brick"/>'),
        "placeholder",
        "another tile",
    ),
}


@pytest.mark.parametrize("case", WARNED.values(), ids=WARNED)
def test_what_is_not_read_as_it_was_drawn_gets_one_warning(tmp_path, case):
    warnings = read(tmp_path, *case[:2])[1]
    assert [[word for word in case[2:] if word not in warning] for warning in warnings] == [[]], warnings


FENCE = {(18, y): STONE for y in range(HEIGHT)}
BEYOND = objects(mark("clear", (19, 0), (1, HEIGHT)))
FINE = {
    "a layer of notes": [OPEN, f'<objectgroup name="My Notes"><object {AT}><text>Hm</text></object></objectgroup>'],
    "a hidden line": drawn(f'visible="0" {AT}', LINE),
    "a named area": drawn(f'name="boss room to come" {BOX}'),
    "a capsule of one row": drawn('type="brick" x="64" y="32" width="64" height="16"', "<capsule/>"),
    "a brick drawn freehand": drawn('type="brick" x="61" y="30" width="22" height="21"'),
    "shadows": second("Wall shadows"),
    "the tops of walls": second("wallTops"),
    "a grass border": second("grass border"),
    "a hidden spare layer": second("spare", STONE, 'visible="0"'),
    "walls beyond the fence": [layer("objects", FENCE), layer("far", {(19, 2): STONE}), BEYOND],
    "the ground's tile as an unseen wall": layers({(4, 2): GRASS}),
    "a placeholder beside one wall": layers({(1, 0): STONE, (1, 1): 0}),
}


@pytest.mark.parametrize("body", FINE.values(), ids=FINE)
def test_a_map_that_is_fine_gets_no_warning(tmp_path, body):
    assert read(tmp_path, body)[1] == []


def test_the_error_for_no_floor_lists_the_floor_before_a_border_that_outnumbers_it(tmp_path):
    floor = {(x, y): (GRASS, GEM)[x % 2] for x, y in CELLS}
    (error,) = errors_of(tmp_path, files_of([layer("objects", floor | BORDER)]))
    assert 'layer "objects": ' in error
    assert 'tile 4 of "tiles" as at (1, 1), tile 0 of "tiles" as at (2, 1), tile 1 of "tiles" as at (0, 0).' in error


def test_the_error_for_no_floor_lists_every_kind_of_floor_however_rare(tmp_path):
    floor = {(x, y): (GRASS, GEM, START, ENEMY, CLEAR)[x % 5] for x, y in CELLS}
    (error,) = errors_of(tmp_path, files_of([layer("objects", floor | PILLARS)]))
    assert [gid for gid in range(1, 9) if f"tile {gid - 1} of" in error] == [GRASS, STONE, GEM, START, ENEMY, CLEAR]

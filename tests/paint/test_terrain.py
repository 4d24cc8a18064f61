from dataclasses import replace
from itertools import chain

import pytest

from bomber.generate import artwork_of, deal
from bomber.model.atmosphere import Atmosphere
from bomber.model.grid import DOWN, LEFT, RIGHT, UP, all_cells
from bomber.model.terrain import TerrainCell
from bomber.model.terrain_kind import Mover, TerrainKind
from bomber.pack import BUILT_IN
from bomber.pack.maps.plain_look import plain_artwork
from bomber.paint.board import board_picture
from bomber.paint.terrain import TerrainArt
from bomber.workshop.check import check_pack
from tests.support.packs import (
    BRICK,
    GEM,
    GRASS,
    HEIGHT,
    WIDTH,
    assert_refused,
    kind,
    layer,
    levels,
    plist,
    text_files,
    tileset,
    tmx,
    write_pack,
)
from tests.support.scenes import level_from

RAILS = {letter: TerrainCell("rail", way) for letter, way in zip("urdl", (UP, RIGHT, DOWN, LEFT), strict=True)}


@pytest.fixture
def art_of(built_in):
    return lambda level: TerrainArt(level, plain_artwork(level).styled(built_in.pack.levels[0].world.style))


def frame_of(tile):
    left, _, right, _ = tile.frames[0].picture.box_px
    return left // (right - left)


def test_edges_are_left_out_between_kinds_that_share_an_edge_picture(art_of):
    level = level_from("1abw", a="lava", b="lavaFlow", w="water")
    sides = [[*map(frame_of, art_of(level).cell_look(level.terrain, (x, 0)).floor[1:])] for x in (1, 2, 3)]
    assert sides == [[0, 2, 3], [0, 1, 2], [0, 1, 2, 3]]


@pytest.mark.parametrize(("picture", "bend"), [("rrd u1d ull", 2), ("dll d1u rru", 1)])
def test_a_loop_of_rail_bends_at_its_corners(art_of, picture, bend):
    level = level_from(picture, **RAILS)
    frames = {
        cell: frame_of(art_of(level).cell_look(level.terrain, cell).floor[0]) for cell in level.terrain.non_plain_cells
    }
    assert frames == {(x, y): 0 if 1 in (x, y) else bend for x, y in level.terrain.non_plain_cells}


def test_a_named_signal_borrows_a_colour_that_the_level_leaves_free(art_of):
    level = level_from("1[]gp", g=TerrainCell("door", signal="gate"), p=TerrainCell("plate", signal="gate"))
    art = art_of(level)
    assert art.colour_of_signal("gate") == "green"
    assert len({art.cell_look(level.terrain, (x, 0)).block for x in (1, 2, 3)}) == 3
    assert [frame_of(art.cell_look(level.terrain, (4, 0), is_pressed).floor[0]) for is_pressed in (False, True)] == [
        0,
        1,
    ]


def test_a_painted_tile_stays_until_its_cell_changes(built_in):
    level = level_from("1hh", h="hardBrick")
    plain = plain_artwork(level).styled(built_in.pack.levels[0].world.style)
    art = TerrainArt(level, replace(plain, painted_terrain={"hardbrick": {(1, 0): plain.barrel}}))
    cracked = level.terrain.changed([(1, 0)], TerrainCell("crackedBrick"))
    assert art.cell_look(level.terrain, (1, 0)).block == plain.barrel != art.cell_look(level.terrain, (2, 0)).block
    assert art.cell_look(cracked, (1, 0)).block.frames[0].picture.file.path.name == "crackedBrick.png"


@pytest.mark.parametrize("layer_name", ["ground", "objects"])
def test_terrain_painted_in_tiled_shows_its_own_tile_or_its_worlds_picture_and_leaves_ground(tmp_path, layer_name):
    own, built_in_crate = GEM, 100 + 2
    own_crate = f'<tile id="{own - 1}" type="terrain">{kind("crate")}</tile>'
    tilesets = tileset(inner=own_crate) + '<tileset firstgid="100" source="terrain.tsx"/>'
    tiles = {"ground": dict.fromkeys(all_cells(WIDTH, HEIGHT), GRASS), "objects": {(0, 0): BRICK}}
    tiles[layer_name] |= {(5, 2): own, (7, 2): built_in_crate}
    files = {f"maps/terrain.{end}": (BUILT_IN / f"maps/tiles/terrain.{end}").read_bytes() for end in ("tsx", "png")}
    files["maps/field.tmx"] = tmx([layer(*each) for each in tiles.items()], tilesets)
    files["data/levels.plist"] = levels(world="dunes", brickCount=1, itemCount=0, enemies=None)
    plan = check_pack(write_pack(tmp_path, files)).plans[0]
    level, artwork = deal(plan, 1), artwork_of(plan, 1)
    blocks = [TerrainArt(level, artwork).cell_look(level.terrain, (x, 2)).block for x in (5, 7)]
    assert [tile.frames[0].picture.file.path.name for tile in blocks] == ["tiles.png", "crate-dunes.png"]
    cleared = level.terrain.changed([(5, 2)], TerrainCell("floor"))
    left = [
        *TerrainArt(level, artwork).cell_look(cleared, (5, 2)).floor,
        *(tile for cell, tile in chain(*artwork.layers_below) if cell == (5, 2)),
    ]
    assert left == [dict(artwork.layers_below[0])[1, 1]]


def test_a_hazard_with_no_picture_is_not_invisible(art_of):
    kinds = TerrainKind("acid", hurts=(Mover.HEROES,)), TerrainKind("nothing")
    level = level_from("1an", a="acid", n="nothing", terrain_kinds=kinds)
    assert [len(art_of(level).cell_look(level.terrain, (x, 0)).floor) for x in (1, 2)] == [1, 0]


def plan_in(folder, world, pack_format=3, worlds=None):
    files = text_files("P_#_E\n_X___", world=world)
    files["data/levels.plist"] = files["data/levels.plist"].replace(
        "<dict>", f"<dict><key>format</key><integer>{pack_format}</integer>", 1
    )
    return check_pack(write_pack(folder, files | {"data/worlds.plist": worlds and plist(worlds)})).plans[0]


def test_a_text_map_takes_its_worlds_tiles(tmp_path):
    plans = [plan_in(tmp_path / world, world) for world in ("orchard", "dunes", "glacier", "furnace")]
    assert len({board_picture(deal(plan, 1), artwork_of(plan, 1), 8).tobytes() for plan in plans}) == 4


@pytest.mark.parametrize(
    ("world", "pack_format", "worlds", "is_lit"),
    [
        (None, 3, None, False),
        ("furnace", 2, None, False),
        ("furnace", 3, {"furnace": {"title": "Mine"}}, False),
        ("furnace", 3, None, True),
        (None, 2, {"orchard": {"ambient": " #FF203040"}}, True),
    ],
)
def test_a_pack_keeps_its_true_colours_unless_it_asks_for_light(tmp_path, world, pack_format, worlds, is_lit):
    atmosphere = artwork_of(plan_in(tmp_path, world, pack_format, worlds), 1).style.atmosphere
    assert (atmosphere != Atmosphere()) is is_lit


def test_a_wrong_colour_is_refused_with_an_example(tmp_path):
    assert_refused(tmp_path, {"data/worlds.plist": plist({"orchard": {"ambient": "dusk"}})}, "ambient", "#5060a0")

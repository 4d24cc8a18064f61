"""What only a piece from Tiled can hold: slots, zones, large enemies and pictures of its own."""

import pytest

from bomber.generate import artwork_of, deal, filling, plan
from bomber.model.roles import Role
from bomber.workshop.check import check_pack
from tests.support.packs import LEVEL, STONE, mark, marked, plist, write_pack

TILE_PX = 16
GIANT = {"picture": "pictures/enemies/golem.png", "frames": 4, "size": 2, "speed": 0, "score": 1}


def piece(*marks, wall_at=None):
    """Of 4×4 cells, on the map's own tileset."""
    field = marked(*marks)["maps/field.tmx"]
    tiles = field[field.index("<tileset") : field.index("<layer")].replace('"tiles.png"', '"../../tiles.png"')
    gids = ",".join(str(STONE * ((x, y) == wall_at)) for y in range(4) for x in range(4))
    layers = "".join(f'<layer name="{name}"><data encoding="csv">{gids}</data></layer>' for name in ("rug", "objects"))
    head = f'<map width="4" height="4" tilewidth="{TILE_PX}" tileheight="{TILE_PX}">'
    return f"{head}{tiles}{layers}<objectgroup>{''.join(marks)}</objectgroup></map>"


def checked_with(tmp_path, room):
    slot, pieces = mark("slot", (8, 1), (4, 4), kind="room", mirror="false"), {"nook/a.txt": "X_", "room/a.tmx": room}
    files = marked(slot, pieces=pieces, brickCount=1, itemCount=0, enemies=None)
    return check_pack(write_pack(tmp_path, files | {"data/enemies.plist": plist({"giant": GIANT})}))


def test_a_pieces_slots_zones_and_large_enemies_move_with_it(tmp_path):
    slot, zone = mark("slot", (1, 0), (2, 1), kind="nook", mirror="false"), mark("zone", (0, 3), (2, 1), brickCount=2)
    level = deal(checked_with(tmp_path, piece(slot, zone, mark("enemy", (2, 2), (2, 2), kind="giant"))).plans[0], 1)
    assert (level.walls, level.enemies) == ({(9, 1)}, {(10, 3): "giant"})
    assert level.bricks > {(8, 4), (9, 4)}


@pytest.mark.parametrize(("pack_format", "outcomes"), [(3, {True, False}), (2, {True})])
def test_an_item_under_a_large_enemy_keeps_its_chance_in_a_mirrored_piece_except_in_format_2(
    tmp_path, pack_format, outcomes
):
    room = piece(mark("enemy", (0, 0), (2, 2), kind="giant"), mark("item", (0, 0), kind="kick", chance=0.5))
    files = marked(mark("slot", (8, 1), (4, 4), kind="room", mirror="true"), pieces={"room/a.tmx": room})
    level = {key: value for key, value in LEVEL.items() if key != "enemies"} | {"brickCount": 1, "itemCount": 0}
    files |= {"data/enemies.plist": plist({"giant": GIANT})}
    files |= {"data/levels.plist": plist({"format": pack_format, "levels": [level]})}
    planned = check_pack(write_pack(tmp_path, files)).plans[0]
    mirrored = [dealt for seed in range(40) if (10, 1) in (dealt := deal(planned, seed)).enemies]
    assert {(11, 1) in dealt.items for dealt in mirrored} == outcomes


def test_a_piece_keeps_its_own_tiles(tmp_path):
    artwork = artwork_of(checked_with(tmp_path, piece(wall_at=(1, 2))).plans[0], 1)
    assert [cell for layer in artwork.layers_below for cell, _ in layer] == list(artwork.blocks[Role.WALL]) == [(9, 3)]


def test_the_endless_mode_keeps_a_pieces_walls_but_not_its_guards(tmp_path):
    pack = checked_with(tmp_path, piece(mark("enemy", (2, 2), (2, 2), kind="giant"), wall_at=(1, 2))).pack
    level = deal(plan(filling.endless_level(pack, "SEED", 0)), 1)
    assert (level.walls, "giant" in level.enemies.values()) == ({(9, 3)}, False)


def test_in_an_arena_of_quarters_a_piece_is_turned_over_both_ways(tmp_path):
    marks = [mark("slot", (x, y), (4, 4), kind="room", mirror="false") for x in (1, 7) for y in (1, 7)]
    marks += [mark("start", (x, y)) for x in (0, 11) for y in (0, 11)]
    field = piece(*marks).replace('"../../tiles.png"', '"tiles.png"').replace('"4" height="4"', '"12" height="12"')
    files = {
        "maps/field.tmx": field.replace(",".join("0" * 16), ",".join("0" * 144)),
        "maps/pieces/room/a.tmx": piece(mark("enemy", (2, 2), (2, 2), kind="giant"), wall_at=(1, 0)),
        "data/enemies.plist": plist({"giant": GIANT}),
        "data/levels.plist": plist({"arenas": [{"map": "field.tmx", "symmetry": "quarters", "brickCount": 0}]}),
    }
    (planned,) = check_pack(write_pack(tmp_path, files)).arena_plans
    level, tiles = deal(planned, 1), artwork_of(planned, 1).blocks[Role.WALL]
    assert level.enemies.keys() == {(x, y) for x in (3, 7) for y in (3, 7)}
    assert level.walls == tiles.keys() == {(x, y) for x in (2, 9) for y in (1, 10)}
    assert all((tile.flips.horizontal, tile.flips.vertical) == (x > 5, False) for (x, _), tile in tiles.items())
    assert {(tile.left, tile.top) for tile in tiles.values()} == {(0, 0)}

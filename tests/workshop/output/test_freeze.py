from dataclasses import replace

import pytest

from bomber.generate import deal
from bomber.model.problem import Report
from bomber.model.terrain import TerrainCell
from bomber.pack.documents.freeze import frozen_tmx
from bomber.pack.reading import read_map_alone
from bomber.paint.board import board_picture
from bomber.workshop.check import check_pack
from bomber.workshop.scaffolding.new_pack import new_pack
from tests.support.machine import run_tiled
from tests.support.packs import (
    BRICK,
    DOOR,
    ENEMY,
    GEM,
    PILLARS,
    START,
    STONE,
    layer,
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

MARKS = objects('<object type="enemy" x="150" y="40"/><object type="enemy" x="170" y="40"/><object name="note" x="9"/>')
PAINTED = layers(
    {(4, 2): START, (8, 0): ENEMY, (9, 0): ENEMY, (6, 2): BRICK},
    {(6, 2): GEM, (12, 0): GEM},
    {(14, 0): DOOR, (16, 0): DOOR},
)
PACKS = {
    "no classes": {},
    "no placeholders": {"maps/field.tmx": tmx([layer("objects", PILLARS)])},
    "infinite, zipped and grouped": {
        "maps/field.tmx": tmx(
            ["<group>", *layers(is_infinite=True, encoding="zstd"), "</group>"], attributes='infinite="1"'
        )
    },
    "painted, with a brick on (0, 0)": {
        "maps/field.tmx": tmx([*PAINTED, MARKS], tileset("type")),
        "data/levels.plist": levels(brickCount=66),
    },
    "text with floors": text_files(
        "_P___M#_\n_X>>v_?_\n1_~~___1\n_O______", brickCount=5, itemCount=2, enemies={"ram": 1}
    ),
}


def frozen_and_loaded(plan, pack, folder, seed, through_tiled):
    level, path = deal(plan, seed), folder / "maps/deep/frozen.tmx"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(frozen_tmx(plan.spec.template, level, pack, path))
    if through_tiled:
        run_tiled("tiled", "--export-map", "tmx", path, path)
    goal = level.goal
    entry = {"map": "deep/frozen.tmx", "brickCount": 0, "timeLimit": goal.time_limit_ticks / 60}
    secrets = [
        {"name": name, "layout": "P_E\n__X", "brickCount": 0, "secret": True}
        for name in dict.fromkeys(level.fixtures.secret_exits.values())
    ]
    write_pack(folder, {"data/levels.plist": plist({"levels" if goal.has_an_exit else "arenas": [entry, *secrets]})})
    checked = check_pack(folder, allows_unproved=True)  # A level's solution is in its plist, and not in its map.
    loaded = (checked.plans + checked.arena_plans)[0]
    walls = {cell: TerrainCell("wall") for cell in level.walls if level.terrain.at(cell).kind == "wall"}
    showing = level.terrain.with_cells({**level.terrain.non_plain_cells, **walls})
    # The goal and the sight are not the map's to say, and ice under a wall is of no account.
    assert replace(deal(loaded, seed), goal=goal, sight_cells=level.sight_cells) == replace(level, terrain=showing)
    assert [each for each in checked.warnings if "outside the pack" not in each.cause and not each.is_unproved] == []
    pictures = [board_picture(level, each.spec.template.artwork, 16).tobytes() for each in (plan, loaded)]
    assert pictures[0] == pictures[1] or plan.spec.template.slots  # A piece loses its own tiles.


@pytest.mark.parametrize("through_tiled", [False, True], ids=["as written", "saved by Tiled"])
@pytest.mark.parametrize("files", PACKS.values(), ids=PACKS)
def test_a_frozen_level_loads_back_the_same_and_looks_the_same(tmp_path, files, through_tiled):
    checked = check_pack(write_pack(tmp_path / "source", files))
    for seed in range(1 if through_tiled else 4):
        frozen_and_loaded(checked.plans[0], checked.pack, tmp_path / "frozen", seed, through_tiled)


@pytest.mark.end_to_end
def test_every_built_in_level_and_arena_loads_back_the_same_when_frozen(built_in, tmp_path):
    for plan in built_in.plans + built_in.arena_plans:
        frozen_and_loaded(plan, built_in.pack, tmp_path, 7, through_tiled=False)


@pytest.mark.parametrize("through_tiled", [False, True], ids=["as written", "saved by Tiled"])
def test_pieces_chances_zones_and_random_walls_are_frozen_as_dealt(tmp_path, through_tiled):
    slots = [mark("slot", (x, 1), (4, 2), kind="room") for x in (3, 8, 13)]
    marks = *slots, mark("wall", (1, 3), (2, 2), chance=0.5), mark("zone", (17, 0), (3, 3), brickCount=2)
    pieces = {"room/a.txt": "X>_1 1_~K", "room/b.txt": "!D/_ K_#_"}
    source = check_pack(write_pack(tmp_path, marked(*marks, walls={(4, 1): STONE}, pieces=pieces, wallCount=4)))
    frozen = tmp_path / "maps/frozen.tmx"
    for seed in range(2 if through_tiled else 8):
        level = deal(source.plans[0], seed)
        frozen.write_bytes(frozen_tmx(source.pack.levels[0].template, level, source.pack, frozen))
        if through_tiled:
            run_tiled("tiled", "--export-map", "tmx", frozen, frozen)
        (tmp_path / "data/levels.plist").write_text(plist({"levels": [{"map": frozen.name, "brickCount": 0}]}))
        assert deal(check_pack(tmp_path).plans[0], seed) == level


def test_each_example_is_frozen_as_dealt(tmp_path):
    starter = check_pack(new_pack(tmp_path).parent)  # One of its own, since this test writes into it.
    frozen = starter.pack.source_path / "maps/frozen.tmx"
    for plan in starter.plans + starter.arena_plans:
        level = deal(plan, 3)
        frozen.write_bytes(frozen_tmx(plan.spec.template, level, starter.pack, frozen))
        template = read_map_alone(frozen, starter.pack.source_path, Report()).levels[0].template
        for name in ("walls", "bricks", "items", "enemies", "fixtures"):
            assert getattr(template, name) == getattr(level, name)

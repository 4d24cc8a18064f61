"""Walls, pieces, chances, ranges and zones, from maps as designers save them."""

from collections import Counter
from dataclasses import replace
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bomber.generate import artwork_of, deal, filling, plan
from bomber.generate.census import enemy_count
from bomber.generate.connectivity import Connectivity
from bomber.model.count import Between
from bomber.model.goal import Collect
from bomber.model.grid import LEFT, RIGHT, all_cells, flood, neighbours
from bomber.model.problem import ValidationError
from bomber.model.roles import Role
from bomber.paint.terrain import TerrainArt
from bomber.workshop.check import check_pack
from tests.support.packs import HEIGHT, STONE, WIDTH, dealt, mark, marked, plist, write_pack
from tests.support.scenes import on
from tools.promises.broken import broken_promises
from tools.promises.random_levels import random_plan

BARE = {"brickCount": 1, "itemCount": 0, "enemies": None}
FENCE = {(10, y): STONE for y in (0, 2, 4)}


@pytest.fixture(scope="module")
def plain(built_in):
    return replace(built_in.pack.levels[0], enemies={}, item_count=0, brick_count=1)


@given(st.integers(0, 10**6), st.integers(0, 2**63))
def test_a_random_level_of_every_feature_keeps_every_promise(plain, number, seed):
    planned = random_plan(plain, number)
    assert [promise for each in range(5) for promise in broken_promises(planned, deal(planned, seed + each))] == []


def test_the_check_of_promises_notices_a_broken_one(plain):
    planned = plan(on(plain, "P____ __X__ _____", wall_count=2))
    cut_in_two = replace(
        deal(planned, 1), terrain=planned.spec.template.terrain.with_blocks_on([(2, 0), (2, 2)], "wall")
    )
    assert "no floor cut off" in broken_promises(planned, cut_in_two)


def test_the_check_of_promises_notices_a_brick_past_a_hazard(plain):
    spec = on(plain, "P______ _______")
    planned = plan(
        replace(
            spec,
            template=replace(spec.template, terrain=spec.template.terrain.with_blocks_on([(4, 0), (4, 1)], "lava")),
        )
    )
    level = deal(planned, 1)
    moved = level.terrain.with_cells_uncovered(level.bricks).with_blocks_on([(6, 0)], "brick")
    assert broken_promises(planned, level) == []
    assert broken_promises(planned, replace(level, terrain=moved, exit=(6, 0))) == ["random things on safe ways"]


@pytest.mark.parametrize(
    "number", [58, 211, 1375], ids=["ice beside harm in a piece", "a way off such ice", "a lantern by chance"]
)
def test_a_rare_random_level_keeps_every_promise(plain, number):
    planned = random_plan(plain, number)
    assert [promise for seed in range(5) for promise in broken_promises(planned, deal(planned, seed))] == []


@given(st.sets(st.sampled_from(all_cells(5, 4))), st.sampled_from(all_cells(5, 4)))
def test_a_wall_is_refused_exactly_when_it_would_cut_the_floor(walls, cell):
    floor = set(all_cells(5, 4)) - walls - {cell}
    regions = {frozenset(flood(near, floor)) for near in neighbours(cell) if near in floor}
    assert Connectivity(all_cells(5, 4), walls - {cell}).try_walls([cell]) is (len(regions) < 2)


def test_random_walls_are_pillars_runs_and_corners_with_no_dead_end(plain):
    planned, sizes = plan(on(plain, " ".join(["_" * 21] * 9), wall_count=40)), Counter()
    for walls in (deal(planned, seed).walls for seed in range(40)):
        floor = set(all_cells(21, 9)) - walls
        assert min(len(floor.intersection(neighbours(cell))) for cell in floor) >= 2
        assert not any(x % 2 == y % 2 == 0 for x, y in walls)
        sizes.update(len(mass) for mass in {frozenset(flood(cell, walls)) for cell in walls})
    assert min(sizes[1], sizes[3], sizes[5]) > 40
    assert max(sizes) <= 9


def test_as_many_walls_as_check_allows_always_fit(plain):
    spec = on(plain, "P________ _________ _________ _________ ________E", brick_count=0)
    with pytest.raises(ValidationError, match="99 random walls may not fit: the map is sure to take 31 with no floor"):
        plan(replace(spec, wall_count=99))
    planned = plan(replace(spec, wall_count=31))
    assert not any(broken_promises(planned, deal(planned, seed)) for seed in range(100))


def test_the_way_to_the_exit_is_not_always_the_same(plain):
    planned = plan(on(plain, "P_______E _________ _________ _________ _________", brick_count=0, wall_count=16))
    assert {(x, 0) for x in range(2, 7)} <= set().union(*(deal(planned, seed).walls for seed in range(200)))


def test_of_two_gaps_with_a_chance_either_but_never_both_is_shut(tmp_path):
    files = marked(mark("wall", (10, 1), chance=0.9), mark("wall", (10, 3), chance=0.9), walls=FENCE, **BARE)
    shut = Counter(tuple(level.walls - FENCE.keys()) for level in dealt(tmp_path, files, 200))
    assert shut.keys() == {(), ((10, 1),), ((10, 3),)}
    assert abs(shut[(10, 1),] - shut[(10, 3),]) < 40


def test_no_chance_wall_takes_a_refuge_or_shuts_a_key_behind_its_door(plain):
    planned = plan(on(plain, "P/X____ _XX_X_X _/__/_K DXXXXXX ______E", brick_count=0))
    assert not any(broken_promises(planned, deal(planned, seed)) for seed in range(50))


@pytest.mark.parametrize(
    ("class_name", "kind", "cells_of"),
    [("brick", "", "bricks"), ("barrel", "", "bricks"), ("item", "kick", "items"), ("enemy", "ram", "enemies")],
)
def test_a_thing_with_a_chance_is_there_in_that_share_of_deals(tmp_path, class_name, kind, cells_of):
    levels = dealt(tmp_path, marked(mark(class_name, (9, 2), chance=0.25, kind=kind), **BARE), 400)
    assert 75 < sum((9, 2) in getattr(level, cells_of) for level in levels) < 125
    assert all(level.terrain.explosive <= level.bricks for level in levels)


@pytest.mark.parametrize("class_name", ["wall", "brick"])
def test_the_cells_that_chance_leaves_bare_get_bricks_items_and_enemies_like_any_other(tmp_path, class_name):
    levels = dealt(tmp_path, marked(mark(class_name, (10, 0), (10, HEIGHT), chance=0.3)), 30)
    for cells_of in (lambda level: level.items, lambda level: level.enemies, lambda level: [level.exit]):
        assert 0.25 < fmean(x >= 10 for level in levels for x, _ in cells_of(level)) < 0.8


def test_a_chance_wall_over_a_painted_thing_is_left_out(tmp_path):
    marks = mark("wall", (0, 0), (6, HEIGHT), chance=0.9), mark("exit", (4, 3)), mark("brick", (3, 3))
    assert all(
        level.walls.isdisjoint([(0, 0), (4, 3), (3, 3)]) and level.walls for level in dealt(tmp_path, marked(*marks))
    )


def test_every_count_may_be_a_range(tmp_path):
    counts = {"wallCount": "2-3", "brickCount": "9 – 10", "itemCount": "0..1", "enemies": {"ram": "1 to 2"}}
    counts |= {"items": {"clock": "3-4"}, "collect": {"clock": "2-3"}, "bombSupply": "8-9", "itemWeights": {"bomb": 1}}
    seen = set()
    for level in dealt(tmp_path, marked(**counts), 60):
        items, goal = Counter(level.items.values()), level.goal
        seen |= set(enumerate([len(level.walls), len(level.bricks), items["bomb"], len(level.enemies), items["clock"]]))
        seen |= {goal.tasks[-1], goal.bomb_supply}
    lows = enumerate([2, 9, 0, 1, 3])
    assert seen == {(at, low + more) for at, low in lows for more in (0, 1)} | {
        8,
        9,
        *map(Collect, ["clock"] * 2, (2, 3)),
    }


def test_a_zone_can_be_full_and_takes_none_of_the_levels_bricks(tmp_path):
    zone = {(x, y) for x in range(10, 13) for y in range(3)}
    for level in dealt(tmp_path, marked(mark("zone", (10, 0), (3, 3), brickCount=9, itemCount=2), wallCount=9), 30):
        assert zone <= level.bricks
        assert (len(level.bricks), len(zone & level.items.keys()), len(level.items)) == (29, 2, 5)


def test_a_piece_replaces_walls_and_is_mirrored_with_all_that_it_holds(tmp_path):
    files = marked(
        mark("slot", (5, 1), (4, 2), kind="Room"), walls={(6, 2): STONE}, pieces={"room/a.txt": "X>_1 1___"}, **BARE
    )
    seen = {
        (*level.walls, *level.terrain.conveyors.items(), level.terrain.teleporters.get((5, 2)))
        for level in dealt(tmp_path, files, 20)
    }
    assert seen == {((5, 1), ((6, 1), RIGHT), (8, 1)), ((8, 1), ((7, 1), LEFT), None)}


def test_a_slot_may_forbid_mirroring_and_what_the_map_paints_in_it_stays(tmp_path):
    slot, item = mark("slot", (5, 1), (3, 1), kind="room", mirror="false"), mark("item", (5, 1), kind="kick")
    for level in dealt(tmp_path, marked(slot, item, pieces={"room/a.txt": "XX_"}, **BARE), 10):
        assert (level.walls, level.items) == ({(6, 1)}, {(5, 1): "kick"})


ROW_OF_SLOTS = [mark("slot", (x, 0), (3, HEIGHT), kind="hall") for x in (5, 8, 11)]
HIGH, LOW = "___ _X_ _X_ _X_ _X_", "_X_ _X_ _X_ _X_ ___"


def test_pieces_may_lead_on_by_different_ways(tmp_path):
    files = marked(*ROW_OF_SLOTS, mark("exit", (19, 0)), pieces={"hall/high.txt": HIGH, "hall/low.txt": LOW})
    assert len({level.walls for level in dealt(tmp_path, files, 60)}) == 8


def test_two_pieces_whose_ways_could_miss_each_other_are_refused(tmp_path):
    pieces = {"hall/high.txt": "___ XXX XXX XXX XXX", "hall/low.txt": "XXX XXX XXX XXX ___"}
    with pytest.raises(ValidationError, match="an exit that some deals may cut off"):
        dealt(tmp_path, marked(*ROW_OF_SLOTS, mark("exit", (19, 0)), pieces=pieces))


@pytest.mark.parametrize(("other", "is_sound"), [("__K ___", True), ("___ ___", False)])
def test_a_key_counts_only_if_every_piece_has_it(tmp_path, other, is_sound):
    walls, door = {(15, y): STONE for y in range(1, HEIGHT)}, mark("door", (15, 0), kind="red")
    pieces = {"room/a.txt": "K__ ___", "room/b.txt": other}
    files = marked(mark("slot", (5, 1), (3, 2), kind="room"), door, walls=walls, pieces=pieces)
    if is_sound:
        assert all(len(level.fixtures.keys) == 1 for level in dealt(tmp_path, files))
    else:
        with pytest.raises(ValidationError, match=r"b\.txt: This piece has no red key or switch"):
            dealt(tmp_path, files)


def test_the_start_and_the_exit_may_lie_in_pieces(tmp_path):
    slots = mark("slot", (0, 0), (3, 2), kind="in"), mark("slot", (17, 3), (3, 2), kind="out", mirror="no")
    pieces = {"in/a.txt": "P__ ___", "out/a.txt": "E__ ___", "out/b.txt": "___ __E"}
    levels = dealt(tmp_path, marked(*slots, pieces=pieces), 30)
    assert {(level.starts, level.exit) for level in levels} == {
        ((start,), end) for start in ((0, 0), (2, 0)) for end in ((17, 3), (19, 4))
    }


def test_an_arena_keeps_its_symmetry_in_pieces_chances_zones_and_walls(tmp_path):
    def both(class_name, x, y, width=1, height=1, **properties):
        return [mark(class_name, (left, y), (width, height), **properties) for left in (x, WIDTH - x - width)]

    marks = [*both("start", 0, 0), *both("slot", 2, 1, 3, 2, kind="room"), *both("wall", 6, 0, chance=0.5)]
    marks += both("zone", 7, 3, 2, 2, brickCount="1-2", itemCount=1)
    arena = {"map": "field.tmx", "symmetry": "mirror", "wallCount": "3-7", "brickCount": "9-12", "items": {"kick": 2}}
    files = marked(*marks, pieces={"room/a.txt": "X__ /__", "room/b.txt": "_#_ __!"})
    checked = check_pack(write_pack(tmp_path, files | {"data/levels.plist": plist({"arenas": [arena]})}))
    assert checked.warnings == []
    for level in (deal(checked.arena_plans[0], seed) for seed in range(40)):
        for cells in (level.walls, level.bricks, level.terrain.explosive):
            assert cells == {(WIDTH - 1 - x, y) for x, y in cells}
        assert level.items == {(WIDTH - 1 - x, y): kind for (x, y), kind in level.items.items()}
        assert len(level.items) == 4


def test_dealt_walls_and_text_pieces_are_drawn_with_the_maps_own_wall(tmp_path):
    slot, pieces = mark("slot", (5, 1), (2, 1), kind="room"), {"room/a.txt": "X~"}
    files = marked(slot, walls={(15, 2): STONE | 1 << 31}, pieces=pieces, wallCount=5)
    (planned,) = check_pack(write_pack(tmp_path, files)).plans
    level, artwork = deal(planned, 1), artwork_of(planned, 1)
    assert {TerrainArt(level, artwork).cell_look(level.terrain, cell).block for cell in level.walls} == {
        artwork.blocks[Role.WALL][15, 2]
    }
    assert [cell for layer in artwork.layers_below for cell, _ in layer] == list(level.terrain.slippery)


def test_a_brick_where_a_wall_is_missing_by_chance_looks_like_a_brick(tmp_path):
    files = marked(mark("wall", (9, 1), chance=0), walls={(9, 1): STONE}, brickCount=96, enemies=None)
    (planned,) = check_pack(write_pack(tmp_path, files)).plans
    level = next(level for level in map(deal, [planned] * 9, range(9)) if (9, 1) in level.bricks)
    assert (
        TerrainArt(level, artwork_of(planned, 1)).cell_look(level.terrain, (9, 1)).block
        == planned.spec.template.artwork.brick
    )


def test_the_endless_mode_keeps_the_walls_and_drops_the_rest(built_in, plain):
    changes = {"wall_count": Between(3, 5), "kit": {"kick": 1}, "bomb_supply": 1, "items": {"life": 1}, "hint": "Hm"}
    pack = replace(built_in.pack, levels=(replace(plain, **changes),))
    spec = filling.endless_level(pack, "SEED", 0)
    assert (spec.wall_count, spec.kit, spec.bomb_supply, spec.items, spec.hint) == (Between(3, 5), {}, None, {}, "")


def test_the_census_counts_painted_enemies_from_the_emptiest_deal_to_the_fullest(tmp_path):
    marks = mark("enemy", (9, 1), kind="ghost"), mark("enemy", (9, 3), kind="ghost", chance=0.5)
    files = marked(*marks, mark("enemy", (12, 1), kind="ram"), enemies={"ghost": "1-3"})
    (planned,) = check_pack(write_pack(tmp_path, files)).plans
    assert enemy_count(planned.spec, planned.survey, "ghost") == Between(2, 5)


def test_collect_and_a_bomb_supply_each_work_without_the_other(plain):
    collecting = replace(plain, brick_count=2, items={"clock": 1}, items_to_collect={"clock": 1})
    assert deal(plan(collecting), 1).goal.tasks[-1] == Collect("clock", 1)
    assert deal(plan(replace(plain, bomb_supply=3)), 1).goal.bomb_supply == 3

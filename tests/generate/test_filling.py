from dataclasses import replace

import pytest
from msgspec import structs

from bomber.generate import filling
from bomber.model.pack import MOST_ENEMIES, AutoFill
from bomber.model.units import ticks
from tests.support.scenes import on

# 100 cells may take a brick: all but the start and the two beside it.
FIELD = "P" + "_" * 51 + " " + "_" * 51 + "X"
TUNING = AutoFill(
    brick_share=0.3,
    bricks_per_item=8,
    cells_per_enemy=25,
    seconds_per_enemy=70,
    levels_per_extra_enemy=1,
    levels_per_new_kind=2,
    seconds_lost_per_level=10,
    least_seconds=100,
)


@pytest.fixture
def pack_of(built_in):
    def pack(picture=FIELD, painted=None, tuning=None, **changes):
        spec = on(built_in.pack.levels[0], picture, **changes)
        spec = replace(spec, template=replace(spec.template, **painted or {}))
        return replace(built_in.pack, levels=(spec,), auto_fill=replace(TUNING, **tuning or {}))

    return pack


def filled_for_trying(pack):
    return filling.filled_for_trying(pack, pack.levels[0])


def counts(spec):
    return spec.brick_count, spec.item_count, sum(spec.enemies.values())


def test_a_tried_map_gets_its_shares_of_the_two_weakest_kinds_and_time_for_each_enemy(pack_of):
    spec = filled_for_trying(pack_of())
    assert (counts(spec), spec.goal.time_limit_ticks) == ((30, 4, 4), ticks(280))
    assert spec.enemies == {"fireSprite": 2, "ghost": 2}


def test_what_is_painted_counts_towards_the_shares(pack_of):
    assert counts(filled_for_trying(pack_of(FIELD.replace("_" * 12 + " ", "#" * 12 + " ")))) == (18, 4, 4)
    assert counts(filled_for_trying(pack_of(FIELD.replace("__ ", "?? ")))) == (29, 2, 3)
    assert counts(filled_for_trying(pack_of(painted={"enemies": {(20, 0): "ram"}})))[2] == 2
    assert counts(filled_for_trying(pack_of(FIELD.replace("__ ", "MM "))))[2] == 2


def test_with_no_weights_there_are_no_items(pack_of):
    assert filled_for_trying(pack_of(item_weights={"bomb": 0})).item_count == 0


def test_enemies_give_way_to_the_brick_that_hides_the_exit(pack_of):
    crowded = {"cells_per_enemy": 1, "brick_share": 0}
    assert counts(filled_for_trying(pack_of("P_OOO___ _OOOOOOO", tuning=crowded))) == (1, 0, 2)
    assert counts(filled_for_trying(pack_of("P_OOO___ _OOOOOOE", tuning=crowded))) == (0, 0, 3)
    assert counts(filled_for_trying(pack_of("P___ ____"))) == (2, 1, 0)


def test_no_depth_has_more_enemies_than_the_limit(pack_of):
    pack = pack_of(" ".join(["_" * 30] * 30))
    assert counts(filling.endless_level(pack, "SEED", 900))[2] == MOST_ENEMIES


def test_each_endless_level_has_less_time_down_to_a_least_and_one_more_enemy(pack_of):
    pack = pack_of()
    pack = pack_of(goal=structs.replace(pack.levels[0].goal, time_limit_ticks=ticks(125)))
    specs = [filling.endless_level(pack, "SEED", depth) for depth in range(4)]
    assert [spec.goal.time_limit_ticks for spec in specs] == [ticks(125), ticks(115), ticks(105), ticks(100)]
    assert [counts(spec)[2] for spec in specs] == [4, 5, 6, 7]


def test_an_endless_level_drops_what_was_meant_for_the_campaign(pack_of, built_in):
    first = built_in.pack.levels[0]
    painted = {"enemies": {(20, 0): "ram"}, "items": {(21, 0): "life"}}
    pack = pack_of(painted=painted, tutorial=True, goal=structs.replace(first.goal, tasks=()))
    spec = filling.endless_level(pack, "SEED", 0)
    assert (spec.template.enemies, spec.template.items, spec.tutorial, spec.goal) == (
        {},
        {},
        False,
        structs.replace(first.goal, par_ticks=None),
    )


def test_stronger_kinds_arrive_and_the_weakest_retire(pack_of):
    def kinds_met(depth):
        return {kind for seed in range(30) for kind in filling.endless_level(pack, str(seed), depth).enemies}

    pack = pack_of()
    by_score = sorted(
        (name for name, kind in pack.rules.enemies.items() if kind.fills_maps and not kind.is_friendly),
        key=lambda name: pack.rules.enemies[name].score,
    )
    assert [kinds_met(depth) for depth in (1, 2, 10)] == [set(by_score[:2]), set(by_score[:3]), set(by_score[1:7])]


@pytest.fixture
def ten_maps(built_in):
    classic = built_in.pack.levels[0]
    return replace(built_in.pack, levels=tuple(replace(classic, name=f"Map {number}") for number in range(10)))


def test_endless_levels_grow_harder_and_follow_from_their_seed(ten_maps):
    def threat(depth):
        spec = filling.endless_level(ten_maps, "SEED", depth)
        return sum(ten_maps.rules.enemies[kind].score * count for kind, count in spec.enemies.items())

    tens = [sum(map(threat, range(first, first + 10))) for first in range(0, 60, 10)]
    assert tens == sorted(set(tens))
    runs = [[filling.endless_level(ten_maps, seed, depth).name for depth in range(6)] for seed in "AAB"]
    assert runs[0] == runs[1] != runs[2]


def test_each_lap_takes_every_map_once_in_an_order_of_its_own(ten_maps):
    names = [filling.endless_level(ten_maps, "SEED", depth).name for depth in range(20)]
    assert sorted(names[:10]) == sorted(names[10:]) == [spec.name for spec in ten_maps.levels]
    assert names[:10] != names[10:]

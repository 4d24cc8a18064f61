from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from bomber.generate import deal, filling, plan
from bomber.generate.room import room_for_enemies, room_for_items
from bomber.generate.survey import survey
from bomber.model.grid import all_cells, distance, flood, neighbours
from bomber.model.problem import ValidationError
from bomber.workshop.checks.out_of_reach import doubts_about_reach
from tests.support.scenes import on

seeds = st.integers(0, 2**63)


@pytest.fixture(scope="module")
def classic(built_in):
    return replace(built_in.pack.levels[0], enemies={}, item_count=0, brick_count=1)


@st.composite
def pictures(draw):
    width, height = draw(st.integers(3, 12)), draw(st.integers(3, 8))
    cells = draw(
        st.lists(st.sampled_from("_" * 24 + "XXXXX##OM?E~~>v"), min_size=width * height, max_size=width * height)
    )
    for index in draw(st.lists(st.integers(0, len(cells) - 1), min_size=1, max_size=3)):
        cells[index] = "P"
    if draw(st.booleans()):
        for index in draw(st.lists(st.integers(0, len(cells) - 1), min_size=2, max_size=2, unique=True)):
            cells[index] = "1"
    return " ".join("".join(cells[top : top + width]) for top in range(0, len(cells), width))


def surveyed(spec):
    try:
        found = survey(spec.template)
    except ValidationError:
        return assume(False)
    assume(all(doubt.is_warning for doubt in doubts_about_reach(spec, found)))
    return found


@given(pictures(), st.data(), seeds)
def test_any_level_that_plans_keeps_every_promise(classic, picture, data, seed):
    spec = on(classic, picture)
    found, template = surveyed(spec), spec.template
    ghosts = data.draw(st.integers(0, min(6, room_for_enemies(spec, found))))
    spec = replace(spec, enemies={"ghost": ghosts // 2, "hound": ghosts - ghosts // 2})
    try:
        room = plan(spec).room_for_bricks
    except ValidationError:
        assume(False)
    spec = replace(spec, brick_count=data.draw(st.just(room) | st.integers(1, room)))
    spec = replace(spec, item_count=data.draw(st.integers(0, room_for_items(spec, found))))
    level = deal(plan(spec), seed)

    random_bricks = level.bricks - template.bricks
    assert template.bricks <= level.bricks
    assert len(random_bricks) == spec.brick_count
    assert len(level.items) == spec.item_count + len(template.items)
    assert Counter(level.enemies.values()) == +Counter(spec.enemies)
    assert {*level.items, level.exit} <= level.bricks
    assert level.exit not in level.items
    assert level.exit in (template.exits or level.bricks)
    assert level.bricks.isdisjoint(level.enemies)
    assert template.clear_cells.isdisjoint({*random_bricks, *level.enemies})
    assert len(template.enemies.keys() & level.enemies.keys()) == min(ghosts, len(template.enemies))

    floor = set(all_cells(level.width, level.height)) - level.walls
    assert {*random_bricks, *level.items, *level.enemies, level.exit} <= flood(
        level.starts[0], floor, level.terrain.teleporters
    )
    for cell in (*level.terrain.teleporters, *level.terrain.conveyors):
        assert random_bricks.isdisjoint({cell, *neighbours(cell)})
    for start in level.starts:
        assert random_bricks.isdisjoint({start, *neighbours(start)})
        assert all(distance(start, cell) >= 5 for cell in level.enemies.keys() - template.enemies.keys())
        pocket = flood(start, floor - level.bricks)
        assert len({x for x, _ in pocket}) > 1
        assert len({y for _, y in pocket}) > 1


@given(pictures(), st.integers(0, 300), seeds)
def test_a_map_that_can_be_played_at_all_is_filled_with_counts_that_fit(built_in, classic, picture, depth, seed):
    spec = on(classic, picture)
    assume(surveyed(spec).brick_cells)
    pack = replace(built_in.pack, levels=(spec,))
    for filled in (filling.filled_for_trying(pack, spec), filling.endless_level(pack, "SEED", depth)):
        assert len(deal(plan(filled), seed).enemies) == sum(filled.enemies.values())


def test_the_classic_map_has_room_for_249_bricks_less_its_enemies(classic):
    assert len(classic.template.walls) == 48
    assert plan(classic).room_for_bricks == 249
    assert len(deal(plan(replace(classic, enemies={"ghost": 5}, brick_count=244)), 1).bricks) == 244
    with pytest.raises(ValidationError, match=r"245 bricks won't fit.*room for 244"):
        plan(replace(classic, enemies={"ghost": 5}, brick_count=245))


def test_a_start_in_a_corridor_keeps_only_the_shortest_way_to_a_corner_clear(classic):
    spec = on(classic, "_____P___ _XXXXXXX_")
    assert plan(spec).survey.brick_cells == [(0, 0), (1, 0), (2, 0), (3, 0), (0, 1)]


def chi_square(seen, weights):
    scale = seen.total() / sum(weights.values())
    assert seen.keys() <= weights.keys()
    return sum((seen[key] - weight * scale) ** 2 / (weight * scale) for key, weight in weights.items())


def test_bricks_items_and_the_exit_are_uniform_and_kinds_follow_their_weights(classic):
    weights = {"bomb": 60, "range": 30, "remote": 9, "life": 1}
    planned = plan(replace(classic, brick_count=20, item_count=5, item_weights=weights | {"kick": 0}))
    deals = [deal(planned, seed) for seed in range(3000)]
    evenly = dict.fromkeys(planned.survey.brick_cells, 1)
    for cells_of in (lambda level: level.bricks, lambda level: level.items, lambda level: [level.exit]):
        assert chi_square(Counter(cell for level in deals for cell in cells_of(level)), evenly) < 322  # p = 0.001
    assert chi_square(Counter(kind for level in deals for kind in level.items.values()), weights) < 16.3


@given(seeds)
def test_the_order_of_keys_never_matters(classic, seed):
    def level(order):
        enemies, weights = {"ghost": 2, "ram": 1}, {"bomb": 1, "life": 2, "kick": 3}
        counts = {"enemies": dict(order(enemies.items())), "item_weights": dict(order(weights.items()))}
        return deal(plan(replace(classic, brick_count=30, item_count=9, **counts)), seed)

    assert level(list) == level(reversed)


def test_a_level_keeps_its_seed_its_goal_and_its_painted_kinds(classic):
    spec = on(classic, "P_?_ ____")
    level = deal(plan(replace(spec, template=replace(spec.template, items={(2, 0): "life"}))), 9)
    assert (level.seed, level.goal, level.items) == (9, spec.goal, {(2, 0): "life"})


def test_the_letter_case_of_a_kind_never_changes_a_deal(classic):
    def level(b):
        counts = {"enemies": {"a": 1, b: 2}, "item_weights": {"a": 1, b: 2}}
        dealt = deal(plan(replace(classic, brick_count=30, item_count=9, **counts)), 1)
        return {cell: kind.lower() for cell, kind in (dealt.items | dealt.enemies).items()}

    assert level("b") == level("B")


@pytest.mark.parametrize(("picture", "start"), [("___ ___", (0, 0)), ("X__ ___", (1, 0)), ("_X__ X___", (2, 0))])
def test_with_no_start_painted_it_is_the_first_cell_that_has_a_way_out(classic, picture, start):
    assert survey(on(classic, picture).template).part.starts == (start,)

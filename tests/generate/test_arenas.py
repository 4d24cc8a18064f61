from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from bomber.generate import deal, plan
from bomber.model.pack import Symmetry
from bomber.model.problem import ValidationError
from bomber.workshop.check import check_pack
from tests.support.packs import assert_refused, plist, write_pack
from tests.support.scenes import on

CORNERS = "P_______P\n_X_X_X_X_\n_________\n_X_X_X_X_\nP_______P"


def arena_files(**changes):
    return {
        "data/levels.plist": plist({"arenas": [{"layout": CORNERS, "symmetry": "quarters", "brickCount": 8} | changes]})
    }


@given(
    st.integers(9, 14),
    st.integers(5, 11),
    st.sampled_from(Symmetry),
    st.tuples(*[st.integers(0, 24)] * 3),
    st.integers(0, 999),
)
def test_bricks_and_items_mirror_and_their_counts_are_exact(built_in, width, height, symmetry, counts, seed):
    edge, bricks, items, enemies = "P" + "_" * (width - 2) + "P", counts[0] * 2, counts[1] // 2, counts[2] // 5
    picture = " ".join([edge, *["_" * width] * (height - 2), edge])
    spec = on(
        built_in.pack.arenas[0],
        picture,
        symmetry=symmetry,
        brick_count=bricks,
        item_count=items,
        enemies={"ram": enemies},
    )
    try:
        planned = plan(spec)
    except ValidationError:
        assume(False)
    level = deal(planned, seed)
    assert (len(level.bricks), len(level.items), len(level.enemies), level.exit) == (bricks, items, enemies, None)
    assert level.items.keys() <= level.bricks
    assert level.bricks.isdisjoint(level.enemies)
    for cell in level.bricks:
        images = symmetry.mirrored_cells(cell, width, height)
        assert level.bricks.issuperset(images)
        assert len({level.items.get(image) for image in images}) == 1


def test_every_symmetric_layout_is_about_as_likely(tmp_path):
    (planned,) = check_pack(write_pack(tmp_path, arena_files(brickCount=4))).arena_plans
    layouts = Counter(deal(planned, seed).bricks for seed in range(3000))
    # Three groups of four, or any two of the six pairs on the mirrors' lines.
    assert len(layouts) == 3 + 15
    assert sum((count - 3000 / 18) ** 2 / (3000 / 18) for count in layouts.values()) < 40.8  # p = 0.001


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"layout": "P______P\n________\n________\nP______P", "brickCount": 9}, ["brickCount", "Use 8 or 12"]),
        ({"brickCount": 8, "itemCount": 3}, ["itemCount", "Use 0 or 2 or 4 or 6"]),
        ({"layout": "P___\n____", "symmetry": "none", "brickCount": 0}, ["at least 2 starts"]),
        ({"layout": CORNERS.replace("_________", "____E____")}, ["no exit"]),
        ({"symmetry": "quaters"}, ['mean "quarters"']),
    ],
)
def test_an_arena_that_cannot_be_built_says_why(tmp_path, changes, words):
    assert_refused(tmp_path, arena_files(**changes), "arena 1", *words)


@pytest.mark.parametrize(
    ("layout", "thing"), [(CORNERS.replace("_________", "__X______"), "wall"), (CORNERS[:-1] + "_", "start")]
)
def test_what_breaks_the_symmetry_gets_a_warning(tmp_path, layout, thing):
    (warning,) = check_pack(write_pack(tmp_path, arena_files(layout=layout))).warnings
    assert f'This {thing} breaks the symmetry "quarters"' in warning.cause


def test_items_that_mean_nothing_in_a_battle_are_left_out(tmp_path):
    (planned,) = check_pack(write_pack(tmp_path, arena_files())).arena_plans
    assert set(planned.item_kinds).isdisjoint({"life", "clock", "reveal"})
    assert {"bomb", "shield"} <= set(planned.item_kinds)


def test_painted_items_keep_their_kind_and_mirrored_random_ones_share_theirs(built_in):
    spec = on(built_in.pack.arenas[0], "P_?___?_P _________ P_?_?_?_P", brick_count=0, item_count=0, enemies={})
    spec = replace(spec, template=replace(spec.template, items=spec.template.items | {(4, 2): "life"}))
    deals = [deal(plan(spec), seed).items for seed in range(20)]
    assert all(items[2, 0] == items[6, 0] == items[2, 2] == items[6, 2] != items[4, 2] == "life" for items in deals)
    assert len({items[2, 0] for items in deals}) > 1


@pytest.mark.parametrize(("symmetry", "group_size"), [(Symmetry.MIRROR, 2), (Symmetry.QUARTERS, 4)])
def test_enemies_stand_in_whole_mirrored_groups_after_the_marked_cells(built_in, symmetry, group_size):
    picture = " ".join(["P____________P", "______MM______", "______MM______", "P____________P"])
    counts = {"brick_count": 0, "item_count": 0, "enemies": {"ram": 4 + group_size}}
    planned = plan(on(built_in.pack.arenas[0], picture, symmetry=symmetry, **counts))
    enemies = deal(planned, 1).enemies
    assert all(image in enemies for cell in enemies for image in symmetry.mirrored_cells(cell, 14, 4))
    assert planned.room_for_bricks == 14 * 4 - 12 - len(enemies)

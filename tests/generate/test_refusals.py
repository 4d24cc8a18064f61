"""A level that can't be built fails before any seed is chosen, with its place, cause and remedy."""

from dataclasses import replace

import pytest

from bomber.generate import plan
from bomber.generate.survey import survey
from bomber.model.pack import Symmetry
from bomber.model.problem import ValidationError
from bomber.workshop.checks.out_of_reach import doubts_about_reach
from tests.support.scenes import on

ROOM = "P___ ____"
HALL = "P_______ ________"
CORNERS = "P______P ________ ________ P______P"


def problems(spec, picture, painted=None, **changes):
    spec = on(spec, picture, **{"enemies": {}, "item_count": 0, "brick_count": 1} | changes)
    painted = dict(painted or {})
    terrain = spec.template.terrain.with_blocks_on(painted.pop("bricks", ()), "brick")
    spec = replace(spec, template=replace(spec.template, terrain=terrain, **painted))
    try:
        found = doubts_about_reach(spec, surveyed := survey(spec.template, spec.symmetry))
        if all(problem.is_warning for problem in found):
            plan(spec, surveyed)
    except ValidationError as refused:
        found = refused.problems
    return [f"{problem.location.path_within_file[-1]}: {problem.advice}" for problem in found if not problem.is_warning]


@pytest.fixture
def level(built_in):
    return built_in.pack.levels[0]


@pytest.fixture
def arena(built_in):
    return built_in.pack.arenas[0]


@pytest.mark.parametrize(
    ("picture", "painted", "said"),
    [
        ("P____#", {}, "cell (0, 0): This start has no corner to hide behind, so the first bomb would be the player's "
         "last. Open a side passage near it, or move the start."),
        ("XX XX", {}, "cell (0, 0): With no start painted, the player starts here, which is inside a wall. Paint a "
         'start on a free cell, or take the wall away. If that tile is floor, give it the class "floor".'),
        (ROOM, {"bricks": frozenset({(0, 0)})}, "cell (0, 0): This start is inside a brick. Paint a start on a free "
         "cell, or take the brick away."),
        ("P__X ____", {"items": {(3, 0): None}}, "cell (3, 0): There is an item inside a wall. Move it, or take the "
         "wall away."),
        ("P_XE __X_", {}, "cell (3, 0): There is an exit that no player can reach from the start at (0, 0). Move it, "
         "or open a way through the walls."),
        ("P_1X1 ___XX", {}, "cell (4, 0): A player who arrives on this teleporter could not step off it. Free a cell "
         "beside it."),
        ("P__XXXXX ___<<<<E ___XXXXX", {}, "cell (7, 1): This brick can only be bombed from a conveyor, which would "
         "carry the bomb away. Put plain floor beside it, or turn the conveyor to it."),
        (">___ ____", {}, "cell (0, 0): There is both a start and a conveyor here. With no start painted it is here, "
         "so paint one."),
        (ROOM, {"enemies": {(0, 0): "ram"}}, "cell (0, 0): There is both a start and an enemy here. Move one of them."),
        ("___# ____", {"enemies": {(3, 0): "ram"}}, "cell (3, 0): There is both an enemy and a brick here. Move one "
         "of them."),
    ],
)  # fmt: skip
def test_a_map_that_nobody_could_play_is_refused(level, picture, painted, said):
    assert problems(level, picture, painted) == [said]


@pytest.mark.parametrize(("walled_off", "thing"), [("P", "a start"), ("M", "an enemy"), ("?", "an item"), ("#", None)])
def test_all_but_a_brick_must_be_within_reach(level, walled_off, thing):
    said = problems(level, f"P__X{walled_off} ___XX")
    assert [each.partition(" that no")[0] for each in said] == [f"cell (4, 0): There is {thing}"] * bool(thing)


@pytest.mark.parametrize(
    ("picture", "stuck"),
    [
        ("P_<# __XX", None),
        ("P_<<# __XXX", "(4, 0)"),
        ("P_>>>>E __XXXXX", None),
        ("P_##_<<E __XXXXXX", "(7, 0)"),
        ("P_#_>>>#_<<E __XXXXXXXXXX", "(11, 0)"),
        ("P_1X1_<<E ___XXXXXX", "(8, 0)"),
        ("P_<<#X _XXX#X _#__#X", None),
    ],
)
def test_a_brick_needs_a_place_within_two_cells_where_a_bomb_stays(level, picture, stuck):
    said = problems(level, picture, brick_count=0)
    assert [each.partition(": This brick")[0] for each in said] == [f"cell {stuck}"] * bool(stuck)


@pytest.mark.parametrize(
    ("picture", "counts", "said"),
    [
        (ROOM, {"enemies": {"ram": 1}}, "enemies: The level lists 1 enemy, but the map has room for 0, as each needs a "
         "free cell at least 5 from every start. Use fewer, paint enemy cells, or make the map larger."),
        (HALL, {"enemies": {"ram": 500}, "painted": {"enemies": {(3, 0): "ram"}}}, "enemies: The level has 501 "
         "enemies, and the limit is 500. Use fewer."),
        (HALL, {"enemies": {"ram": 1}, "brick_count": 13}, "brickCount: 13 bricks won't fit: with 1 enemy the map has "
         "room for 12. Lower brickCount to 12 or less, or free more cells."),
        ("P__M____ ________", {"enemies": {"ram": 3}, "brick_count": 11}, "brickCount: 11 bricks won't fit: with 3 "
         "enemies the map has room for 10. Lower brickCount to 10 or less, or free more cells."),
        ("P__# ____", {"item_count": 2}, "brickCount: Hiding 2 items and the exit takes 3 bricks, but the level has 2 "
         "to hide things under. Raise brickCount to 2 or more, or lower itemCount."),
        (ROOM, {"item_count": 2, "painted": {"exits": ((3, 0),)}}, "brickCount: Hiding 2 items takes 2 bricks, but the "
         "level has 1 to hide things under. Raise brickCount to 2 or more, or lower itemCount."),
        (ROOM, {"brick_count": 0}, "brickCount: Hiding the exit takes 1 brick, but the level has 0 to hide things "
         "under. Raise brickCount to 1 or more, or paint an exit."),
        ("P__? ____", {"item_weights": {"bomb": 0}}, "itemWeights: The level has random items, but no kind has a "
         "weight above 0. Give at least one kind a weight above 0."),
    ],
)  # fmt: skip
def test_counts_that_do_not_fit_are_refused(level, picture, counts, said):
    assert problems(level, picture, **counts) == [said]


def test_the_most_enemies_there_can_be_still_need_room(level):
    assert "lists 500 enemies, but" in problems(level, HALL, enemies={"ram": 500})[0]


@pytest.mark.parametrize(
    ("picture", "counts", "said"),
    [
        (CORNERS, {"brick_count": 8, "item_count": 5}, 'itemCount: 5 can\'t be shared out evenly on this map with the '
         'symmetry "quarters". Use 4 or 8.'),
        (CORNERS, {"brick_count": 7}, 'brickCount: 7 can\'t be shared out evenly on this map with the symmetry '
         '"quarters". Use 4 or 8.'),
        (ROOM, {"symmetry": Symmetry.NONE}, "arena 1: An arena needs at least 2 starts, and this map has 1. Paint one "
         "for each player, up to 8."),
        ("P__P _E__", {"symmetry": Symmetry.NONE, "brick_count": 0}, "cell (1, 1): An arena has no exit. Take it "
         "away."),
    ],
)  # fmt: skip
def test_an_arena_that_cannot_be_built_is_refused(arena, picture, counts, said):
    assert problems(arena, picture, **counts) == [said]

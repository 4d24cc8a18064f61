from itertools import pairwise

import pytest

from bomber.model.fixtures import When
from bomber.model.grid import DOWN, LEFT, RIGHT, distance
from bomber.model.rules import ClosingOrder
from bomber.sim import Outcome
from bomber.sim.battle.closing_walls import marked_cells
from bomber.sim.state.events import Cause, EnemyDefeated, PlayerDied
from tests.support.scenes import Scene, trigger

ROOM = "#___# __1__ _X_X_ __2__ #___#"
CORNERS = {(0, 0), (4, 0), (0, 4), (4, 4)}


def battle(picture, seconds=20, orders=(ClosingOrder.SPIRAL,), kind="wall", **options):
    rules = {"closing_orders": orders, "closing_kind": kind}
    return Scene(picture, teams=(0, 1), seconds=seconds, rules=rules, **options)


def closing_order(*orders, seed=1):
    return [cell for _, cell in battle("_____ _____ _1_2_ _____ _____", 2, orders, seed=seed).run(1).game.walls_to_fall]


@pytest.mark.parametrize("seed", range(6))
def test_walls_close_in_after_a_warning_and_end_the_round_in_time(seed):
    scene, marked_at = battle(ROOM, orders=tuple(ClosingOrder), seed=seed).unhurtable(), {}
    while not scene.game.outcome:
        marked_at = {cell: scene.game.tick for _, cell in marked_cells(scene.game)} | marked_at
        for cell in scene.run(1).cues("WALL_FELL")[-1:]:
            assert scene.game.tick - marked_at[cell] >= 60
    assert scene.cues("WALLS_ARE_COMING") == scene.cues("WALL_FELL")[:1]
    assert [event.cause for event in scene.of(PlayerDied)] == [Cause.CLOSING_WALLS]
    assert 10 * 60 < scene.game.tick <= 20 * 60


@pytest.mark.parametrize(("seconds", "closing_seconds"), [(20, 10), (120, 45)])
def test_the_closing_takes_at_most_half_the_round_and_is_announced_three_seconds_before(seconds, closing_seconds):
    assert battle(ROOM, seconds).ticks_until("WALLS_ARE_COMING", most=9000) == (seconds - closing_seconds - 3) * 60 + 1


def test_the_walls_fall_at_an_even_pace_in_a_spiral_and_the_last_as_the_clock_runs_out():
    scene = battle("_____ _____ __1__ _____ ____2")
    scene.game.players[1].put_on((2, 2))
    scene.ticks_until("WALL_FELL")
    assert {scene.ticks_until("WALL_FELL") for _ in range(24)} == {24}
    dead = scene.cues("WALL_FELL")
    assert [distance(*pair) for pair in pairwise(dead)] == [1] * 24
    assert all({0, 4} & set(cell) for cell in dead[:16])
    assert (scene.game.outcome, scene.game.ticks_left) == (Outcome.ROUND_OVER, 0)


def test_the_seed_picks_the_corner_that_goes_first():
    assert {battle(ROOM, 2, seed=seed).run(1).cues("WALLS_ARE_COMING")[0] for seed in range(20)} == CORNERS


def test_floor_that_nobody_can_reach_is_passed_over_but_not_that_beyond_a_teleporter():
    doomed = {cell for _, cell in battle("1@X@_X_ 2_XXXX_", 2).run(1).game.walls_to_fall}
    assert doomed == {(0, 0), (1, 0), (3, 0), (4, 0), (0, 1), (1, 1)}


def test_a_wall_takes_whatever_lies_under_it_and_earns_nobody_anything():
    scene = battle("#Rr_s _____ __1__ __2__ _____", holding=["remote"], r="range")
    scene.walk(RIGHT, 2).bomb().walk(LEFT, 2).run_until(lambda: len(scene.cues("WALL_FELL")) == 16)
    game = scene.game
    assert not any([game.terrain.bricks, game.items, game.bombs, game.enemies, game.score])
    assert [event.points for event in scene.of(EnemyDefeated)] == [0]


@pytest.mark.parametrize("way", [RIGHT, DOWN])
def test_a_player_who_is_partly_under_a_wall_is_pushed_clear(way):
    scene = battle("_______ _______ ___1___ _______ ______2")
    scene.game.players[1].put_on(home := scene.player.cell)
    leaning = scene.walk(way, 0.25).at
    ahead = home[0] + way[0], home[1] + way[1]
    while ahead not in scene.cues("WALL_FELL"):
        assert scene.at == leaning
        scene.run(1)
    assert (scene.at, scene.is_down) == (home, False)


@pytest.mark.parametrize("seed", range(4))
def test_no_enemy_walks_on_into_a_wall_that_has_fallen(seed):
    scene = battle("a___a _____ __1__ a___a __2__", 10, a="hound", seed=seed).unhurtable()
    scene.game.players[1].put_on((2, 2))
    while not scene.run(1).game.outcome:
        dead = scene.cues("WALL_FELL")
        for enemy in scene.game.enemies:
            assert all(max(abs(enemy.x / 6000 - x), abs(enemy.y / 6000 - y)) >= 1 for x, y in dead)
    assert len(scene.of(EnemyDefeated)) == 4


def test_a_wall_crushes_only_the_enemy_under_it():
    scene = battle("s___s _____ __1__ __2__ s___s")
    scene.ticks_until("WALL_FELL")
    assert [event.cell for event in scene.of(EnemyDefeated)] == scene.cues("WALL_FELL")
    assert len(scene.game.enemies) == 3


@pytest.mark.parametrize("order", ClosingOrder)
def test_every_order_takes_each_cell_once(order):
    assert sorted(closing_order(order)) == [(x, y) for x in range(5) for y in range(5)]


def test_the_vice_takes_both_sides_a_column_at_a_time():
    assert [abs(x - 2) for x, _ in closing_order(ClosingOrder.VICE)] == [2] * 10 + [1] * 10 + [0] * 5


def test_the_ring_goes_from_the_corners_to_the_middle_and_the_cross_leaves_two_lanes():
    ring, cross = closing_order(ClosingOrder.RING), closing_order(ClosingOrder.CROSS)
    assert (set(ring[:4]), ring[-1]) == (CORNERS, (2, 2))
    assert all(2 in cell for cell in cross[-9:])


def test_the_seed_picks_the_order():
    last_cells = {frozenset(closing_order(*ClosingOrder, seed=seed)[-7:]) for seed in range(20)}
    columns = [cells for cells in last_cells if all((2, y) in cells for y in range(5))]
    assert 0 < len(columns) < len(last_cells)


@pytest.mark.parametrize("kind", ["lava", "pit", "water"])
def test_other_terrain_can_close_in_and_end_the_round(kind):
    scene = battle(ROOM, kind=kind)
    scene.run_until(lambda: scene.game.outcome)
    assert scene.game.terrain.at((0, 0)).kind == kind
    assert [event.cause for event in scene.of(PlayerDied)] == [Cause.CLOSING_WALLS]


def test_a_trigger_does_not_bring_back_a_cell_that_the_walls_took():
    clearing = trigger(When.START, terrain="floor", targets=sorted(CORNERS), delay_ticks=11 * 60)
    scene = battle("#___# __1__ _XtX_ __2__ #___#", t=clearing).run(11 * 60 + 5)
    assert {cell for cell in CORNERS if scene.game.terrain.at(cell).kind != "floor"} == {scene.game.fallen_walls[0]}

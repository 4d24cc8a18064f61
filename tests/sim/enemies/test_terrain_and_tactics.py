"""Enemies that fly, leave a trail, carry a shield or blow bombs, and the storm."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bomber.model.grid import LEFT, RIGHT, UP, walking_distances
from bomber.model.kinds import SpecialAttack, StormPattern
from bomber.sim.enemies.storms import MOST_CELLS_TO_SHELTER
from tests.support.scenes import Scene


@pytest.mark.parametrize(
    ("kind", "terrain", "crosses"),
    [
        ("wasp", "pit", True),
        ("wasp", "lava", True),
        ("slug", "lava", True),
        ("slug", "pit", False),
        ("crab", "lava", False),
        ("wasp", "crate", False),
    ],
)
def test_only_some_enemies_cross_gaps_and_hazards(kind, terrain, crosses):
    scene = Scene("1X.tk", k=kind, t=terrain)
    hits, visited = scene.enemy.hits_left, {scene.run(1).enemy.cell for _ in range(200)}
    assert ((2, 0) in visited) == crosses
    assert scene.enemy.hits_left == hits


def test_a_trail_covers_only_plain_floor_and_wears_off():
    scene = Scene("1X.e~.k", k="penguin")
    scene.run_until(lambda: scene.enemy.facing == RIGHT)
    assert [scene.game.terrain.at((x, 0)).kind for x in range(3, 7)] == ["floor", "ice", "rime", "rime"]
    scene.game.enemies.clear()
    assert scene.run(6 * 60).game.terrain.at((5, 0)).kind == "floor"


def test_embers_are_marked_before_they_hurt():
    scene = Scene("1X...k", k="slug")
    scene.run_until(lambda: (5, 0) in scene.game.pending_changes)
    terrain_after = [scene.run(ticks).game.terrain.at((5, 0)).kind for ticks in (34, 2)]
    assert terrain_after == ["floor", "embers"]


@pytest.mark.parametrize("picture", ["1k..", "1.k."])
@pytest.mark.parametrize(("facing", "survives"), [(LEFT, True), (RIGHT, False), (UP, False)])
def test_a_shield_stops_only_a_blast_from_ahead(picture, facing, survives):
    scene = Scene(picture, k="crab", kinds={"steps_per_tick": 0}).unhurtable()
    scene.enemy.face(facing)
    scene.bomb().until_blast().run(60)
    assert bool(scene.game.enemies) == survives
    assert len(scene.cues("BLAST_GLANCED")) == (1 if survives else 0)


def test_an_imp_marks_a_lane_and_blows_one_bomb_down_it():
    scene = Scene("...1..k", k="imp", kinds={"steps_per_tick": 0}).unhurtable().rested()
    scene.bomb()
    assert scene.enemy.target_cells == ((3, 0), (2, 0), (1, 0), (0, 0))
    assert scene.until_blast().cues("BOMB_WENT_OFF") == [(0, 0)]
    assert scene.bomb().until_blast().cues("BOMB_WENT_OFF")[1] == (3, 0)


def stormy(picture, pattern, seed=1):
    kinds = {"attack": SpecialAttack.STORM, "storm_pattern": pattern, "reach_cells": 32}
    scene = Scene(picture, kinds=kinds, seed=seed).rested()
    scene.ticks_until("ENEMY_WARNED")
    return scene


@pytest.mark.parametrize("pattern", StormPattern)
def test_a_storm_burns_most_of_the_room_and_just_what_it_marked(pattern):
    scene = stormy(" ".join(["1" + "." * 19, *["." * 20] * 10, "." * 19 + "s"]), pattern)
    marked = set(scene.enemy.target_cells)
    assert scene.ticks_until("STORM_BROKE") == 1.5 * scene.game.kind_of(scene.enemy).warning_ticks // 1
    assert set(scene.game.flames) == marked
    assert 0.55 < len(marked) / 240 < 0.85


@given(
    st.text("...X#", min_size=62, max_size=62), st.integers(0, 62), st.sampled_from(StormPattern), st.integers(1, 99)
)
def test_a_storm_leaves_a_shelter_near_the_hero_on_any_map(cells, place, pattern, seed):
    cells = cells[:place] + "1" + cells[place:]
    rows = [cells[start : start + 9] for start in range(0, 63, 9)]
    scene = stormy(" ".join([*rows, "XXXXXXXXX", "....s....", "........."]), pattern, seed)
    near = walking_distances(scene.player.cell, scene.game.terrain.open_to_heroes, MOST_CELLS_TO_SHELTER)
    assert near.keys() - set(scene.enemy.target_cells)


def test_a_storm_spares_a_bomb_that_it_saw_and_puts_out_a_later_one():
    scene = Scene("1......... .........s", ["bomb"], kinds={"attack": SpecialAttack.STORM, "reach_cells": 32})
    scene.unhurtable().bomb().rested().ticks_until("ENEMY_WARNED")
    scene.player.put_on(scene.enemy.target_cells[-1])
    assert len(scene.bomb().game.bombs) == 2
    scene.ticks_until("STORM_BROKE")
    assert ([bomb.cell for bomb in scene.game.bombs], scene.cues("BOMB_WENT_OFF")) == ([(0, 0)], [])


@pytest.mark.parametrize("floor", "~>")
@pytest.mark.parametrize("seed", range(1, 6))
def test_a_moving_floor_is_no_shelter(floor, seed):
    scene = stormy(f"1{floor * 8}. {floor * 9}s", StormPattern.COLUMNS, seed)
    assert (0, 0) not in scene.enemy.target_cells


def test_an_enemy_never_skips_ahead_to_a_storm():
    kinds = {"attack": SpecialAttack.STAMP, "later_attacks": (SpecialAttack.STORM,), "reach_cells": 32}
    assert not Scene("1........s", kinds=kinds).rested().run(60).cues("ENEMY_WARNED")


def test_a_level_is_dark_only_while_the_enemy_that_darkens_it_lives():
    scene = Scene("1s..", kinds={"sight_cells": 3}).unhurtable()
    assert scene.game.sight_cells == 3
    assert scene.bomb().until_blast().run(1).game.sight_cells is None

from collections import Counter

import pytest

from bomber.model.grid import DOWN, LEFT, RIGHT, UP
from bomber.model.kinds import Behaviour
from tests.support.scenes import Scene

DEALS = 400
# It arrives from above, and the player is to its right.
CROSSROADS = "X_XXX _a_X1 X_XXX"


def first_ways(picture, behaviour):
    kinds = {"behaviour": behaviour}
    ways = Counter(Scene(picture, a="ghost", kinds=kinds, seed=seed).run(1).enemy.facing for seed in range(DEALS))
    return [ways[way] / DEALS for way in (UP, RIGHT, DOWN, LEFT)]


@pytest.mark.parametrize(
    ("behaviour", "right", "straight_on", "left"),
    [
        (Behaviour.PATROL, 0, 1, 0),
        (Behaviour.ZIGZAG, 1 / 2, 0, 1 / 2),
        (Behaviour.WANDER, 1 / 8, 3 / 4, 1 / 8),
        (Behaviour.DRIFT, 1 / 3, 2 / 3, 0),
        (Behaviour.HUNT, 22 / 24, 1 / 24, 1 / 24),
    ],
)
def test_at_a_crossroads_each_behaviour_has_its_odds_and_none_turns_back(behaviour, right, straight_on, left):
    assert first_ways(CROSSROADS, behaviour) == pytest.approx([0, right, straight_on, left], abs=0.05)


def test_a_patrol_that_meets_a_wall_takes_either_side():
    assert first_ways("X_XXX _a_X1", Behaviour.PATROL) == pytest.approx([0, 0.5, 0, 0.5], abs=0.06)


def test_with_nobody_standing_a_hunter_goes_any_way():
    def way(seed):
        scene = Scene(CROSSROADS, a="ghost", kinds={"behaviour": Behaviour.HUNT}, seed=seed)
        scene.player.died_at = 0
        return scene.run(1).enemy.facing

    assert Counter(map(way, range(90)))[RIGHT] < 45


def test_an_enemy_that_passes_bombs_walks_over_one():
    scene = Scene("1_a", ["remote"], a="hound", kinds={"passes_bombs": True}).unhurtable().bomb()
    assert scene.run_until(lambda: scene.enemy.x == 0 or scene.enemy.facing == RIGHT).enemy.cell == (0, 0)


def test_an_enemy_that_turns_back_at_a_bomb_retraces_its_steps():
    scene = Scene("1a", ["remote"], a="hound", kinds={"steps_per_tick": 420}).unhurtable().run(4).bomb()
    assert [scene.run(1).enemy.x for _ in range(4)] == [5160, 5580, 6000, 6000]


def test_an_enemy_that_is_penned_in_looks_again_five_times_a_second():
    scene = Scene("1Xa#", a="hound").run(1)
    scene.clear_bricks()
    assert [scene.run(ticks).enemy.x for ticks in (11, 1)] == [12000, 12310]


def test_enemies_of_a_kind_are_first_ready_between_half_a_rest_and_a_whole_one():
    scenes = (Scene("a1", a="drake", kinds={"rest_ticks": 5}, seed=seed) for seed in range(40))
    assert {scene.enemy.attack_ready_at for scene in scenes} == {2, 3, 4}

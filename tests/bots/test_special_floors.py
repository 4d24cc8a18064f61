"""A bot judges its ways out by the floors that they cross."""

import pytest

from bomber.bots import Bot
from bomber.model.grid import RIGHT
from bomber.sim.state.blast import Blast
from bomber.sim.state.entities import Bomb, middle_of
from tests.support.scenes import FLAME, FUSE, Scene


@pytest.fixture
def play(built_in):
    def run(scene, tick_count):
        bot = Bot(scene.game.setup, 0, built_in.pack.skills["expert"])
        for _ in range(tick_count):
            scene.run(1, bot(scene.game))
        return scene

    return run


def with_a_bomb(picture, cell, range_cells, fuse_ticks):
    scene = Scene(picture)
    scene.game.bombs.append(Bomb(scene.game.take_id(), cell, *middle_of(cell), None, Blast(range_cells), 0, fuse_ticks))
    return scene


def test_a_bot_lays_a_bomb_whose_only_way_out_is_a_teleporter(play):
    scene = play(Scene("E1.@X XXXXX ..@.."), FUSE + FLAME + 30)
    assert (scene.cues("BRICK_BROKE"), scene.game.deaths) == ([(0, 0)], 0)


@pytest.mark.parametrize(("floor", "lays"), [("<<", False), (">>", True), ("..", True)])
def test_a_bot_doesnt_count_on_a_way_out_against_a_belt(play, floor, lays):
    scene = play(Scene(f"E1{floor}.", rules={"fuse_ticks": 100}), 2 * FUSE)
    assert (bool(scene.cues("BOMB_LAID")), scene.game.deaths) == (lays, 0)


@pytest.mark.parametrize(("floor", "lays"), [("~", False), (".", True)])
def test_a_bot_doesnt_count_on_stopping_on_ice(play, floor, lays):
    """The only cell out of the bomb's line lies between it and another blast."""
    scene = Scene(f"E1..{floor}..")
    scene.game.bombs.append(Bomb(scene.game.take_id(), (6, 0), *middle_of((6, 0)), None, Blast(1), 0, 170))
    play(scene, 40)
    assert bool(scene.cues("BOMB_LAID")) is lays
    assert not play(scene, FUSE + FLAME).game.deaths


def test_a_bot_knows_that_ice_carries_it_on(play):
    scene = with_a_bomb("1~~~~. XX.XX.", (5, 1), 1, 70).walk(RIGHT, 0.5)
    assert not play(scene, 70 + FLAME).game.deaths

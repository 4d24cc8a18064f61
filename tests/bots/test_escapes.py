"""In a battle, the expert's way out of a blast is one that it can really take."""

import pytest

from bomber.bots import Bot
from bomber.bots.perception.players import ABSENT_TICKS
from bomber.model.grid import RIGHT
from bomber.sim.board.flames import light
from bomber.sim.bombs.throwing import launch
from bomber.sim.players import pickups
from bomber.sim.state.blast import Blast
from bomber.sim.state.entities import Bomb, middle_of
from bomber.sim.state.schedule import FallingWall
from tests.support.scenes import FLAME, FUSE, Scene

LONG_AFTER = 10**6


@pytest.fixture
def play(built_in):
    def for_ticks(scene, ticks):
        bot = Bot(scene.game.setup, 0, built_in.pack.skills["expert"])
        for _ in range(ticks):
            scene.run(1, bot(scene.game))
        return scene

    return for_ticks


def duel(picture):
    return Scene(picture, ["bomb", "range"], teams=(0, 1))


def rivals_bomb(scene, cell, range_cells, fuse_ticks):
    game = scene.game
    bomb = Bomb(game.take_id(), cell, *middle_of(cell), 1, Blast(range_cells), game.tick, game.tick + fuse_ticks)
    game.bombs.append(bomb)
    return bomb


@pytest.mark.parametrize(("rivals_bombs_out", "lays"), [(0, False), (2, True)])
def test_it_lays_no_bomb_if_an_armed_rival_could_block_the_far_end_of_its_way_out(play, rivals_bombs_out, lays):
    scene = duel("#1.....2X.. XXXX.XXXXXX")
    for column in range(rivals_bombs_out):
        rivals_bomb(scene, (9 + column, 0), 1, FUSE)
    assert bool(play(scene, 20).cues("BOMB_LAID")) is lays


def test_it_shuts_in_a_faster_rival_who_could_only_chase_it_through_the_bomb(play):
    scene = duel("21..... XXXXX.X")
    pickups.set_items(scene.game, scene.rival, ["speed"] * 4)
    assert play(scene, 20).cues("BOMB_LAID")[:1] == [(1, 0)]


@pytest.mark.parametrize(("walls", "lays"), [((), True), ((FallingWall(LONG_AFTER, (4, 0)),), False)])
def test_as_the_walls_close_it_doesnt_count_on_a_refuge_that_a_rival_has_taken(play, walls, lays):
    scene = duel("#1.X. XX2XX").run(ABSENT_TICKS)
    scene.game.walls_to_fall = walls
    assert bool(play(scene, 20).cues("BOMB_LAID")) is lays


def test_it_expects_a_thrown_bomb_to_land_in_its_place_when_it_steps_aside(play):
    scene = duel("..1....X2")
    scene.player.bomb_supply_left = 0
    launch(scene.game, rivals_bomb(scene, (8, 0), 2, FUSE), RIGHT, 3)  # It wraps round to the bot's cell.
    assert not play(scene, 2 * FUSE).is_down


def test_with_no_way_out_it_doesnt_run_into_a_flame(play):
    scene = duel(".1..X2 XXX.XX")
    rivals_bomb(scene, (0, 0), 2, FLAME - 4)
    light(scene.game, [(2, 0)], RIGHT, culprit=0)
    assert not play(scene, FLAME - 5).is_down

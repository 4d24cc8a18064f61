import pytest

from bomber.model.atmosphere import Atmosphere
from bomber.model.fixtures import Price, Switch
from bomber.model.grid import DOWN, RIGHT
from bomber.model.rng import Rng
from bomber.model.terrain import TerrainCell
from bomber.sim import Command
from bomber.sim.state.events import BlockPushed
from tests.support.boards import Board, difference
from tests.support.scenes import Scene, put_terrain, trigger

RAISED = Atmosphere(wall_height_cells=0.22)


@pytest.fixture
def app(drive):
    return drive().app


def test_any_changes_give_the_picture_of_a_new_view_and_can_be_taken_back(app):
    scene, rng = Scene("1_X#~>_ _XX!_[_ __#___e"), Rng(1, "changes")
    board, dealt = Board(app, scene, RAISED), scene.game.terrain
    first = board.picture()
    cells = [(x, y) for x in range(1, 6) for y in range(3)]
    for kind in [*dealt.kinds] * 2:
        put_terrain(scene.game, rng.choice(cells), kind, direction=rng.choice([RIGHT, DOWN]), signal="gate")
        board.view.terrain.refresh(scene.game.terrain, frozenset(), frozenset(), seconds=0)
    assert board.picture() == Board(app, scene, RAISED).picture() != first
    scene.game.terrain = dealt
    assert board.picture() == first


def test_a_tunnel_hides_an_enemy_a_bomb_and_their_light(app):
    night = Atmosphere(ambient=(60, 60, 90))
    scene = Scene("1______ ___t___ s_____e", t="tunnel")
    enemy, board = scene.game.enemies[0], Board(app, scene, night)
    scene.bomb()
    for entity in enemy, scene.game.bombs[0]:
        entity.put_on((3, 1))
    hidden = board.picture()
    scene.game.enemies.clear()
    scene.game.bombs.clear()
    assert board.picture() == hidden


def test_spikes_show_their_warning_before_they_rise(app):
    scene = Scene("1_p_se", p="spikes")
    board = Board(app, scene)
    calm = board.cell((2, 0))
    scene.run(scene.game.pending_changes[2, 0].due_at - 5)
    assert (2, 0) not in scene.game.terrain.hurting_heroes
    assert difference(board.cell((2, 0)), calm) > 25


def test_a_pushed_crate_slides(app):
    scene = Scene("1c__se", c="crate")
    board = Board(app, scene)
    crate, floor = board.cell((1, 0), reach=0.2), board.cell((2, 0), reach=0.2)
    scene.run_until(lambda: scene.of(BlockPushed), Command(RIGHT))
    board.react()
    assert difference(board.cell((2, 0), reach=0.2), floor) < 1
    assert difference(board.cell((2, 0), scene.game.tick / 60 + 0.5, reach=0.2), crate) < 1


def test_an_open_door_shows_its_time_running_out(app):
    scene = Scene("1w_]se", w=Switch("blue", hold_ticks=300)).walk(RIGHT, 1).walk((-1, 0), 1)
    board = Board(app, scene)
    early = board.cell((3, 0))
    scene.run(150)
    assert (3, 0) in scene.game.terrain.open_to_heroes
    assert difference(board.cell((3, 0)), early) > 8


def test_an_offer_shows_until_it_is_bought(app):
    scene = Scene("1_o__se", o=trigger(price=Price(10), item="flameGuard"))
    bare = Board(app, Scene("1____se")).cell((2, 0))
    board, scene.game.score = Board(app, scene), 10
    assert difference(board.cell((2, 0)), bare) > 25
    scene.walk(RIGHT, 4)
    assert difference(board.cell((2, 0)), bare) == 0


def test_an_offer_does_not_hide_the_hero_on_its_counter(app):
    scenes = Scene("1_o__se", o=trigger(price=Price(10), item="flameGuard")), Scene("1____se")
    for scene in scenes:
        scene.player.put_on((2, 0))
    assert difference(*(Board(app, scene).cell((2, 0), reach=0.15) for scene in scenes)) < 3


def test_a_hero_on_a_rail_rides_in_a_cart(app):
    scene = Scene("1rrr_se", r=TerrainCell("rail", RIGHT))
    board = Board(app, scene)
    scene.player.put_on((2, 0))
    riding = board.cell((2, 0))
    put_terrain(scene.game, (3, 0), "wall")  # A rail that is blocked lets go.
    assert difference(board.cell((2, 0)), riding) > 10


def test_a_raised_wall_hides_the_feet_of_a_hero_behind_it(app):
    scene = Scene("___ _1_ _X_ s_e")
    board = Board(app, scene, RAISED)
    with_the_hero = board.cell((1, 1.41), reach=0.06)
    scene.player.put_on((0, 0))
    assert board.cell((1, 1.41), reach=0.06) == with_the_hero
    assert Board(app, scene).cell((1, 1.41), reach=0.06) != with_the_hero

import pytest

from bomber.saves.options import Quality
from bomber.sim.state.blast import Blast
from bomber.sim.state.entities import Bomb, middle_of
from bomber.sim.state.events import EnemyDefeated
from bomber.ui.board.markers import off_screen
from bomber.ui.board.render_state import RenderState
from bomber.ui.draw.canvas import Box
from tests.support import playing
from tests.support.boards import SMALL_ROOM, Board, difference
from tests.support.scenes import Scene

FIRST_BOSS = 9  # The index of its level.


def set_off(board, count):
    game = board.scene.game
    for x in range(2, 2 + count):
        game.bombs.append(Bomb(game.take_id(), (x, 1), *middle_of((x, 1)), 0, Blast(1), game.tick, game.tick + 1))
    board.scene.until_blast()
    return board.react()


def field():
    return Scene("1__________ ___________ __________e")


def test_the_camera_frames_every_hero(drive):
    scene = Scene("12" + "_" * 37 + "s " + "_" * 39 + "e")
    board = Board(drive().app, scene, can_follow=True)
    assert board.draw(0).view.cell_size >= 60
    scene.game.players[1].put_on((30, 1))
    board.draw(2)
    assert all(SMALL_ROOM.holds(*board.view.to_stage(player.cell)) for player in scene.game.players)


def test_a_near_enemy_outside_the_view_is_marked_and_a_far_one_is_not(built_in):
    game = Scene("1__h____h_______hh_e", h="hound").game
    markers = off_screen(RenderState(game, 0), built_in.pack, Box(0, 0, 6, 1), covered=(), is_dark=False)
    assert [marker.at for marker in markers] == [(8, 0)]


def test_a_level_opens_on_the_whole_board_and_then_closes_in(drive):
    driver = drive().new_game()
    while driver.screen != "Play":
        driver.wait(0.5).tap("ENTER")
    view = driver.wait(0.1).draw().app.screens[0].view
    assert view.part_shown == (0, 0, 1, 1)
    for _ in range(7):
        driver.wait(1).draw()
    assert view.cell_size >= 60


@pytest.mark.parametrize("shake", [True, False])
def test_a_longer_chain_stops_the_game_for_longer_unless_shake_is_off(drive, shake):
    app = drive().app
    boards = [set_off(Board(app, field(), shake=shake), count) for count in (1, 3, 7)]
    one, three, seven = (1 - board.view.take_game_seconds(1, board.options) for board in boards)
    assert (0 == one < three < seven < 0.15) if shake else (one == three == seven == 0)
    assert (boards[2].draw().view.camera.zoom > 1) is shake


@pytest.mark.parametrize("quality", [Quality.LOW, Quality.HIGH])
def test_a_blast_throws_many_particles_and_leaves_a_mark_that_a_seek_can_take_back(drive, quality):
    board = Board(drive().app, field(), quality=quality)
    clean, earlier = board.cell((4, 1)), board.scene.game.copy()
    set_off(board, 7).draw()
    assert len(board.view.effects.particles) > 100
    board.scene.run(600)
    assert difference(board.cell((4, 1)), clean) > 10
    assert not board.view.effects.particles
    board.scene.game = earlier
    assert board.cell((4, 1), seconds=20) == clean


def test_a_boss_enters_before_the_banner_and_the_game_waits(drive):
    driver = drive().trial(FIRST_BOSS)
    flow_screen = driver.app.screens[0]
    driver.app.replace_screens(screen := type(flow_screen)(driver.app, flow_screen._mode, flow_screen._callbacks))
    name, boss = screen.spec.name, driver.game.enemies[0]
    assert name not in driver.draw().wait(1.5).words()
    assert Box(100, 100, 1080, 520).holds(*screen.view.to_stage(boss.cell))
    assert name in driver.wait(1.5).words()
    assert driver.game.tick == 0


def test_the_flames_round_a_boss_grow_with_each_phase_and_stay(drive):
    board = Board(drive().app, Scene("1_______ ___h____ ________ ________ _______e", h="hoartusk"))
    below = []
    for phase in range(3):
        board.scene.enemy.phase = phase
        below.append(board.cell((3.5, 3), seconds=30))
    assert 5 < difference(below[0], below[1]) < difference(below[0], below[2])


def test_a_boss_falls_in_slow_motion(drive):
    board = Board(drive().app, field())
    for kind, is_slowed in ("hound", False), ("gnarl", True):
        board.scene.events = [EnemyDefeated(0, (3, 1), 9, kind, middle_of((3, 1)), points=0)]
        assert (board.react().view.take_game_seconds(1, board.options) < 0.5) is is_slowed
    assert board.draw(seconds=2).view.take_game_seconds(1, board.options) == 1


def test_the_camera_leans_towards_a_boss_and_keeps_the_hero(drive):
    scene = Scene("_" * 15 + "1_____g" + "_" * 17 + "e " + "_" * 40, g="gnarl")
    view = Board(drive().app, scene, can_follow=True).draw().view
    assert SMALL_ROOM.left + 100 < view.to_stage(scene.player.cell)[0] < SMALL_ROOM.centre_x - 60
    assert view.cell_size >= 60


def test_two_things_in_one_line_share_a_marker(drive):
    app, rest = drive().app, " " + "_" * 29 + "e"
    one, two = (
        Board(app, Scene(top.ljust(30, "_") + rest, h="hound"), can_follow=True).picture(0)
        for top in ("1" + "_" * 26 + "h", "1" + "_" * 26 + "hs")
    )
    assert difference(one, two) == 0


def test_nothing_is_written_over_the_entrance_of_a_boss(drive):
    driver = playing.in_a_level(drive(), FIRST_BOSS).wait(1)
    screen = driver.app.screens[0]
    assert screen.hint not in driver.words()
    assert screen.hint in driver.wait(screen.view.entrance_seconds).words()

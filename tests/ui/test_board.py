from itertools import pairwise
from math import dist
from unittest.mock import patch

import pytest

from bomber.modes.battle import Battle
from bomber.modes.seats import Seat
from bomber.saves.match import MatchSettings
from bomber.sim.state.events import Cue, CueEvent
from bomber.ui.board import viewport
from bomber.ui.board.render_state import RenderState
from bomber.ui.live_game import LiveGame
from bomber.workshop.check import check_pack
from tests.support.drawings import DRAWINGS, MOMENT_MS, assert_drawn_as_tiled_draws, drawing_files
from tests.support.packs import GRASS, HEIGHT, WIDTH, layer, layers, levels, text_files, tmx, write_pack


@pytest.mark.parametrize("name", DRAWINGS)
def test_the_scene_has_tileds_pixels(drive, tmp_path, monkeypatch, name):
    pack = check_pack(write_pack(tmp_path, drawing_files(name))).pack
    driver = drive(pack)
    for size in "LARGEST_CELL", "CLOSE_CELL":
        monkeypatch.setattr(viewport, size, pack.levels[0].template.artwork.cell_px[0] / driver.app.stage.scale)
    screen = driver.trial().app.screens[0]
    monkeypatch.setattr(screen, "draw", lambda canvas: None)
    for brush in screen.view.upright, screen.view.aloft:
        monkeypatch.setattr(brush.pool, "put", lambda *_: None)
    screen.live_game.seconds = MOMENT_MS / 1000
    box = screen.view.camera.board_box_px
    assert_drawn_as_tiled_draws(driver.screenshot().crop((box.left, box.top, box.right, box.bottom)), tmp_path)


def test_a_broken_brick_leaves_the_picture(drive, tmp_path):
    driver = drive(check_pack(write_pack(tmp_path, text_files("P_#_E\n_X___", brickCount=0))).pack).trial().draw()
    x, y = driver.app.stage.to_px(*driver.app.screens[0].view.to_stage((2.2, 0.1)))
    red, green, *_ = driver.wait(1.5).screenshot().getpixel((x, y))
    assert red > green
    red, green, *_ = driver.tap("SPACE").wait(6).screenshot().getpixel((x, y))
    assert green > red


def test_a_barrel_comes_back_in_a_puff_of_smoke(drive, tmp_path):
    driver = drive(check_pack(write_pack(tmp_path, text_files("P___E\n_X___", brickCount=0))).pack).trial()
    screen = driver.app.screens[0]
    middle = driver.app.stage.to_px(*screen.view.to_stage((2, 0)))
    bare = driver.screenshot().getpixel(middle)
    screen.view.react(
        [CueEvent(tick=0, cell=(2, 0), cue=Cue.BARREL_RETURNED, entity=None)],
        driver.game,
        screen.live_game.seconds,
        driver.app.options,
    )
    assert driver.wait(0.1).screenshot().getpixel(middle) != bare
    assert driver.wait(1).screenshot().getpixel(middle) == bare


def test_a_map_too_large_to_read_whole_scrolls_with_the_hero(drive, tmp_path):
    driver = drive(
        check_pack(write_pack(tmp_path, text_files(("_" * 90 + "\n") * 39 + "_" * 89 + "E", brickCount=0))).pack
    )
    view = driver.trial().draw().app.screens[0].view
    assert view.cell_size >= 60
    driver.down("RIGHT")
    for _ in range(12):
        driver.wait(1).draw()
    assert driver.game.players[0].cell == (45, 0)
    assert view.to_stage((45, 0))[0] == pytest.approx(640, abs=30)


def test_motion_is_even_on_a_fast_display(drive):
    driver = drive().trial().down("RIGHT").wait(0.05)
    live, xs = driver.app.screens[0].live_game, []
    for _ in range(12):
        driver.app.on_update(1 / 144)
        xs.append(live.render_state.position(driver.game.players[0])[0])
    assert [later - earlier for earlier, later in pairwise(xs)] == pytest.approx([4.2 / 144] * 11)


def test_the_hero_and_a_live_bomb_show_through_scenery_above_them(drive, tmp_path):
    roof = layer("roof", {(x, y): GRASS for x in range(WIDTH) for y in range(HEIGHT)})
    files = {"maps/field.tmx": tmx([*layers(), roof]), "data/levels.plist": levels(brickCount=1, itemCount=0)}
    driver = drive(check_pack(write_pack(tmp_path, files)).pack).trial().wait(1.5)

    def pixels_at(*cells):
        view, picture = driver.app.screens[0].view, driver.screenshot()
        return [picture.getpixel(driver.app.stage.to_px(*view.to_stage(cell))) for cell in cells]

    (bare,) = pixels_at((1, 2))
    driver.tap("SPACE").hold("DOWN", 0.54)
    hero, between, bomb = pixels_at((0, 2), (1, 2), (0, 0))
    assert between == bare
    assert min(dist(hero, bare), dist(bomb, bare)) > 40


def test_an_earlier_state_gives_the_earlier_picture(drive, built_in):
    """Between the two, bricks break, items show and burn, players die and walls close in."""
    pack, driver = built_in.pack, drive()
    settings = MatchSettings(rounds_to_win=1, round_seconds=30, has_monsters=True)
    battle = Battle(
        pack, [Seat(bot_skill=pack.skills["expert"], team=team) for team in range(4)], pack.arenas[:1], settings
    )
    battle.begin(seed=1)
    driver.app.flows.battle(battle, driver.app.quit)
    timeline, live = battle.attempt.timeline, driver.wait(2).app.screens[0].live_game

    def picture_of(game, seconds):
        timeline.game = game.copy()
        with patch.object(LiveGame, "render_state", RenderState(timeline.game, seconds)):
            live.seconds = seconds
            return driver.screenshot()

    earlier = timeline.game.copy(), live.seconds
    picture = picture_of(*earlier)
    while len(timeline.game.fallen_walls) < 10:
        driver.wait(0.5).draw()
    assert len(timeline.game.terrain.bricks) < len(earlier[0].terrain.bricks) - 10
    assert driver.screenshot() != picture
    assert picture_of(*earlier) == picture

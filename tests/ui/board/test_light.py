from math import dist

import pytest
from PIL import ImageStat

from bomber.model.atmosphere import Atmosphere
from bomber.model.grid import RIGHT
from bomber.model.terrain import TerrainCell
from bomber.saves.options import Quality
from bomber.ui.draw.canvas import Box
from bomber.ui.draw.quality import FRAMES_JUDGED, QualityMeter
from tests.support.boards import Board, difference
from tests.support.scenes import Scene
from tests.test_colour_vision import TILE_DISTANCE, lab
from tools.colour_vision import VISIONS, pixels

NIGHT = Atmosphere(ambient=(50, 50, 80))
both_qualities = pytest.mark.parametrize("quality", [Quality.LOW, Quality.HIGH])


@both_qualities
def test_a_dark_level_shows_only_what_is_near_a_hero_a_lantern_or_a_blast(drive, quality):
    scene = Scene("1_______________l _________________ s_______________e", holding=["flameGuard"], l="lantern")
    board = Board(drive().app, scene, sight=2, quality=quality)
    near, far, by_the_lantern = (board.brightness(cell) for cell in ((1, 1), (8, 1), (15, 1)))
    assert min(near, by_the_lantern) > 100 > 15 > far
    scene.bomb().game.bombs[0].put_on((8, 0))
    scene.until_blast().run(3)
    assert board.brightness((9, 1)) > 80


@both_qualities
def test_a_wall_casts_a_shadow(drive, quality):
    app, rooms = drive().app, ("l_X______1 __X_______ __X_____se", "l________1 __________ ________se")
    shaded, lit = (Board(app, Scene(room, l="lantern"), NIGHT, quality=quality).brightness((3, 0)) for room in rooms)
    assert lit > 1.4 * shaded


def test_an_enemy_and_a_hazard_stay_bright_in_a_dark_world(drive):
    app, scene = drive().app, Scene("1__________ ________s_p __________e", p="spikesUp")
    day, night = Board(app, scene), Board(app, scene, NIGHT)
    shares = [night.brightness(cell) / day.brightness(cell) for cell in ((8, 1), (10, 1), (5, 2))]
    assert shares[0] > 0.8
    assert shares[1] > 0.55 > 0.3 > shares[2]


@pytest.mark.parametrize("level_index", [0, 10, 20, 30])
def test_hazards_stand_off_the_floor_far_from_the_lamp_with_every_kind_of_vision(drive, level_index):
    app, arrow = drive().app, TerrainCell("bombArrow", RIGHT)
    kinds = {"w": "water", "p": "pit", "a": arrow, "u": "spikesUp", "l": "lava", "h": "hound", "d": "drake"}
    rows = "1_________________e", "_______w_p_a_u_____", "___________________", "_______h__d__l__t__"
    scene, world = Scene(" ".join(rows), **kinds), app.pack.levels[level_index].world
    cells = {char: (x, y) for y, row in enumerate(rows) for x, char in enumerate(row) if char in (*kinds, "t")}
    scene.enemy.target_cells = (cells["t"],)
    board = Board(app, scene, world.style.atmosphere, room=Box(100, 200, 800, 200), world=world)
    floor = tuple(map(round, ImageStat.Stat(board.cell((10, 0))).median))
    faint = {}
    for char, cell in cells.items():
        colours = pixels(board.cell(cell, reach=0.35))
        for vision in VISIONS:
            floor_seen = lab(floor, vision)
            clear = [colour for colour in colours if dist(lab(colour, vision), floor_seen) >= TILE_DISTANCE]
            if len(clear) < len(colours) / 2:
                faint[char, vision] = round(len(clear) / len(colours), 2)
    assert faint == {}


def test_high_quality_keeps_the_true_colours_of_a_world_with_no_light(drive):
    app, scene = drive().app, Scene("1_#X _s_e")
    assert difference(Board(app, scene, quality=Quality.HIGH).picture(), Board(app, scene).picture()) < 0.01


@pytest.mark.parametrize(
    ("renderer", "frame_seconds", "has_focus", "is_high_quality"),
    [
        ("A graphics card", [1 / 60] * 8 + [0.5], True, True),
        ("A graphics card", [1 / 25], True, False),
        ("A graphics card", [1 / 25], False, True),
        ("llvmpipe (LLVM 15)", [1 / 60], True, False),
    ],
)
def test_automatic_quality_falls_to_low_when_frames_are_slow(renderer, frame_seconds, has_focus, is_high_quality):
    meter = QualityMeter(renderer)
    for seconds in frame_seconds * FRAMES_JUDGED:
        meter.is_high_quality(Quality.AUTOMATIC)
        meter.count_frame(seconds, has_focus)
    assert (meter.is_high_quality(Quality.AUTOMATIC), meter.is_high_quality(Quality.HIGH)) == (is_high_quality, True)

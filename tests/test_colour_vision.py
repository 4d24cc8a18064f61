"""At real size, the board can be read with normal vision and with each kind of dichromacy.

Distances are in CIELAB (CIE76), where about 2 is just noticeable.
"""

from functools import cache
from itertools import product
from math import cbrt, dist

import pytest
from PIL import Image, ImageStat

from tools.colour_vision import (
    BRICKS,
    ENEMIES,
    FLOORS,
    VISIONS,
    WALLS,
    WORLDS,
    figures,
    frame,
    linear_rgb_as_seen,
    pixels,
    simulate,
    tile,
)

TILE_DISTANCE = 20
# A figure is smaller than a tile and moves, so it needs more.
FIGURE_DISTANCE, FIGURE_SHARE = 40, 0.5
SOLID_ALPHA = 200  # Leaves out shadows and glows.

BOSSES = {
    "orchard": ["gnarl"],
    "dunes": ["scarabQueen"],
    "glacier": ["hoartusk"],
    "furnace": ["stoker", "stoker-2", "stoker-3"],
}

in_each_world_and_vision = pytest.mark.parametrize(("world", "vision"), list(product(WORLDS, VISIONS)))


def lab_curve(share):
    return cbrt(share) if share > 0.008856 else 7.787 * share + 16 / 116


def lab(colour, vision):
    red, green, blue = linear_rgb_as_seen(colour, vision)
    x = lab_curve((0.4124 * red + 0.3576 * green + 0.1805 * blue) / 0.9505)
    y = lab_curve(0.2126 * red + 0.7152 * green + 0.0722 * blue)
    z = lab_curve((0.0193 * red + 0.1192 * green + 0.9505 * blue) / 1.089)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def is_solid(alpha):
    return alpha >= SOLID_ALPHA


@cache
def mean_colour(world, index):
    picture = tile(world, index)
    solid = picture.getchannel("A").point(is_solid)
    return tuple(map(round, ImageStat.Stat(picture, solid).mean))


def solid_colours(picture, vision):
    return [lab(colour, vision) for colour in pixels(picture) if is_solid(colour[3])]


@cache
def figure_colours(vision):
    return {name: solid_colours(picture, vision) for name, picture in figures().items()}


def tile_distances(world, vision):
    pairs = [*product(FLOORS, WALLS + BRICKS), *product(WALLS, BRICKS)]
    return {pair: dist(*(lab(mean_colour(world, index), vision) for index in pair)) for pair in pairs}


def shares_off_the_floor(world, vision):
    floors = [lab(mean_colour(world, index), vision) for index in FLOORS]
    bosses = {name: solid_colours(frame(ENEMIES / f"{name}.png", 6), vision) for name in BOSSES[world]}
    return {
        name: min(sum(dist(colour, floor) >= FIGURE_DISTANCE for colour in colours) for floor in floors) / len(colours)
        for name, colours in (figure_colours(vision) | bosses).items()
    }


@in_each_world_and_vision
def test_floors_walls_and_bricks_differ(world, vision):
    assert {pair: gap for pair, gap in tile_distances(world, vision).items() if gap < TILE_DISTANCE} == {}


@in_each_world_and_vision
def test_half_of_every_figure_stands_well_off_every_floor(world, vision):
    assert {name: share for name, share in shares_off_the_floor(world, vision).items() if share < FIGURE_SHARE} == {}


@pytest.mark.parametrize("vision", VISIONS)
def test_greys_look_the_same_to_everyone(vision):
    greys = Image.linear_gradient("L").resize((1, 256)).convert("RGB")
    assert simulate(greys, vision).tobytes() == greys.tobytes()

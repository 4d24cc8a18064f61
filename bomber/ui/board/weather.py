"""A world's weather: particles that drift across the view for ever."""

from collections.abc import Callable, Iterator
from math import atan2, degrees
from random import Random
from typing import NamedTuple

from arcade import Texture

from bomber.model.artwork import Colour
from bomber.model.atmosphere import Weather
from bomber.ui.board import shapes
from bomber.ui.board.gpu.particles import Particle

FIELD_CELLS = 36, 20  # The weather fills a box of this size round the middle of the view.


class Drift(NamedTuple):
    """One kind of particle in a weather. Sizes are in cells, and speeds in cells or degrees a second."""

    shape: Callable[[], Texture]
    amount: int
    size: float
    velocity: tuple[float, float]
    colour: Colour
    sway: float = 0  # How far it swings from side to side.
    spin: float = 0
    glow: float = 0  # At 1 it adds its light to what is behind it, and hides nothing.
    is_for_high_quality: bool = False  # It covers too many pixels for Low.


LEAVES = Drift(shapes.leaf, 30, 0.24, (0.9, 0.55), (225, 170, 80, 215), sway=0.5, spin=130)
DRIFTS: dict[Weather, tuple[Drift, ...]] = {
    Weather.NONE: (),
    Weather.LEAVES: (LEAVES._replace(amount=70),),
    Weather.FIREFLIES: (Drift(shapes.dot, 90, 0.2, (0.12, -0.08), (225, 255, 130, 255), sway=0.6, glow=0.8), LEAVES),
    Weather.SAND: (
        Drift(shapes.streak, 190, 0.6, (7, 0.7), (255, 222, 160, 120), sway=0.25),
        Drift(shapes.cloud, 26, 6, (3, 0.2), (235, 180, 120, 30), is_for_high_quality=True),
    ),
    Weather.SNOW: (
        Drift(shapes.dot, 330, 0.12, (-0.6, 1.2), (255, 255, 255, 230), sway=0.3),
        Drift(shapes.dot, 60, 0.24, (-1.1, 2.1), (255, 255, 255, 190), sway=0.4),
        Drift(shapes.cloud, 18, 7, (-0.7, 0.1), (200, 225, 255, 24), is_for_high_quality=True),
    ),
    Weather.RAIN: (Drift(shapes.streak, 380, 0.7, (-3, 15), (190, 215, 255, 130)),),
    Weather.EMBERS: (
        Drift(shapes.dot, 190, 0.13, (0.3, -1.1), (255, 150, 50, 255), sway=0.4, glow=0.7),
        Drift(shapes.leaf, 50, 0.12, (0.4, 0.5), (40, 30, 34, 190), sway=0.4, spin=160),
        Drift(shapes.cloud, 16, 7, (0.4, -0.4), (30, 14, 20, 46), is_for_high_quality=True),
    ),
}


def weather_particles(weather: Weather, is_high_quality: bool) -> Iterator[Particle]:
    uniform = Random(0).uniform
    for drift in DRIFTS[weather]:
        for _ in range(drift.amount if is_high_quality or not drift.is_for_high_quality else 0):
            nearness = uniform(0.65, 1.3)  # Nearer ones are larger and faster.
            dx, dy = drift.velocity
            yield Particle(
                frames=[drift.shape()],
                at=(uniform(0, FIELD_CELLS[0]), uniform(0, FIELD_CELLS[1])),
                seconds=uniform(3, 6),
                size=drift.size * nearness,
                velocity=(dx * nearness, dy * nearness),
                sway=drift.sway,
                degrees=degrees(atan2(dy, dx)),
                spin=drift.spin * uniform(-1, 1),
                colour=drift.colour,
                glow=drift.glow,
                # These two are shares of its life, which repeats.
                fades_in_by=0.25,
                fades_from=0.7,
                # A negative delay starts it partway through its life.
                delay=-uniform(0, 6),
            )

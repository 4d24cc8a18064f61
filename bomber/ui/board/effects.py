"""The board's effects: debris, smoke, sparks, scorch marks, flashes and floating text.

They have their own RNG, so they never affect the game's. Positions and lengths are in cells.
"""

from collections.abc import Iterator
from dataclasses import replace
from math import cos, degrees, sin, tau
from random import Random

from arcade import Texture

from bomber.model.artwork import Colour, Tile
from bomber.ui.board import shapes
from bomber.ui.board.gpu.particles import Particle, Particles
from bomber.ui.board.impact import Impact
from bomber.ui.board.lights import Flash, Lights
from bomber.ui.board.scorch_marks import ScorchMarks
from bomber.ui.board.sprite_batch import Point, SpriteBatch
from bomber.ui.draw import textures
from bomber.ui.draw.lettering import Line, lettering

EFFECT_CELLS = {textures.GLOW: 3.6, textures.PUFF: 1.2, textures.SPARKLE: 0.5}
RUBBLE_SIDE = 3  # A broken block flies apart in this many pieces each way.
SMOKE: Colour = (62, 52, 62, 150)
DUST: Colour = (205, 190, 170, 150)
SPARK: Colour = (255, 200, 100, 255)
FIREBALL: tuple[tuple[Colour, float], ...] = ((255, 120, 40, 255), 0.9), ((255, 240, 170, 255), 0.55)  # With sizes.


class Effects:
    def __init__(self, batch: SpriteBatch, lights: Lights, board_width: int) -> None:
        self._batch, self._lights, self._board_width = batch, lights, board_width
        self.particles = Particles()
        self.smoke = Particles()  # Smoke is drawn under the figures, so it hides no danger.
        self.impact, self.scorch_marks = Impact(), ScorchMarks(batch.viewport)
        self.is_high_quality = self.options_allow_flashing = True
        self._random = Random()
        self._rubble: dict[Tile, list[Texture]] = {}
        self._now = 0.0

    def set_time(self, now: float) -> None:
        """Drops what is over. If time has gone back, it also drops what had not begun."""
        self._now = now
        self.impact.set_time(now)
        self.particles.drop_spent(now)
        self.smoke.drop_spent(now)

    def burst(self, at: Point, size: float, colour: Colour = SPARK, delay: float = 0) -> None:
        """Throws sparks and smoke from a point. A bomb's `size` is 1."""
        spark_count, cloud_count = (22, 6) if self.is_high_quality else (9, 2)
        self.particles.add(self._sparks(at, round(spark_count * size), size, colour, delay), self._now)
        self.smoke.add(self._clouds(at, cloud_count, size, SMOKE, delay), self._now)

    def fireball(self, at: Point, size: float, delay: float) -> None:
        self.burst(at, size, delay=delay)
        for colour, scale in FIREBALL if self.options_allow_flashing else FIREBALL[:1]:
            ball = Particle(
                [shapes.cloud()],
                at,
                seconds=0.3,
                size=size * scale,
                end_scale=2.2,
                colour=colour,
                glow=0.5,
                delay=delay,
            )
            self.add(ball._replace(degrees=self._random.uniform(0, 360), fades_from=0.3))

    def shock_wave(self, at: Point, cells: float, colour: Colour = SPARK) -> None:
        """Sends a shock wave, a flash and a ring of sparks this far from a point."""
        self.impact.add_shock_wave(at, cells)
        self.flash(at, cells, colour)
        count, frames = round(cells * (9 if self.is_high_quality else 5)), [shapes.streak()]
        # Drag brings a particle to rest after speed / drag cells, so the ring stops near its full radius.
        angles_and_speeds = ((tau * index / count, 5 * cells) for index in range(count))
        ring = (
            Particle(
                frames,
                at,
                seconds=0.5,
                size=0.9,
                velocity=_towards(angle, speed),
                drag=5,
                degrees=degrees(angle) + 90,
                colour=colour,
                glow=0.7,
                fades_from=0.2,
            )
            for angle, speed in angles_and_speeds
        )
        self.particles.add(ring, self._now)

    def flash(self, at: Point, cells: float, colour: Colour = SPARK) -> None:
        if self.options_allow_flashing and self._lights.are_needed:
            self._lights.flashes.append(Flash(at, cells, self._now, colour[:3]))

    def glow(self, at: Point) -> None:
        """Takes the place of a flash on a board that has no darkness to light up."""
        if self.options_allow_flashing and not self._lights.are_needed:
            self.add(self._from_sheet(textures.GLOW, at, seconds=0.3)._replace(fades_from=0))

    def puff(self, at: Point) -> None:
        self.add(self._from_sheet(textures.PUFF, at, seconds=0.5, velocity=(0, -0.6)))

    def scatter_rubble(self, tile: Tile, at: Point) -> None:
        self.add(*self._scattered(self.rubble_of(tile), at))

    def dust(self, at: Point, size: float, count: int) -> None:
        self.smoke.add(self._clouds(at, count, size, DUST), self._now)

    def sparkle(self, at: Point, count: int = 6) -> None:
        angles = ((index + self._random.random() / 2) * tau / count for index in range(count))
        self.add(
            *(
                self._from_sheet(textures.SPARKLE, at, seconds=0.45, velocity=_towards(angle, speed=2.2))
                for angle in angles
            )
        )

    def add(self, *particles: Particle) -> None:
        self.particles.add(particles, self._now)

    def _from_sheet(self, sheet: textures.Sheet, at: Point, seconds: float, velocity: Point = (0, 0)) -> Particle:
        size = EFFECT_CELLS[sheet]
        first_row = self._batch.frame_rows(sheet, cells=size)[0]
        return Particle(frames=first_row, at=at, seconds=seconds, size=size, velocity=velocity)

    def _sparks(self, at: Point, count: int, size: float, colour: Colour, delay: float) -> Iterator[Particle]:
        uniform, frames = self._random.uniform, [shapes.streak()]
        for _index in range(count):
            angle = uniform(0, tau)
            velocity = _towards(angle, uniform(4, 13) * size**0.5)
            yield Particle(
                frames, at, seconds=uniform(0.35, 0.8), size=uniform(0.3, 0.6), velocity=velocity, gravity=1.5, drag=4,
                degrees=degrees(angle), end_scale=0.3, colour=colour, glow=0.7, fades_from=0.4, delay=delay,
            )  # fmt: skip

    def _clouds(self, at: Point, count: int, size: float, colour: Colour, delay: float = 0) -> Iterator[Particle]:
        uniform, frames, seconds = self._random.uniform, [shapes.cloud()], 1.6 if self.is_high_quality else 0.8
        for _index in range(count):
            velocity = _towards(uniform(0, tau), uniform(0.8, 2.4) * size)
            yield Particle(
                frames, at, seconds * uniform(0.7, 1.2), size=0.7 * size, velocity=velocity, gravity=-0.7, drag=2.5,
                degrees=uniform(0, 360), spin=uniform(-50, 50), colour=colour,
                end_scale=2.2 if self.is_high_quality else 1.6,
                fades_in_by=0.1, fades_from=0.3, delay=delay,
            )  # fmt: skip

    def float_text(self, text: str, at: Point, colour: Colour, cells: float) -> None:
        """Adds text that floats upwards and fades. `cells` is the size of its letters."""
        viewport = self._batch.viewport
        texture = lettering(Line(text, size_px=viewport.px(cells), outline_px=viewport.px(cells / 8)))
        # The text is kept clear of the board's sides and top, where it would be cut off.
        cell_width_px, _height_px = viewport.cell_size_px
        margin = texture.width / 2 / cell_width_px
        start = max(margin, min(at[0] + 0.5, self._board_width - margin)) - 0.5, max(at[1] - 0.5, 0.4)
        size = texture.width / viewport.cell_px  # If cells are not square, sizes go by their shorter side.
        self.add(
            Particle(
                [texture], start, seconds=1.2, size=size, velocity=(0, -0.9), gravity=0.6, colour=colour, fades_from=0.7
            )
        )

    def _scattered(self, pieces: list[Texture], at: Point) -> Iterator[Particle]:
        uniform = self._random.uniform
        # Low quality throws only every second piece.
        for index, piece in [*enumerate(pieces)][:: 1 if self.is_high_quality else 2]:
            dy, dx = (part - (RUBBLE_SIDE - 1) / 2 for part in divmod(index, RUBBLE_SIDE))
            start = at[0] + dx / RUBBLE_SIDE, at[1] + dy / RUBBLE_SIDE
            velocity = dx * 1.7 + uniform(-1, 1), dy * 0.8 - uniform(2.2, 4.6)
            yield Particle(
                [piece], start, seconds=uniform(0.45, 0.7), size=uniform(0.7, 1) / RUBBLE_SIDE, velocity=velocity,
                gravity=15, spin=uniform(-500, 500), end_scale=0.7, fades_from=0.75,
            )  # fmt: skip

    def rubble_of(self, tile: Tile) -> list[Texture]:
        """Returns the pieces of a tile's picture, so that a brick of any tileset breaks into its own rubble."""
        if tile not in self._rubble:
            side = self._batch.viewport.px(1 / RUBBLE_SIDE)
            whole = RUBBLE_SIDE * side
            cutter = self._batch.viewport.cutter._replace(cell_width=whole, cell_height=whole)
            picture = cutter.cut(replace(tile, width=1, height=1))
            corners = [(x, y) for y in range(0, whole, side) for x in range(0, whole, side)]
            self._rubble[tile] = [textures.texture_of(picture.crop((x, y, x + side, y + side))) for x, y in corners]
        return self._rubble[tile]


def _towards(angle: float, speed: float) -> Point:
    return speed * cos(angle), speed * sin(angle)

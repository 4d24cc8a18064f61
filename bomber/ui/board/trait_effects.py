"""Shows the special abilities ("traits") of bombs as lightning, snow, splinters and drops, in each bomb's colour."""

from collections.abc import Container, Iterable, Sequence
from math import atan2, ceil, cos, degrees, dist, sin, tau
from random import Random

from arcade import Texture

from bomber.model.artwork import Colour
from bomber.model.grid import Cell
from bomber.model.pack import SPARK_FRAMES, BombLook, Pack
from bomber.sim import Game
from bomber.sim.state.events import Event, TraitCue, TraitEvent
from bomber.ui.board import shapes
from bomber.ui.board.effects import Effects
from bomber.ui.board.event_effects import MOST_BURSTS, middle_and_size_of_enemy_hit
from bomber.ui.board.gpu.particles import Particle
from bomber.ui.board.sprite_batch import Point, SpriteBatch
from bomber.ui.draw import textures
from bomber.ui.draw.styles import INK, WHITE

BOLT_SECONDS = 0.45
BOLT_PART_CELLS = 2.2  # A longer bolt is made of several pictures.
SPRAY_UPWARD_SPEED = 1  # Every piece of a spray starts with this much more speed up the screen.


class TraitEffects:
    def __init__(self, effects: Effects, batch: SpriteBatch, pack: Pack) -> None:
        self._effects, self._batch, self._pack = effects, batch, pack
        self._random = Random()

    def react(self, events: Sequence[Event], game: Game, covered: Container[Cell]) -> None:
        """Shows the events, except those on `covered` cells, whose contents are hidden."""
        seen = [event for event in events if isinstance(event, TraitEvent) and event.cell not in covered]
        for event in seen[:MOST_BURSTS]:
            self._show(event, game, self._pack.bomb_look(event.bomb_kind))

    def _show(self, event: TraitEvent, game: Game, look: BombLook) -> None:
        effects, cell, colour = self._effects, event.cell, (*look.colour, 255)
        match event.cue:
            case TraitCue.WENT_OFF:
                self._ring(cell, colour, cells=4.5)
                if look.spark:
                    frames = self._batch.frame_rows(textures.Sheet(look.spark, SPARK_FRAMES, most_rows=1))[0]
                    self._spray(frames, cell, WHITE, count=12, size=0.6, speed=9)
            # A shard, or a bomb that has clung to or hit someone, has burst into sparks.
            case TraitCue.BOMBLET_BURST:
                self._ring(cell, colour, cells=2.6)
                effects.burst(cell, size=0.5, colour=colour)
                effects.flash(cell, cells=3, colour=colour)
                effects.impact.shake(strength=0.25)
            case TraitCue.ARCED:
                effects.add(*self._bolt(event.came_from or cell, cell, colour))
                effects.burst(cell, size=0.4, colour=colour)
                effects.flash(cell, cells=4, colour=colour)
            case TraitCue.FROZE:
                self._ring(cell, colour, cells=2)
                effects.sparkle(cell)
            case TraitCue.SHATTERED:
                self._shatter(*middle_and_size_of_enemy_hit(event, game), colour)
            case TraitCue.CLUNG:
                leapt_from = event.came_from or cell
                self._spray([shapes.dot()], leapt_from, colour, count=12, size=0.26, speed=4, gravity=9)
            case TraitCue.PULL_BEGAN:
                effects.add(*self._motes(cell, colour))

    def _shatter(self, middle: Point, size_cells: int, colour: Colour) -> None:
        """Shows ice round the whole of an enemy, which bursts into splinters."""
        effects, scale = self._effects, size_cells**0.5
        ice = Particle([shapes.ice_block()], middle, seconds=0.45, size=size_cells + 0.3, end_scale=1.2, fades_from=0.4)
        effects.add(ice)
        count = 18 * size_cells
        self._spray([shapes.splinter()], middle, colour, count, size=0.4 * scale, speed=6 * scale, gravity=12)
        self._ring(middle, WHITE, cells=size_cells + 1.4)
        effects.impact.shake(strength=0.35)

    def _ring(self, at: Point, colour: Colour, cells: float) -> None:
        ring = Particle([shapes.hoop()], at, seconds=0.35, size=cells / 5, end_scale=5, colour=colour, fades_from=0.2)
        self._effects.add(ring)

    def _spray(
        self, frames: list[Texture], at: Point, colour: Colour, count: int, size: float, speed: float, gravity: int = 1
    ) -> None:
        uniform = self._random.uniform
        pieces = (
            Particle(
                frames, at, seconds=uniform(0.45, 0.75), size=size * uniform(0.6, 1.1),
                velocity=(pace * cos(angle), pace * sin(angle) - SPRAY_UPWARD_SPEED), gravity=gravity, drag=3.5,
                degrees=degrees(angle), spin=uniform(-400, 400), end_scale=0.5, colour=colour,
            )
            for angle, pace in ((angle, speed * uniform(0.5, 1)) for angle in self._angles(count))
        )  # fmt: skip
        self._effects.add(*pieces)

    def _motes(self, middle: Point, colour: Colour) -> Iterable[Particle]:
        """Yields streaks that fall in on a point."""
        seconds = 0.45
        for angle in self._angles(28):
            radius = self._random.uniform(2, 3.6)
            dx, dy = radius * cos(angle), radius * sin(angle)
            yield Particle(
                [shapes.streak()], (middle[0] + dx, middle[1] + dy), seconds, size=0.9,
                velocity=(-dx / seconds, -dy / seconds), degrees=degrees(angle), end_scale=0.3, colour=colour,
                glow=0.6, fades_in_by=0.3, delay=self._random.uniform(0, 0.7),
            )  # fmt: skip

    def _bolt(self, start: Point, end: Point, colour: Colour) -> Iterable[Particle]:
        dx, dy = end[0] - start[0], end[1] - start[1]
        parts = max(1, ceil(dist(start, end) / BOLT_PART_CELLS))
        size, angle = max(1, dist(start, end) / parts), degrees(atan2(dy, dx))
        for part in range(parts):
            at = start[0] + dx * (part + 0.5) / parts, start[1] + dy * (part + 0.5) / parts
            # A bolt flickers through all its forms, unless the player has turned flashes off.
            forms = self._random.sample(
                range(shapes.BOLT_FORMS), shapes.BOLT_FORMS if self._effects.options_allow_flashing else 1
            )
            # It is drawn in three ever thinner layers: a dark edge, its colour and a white core.
            for width, tint in zip(shapes.BOLT_WIDTHS, (INK, colour, WHITE), strict=True):
                frames = [shapes.bolt(form, width) for form in forms]
                yield Particle(frames, at, BOLT_SECONDS, size, degrees=angle, colour=tint)

    def _angles(self, count: int) -> Iterable[float]:
        """Returns directions all round, and half as many in Low quality."""
        count = count if self._effects.is_high_quality else count // 2
        return [tau * (index + self._random.random()) / count for index in range(count)]

"""Turns the game's events into debris, smoke, sparks, scorch marks, flashes and floating scores.

They have their own RNG, so they never affect the game's. Positions and lengths are in cells.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import cos, degrees, sin, tau
from random import Random

from arcade import Texture

from bomber.language import _, format_number, pack_text
from bomber.model.artwork import Colour, Tile
from bomber.model.grid import Cell
from bomber.model.pack import Pack
from bomber.model.terrain import TerrainCell
from bomber.model.units import STEPS_PER_CELL
from bomber.sim import Game, Setup
from bomber.sim.state.events import (
    Cue,
    CueEvent,
    EnemyDefeated,
    Event,
    ItemTaken,
    PlayerDied,
    Shockwave,
    TerrainChanged,
    TraitCue,
    TraitEvent,
)
from bomber.ui.board import shapes
from bomber.ui.board.figures import figure_size_cells, middle_of_a_square
from bomber.ui.board.gpu.particles import Particle, Particles
from bomber.ui.board.impact import Impact
from bomber.ui.board.lights import Flash, Lights
from bomber.ui.board.scorch_marks import ScorchMarks
from bomber.ui.board.sprite_batch import Point, SpriteBatch
from bomber.ui.board.terrain_sprites import TerrainSprites
from bomber.ui.board.viewport import FIGURE_LIFT_CELLS
from bomber.ui.draw import textures
from bomber.ui.draw.lettering import Line, lettering
from bomber.ui.draw.styles import GOLD, WHITE

DEFEAT_ROW = 2  # A row of an enemy's sprite sheet, which may lack it.
EFFECT_CELLS = {textures.GLOW: 3.6, textures.PUFF: 1.2, textures.SPARKLE: 0.5}
MOST_BURSTS = 40  # In one frame. A trigger can change a whole map at once.
MOST_GLOWS = 2  # In one frame. Glows are large, and more of them add no light.
LONGEST_ITEM_NAME = 30  # In characters. A longer one is cut short as it floats over the board.
RUBBLE_SIDE = 3  # A broken block flies apart in this many pieces each way.
SMOKE: Colour = (62, 52, 62, 150)
DUST: Colour = (205, 190, 170, 150)
SPARK: Colour = (255, 200, 100, 255)
STUN: Colour = (190, 200, 255, 255)
FIREBALL: tuple[tuple[Colour, float], ...] = ((255, 120, 40, 255), 0.9), ((255, 240, 170, 255), 0.55)  # With sizes.
CUES_WITH_SPARKLES = (
    Cue.EXIT_OPENED,
    Cue.PLAYER_TELEPORTED,
    Cue.ITEM_DROPPED,
    Cue.PLAYER_RETURNED,
    Cue.ENEMY_APPEARED,
    Cue.KEY_TAKEN,
    Cue.SWITCH_PRESSED,
    Cue.CROWN_TAKEN,
    Cue.FLAG_TAKEN,
    Cue.FLAG_CAPTURED,
    Cue.HILL_MOVED,
    Cue.CURSE_ENDED,
    Cue.BOMB_PUNCHED,
    Cue.ENEMY_ROUSED,
    Cue.CHECKPOINT_REACHED,
    Cue.PURCHASE_MADE,
    Cue.SECRET_FOUND,
    Cue.FRIEND_RESCUED,
    Cue.DOOR_OPENED,
)
CUES_WITH_SMOKE = (
    Cue.ITEM_BURNT,
    Cue.BOMB_SWALLOWED,
    Cue.ENEMY_VANISHED,
    Cue.ENEMY_RUSHED,
    Cue.EXIT_ANGERED,
    Cue.ENEMY_SUMMONED,
    Cue.MOUNT_LOST,
    Cue.MOUNT_DASHED,
    Cue.CURSE_PASSED,
    Cue.WAVE_CAME,
    Cue.BARREL_RETURNED,
    Cue.PLAYER_LAUNCHED,
    Cue.FRIEND_HURT,
)


class Effects:
    def __init__(self, batch: SpriteBatch, terrain: TerrainSprites, lights: Lights, pack: Pack, setup: Setup) -> None:
        self._batch, self._terrain, self._lights, self._pack = batch, terrain, lights, pack
        self._level, self._enemy_kinds = setup.level, setup.rules.enemies
        self._shows_item_names = not setup.party.teams  # Among rivals, words over the board could hide a bomb.
        self.particles = Particles()
        self.smoke = Particles()  # Smoke is drawn under the figures, so it hides no danger.
        self.impact, self.scorch_marks = Impact(), ScorchMarks(batch.viewport)
        self.is_high_quality = self.may_flash = True
        self._random = Random()
        self._rubble: dict[Tile, list[Texture]] = {}
        self._now = 0.0

    def set_time(self, now: float) -> None:
        """Drops what is over. If time has gone back, it also drops what had not begun."""
        self._now = now
        self.impact.set_time(now)
        self.particles.drop_spent(now)
        self.smoke.drop_spent(now)

    def react(self, events: Sequence[Event], game: Game) -> None:
        blasts = [event.cell for event in events if isinstance(event, CueEvent) and event.cue is Cue.BOMB_WENT_OFF]
        if blasts:
            self._show_blasts(blasts, events[-1].tick, self._colours_of_kinds(events))
        blasted = {event.cell for event in events if isinstance(event, CueEvent) and event.cue is Cue.BRICK_BROKE}
        for event in events:
            cell = event.cell
            if cell in self._terrain.covered_cells and not isinstance(event, TerrainChanged):
                continue
            match event:
                case TerrainChanged():
                    self._show_a_change(event, blasted)
                case CueEvent(cue=cue) if cue in CUES_WITH_SPARKLES:
                    self.sparkle(cell)
                case CueEvent(cue=cue) if cue in CUES_WITH_SMOKE:
                    self.add(self._from_sheet(textures.PUFF, cell, seconds=0.5, velocity=(0, -0.6)))
                case CueEvent(cue=Cue.ENEMY_HURT):
                    self._show_a_wound(*middle_and_size_of_enemy_hit(event, game))
                case CueEvent(cue=Cue.WEAK_SPOT_HIT):
                    self.impact.shake(strength=1)
                    # It has the impact of a chain of five bombs.
                    self.impact.hit_stop_and_zoom(chain_length=5)
                    self._float_text(_("Weak spot!"), (cell[0] + 1, cell[1]), GOLD, cells=0.7)
                case ItemTaken(item=name, substitute_item=substitute):
                    self.sparkle(cell)
                    if self._shows_item_names:
                        self._float_text(
                            pack_text(self._pack.item_looks[substitute or name].title)[:LONGEST_ITEM_NAME],
                            cell,
                            WHITE,
                            cells=0.42,
                        )
                case Shockwave():
                    self.shock_wave(cell, min(event.reach_cells + 0.7, 8), SPARK if event.does_harm else STUN)
                case EnemyDefeated():
                    self._show_defeat(event)
                case CueEvent(cue=Cue.WALL_FELL):
                    self.impact.shake(strength=0.25)
                case PlayerDied() | CueEvent(cue=Cue.ENEMY_STAMPED):
                    self.impact.shake(strength=1)

    def burst(self, at: Point, size: float, colour: Colour = SPARK, delay: float = 0) -> None:
        """Throws sparks and smoke from a point. A bomb's `size` is 1."""
        spark_count, cloud_count = (22, 6) if self.is_high_quality else (9, 2)
        self.particles.add(self._sparks(at, round(spark_count * size), size, colour, delay), self._now)
        self.smoke.add(self._clouds(at, cloud_count, size, SMOKE, delay), self._now)

    def fireball(self, at: Point, size: float, delay: float) -> None:
        self.burst(at, size, delay=delay)
        for colour, scale in FIREBALL if self.may_flash else FIREBALL[:1]:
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
        if self.may_flash and self._lights.are_needed:
            self._lights.flashes.append(Flash(at, cells, self._now, colour[:3]))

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

    def _colours_of_kinds(self, events: Sequence[Event]) -> dict[Cell, Colour]:
        """Returns the colour of each blast whose bomb is of a special kind, such as freezing, by its cell."""
        blasts = (event for event in events if isinstance(event, TraitEvent) and event.cue is TraitCue.WENT_OFF)
        return {blast.cell: (*self._pack.bomb_look(blast.bomb_kind).colour, 255) for blast in blasts}

    def _show_blasts(self, cells: list[Cell], tick: int, colours: dict[Cell, Colour]) -> None:
        self.impact.react_to_chain(len(cells))
        seen = [cell for cell in cells if cell not in self._terrain.covered_cells][:MOST_BURSTS]
        for cell in seen:
            self.burst(cell, size=1, colour=colours.get(cell, SPARK))
            self.scorch_marks.add(cell, size_cells=1.45, tick=tick)
            self.flash(cell, cells=5.5, colour=colours.get(cell, (255, 214, 150, 255)))
        if self.may_flash and not self._lights.are_needed:  # With no darkness to light up, a blast gets a glow.
            self.add(
                *(
                    self._from_sheet(textures.GLOW, cell, seconds=0.3)._replace(fades_from=0)
                    for cell in seen[:MOST_GLOWS]
                    if cell not in colours
                )
            )
        if seen:
            middle = seen[len(seen) // 2]
            radius_cells = min(1.6 + 0.8 * len(cells), 8)  # A longer chain sends its wave further.
            if len(cells) > 1:
                self.shock_wave(middle, radius_cells, colours.get(middle, SPARK))
            else:
                self.impact.add_shock_wave(middle, radius_cells)

    def _show_a_change(self, change: TerrainChanged, blasted: set[Cell]) -> None:
        dealt_terrain, art = self._level.terrain, self._terrain.art
        old, new = dealt_terrain.kinds[change.old_kind], dealt_terrain.kinds[change.new_kind]
        for cell in change.cells[:MOST_BURSTS]:
            if cell in blasted and (tile := art.tile_of(dealt_terrain, cell, TerrainCell(old.name))):
                self.add(*self._scattered(self.rubble_of(tile), cell))
                self.dust(cell, size=0.8, count=3 if self.is_high_quality else 1)
                self.scorch_marks.add(cell, size_cells=0.95, tick=change.tick)
            elif new.blocks and not (old.blocks or new.is_pushable):  # Something has grown, shut or caved in.
                self.dust(cell, size=0.8, count=3 if self.is_high_quality else 1)

    def _show_a_wound(self, middle: Point, size_cells: int) -> None:
        """Shows a hit that an enemy survives. It must be plain on a large enemy even if no flame touches it."""
        self.sparkle(middle)
        if size_cells > 1:
            self.burst(middle, size=size_cells / 2)
            self.flash(middle, cells=size_cells + 2)
            self.impact.shake(strength=0.6)

    def _show_defeat(self, defeat: EnemyDefeated) -> None:
        x, y = defeat.at
        kind = self._enemy_kinds[defeat.kind]
        at = middle_of_a_square((x / STEPS_PER_CELL, y / STEPS_PER_CELL - FIGURE_LIFT_CELLS), kind.size_cells)
        sheet = textures.Sheet.of(self._pack.enemy_looks[defeat.kind].in_phase(defeat.phase))
        rows = self._batch.frame_rows(sheet, figure_size_cells(kind))
        frames = rows[DEFEAT_ROW] if len(rows) > DEFEAT_ROW else rows[0][:1]
        self.add(
            Particle(frames, at, seconds=0.7 * kind.size_cells, size=frames[0].width / self._batch.viewport.cell_px)
        )
        if defeat.points:
            # A large enemy's score starts above its head, so that its fall can be seen.
            above = at[0], at[1] - 0.9 * (kind.size_cells - 1)
            self._float_text(f"+{format_number(defeat.points)}", above, GOLD, cells=0.56)

    def add(self, *particles: Particle) -> None:
        self.particles.add(particles, self._now)

    def _from_sheet(self, sheet: textures.Sheet, at: Point, seconds: float, velocity: Point = (0, 0)) -> Particle:
        return Particle(
            self._batch.frame_rows(sheet, EFFECT_CELLS[sheet])[0], at, seconds, EFFECT_CELLS[sheet], velocity
        )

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
                frames, at, seconds * uniform(0.7, 1.2), 0.7 * size, velocity, gravity=-0.7, drag=2.5,
                degrees=uniform(0, 360), spin=uniform(-50, 50), colour=colour,
                end_scale=2.2 if self.is_high_quality else 1.6,
                fades_in_by=0.1, fades_from=0.3, delay=delay,
            )  # fmt: skip

    def _float_text(self, text: str, at: Point, colour: Colour, cells: float) -> None:
        """Adds text that floats upwards and fades. `cells` is the size of its letters."""
        viewport = self._batch.viewport
        texture = lettering(Line(text, size_px=viewport.px(cells), outline_px=viewport.px(cells / 8)))
        # Keep the text clear of the board's sides, where it would be cut off.
        margin = texture.width / 2 / viewport.cutter.cell_width
        start = max(margin, min(at[0] + 0.5, self._level.width - margin)) - 0.5, max(at[1] - 0.5, 0.4)
        size = texture.width / viewport.cell_px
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


def middle_and_size_of_enemy_hit(hit: Event, game: Game) -> tuple[Point, int]:
    """Returns the middle and the size of the enemy that was hit. The event has only its top left cell."""
    size_cells = max((enemy.size_cells for enemy in game.enemies if enemy.cell == hit.cell), default=1)
    return middle_of_a_square(hit.cell, size_cells), size_cells


def _towards(angle: float, speed: float) -> Point:
    return speed * cos(angle), speed * sin(angle)

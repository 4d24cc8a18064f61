"""Particles and screen shake: smoke, rubble, sparkles and floating scores.

They have their own RNG, so they never affect the game's.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import cos, sin, tau
from random import Random

from arcade import Texture

from bomber.model.artwork import Artwork, Colour, Tile
from bomber.model.grid import square
from bomber.model.pack import Pack
from bomber.model.units import STEPS_PER_CELL
from bomber.sim import Setup
from bomber.sim.state.events import Cue, EnemyDefeated, Event, Happened, ItemTaken, PlayerDied
from bomber.ui.board.brush import Brush, Point, once
from bomber.ui.board.figures import figure_cells, middle_of_a_square
from bomber.ui.board.viewport import FIGURE_LIFT_CELLS
from bomber.ui.draw import textures
from bomber.ui.draw.lettering import lettering
from bomber.ui.draw.styles import GOLD, WHITE, with_alpha

MOST_PARTICLES = 48  # More than this would only hide the board.
MOST_GLOWS = 2  # Per frame. Glows are large, and more of them add no light.
DEFEAT_ROW = 2  # A row of an enemy's sprite sheet, which may lack it.
EFFECT_CELLS = {textures.GLOW: 3.6, textures.PUFF: 1.2, textures.SPARKLE: 0.5}  # The size of each effect.
SHAKE_CELLS = 0.11
SHAKE_SECONDS = 0.4
CUES_WITH_SPARKLES = (
    Cue.EXIT_OPENED,
    Cue.PLAYER_TELEPORTED,
    Cue.ITEM_DROPPED,
    Cue.PLAYER_RETURNED,
    Cue.ENEMY_HURT,
    Cue.ENEMY_APPEARED,
    Cue.KEY_TAKEN,
    Cue.SWITCH_PRESSED,
    Cue.CROWN_TAKEN,
    Cue.CURSE_ENDED,
    Cue.BOMB_PUNCHED,
    Cue.ENEMY_ROUSED,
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
)


@dataclass(slots=True)
class Particle:
    """A short-lived sprite. It lasts `seconds`, and fades out from the share `fades_from` of that time."""

    frames: list[Texture]
    at: Point
    seconds: float
    velocity: Point = (0, 0)  # In cells a second.
    gravity: float = 0
    spin: float = 0  # In degrees a second.
    colour: Colour = WHITE
    fades_from: float = 0.6
    born_at: float = 0


class Effects:
    def __init__(self, brush: Brush, artwork: Artwork, pack: Pack, setup: Setup) -> None:
        self._brush, self._artwork, self._pack = brush, artwork, pack
        self._level, self._enemy_kinds = setup.level, setup.rules.enemies
        self._shows_item_names = not setup.party.teams  # Among rivals, words over the board could hide a bomb.
        self._random = Random()
        self._particles: list[Particle] = []
        self._rubble: dict[Tile, list[Texture]] = {}
        self._now = self._shake_ends_at = 0.0
        self._rubble_of(artwork.brick)  # Fills the cache now, rather than at the first blast.

    def react(self, events: Sequence[Event], now: float, may_flash: bool) -> None:
        self._now = now
        glows_left = MOST_GLOWS if may_flash else 0
        for event in events:
            cell = event.cell
            match event:
                case Happened(cue=Cue.BOMB_WENT_OFF):
                    self._shake_ends_at = min(max(self._shake_ends_at, now) + SHAKE_SECONDS * 0.6, now + SHAKE_SECONDS)
                    if glows_left > 0:
                        glows_left -= 1
                        self._add(Particle(self._frames(textures.GLOW), cell, seconds=0.3, fades_from=0))
                case Happened(cue=Cue.BRICK_BROKE | Cue.DOOR_OPENED):
                    self._scatter(self._rubble_of(self._artwork.block_at(cell, self._level)), cell)
                case Happened(cue=cue) if cue in CUES_WITH_SPARKLES:
                    self._sparkle(cell)
                case Happened(cue=cue) if cue in CUES_WITH_SMOKE:
                    self._add(Particle(self._frames(textures.PUFF), cell, seconds=0.5, velocity=(0, -0.6)))
                case Happened(cue=Cue.WEAK_SPOT_HIT):
                    self._shake_ends_at = now + SHAKE_SECONDS
                    self._float_text("Weak spot!", (cell[0] + 1, cell[1]), GOLD, cells=0.7)
                case ItemTaken(item=name, spare=spare):  # A spare is an extra item, given if this one is of no use.
                    self._sparkle(cell)
                    if self._shows_item_names:
                        self._float_text(self._pack.item_looks[spare or name].title[:30], cell, WHITE, cells=0.42)
                case EnemyDefeated():
                    self._show_defeat(event)
                case Happened(cue=Cue.WALL_FELL):
                    self._shake_ends_at = max(self._shake_ends_at, now + SHAKE_SECONDS / 4)
                case PlayerDied() | Happened(cue=Cue.ENEMY_STAMPED | Cue.ENEMY_ENRAGED):
                    self._shake_ends_at = now + SHAKE_SECONDS

    def draw(self, now: float) -> None:
        """Draws the particles at time `now`. If time has gone back, later particles and shake are dropped."""
        self._particles = [particle for particle in self._particles if 0 <= now - particle.born_at < particle.seconds]
        if now < self._now:
            self._now = self._shake_ends_at = now
        for particle in self._particles:
            age = now - particle.born_at
            share = age / particle.seconds
            at = (
                particle.at[0] + particle.velocity[0] * age,
                particle.at[1] + (particle.velocity[1] + particle.gravity * age / 2) * age,
            )
            colour = particle.colour
            if share > particle.fades_from:
                colour = with_alpha(colour, (1 - share) / (1 - particle.fades_from))
            self._brush.put(once(particle.frames, share), at, degrees=particle.spin * age, colour=colour)

    def shake_px(self, now: float) -> tuple[int, int]:
        """Returns how far the screen shake moves the board at time `now`."""
        reach = max(0, self._shake_ends_at - now) / SHAKE_SECONDS * SHAKE_CELLS * self._brush.viewport.cell_px
        return round(reach * sin(now * 71)), round(reach * cos(now * 53))

    def _show_defeat(self, defeat: EnemyDefeated) -> None:
        x, y = defeat.at
        kind = self._enemy_kinds[defeat.kind]
        at = middle_of_a_square((x / STEPS_PER_CELL, y / STEPS_PER_CELL - FIGURE_LIFT_CELLS), kind.size_cells)
        rows = self._brush.frames(
            textures.Sheet.of(self._pack.enemy_looks[defeat.kind].in_phase(defeat.phase)), figure_cells(kind)
        )
        self._add(Particle(rows[DEFEAT_ROW] if len(rows) > DEFEAT_ROW else rows[0][:1], at, 0.7 * kind.size_cells))
        if kind.later_phases:  # It is a boss.
            self._shake_ends_at = self._now + 3 * SHAKE_SECONDS
            for corner in square((0, 0), kind.size_cells):
                self._sparkle((x / STEPS_PER_CELL + corner[0], y / STEPS_PER_CELL + corner[1]), count=3)
        if defeat.points:
            self._float_text(f"+{defeat.points:,}", at, GOLD, cells=0.56)

    def _frames(self, sheet: textures.Sheet) -> list[Texture]:
        return self._brush.frames(sheet, EFFECT_CELLS[sheet])[0]

    def _add(self, particle: Particle) -> None:
        particle.born_at = self._now
        self._particles.append(particle)
        del self._particles[:-MOST_PARTICLES]

    def _float_text(self, text: str, at: Point, colour: Colour, cells: float) -> None:
        """Adds text that floats upwards and fades. `cells` is the size of its letters."""
        viewport = self._brush.viewport
        texture = lettering(text, viewport.px(cells), viewport.px(cells / 8)).texture
        # Keep the text clear of the board's sides, where it would be cut off.
        margin, columns = (px / viewport.cutter.cell_width for px in (texture.width / 2, viewport.board_px[0]))
        x = max(margin, min(at[0] + 0.5, columns - margin)) - 0.5
        self._add(
            Particle(
                [texture],
                (x, max(at[1] - 0.5, 0.4)),
                seconds=1.2,
                velocity=(0, -0.9),
                gravity=0.6,
                colour=colour,
                fades_from=0.7,
            )
        )

    def _sparkle(self, at: Point, count: int = 6) -> None:
        frames = self._frames(textures.SPARKLE)
        for index in range(count):
            angle = (index + self._random.random() / 2) * tau / count
            self._add(Particle(frames, at, seconds=0.45, velocity=(2.2 * cos(angle), 2.2 * sin(angle))))

    def _scatter(self, quarters: list[Texture], at: Point) -> None:
        uniform = self._random.uniform
        for quarter, (dx, dy) in zip(quarters, ((-1, -1), (1, -1), (-1, 1), (1, 1)), strict=True):
            velocity = dx * uniform(0.6, 2), dy * 0.6 - uniform(2, 3.6)
            start = at[0] + dx / 4, at[1] + dy / 4
            self._add(Particle([quarter], start, uniform(0.4, 0.55), velocity, gravity=15, spin=dx * uniform(150, 500)))

    def _rubble_of(self, tile: Tile) -> list[Texture]:
        """Returns the four quarters of a tile's picture, so that a brick of any tileset breaks into its own rubble."""
        if tile not in self._rubble:
            side = self._brush.viewport.px(0.4)
            cutter = self._brush.viewport.cutter._replace(cell_width=2 * side, cell_height=2 * side)
            picture = cutter.cut(replace(tile, width=1, height=1))
            corners = (0, 0), (side, 0), (0, side), (side, side)
            self._rubble[tile] = [textures.texture_of(picture.crop((x, y, x + side, y + side))) for x, y in corners]
        return self._rubble[tile]

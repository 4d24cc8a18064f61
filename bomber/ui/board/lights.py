"""Finds what gives light in a frame: lamps, fuses, flames, glowing terrain, eyes and the flash of a blast."""

from array import array
from collections.abc import Container, Iterable
from math import exp, sin
from typing import NamedTuple

from arcade.gl import Texture2D

from bomber.model.atmosphere import DAYLIGHT, Atmosphere, Rgb
from bomber.model.grid import Cell
from bomber.model.level import Level
from bomber.model.pack import Pack
from bomber.model.terrain import Terrain
from bomber.model.terrain_kind import Mover
from bomber.sim.state.entities import Player
from bomber.ui.board.gpu.light_map import LightMap, smooth_texture
from bomber.ui.board.render_state import RenderState
from bomber.ui.board.sprite_batch import Point
from bomber.ui.draw.canvas import Box
from bomber.ui.draw.surface import Surface

PITCH_DARK: Rgb = (9, 9, 20)
FIRE: Rgb = (255, 160, 70)
LAVA: Rgb = (255, 120, 45)
LANTERN: Rgb = (255, 205, 130)
EYES: Rgb = (170, 160, 140)  # For an enemy that has no glow of its own.
GLEAM: Rgb = (190, 215, 255)
LAMP_CELLS, BEAM_CELLS = 3.4, 6.5
LAMP_TURN_RATE = 14  # The rate at which the beam catches up with a hero who has turned, per second.
NOTICE_CELLS = 2.5  # In the dark, an enemy glows once it is this near to coming into sight.
FLASH_SECONDS = 0.55
DUSK_SECONDS = 1.5  # How long the lights take to go out in play.
SPILL = 0.14  # The share of a light that gets past a wall.
NO_SHADOW = 1  # The spill of a light that walls don't stop.
OFF_SCREEN_CELLS = 2  # A thing this far out of view still throws light into it.
MOST_LAMPS_AT_FULL_POWER, CROWD_LAMP_POWER = 2, 0.7  # Many lamps at full power would wash the night away.
ARENA_DAYLIGHT_SHARE = 0.4  # An arena is this much nearer to daylight, as its small figures must be found at a glance.
LAMP_PAST_SIGHT_CELLS = 0.9  # In the dark, a lamp fades out this far beyond what its hero can see.
TERRAIN_FADE_CELLS = 0.8  # The same, beyond the radius of a glowing kind of terrain.
FLICKER_POWER, FLICKER_RATE = 0.06, 23  # How much a fuse's light wavers, and how fast in radians a second.
FLAME_FADE_RATE = 1.6  # A flame's light is this many times the share of its life that is left, up to full power.
MOST_FLASHES, MOST_FLASHES_IN_LOW_QUALITY = 8, 3


class Flash(NamedTuple):
    at: Point
    cells: float  # Its radius.
    born_at: float  # In seconds.
    colour: Rgb = (255, 214, 150)


def _ambient_for(level: Level, atmosphere: Atmosphere) -> Rgb:
    # Only an arena has no exit.
    if level.goal.has_an_exit:
        return atmosphere.ambient
    return _blend(atmosphere.ambient, DAYLIGHT, ARENA_DAYLIGHT_SHARE)


def _blend(start: Rgb, end: Rgb, share: float) -> Rgb:
    red, green, blue = (round(first + (last - first) * share) for first, last in zip(start, end, strict=True))
    return red, green, blue


class Lights:
    def __init__(self, level: Level, atmosphere: Atmosphere, pack: Pack) -> None:
        self._glows = {kind: look.glow for kind, look in pack.enemy_looks.items() if look.glow}
        self._fire_colours = {kind: look.colour for kind, look in pack.bomb_looks.items()}
        self._sight_cells, self._lamp_colour = level.sight_cells, atmosphere.lamp
        self._usual_ambient = _ambient_for(level, atmosphere)
        self._darkness = 1.0 if self.is_dark else 0.0  # It changes gradually as the lights go out or come back.
        self._darkness_updated_at: float | None = None
        self.flashes: list[Flash] = []
        self._vertex_data: list[float] = []  # The lights so far, in the layout of the light map's vertex buffer.
        self._terrain: Terrain | None = None
        self._terrain_lights = array("f")
        self._glowing_kinds_by_cell: dict[Cell, object] = {}
        self._blockers: Texture2D | None = None  # It marks the cells that stop light.
        self._open_to_flames: frozenset[Cell] | None = None
        self._beams_by_player: dict[int, Point] = {}
        self._last_rendered_at = 0.0

    @property
    def is_dark(self) -> bool:
        return self._sight_cells is not None

    @property
    def is_pitch_dark(self) -> bool:
        return self._darkness == 1

    @property
    def ambient(self) -> Rgb:
        return _blend(self._usual_ambient, PITCH_DARK, self._darkness)

    @property
    def are_needed(self) -> bool:
        return self.ambient != DAYLIGHT

    def update_darkness(self, state: RenderState) -> None:
        """Fades the lights out while an enemy keeps the level dark, and in again afterwards."""
        self._sight_cells = state.game.sight_cells
        passed = DUSK_SECONDS if self._darkness_updated_at is None else abs(state.seconds - self._darkness_updated_at)
        change = passed / DUSK_SECONDS if self.is_dark else -passed / DUSK_SECONDS
        self._darkness, self._darkness_updated_at = max(0, min(1, self._darkness + change)), state.seconds

    def render(
        self,
        surface: Surface,
        state: RenderState,
        shown: Box,
        covered: Container[Cell],
        options_allow_flashing: bool,
        is_high_quality: bool,
    ) -> None:
        """Fills the light map for the cells that are `shown`. Terrain hides the lights on `covered` cells."""
        terrain = state.game.terrain
        if terrain is not self._terrain:
            self._terrain = terrain
            self._light_the_terrain(terrain)
        self._vertex_data = []
        self._add_lamps(state, covered, is_high_quality)
        self._add_fire(state, covered, options_allow_flashing, is_high_quality)
        self._add_gleams(state, covered, shown.inset(-OFF_SCREEN_CELLS, -OFF_SCREEN_CELLS))
        self._last_rendered_at = state.seconds
        lights = self._terrain_lights + array("f", self._vertex_data)
        surface.get_or_create(LightMap).render(
            surface, shown, self.ambient, lights, self._blockers_of(surface, terrain), is_high_quality
        )

    def _add(
        self,
        at: Point,
        cells: float,
        colour: Rgb,
        power: float,
        spill: float = SPILL,
        core: float = 0,
        beam: Point = (0, 0),
    ) -> None:
        """Adds a light with a radius of `cells`, which is at full power out to the share `core` of that radius.

        `spill` is the share of it that gets past a wall. `beam` is the way that it points, or (0, 0) for all round.
        """
        red, green, blue = colour
        scale = power / 255
        self._vertex_data += (
            at[0] + 0.5,
            at[1] + 0.5,
            cells,
            core,
            red * scale,
            green * scale,
            blue * scale,
            spill,
            *beam,
        )

    def _add_lamps(self, state: RenderState, covered: Container[Cell], is_high_quality: bool) -> None:
        game = state.game
        power = 1 if len(game.players) <= MOST_LAMPS_AT_FULL_POWER else CROWD_LAMP_POWER
        for player in game.players:
            is_a_battle = not game.goal.has_an_exit
            # In the dark a hero under cover still sees, unless that would show a rival where they are.
            is_hidden = player.cell in covered and (is_a_battle or not self.is_dark)
            if player.is_on_the_rim or is_hidden or (player.died_at is not None and is_a_battle):
                continue
            at = state.position_in_flight(player, player.leap) if player.leap else state.position(player)
            beam = self._beam_of(player, state.seconds - self._last_rendered_at)
            if self._sight_cells is not None:
                radius = self._sight_cells + LAMP_PAST_SIGHT_CELLS
                self._add(at, radius, self._lamp_colour, power=0.72, spill=0.45, core=0.55)
                self._add(at, radius, self._lamp_colour, power=0.4, core=0.3, beam=beam)
                continue
            self._add(at, LAMP_CELLS, self._lamp_colour, power=0.62 * power, spill=0.3, core=0.15)
            if is_high_quality or power == 1:
                self._add(at, BEAM_CELLS * power, self._lamp_colour, power=0.6 * power, core=0.2, beam=beam)

    def _beam_of(self, player: Player, seconds_passed: float) -> Point:
        """Turns a hero's beam part of the way towards where they face, and returns its direction."""
        (x, y), (aim_x, aim_y) = self._beams_by_player.get(player.id, player.facing), player.facing
        # If time has gone backwards, the beam turns all the way at once.
        lag = exp(-LAMP_TURN_RATE * seconds_passed) if seconds_passed >= 0 else 0
        self._beams_by_player[player.id] = beam = aim_x + (x - aim_x) * lag, aim_y + (y - aim_y) * lag
        return beam

    def _add_fire(
        self, state: RenderState, covered: Container[Cell], options_allow_flashing: bool, is_high_quality: bool
    ) -> None:
        game, tick, now = state.game, state.tick, state.seconds
        for bomb in game.bombs:
            if bomb.cell not in covered:
                burnt = 0 if bomb.goes_off_at is None else max(0, 1 - (bomb.goes_off_at - tick) / game.rules.fuse_ticks)
                flicker = FLICKER_POWER * sin(now * FLICKER_RATE + bomb.id) if options_allow_flashing else 0
                colour = self._fire_colours.get(bomb.blast.kind, FIRE)
                # The light grows as the fuse burns down.
                self._add(state.position(bomb), 1.9 + 1.1 * burnt, colour, power=0.5 + 0.25 * burnt + flicker)
        # A bomblet is a shard, or a bomb that has clung to or hit someone. Low quality lights only every second spark.
        for cell, blast in (
            *((bomblet.cell, bomblet.blast) for bomblet in game.bomblets),
            *((cell, spark.blast) for cell, spark in game.sparks.items() if is_high_quality or sum(cell) % 2),
        ):
            if cell not in covered:
                self._add(cell, cells=1.7, colour=self._fire_colours.get(blast.kind, FIRE), power=0.35, spill=NO_SHADOW)
        flame_ticks = game.rules.flame_ticks
        for cell, flame in game.flames.items():
            # In Low quality, every second flame of a row gives the light of two.
            stands_alone = not flame.joined_directions
            if (is_high_quality or stands_alone or sum(cell) % 2) and cell not in covered:
                strength = max(0, min(1, FLAME_FADE_RATE * (1 - (tick - flame.lit_at) / flame_ticks)))
                colour = self._fire_colours.get(flame.bomb_kind, FIRE)
                if is_high_quality:
                    self._add(cell, cells=3, colour=colour, power=0.42 * strength)
                else:
                    self._add(cell, cells=2.6, colour=colour, power=0.62 * strength, spill=NO_SHADOW)
        self.flashes = [flash for flash in self.flashes if 0 <= now - flash.born_at < FLASH_SECONDS]
        most_flashes = MOST_FLASHES if is_high_quality else MOST_FLASHES_IN_LOW_QUALITY
        for flash in self.flashes[-most_flashes:]:
            self._add(flash.at, flash.cells, flash.colour, (1 - (now - flash.born_at) / FLASH_SECONDS) ** 2, core=0.2)

    def _add_gleams(self, state: RenderState, covered: Container[Cell], shown: Box) -> None:
        """Adds the faint lights that make enemies, friends, items and the open exit stand out."""
        game = state.game
        for enemy in game.enemies:
            if shown.holds(*enemy.cell) and enemy.cell not in covered:
                x, y = state.position(enemy)
                half = (enemy.size_cells - 1) / 2
                if visibility := self.visibility_at((x + half, y + half), state, radius=half):
                    glow = self._glows.get(enemy.kind)
                    cells = (2.3 if glow else 1.5) + 3 * half
                    self._add(
                        (x + half, y + half), cells, glow or EYES, power=0.55 * visibility, spill=NO_SHADOW, core=0.2
                    )
        for friend in game.friends:
            if friend.cell not in covered:
                self._add(state.position(friend), cells=2, colour=LANTERN, power=0.55, spill=NO_SHADOW, core=0.25)
        for cell in self._things_that_gleam(state):
            if shown.holds(*cell) and cell not in game.terrain.bricks and cell not in covered:
                self._add(cell, cells=1.3, colour=GLEAM, power=0.4, spill=NO_SHADOW)
        if game.level.exit and game.exit_opened_at is not None and game.level.exit not in game.terrain.bricks:
            self._add(game.level.exit, cells=3, colour=GLEAM, power=0.7)

    def _things_that_gleam(self, state: RenderState) -> Iterable[Cell]:
        """The cells of the items and keys. A dark level has none that gleam, as they must be searched for."""
        return () if self.is_dark else (*state.game.items, *state.game.keys)

    def visibility_at(self, at: Point, state: RenderState, radius: float = 0) -> float:
        """Returns 1 for a point that a hero can see, falling to 0 a little beyond that.

        With a `radius` in cells, it is the nearest edge of a circle round the point that counts.
        """
        if self._sight_cells is None:
            return 1
        # The absolute value of a complex number is its distance from the origin.
        gap = min(abs(complex(at[0] - x, at[1] - y)) for x, y in map(state.position, state.game.players))
        return max(0, min(1, 1 - (gap - radius - self._sight_cells) / NOTICE_CELLS))

    def _light_the_terrain(self, terrain: Terrain) -> None:
        radii = {name: kind.light_cells for name, kind in terrain.kinds.items() if kind.light_cells}
        glowing: dict[Cell, object] = {
            cell: terrain_cell.kind
            for cell, terrain_cell in terrain.non_plain_cells.items()
            if terrain_cell.kind in radii
        }
        if glowing == self._glowing_kinds_by_cell:
            return
        self._glowing_kinds_by_cell, self._vertex_data = glowing, []
        for cell in glowing:
            kind = terrain.kind_at(cell)
            if Mover.HEROES in kind.hurts:
                self._add(cell, kind.light_cells + TERRAIN_FADE_CELLS, LAVA, power=0.5, spill=NO_SHADOW, core=0.2)
            else:
                self._add(cell, kind.light_cells + TERRAIN_FADE_CELLS, LANTERN, power=0.8, core=0.35)
        self._terrain_lights = array("f", self._vertex_data)

    def _blockers_of(self, surface: Surface, terrain: Terrain) -> Texture2D:
        """Returns a texture with one texel for each cell, which is white if the cell stops flames, and so light."""
        if self._blockers is None:
            self._blockers = smooth_texture(surface, (terrain.width, terrain.height), components=1)
        if terrain.open_to_flames is not self._open_to_flames:
            self._open_to_flames = terrain.open_to_flames
            texels = bytearray(terrain.width * terrain.height)
            for x, y in terrain.non_plain_cells.keys() - self._open_to_flames:
                texels[y * terrain.width + x] = 255
            self._blockers.write(texels)
        return self._blockers

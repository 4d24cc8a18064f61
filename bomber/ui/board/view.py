"""Draws the board. A view is built for one setup and one size of window.

A frame has three steps. First, the sprites that move are put in their places. Next, the light map is rendered, if
the world has any darkness. Then the layers are drawn through the camera, each lit by that map. In High quality they go
into a framebuffer first, for the effects that need the whole picture.

The *room* is the box that the HUD leaves free: the board may reach beyond it, but the camera keeps the heroes in it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from arcade import Texture

from bomber.model.artwork import Artwork, ImageFile
from bomber.model.grid import Cell
from bomber.model.pack import Pack
from bomber.model.roles import Role
from bomber.paint.tiles import BARE_FLOOR
from bomber.saves.options import Options
from bomber.sim import Game, Setup
from bomber.sim.board.signals import weighted_plates
from bomber.sim.state.events import Event
from bomber.ui.board import bomb_traits, bombs, contest, hazards, markers
from bomber.ui.board.bosses import ENTRANCE_SECONDS, Bosses
from bomber.ui.board.camera import Camera, Shot
from bomber.ui.board.effects import Effects
from bomber.ui.board.event_effects import EventEffects
from bomber.ui.board.figures import Figures, draw_auras, middle_of_a_square
from bomber.ui.board.flames import Flames
from bomber.ui.board.gpu.particles import Particles
from bomber.ui.board.gpu.scene_buffer import SceneBuffer, Wave
from bomber.ui.board.landmarks import Landmarks
from bomber.ui.board.lights import Lights
from bomber.ui.board.locks import Locks
from bomber.ui.board.preloading import sheets_on_show, textures_to_preload
from bomber.ui.board.prizes import Prizes
from bomber.ui.board.render_state import RenderState
from bomber.ui.board.renderer import Renderer, Shade, border_of
from bomber.ui.board.sliding_blocks import SlidingBlocks
from bomber.ui.board.sprite_batch import Point, SpriteBatch
from bomber.ui.board.terrain_sprites import TerrainSprites
from bomber.ui.board.tile_sprites import TileSpriteList
from bomber.ui.board.trait_effects import TraitEffects
from bomber.ui.board.viewport import Viewport
from bomber.ui.board.weather import FIELD_CELLS, weather_particles
from bomber.ui.draw.canvas import Box, Stage
from bomber.ui.draw.frame_budget import ResumableWork
from bomber.ui.draw.styles import INK
from bomber.ui.draw.surface import Surface

THROUGH_SCENERY_OPACITY = 0.75
LOOKING_UNDER_OPACITY = 0.35
WHOLE_BOARD_PULSE_SHARE = 0.4  # A zoom is gentler when the whole board shows, so that no hero leaves the window.
CLOSE_UP_ZOOM = 1.3
LONGEST_EASE_SECONDS = 5  # After a longer gap, as in a seek, the camera jumps straight to its aim.


class BoardView:
    def __init__(
        self,
        setup: Setup,
        artwork: Artwork,
        backdrop: ImageFile,
        pack: Pack,
        stage: Stage,
        room: Box,
        can_follow: bool = False,
    ) -> None:
        """With `can_follow`, the camera follows the heroes while the player's options ask for that."""
        level, self._atmosphere = setup.level, artwork.style.atmosphere
        self._backdrop, self._pack, self.stage, self._can_follow = backdrop, pack, stage, can_follow
        self._floor_colour = artwork.background or (INK if self._atmosphere.wall_height_cells else BARE_FLOOR)
        self.viewport = viewport = Viewport(stage, room, artwork, (level.width, level.height), can_follow)
        self.camera = Camera(viewport, stage.size_px)
        self._batches = [SpriteBatch(viewport, pack.theme) for _ in range(7)]
        self._on_the_floor, self._warnings, self._on_blocks = self._batches[:3]
        # `upright` has the figures on the ground, and `aloft` what is drawn above the blocks. `_glowing` is never
        # darkened, and `_markers` point to what is off screen.
        self.upright, self.aloft, self._glowing, self._markers = self._batches[3:]
        # The teams' paint on the floor is updated only when it changes, so its batch is not among those of each frame.
        self._paint = contest.Paint(SpriteBatch(viewport, pack.theme))
        self.terrain = terrain = TerrainSprites(level, artwork, viewport.cutter)
        terrain.ground.sprites.color = (*self._atmosphere.floor_tint, 255)
        self._border = border_of(viewport)
        self._lights = Lights(level, self._atmosphere, pack)
        self.effects = Effects(self.aloft, self._lights, level.width)
        bricks = dict.fromkeys([artwork.brick, *artwork.blocks.get(Role.BRICK, {}).values(), artwork.barrel])
        self._preloads = textures_to_preload(setup, pack, viewport, map(self.effects.rubble_of, bricks))
        self._group_being_preloaded: Iterator[Texture] = iter(())
        self._bosses, self._sliding = Bosses(setup, pack, self.effects), SlidingBlocks(terrain)
        self._event_effects = EventEffects(self.effects, self.aloft, terrain, pack, setup)
        self._trait_effects = TraitEffects(self.effects, self.aloft, pack)
        self._prizes, self._flames, self._landmarks = Prizes(pack), Flames(viewport, pack), Landmarks(level, pack)
        self._figures = Figures(pack, terrain.art)
        self._locks = Locks(terrain.art, level.terrain, self._atmosphere.wall_height_cells)
        self._weather: dict[bool, Particles] = {}  # For Low and for High quality.
        self.shows_hidden = False  # Whether what lies under bricks, covers and darkness is shown.
        self.shows_whole_board = False  # Whether the camera shows everything for now, whatever the options say.
        self._seconds_stopped = 0.0  # The time for which the board was shown while its game stood still.
        self._entrance_seconds: float | None = None
        self._seconds_held_back = 0.0  # The time lost to hit-stop in this frame, in which the camera still moves.
        self._is_following = False
        self._drawn_at: float | None = None

    @property
    def entrance_seconds(self) -> float:
        """How long the level's bosses take to make their entrance. It is 0 if there are none."""
        return ENTRANCE_SECONDS if self._bosses.entering_kinds_by_position else 0

    def animate_while_stopped(self, seconds: float, entrance_seconds: float | None = None) -> None:
        """Advances the animations while the game stands still. `entrance_seconds` is the time into a boss's entry."""
        self._seconds_stopped += seconds
        self._entrance_seconds = entrance_seconds

    def take_game_seconds(self, seconds: float, options: Options) -> float:
        """Returns how much of a frame's time should pass in the game, which is less in a hit-stop or slow motion."""
        game_seconds = self.effects.impact.take_game_seconds(seconds)
        # The option for screen shake also turns hit-stop and slow motion on or off.
        self._seconds_held_back = seconds - game_seconds if options.shake else 0
        return game_seconds if options.shake else seconds

    def react(self, events: Sequence[Event], game: Game, seconds: float, options: Options) -> None:
        now, self._entrance_seconds = seconds + self._seconds_stopped, None
        self.effects.options_allow_flashing = options.flashes
        self.effects.set_time(now)
        if events:
            self._event_effects.react(events, game)
            self._bosses.react(events)
            self._trait_effects.react(events, game, self.terrain.covered_cells)
            self._sliding.react(events, now)

    def prepare(self, surface: Surface, state: RenderState) -> ResumableWork:
        """Does the slow parts of the first `draw`: the backdrop, the terrain and the figures' pictures."""
        waiting_for_the_backdrop = surface.prepare(surface.backdrop_from(self._backdrop))
        yield
        self.terrain.refresh(state.game.terrain, pressed=frozenset(), blockless=frozenset(), seconds=state.seconds)
        for sheet, size_cells in sheets_on_show(state.game, self._pack):
            yield
            self.upright.first_frame(sheet, size_cells)
        yield from waiting_for_the_backdrop
        yield

    def draw(self, surface: Surface, state: RenderState, options: Options, may_shake: bool) -> None:
        state = replace(state, seconds=state.seconds + self._seconds_stopped)
        is_high_quality = self.effects.is_high_quality = surface.meter.is_high_quality(options.quality)
        may_shake, camera, lights = may_shake and options.shake, self.camera, self._lights
        is_the_first_frame = self._drawn_at is None
        if not is_the_first_frame:
            self._preload(surface)
        self.effects.options_allow_flashing = options.flashes
        self.effects.set_time(state.seconds)
        self.effects.scorch_marks.drop_those_after(state.game.tick)
        self._bosses.play_entrance(self._entrance_seconds)
        lights.update_darkness(state)
        self._move_the_camera(state, options, may_shake)
        self._put_sprites(state, options)

        shown = camera.cells_in(camera.board_box_px.intersection(surface.window_box_px))
        is_pitch_dark = lights.is_pitch_dark and not self.shows_hidden
        if is_lit := lights.are_needed and not self.shows_hidden:
            lights.render(surface, state, shown, self.terrain.covered_cells, options.flashes, is_high_quality)
        renderer = Renderer(surface, self.viewport, camera, is_lit, is_pitch_dark, is_high_quality)
        scene = surface.get_or_create(SceneBuffer) if is_high_quality else None
        with camera.drawing_into(surface, scene.framebuffer if scene else surface.context.screen):
            renderer.draw_background(self._backdrop, self._floor_colour)
            self._draw_layers(surface, renderer, state.seconds, is_high_quality)
            if not is_pitch_dark:
                self._draw_weather(surface, state.seconds, shown, is_high_quality)
        if scene:
            cell_px = self.viewport.cell_px * camera.zoom
            waves = [
                Wave(*camera.to_window_px(at), radius * cell_px, push * cell_px)
                for at, radius, push in (self.effects.impact.waves if may_shake else ())
            ]
            scene.show(waves, cell_px, bloom_and_vignette=1 if is_lit else 0)
        if self._markers.pool.sprites.visible:
            surface.set_origin(0, 0)
            self._markers.pool.sprites.draw()

    def to_stage(self, at: Point) -> Point:
        """Converts a point on the board, in cells, to stage units."""
        return self.stage.from_px(*self.camera.to_window_px(at))

    @property
    def cell_size(self) -> float:
        """A cell's side as it is shown now, in stage units."""
        return self.viewport.cell_px * self.camera.zoom / self.stage.scale

    @property
    def scrolls(self) -> bool:
        """Whether the camera is too close to show the whole board."""
        return self.camera.shot.zoom > self.viewport.whole_board_zoom

    @property
    def part_shown(self) -> Box:
        """The visible part of the board, as fractions of its width and height."""
        board = self.camera.board_box_px
        left, top, width, height = board.intersection(Box(0, 0, *self.stage.size_px))
        return Box(
            (left - board.left) / board.width,
            (top - board.top) / board.height,
            width / board.width,
            height / board.height,
        )

    def _preload(self, surface: Surface) -> None:
        """Preloads one group of the textures that the level will need, or as much of it as the frame has time for."""
        if surface.budget.run_steps_until_spent(map(surface.preload, self._group_being_preloaded)):
            self._group_being_preloaded = iter(next(self._preloads, ()))

    def _move_the_camera(self, state: RenderState, options: Options, may_shake: bool) -> None:
        """Eases the camera to its aim. It cuts at the first frame, and if time has jumped."""
        passed = None if self._drawn_at is None else state.seconds - self._drawn_at + self._seconds_held_back
        self._drawn_at, self._seconds_held_back = state.seconds, 0
        seconds = passed if passed is not None and 0 <= passed < LONGEST_EASE_SECONDS else None
        was_following, self._is_following = (
            self._is_following,
            self._can_follow and options.close_camera and not self.shows_whole_board,
        )
        if seconds == 0 and self._is_following != was_following:  # No time passes while paused, so it cuts.
            seconds = None
        impact, aim = self.effects.impact, self._aim(state, options)
        if may_shake:
            self.camera.move(
                aim, seconds, impact.shake_cells, impact.zoom_pulse * (1 if self.scrolls else WHOLE_BOARD_PULSE_SHARE)
            )
        else:
            self.camera.move(aim, seconds)

    def _aim(self, state: RenderState, options: Options) -> Shot:
        camera, game = self.camera, state.game
        if self._entrance_seconds is not None:
            return camera.framing([*self._bosses.entering_kinds_by_position], CLOSE_UP_ZOOM)
        if not self._is_following:
            return camera.whole_board
        heroes = [state.position(player) for player in game.living_players or game.players]
        if self.effects.impact.is_in_slow_motion and options.shake:
            return camera.framing([self._bosses.defeat_position, *heroes], CLOSE_UP_ZOOM)
        bosses = (enemy for enemy in game.enemies if enemy.kind in self._bosses.kinds)
        return camera.shot_leaning_towards(
            heroes, [middle_of_a_square(state.position(boss), boss.size_cells) for boss in bosses]
        )

    def _put_sprites(self, state: RenderState, options: Options) -> None:
        game, floor, shows_hidden = state.game, self._on_the_floor, self.shows_hidden
        pressed = weighted_plates(game) if game.terrain.plates else frozenset[Cell]()
        sliding = self._sliding.draw(self._on_blocks, game.terrain, state.seconds)
        # Sliding blocks and fallen walls are drawn separately, so the terrain leaves their blocks out.
        self.terrain.refresh(
            game.terrain,
            pressed,
            blockless=frozenset((*sliding, *hazards.fallen_wall_cells(game))),
            seconds=state.seconds,
        )
        covered = set[Cell]() if shows_hidden else self.terrain.covered_cells
        self._flames.refresh(state, options.flashes)
        self._paint.refresh(game)
        self.terrain.hide_ground_under(self._paint.filled)
        draw_auras(floor, state, covered)
        self._locks.draw_floor(floor, state, pressed)
        self._landmarks.draw(floor, state)
        bombs.draw_mines(floor, state)
        self._prizes.draw(floor, state)
        bomb_traits.draw_areas(self._warnings, state, self._pack, covered)
        bomb_traits.draw_sparks(self._warnings, state, self._pack, covered)
        marked_areas = hazards.draw_warnings(self._warnings, state, self.terrain.art, self._lights)
        hazards.draw_closing_walls(self._on_blocks, self._warnings, game)
        self._locks.draw_signs(self._on_blocks, state, shows_hidden)
        self._prizes.draw_hints(self.aloft, state, shows_hidden)
        self._landmarks.draw_offers(floor, self.aloft, state)
        contest.draw_hill(self._warnings, state)
        contest.draw_flags(floor, self.aloft, state)
        contest.draw_loose_crown(self.upright, state)
        poses = self._bosses.poses(game, state.seconds)
        self._figures.draw(self.upright, self.aloft, state, covered, poses, options.flashes)
        bomb_traits.draw_bomblets(self.aloft, state, self._pack, covered, options.flashes)
        if self._lights.is_dark and not shows_hidden:
            hazards.draw_eyes(self._glowing, state, covered, self._lights)
        markers.point_to_heroes(self._glowing, state, marked_areas, covered)
        contest.draw_crosshairs(self._glowing, state)
        if self.scrolls and self._entrance_seconds is None and not game.outcome:
            shown = self.camera.cells_in(self.viewport.room_px).inset(-0.2, -0.2)
            found = markers.off_screen(state, self._pack, shown, covered, self._lights.is_dark)
            markers.draw_markers(self._markers, found, self.camera)
        for batch in self._batches:
            batch.pool.finish()

    def _draw_layers(self, surface: Surface, renderer: Renderer, now: float, is_high_quality: bool) -> None:
        terrain, effects, cell_px = self.terrain, self.effects, self.viewport.cell_size_px

        def draw_tiles(layer: TileSpriteList, shade: Shade) -> None:
            renderer.draw(layer.sprites, shade, layer.has_large_tiles)

        renderer.draw(self._border, Shade.NONE)
        with surface.clipped(self.camera.board_box_px):
            draw_tiles(terrain.ground, Shade.SCENERY)
            # Lighting takes time, and these marks are nearly black, so they are lit only when the lights are out.
            renderer.draw(effects.scorch_marks.sprites, Shade.SCENERY if self._lights.is_dark else Shade.NONE)
            draw_tiles(terrain.special_ground, Shade.TERRAIN)
            draw_tiles(terrain.floors, Shade.TERRAIN)
            renderer.draw(self._paint.sprites, Shade.TERRAIN)
            draw_tiles(terrain.shadows, Shade.SCENERY)
            draw_tiles(terrain.exit, Shade.FIGURES)
        renderer.draw(self._on_the_floor.pool.sprites, Shade.FIGURES)
        with surface.clipped(self.camera.board_box_px):
            draw_tiles(terrain.blocks, Shade.BLOCKS)
        renderer.draw(self._on_blocks.pool.sprites, Shade.BLOCKS)
        effects.smoke.draw(surface, now, cell_px, is_smooth=is_high_quality)
        renderer.draw(self._warnings.pool.sprites, Shade.NONE)
        renderer.draw(self._flames.sprites, Shade.NONE)
        renderer.draw(self.upright.pool.sprites, Shade.FIGURES)
        draw_tiles(terrain.tops, Shade.BLOCKS)
        if terrain.canopy.sprites:
            with surface.clipped(self.camera.board_box_px):
                draw_tiles(terrain.canopy, Shade.SCENERY)
            # Flames and figures are drawn again, faintly, so that scenery never hides a hero or a danger.
            for sprites, shade in (self._flames.sprites, Shade.NONE), (self.upright.pool.sprites, Shade.FIGURES):
                sprites.alpha_normalized = THROUGH_SCENERY_OPACITY
                renderer.draw(sprites, shade)
                sprites.alpha_normalized = 1
        terrain.covers.sprites.alpha_normalized = LOOKING_UNDER_OPACITY if self.shows_hidden else 1
        draw_tiles(terrain.covers, Shade.BLOCKS)
        renderer.draw(self.aloft.pool.sprites, Shade.FIGURES)
        renderer.draw(self._glowing.pool.sprites, Shade.NONE)
        # Particles come in all sizes, so High quality smooths them even when the camera doesn't zoom.
        is_smooth = renderer.is_smooth or (is_high_quality and not self.viewport.cutter.is_pixel_art)
        effects.particles.draw(surface, now, cell_px, is_smooth)

    def _draw_weather(self, surface: Surface, now: float, shown: Box, is_high_quality: bool) -> None:
        if is_high_quality not in self._weather:
            self._weather[is_high_quality] = Particles()
            self._weather[is_high_quality].add(weather_particles(self._atmosphere.weather, is_high_quality), now=0)
        field = Box.around(shown.centre_x, shown.centre_y, *FIELD_CELLS)
        with surface.clipped(self.camera.board_box_px):
            self._weather[is_high_quality].draw(
                surface, now, self.viewport.cell_size_px, is_smooth=is_high_quality, wrap=field
            )

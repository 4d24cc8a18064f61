"""Draws the board as an `arcade.Scene`. A view is built for one setup and one size of window.

What never moves (the backdrop, the frame and, unless the board scrolls, the ground) is painted once into a "still"
picture, which starts every frame.

The *living ground* is the ground's layers from the first animated one upwards, and the *canopy* is the scenery above
the figures. *Paint* is the teams' colours on the floor in a battle. A `Moment` is the game and the time at which it is
drawn. The *stage* is the 1280×720 area in whose units the screens are laid out.
"""

from collections.abc import Sequence
from itertools import chain
from math import exp, inf
from statistics import fmean

from arcade import Scene

from bomber.model.artwork import Artwork, ImageFile
from bomber.model.pack import Pack
from bomber.paint.tiles import BARE_FLOOR
from bomber.saves.options import Options
from bomber.sim import Setup
from bomber.sim.state.events import Event
from bomber.ui.board import bombs, contest, hazards, locks
from bomber.ui.board.brush import Brush, Point
from bomber.ui.board.effects import EFFECT_CELLS, Effects
from bomber.ui.board.figures import Figures, figure_cells
from bomber.ui.board.flames import Flames
from bomber.ui.board.moment import Moment
from bomber.ui.board.prizes import Prizes
from bomber.ui.board.tile_sprites import TileSprites
from bomber.ui.board.viewport import FIGURE_SIZE_CELLS, Camera, Viewport
from bomber.ui.draw import sides, textures
from bomber.ui.draw.canvas import Box, Stage
from bomber.ui.draw.panels import BoxPx, put_fill, put_panel
from bomber.ui.draw.pool import Pool
from bomber.ui.draw.styles import BOARD_FRAME, INK
from bomber.ui.draw.surface import Surface

FRAME_WIDTH = 13
CAMERA_CATCH_UP = 7  # The rate at which the camera's distance from the players decays, per second.
THROUGH_SCENERY_OPACITY = 0.75


class BoardView:
    def __init__(
        self,
        setup: Setup,
        artwork: Artwork,
        backdrop: ImageFile,
        pack: Pack,
        stage: Stage,
        room: Box,
        camera: Camera = Camera.WHOLE,
    ) -> None:
        level = setup.level
        self._artwork, self._backdrop, self.stage = artwork, backdrop, stage
        self.viewport = Viewport(stage, room, artwork, (level.width, level.height), camera)
        self.camera = camera
        # The sprite sheets that are still to be cut into textures, as arguments for `textures.frames`.
        self._uncut_sheets = [
            (sheet, pack.theme, self.viewport.px(cells)) for sheet, cells in _sheets_needed(setup, pack)
        ]
        self._tiles = tiles = TileSprites(level, artwork, self.viewport.cutter)
        self._prizes, self._figures, self._flames = Prizes(pack), Figures(pack), Flames(self.viewport, pack)
        self._brushes = [Brush(self.viewport, pack.theme) for _ in range(4)]
        self._paint, self._on_the_floor, self._upright, self._in_the_air = self._brushes
        self._effects = Effects(self._in_the_air, artwork, pack, setup)
        self._focus: Point = level.starts[0]  # The point, in cells, that the camera looks at.
        self._drawn_at = inf
        self.shows_hidden = False  # Whether what lies under the bricks is shown.

        self.scene = Scene()
        for name, sprites in {
            "ground": tiles.ground,
            "living ground": tiles.living_ground,
            "paint": self._paint.pool.sprites,
            "exit": tiles.exit,
            "prizes": self._on_the_floor.pool.sprites,
            "blocks": tiles.blocks,
            "flames": self._flames.sprites,
            "figures": self._upright.pool.sprites,
            "canopy": tiles.canopy,
            "effects": self._in_the_air.pool.sprites,
        }.items():
            self.scene.add_sprite_list(name, sprite_list=sprites)

    def react(self, events: Sequence[Event], seconds: float, options: Options) -> None:
        self._effects.react(events, seconds, options.flashes)

    def draw(self, surface: Surface, moment: Moment, options: Options, may_shake: bool) -> None:
        now, viewport = moment.seconds, self.viewport
        self._update_sprites(moment, options)
        x, y = viewport.origin_px(self._focus)
        if not surface.has_still_of(self):
            with surface.painting_still(self, self._backdrop):
                self._draw_frame(surface)
                if not viewport.scrolls:
                    surface.set_origin(x, y)
                    self._draw_tiles(surface, viewport.box_px, "ground")
        elif self._uncut_sheets:
            self._cut_a_sheet(surface)

        dx, dy = self._effects.shake_px(now) if options.shake and may_shake else (0, 0)
        box = viewport.box_px._replace(left=viewport.box_px.left + dx, top=viewport.box_px.top + dy)
        surface.show_still((dx, dy))
        surface.set_origin(x + dx, y + dy)
        if viewport.scrolls:  # Otherwise the ground is part of the still picture.
            self._draw_tiles(surface, box, "ground")
        self._draw_tiles(surface, box, "living ground", "paint", "exit")
        self._draw_sprites(surface, box, "prizes")
        self._draw_tiles(surface, box, "blocks", "flames")
        self._draw_sprites(surface, box, "figures")
        if self._tiles.canopy:
            self._draw_tiles(surface, box, "canopy")
            self._show_through_the_canopy(surface, box)
        self._draw_sprites(surface, box, "effects")

    def on_stage(self, at: Point) -> Point:
        """Converts a point on the board, in cells, to stage units."""
        (left, top), (x, y) = self.viewport.origin_px(self._focus), self.viewport.to_px(*at)
        return self.stage.from_px(left + x, top + y)

    @property
    def part_shown(self) -> Box:
        return self.viewport.part_shown(self._focus)

    def _update_sprites(self, moment: Moment, options: Options) -> None:
        self._tiles.refresh(moment.game.terrain, round(moment.seconds * 1000))
        self._flames.refresh(moment, options.flashes)
        contest.draw_paint(self._paint, moment)
        bombs.draw_mines(self._on_the_floor, moment)
        self._prizes.draw(self._on_the_floor, moment)
        locks.draw_openers(self._on_the_floor, moment)
        locks.draw_signs(self._upright, moment, self.shows_hidden)
        hazards.draw_targets(self._on_the_floor, moment)
        hazards.draw_closing_walls(self._upright, moment.game)
        self._prizes.draw_hints(self._upright, moment, self.shows_hidden)
        contest.draw_loose_crown(self._upright, moment)
        self._figures.draw(self._upright, moment, options.flashes)
        contest.draw_sights(self._upright, moment)  # These show where the players on the rim are aiming.
        self._effects.draw(moment.seconds)
        for brush in self._brushes:
            brush.pool.finish()
        if self.viewport.scrolls:
            self._follow_the_players(moment)

    def _follow_the_players(self, moment: Moment) -> None:
        """Eases the camera towards the players' middle. It jumps at the first frame, and if time has gone back."""
        xs, ys = zip(*map(moment.position, moment.game.players), strict=True)
        x, y = fmean(xs), fmean(ys)
        seconds_passed = moment.seconds - self._drawn_at
        lag = exp(-CAMERA_CATCH_UP * seconds_passed) if seconds_passed >= 0 else 0
        self._focus = x + (self._focus[0] - x) * lag, y + (self._focus[1] - y) * lag
        self._drawn_at = moment.seconds

    def _draw_tiles(self, surface: Surface, box: Box, *names: str) -> None:
        with surface.clipped(box):
            self.scene.draw(names, pixelated=True)

    def _draw_sprites(self, surface: Surface, box: Box, name: str) -> None:
        with surface.clipped(self._room_for_sprites(box) if self.viewport.scrolls else None):
            self.scene.draw([name], pixelated=self.viewport.cutter.is_pixel_art)

    def _room_for_sprites(self, box: Box) -> Box:
        """Returns the box to which sprites are clipped on a scrolling board.

        Where the board goes on, sprites pass under the frame. Where it ends they may overhang the frame, as on any
        board, so that heads in the top row are whole.
        """
        view, frame = self.viewport.box_px, self.stage.px(FRAME_WIDTH)
        (x, y), (width, height) = self.viewport.origin_px(self._focus), self.viewport.board_px
        hidden_px = view.left - x, view.top - y, x + width - view.right, y + height - view.bottom
        left, top, right, bottom = (0 if hidden else frame for hidden in hidden_px)
        return Box(box.left - left, box.top - top, box.width + left + right, box.height + top + bottom)

    def _show_through_the_canopy(self, surface: Surface, box: Box) -> None:
        """Draws flames and figures again, faintly, so that scenery never hides a hero or a danger."""
        for name in ("flames", "figures"):
            self.scene[name].alpha_normalized = THROUGH_SCENERY_OPACITY
            with surface.clipped(box):
                self.scene.draw([name], pixelated=name == "flames" or self.viewport.cutter.is_pixel_art)
            self.scene[name].alpha_normalized = 1

    def _draw_frame(self, surface: Surface) -> None:
        left, top, width, height = map(round, self.viewport.box_px)

        def around(margin_px: int) -> BoxPx:
            return left - margin_px, top - margin_px, width + 2 * margin_px, height + 2 * margin_px

        stage, pool = self.stage, Pool()
        put_panel(pool, around(stage.px(FRAME_WIDTH)), BOARD_FRAME, stage.scale)
        put_fill(pool, around(max(1, stage.px(2))), INK)
        put_fill(pool, around(0), (*(self._artwork.background or BARE_FLOOR)[:3], 255))
        surface.draw_over_window(pool)

    def _cut_a_sheet(self, surface: Surface) -> None:
        """Cuts one sprite sheet into textures and uploads them.

        One is done each frame while the level opens, since cutting them at the first blast would drop a frame.
        """
        for texture in chain(*textures.frames(*self._uncut_sheets.pop())):
            surface.preload(texture)


def _sheets_needed(setup: Setup, pack: Pack) -> list[tuple[textures.Sheet, float]]:
    """Returns the sprite sheets that a level will need, each with its size in cells."""
    kinds = dict.fromkeys([setup.rules.anger_kind, *setup.level.enemies.values(), *chain(*setup.level.goal.waves)])
    enemies = [
        (textures.Sheet.of(pack.enemy_looks[kind].in_phase(phase)), figure_cells(kind_in_phase))
        for kind in kinds
        for phase, kind_in_phase in enumerate(setup.rules.enemies[kind].phases)
    ]
    items = [textures.Sheet.of(pack.item_looks[kind]) for kind in dict.fromkeys(setup.level.items.values())]
    heroes = [sides.hero_sheet(setup.party, player) for player in range(len(setup.party.items))]
    return [
        *((sheet, 1) for sheet in (*items, textures.BARS, textures.TARGET, textures.FLAME)),
        *((sheet, FIGURE_SIZE_CELLS) for sheet in (*heroes, textures.BOMB)),
        *enemies,
        *EFFECT_CELLS.items(),
    ]

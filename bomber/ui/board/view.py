"""The board as an arcade.Scene, laid out for one size of window."""

from collections.abc import Sequence
from itertools import chain
from math import exp
from statistics import fmean

from arcade import Scene

from bomber.model.artwork import Artwork, ImageFile
from bomber.model.pack import Pack
from bomber.paint.tiles import BARE_FLOOR
from bomber.saves.options import Options
from bomber.sim import Game
from bomber.sim.events import Event
from bomber.ui.board.brush import Brush, Point
from bomber.ui.board.cast import Cast
from bomber.ui.board.effects import EFFECT_CELLS, Effects
from bomber.ui.board.finds import Finds
from bomber.ui.board.flames import Flames
from bomber.ui.board.terrain import Terrain
from bomber.ui.board.viewport import ACTOR_CELLS, Viewport
from bomber.ui.draw import atlas, textures
from bomber.ui.draw.canvas import Box, Stage
from bomber.ui.draw.panels import BoxPx, put_fill, put_panel
from bomber.ui.draw.pool import Pool
from bomber.ui.draw.surface import Surface
from bomber.ui.draw.theme import BOARD_FRAME, INK
from bomber.ui.live_game import LiveGame

FRAME_WIDTH = 13
CAMERA_CATCH_UP = 7  # Per second.
THROUGH_SCENERY_OPACITY = 0.75


class BoardView:
    def __init__(
        self,
        live: LiveGame,
        artwork: Artwork,
        backdrop: ImageFile,
        pack: Pack,
        stage: Stage,
        room: Box,
        may_scroll: bool,
    ) -> None:
        game, level = live.game, live.game.level
        self._live, self._artwork, self._backdrop, self.stage = live, artwork, backdrop, stage
        self.viewport = Viewport(stage, room, artwork, (level.width, level.height), may_scroll)
        self._uncut = [(sheet, self.viewport.px(cells)) for sheet, cells in _sheets_needed(game, pack)]
        atlas.clear_out(keeping=self._uncut)
        self._terrain = terrain = Terrain(game, artwork, self.viewport.cutter)
        self._finds, self._cast = Finds(game, pack), Cast(live, pack)
        self._flames = Flames(live, self.viewport)
        self._brushes = self._floor, self._figures, self._air = [Brush(self.viewport) for _ in range(3)]
        # In a battle, words over the board could hide a bomb.
        self._effects = Effects(self._air, artwork, pack, names_items=not game.is_battle)
        self._focus = self._players_middle()
        self._drawn_at = live.seconds
        self.shows_hidden = False

        self.scene = Scene()
        for name, sprites in {
            "ground": terrain.ground,
            "living ground": terrain.living_ground,
            "exit": terrain.exit,
            "finds": self._floor.pool.sprites,
            "blocks": terrain.blocks,
            "flames": self._flames.sprites,
            "figures": self._figures.pool.sprites,
            "canopy": terrain.canopy,
            "effects": self._air.pool.sprites,
        }.items():
            self.scene.add_sprite_list(name, sprite_list=sprites)

    def react(self, events: Sequence[Event], options: Options) -> None:
        self._effects.react(events, self._live.seconds, options.flashes)

    def draw(self, surface: Surface, options: Options, may_shake: bool) -> None:
        now, viewport = self._live.seconds, self.viewport
        self._describe(now, options)
        x, y = viewport.origin_px(self._focus)
        if not surface.has_still_of(self):
            with surface.painting_still(self, self._backdrop):
                self._draw_frame(surface)
                if not viewport.scrolls:
                    surface.set_origin(x, y)
                    self._draw_tiles(surface, viewport.box_px, "ground")
        elif self._uncut:
            self._cut_a_sheet(surface)

        dx, dy = self._effects.shake_px(now) if options.shake and may_shake else (0, 0)
        box = viewport.box_px._replace(left=viewport.box_px.left + dx, top=viewport.box_px.top + dy)
        surface.show_still((dx, dy))
        surface.set_origin(x + dx, y + dy)
        self._draw_tiles(surface, box, *["ground"] * viewport.scrolls, "living ground", "exit")
        self._draw_sprites(surface, box, "finds")
        self._draw_tiles(surface, box, "blocks", "flames")
        self._draw_sprites(surface, box, "figures")
        if self._terrain.canopy:
            self._draw_tiles(surface, box, "canopy")
            self._show_through_the_canopy(surface, box)
        self._draw_sprites(surface, box, "effects")

    def on_stage(self, at: Point) -> Point:
        (left, top), (x, y) = self.viewport.origin_px(self._focus), self.viewport.to_px(*at)
        return self.stage.from_px(left + x, top + y)

    def _describe(self, now: float, options: Options) -> None:
        self._terrain.refresh(round(now * 1000))
        self._flames.refresh(options.flashes)
        self._finds.draw(self._floor, now)
        self._finds.draw_hints(self._figures, now, self.shows_hidden)
        self._cast.draw(self._figures, now, options.flashes)
        self._effects.draw(now)
        for brush in self._brushes:
            brush.pool.finish()
        if self.viewport.scrolls:
            lag, (x, y) = exp(-CAMERA_CATCH_UP * (now - self._drawn_at)), self._players_middle()
            self._focus = x + (self._focus[0] - x) * lag, y + (self._focus[1] - y) * lag
        self._drawn_at = now

    def _draw_tiles(self, surface: Surface, box: Box, *names: str) -> None:
        with surface.clipped(box):
            self.scene.draw(names, pixelated=True)

    def _draw_sprites(self, surface: Surface, box: Box, name: str) -> None:
        """These may overhang the frame, but where there is more board they go no further."""
        frame = 2 * self.stage.px(FRAME_WIDTH)
        with surface.clipped(
            Box.around(box.x, box.y, box.width + frame, box.height + frame) if self.viewport.scrolls else None
        ):
            self.scene.draw([name])

    def _show_through_the_canopy(self, surface: Surface, box: Box) -> None:
        """Drawn again, faintly, so that scenery never hides a hero or what can kill one."""
        for name in ("flames", "figures"):
            self.scene[name].alpha_normalized = THROUGH_SCENERY_OPACITY
            with surface.clipped(box):
                self.scene.draw([name], pixelated=name == "flames")
            self.scene[name].alpha_normalized = 1

    def _players_middle(self) -> Point:
        xs, ys = zip(*map(self._live.position, self._live.game.players), strict=True)
        return fmean(xs), fmean(ys)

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
        """One a frame while the level opens, as cutting them at the first blast would cost a frame there."""
        for texture in chain(*textures.frames(*self._uncut.pop())):
            surface.preload(texture)


def _sheets_needed(game: Game, pack: Pack) -> list[tuple[textures.Sheet, float]]:
    kinds = dict.fromkeys([game.rules.anger_kind, *game.level.enemies.values()])
    actors = [*textures.HEROES[: len(game.players)], *(textures.Sheet.of(pack.enemy_looks[kind]) for kind in kinds)]
    items = [textures.Sheet.of(pack.item_looks[kind]) for kind in dict.fromkeys(game.level.items.values())]
    return [
        *((sheet, 1) for sheet in (*items, textures.BARS, textures.TARGET, textures.FLAME)),
        *((sheet, ACTOR_CELLS) for sheet in (*actors, textures.BOMB)),
        *EFFECT_CELLS.items(),
    ]

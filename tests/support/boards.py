"""Draws a scene's board with no HUD, and reads its pixels by cell."""

from dataclasses import replace

import arcade
from PIL import ImageChops, ImageStat

from bomber.model.atmosphere import Atmosphere
from bomber.pack.maps.plain_look import plain_artwork
from bomber.saves.options import Options, Quality
from bomber.sim import new_game
from bomber.ui.board.render_state import RenderState
from bomber.ui.board.view import BoardView
from bomber.ui.draw.canvas import Box

SMALL_ROOM = Box(400, 200, 480, 320)  # Few pixels are quick to fill.
TRUE_COLOURS = Atmosphere()


class Board:
    def __init__(
        self, app, scene, atmosphere=TRUE_COLOURS, sight=None, room=SMALL_ROOM, can_follow=False, world=None, **options
    ):
        if sight:
            scene.game = new_game(replace(scene.game.setup, level=replace(scene.game.level, sight_cells=sight)))
            scene.player = scene.game.players[0]
        for player in scene.game.players:
            player.safe_until = 0
        self.app, self.scene, self.options = app, scene, Options(**{"quality": Quality.LOW, **options})
        world, pack = world or app.pack.levels[0].world, app.pack
        pack = replace(pack, enemy_looks={**pack.enemy_looks, "statue": pack.enemy_looks["fireSprite"]})
        artwork = plain_artwork(scene.game.level).styled(replace(world.style, atmosphere=atmosphere))
        self.view = BoardView(scene.game.setup, artwork, world.backdrop, pack, app.stage, room, can_follow)

    def react(self):
        """Shows the events since the last call, as if they had all just happened."""
        events, self.scene.events = self.scene.events, []
        self.view.react(events, self.scene.game, self.scene.game.tick / 60, self.options)
        return self

    def draw(self, seconds=None):
        game = self.scene.game
        self.view.draw(
            self.app.surface, RenderState(game, game.tick / 60 if seconds is None else seconds), self.options, True
        )
        return self

    def picture(self, seconds=None):
        self.draw(seconds)
        return arcade.get_image().convert("RGB")

    def cell(self, cell, seconds=None, reach=0.45):
        x, y = cell
        corners = (self.view.camera.to_window_px((x + shift, y + shift)) for shift in (-reach, reach))
        picture = self.picture(seconds)
        return picture.crop([round(number) for corner in corners for number in corner])

    def brightness(self, cell, reach=0.2):
        return ImageStat.Stat(self.cell(cell, reach=reach).convert("L")).mean[0]


def difference(one, other):
    """The mean difference of two pictures' pixels, from 0 to 255."""
    return sum(ImageStat.Stat(ImageChops.difference(one, other)).mean) / 3

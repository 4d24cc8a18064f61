"""What lies on the floor: items, the exit's bars and the cells that enemies aim at."""

from math import sin

from bomber.model.grid import Cell
from bomber.model.pack import Pack
from bomber.sim import Game
from bomber.ui.board.brush import Brush, looped, once
from bomber.ui.draw import textures
from bomber.ui.draw.theme import WHITE, with_alpha

BARS_SLIDE_SECONDS = 0.4
DROP_SHARE = 0.2  # A closing wall is seen to fall for the last part of its warning.


class Finds:
    def __init__(self, game: Game, pack: Pack) -> None:
        self._game = game
        self._item_sheets = {name: textures.Sheet.of(look) for name, look in pack.item_looks.items()}
        self._barred_at = -BARS_SLIDE_SECONDS

    def draw(self, brush: Brush, now: float) -> None:
        game = self._game
        if game.level.exit and game.level.exit not in game.bricks:
            self._draw_exit(brush, game.level.exit, now)
        for (x, y), item in game.items.items():
            if (x, y) not in game.bricks:
                frames = brush.frames(self._item_sheets[item.name])[0]
                brush.put(looped(frames, now * 8), (x, y - 0.04 - 0.04 * sin(now * 4 + x)))
        pulse = 0.92 + 0.08 * sin(now * 14)
        for enemy in game.enemies:
            for cell in enemy.targets:
                brush.put(brush.still(textures.TARGET), cell, (pulse, pulse))

    def _draw_exit(self, brush: Brush, cell: Cell, now: float) -> None:
        if not self._game.exit_is_open:
            self._barred_at = now
        if (slid := (now - self._barred_at) / BARS_SLIDE_SECONDS) < 1:
            brush.put(once(brush.frames(textures.BARS)[0], slid), cell)
        else:
            brush.put(brush.still(textures.HALO, 1.9), cell, colour=with_alpha(WHITE, 0.5 + 0.15 * sin(now * 3)))

    def draw_hints(self, brush: Brush, now: float, shows_hidden: bool) -> None:
        """What goes on top of the bricks."""
        game = self._game
        sparkles = brush.frames(textures.SPARKLE, 0.8)[0]
        for x, y in game.glinting_bricks:
            brush.put(looped(sparkles, now * 7 + x), (x - 0.15, y - 0.15))
            brush.put(looped(sparkles, now * 7 + x + 2), (x + 0.22, y + 0.2), (0.6, 0.6))
        for cell in game.crushed:
            brush.put(brush.still(textures.CRUSHER), cell)
        for falls_at, cell in game.marked_cells:
            share = (falls_at - game.tick) / game.rules.closing_warning_ticks
            brush.put(brush.still(textures.TARGET), cell)
            if share < DROP_SHARE:
                height = share / DROP_SHARE
                at, size = (cell[0], cell[1] - 1.2 * height), 1 + 0.4 * height
                brush.put(brush.still(textures.CRUSHER), at, (size, size), colour=with_alpha(WHITE, 1.2 - height))
        if shows_hidden:
            for cell in game.bricks.intersection(game.items):
                brush.put(brush.still(self._item_sheets[game.items[cell].name], 0.8), cell)
        if (game.exit_is_revealed or shows_hidden) and game.level.exit and game.level.exit in game.bricks:
            x, y = game.level.exit
            brush.put(brush.still(textures.BEACON), (x, y - 0.25 + 0.08 * sin(now * 5)))

"""Draws the cells that enemies aim at, and a battle's closing walls.

A `Moment` is the game and the time at which it is drawn.
"""

from collections.abc import Iterator
from math import sin

from bomber.model.grid import Cell, around
from bomber.sim import Game
from bomber.sim.battle.closing_walls import marked_cells
from bomber.sim.state.entities import Activity
from bomber.ui.board.brush import Brush
from bomber.ui.board.moment import Moment
from bomber.ui.draw import textures
from bomber.ui.draw.styles import WHITE, with_alpha

DROP_SHARE = 0.2  # A closing wall is seen to fall for the last part of its warning.


def draw_targets(brush: Brush, moment: Moment) -> None:
    pulse = 0.92 + 0.08 * sin(moment.seconds * 14)
    for cell in _targets(moment.game):
        brush.put(brush.still(textures.TARGET), cell, (pulse, pulse))


def _targets(game: Game) -> Iterator[Cell]:
    for enemy in game.enemies:
        yield from enemy.targets
        if enemy.activity is Activity.WARNING and not enemy.targets and game.kind_of(enemy).is_a_boss_or_nest:
            # A sprinting enemy has not chosen its lane yet, so every way that it may go is marked.
            yield from filter(game.is_free, around(enemy.cells))
    # A bomb in the air is marked too, whether an enemy threw it (`thrown_from`) or a player did (`flight`).
    yield from (bomb.cell for bomb in game.bombs if bomb.thrown_from or bomb.flight)


def draw_closing_walls(brush: Brush, game: Game) -> None:
    for cell in game.crushed:
        brush.put(brush.still(textures.CRUSHER), cell)
    for falls_at, cell in marked_cells(game):
        share_left = (falls_at - game.tick) / game.rules.closing_warning_ticks
        brush.put(brush.still(textures.TARGET), cell)
        if share_left < DROP_SHARE:
            height = share_left / DROP_SHARE
            at, size = (cell[0], cell[1] - 1.2 * height), 1 + 0.4 * height
            brush.put(brush.still(textures.CRUSHER), at, (size, size), colour=with_alpha(WHITE, 1.2 - height))

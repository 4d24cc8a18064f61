"""Shows the bombs used in a puzzle beside its par, which is the number to aim for. It takes the clock's place."""

from bomber.language import _
from bomber.sim import Game
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import CENTRED, Box, Canvas
from bomber.ui.draw.styles import GOLD, HOT, SAND
from bomber.ui.hud.clock import plaque
from bomber.ui.hud.gauges import Digits, Icon, IconCount, draw_cached_widget
from bomber.ui.kit import Column, Picture, Row, Widget

FULL_STAR_COLUMN, EMPTY_STAR_COLUMN = 0, 1
LEAST_COUNT_WIDTH, DIGIT_WIDTH = 34, 19


def draw_par(canvas: Canvas, box: Box, game: Game, par_bombs: int) -> None:
    draw_cached_widget(canvas, box, _gauge, game.bombs_used, par_bombs)


def _gauge(used: int, par: int) -> Widget:
    star = Icon(textures.STAR, column=FULL_STAR_COLUMN if used <= par else EMPTY_STAR_COLUMN)
    label = IconCount(star, _("Par")).widget(icon_side=15, text_size=13, colour=SAND)
    count = Digits(
        str(used), 34, GOLD if used <= par else HOT, width=max(LEAST_COUNT_WIDTH, DIGIT_WIDTH * len(str(used)))
    )
    beside = Column(label, Digits(str(par), 16), gap=1, justify=CENTRED)
    return plaque(Row(Picture(textures.BOMB, side=36), count, beside, gap=8), is_urgent=False)

"""Shows the bombs used in a puzzle beside its par, which is the number to aim for. It takes the clock's place."""

from bomber.language import _
from bomber.sim import Game
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import CENTRED, Box, Canvas
from bomber.ui.draw.styles import GOLD, HOT, SAND
from bomber.ui.hud.clock import plaque
from bomber.ui.hud.gauges import Digits, Icon, IconCount, draw_cached_widget
from bomber.ui.kit import Column, Picture, Row, Widget


def draw_par(canvas: Canvas, box: Box, game: Game, par_bombs: int) -> None:
    draw_cached_widget(canvas, box, _gauge, game.bombs_used, par_bombs)


def _gauge(used: int, par: int) -> Widget:
    # Column 0 is a full star, and column 1 is an empty one. The 15 and 13 are the sizes of the icon and the text.
    label = IconCount(Icon(textures.STAR, column=0 if used <= par else 1), _("Par")).widget(15, 13, SAND)
    count = Digits(str(used), 34, GOLD if used <= par else HOT, width=max(34, 19 * len(str(used))))
    beside = Column(label, Digits(str(par), 16), gap=1, justify=CENTRED)
    return plaque(Row(Picture(textures.BOMB, 36), count, beside, gap=8), is_urgent=False)

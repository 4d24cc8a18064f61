"""A level's clock, with the par time beside it."""

from bomber.language import pgettext
from bomber.model.artwork import Colour
from bomber.model.units import TICKS_PER_SECOND, countdown_text
from bomber.sim import Game
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import CENTRED, Box, Canvas
from bomber.ui.draw.styles import ALARM, GOLD, PANEL, RED, SAND, WHITE
from bomber.ui.hud.gauges import Digits, Icon, IconCount, draw_cached_widget
from bomber.ui.kit import Column, Panel, Picture, Row, Widget

LAST_SECONDS = 10  # The clock ticks aloud for this many seconds before time is up.


def draw_clock(canvas: Canvas, box: Box, game: Game, options_allow_flashing: bool, shows_star_time: bool) -> None:
    is_time_short = game.ticks_left <= game.rules.hurry_ticks
    is_lit = options_allow_flashing and game.ticks_left % TICKS_PER_SECOND > TICKS_PER_SECOND / 2
    colour = (WHITE if is_lit else RED) if is_time_short else GOLD
    # The par counts down the time that is left to earn the star for speed, from the whole seconds that menus show.
    ticks_to_spare = game.goal.speed_star_ticks // TICKS_PER_SECOND * TICKS_PER_SECOND - game.tick
    par = countdown_text(ticks_to_spare) if shows_star_time and ticks_to_spare > 0 else ""
    draw_cached_widget(canvas, box, _clock, countdown_text(game.ticks_left), colour, is_time_short, par)


def plaque(content: Widget, is_urgent: bool) -> Widget:
    return Panel(content, (ALARM if is_urgent else PANEL)._replace(rivet_radius=2), padding=(12, 4), grow=1)


def _clock(time: str, colour: Colour, is_time_short: bool, par: str) -> Widget:
    beside: Widget | None = Picture(textures.ALERT, 30) if is_time_short else None
    if par:
        star_and_word = IconCount(Icon(textures.STAR), pgettext("the time to beat", "Par"))
        label = star_and_word.widget(icon_side=15, text_size=13, colour=SAND)
        beside = Column(label, Digits(par, 16), gap=1, justify=CENTRED)
    return plaque(Row(Digits(time, 34, colour, width=19 * len(time)), beside, gap=8), is_time_short)

"""The positions of the panels around a level's board, and the panels for the clock, hint, lives and score."""

from math import sin

from bomber.model.units import minutes_and_seconds
from bomber.paint import text_spaces
from bomber.sim import Game
from bomber.ui.draw import sides, textures
from bomber.ui.draw.canvas import FLUSH_LEFT, FLUSH_RIGHT, MIDDLE, Box, Canvas, Stage
from bomber.ui.draw.styles import ALARM, GOLD, PANEL, RED, SAND, WHITE

MARGIN = 24
TOP_BAND, BOTTOM_BAND = 124, 112
HINT_BAND = 38
MOST_HEARTS = 4
LAST_SECONDS = 10  # The clock ticks aloud for this many seconds before time is up.


def board_room(stage: Stage, has_a_hint: bool = False) -> Box:
    window = stage.window
    bands = TOP_BAND + BOTTOM_BAND + (HINT_BAND if has_a_hint else 0)
    return Box(window.left + MARGIN, window.top + TOP_BAND, window.width - 2 * MARGIN, window.height - bands)


def top_box(canvas: Canvas, left: float, width: float) -> Box:
    return Box(left, canvas.stage.window.top + 29, width, 70)


def right_box(canvas: Canvas) -> Box:
    return top_box(canvas, left=846, width=410)


def bottom_box(canvas: Canvas, left: float, width: float) -> Box:
    return Box(left, canvas.stage.window.bottom - 84, width, 70)


def draw_clock(canvas: Canvas, game: Game, title: str, may_flash: bool, offers_stars: bool) -> None:
    box = Box.around(MIDDLE, top_box(canvas, left=0, width=0).centre_y - 6, 290, 88)
    is_time_short = game.ticks_left <= game.rules.hurry_ticks
    canvas.panel(box, ALARM if is_time_short else PANEL)
    canvas.text_in(text_spaces.CLOCK_TITLE, title, box.centre_x, box.top + 19, SAND)
    is_lit = may_flash and game.ticks_left % 60 > 30  # The figures blink once a second.
    alarm_colour = WHITE if is_lit else RED
    canvas.changing_text(
        minutes_and_seconds(game.ticks_left), box.centre_x, box.top + 57, 48, alarm_colour if is_time_short else GOLD
    )
    for side in (-1, 1) if is_time_short else ():
        canvas.picture(textures.ALERT, box.centre_x + side * 105, box.top + 56 + 3 * sin(game.tick / 5), 36)
    # A small second clock counts down the time that is left to earn the star for speed.
    if offers_stars and not is_time_short and (ticks_to_spare := game.goal.star_ticks - game.tick) > 0:
        canvas.picture(textures.STAR, box.right - 36, box.top + 46, 24)
        canvas.changing_text(minutes_and_seconds(ticks_to_spare), box.right - 36, box.top + 70, 14, SAND)


def draw_hint(canvas: Canvas, hint: str) -> None:
    room = text_spaces.HINT
    box = Box.around(
        MIDDLE, bottom_box(canvas, left=0, width=0).top - 23, min(room.width, canvas.width_of(hint, room.size)) + 36, 34
    )
    canvas.panel(box)
    canvas.text_in(room, hint, box.centre_x, box.centre_y - 1, GOLD)


def draw_lives_and_score(canvas: Canvas, game: Game) -> None:
    box = top_box(canvas, left=MARGIN, width=410)
    canvas.panel(box)
    canvas.picture(sides.hero_sheet(game.setup.party, player=0), box.left + 42, box.centre_y + 1, 72)
    for heart in range(game.lives if game.lives <= MOST_HEARTS else 1):
        canvas.picture(textures.HEART, box.left + 100 + 34 * heart, box.centre_y, 34)
    if game.lives > MOST_HEARTS:
        canvas.changing_text(f"×{game.lives}", box.left + 122, box.centre_y, 26, align=FLUSH_LEFT)
    canvas.text("SCORE", box.right - 20, box.top + 19, 14, SAND, FLUSH_RIGHT)
    canvas.changing_text(f"{game.score:,}", box.right - 20, box.top + 47, 32, align=FLUSH_RIGHT)

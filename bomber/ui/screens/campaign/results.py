"""The screen after a cleared level: the score, with the stars earned or the endless level reached.

`self.age` is the seconds since the screen opened.
"""

from bomber.model.theme import Word
from bomber.model.units import minutes_and_seconds
from bomber.model.words import counted
from bomber.modes.adventure import Adventure
from bomber.modes.unlocks import prizes
from bomber.paint import text_spaces
from bomber.sim.campaign.exits import time_bonus
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import FLUSH_LEFT, FLUSH_RIGHT, MIDDLE, Box, Canvas
from bomber.ui.draw.styles import FADED, GOLD, GREEN, SAND, SUNKEN_PANEL, WHITE
from bomber.ui.screens.common.choices import Choices
from bomber.ui.screens.common.menu import Button, Menu, column
from bomber.ui.screens.screen import Navigator

STAR_SECONDS = 0.3  # The time between one star and the next.
TALLY_SECONDS = 1.2  # How long the score takes to count up.


class ResultsScreen(Menu):
    ignore_input_seconds = 0.3

    def __init__(self, navigator: Navigator, adventure: Adventure, choices: Choices) -> None:
        super().__init__(navigator)
        run, game = adventure.run, adventure.game
        self._run, self._game, self._choices = run, game, choices
        self._just_unlocked, self._next_unlock = _unlock_messages(adventure)
        self.stars, self._score_before = run.stars(game), run.party.score

    def buttons(self) -> list[Button]:
        return column(self._choices, top=548)

    def back(self) -> None:
        """Moves the focus to the last choice, instead of closing the screen."""
        self.focus = len(self._choices) - 1

    def update(self, seconds: float) -> None:
        if self.age < TALLY_SECONDS:
            self.navigator.audio.play("tally")
        elif self._just_unlocked and self.age - seconds < TALLY_SECONDS:
            self.navigator.audio.play("unlock")

    def draw_page(self, canvas: Canvas) -> None:
        game, words = self._game, canvas.theme.words
        self.draw_sheet(canvas, Box(MIDDLE - 280, 80, 560, 584), words[Word.LEVEL_CLEAR])
        if self._run.endless_seed is None:
            self._draw_stars(canvas)
        else:
            canvas.text(f"Level {self._run.level_index + 1}", MIDDLE, 200, 48)
            canvas.text(f"Seed {self._run.endless_seed}", MIDDLE, 256, 20, SAND, room=530)

        clear_bonus = game.goal.clear_bonus
        counted_share = min(1, self.age / TALLY_SECONDS)
        rows = (
            ("Enemies, bricks and items", game.score - self._score_before - clear_bonus - time_bonus(game)),
            (words[Word.WAY_OUT_FOUND], clear_bonus),
            (f"{minutes_and_seconds(game.ticks_left)} to spare", time_bonus(game)),
        )
        canvas.panel(Box(MIDDLE - 240, 302, 480, 196), SUNKEN_PANEL)
        for index, (label, points) in enumerate(rows):
            canvas.text_in(text_spaces.RESULTS_ROW, label, MIDDLE - 216, 334 + 38 * index, SAND, FLUSH_LEFT)
            canvas.changing_text(
                f"+{round(points * counted_share):,}", MIDDLE + 216, 334 + 38 * index, 20, align=FLUSH_RIGHT
            )
        total = self._score_before + round((game.score - self._score_before) * counted_share)
        canvas.text("Score", MIDDLE - 216, 462, 28, align=FLUSH_LEFT)
        canvas.changing_text(f"{total:,}", MIDDLE + 216, 462, 32, GOLD, FLUSH_RIGHT)
        canvas.text(
            self._just_unlocked or self._next_unlock, MIDDLE, 523, 18, GREEN if self._just_unlocked else SAND, room=530
        )

    def _draw_stars(self, canvas: Canvas) -> None:
        for index, (label, is_earned) in enumerate(self.stars.items()):
            x = MIDDLE + (index - 1) * 160
            arrival = (self.age / STAR_SECONDS - index - 0.5) * 2  # It goes from 0 to 1 as the star lands.
            # The second frame of the sheet is the empty star.
            canvas.picture(textures.STAR, x, 205, 96, column=1)
            if is_earned and arrival > 0:
                canvas.picture(textures.STAR, x, 205, 96, zoom=max(1, 1.7 - 0.7 * arrival))
            canvas.text(label, x, 270, 16, WHITE if is_earned else FADED)


def _unlock_messages(adventure: Adventure) -> tuple[str, str]:
    """Returns two lines: what this level's stars have unlocked, and what the next stars will unlock."""
    before, now = adventure.stars_before, adventure.stars
    if before is None or now is None or adventure.run.endless_seed is not None:
        return "", ""
    all_prizes = prizes(adventure.pack)
    opened = " and ".join(prize for stars, prize in all_prizes if before < stars <= now)
    upcoming = (f"{counted(stars - now, 'more star')} for {prize}" for stars, prize in all_prizes if stars > now)
    return f"Opened: {opened}!" if opened else "", next(upcoming, "")

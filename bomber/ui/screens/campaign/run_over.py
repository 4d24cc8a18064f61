"""The screens at the end of a run: game over and victory."""

from functools import cached_property
from itertools import islice
from math import sin

from bomber.model.pack import Look
from bomber.model.party import Party
from bomber.model.words import counted, dotted
from bomber.modes.catalogue import enemies_in
from bomber.modes.unlocks import STARS_A_LEVEL
from bomber.saves.progress import HighScore
from bomber.ui.board.heroes import CHEER_ROW, DYING_ROW
from bomber.ui.draw import sides, textures
from bomber.ui.draw.canvas import MIDDLE, Box, Canvas
from bomber.ui.draw.styles import GOLD, GREEN, SAND
from bomber.ui.screens.common.choices import Choices
from bomber.ui.screens.common.menu import BUTTON_PITCH, Button, Menu, column
from bomber.ui.screens.screen import Navigator

BUTTONS_TOP = 495
MOST_IN_THE_PARADE = 18
FANFARE_AT_SECONDS = 3.2  # The high-score fanfare waits for the screen's opening jingle to end.


class RunOverScreen(Menu):
    ignore_input_seconds = 0.6

    def __init__(self, navigator: Navigator, result: HighScore, party: Party, choices: Choices) -> None:
        super().__init__(navigator)
        self.result, self.party, self._choices = result, party, choices
        table = navigator.progress.value.table(result.endless_seed is not None)
        self._rank = table.index(result) + 1 if result in table else None

    def buttons(self) -> list[Button]:
        return column(self._choices, BUTTONS_TOP, width=360)

    @property
    def sheet_bottom(self) -> float:
        return BUTTONS_TOP + 18 + max(2, len(self._choices)) * BUTTON_PITCH

    def back(self) -> None:
        self.focus = len(self._choices) - 1

    def update(self, seconds: float) -> None:
        if self._rank == 1 and self.age - seconds < FANFARE_AT_SECONDS <= self.age:
            self.navigator.audio.play("high-score")

    def draw_score(self, canvas: Canvas) -> None:
        canvas.text(f"{self.result.score:,}", MIDDLE, 382, 48)
        seed = f" on seed {self.result.endless_seed}" if self.result.endless_seed else ""
        canvas.text(f"{counted(self.result.levels_cleared, 'level')} cleared{seed}", MIDDLE, 426, 18, SAND)
        if self._rank:
            praise = "A new high score!" if self._rank == 1 else f"Number {self._rank} in the high scores"
            canvas.text(praise, MIDDLE, 458, 20, GREEN)


class GameOverScreen(RunOverScreen):
    def draw_page(self, canvas: Canvas) -> None:
        self.draw_sheet(canvas, Box(MIDDLE - 260, 110, 520, self.sheet_bottom - 110), "Game over")
        for player in range(count := self.result.players):
            x = MIDDLE + (player - (count - 1) / 2) * min(115, 460 / count)
            canvas.picture(
                sides.hero_sheet(self.party, player), x, 255, 160, DYING_ROW, column=min(7, int(self.age * 8))
            )
        self.draw_score(canvas)


class VictoryScreen(RunOverScreen):
    dims_background = False

    @cached_property
    def _parade(self) -> list[Look]:
        return list(islice(enemies_in(self.navigator.pack), MOST_IN_THE_PARADE))

    def draw_page(self, canvas: Canvas) -> None:
        self._draw_parade(canvas)
        self.draw_sheet(canvas, Box(MIDDLE - 300, 50, 600, self.sheet_bottom - 50), self.navigator.pack.epilogue.title)
        pack, stars = self.navigator.pack, self.navigator.progress.value.stars
        # The saved stars are those of the pack that this player chose, which may not be the one that was played.
        is_chosen = pack is self.navigator.chosen_pack
        star_count = f"{stars} of {STARS_A_LEVEL * len(pack.levels)} stars" if is_chosen else ""
        canvas.text(dotted(pack.difficulties[self.result.difficulty].title, star_count), MIDDLE, 135, 18, SAND)
        canvas.picture(textures.TROPHY, MIDDLE, 250 + 5 * sin(self.age * 2), 170)
        for player in range(count := self.result.players):
            x = MIDDLE + (140 + player // 2 * (90 if count <= 4 else 35)) * (1 if player % 2 else -1)
            canvas.picture(
                sides.hero_sheet(self.party, player), x, 272, 140, CHEER_ROW, column=int(self.age * 12 + 3 * player) % 8
            )
        for index in range(7):
            x, y = MIDDLE + 110 * sin(index * 2.4), 235 + 70 * sin(index * 4.1)
            canvas.picture(textures.SPARKLE, x, y, 34, column=int(self.age * 6 + index) % 4, colour=GOLD)
        self.draw_score(canvas)

    def _draw_parade(self, canvas: Canvas) -> None:
        """Draws the pack's enemies walking across the bottom of the window."""
        window, looks = canvas.stage.window, self._parade
        for index, look in enumerate(looks):
            x = window.left - 60 + (self.age * 70 + index * (window.width + 120) / len(looks)) % (window.width + 120)
            canvas.picture(textures.Sheet.of(look), x, 648, 76, column=int(self.age * 7 + index) % look.frames)

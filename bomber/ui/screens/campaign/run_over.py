"""The screens at the end of a run: game over and victory."""

from collections.abc import Sequence
from functools import cached_property
from itertools import islice
from math import sin

from bomber.language import _, format_number, ngettext, pack_text
from bomber.model.pack import Look
from bomber.model.party import Party
from bomber.model.theme import HERO_COLOURS
from bomber.model.words import join_with_dots
from bomber.modes.catalogue import enemies_in
from bomber.modes.unlocks import most_stars
from bomber.saves.progress import HighScore
from bomber.ui.board.heroes import CHEER_COLUMNS, CHEER_ROW, DYING_ROW
from bomber.ui.board.sprite_batch import looping_frame
from bomber.ui.draw import sides, textures
from bomber.ui.draw.canvas import CENTRED, Box, Canvas
from bomber.ui.draw.styles import EMBER, GOLD, GREEN, SAND, with_alpha
from bomber.ui.draw.symbols import Symbol
from bomber.ui.kit import Column, Drawing, Label, MenuSheet, Panel, Widget
from bomber.ui.screens.campaign.build import upgrades_button
from bomber.ui.screens.common.choices import Choices, buttons_for
from bomber.ui.screens.common.page import Page
from bomber.ui.screens.screen import Navigator

MOST_IN_THE_PARADE, CONFETTI_COUNT = 18, 60
LAST_DYING_FRAME, DYING_FRAMES_PER_SECOND = 7, 8
SPARKLE_FRAMES = 4
UPGRADES_BUTTON_MOST_WIDTH = 440
FANFARE_AT_SECONDS = 3.2  # The high-score fanfare waits for the screen's opening jingle to end.


class RunOverScreen(Page):
    ignore_input_seconds = 0.6

    def __init__(
        self, navigator: Navigator, result: HighScore, party: Party, choices: Choices, upgrades: Sequence[str]
    ) -> None:
        super().__init__(navigator)
        self.result, self.party, self._choices, self._upgrades = result, party, choices, upgrades
        first_label, _action = choices[0]
        self.focus_on(first_label)
        is_endless = result.endless_seed is not None
        # An edition is a version of the pack's levels.
        table = navigator.progress.value.high_score_table(is_endless, result.edition)
        self._rank = table.index(result) + 1 if result in table else None

    def back(self) -> None:
        """Moves the focus to the last button, and does not leave the screen."""
        last_label, _action = self._choices[-1]
        self.focus_on(last_label)

    def update(self, seconds: float) -> None:
        if self._rank == 1 and self.seconds_open - seconds < FANFARE_AT_SECONDS <= self.seconds_open:
            self.navigator.audio.play("high-score")

    def sheet(self, heading: str, *top: Widget) -> Widget:
        count, seed = self.result.levels_cleared, self.result.endless_seed
        cleared = ngettext("{count} level cleared", "{count} levels cleared", count)
        if seed:
            cleared = ngettext(
                "{count} level cleared on seed {seed}", "{count} levels cleared on seed {seed}", count, seed=seed
            )
        praise = _("A new high score!") if self._rank == 1 else _("Number {rank} in the high scores", rank=self._rank)
        score = Column(
            Label(format_number(self.result.score), 44, GOLD, CENTRED),
            Label(cleared, 18, SAND, CENTRED),
            Label(praise, 20, GREEN, CENTRED) if self._rank else None,
            gap=0,
        )
        buttons = Column(*buttons_for(self._choices, width=420), gap=8)
        build = upgrades_button(self.navigator, self._upgrades, UPGRADES_BUTTON_MOST_WIDTH) if self._upgrades else None
        return MenuSheet(heading, *top, Panel(score, padding=(14, 6)), build, buttons, width=680)


class GameOverScreen(RunOverScreen):
    def build(self) -> Widget:
        return self.sheet(_("Game over"), Drawing(self._draw_heroes, height=130))

    def _draw_heroes(self, canvas: Canvas, box: Box) -> None:
        """Draws the heroes falling over, in a light that flickers and fades."""
        flicker = 0.25 + max(0, 1 - self.seconds_open / 2) * (0.55 + 0.2 * sin(self.seconds_open * 23))
        canvas.symbol(Symbol.GLOW, box.centre_x, box.centre_y, side=300, colour=with_alpha(EMBER, flicker))
        for player in range(count := self.result.players):
            x = box.centre_x + (player - (count - 1) / 2) * min(115, 440 / count)
            sheet = sides.hero_sheet(self.party, player)
            column = min(LAST_DYING_FRAME, int(self.seconds_open * DYING_FRAMES_PER_SECOND))
            canvas.picture(sheet, x, box.centre_y, box.height, DYING_ROW, column)


class VictoryScreen(RunOverScreen):
    dims_background = False

    @cached_property
    def _parade(self) -> list[Look]:
        pack = self.navigator.pack
        return [pack.enemy_looks[name] for name in islice(enemies_in(pack), MOST_IN_THE_PARADE)]

    def build(self) -> Widget:
        pack, progress = self.navigator.pack, self.navigator.progress.value
        star_count = ""
        # The saved stars are those of the pack that this player chose, which may not be the one that was played.
        if pack is self.navigator.chosen_pack:
            most = most_stars(pack, progress)
            star_count = ngettext("{stars} of {count} star", "{stars} of {count} stars", most, stars=progress.stars)
        sheet = self.sheet(
            pack_text(pack.epilogue.title) or _("Every level cleared!"),
            Label(
                join_with_dots(pack_text(pack.difficulties[self.result.difficulty].title), star_count),
                18,
                SAND,
                CENTRED,
            ),
            Drawing(self._draw_winners, height=130),
        )
        return Column(sheet, Widget(height=50), gap=0)  # The parade passes below.

    def draw(self, canvas: Canvas) -> None:
        self._draw_parade(canvas)
        self._draw_confetti(canvas)
        super().draw(canvas)

    def _draw_winners(self, canvas: Canvas, box: Box) -> None:
        middle, y = box.centre_x, box.centre_y
        canvas.symbol(Symbol.GLOW, middle, y, side=320, colour=with_alpha(GOLD, 0.6))
        canvas.picture(textures.TROPHY, middle, y + 4 * sin(self.seconds_open * 2), side=150)
        for player in range(count := self.result.players):
            # The heroes stand left and right of the trophy in turn, each pair further out.
            x = middle + (125 + player // 2 * (80 if count <= 4 else 28)) * (1 if player % 2 else -1)
            frame = looping_frame(CHEER_COLUMNS, self.seconds_open * 12 + 3 * player)
            canvas.picture(sides.hero_sheet(self.party, player), x, y + 14, side=130, row=CHEER_ROW, column=frame)
        for index in range(7):
            point = middle + 110 * sin(index * 2.4), y + 60 * sin(index * 4.1)
            canvas.picture(
                textures.SPARKLE,
                *point,
                side=34,
                column=int(self.seconds_open * 6 + index) % SPARKLE_FRAMES,
                colour=GOLD,
            )

    def _draw_confetti(self, canvas: Canvas) -> None:
        window = canvas.stage.window_box
        for index in range(CONFETTI_COUNT):
            # Multiples of the golden ratio spread the pieces evenly. The other numbers only vary their speed and start.
            x = window.left + window.width * (index * 0.618 % 1) + 24 * sin(self.seconds_open * 1.7 + index)
            fallen = self.seconds_open * (90 + 13 * (index % 7)) - 47 * (index % 16)
            if fallen > 0:
                y, colour = window.top + fallen % (window.height + 20) - 10, HERO_COLOURS[index % len(HERO_COLOURS)]
                canvas.symbol(Symbol.TWIST, x, y, side=13, colour=colour, degrees=self.seconds_open * 200 + index * 40)

    def _draw_parade(self, canvas: Canvas) -> None:
        """Draws the pack's enemies walking across the bottom of the window."""
        window, looks = canvas.stage.window_box, self._parade
        for index, look in enumerate(looks):
            x = (
                window.left
                - 60
                + (self.seconds_open * 70 + index * (window.width + 120) / len(looks)) % (window.width + 120)
            )
            column = int(self.seconds_open * 7 + index) % look.frames
            canvas.picture(textures.Sheet.of(look), x, y=648, side=76, column=column)

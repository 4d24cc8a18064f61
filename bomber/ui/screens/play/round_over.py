"""What the scoreboard and the podium have in common."""

from bomber.language import _
from bomber.modes.battle import Battle
from bomber.ui.board.heroes import CHEER_COLUMNS
from bomber.ui.board.sprite_batch import looping_frame
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import Box, Canvas
from bomber.ui.draw.prompts import Prompt
from bomber.ui.draw.styles import WHITE
from bomber.ui.input.controls import Action, Press
from bomber.ui.kit import Drawing, Widget
from bomber.ui.screens.common.choices import Choices
from bomber.ui.screens.common.page import Page
from bomber.ui.screens.screen import Navigator

QUIET_SECONDS = 0.7  # How long the presses must pause before Confirm counts.
CHEER_FRAMES_PER_SECOND = 12
NEW_STAR_ZOOM, ZOOM_LOST_PER_SECOND = 2.2, 3
STAR_SIDE, UNWON_STAR_TINT = 34, (120, 84, 70, 150)


class RoundOverScreen(Page):
    ignore_input_seconds = 1.0

    def __init__(self, navigator: Navigator, battle: Battle, choices: Choices) -> None:
        super().__init__(navigator)
        self.match, self.game, self.choices = battle.match, battle.game, choices

    @property
    def cheer_column(self) -> int:
        """The current frame of a hero who cheers."""
        return looping_frame(CHEER_COLUMNS, self.seconds_open * CHEER_FRAMES_PER_SECOND)

    def on_press(self, press: Press) -> None:
        """Ignores Confirm until the presses pause, so that a player still tapping can't close it for everyone."""
        if self.seconds_open < self.ignore_input_seconds and press.menu_action is Action.CONFIRM:
            self.ignore_input_seconds = max(self.ignore_input_seconds, self.seconds_open + QUIET_SECONDS)
        super().on_press(press)

    def prompts(self) -> list[Prompt]:
        return [self.prompt(Action.CONFIRM, _("Choose"))]

    def back(self) -> None:
        """Moves the focus to the last choice instead of closing the screen."""
        last_label, _action = self.choices[-1]
        self.focus_on(last_label)

    def win_stars_widget(self, team: int, most_width: float) -> Widget:
        """Returns a star for each round that it takes to win, lit for those that the team has won."""
        wins, count = self.match.wins(team), self.match.rounds_to_win
        pitch = min(STAR_SIDE, most_width / count)

        def draw(canvas: Canvas, box: Box) -> None:
            for index in range(count):
                is_new = index == wins - 1 and team == self.match.winning_teams[-1]
                zoom = max(1, NEW_STAR_ZOOM - self.seconds_open * ZOOM_LOST_PER_SECOND) if is_new else 1
                colour = WHITE if index < wins else UNWON_STAR_TINT
                x, side = box.left + (index + 0.5) * pitch, min(STAR_SIDE, 1.25 * pitch)
                canvas.picture(textures.STAR, x, box.centre_y, side, zoom=zoom, colour=colour)

        return Drawing(draw, width=count * pitch, height=STAR_SIDE)

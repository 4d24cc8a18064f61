"""The scoreboard between the rounds of a battle: each team's wins, and who knocked out whom."""

from bomber.modes.battle import Battle
from bomber.sim.battle.contests import points
from bomber.sim.state.entities import Player
from bomber.ui.board.heroes import CHEER_ROW
from bomber.ui.draw import sides, textures
from bomber.ui.draw.canvas import FLUSH_LEFT, Box, Canvas
from bomber.ui.draw.styles import SAND, SUNKEN_PANEL, WHITE
from bomber.ui.hud.fates import fate_of, outcome_of
from bomber.ui.input.controls import Action, Press
from bomber.ui.screens.common.choices import Choices
from bomber.ui.screens.common.menu import BUTTON_HEIGHT, Button, Menu
from bomber.ui.screens.screen import Navigator

SHEET_X, SHEET_WIDTH = 996, 540
ROWS_HEIGHT, TALLEST_ROW = 480, 84
VICTIMS_LEFT, VICTIMS_WIDTH, STARS_WIDTH = 250, 120, 124
QUIET_SECONDS = 0.7  # How long the presses must pause before Confirm counts.
UNWON_STAR_TINT = (20, 16, 40, 170)


class ScoreboardScreen(Menu):
    ignore_input_seconds = 1.0
    dims_background = False

    def __init__(self, navigator: Navigator, battle: Battle, choices: Choices) -> None:
        super().__init__(navigator)
        self.match, self._game, self._deaths, self._choices = battle.match, battle.game, battle.deaths, choices
        self._pitch = min(TALLEST_ROW, ROWS_HEIGHT / len(battle.seats))
        self._sheet = Box.around(SHEET_X, 346, SHEET_WIDTH, 184 + len(battle.seats) * self._pitch)

    def buttons(self) -> list[Button]:
        sheet, pitch = self._sheet, (SHEET_WIDTH - 40) / len(self._choices)
        return [
            Button(label, Box(sheet.left + 30 + index * pitch, sheet.bottom - 60, pitch - 20, BUTTON_HEIGHT), action)
            for index, (label, action) in enumerate(self._choices)
        ]

    def on_press(self, press: Press) -> None:
        """Ignores Confirm until the presses pause, so that a player still tapping can't close it for everyone."""
        if self.age < self.ignore_input_seconds and press.in_menus is Action.CONFIRM:
            self.ignore_input_seconds = max(self.ignore_input_seconds, self.age + QUIET_SECONDS)
        super().on_press(press)

    def back(self) -> None:
        self.focus = len(self._choices) - 1

    def draw_page(self, canvas: Canvas) -> None:
        sheet = self._sheet
        self.draw_sheet(canvas, sheet, outcome_of(self._game, self.match.champion is not None))
        for words, left in (
            ("Got", VICTIMS_LEFT),
            (f"First to {self.match.rounds_to_win}", VICTIMS_LEFT + VICTIMS_WIDTH + 8),
        ):
            canvas.text(words, sheet.left + 16 + left, sheet.top + 94, 16, SAND, FLUSH_LEFT)
        team_points = points(self._game)
        ranked = sorted(
            self._game.players,
            key=lambda player: (-self.match.wins(player.team), -team_points[player.team], player.team),
        )
        for place, player in enumerate(ranked):
            top = sheet.top + 110 + place * self._pitch
            self._draw_row(canvas, Box(sheet.left + 16, top, sheet.width - 32, self._pitch - 6), player)

    def _draw_row(self, canvas: Canvas, box: Box, player: Player) -> None:
        party = self._game.setup.party
        has_won = player.team == self.match.winners[-1]
        canvas.panel(box, SUNKEN_PANEL._replace(edge=sides.colour_of(party, player.id)) if has_won else SUNKEN_PANEL)
        pose = (CHEER_ROW, int(self.age * 12) % 8) if has_won else (0, 0)  # A sheet's row and column.
        canvas.picture(sides.hero_sheet(party, player.id), box.left + 34, box.centre_y, min(68, box.height + 4), *pose)
        canvas.text(
            sides.label_of(party, player.id),
            box.left + 70,
            box.centre_y - 11,
            20,
            align=FLUSH_LEFT,
            room=VICTIMS_LEFT - 74,
        )
        canvas.text(
            fate_of(self._game, player, self._deaths),
            box.left + 70,
            box.centre_y + 13,
            15,
            SAND,
            FLUSH_LEFT,
            room=VICTIMS_LEFT - 74,
        )
        victims = [death.player for death in self._deaths if death.rival == player.id]
        for index, victim in enumerate(victims):
            x = box.left + VICTIMS_LEFT + 14 + index * min(34, (VICTIMS_WIDTH - 20) / len(victims))
            canvas.picture(sides.hero_sheet(party, victim), x, box.centre_y, 42)
        self._draw_stars(canvas, box, self.match.wins(player.team), has_won)
        if player.team == self.match.champion:
            canvas.picture(textures.TROPHY, box.left + 2, box.centre_y - 6, 52)

    def _draw_stars(self, canvas: Canvas, box: Box, wins: int, has_a_new_star: bool) -> None:
        pitch = min(36, (STARS_WIDTH - 14) / self.match.rounds_to_win)
        for index in range(self.match.rounds_to_win):
            is_won = index < wins
            zoom = max(1, 2.2 - self.age * 3) if has_a_new_star and index == wins - 1 else 1
            x = box.right - STARS_WIDTH + 12 + index * pitch
            canvas.picture(
                textures.STAR,
                x,
                box.centre_y,
                36 if is_won else 20,
                zoom=zoom,
                colour=WHITE if is_won else UNWON_STAR_TINT,
            )

"""Each side's wins, between the rounds of a battle."""

from collections.abc import Sequence

from bomber.modes.seats import Seat, team_name
from bomber.sim.match import Match
from bomber.ui.board.figures import CHEER_ROW
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import FLUSH_LEFT, MIDDLE, Box, Canvas
from bomber.ui.draw.theme import LILAC, WELL, WHITE
from bomber.ui.screens.menu import BUTTON_PITCH, Button, Choices, Menu, column
from bomber.ui.screens.screen import Host

ROW_PITCH = 88
UNWON = (20, 16, 40, 170)


class ScoreboardScreen(Menu):
    deaf_seconds = 0.6

    def __init__(self, host: Host, match: Match, seats: Sequence[Seat], choices: Choices) -> None:
        super().__init__(host)
        self.match, self._seats, self._choices = match, seats, choices
        self._sheet = Box.around(MIDDLE, 350, 760, 140 + len(seats) * ROW_PITCH + len(choices) * BUTTON_PITCH)

    def buttons(self) -> list[Button]:
        return column(self._choices, self._sheet.top + 122 + len(self._seats) * ROW_PITCH)

    def back(self) -> None:
        self.focus = len(self._choices) - 1

    def draw_page(self, canvas: Canvas) -> None:
        match, winner, sheet = self.match, self.match.winners[-1], self._sheet
        has_teams = len(set(match.teams)) < len(match.teams)
        if winner is None:
            heading = "A draw!"
        else:
            who = team_name(winner) if has_teams else f"Player {match.teams.index(winner) + 1}"
            heading = f"{who} {'takes the round' if match.champion is None else 'wins the match!'}"
        self.draw_sheet(canvas, sheet, heading)
        canvas.text(f"First to {match.rounds_to_win}", MIDDLE, sheet.top + 80, 18, LILAC)
        for number, seat in enumerate(self._seats):
            box = Box(sheet.left + 30, sheet.top + 106 + number * ROW_PITCH, sheet.width - 60, ROW_PITCH - 10)
            canvas.panel(box, WELL)
            pose = (CHEER_ROW, int(self.age * 12) % 8) if seat.team == winner else (0, 0)
            canvas.picture(textures.HEROES[number], box.left + 48, box.y, 80, *pose)
            name = f"Player {number + 1}" + f", {team_name(seat.team)}" * has_teams
            canvas.text(name, box.left + 100, box.y - 12, 22, align=FLUSH_LEFT)
            canvas.text(seat.title, box.left + 100, box.y + 15, 16, LILAC, FLUSH_LEFT, room=200)
            self._draw_crowns(canvas, box, match.wins(seat.team), seat.team == winner)
            if seat.team == match.champion:
                canvas.picture(textures.TROPHY, box.right + 4, box.y, 84)

    def _draw_crowns(self, canvas: Canvas, box: Box, wins: int, has_a_new_one: bool) -> None:
        pitch = min(60, 340 / self.match.rounds_to_win)
        for index in range(self.match.rounds_to_win):
            is_won = index < wins
            zoom = max(1, 2.2 - self.age * 3) if has_a_new_one and index == wins - 1 else 1
            x = box.left + 340 + index * pitch
            canvas.picture(textures.CROWN, x, box.y, 54 if is_won else 32, zoom=zoom, colour=WHITE if is_won else UNWON)

"""One round of a battle."""

from bomber.modes.battle import Battle
from bomber.ui.draw.canvas import Canvas
from bomber.ui.hud import gauges
from bomber.ui.screens.play import Handover, PlayScreen
from bomber.ui.screens.screen import Host


class RoundScreen(PlayScreen):
    def __init__(self, host: Host, battle: Battle, handover: Handover) -> None:
        super().__init__(host, battle, handover)
        self._match = battle.match  # As before this round, so that the scoreboard is the first to tell.

    def draw_standing(self, canvas: Canvas) -> None:
        gauges.draw_rounds_won(canvas, self._match)

from typing import TYPE_CHECKING

from bomber.model.pack import LevelSpec
from bomber.sim.match import Match
from bomber.ui.draw.canvas import Canvas
from bomber.ui.hud import gauges
from bomber.ui.live_game import LiveGame
from bomber.ui.screens.play import Billing, Handover, PlayScreen

if TYPE_CHECKING:
    from bomber.ui.app import App


class RoundScreen(PlayScreen):
    """One round of a battle."""

    def __init__(
        self, app: "App", live: LiveGame, spec: LevelSpec, billing: Billing, handover: Handover, match: Match
    ) -> None:
        super().__init__(app, live, spec, billing, handover)
        self._match = match

    def draw_standing(self, canvas: Canvas) -> None:
        gauges.draw_rounds_won(canvas, self._match)

"""Rounds in an arena, until one side has won enough of them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from bomber.generate import generate
from bomber.model.dice import fresh_seed
from bomber.model.pack import LevelSpec
from bomber.sim.battle import winning_team
from bomber.sim.match import Match, battle_round
from bomber.ui.modes.seats import Seat, seated
from bomber.ui.screens.play import Billing, Handover
from bomber.ui.screens.round import RoundScreen
from bomber.ui.screens.scoreboard import ScoreboardScreen

if TYPE_CHECKING:
    from bomber.ui.app import App

USUAL_ROUNDS_TO_WIN = 3


@dataclass(frozen=True)
class Battle:
    app: "App"
    seats: Sequence[Seat]
    arenas: Sequence[LevelSpec]  # Played in turn.
    leave: Callable[[], None]
    rounds_to_win: int = USUAL_ROUNDS_TO_WIN
    has_monsters: bool = False
    friendly_fire: bool = False

    def begin(self, seed: int | None = None) -> None:
        self._play_round(Match(tuple(seat.team for seat in self.seats), self.rounds_to_win), seed)

    def _play_round(self, match: Match, seed: int | None = None) -> None:
        app, spec = self.app, self.arenas[len(match.winners) % len(self.arenas)]
        level = generate(spec, fresh_seed(seed))
        game = battle_round(level, app.pack.rules, match.teams, self.has_monsters, self.friendly_fire)
        handover = Handover(
            lambda: [("Quit", self.leave)], on_over=lambda: self._show_scores(match.after(winning_team(game)))
        )
        billing = Billing(f"Round {len(match.winners) + 1}", self.seats)
        app.show(RoundScreen(app, seated(app, game, self.seats, spec.name), spec, billing, handover, match))

    def _show_scores(self, match: Match) -> None:
        is_over = match.champion is not None
        onward = ("Rematch", self.begin) if is_over else ("Next round", partial(self._play_round, match))
        if is_over:
            self.app.audio.play("victory")
        self.app.push(ScoreboardScreen(self.app, match, self.seats, [onward, ("Quit", self.leave)]))

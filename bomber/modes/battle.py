"""Rounds in an arena, until one side has won enough of them."""

from collections.abc import Sequence
from dataclasses import dataclass

from bomber.generate import deal, plan
from bomber.model.pack import LevelSpec, Pack
from bomber.modes.mode import KeepReplay, Mode
from bomber.modes.seats import Seat
from bomber.modes.seeds import fresh_seed
from bomber.sim.last_standing import winning_team
from bomber.sim.match import Match, battle_round

USUAL_ROUNDS_TO_WIN = 3


@dataclass(frozen=True)
class Terms:
    arenas: Sequence[LevelSpec]  # Played in turn.
    rounds_to_win: int = USUAL_ROUNDS_TO_WIN
    has_monsters: bool = False
    friendly_fire: bool = False


class Battle(Mode):
    match: Match  # With every round that has been decided.

    def __init__(self, pack: Pack, seats: Sequence[Seat], terms: Terms, keep_replay: KeepReplay | None = None) -> None:
        super().__init__(pack, seats, keep_replay)
        self._terms = terms

    def begin(self, seed: int | None = None) -> None:
        self.match = Match(tuple(seat.team for seat in self.seats), self._terms.rounds_to_win)
        self._begin_round(seed)

    def go_on(self) -> None:
        """To the next round, or with the match won to a rematch."""
        if self.match.champion is None:
            self._begin_round()
        else:
            self.begin()

    def _begin_round(self, seed: int | None = None) -> None:
        terms, played = self._terms, len(self.match.winners)
        planned = plan(terms.arenas[played % len(terms.arenas)])
        level = deal(planned, fresh_seed(seed))
        setup = battle_round(level, planned.spec.rules, self.match.teams, terms.has_monsters, terms.friendly_fire)
        self._begin_attempt(planned, setup, f"Round {played + 1}")

    def _end_attempt(self) -> None:
        if self.game.outcome:
            self.match = self.match.after(winning_team(self.game))
        super()._end_attempt()

"""A session with nobody at the keys: it goes from round to round by itself, and reports how it ended."""

from typing import TypedDict

from bomber.modes.battle import Battle
from bomber.net.session import Session
from bomber.net.visit import Visit
from bomber.sim import Outcome, state_hash

BETWEEN_ROUNDS_SECONDS = 4  # For guests who have a window to see the scores.


class Report(TypedDict):
    ticks: int
    hash: str
    winner: int | None
    rollbacks: int
    stalledTicks: int


class Unattended:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.report: Report | None = None  # Once a match is won, or a level is over.
        self._seconds_since_the_round = 0.0

    def update(self, seconds: float) -> None:
        session = self.session
        session.update(seconds)
        if isinstance(session, Visit):
            session.entrance.accept_the_offer()
        if not (shared := session.shared):
            return
        shared.is_ready, mode = True, shared.mode
        shared.news.clear()
        self._seconds_since_the_round = self._seconds_since_the_round + seconds if shared.is_over else 0
        if not shared.is_over:
            return
        if not isinstance(mode, Battle):
            self._report(1 if mode.game.outcome is Outcome.CLEARED else None)
        elif mode.match.champion is not None:
            self._report(mode.match.champion + 1)
        elif mode.company and self._seconds_since_the_round > BETWEEN_ROUNDS_SECONDS:
            mode.go_on()

    def _report(self, winner: int | None) -> None:
        assert self.session.shared
        game, tally = self.session.shared.mode.game, self.session.tally
        self.report = self.report or Report(
            ticks=self.session.ticks_before + game.tick,
            hash=f"{state_hash(game):016x}",
            winner=winner,
            rollbacks=tally.rollbacks,
            stalledTicks=round(tally.stalled_ticks),
        )

"""What every way to play has: a level in hand, an attempt at it, and that attempt's replay."""

from collections.abc import Callable, Sequence

from bomber.model.pack import LevelSpec, Pack
from bomber.modes.attempt import Ask, Attempt, nobody
from bomber.modes.seats import Seat
from bomber.replay import Replay, replay_bytes
from bomber.sim import Game, Setup
from bomber.sim.events import Event

SHORTEST_REPLAY_TICKS = 60

KeepReplay = Callable[[bytes], None]


class Mode:
    """Once it has begun, `advance` it until its game has an outcome, or `break_off`. Then it can go on."""

    spec: LevelSpec
    heading: str  # Such as "Level 3".
    attempt: Attempt

    def __init__(self, pack: Pack, seats: Sequence[Seat], keep_replay: KeepReplay | None = None) -> None:
        self.pack, self.seats, self._keep_replay = pack, seats, keep_replay
        self._unkept: Replay | None = None

    @property
    def game(self) -> Game:
        return self.attempt.game

    def advance(self, ask: Ask = nobody) -> list[Event]:
        if self.attempt.is_over:
            return []
        events = self.attempt.advance(ask)
        if self.attempt.is_over:
            self._end_attempt()
        return events

    def break_off(self) -> None:
        """The players leave or restart, or the program ends."""
        if not self.attempt.is_over:
            self._end_attempt()

    def _begin_attempt(self, spec: LevelSpec, setup: Setup, heading: str) -> None:
        self._keep_the_replay()
        if self._keep_replay:
            self._unkept = Replay(spec.name, str(self.pack.folder) if self.pack.folder else None, setup)
        self.spec, self.heading, self.attempt = spec, heading, Attempt(setup, self.seats, self._unkept)

    def _end_attempt(self) -> None:
        self._keep_the_replay()

    def _keep_the_replay(self) -> None:
        replay, self._unkept = self._unkept, None
        if replay and self._keep_replay and (self.game.outcome or self.game.tick >= SHORTEST_REPLAY_TICKS):
            self._keep_replay(replay_bytes(replay))

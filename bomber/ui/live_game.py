"""Runs a game against the wall clock."""

from collections.abc import Callable, Sequence
from functools import partial

from bomber.model.units import STEPS_PER_CELL, TICKS_PER_SECOND
from bomber.replay import Recorder
from bomber.sim import Command, Game, step
from bomber.sim.events import Event
from bomber.sim.pieces import HALF_CELL, Piece

Pilot = Callable[[], Command]


class LiveGame:
    def __init__(
        self, game: Game, pilots: Sequence[Pilot], recorder: Recorder | None = None, last_tick: int | None = None
    ) -> None:
        self.game = game
        self.recorder = recorder
        self._pilots, self._last_tick = pilots, last_tick
        self._step = recorder.step if recorder else partial(step, game)
        self.seconds = 0.0
        self._ticks_owed = 0.0
        self._before: dict[Piece, tuple[int, int]] = {}

    def advance(self, seconds: float) -> list[Event]:
        game, events = self.game, list[Event]()
        self.seconds += seconds
        self._ticks_owed += seconds * TICKS_PER_SECOND
        while self._ticks_owed >= 1 and not self.is_over:
            self._ticks_owed -= 1
            self._before = {piece: (piece.x, piece.y) for piece in (*game.players, *game.enemies, *game.bombs.values())}
            events += self._step([pilot() for pilot in self._pilots])
        return events

    @property
    def is_over(self) -> bool:
        return self.game.outcome is not None or self.game.tick == self._last_tick

    @property
    def exact_tick(self) -> float:
        """The moment shown, which lies between the last two ticks. It runs on once the game is decided."""
        return max(0, self.game.tick - 1 + self._ticks_owed)

    @property
    def seconds_since_the_end(self) -> float:
        return self._ticks_owed / TICKS_PER_SECOND if self.is_over else 0

    def position(self, piece: Piece) -> tuple[float, float]:
        """In cells, at the moment shown, so that motion is smooth at any refresh rate."""
        x, y = self._before.get(piece, (piece.x, piece.y))
        has_jumped = abs(piece.x - x) + abs(piece.y - y) > HALF_CELL
        share = 1 if has_jumped else min(1, self._ticks_owed)
        return (x + (piece.x - x) * share) / STEPS_PER_CELL, (y + (piece.y - y) * share) / STEPS_PER_CELL

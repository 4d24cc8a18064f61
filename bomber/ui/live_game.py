"""Runs a game in real time with a fixed timestep.

Each frame adds its duration to the ticks owed, and whole ticks are played off. The fraction that is left says how far
to interpolate between the last two ticks.
"""

from collections.abc import Callable
from typing import Protocol

from bomber.model.units import TICKS_PER_SECOND
from bomber.sim import Game
from bomber.sim.state.events import Event
from bomber.ui.board.render_state import RenderState, positions_in

SKIP_AFTER_SEEK_SECONDS = 10  # Longer than any effect lasts.


class GameOwner(Protocol):
    @property
    def game(self) -> Game: ...

    @property
    def is_over(self) -> bool: ...


class LiveGame:
    def __init__(self, owner: GameOwner, play_a_tick: Callable[[], list[Event]]) -> None:
        self._owner, self._play_a_tick = owner, play_a_tick
        # `seconds` is the clock for animations, which runs on after the game is over.
        self.seconds = self._ticks_owed = 0.0
        # Each entity's position before the last tick, by its id.
        self._positions_before: dict[int, tuple[int, int]] = {}

    def advance(self, seconds: float) -> list[Event]:
        events = list[Event]()
        self.seconds += seconds
        self._ticks_owed += seconds * TICKS_PER_SECOND
        while self._ticks_owed >= 1 and not self.is_over:
            self._ticks_owed -= 1
            self._positions_before = positions_in(self.game)
            events += self._play_a_tick()
        return events

    def reset_after_seek(self) -> None:
        """Call this after the game has moved to another tick, as in a seek. It skips ahead so that effects expire."""
        self._ticks_owed, self._positions_before = 0.0, {}
        self.seconds += SKIP_AFTER_SEEK_SECONDS

    @property
    def game(self) -> Game:
        return self._owner.game

    @property
    def is_over(self) -> bool:
        return self._owner.is_over

    @property
    def render_state(self) -> RenderState:
        return RenderState(self.game, self.seconds, self._ticks_owed, self._positions_before)

    @property
    def seconds_since_the_end(self) -> float:
        # No ticks are played off once the game is over, so those that are owed pile up from then on.
        return self._ticks_owed / TICKS_PER_SECOND if self.is_over else 0

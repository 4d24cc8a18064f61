"""Adapts a network game for drawing. The network session plays its ticks, by a clock that all the machines share."""

from bomber.model.units import TICKS_PER_SECOND
from bomber.net.rollback.shared_game import SharedGame
from bomber.sim import Game
from bomber.sim.state.events import Event
from bomber.ui.board.gliding import Gliding
from bomber.ui.board.render_state import RenderState, positions_in
from bomber.ui.live_game import LiveGame


class SharedLiveGame(LiveGame):
    def __init__(self, shared: SharedGame) -> None:
        super().__init__(shared, play_a_tick=list)  # No tick is played here, and `list()` gives no events.
        self._shared = shared
        self._game_shown = shared.game
        # After a rollback, this eases each figure from where it was drawn to its corrected position.
        self._gliding = Gliding()
        shared.on_correction = self._gliding.correct

    def advance(self, seconds: float) -> list[Event]:
        shared = self._shared
        self.seconds += seconds
        self._gliding.advance(seconds)
        self._game_shown = shared.game
        events, shared.new_events = shared.new_events, []
        self._positions_before = positions_in(shared.game_before)
        # `_ticks_owed` is how far to interpolate between the last two ticks. After the end, it counts on past 1.
        if self.is_over:
            self._ticks_owed = max(1, self._ticks_owed) + seconds * TICKS_PER_SECOND
        else:
            # The shared clock is None until everyone is ready.
            self._ticks_owed = max(0, min((shared.clock_ticks or 0) - self._game_shown.tick, 1))
        return events

    @property
    def game(self) -> Game:
        return self._game_shown

    @property
    def is_over(self) -> bool:
        return self._game_shown.outcome is not None

    @property
    def render_state(self) -> RenderState:
        return RenderState(
            self._game_shown, self.seconds, self._ticks_owed, self._positions_before, self._gliding.offsets
        )

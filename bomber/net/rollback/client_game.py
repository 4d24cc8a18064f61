"""A guest's side of an attempt. It settles a tick only once its state has the hash that the host's had."""

from bomber.model.skill import Skill
from bomber.model.units import TICKS_PER_SECOND
from bomber.modes.attempt import Ask
from bomber.modes.mode import Mode
from bomber.net.protocol.messages import BadMessageError, End, State, Steering, Ticks, insist
from bomber.net.rollback.clock import GuestsClock
from bomber.net.rollback.input_log import packed
from bomber.net.rollback.shared_game import MOST_PREDICTED_TICKS, NetworkStats, SharedGame
from bomber.replay import Replay
from bomber.replay.snapshot import restored
from bomber.sim.hashing import short_hash

CATCHING_UP_FROM_TICKS = 20


class ClientGame(SharedGame):
    def __init__(self, mode: Mode, number: int, stats: NetworkStats, autopilot: Skill | None) -> None:
        super().__init__(mode, number, stats, autopilot)
        self.is_desynced = self.has_taken_a_state = False
        self._given = {player: bytearray() for player in self._people}
        self._clock, self._heard = GuestsClock(), list[tuple[float, int]]()

    @property
    def is_catching_up(self) -> bool:
        return self.tick < len(self.input_log.hashes) - CATCHING_UP_FROM_TICKS

    @property
    def steering(self) -> Steering:
        rows = {player: packed(given[len(self.input_log.rows[player]) :]) for player, given in self._given.items()}
        return Steering(self.number, self.is_ready, len(self.input_log.hashes), self.tick, rows)

    @property
    def evidence(self) -> Replay:
        """With the host's hashes, so that verifying it here names the tick on which this machine went astray."""
        hashes, setup = self.input_log.hashes.copy(), self.timeline.game.setup
        commands = [self._commands_at(tick + 1) for tick in range(len(hashes))]
        return Replay(self.mode.spec.name, None, setup, commands, hashes, pack_name=self.mode.pack.name)

    def take(self, message: Ticks | End | State, ping_ms: int) -> None:
        if isinstance(message, Ticks) and (self.has_ended or message.excerpt.after > len(self.input_log.hashes)):
            return  # A datagram may come after the end, or before all that a guest who is back has missed.
        self.input_log.take(message.excerpt)
        match message:
            case Ticks(clock=float(clock)):
                self._heard.append((clock, ping_ms))
            case End():
                self.has_ended = True
            case State() if self.is_desynced:
                self._take_the_hosts_state(message.snapshot)

    def update(self, seconds: float, ask: Ask) -> None:
        self._keep_time(seconds)
        if self.clock is None or self.is_over:
            return
        was_catching_up = self.is_catching_up
        self._correct_predictions()
        self._confirm()
        furthest = self.timeline.confirmed.tick + MOST_PREDICTED_TICKS
        while self.tick + 1 <= min(self.clock, furthest):
            for player, given in self._given.items():
                is_final = len(self.input_log.rows[player]) > self.tick
                given.append(0 if is_final else self._steered(player, ask))
            self._play_the_next_tick()
        self._confirm()
        if was_catching_up:
            self.news.clear()
        elif self.has_started and not (self.has_ended or self.tick <= self.clock < self.tick + 1):
            self._stats.stalled_ticks += seconds * TICKS_PER_SECOND

    def _keep_time(self, seconds: float) -> None:
        self._clock.run(seconds)
        if self._heard:
            self._clock.hear(*max(self._heard))
            self._heard.clear()
        self.clock = len(self.input_log.hashes) if self.has_ended else self._clock.ticks

    def _code_for(self, player: int, tick: int) -> int:
        is_own_prediction = player in self._given and tick > len(self.input_log.rows[player])
        return self._given[player][tick - 1] if is_own_prediction else super()._code_for(player, tick)

    def _confirm(self) -> None:
        hashes, timeline = self.input_log.hashes, self.timeline
        while not self.is_desynced and timeline.confirmed.tick < min(len(hashes), timeline.game.tick):
            self.is_desynced = short_hash(timeline.states[1]) != hashes[timeline.confirmed.tick]
            if not self.is_desynced:
                self._confirm_a_tick()

    def _take_the_hosts_state(self, snapshot: bytes) -> None:
        timeline, hashes = self.timeline, self.input_log.hashes
        try:
            state = restored(snapshot, timeline.game.setup)
        except ValueError as error:
            raise BadMessageError(str(error)) from None
        if state.tick <= timeline.confirmed.tick:
            return  # It answers an earlier plea.
        insist(hashes[state.tick - 1 : state.tick] == [short_hash(state)], "a state that is not the ledger's")
        if replay := timeline.replay:
            replay.commands.extend(self._commands_at(tick + 1) for tick in range(len(replay.commands), state.tick))
            replay.hashes[:] = hashes[: state.tick]
        timeline.adopt(state)
        self.tick, self.is_desynced, self.has_taken_a_state = max(self.tick, state.tick), False, True
        for given in self._given.values():
            given += bytes(self.tick - len(given))
        self.mode.take_note()
        for tick in range(state.tick + 1, self.tick + 1):
            self._predict(self._commands_at(tick))

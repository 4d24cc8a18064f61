"""A guest's side of an attempt: it predicts ahead of the host's input log, and checks its states against the host's.

The guest plays up to its estimate of the host's clock, but stalls if that is more than a second past the last confirmed
tick. It resends its commands until they appear in the log. It confirms a tick only if its state has the hash that the
host logged. A mismatch is a desync: the guest stops confirming, and asks for a snapshot of the host's state to continue
from.
"""

from bomber.model.skill import Skill
from bomber.model.units import TICKS_PER_SECOND
from bomber.modes.attempt import CommandSource
from bomber.modes.mode import Mode
from bomber.net.protocol.messages import BadMessageError, End, Inputs, Resync, Ticks, require_valid_message
from bomber.net.rollback.clock import ClientClock
from bomber.net.rollback.input_log import HASH_STRUCT, NO_COMMAND, packed
from bomber.net.rollback.shared_game import MOST_PREDICTED_TICKS, NetworkStats, SharedGame
from bomber.replay import Replay
from bomber.replay.snapshot import game_from_snapshot
from bomber.sim.hashing import short_hash

CATCHING_UP_FROM_TICKS = 20  # A guest that is further behind than this shows no events until it has caught up.


class ClientGame(SharedGame):
    def __init__(self, mode: Mode, attempt_number: int, stats: NetworkStats, autopilot: Skill | None) -> None:
        super().__init__(mode, attempt_number, stats, autopilot)
        self.is_desynced = self.has_resynced = False
        # After a resync, a replay with the host's hashes. Verifying it on this machine names the tick of the desync.
        self.desync_replay: Replay | None = None
        # The commands of this machine's players, as a one-byte code for each tick.
        self._local_codes = {player: bytearray() for player in self._local_devices_by_player}
        self._clock = ClientClock()
        self._clock_readings: list[tuple[float, int]] = []  # The host's clock and the ping, for each new reading.

    @property
    def is_catching_up(self) -> bool:
        """Whether this guest is far behind the host, as it is after joining late or reconnecting."""
        return self.tick < len(self.input_log.hashes) - CATCHING_UP_FROM_TICKS

    @property
    def input_message(self) -> Inputs:
        """The message with this machine's commands that are not in the host's log yet."""
        rows = {
            player: packed(codes[len(self.input_log.codes_by_player[player]) :])
            for player, codes in self._local_codes.items()
        }
        return Inputs(
            self.attempt_number, self.is_ready, confirmed=len(self.input_log.hashes), tick=self.tick, rows=rows
        )

    def take(self, message: Ticks | End | Resync, ping_ms: int) -> None:
        leaves_a_gap_in_the_log = message.log_range.after > len(self.input_log.hashes)
        if isinstance(message, Ticks) and (self.has_ended or leaves_a_gap_in_the_log):
            return  # A datagram may arrive after the end, or before the log that a reconnected guest missed.
        self.input_log.take(message.log_range)
        match message:
            case Ticks(clock=float(clock)):  # The host's clock is None until play starts.
                self._clock_readings.append((clock, ping_ms))
            case End():
                self.has_ended = True
            case Resync() if self.is_desynced:
                self._resync(message)

    def update(self, seconds: float, ask: CommandSource) -> None:
        self._keep_time(seconds)
        if self.clock_ticks is None or self.is_over:
            return
        was_catching_up = self.is_catching_up
        self._correct_predictions()
        self._confirm()
        furthest = self.timeline.confirmed.tick + MOST_PREDICTED_TICKS
        while self.tick + 1 <= min(self.clock_ticks, furthest):
            for player, codes in self._local_codes.items():
                # Once the host has logged this tick's command, it is too late to ask the player for one.
                is_logged = len(self.input_log.codes_by_player[player]) > self.tick
                codes.append(NO_COMMAND if is_logged else self._local_input(player, ask))
            self._play_the_next_tick()
        self._confirm()
        if was_catching_up:
            self.new_events.clear()
        elif self.has_started and not (self.has_ended or self.tick <= self.clock_ticks < self.tick + 1):
            # The guest's tick is not the one that the clock shows, so this frame counts as a stall.
            self._stats.stalled_ticks += seconds * TICKS_PER_SECOND

    def _keep_time(self, seconds: float) -> None:
        """Advances the clock, and gives it the newest reading from the host."""
        self._clock.advance(seconds)
        if self._clock_readings:
            self._clock.add_reading(*max(self._clock_readings))
            self._clock_readings.clear()
        self.clock_ticks = len(self.input_log.hashes) if self.has_ended else self._clock.ticks

    def _code_for(self, player: int, tick: int) -> int:
        is_own_prediction = player in self._local_codes and tick > len(self.input_log.codes_by_player[player])
        return self._local_codes[player][tick - 1] if is_own_prediction else super()._code_for(player, tick)

    def _confirm(self) -> None:
        """Confirms each predicted tick whose hash matches the host's, and flags a desync at the first that doesn't."""
        hashes, timeline = self.input_log.hashes, self.timeline
        while not self.is_desynced and timeline.confirmed.tick < min(len(hashes), timeline.game.tick):
            # `states[0]` is the confirmed state, so `states[1]` is the first predicted one.
            self.is_desynced = short_hash(timeline.states[1]) != hashes[timeline.confirmed.tick]
            if not self.is_desynced:
                self._confirm_a_tick()

    def _resync(self, message: Resync) -> None:
        """Recovers from a desync: continues from the host's snapshot, and simulates up to the present again."""
        timeline, hashes = self.timeline, self.input_log.hashes
        try:
            state = game_from_snapshot(message.snapshot, timeline.game.setup)
        except ValueError as error:
            raise BadMessageError(str(error)) from None
        if state.tick <= timeline.confirmed.tick:
            return  # This snapshot answers an earlier request.
        # The log's first hash is for tick 1. Taking a slice avoids an IndexError for a tick beyond the log.
        require_valid_message(
            hashes[state.tick - 1 : state.tick] == [short_hash(state)], "a state that is not in the log"
        )
        require_valid_message(len(message.replay_hashes) == state.tick * HASH_STRUCT.size, "a replay of another length")
        commands = [self._commands_at(tick + 1) for tick in range(state.tick)]
        replay_hashes = [each for (each,) in HASH_STRUCT.iter_unpack(message.replay_hashes)]
        title, pack_name = self.mode.spec.name, self.mode.pack.name
        self.desync_replay = Replay(
            title, pack_folder=None, setup=state.setup, commands=commands, hashes=replay_hashes, pack_name=pack_name
        )
        if replay := timeline.replay:
            replay.commands[:], replay.hashes[:] = commands, replay_hashes
        timeline.adopt(state)
        self.tick = max(self.tick, state.tick)
        self.is_desynced = False
        self.has_resynced = True
        for codes in self._local_codes.values():
            codes.extend([NO_COMMAND] * (self.tick - len(codes)))
        self.mode.on_tick_confirmed()
        for tick in range(state.tick + 1, self.tick + 1):
            self._predict(self._commands_at(tick))

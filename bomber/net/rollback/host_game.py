"""The host's side of an attempt: it owns the input log and the clock, runs the bots, and never waits for a guest.

Guests' commands go into the log as they arrive. If one is half a second late, the host logs its prediction instead, and
ignores the real command. After a second without input from a guest, a bot plays for them. So a slow guest never stalls
the others. Each guest is sent the log from the last tick that it has acknowledged, which makes up for any lost
datagram.

`input_log.hashes` has a hash for each confirmed tick, which is one whose commands are all final. `self.tick` is the
last tick for which the host has given its commands. The log holds each command as a one-byte *code*.
"""

from dataclasses import dataclass
from math import inf

from bomber.bots import Bot
from bomber.model.skill import Skill
from bomber.model.units import TICKS_PER_SECOND, ticks
from bomber.modes.attempt import CommandSource
from bomber.modes.mode import Mode
from bomber.modes.seats import DEFAULT_BOT_SKILL
from bomber.net.protocol.channel import seconds_towards_a_timeout
from bomber.net.protocol.messages import End, Inputs, LogRange, Resync, Ticks, require_valid_message
from bomber.net.rollback.input_log import HASH_STRUCT, unpacked
from bomber.net.rollback.shared_game import MOST_PREDICTED_TICKS, NetworkStats, SharedGame
from bomber.replay.snapshot import snapshot_of
from bomber.sim.hashing import short_hash

LEAD_IN_TICKS = ticks(0.4)  # Gives the guests time to hear that play has started.
READY_TIMEOUT_SECONDS = 12
OVERDUE_TICKS = MOST_PREDICTED_TICKS // 2  # A command that is later than this is replaced by its prediction.
STAND_IN_AFTER_TICKS = ticks(1)  # After this long without input, a bot plays for the guest.
LONGEST_CATCH_UP_SECONDS = 0.25  # The rest of a longer frame is skipped, which stalls every machine.
TICKS_PER_DATAGRAM = 50  # This many fit in a datagram even if no command repeats.


@dataclass
class _Guest:
    """What a guest last reported about its progress."""

    is_ready: bool = False
    confirmed: int = 0  # How many of the host's hashes the guest has received.
    tick: float = -inf  # The last tick that the guest has played.


class HostGame(SharedGame):
    def __init__(self, mode: Mode, attempt_number: int, stats: NetworkStats, autopilot: Skill | None) -> None:
        super().__init__(mode, attempt_number, stats, autopilot)
        self._guests: dict[int, _Guest] = {}
        self._machines = [seat.machine for seat in mode.seats]  # Each player's machine, or None for one on the host.
        self._waited_seconds = 0.0
        for player, seat in enumerate(mode.seats):
            if not seat.is_a_person_here:
                self._bots[player] = Bot(mode.game.setup, player, seat.bot_skill or mode.pack.skills[DEFAULT_BOT_SKILL])

    def let_in(self, machine: int) -> LogRange:
        """Adds a guest to the attempt, and returns the whole input log for it to catch up with."""
        # A guest who joins in the middle of play counts as silent, so a bot plays for them until their input comes.
        self._guests[machine] = _Guest(confirmed=len(self.input_log.hashes), tick=-inf if self.has_started else 0)
        return self.input_log.log_range(after=0)

    def let_go(self, machine: int) -> None:
        self._guests.pop(machine, None)

    def take(self, machine: int, input_message: Inputs) -> None:
        """Checks a guest's input message and logs its commands. Raises BadMessageError."""
        guest, confirmed = self._guests[machine], len(self.input_log.hashes)
        # A guest can't report ticks that it could not have reached yet.
        require_valid_message(
            input_message.confirmed <= confirmed and input_message.tick <= confirmed + MOST_PREDICTED_TICKS,
            "ticks to come",
        )
        for player, packed_commands in input_message.rows.items():
            # The slice is empty if there is no such player.
            require_valid_message(self._machines[player : player + 1] == [machine], "commands for another's player")
            codes = unpacked(packed_commands)
            if codes and not self.has_ended:
                self.input_log.extend(player, after=input_message.tick - len(codes), codes=codes)
        guest.is_ready |= input_message.is_ready
        guest.confirmed, guest.tick = max(guest.confirmed, input_message.confirmed), max(guest.tick, input_message.tick)

    def ticks_message_for(self, machine: int) -> Ticks:
        return Ticks(
            self.attempt_number,
            self.clock_ticks,
            self.input_log.log_range(self._guests[machine].confirmed, TICKS_PER_DATAGRAM),
        )

    def end_message_for(self, machine: int) -> End:
        return End(self.attempt_number, self.input_log.log_range(self._guests[machine].confirmed))

    def resync_message_for(self, machine: int) -> Resync:
        assert self.timeline.replay, "a network game is always recorded"
        replay_hashes = b"".join(map(HASH_STRUCT.pack, self.timeline.replay.hashes))
        return Resync(
            self.attempt_number,
            snapshot_of(self.timeline.confirmed),
            self.end_message_for(machine).log_range,
            replay_hashes,
        )

    def update(self, seconds: float, ask: CommandSource) -> None:
        if self.has_ended:
            return
        if self.clock_ticks is None:  # The clock has not been started.
            self._start_if_ready(seconds)
            return
        self.clock_ticks += min(seconds, LONGEST_CATCH_UP_SECONDS) * TICKS_PER_SECOND
        self._stats.stalled_ticks += max(0, seconds - LONGEST_CATCH_UP_SECONDS) * TICKS_PER_SECOND
        self._correct_predictions()
        while self.tick + 1 <= self.clock_ticks:
            for player in range(len(self._machines)):
                self._log_next_command(player, ask)
            self._play_the_next_tick()
        last_complete_tick = min(self.timeline.game.tick, *map(len, self.input_log.codes_by_player))
        while len(self.input_log.hashes) < last_complete_tick:
            # `states` begins with the last confirmed state, so the second is the one that is confirmed now.
            self.input_log.hashes.append(short_hash(self.timeline.states[1]))
            self._confirm_a_tick()

    def _start_if_ready(self, seconds: float) -> None:
        """Starts the clock once the host and every seated guest are ready, or the guests have taken too long."""
        if self.is_ready:
            self._waited_seconds += seconds_towards_a_timeout(seconds)
        are_ready = all(guest.is_ready for machine, guest in self._guests.items() if machine in self._machines)
        if self.is_ready and (are_ready or self._waited_seconds > READY_TIMEOUT_SECONDS):
            self.clock_ticks = -LEAD_IN_TICKS

    def _log_next_command(self, player: int, ask: CommandSource) -> None:
        """Logs predictions for a player's overdue commands, and the next command if it is given on the host."""
        machine, codes = self._machines[player], self.input_log.codes_by_player[player]
        guest = None if machine is None else self._guests.get(machine)
        is_guest_active = guest is not None and guest.tick > self.tick - STAND_IN_AFTER_TICKS
        due_tick = self.tick - OVERDUE_TICKS if is_guest_active else self.tick
        while len(codes) < due_tick:
            codes.append(self.input_log.predict(player, len(codes) + 1))
        if not is_guest_active and len(codes) == self.tick:
            codes.append(self._local_input(player, ask))

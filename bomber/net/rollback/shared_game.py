"""Rollback netcode: one attempt, played on several machines at once.

The rules are deterministic, so only commands are sent. On each tick, a machine applies its own players' commands at
once and predicts the rest: a remote player holds the same direction and presses no button. The host collects the real
commands in its input log and sends the log to every guest. When the log differs from a prediction, the machine rolls
back to the state before that tick and simulates forward again.

A tick is confirmed once the log has every player's command for it. The host then logs the hash of the resulting state,
and a guest confirms the tick only if its own hash matches. The log is never rewritten, so all machines confirm the same
states. The mode is told only of confirmed ticks, so a score or a result is never taken back.

This module has what both sides share. host_game.py writes the log, and client_game.py follows it.
"""

from collections.abc import Callable
from dataclasses import dataclass

from bomber.bots import Bot
from bomber.model.skill import Skill
from bomber.model.units import TICKS_PER_SECOND
from bomber.modes.attempt import CommandSource
from bomber.modes.mode import Mode
from bomber.net.rollback.deferred_events import is_deferred, without_unconfirmed_deaths
from bomber.net.rollback.input_log import CODE_BY_COMMAND, COMMAND_BY_CODE, InputLog
from bomber.sim import Command, Game
from bomber.sim.state.command import IDLE
from bomber.sim.state.events import Event

MOST_PREDICTED_TICKS = TICKS_PER_SECOND


@dataclass
class NetworkStats:
    rollbacks: int = 0
    stalled_ticks: float = 0  # The time, in ticks, for which this machine's game did not keep pace with the clock.


class SharedGame:
    """The prediction, rollback and confirmation that the host and the guests have in common.

    With `autopilot`, bots of that skill play in place of the people at this machine.
    """

    def __init__(self, mode: Mode, attempt_number: int, stats: NetworkStats, autopilot: Skill | None) -> None:
        self.mode = mode
        self.attempt_number = attempt_number
        self._stats = stats
        self.timeline = mode.attempt.timeline
        self.input_log = InputLog(len(mode.seats))
        # This is None until everyone is ready. It begins a little below 0, so that guests hear of the start in time.
        self.clock_ticks: float | None = None
        self.tick = 0  # The last tick for which this machine has given its commands.
        self.is_ready = False  # Whether this machine is ready for play to start.
        self.has_ended = False  # Whether the host has ended the attempt, with or without an outcome.
        self.new_events: list[Event] = []  # Events to show. The code that shows them clears the list.
        # Called after a rollback, with the mispredicted state and the corrected one.
        self.on_correction: Callable[[Game, Game], None] | None = None
        self._state_before_confirmed = self.timeline.game.copy()  # It is one tick older than the confirmed state.
        self._local_devices_by_player = {
            player: seat.device for player, seat in enumerate(mode.seats) if seat.is_a_person_here
        }
        setup = self.timeline.game.setup
        mode.is_on_autopilot = autopilot is not None
        self._bots = (
            {player: Bot(setup, player, autopilot) for player in self._local_devices_by_player} if autopilot else {}
        )

    @property
    def game(self) -> Game:
        """The state to draw: the latest prediction, without any deaths that are not confirmed yet."""
        return without_unconfirmed_deaths(self.timeline.states)

    @property
    def game_before(self) -> Game:
        """The state to draw for one tick earlier."""
        return without_unconfirmed_deaths(self.timeline.states[:-1] or [self._state_before_confirmed])

    @property
    def is_over(self) -> bool:
        """Whether the game has a confirmed outcome."""
        return self.timeline.is_over

    @property
    def has_started(self) -> bool:
        return self.clock_ticks is not None and self.clock_ticks >= 0

    def update(self, seconds: float, ask: CommandSource) -> None:
        raise NotImplementedError

    def _code_for(self, player: int, tick: int) -> int:
        """Returns the code of a player's command on a tick, known or predicted. A code is a command as one number."""
        return self.input_log.predict(player, tick)

    def _commands_at(self, tick: int) -> tuple[Command, ...]:
        return tuple(
            [COMMAND_BY_CODE[self._code_for(player, tick)] for player in range(len(self.input_log.codes_by_player))]
        )

    def _local_input(self, player: int, ask: CommandSource) -> int:
        """Returns the code of the next command from a bot or a local person.

        A person who is the only player on this machine may use any of its devices.
        """
        if bot := self._bots.get(player):
            return CODE_BY_COMMAND[IDLE if self.timeline.game.outcome else bot(self.timeline.game)]
        return CODE_BY_COMMAND[
            ask(self._local_devices_by_player[player] if len(self._local_devices_by_player) > 1 else None)
        ]

    def _predict(self, commands: tuple[Command, ...]) -> None:
        """Simulates one unconfirmed tick, and queues those of its events that may be shown at once."""
        self.new_events += [event for event in self.timeline.predict(commands) if not is_deferred(event)]

    def _play_the_next_tick(self) -> None:
        self.tick += 1
        self._predict(self._commands_at(self.tick))

    def _correct_predictions(self) -> None:
        """Rolls back to the first mispredicted tick, if there is one, and simulates up to the present again."""
        timeline, confirmed = self.timeline, self.timeline.confirmed.tick
        commands = [self._commands_at(tick) for tick in range(confirmed + 1, self.tick + 1)]
        if (first_wrong_index := timeline.first_misprediction(commands)) is None:
            return
        predicted = timeline.game
        timeline.roll_back(confirmed + first_wrong_index)
        for tick_commands in commands[first_wrong_index:]:
            self._predict(tick_commands)
        self._stats.rollbacks += 1
        if self.on_correction:
            self.on_correction(predicted, timeline.game)

    def _confirm_a_tick(self) -> None:
        """Confirms the oldest predicted tick, releases its deferred events, and tells the mode."""
        self._state_before_confirmed = self.timeline.confirmed
        self.timeline.confirm()
        self.new_events += filter(is_deferred, self.timeline.confirmed.events)
        self.mode.on_tick_confirmed()

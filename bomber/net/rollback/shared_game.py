"""One attempt, played on several machines at once.

Each plays its own commands at once and guesses the others'. The host's ledger says what they really were, and a
wrong guess is rolled back. The mode hears only of ticks that are settled.
"""

from collections.abc import Callable
from dataclasses import dataclass

from bomber.bots import Bot
from bomber.model.skill import Skill
from bomber.model.units import TICKS_PER_SECOND
from bomber.modes.attempt import Ask
from bomber.modes.mode import Mode
from bomber.net.rollback.deferred_events import is_fateful, without_unconfirmed_deaths
from bomber.net.rollback.input_log import CODES, COMMANDS, InputLog
from bomber.sim import Command, Game
from bomber.sim.state.command import IDLE
from bomber.sim.state.events import Event

MOST_PREDICTED_TICKS = TICKS_PER_SECOND


@dataclass
class NetworkStats:
    rollbacks: int = 0
    stalled_ticks: float = 0


class SharedGame:
    def __init__(self, mode: Mode, number: int, stats: NetworkStats, autopilot: Skill | None) -> None:
        self.mode, self.number, self._stats = mode, number, stats
        self.timeline, self.input_log = mode.attempt.timeline, InputLog(len(mode.seats))
        self.clock: float | None = None  # In ticks, once everyone is ready. It begins a little below 0.
        self.tick = 0  # The last for which this machine has given its commands.
        self.is_ready = self.has_ended = False
        self.news: list[Event] = []  # For whoever shows it to take.
        self.on_correction: Callable[[Game, Game], None] | None = None  # With a state as it was guessed, and is now.
        self._before_the_confirmed = self.timeline.game.copy()
        self._people = {player: seat.device for player, seat in enumerate(mode.seats) if seat.is_a_person_here}
        setup = self.timeline.game.setup
        self._bots = {player: Bot(setup, player, autopilot) for player in self._people} if autopilot else {}

    @property
    def game(self) -> Game:
        """To be shown."""
        return without_unconfirmed_deaths(self.timeline.states)

    @property
    def game_before(self) -> Game:
        """As it would have been shown a tick earlier."""
        return without_unconfirmed_deaths(self.timeline.states[:-1] or [self._before_the_confirmed])

    @property
    def is_over(self) -> bool:
        return self.timeline.is_over

    @property
    def has_started(self) -> bool:
        return self.clock is not None and self.clock >= 0

    def update(self, seconds: float, ask: Ask) -> None:
        raise NotImplementedError

    def _code_for(self, player: int, tick: int) -> int:
        return self.input_log.predict(player, tick)

    def _commands_at(self, tick: int) -> tuple[Command, ...]:
        return tuple([COMMANDS[self._code_for(player, tick)] for player in range(len(self.input_log.rows))])

    def _steered(self, player: int, ask: Ask) -> int:
        """By a bot or a person here. One who has a machine to themselves has all of its devices."""
        if bot := self._bots.get(player):
            return CODES[IDLE if self.timeline.game.outcome else bot(self.timeline.game)]
        return CODES[ask(self._people[player] if len(self._people) > 1 else None)]

    def _predict(self, commands: tuple[Command, ...]) -> None:
        self.news += [event for event in self.timeline.predict(commands) if not is_fateful(event)]

    def _play_the_next_tick(self) -> None:
        self.tick += 1
        self._predict(self._commands_at(self.tick))

    def _correct_predictions(self) -> None:
        timeline, confirmed = self.timeline, self.timeline.confirmed.tick
        commands = [self._commands_at(tick) for tick in range(confirmed + 1, self.tick + 1)]
        if (wrong := timeline.first_misprediction(commands)) is None:
            return
        predicted = timeline.game
        timeline.roll_back(confirmed + wrong)
        for each in commands[wrong:]:
            self._predict(each)
        self._stats.rollbacks += 1
        if self.on_correction:
            self.on_correction(predicted, timeline.game)

    def _confirm_a_tick(self) -> None:
        self._before_the_confirmed = self.timeline.confirmed
        self.timeline.confirm()
        self.news += filter(is_fateful, self.timeline.confirmed.events)
        self.mode.take_note()

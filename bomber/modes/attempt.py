"""Runs one game, taking each tick's commands from people and bots."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from msgspec import structs

from bomber.bots import Bot, TerrainMap
from bomber.modes.seats import Device, Seat
from bomber.modes.undo import UndoHistory
from bomber.replay import Replay, Timeline
from bomber.sim import Command, Game, Setup
from bomber.sim.state.command import IDLE
from bomber.sim.state.events import Event

CommandSource = Callable[[Device | None], Command]  # Returns this tick's command from the person with that device.
ANY_DEVICE = None


def no_input(_device: Device | None) -> Command:
    """A `CommandSource` for a game that no person is playing. It presses nothing."""
    return IDLE


class Attempt:
    def __init__(
        self, setup: Setup, seats: Sequence[Seat], replay: Replay | None = None, is_local: bool = False
    ) -> None:
        """`seats` says who steers each player, and the game is recorded into `replay`.

        If the game `is_local`, a person who plays a puzzle alone can undo.
        """
        self.timeline = Timeline(setup, replay)
        has_undo = is_local and setup.level.goal.is_a_puzzle and len(seats) == 1 and not seats[0].bot_skill
        self.undo_history = UndoHistory(self.timeline) if has_undo else None
        is_alone = sum(1 for seat in seats if not seat.bot_skill) == 1  # The only person has every device.
        terrain_map = TerrainMap(setup.level) if any(seat.bot_skill for seat in seats) else None
        # Each player's bot, if it has one, and the device to ask otherwise.
        self._pilots = [
            (
                Bot(setup, player, seat.bot_skill, terrain_map) if seat.bot_skill else None,
                ANY_DEVICE if is_alone else seat.device,
            )
            for player, seat in enumerate(seats)
        ]

    @property
    def game(self) -> Game:
        return self.timeline.game

    @property
    def is_over(self) -> bool:
        return self.timeline.is_over and not self.is_stuck

    @property
    def is_stuck(self) -> bool:
        """Whether a puzzle is lost as it stands, and waits for an undo or a restart."""
        return self.undo_history is not None and self.undo_history.is_stuck

    def advance(self, ask: CommandSource = no_input) -> list[Event]:
        """Plays one tick, and returns its events."""
        if self.undo_history:
            return self.undo_history.play(ask(ANY_DEVICE))
        game = self.timeline.game
        return self.timeline.play([bot(game) if bot else ask(device) for bot, device in self._pilots])


def without_puzzle_rules(setup: Setup) -> Setup:
    """Returns a puzzle as an ordinary level. Bots never give up, so only a clock and lives can end their attempt."""
    if not setup.level.goal.is_a_puzzle:
        return setup
    # A level is a puzzle only while its goal has a par in bombs.
    return replace(setup, level=replace(setup.level, goal=structs.replace(setup.level.goal, par_bombs=None)))

"""The one owner of a game in play: its state, its snapshots and its commands."""

from collections.abc import Sequence
from typing import NamedTuple

from bomber.replay.event_deduplication import EventDeduplicator
from bomber.replay.recording import Replay
from bomber.sim import Command, Game, Setup, new_game, step
from bomber.sim.state.events import Event


class _Prediction(NamedTuple):
    before: Game
    commands: tuple[Command, ...]


class Timeline:
    """A tick is settled once its commands are final. Until then it can be rolled back, and is not recorded.

    `game` is another object after a rollback, so nobody else keeps it. Each event is passed on once, however often
    its tick is played.
    """

    def __init__(self, setup: Setup, replay: Replay | None = None) -> None:
        self.game, self.replay = new_game(setup), replay
        self._predictions: list[_Prediction] = []
        self._deduplicator = EventDeduplicator()

    @property
    def confirmed(self) -> Game:
        return self._predictions[0].before if self._predictions else self.game

    @property
    def is_over(self) -> bool:
        """An outcome that is only guessed may yet be taken back."""
        return self.game.outcome is not None and not self._predictions

    @property
    def states(self) -> list[Game]:
        """From the one that is settled to the last that is guessed."""
        return [*(prediction.before for prediction in self._predictions), self.game]

    def play(self, commands: Sequence[Command]) -> list[Event]:
        """A tick whose commands are final. None before it is a guess."""
        if self.game.outcome:
            return []
        events = step(self.game, commands)
        if self.replay:
            self.replay.record(commands, self.game)
        return self._deduplicator.news_among(events)

    def predict(self, commands: Sequence[Command]) -> list[Event]:
        """A tick whose commands may yet turn out to be wrong."""
        if self.game.outcome:
            return []
        self._predictions.append(_Prediction(self.game.copy(), tuple(commands)))
        return self._deduplicator.news_among(step(self.game, commands))

    def first_misprediction(self, commands: Sequence[tuple[Command, ...]]) -> int | None:
        """Its place among `commands`, which are for the ticks after the settled one."""
        pairs = enumerate(zip(self._predictions, commands, strict=False))
        return next((place for place, (prediction, right) in pairs if prediction.commands != right), None)

    def roll_back(self, tick: int) -> None:
        """To the state after that tick."""
        kept, states = tick - self.confirmed.tick, self.states
        if not 0 <= kept < len(states):
            raise ValueError(
                f"tick {tick} is not from {self.confirmed.tick}, the last one settled, to {self.game.tick}"
            )
        self._deduplicator.expect(event for state in states[kept + 1 :] for event in state.events)
        self.game = states[kept]
        del self._predictions[kept:]

    def confirm(self) -> None:
        """The oldest guess was right."""
        commands = self._predictions.pop(0).commands
        self._deduplicator.forget(self.confirmed.tick)
        if self.replay:
            self.replay.record(commands, self.confirmed)

    def adopt(self, confirmed: Game) -> None:
        """Another machine's state, in place of all that it has."""
        self.roll_back(self.confirmed.tick)
        self.game = confirmed

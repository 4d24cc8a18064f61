"""Owns a game in play, and rolls it back when a prediction turns out to be wrong.

In a network game, other players' commands arrive late. Rather than wait, the caller plays a tick with predicted
commands (`predict`), and the timeline keeps those commands with a copy of the state before the tick. So the oldest copy
is the confirmed state, and `game` runs ahead of it by one tick for each prediction.

When the real commands arrive, `first_misprediction` finds the first tick that was predicted wrongly. The caller goes
back to the state before that tick (`roll_back`) and plays the ticks again with better commands. A prediction that
proved right is dropped and recorded in the replay (`confirm`). The rules are deterministic, so the result is the same
as if the real commands had been known all along. A local game predicts nothing, and uses only `play`.
"""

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
    """A game with its unconfirmed ticks.

    A tick is confirmed once its commands are final. Until then it can be rolled back, and is not recorded. A rollback
    replaces `game` with another object, so don't keep a reference to it. Each event is returned once, however often its
    tick is played.
    """

    def __init__(self, setup: Setup, replay: Replay | None = None) -> None:
        self.game, self.replay = new_game(setup), replay
        self._predictions: list[_Prediction] = []
        self._deduplicator = EventDeduplicator()

    @property
    def confirmed(self) -> Game:
        """The state after the last confirmed tick."""
        return self._predictions[0].before if self._predictions else self.game

    @property
    def is_over(self) -> bool:
        """Whether the game has a confirmed outcome. A predicted outcome may still be rolled back."""
        return self.game.outcome is not None and not self._predictions

    @property
    def states(self) -> list[Game]:
        """The state after each tick, from the confirmed one to the last predicted one."""
        return [*(prediction.before for prediction in self._predictions), self.game]

    def play(self, commands: Sequence[Command]) -> list[Event]:
        """Plays a tick whose commands are final, and returns its new events. No earlier tick may be unconfirmed."""
        if self.game.outcome:
            return []
        events = step(self.game, commands)
        if self.replay:
            self.replay.record(commands, self.game)
        new_events = self._deduplicator.without_repeats(events)
        self._deduplicator.drop_expired(self.game.tick)
        return new_events

    def predict(self, commands: Sequence[Command]) -> list[Event]:
        """Plays a tick whose commands may turn out to be wrong, and returns its new events."""
        if self.game.outcome:
            return []
        self._predictions.append(_Prediction(self.game.copy(), tuple(commands)))
        return self._deduplicator.without_repeats(step(self.game, commands))

    def first_misprediction(self, commands: Sequence[tuple[Command, ...]]) -> int | None:
        """Returns the index of the first of `commands` that differs from its prediction, or None.

        `commands` holds the real commands of the ticks after the confirmed one.
        """
        pairs = enumerate(zip(self._predictions, commands, strict=False))
        return next((index for index, (prediction, real) in pairs if prediction.commands != real), None)

    def roll_back(self, tick: int) -> None:
        """Goes back to the state after that tick, and drops the predictions that follow it."""
        kept, states = tick - self.confirmed.tick, self.states
        if not 0 <= kept < len(states):
            raise ValueError(
                f"tick {tick} is not from {self.confirmed.tick}, the last one confirmed, to {self.game.tick}"
            )
        # The events that are undone will probably happen again, and must not be returned a second time.
        self._deduplicator.expect(event for state in states[kept + 1 :] for event in state.events)
        self.game = states[kept]
        del self._predictions[kept:]

    def confirm(self) -> None:
        """Confirms the oldest predicted tick, and records it in the replay."""
        commands = self._predictions.pop(0).commands
        self._deduplicator.drop_expired(self.confirmed.tick)
        if self.replay:
            self.replay.record(commands, self.confirmed)

    def adopt(self, confirmed: Game) -> None:
        """Replaces the game with another machine's confirmed state, and drops all predictions."""
        self.roll_back(self.confirmed.tick)
        self.game = confirmed

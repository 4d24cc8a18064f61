"""The one owner of a game in play: its state, its snapshots and its commands."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from bomber.replay.recording import Replay
from bomber.sim import Command, Game, Setup, new_game, step
from bomber.sim.events import Event, anonymous


class _Guess(NamedTuple):
    before: Game
    commands: Sequence[Command]


class Timeline:
    """A tick is settled once its commands are final. Until then it can be rolled back, and is not recorded.

    `game` is another object after a rollback, so nobody else keeps it. Each event is passed on once, however often
    its tick is played.
    """

    def __init__(self, setup: Setup, replay: Replay | None = None) -> None:
        self.game, self.replay = new_game(setup), replay
        self._guesses: list[_Guess] = []
        self._passed_on: dict[int, Counter[Event]] = {}

    @property
    def settled_tick(self) -> int:
        return self.game.tick - len(self._guesses)

    @property
    def is_over(self) -> bool:
        """An outcome that is only guessed may yet be taken back."""
        return self.game.outcome is not None and not self._guesses

    def play(self, commands: Sequence[Command]) -> list[Event]:
        """A tick whose commands are final, and so are those of every tick before it."""
        if self._passed_on:
            events = self.guess(commands)
            self.settle(self.game.tick)
            return events
        if self.game.outcome:
            return []
        events = step(self.game, commands)
        if self.replay:
            self.replay.record(commands, self.game)
        return events

    def guess(self, commands: Sequence[Command]) -> list[Event]:
        """A tick whose commands may yet turn out to be wrong."""
        if self.game.outcome:
            return []
        self._guesses.append(_Guess(self.game.copy(), tuple(commands)))
        return self._not_yet_passed_on(step(self.game, commands))

    def roll_back(self, tick: int) -> None:
        """To the state after that tick."""
        kept = self._guesses_up_to(tick)
        if kept < len(self._guesses):
            self.game = self._guesses[kept].before
            del self._guesses[kept:]

    def settle(self, tick: int) -> None:
        """The guesses up to that tick were right."""
        count = self._guesses_up_to(tick)
        afters = [*(guess.before for guess in self._guesses[1:]), self.game]
        for guess, after in zip(self._guesses[:count], afters, strict=False):
            del self._passed_on[after.tick]
            if self.replay:
                self.replay.record(guess.commands, after)
        del self._guesses[:count]

    def _not_yet_passed_on(self, events: Sequence[Event]) -> list[Event]:
        passed_on, seen, news = self._passed_on.setdefault(self.game.tick, Counter()), Counter[Event](), []
        for event in events:
            seen[gist := anonymous(event)] += 1
            if seen[gist] > passed_on[gist]:
                news.append(event)
        passed_on |= seen
        return news

    def _guesses_up_to(self, tick: int) -> int:
        if self.game.outcome:
            tick = min(tick, self.game.tick)  # The ticks that were guessed after it were never played.
        if not self.settled_tick <= tick <= self.game.tick:
            raise ValueError(f"tick {tick} is not from {self.settled_tick}, the last one settled, to {self.game.tick}")
        return tick - self.settled_tick

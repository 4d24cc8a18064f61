"""Seeded random number generators. The same seed and stream name always give the same numbers."""

from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from random import Random
from typing import Self, TypeVar

T = TypeVar("T")

SEED_COUNT = 100_000  # The seeds that the game picks are short enough to read out to a friend.


class _RngBase:
    """The methods that both generators share.

    They are all built on `Random.random`, the only method whose results Python keeps from version to version.
    """

    _fraction: Callable[[], float]

    def below(self, limit: int) -> int:
        return int(self._fraction() * limit)

    def one_in(self, odds: int) -> bool:
        return self.below(odds) == 0

    def happens(self, chance: float) -> bool:
        return self._fraction() < chance

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def choice_if_several(self, options: Sequence[T]) -> T:
        """Returns a random option as `choice` does, but uses up no random number if there is only one."""
        return options[0] if len(options) == 1 else self.choice(options)

    def weighted(self, options: Sequence[T], running_totals: Sequence[float]) -> T:
        """Returns a random option, given the cumulative weights of the options."""
        return options[bisect(running_totals, self._fraction() * running_totals[-1], hi=len(options) - 1)]

    def sample(self, options: Sequence[T], count: int) -> list[T]:
        """Returns `count` different options in random order, by a partial Fisher-Yates shuffle."""
        pool, fraction, picked = list(options), self._fraction, []
        for left in range(len(pool), len(pool) - count, -1):
            index = int(fraction() * left)
            picked.append(pool[index])
            pool[index] = pool[left - 1]
        return picked

    def shuffled(self, options: Sequence[T]) -> Iterator[T]:
        """Yields the options in random order, using up one random number for each option that is read."""
        pool = list(options)
        for left in range(len(pool), 0, -1):
            index = self.below(left)
            yield pool[index]
            pool[index] = pool[left - 1]


class Rng(_RngBase):
    """One named stream of random numbers from a seed."""

    def __init__(self, seed: int | str, stream: str) -> None:
        self._fraction = _stream(seed, stream).random


class CountedRng(_RngBase):
    """A generator with the same numbers as `Rng`, but cheap to copy, compare and hash, for use in a game's state.

    Its only state is `draw_count`, which is an index into a list of numbers that all copies share.
    """

    def __init__(self, seed: int | str, stream: str) -> None:
        self.draw_count = 0
        self._name = seed, stream
        # Copies share these. The nth fraction is the same whoever asks for it first.
        self._random, self._drawn = _stream(seed, stream), list[float]()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, CountedRng) and (self._name, self.draw_count) == (other._name, other.draw_count)

    def copy(self) -> Self:
        return copy(self)

    def _fraction(self) -> float:
        while len(self._drawn) <= self.draw_count:
            self._drawn.append(self._random.random())
        self.draw_count += 1
        return self._drawn[self.draw_count - 1]


def _stream(seed: int | str, name: str) -> Random:
    return Random(f"{name}:{seed}")

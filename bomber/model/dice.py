from bisect import bisect
from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")

SEED_COUNT = 100_000  # The seeds that the game picks are short enough to read out to a friend.


class Dice:
    """One named stream of chance from a seed.

    Everything is built on `Random.random`, the only method whose results Python keeps from version to version.
    """

    def __init__(self, seed: int | str, stream: str) -> None:
        self._fraction = Random(f"{stream}:{seed}").random

    def below(self, limit: int) -> int:
        return int(self._fraction() * limit)

    def one_in(self, odds: int) -> bool:
        return self.below(odds) == 0

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def weighted(self, options: Sequence[T], running_totals: Sequence[float]) -> T:
        return options[bisect(running_totals, self._fraction() * running_totals[-1], hi=len(options) - 1)]

    def sample(self, options: Sequence[T], count: int) -> list[T]:
        """`count` different options, in random order."""
        pool, fraction, picked = list(options), self._fraction, []
        for left in range(len(pool), len(pool) - count, -1):
            index = int(fraction() * left)
            picked.append(pool[index])
            pool[index] = pool[left - 1]
        return picked


def fresh_seed(given: int | None = None) -> int:
    """The one place where chance comes from outside a seed."""
    return Random().randrange(SEED_COUNT) if given is None else given

"""A designer's count: a number, or a range from which each generated level draws one."""

from collections.abc import Iterable
from typing import NamedTuple

from bomber.model.rng import Rng


class Between(NamedTuple):
    least: int
    most: int

    def __str__(self) -> str:
        return f"{self.least}-{self.most}"


Count = int | Between


def between(least: int, most: int) -> Count:
    """Returns the range, or a plain number if its two ends are equal."""
    return least if least == most else Between(least, most)


def least_value_of(count: Count) -> int:
    return count if isinstance(count, int) else count.least


def greatest_value_of(count: Count) -> int:
    return count if isinstance(count, int) else count.most


def mean(count: Count) -> float:
    return (least_value_of(count) + greatest_value_of(count)) / 2


def values_of(count: Count) -> range:
    return range(least_value_of(count), greatest_value_of(count) + 1)


def total(counts: Iterable[Count]) -> Count:
    every = list(counts)
    return between(sum(map(least_value_of, every)), sum(map(greatest_value_of, every)))


def random_value_of(count: Count, rng: Rng) -> int:
    return rng.choice_if_several(values_of(count))

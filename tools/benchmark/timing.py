"""Times quick operations, by the best of several repeats."""

from collections.abc import Callable
from timeit import repeat


def best_seconds_per_call(work: Callable[[], object], number: int) -> float:
    return min(repeat(work, number=number, repeat=9)) / number

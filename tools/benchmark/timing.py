"""Times quick operations, by the best of several repeats."""

from collections.abc import Callable
from timeit import repeat


def best_seconds_per_call(work: Callable[[], object], calls_per_batch: int) -> float:
    return min(repeat(work, number=calls_per_batch, repeat=9)) / calls_per_batch

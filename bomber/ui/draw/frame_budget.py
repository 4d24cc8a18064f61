"""Spreads slow work, such as decoding pictures and rendering text, over several frames."""

from collections.abc import Callable, Iterator
from time import perf_counter
from typing import TypeVar

T = TypeVar("T")
# Slow work that can be stopped and resumed. It yields before and after each slow part, and not at all if it has none.
Steps = Iterator[None]

FRAME_SECONDS = 0.035  # Once a frame has taken this long, work that can wait is left for the next.
QUIET_FRAME_SECONDS = 0.008
LEAST_MAKING_SECONDS = 0.008  # Even a frame that is over its time makes textures for this long, so that none starves.


class FrameBudget:
    """Times the current frame, from the first press or update after the last one was drawn."""

    def __init__(self) -> None:
        self.is_unlimited = False  # While it is true no work is put off, as in the very first frame.
        self._began_at: float | None = None
        self._making_seconds = 0.0

    def begin(self) -> None:
        """Starts the clock, unless it is running."""
        if self._began_at is None:
            self._began_at = perf_counter()

    def end(self) -> None:
        self._began_at, self._making_seconds = None, 0

    @property
    def is_spent(self) -> bool:
        return not self.is_unlimited and self._seconds > FRAME_SECONDS

    @property
    def is_hardly_used(self) -> bool:
        """Whether this is a good frame for a long piece of work that can't be split."""
        return not self.is_unlimited and self._seconds < QUIET_FRAME_SECONDS

    @property
    def _seconds(self) -> float:
        return 0 if self._began_at is None else perf_counter() - self._began_at

    def finishes(self, steps: Iterator[object]) -> bool:
        """Takes steps while there is time, and at least one. Returns whether none is left."""
        return not any(self.is_spent for _ in steps)

    def make(self, make: Callable[[], T]) -> T | None:
        """Calls `make` and returns its result, or returns None if the call must wait for another frame."""
        if self._making_seconds > LEAST_MAKING_SECONDS and self.is_spent:
            return None
        began_at = perf_counter()
        made = make()
        self._making_seconds += perf_counter() - began_at
        return made

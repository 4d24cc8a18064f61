"""Spreads slow work, such as decoding pictures and rendering text, over several frames."""

from collections import deque
from collections.abc import Callable, Iterator
from time import perf_counter
from typing import TypeVar

T = TypeVar("T")
# Slow work that can be stopped and resumed. It yields before and after each slow part, and not at all if it has none.
ResumableWork = Iterator[None]

FRAME_SECONDS = 0.035  # Once a frame has taken this long, work that can wait is left for the next.
QUIET_FRAME_SECONDS = 0.008  # A frame that has taken less than this so far is hardly used.
LEAST_MAKING_SECONDS = 0.008  # Even a frame that is over its time makes textures for this long, so that none starves.
SLOW_FRAME_SECONDS = 0.035  # A machine is slow if its frames take longer than this with no work that can wait.
FRAMES_TO_PROVE_SLOW = 2  # One long frame may be a mere stall.


class FrameBudget:
    """Times the current frame, from the first press or update after the last one was drawn.

    On a slow or overloaded machine most of a frame goes on drawing and on waiting for a core, and a fixed allowance
    would make a short job last for seconds. So if the rest of a frame takes longer than `SLOW_FRAME_SECONDS`, work
    that can wait may go on for as long as that excess, even once the frame is spent.
    """

    def __init__(self) -> None:
        self.is_unlimited = False  # While it is true no work is put off, as in the very first frame.
        self._began_at: float | None = None
        self._ended_at = perf_counter()
        # The time that this frame has spent in `make_if_time_allows`, and in `run_steps_until_spent`.
        self._making_seconds = self._stepping_seconds = 0.0
        # How long the last frames took apart from their work, each from the end of the one before.
        self._overheads = deque([0.0], maxlen=FRAMES_TO_PROVE_SLOW)

    def begin(self) -> None:
        """Starts the clock, unless it is running."""
        if self._began_at is None:
            self._began_at = perf_counter()

    def end(self) -> None:
        now = perf_counter()
        self._overheads.append(now - self._ended_at - self._working_seconds)
        self._began_at, self._ended_at = None, now
        self._making_seconds = self._stepping_seconds = 0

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

    @property
    def _working_seconds(self) -> float:
        return self._making_seconds + self._stepping_seconds

    @property
    def _has_time_to_work(self) -> bool:
        return not self.is_spent or self._working_seconds < min(self._overheads) - SLOW_FRAME_SECONDS

    def run_steps_until_spent(self, steps: Iterator[object]) -> bool:
        """Takes steps while there is time, and at least one. Returns whether none is left."""
        began_at, earlier_seconds = perf_counter(), self._stepping_seconds
        for _ in steps:
            self._stepping_seconds = earlier_seconds + perf_counter() - began_at
            if not self._has_time_to_work:
                return False
        return True

    def make_if_time_allows(self, make: Callable[[], T]) -> T | None:
        """Calls `make` and returns its result, or returns None if the call must wait for another frame."""
        if self._making_seconds > LEAST_MAKING_SECONDS and not self._has_time_to_work:
            return None
        began_at = perf_counter()
        made = make()
        self._making_seconds += perf_counter() - began_at
        return made

"""A timer for the messages that a session sends at a fixed rate."""

# A timer carries up to half an interval over, so it keeps its rate without firing twice after a long frame.
MOST_INTERVALS_DUE = 1.5


class IntervalTimer:
    def __init__(self, times_per_second: float) -> None:
        self._rate = times_per_second
        self._intervals_due = 1.0  # The intervals that have passed since it fired. It first fires at once.

    def is_due(self, seconds: float) -> bool:
        """Advances the timer and returns whether it fires. It doesn't make up for what a long frame missed."""
        self._intervals_due = min(MOST_INTERVALS_DUE, self._intervals_due + seconds * self._rate)
        if self._intervals_due < 1:
            return False
        self._intervals_due -= 1
        return True

"""A timer for the messages that a session sends at a fixed rate."""

# A timer carries up to half a turn over, so it keeps its rate without firing twice after a long frame.
MOST_TURNS_DUE = 1.5


class IntervalTimer:
    def __init__(self, times_a_second: float) -> None:
        self._rate = times_a_second
        self._turns_due = 1.0  # How many turns are due. The first is due at once.

    def is_due(self, seconds: float) -> bool:
        """Advances the timer and returns whether it fires. It doesn't make up the turns that a long frame missed."""
        self._turns_due = min(MOST_TURNS_DUE, self._turns_due + seconds * self._rate)
        if self._turns_due < 1:
            return False
        self._turns_due -= 1
        return True

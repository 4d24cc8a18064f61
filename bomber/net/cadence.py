"""Something to do at a steady rate, however fast the frames come."""


class Cadence:
    def __init__(self, times_a_second: float) -> None:
        self._rate, self._owed = times_a_second, 1.0

    def is_due(self, seconds: float) -> bool:
        """After that much more time. What a long frame has missed stays missed."""
        self._owed = min(1.5, self._owed + seconds * self._rate)
        if self._owed < 1:
            return False
        self._owed -= 1
        return True

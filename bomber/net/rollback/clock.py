"""Keeps a guest at the same tick as the host, though their clocks drift and word takes time to come."""

from collections import deque

from bomber.model.units import TICKS_PER_SECOND

READINGS_KEPT = 20
MOST_SLEW = 0.04  # A game that runs this much fast or slow doesn't seem to.
JUMP_FROM_TICKS = 8
MOST_UNHEARD_SECONDS = 1.5  # After that it stops, as the clock of a host that is suspended does.


class GuestsClock:
    def __init__(self) -> None:
        self._own_ticks = self._unheard_seconds = 0.0
        self._leads: deque[float] = deque(maxlen=READINGS_KEPT)  # Of the host's clock over that one.
        self._lead: float | None = None

    @property
    def ticks(self) -> float | None:
        return None if self._lead is None else self._own_ticks + self._lead

    def hear(self, hosts_ticks: float, ping_ms: int) -> None:
        self._unheard_seconds = 0
        self._leads.append(hosts_ticks + ping_ms / 2000 * TICKS_PER_SECOND - self._own_ticks)

    def run(self, seconds: float) -> None:
        """Before whatever was heard in that time."""
        seconds = min(seconds, MOST_UNHEARD_SECONDS - self._unheard_seconds)
        self._unheard_seconds += seconds
        passed = seconds * TICKS_PER_SECOND
        self._own_ticks += passed
        if self._leads:
            lead = max(self._leads)  # The reading that was held up least.
            if self._lead is None or abs(lead - self._lead) > JUMP_FROM_TICKS:
                self._lead = lead
            self._lead += max(-MOST_SLEW * passed, min(lead - self._lead, MOST_SLEW * passed))

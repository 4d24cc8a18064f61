"""Clock synchronisation: keeps a guest on the same tick as the host, despite drift and network delay.

The guest counts its own ticks, and adds an offset to estimate the host's. Each datagram from the host gives a reading
of that offset: the host's clock, plus half the ping, minus the guest's count. Extra delay can only make a reading too
small, so the largest recent reading is the best. The offset moves towards it by running the game up to 4% fast or slow,
or jumps if it is far out. If the host falls silent, the clock soon stops.
"""

from collections import deque

from bomber.model.units import TICKS_PER_SECOND

READINGS_KEPT = 20
MOST_SLEW = 0.04  # Players don't notice a game that runs this much fast or slow.
JUMP_FROM_TICKS = 8  # An offset that is wrong by more than this is corrected at once.
MOST_SILENT_SECONDS = 1.5  # After this much silence the clock stops, as a suspended host's does.


class ClientClock:
    def __init__(self) -> None:
        self._own_ticks = self._silent_seconds = 0.0
        self._offsets: deque[float] = deque(maxlen=READINGS_KEPT)  # How far the host's clock was ahead of `_own_ticks`.
        self._offset: float | None = None

    @property
    def ticks(self) -> float | None:
        """The estimate of the host's clock, or None before the first reading."""
        return None if self._offset is None else self._own_ticks + self._offset

    def add_reading(self, hosts_ticks: float, ping_ms: int) -> None:
        self._silent_seconds = 0
        one_way_seconds = ping_ms / 1000 / 2
        self._offsets.append(hosts_ticks + one_way_seconds * TICKS_PER_SECOND - self._own_ticks)

    def advance(self, seconds: float) -> None:
        """Advances the clock by one frame. Call it before adding the readings that arrived in that frame."""
        seconds = min(seconds, MOST_SILENT_SECONDS - self._silent_seconds)
        self._silent_seconds += seconds
        passed = seconds * TICKS_PER_SECOND
        self._own_ticks += passed
        if self._offsets:
            offset = max(self._offsets)  # The reading that was held up least.
            if self._offset is None or abs(offset - self._offset) > JUMP_FROM_TICKS:
                self._offset = offset
            self._offset += max(-MOST_SLEW * passed, min(offset - self._offset, MOST_SLEW * passed))

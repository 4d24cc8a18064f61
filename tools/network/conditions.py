"""The delay, jitter and packet loss of a simulated link."""

from dataclasses import dataclass
from random import Random


@dataclass(frozen=True)
class LinkConditions:
    round_trip_ms: float = 0
    jitter_ms: float = 0  # Each packet's trip is up to this much longer or shorter, so some overtake others.
    loss: float = 0  # The share of packets lost in each direction.

    def trip_seconds(self, rng: Random) -> float | None:
        """Returns a random one-way delay for a packet, or None if the packet is lost."""
        if rng.random() < self.loss:
            return None
        return max(0, self.round_trip_ms / 2 + rng.uniform(-self.jitter_ms, self.jitter_ms)) / 1000


PERFECT_LINK = LinkConditions()
LOSSY_100_MS = LinkConditions(round_trip_ms=100, jitter_ms=20, loss=0.05)
LOSSY_250_MS = LinkConditions(round_trip_ms=250, jitter_ms=20, loss=0.05)

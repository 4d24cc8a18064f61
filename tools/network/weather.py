"""How bad a link is."""

from dataclasses import dataclass
from random import Random


@dataclass(frozen=True)
class Weather:
    round_trip_ms: float = 0
    jitter_ms: float = 0  # Each packet's trip is up to this much longer or shorter, so some overtake others.
    loss: float = 0  # Each way.

    def trip_seconds(self, chance: Random) -> float | None:
        """None for a packet that is lost."""
        if chance.random() < self.loss:
            return None
        return max(0, self.round_trip_ms / 2 + chance.uniform(-self.jitter_ms, self.jitter_ms)) / 1000


CLEAR = Weather()
ROUGH = Weather(100, 20, 0.05)
STORMY = Weather(250, 20, 0.05)

"""The sine waves with which pictures bob, pulse and rock."""

from math import sin
from typing import NamedTuple


class Oscillation(NamedTuple):
    amplitude: float
    radians_per_second: float
    middle: float = 0

    def at(self, seconds: float, phase: float = 0) -> float:
        """Returns its value at a time. Giving each thing another `phase`, in radians, keeps them out of step."""
        return self.middle + self.amplitude * sin(seconds * self.radians_per_second + phase)

"""The pulse, triangle and noise waves of an 8-bit sound chip, for the Cheese Moon pack.

They are summed from harmonics or filtered, so none has a real chip's harsh edges.
"""

from collections.abc import Callable

import numpy as np

from tools.sound.filters import bandpass, lowpass
from tools.sound.synth import SAMPLE_RATE, Signal, harmonics, noise, normalised

# Makes a tone from the pitch at each sample.
Wave = Callable[[Signal], Signal]

PULSE_CUTOFF_HZ = 3800
NOISE_BAND_HZ = (45, 6000)


def pulse(pitch: Signal, duty: float) -> Signal:
    """A pulse wave. It sounds hollow at a duty cycle of a half, and more nasal the narrower it is."""
    levels = (np.sin(np.pi * number * duty) / number for number in range(1, 25))
    return normalised(lowpass(harmonics(pitch, levels), PULSE_CUTOFF_HZ))


def square(pitch: Signal) -> Signal:
    return pulse(pitch, 0.5)


def pulse_25(pitch: Signal) -> Signal:
    """A pulse wave that is high for a quarter of each cycle."""
    return pulse(pitch, 0.25)


def pulse_12_5(pitch: Signal) -> Signal:
    """A pulse wave that is high for an eighth of each cycle."""
    return pulse(pitch, 0.125)


def triangle(pitch: Signal) -> Signal:
    """A triangle wave, made brighter than a true one so that a bass carries on small speakers."""
    return normalised(harmonics(pitch, (np.sin(np.pi * number / 2) / number**1.6 for number in range(1, 18))))


def chip_noise(rate: Signal) -> Signal:
    """Noise that takes a new level `rate` times a second: a rumble when slow, a hiss when fast."""
    level_indexes = (np.cumsum(rate) / SAMPLE_RATE).astype(int)
    levels = noise(seconds=(level_indexes[-1] + 1) / SAMPLE_RATE, seed=len(rate))
    return normalised(bandpass(lowpass(levels[level_indexes], float(rate.max())), *NOISE_BAND_HZ))

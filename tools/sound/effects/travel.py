"""Sounds for going from one screen to another, and across the world map.

Times are in seconds and frequencies in hertz. `layer` mixes sounds that start together, and `sequence` mixes pairs of
(start time, sound). A factor in front of a sound is its volume. The building blocks are:

    burst(low, high, lifetime, attack)   a puff of noise between two frequencies
    contour(seconds, *levels)            a volume envelope through the levels
    thump(hz, lifetime)                  a drum whose pitch falls from `1 + bend` times `hz`
    whoosh(seconds, *cutoffs)            noise through a low-pass filter that slides through the cutoffs
    woodblock(hz)                        a knock on wood
"""

from tools.sound.drums import noise_burst, thump, woodblock
from tools.sound.effects.gestures import swept_noise
from tools.sound.filters import lowpass
from tools.sound.synth import Signal, layer, linear_envelope, mix_at_times


def transition() -> Signal:
    """A breath of air that swells and passes."""
    seconds = 0.36
    air = swept_noise(seconds, 500, 1300, 1900, 900, 400, attack=0.01, resonance=1.5)
    return lowpass(air * linear_envelope(seconds, 0.45, 1, 1, 0.8), 2600)


def map_step() -> Signal:
    """A heel and a toe on a dirt path."""
    heel = layer(thump(150, 0.014, bend=0.6), 0.4 * woodblock(330), 0.5 * noise_burst(350, 1500, 0.012, 0.003, seed=50))
    return mix_at_times([(0, heel), (0.035, 0.25 * noise_burst(700, 2600, 0.012, attack=0.006, seed=51))])

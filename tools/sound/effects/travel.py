"""Sounds for going from one screen to another, and across the world map."""

from tools.sound.drums import noise_burst, thump, woodblock
from tools.sound.effects.gestures import swept_noise
from tools.sound.filters import lowpass
from tools.sound.synth import Signal, layer, linear_envelope, mix_at_times


def transition() -> Signal:
    """A breath of air that swells and passes."""
    seconds = 0.36
    air = swept_noise(seconds, cutoffs_hz=[500, 1300, 1900, 900, 400], attack_seconds=0.01, resonance=1.5)
    levels = 0.45, 1, 1, 0.8  # These are evenly spaced in time.
    return lowpass(air * linear_envelope(seconds, *levels), hz=2600)


def map_step() -> Signal:
    """A heel and a toe on a dirt path."""
    heel = layer(
        thump(hz=150, decay_seconds=0.014, bend=0.6),
        0.4 * woodblock(hz=330),
        0.5 * noise_burst(low_hz=350, high_hz=1500, decay_seconds=0.012, attack_seconds=0.003, seed=50),
    )
    return mix_at_times(
        [
            (0, heel),
            (0.035, 0.25 * noise_burst(low_hz=700, high_hz=2600, decay_seconds=0.012, attack_seconds=0.006, seed=51)),
        ]
    )

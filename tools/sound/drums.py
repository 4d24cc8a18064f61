"""Percussion: each function returns one hit.

Times are in seconds. `decay(seconds, lifetime)` is an exponential envelope, `faded` takes the fade-in and fade-out
times, and `saturated` takes the drive of its soft clipping. `sequence` mixes (start time, sound) pairs. `struck(hz,
seconds, modes)` sums decaying sine waves. Each mode is a multiple of `hz`, a level and a decay time.
"""

from tools.sound.filters import bandpass, saturated
from tools.sound.synth import (
    Signal,
    decay_envelope,
    decaying_partials,
    faded_in_out,
    layer,
    mix_at_times,
    noise,
    normalised,
    sine,
)


def thump(hz: float, lifetime: float, bend: float = 1.0) -> Signal:
    """A drum skin. It starts at `1 + bend` times its pitch and falls to it. `lifetime` is the decay time in seconds."""
    seconds = 5 * lifetime
    pitch = hz * (1 + bend * decay_envelope(seconds, 0.018))
    return faded_in_out(sine(pitch) * decay_envelope(seconds, lifetime), 0.001, lifetime)


def noise_burst(low: float, high: float, lifetime: float, attack: float = 0.001, seed: int = 0) -> Signal:
    """A puff of noise between two frequencies."""
    seconds = attack + 5 * lifetime
    puff = bandpass(noise(seconds, seed), low, high) * decay_envelope(seconds, lifetime)
    return normalised(faded_in_out(puff, attack, lifetime))


def kick() -> Signal:
    return layer(saturated(thump(56, 0.06, bend=2.2), 1.6), 0.15 * noise_burst(800, 3000, 0.004))


def snare() -> Signal:
    return layer(0.7 * thump(185, 0.035, bend=0.4), noise_burst(900, 5000, 0.045, seed=3))


def hat() -> Signal:
    return noise_burst(5000, 8000, 0.016, seed=4)


def shaker() -> Signal:
    return noise_burst(3500, 7000, 0.022, attack=0.012, seed=5)


def cymbal() -> Signal:
    return noise_burst(3000, 7000, 0.35, attack=0.004, seed=6)


def steam() -> Signal:
    return noise_burst(1800, 4500, 0.14, attack=0.1, seed=7)


def woodblock(hz: float = 880) -> Signal:
    return decaying_partials(hz, 0.1, [(1, 1, 0.018), (1.58, 0.4, 0.01), (2.7, 0.2, 0.006)])


def goblet_low() -> Signal:
    return layer(thump(73.4, 0.1, bend=0.7), 0.35 * thump(168, 0.04, bend=0.2))


def goblet_rim() -> Signal:
    skin = decaying_partials(440, 0.12, [(1, 1, 0.025), (1.59, 0.7, 0.02), (2.3, 0.5, 0.012)])
    return layer(0.5 * skin, noise_burst(1500, 5000, 0.01, seed=8))


def finger_cymbal() -> Signal:
    return decaying_partials(2349, 1.2, [(1, 1, 0.3), (1.004, 0.6, 0.35), (2.41, 0.3, 0.12)])


def sleigh_bells() -> Signal:
    jingle = decaying_partials(3950, 0.2, [(1, 1, 0.04), (1.19, 0.8, 0.035), (1.41, 0.6, 0.03), (1.73, 0.4, 0.02)])
    return layer(0.25 * mix_at_times([(0, jingle), (0.017, 0.6 * jingle), (0.04, 0.4 * jingle)]), shaker())


def anvil(hz: float = 988) -> Signal:
    modes = [(1, 1, 0.09), (1.51, 0.6, 0.06), (2.32, 0.5, 0.04), (3.17, 0.3, 0.025), (4.4, 0.2, 0.012)]
    return layer(0.5 * decaying_partials(hz, 0.45, modes), 0.4 * noise_burst(1000, 4500, 0.005))


def open_hat() -> Signal:
    return noise_burst(6000, 11000, 0.06, seed=17)


def clap() -> Signal:
    hands = [(0.009 * hand, 0.7 * noise_burst(900, 3200, 0.005, seed=18 + hand)) for hand in range(3)]
    return mix_at_times([*hands, (0.025, noise_burst(900, 3800, 0.035, seed=21))])


def tom(hz: float) -> Signal:
    return layer(saturated(thump(hz, 0.075, bend=0.6), 1.4), 0.3 * noise_burst(400, 2500, 0.012, seed=22))


def cymbal_swell(seconds: float) -> Signal:
    """A cymbal rolled up from nothing."""
    return faded_in_out(
        bandpass(noise(seconds, seed=23), 2500, 8000) * decay_envelope(seconds, seconds / 3.5)[::-1], 0.1, 0.04
    )

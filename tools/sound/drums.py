"""Percussion: each function returns one hit."""

from tools.sound.filters import bandpass, saturated
from tools.sound.synth import (
    Partial,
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


def thump(hz: float, decay_seconds: float, bend: float = 1.0) -> Signal:
    """A drum skin. It starts at `1 + bend` times its pitch and falls to it."""
    seconds = 5 * decay_seconds
    pitch = hz * (1 + bend * decay_envelope(seconds, decay_seconds=0.018))
    return faded_in_out(
        sine(pitch) * decay_envelope(seconds, decay_seconds), attack_seconds=0.001, release_seconds=decay_seconds
    )


def noise_burst(
    low_hz: float, high_hz: float, decay_seconds: float, attack_seconds: float = 0.001, seed: int = 0
) -> Signal:
    """A puff of noise between two frequencies."""
    seconds = attack_seconds + 5 * decay_seconds
    puff = bandpass(noise(seconds, seed), low_hz, high_hz) * decay_envelope(seconds, decay_seconds)
    return normalised(faded_in_out(puff, attack_seconds, decay_seconds))


def kick() -> Signal:
    return layer(
        saturated(thump(hz=56, decay_seconds=0.06, bend=2.2), drive=1.6),
        0.15 * noise_burst(low_hz=800, high_hz=3000, decay_seconds=0.004),
    )


def snare() -> Signal:
    return layer(
        0.7 * thump(hz=185, decay_seconds=0.035, bend=0.4),
        noise_burst(low_hz=900, high_hz=5000, decay_seconds=0.045, seed=3),
    )


def hat() -> Signal:
    return noise_burst(low_hz=5000, high_hz=8000, decay_seconds=0.016, seed=4)


def shaker() -> Signal:
    return noise_burst(low_hz=3500, high_hz=7000, decay_seconds=0.022, attack_seconds=0.012, seed=5)


def cymbal() -> Signal:
    return noise_burst(low_hz=3000, high_hz=7000, decay_seconds=0.35, attack_seconds=0.004, seed=6)


def steam() -> Signal:
    return noise_burst(low_hz=1800, high_hz=4500, decay_seconds=0.14, attack_seconds=0.1, seed=7)


def woodblock(hz: float = 880) -> Signal:
    return decaying_partials(
        hz,
        seconds=0.1,
        partials=[
            Partial(ratio=1, level=1, decay_seconds=0.018),
            Partial(ratio=1.58, level=0.4, decay_seconds=0.01),
            Partial(ratio=2.7, level=0.2, decay_seconds=0.006),
        ],
    )


def goblet_low() -> Signal:
    return layer(thump(hz=73.4, decay_seconds=0.1, bend=0.7), 0.35 * thump(hz=168, decay_seconds=0.04, bend=0.2))


def goblet_rim() -> Signal:
    skin = decaying_partials(
        hz=440,
        seconds=0.12,
        partials=[
            Partial(ratio=1, level=1, decay_seconds=0.025),
            Partial(ratio=1.59, level=0.7, decay_seconds=0.02),
            Partial(ratio=2.3, level=0.5, decay_seconds=0.012),
        ],
    )
    return layer(0.5 * skin, noise_burst(low_hz=1500, high_hz=5000, decay_seconds=0.01, seed=8))


def finger_cymbal() -> Signal:
    return decaying_partials(
        hz=2349,
        seconds=1.2,
        partials=[
            Partial(ratio=1, level=1, decay_seconds=0.3),
            Partial(ratio=1.004, level=0.6, decay_seconds=0.35),
            Partial(ratio=2.41, level=0.3, decay_seconds=0.12),
        ],
    )


def sleigh_bells() -> Signal:
    jingle = decaying_partials(
        hz=3950,
        seconds=0.2,
        partials=[
            Partial(ratio=1, level=1, decay_seconds=0.04),
            Partial(ratio=1.19, level=0.8, decay_seconds=0.035),
            Partial(ratio=1.41, level=0.6, decay_seconds=0.03),
            Partial(ratio=1.73, level=0.4, decay_seconds=0.02),
        ],
    )
    return layer(0.25 * mix_at_times([(0, jingle), (0.017, 0.6 * jingle), (0.04, 0.4 * jingle)]), shaker())


def anvil(hz: float = 988) -> Signal:
    partials = [
        Partial(ratio=1, level=1, decay_seconds=0.09),
        Partial(ratio=1.51, level=0.6, decay_seconds=0.06),
        Partial(ratio=2.32, level=0.5, decay_seconds=0.04),
        Partial(ratio=3.17, level=0.3, decay_seconds=0.025),
        Partial(ratio=4.4, level=0.2, decay_seconds=0.012),
    ]
    return layer(
        0.5 * decaying_partials(hz, seconds=0.45, partials=partials),
        0.4 * noise_burst(low_hz=1000, high_hz=4500, decay_seconds=0.005),
    )


def open_hat() -> Signal:
    return noise_burst(low_hz=6000, high_hz=11000, decay_seconds=0.06, seed=17)


def clap() -> Signal:
    hands = [
        (0.009 * hand, 0.7 * noise_burst(low_hz=900, high_hz=3200, decay_seconds=0.005, seed=18 + hand))
        for hand in range(3)
    ]
    return mix_at_times([*hands, (0.025, noise_burst(low_hz=900, high_hz=3800, decay_seconds=0.035, seed=21))])


def tom(hz: float) -> Signal:
    return layer(
        saturated(thump(hz, decay_seconds=0.075, bend=0.6), drive=1.4),
        0.3 * noise_burst(low_hz=400, high_hz=2500, decay_seconds=0.012, seed=22),
    )


def cymbal_swell(seconds: float) -> Signal:
    """A cymbal rolled up from nothing."""
    return faded_in_out(
        bandpass(noise(seconds, seed=23), low_hz=2500, high_hz=8000)
        * decay_envelope(seconds, decay_seconds=seconds / 3.5)[::-1],
        attack_seconds=0.1,
        release_seconds=0.04,
    )

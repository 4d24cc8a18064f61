"""Sounds for the kinds of bomb and their traits. A kind's own sound plays over the usual blast, so it has no boom.

The numbers after the length in a `pitch_curve` are the frequencies, in Hz, that it slides through.
"""

import numpy as np

from tools.sound.drums import noise_burst, thump, woodblock
from tools.sound.effects.gestures import boing, crackle, soft_slide, swept_noise
from tools.sound.filters import bandpass, echoed, saturated, with_reverb
from tools.sound.synth import (
    Partial,
    Signal,
    decay_envelope,
    decaying_partials,
    faded_in_out,
    layer,
    lfo,
    mix_at_times,
    noise,
    normalised,
    pitch_curve,
    saw,
    sine,
)


def _icicle(hz: float) -> Signal:
    return decaying_partials(
        hz,
        seconds=0.3,
        partials=[
            Partial(ratio=1, level=1, decay_seconds=0.07),
            Partial(ratio=1.47, level=0.5, decay_seconds=0.05),
            Partial(ratio=2.09, level=0.3, decay_seconds=0.03),
        ],
    )


def _buzz(seconds: float, *pitches_hz: float) -> Signal:
    """A spark across a gap: a sawtooth wave whose volume is modulated by slow noise."""
    sputter = np.abs(normalised(bandpass(noise(seconds, seed=31), low_hz=20, high_hz=140)))
    return normalised(
        faded_in_out(
            saturated(saw(pitch_curve(seconds, *pitches_hz)) * sputter, drive=4)
            * decay_envelope(seconds, decay_seconds=seconds / 2)
        )
    )


def frost() -> Signal:
    chimes = mix_at_times(
        (0.05 * index, 0.8**index * _icicle(hz)) for index, hz in enumerate((3136, 2637, 2349, 1976, 1568))
    )
    return with_reverb(
        layer(chimes, 0.5 * swept_noise(seconds=0.55, cutoffs_hz=[6000, 2500], attack_seconds=0.004)), seconds=0.6
    )


def lightning() -> Signal:
    crack = saturated(noise_burst(low_hz=1200, high_hz=7000, decay_seconds=0.03, seed=32), drive=4)
    return echoed(
        mix_at_times([(0, crack), (0.02, 0.8 * _buzz(0.4, 140, 95, 60)), (0.09, 0.5 * crack)]),
        delay_seconds=0.11,
        feedback=0.3,
    )


def cluster() -> Signal:
    """Corks pop, and whistle away."""
    pop = layer(woodblock(hz=620), 0.5 * noise_burst(low_hz=800, high_hz=4000, decay_seconds=0.008))
    return mix_at_times(
        (0.055 * index, layer(pop, 0.3 * soft_slide(seconds=0.35, hz=[hz, 1.7 * hz, 1.5 * hz])))
        for index, hz in enumerate((900, 1130, 1010, 1340))
    )


def sticky() -> Signal:
    splat = layer(
        swept_noise(seconds=0.2, cutoffs_hz=[2600, 350], attack_seconds=0.003, resonance=7),
        0.7 * soft_slide(seconds=0.16, hz=[330, 110]),
    )
    drips = [(0.16, 520), (0.25, 700), (0.37, 610)]
    return mix_at_times(
        [(0, splat), *((start, 0.45 * soft_slide(seconds=0.07, hz=[hz, 1.9 * hz])) for start, hz in drips)]
    )


def vortex() -> Signal:
    seconds = 0.65
    fall = faded_in_out(
        sine(pitch_curve(seconds, 1100, 260, 90) * lfo(seconds, hz=13, depth=0.12))
        * decay_envelope(seconds, decay_seconds=0.3),
        attack_seconds=0.003,
        release_seconds=0.2,
    )
    return with_reverb(
        layer(fall, 0.6 * swept_noise(seconds, cutoffs_hz=[4200, 900, 250], attack_seconds=0.004, resonance=8)),
        seconds=0.6,
    )


def rolling() -> Signal:
    """Skittles fall."""
    pins = [(0, 740), (0.035, 560), (0.08, 930), (0.14, 660), (0.22, 830), (0.32, 590), (0.39, 700)]
    return with_reverb(
        mix_at_times((start, (1 - 1.7 * start) * woodblock(hz)) for start, hz in pins), seconds=0.5, wet=0.3
    )


def bomblet() -> Signal:
    """A shard, or a bomb that has clung to or run into somebody, bursts into sparks."""
    bang = saturated(
        layer(
            thump(hz=120, decay_seconds=0.04, bend=2.5),
            noise_burst(low_hz=500, high_hz=3800, decay_seconds=0.035, seed=33),
        ),
        drive=2.5,
    )
    return mix_at_times([(0, bang), (0.05, 0.35 * crackle(seconds=0.28, count=11, low_hz=1200, high_hz=4500))])


def arc() -> Signal:
    """A bolt jumps to an enemy."""
    return layer(_buzz(0.22, 420, 170, 230), 0.4 * soft_slide(seconds=0.12, hz=[3200, 700]))


def freeze() -> Signal:
    return mix_at_times(
        [
            (0, crackle(seconds=0.25, count=22, low_hz=2500, high_hz=7000)),
            (0.1, 0.5 * _icicle(2093)),
            (0.17, 0.5 * _icicle(2794)),
        ]
    )


def shatter() -> Signal:
    pieces = [(0, 2960), (0.015, 2210), (0.05, 3520), (0.1, 2640), (0.17, 3950), (0.23, 3140)]
    tinkle = mix_at_times((start, (0.6 - 1.8 * start) * _icicle(hz)) for start, hz in pieces)
    return layer(
        noise_burst(low_hz=1500, high_hz=7000, decay_seconds=0.03, seed=34),
        0.6 * thump(hz=170, decay_seconds=0.02),
        tinkle,
    )


def cling() -> Signal:
    """A bomb leaps onto an enemy or a rival."""
    return mix_at_times(
        [
            (0, 0.7 * boing(seconds=0.16, hz=[240, 620])),
            (0.14, swept_noise(seconds=0.11, cutoffs_hz=[2200, 400], attack_seconds=0.003, resonance=7)),
        ]
    )


def pull() -> Signal:
    """A bomb begins to drag enemies in."""
    seconds = 1.0
    rise = faded_in_out(
        sine(pitch_curve(seconds, 110, 190, 620) * lfo(seconds, hz=9, depth=0.08)),
        attack_seconds=0.01,
        release_seconds=0.15,
    )
    return layer(0.4 * rise, swept_noise(seconds, cutoffs_hz=[300, 800, 3600], attack_seconds=0.01, resonance=8))

"""Sounds for the kinds of bomb and their traits. A kind's own sound plays over the usual blast, so it has no boom.

Times are in seconds, and frequencies in Hz. `layer` mixes sounds that start together, and `sequence` mixes pairs of a
start time and a sound. The numbers given to the other building blocks are:

    glide, bloop, boing   a length, then the pitches to slide through
    whoosh                a length, then the cutoffs through which its noise is swept
    burst                 the lowest and highest frequency of its noise, and a decay time
    crackle               a length, a number of clicks, and their lowest and highest frequency
    thump                 a pitch and a decay time
    wobble                a length, and the rate and depth of a vibrato
    decay                 a length and a time constant
    faded                 a fade-in and a fade-out time
    saturated             the drive of the soft clipping
    echoed                a delay and a feedback
    in_room               a reverb time
"""

import numpy as np

from tools.sound.drums import noise_burst, thump, woodblock
from tools.sound.effects.gestures import boing, crackle, soft_slide, swept_noise
from tools.sound.filters import bandpass, echoed, saturated, with_reverb
from tools.sound.synth import (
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
    # Each partial is a multiple of `hz`, a level and a decay time.
    return decaying_partials(hz, 0.3, [(1, 1, 0.07), (1.47, 0.5, 0.05), (2.09, 0.3, 0.03)])


def _buzz(seconds: float, *pitches: float) -> Signal:
    """A spark across a gap: a sawtooth wave whose volume is modulated by slow noise."""
    sputter = np.abs(normalised(bandpass(noise(seconds, seed=31), 20, 140)))
    return normalised(
        faded_in_out(saturated(saw(pitch_curve(seconds, *pitches)) * sputter, 4) * decay_envelope(seconds, seconds / 2))
    )


def frost() -> Signal:
    chimes = mix_at_times(
        (0.05 * step, 0.8**step * _icicle(hz)) for step, hz in enumerate((3136, 2637, 2349, 1976, 1568))
    )
    return with_reverb(layer(chimes, 0.5 * swept_noise(0.55, 6000, 2500, attack=0.004)), 0.6)


def lightning() -> Signal:
    crack = saturated(noise_burst(1200, 7000, 0.03, seed=32), 4)
    return echoed(mix_at_times([(0, crack), (0.02, 0.8 * _buzz(0.4, 140, 95, 60)), (0.09, 0.5 * crack)]), 0.11, 0.3)


def cluster() -> Signal:
    """Corks pop, and whistle away."""
    pop = layer(woodblock(620), 0.5 * noise_burst(800, 4000, 0.008))
    return mix_at_times(
        (0.055 * step, layer(pop, 0.3 * soft_slide(0.35, hz, 1.7 * hz, 1.5 * hz)))
        for step, hz in enumerate((900, 1130, 1010, 1340))
    )


def sticky() -> Signal:
    splat = layer(swept_noise(0.2, 2600, 350, attack=0.003, resonance=7), 0.7 * soft_slide(0.16, 330, 110))
    drips = [(0.16, 520), (0.25, 700), (0.37, 610)]
    return mix_at_times([(0, splat), *((start, 0.45 * soft_slide(0.07, hz, 1.9 * hz)) for start, hz in drips)])


def vortex() -> Signal:
    seconds = 0.65
    fall = faded_in_out(
        sine(pitch_curve(seconds, 1100, 260, 90) * lfo(seconds, 13, 0.12)) * decay_envelope(seconds, 0.3), 0.003, 0.2
    )
    return with_reverb(layer(fall, 0.6 * swept_noise(seconds, 4200, 900, 250, attack=0.004, resonance=8)), 0.6)


def rolling() -> Signal:
    """Skittles fall."""
    pins = [(0, 740), (0.035, 560), (0.08, 930), (0.14, 660), (0.22, 830), (0.32, 590), (0.39, 700)]
    return with_reverb(mix_at_times((start, (1 - 1.7 * start) * woodblock(hz)) for start, hz in pins), 0.5, wet=0.3)


def bomblet() -> Signal:
    bang = saturated(layer(thump(120, 0.04, bend=2.5), noise_burst(500, 3800, 0.035, seed=33)), 2.5)
    return mix_at_times([(0, bang), (0.05, 0.35 * crackle(0.28, 11, 1200, 4500))])


def arc() -> Signal:
    return layer(_buzz(0.22, 420, 170, 230), 0.4 * soft_slide(0.12, 3200, 700))


def freeze() -> Signal:
    return mix_at_times([(0, crackle(0.25, 22, 2500, 7000)), (0.1, 0.5 * _icicle(2093)), (0.17, 0.5 * _icicle(2794))])


def shatter() -> Signal:
    pieces = [(0, 2960), (0.015, 2210), (0.05, 3520), (0.1, 2640), (0.17, 3950), (0.23, 3140)]
    tinkle = mix_at_times((start, (0.6 - 1.8 * start) * _icicle(hz)) for start, hz in pieces)
    return layer(noise_burst(1500, 7000, 0.03, seed=34), 0.6 * thump(170, 0.02), tinkle)


def cling() -> Signal:
    return mix_at_times(
        [(0, 0.7 * boing(0.16, 240, 620)), (0.14, swept_noise(0.11, 2200, 400, attack=0.003, resonance=7))]
    )


def pull() -> Signal:
    seconds = 1.0
    rise = faded_in_out(sine(pitch_curve(seconds, 110, 190, 620) * lfo(seconds, 9, 0.08)), 0.01, 0.15)
    return layer(0.4 * rise, swept_noise(seconds, 300, 800, 3600, attack=0.01, resonance=8))

"""Sounds for the mounts: the grasshopper and the boar."""

from tools.sound.drums import noise_burst, thump, woodblock
from tools.sound.effects.gestures import boing, soft_slide, swept_noise
from tools.sound.filters import bandpass, highpass, saturated, swept_lowpass
from tools.sound.synth import (
    Signal,
    faded_in_out,
    harmonics,
    layer,
    lfo,
    mix_at_times,
    noise,
    normalised,
    pitch_curve,
    saw,
)


def chirp(seconds: float, hz: float) -> Signal:
    """A grasshopper's chirp, which is a tone that pulses 52 times a second."""
    wing = harmonics(pitch_curve(seconds, hz, 1.08 * hz), levels=(0.35, 1, 0.15))
    return normalised(
        faded_in_out(wing * lfo(seconds, hz=52, depth=1) ** 2, attack_seconds=0.004, release_seconds=0.02)
    )


def snort(seconds: float, *pitches_hz: float) -> Signal:
    flutter = saw(pitch_curve(seconds, *pitches_hz))
    air = normalised(bandpass(noise(seconds, seed=17), low_hz=400, high_hz=2800)) * (1 + flutter)
    snout = swept_lowpass(saturated(flutter + air, drive=2), pitch_curve(seconds, 550, 1300, 750), resonance=5)
    return normalised(
        faded_in_out(saturated(highpass(snout, hz=220), drive=1.8), attack_seconds=0.01, release_seconds=seconds / 3)
    )


def hopper() -> Signal:
    return mix_at_times([(0, 0.8 * chirp(0.09, 1320)), (0.14, 0.8 * chirp(0.09, 1320)), (0.28, chirp(0.17, 1568))])


def boar() -> Signal:
    return mix_at_times([(0, 0.8 * snort(0.12, 58, 84)), (0.17, snort(0.26, 66, 125, 72))])


def lost() -> Signal:
    """A yelp, and a poof where the mount was."""
    seconds = 0.17
    yelp = harmonics(
        pitch_curve(seconds, 620, 1250, 1150, 720) * lfo(seconds, hz=38, depth=0.025), levels=(1, 0.6, 0.3, 0.12)
    )
    poof = layer(
        swept_noise(seconds=0.3, cutoffs_hz=[2800, 900, 300], attack_seconds=0.008, resonance=1),
        0.5 * soft_slide(seconds=0.08, hz=[260, 120]),
    )
    return mix_at_times([(0, 0.4 * faded_in_out(yelp, attack_seconds=0.008, release_seconds=0.04)), (0.16, poof)])


def leap() -> Signal:
    """A spring that is higher and thinner than a bomb's bounce, and never stops rising."""
    coil = boing(seconds=0.32, hz=[330, 620, 900, 1150], vibrato_hz=30)
    return layer(coil, 0.4 * woodblock(hz=480), 0.2 * swept_noise(seconds=0.3, cutoffs_hz=[900, 3600]))


def gallop() -> Signal:
    """Two strides of three hoofbeats."""
    beats = [(0, 0.7, 520), (0.055, 0.6, 440), (0.11, 1.0, 350)]
    stride = mix_at_times(
        (
            start,
            loudness
            * layer(
                woodblock(hz),
                0.6 * thump(hz=hz / 3, decay_seconds=0.02),
                0.3 * noise_burst(low_hz=400, high_hz=2000, decay_seconds=0.008),
            ),
        )
        for start, loudness, hz in beats
    )
    return mix_at_times([(0, 0.3 * snort(0.12, 70, 110)), (0, stride), (0.22, 0.8 * stride)])

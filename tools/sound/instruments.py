"""Pitched instruments. Each plays a frequency for the given seconds, and may ring on after that."""

from collections.abc import Callable

import numpy as np

from tools.sound.filters import bandpass, lowpass, saturated, swept_lowpass
from tools.sound.synth import (
    Partial,
    Signal,
    decay_envelope,
    decaying_partials,
    faded_in_out,
    fm,
    harmonics,
    layer,
    lfo,
    noise,
    pitch_curve,
    sample_times,
    saw,
)

Instrument = Callable[[float, float], Signal]


def sung_pitch_curve(hz: float, seconds: float, scoop: float = 0.015, vibrato: float = 0.006) -> Signal:
    """A wind player's pitch: it slides up into the note, and vibrato grows as the note is held."""
    growth = np.clip((sample_times(seconds) - 0.15) / 0.3, 0, 1)
    return hz * (
        1 - scoop * decay_envelope(seconds, decay_seconds=0.025) + growth * (lfo(seconds, hz=5.4, depth=vibrato) - 1)
    )


def plucked(hz: float, seconds: float, *, position: float, softness: float, sustain: float) -> Signal:
    """A string plucked at `position` along its length; higher harmonics die away sooner.

    More `softness` makes the higher harmonics quieter. `sustain` is the lowest one's decay time, in seconds.
    """
    partials = [
        Partial(
            ratio=number,
            level=np.sin(np.pi * number * position) / number**softness,
            decay_seconds=sustain / (0.7 + 0.3 * number),
        )
        for number in range(1, 21)
    ]
    return decaying_partials(hz, seconds, partials)


def ukulele(hz: float, seconds: float) -> Signal:
    return plucked(hz, seconds + 0.08, position=0.22, softness=1.3, sustain=0.25)


def harp(hz: float, seconds: float) -> Signal:
    return faded_in_out(
        plucked(hz, seconds + 0.9, position=0.3, softness=1.7, sustain=0.55), attack_seconds=0.003, release_seconds=0.5
    )


def oud(hz: float, seconds: float) -> Signal:
    """Two strings to a note, never quite in tune with each other."""
    first, second = (
        plucked(hz * detune, seconds + 0.15, position=0.13, softness=1.15, sustain=0.4) for detune in (0.9985, 1.002)
    )
    return lowpass(first + 0.6 * second, hz=3600)


def upright_bass(hz: float, seconds: float) -> Signal:
    return saturated(plucked(hz, seconds + 0.06, position=0.17, softness=1.35, sustain=0.45), drive=1.2)


def soft_bass(hz: float, seconds: float) -> Signal:
    length = seconds + 0.15
    return faded_in_out(
        harmonics(pitch_curve(length, hz), levels=(1, 0.45, 0.2, 0.06)) * decay_envelope(length, decay_seconds=1.4),
        attack_seconds=0.02,
        release_seconds=0.25,
    )


def piston_bass(hz: float, seconds: float) -> Signal:
    pitch = pitch_curve(seconds, hz)
    growl = swept_lowpass(saw(pitch), 280 + 1700 * decay_envelope(seconds, decay_seconds=0.045), resonance=1.5)
    return faded_in_out(
        saturated(growl, drive=1.6) * decay_envelope(seconds, decay_seconds=0.25),
        attack_seconds=0.003,
        release_seconds=0.02,
    )


def marimba(hz: float, seconds: float) -> Signal:
    ring_seconds = 0.2 * (440 / hz) ** 0.4
    bar = decaying_partials(
        hz,
        max(seconds, 4 * ring_seconds),
        partials=[
            Partial(ratio=1, level=1, decay_seconds=ring_seconds),
            Partial(ratio=4, level=0.35, decay_seconds=ring_seconds / 4),
            Partial(ratio=9.9, level=0.1, decay_seconds=ring_seconds / 12),
        ],
    )
    mallet = faded_in_out(
        bandpass(noise(seconds=0.02), low_hz=600, high_hz=2500) * decay_envelope(seconds=0.02, decay_seconds=0.004),
        attack_seconds=0.0005,
        release_seconds=0.005,
    )
    return layer(bar, 0.5 * mallet)


def celesta(hz: float, seconds: float) -> Signal:
    partials = [
        Partial(ratio=1, level=1, decay_seconds=0.55),
        Partial(ratio=1.003, level=0.2, decay_seconds=0.7),
        Partial(ratio=2, level=0.25, decay_seconds=0.3),
        Partial(ratio=3, level=0.08, decay_seconds=0.2),
        Partial(ratio=4.01, level=0.14, decay_seconds=0.09),
    ]
    return faded_in_out(
        decaying_partials(hz, seconds=seconds + 0.8, partials=partials), attack_seconds=0.001, release_seconds=0.6
    )


def chime(hz: float, seconds: float) -> Signal:
    """A small bell that is over quickly, for sparkle."""
    return decaying_partials(
        hz,
        seconds=seconds + 0.4,
        partials=[
            Partial(ratio=1, level=1, decay_seconds=0.12),
            Partial(ratio=2, level=0.22, decay_seconds=0.07),
            Partial(ratio=2.76, level=0.12, decay_seconds=0.04),
            Partial(ratio=5.4, level=0.05, decay_seconds=0.015),
        ],
    )


def glass(hz: float, seconds: float) -> Signal:
    """A wet finger on the rim of a glass."""
    length = seconds + 0.2
    tone = harmonics(sung_pitch_curve(hz, length, scoop=0, vibrato=0.002), levels=(1, 0.12, 0.1, 0.02))
    return faded_in_out(
        tone * lfo(length, hz=4.2, depth=0.12) * decay_envelope(length, decay_seconds=2),
        attack_seconds=0.07,
        release_seconds=0.28,
    )


def ocarina(hz: float, seconds: float) -> Signal:
    length = seconds + 0.03
    breath = bandpass(noise(length), hz, high_hz=3 * hz) * (0.06 + 0.4 * decay_envelope(length, decay_seconds=0.03))
    return faded_in_out(
        harmonics(sung_pitch_curve(hz, length), levels=(1, 0.2, 0.14, 0.03)) + breath,
        attack_seconds=0.02,
        release_seconds=0.06,
    )


def reed(hz: float, seconds: float) -> Signal:
    length = seconds + 0.03
    tone = harmonics(
        sung_pitch_curve(hz, length, scoop=0.05, vibrato=0.009), levels=(1, 0.3, 0.6, 0.2, 0.25, 0.08, 0.07)
    )
    return faded_in_out(lowpass(tone, hz=2600), attack_seconds=0.03, release_seconds=0.06)


def brass(hz: float, seconds: float) -> Signal:
    """Two horns in unison. The tone brightens just after the attack, which is what makes it sound like brass."""
    length = seconds + 0.03
    brightness = (1 - decay_envelope(length, decay_seconds=0.018)) * (
        1.2 + 0.9 * decay_envelope(length, decay_seconds=0.14)
    )
    pitch = sung_pitch_curve(hz, length)
    section = fm(pitch, ratio=1, brightness=brightness) + 0.35 * fm(pitch * 1.004, ratio=1, brightness=0.8 * brightness)
    # Strong frequency modulation cancels the fundamental, so a sawtooth wave is added to restore it.
    body = 0.8 * saw(pitch)
    return faded_in_out(
        lowpass(section + body, hz=3400) * (0.7 + 0.3 * decay_envelope(length, decay_seconds=0.12)),
        attack_seconds=0.012,
        release_seconds=0.06,
    )


def hot_lead(hz: float, seconds: float) -> Signal:
    length = seconds + 0.03
    pitch = sung_pitch_curve(hz, length, scoop=0.04, vibrato=0.008)
    tone = saw(pitch) + 0.35 * saw(pitch * 1.005) + 0.3 * saw(pitch / 2)
    return faded_in_out(lowpass(saturated(tone, drive=1.5), hz=2400), attack_seconds=0.008, release_seconds=0.05)


def strings(hz: float, seconds: float) -> Signal:
    length = seconds + 0.2
    players = [(0.996, 0.5, 4.3), (1, 1, 5.1), (1.005, 0.5, 5.8)]
    section = layer(*(level * saw(hz * tune * lfo(length, rate, depth=0.002)) for tune, level, rate in players))
    return faded_in_out(lowpass(section, hz=1400), attack_seconds=0.16, release_seconds=0.3)


def horn(hz: float, seconds: float) -> Signal:
    """Mellower than `brass` and with a slower attack, so it suits a counter-melody."""
    length = seconds + 0.08
    pitch = sung_pitch_curve(hz, length, scoop=0.01, vibrato=0.003)
    tone = harmonics(pitch, levels=(1, 0.7, 0.45, 0.25, 0.13, 0.06, 0.03)) + 0.25 * harmonics(
        pitch * 1.003, levels=(1, 0.6, 0.3)
    )
    return faded_in_out(
        tone * (0.8 + 0.2 * decay_envelope(length, decay_seconds=0.3)), attack_seconds=0.045, release_seconds=0.12
    )


def violin(hz: float, seconds: float) -> Signal:
    length = seconds + 0.08
    pitch = sung_pitch_curve(hz, length, scoop=0.008, vibrato=0.008)
    bowed = saw(pitch) + 0.3 * saw(pitch * 1.004)
    return faded_in_out(
        lowpass(bowed, hz=2000) + 0.35 * bandpass(bowed, low_hz=2200, high_hz=3600),
        attack_seconds=0.05,
        release_seconds=0.12,
    )


def spiccato(hz: float, seconds: float) -> Signal:
    """Strings with a bouncing bow, for fast figures."""
    length = seconds + 0.06
    section = saw(pitch_curve(length, hz * 0.997)) + 0.7 * saw(pitch_curve(length, hz * 1.004))
    return faded_in_out(
        lowpass(section, hz=2800) * decay_envelope(length, decay_seconds=0.11),
        attack_seconds=0.006,
        release_seconds=0.05,
    )


def organ(hz: float, seconds: float) -> Signal:
    length = seconds + 0.05
    ranks = (1, 0.7, 0.35, 0.45, 0, 0.2, 0, 0.2)  # The loudness of each rank of pipes, which plays one harmonic.
    return faded_in_out(
        harmonics(pitch_curve(length, hz), ranks) + 0.3 * harmonics(pitch_curve(length, hz * 1.003), ranks),
        attack_seconds=0.015,
        release_seconds=0.07,
    )


def choir(hz: float, seconds: float) -> Signal:
    """Three singers on "ah": the vowel's resonances stay put, whatever the note."""
    length = seconds + 0.25
    resonances = [(700, 170, 1), (1100, 200, 0.6), (2700, 350, 0.25)]
    vowel = [
        (0.15 + sum(level / (1 + ((number * hz - centre) / width) ** 2) for centre, width, level in resonances))
        / number
        for number in range(1, 15)
    ]
    singers = [(0.995, 0.6, 4.7), (1, 1, 5.3), (1.006, 0.6, 5.9)]
    voices = (level * harmonics(hz * tune * lfo(length, rate, depth=0.005), vowel) for tune, level, rate in singers)
    return faded_in_out(layer(*voices), attack_seconds=0.14, release_seconds=0.32)


def pulse(hz: float, seconds: float) -> Signal:
    """A toy synthesiser, which lets go of each note early to keep a tune bouncing."""
    length = max(0.06, seconds - 0.02)
    # These are the harmonics of a pulse wave that is on for 0.3 of each cycle.
    levels = [np.sin(np.pi * number * 0.3) / number for number in range(1, 17)]
    tone = lowpass(harmonics(sung_pitch_curve(hz, length, scoop=0.03), levels), hz=4200)
    return faded_in_out(
        tone * (0.6 + 0.4 * decay_envelope(length, decay_seconds=0.08)), attack_seconds=0.004, release_seconds=0.03
    )


def rubber_bass(hz: float, seconds: float) -> Signal:
    pitch = pitch_curve(seconds, hz)
    twang = fm(pitch, ratio=2, brightness=0.5 + 2.2 * decay_envelope(seconds, decay_seconds=0.05)) + harmonics(
        pitch, levels=(0.4, 0.5)
    )
    return faded_in_out(twang * decay_envelope(seconds, decay_seconds=0.3), attack_seconds=0.003, release_seconds=0.03)


def timpani(hz: float, seconds: float) -> Signal:
    skin = decaying_partials(
        hz,
        seconds=seconds + 0.9,
        partials=[
            Partial(ratio=1, level=1, decay_seconds=0.35),
            Partial(ratio=1.5, level=0.5, decay_seconds=0.25),
            Partial(ratio=1.98, level=0.35, decay_seconds=0.18),
            Partial(ratio=2.44, level=0.2, decay_seconds=0.1),
        ],
    )
    stick = faded_in_out(
        bandpass(noise(seconds=0.08), low_hz=120, high_hz=1200) * decay_envelope(seconds=0.08, decay_seconds=0.018),
        attack_seconds=0.001,
        release_seconds=0.02,
    )
    return layer(faded_in_out(skin, attack_seconds=0.001, release_seconds=0.5), 2.5 * stick)

"""Pitched instruments. Each plays a frequency for the given seconds, and may ring on after that.

Times are in seconds. `decay(seconds, lifetime)` is an exponential envelope, and `faded` takes the fade-in and fade-out
times. `glide(seconds, hz)` is a steady pitch, `wobble(seconds, hz, depth)` is a factor that oscillates around 1, and
`clock` is the time of each sample. `harmonics` takes the level of each harmonic, `fm` takes the modulator's frequency
ratio and the modulation index, and `swept` is a low-pass filter with a moving cutoff. `struck(hz, seconds, modes)` sums
decaying sine waves. Each mode is a multiple of `hz`, a level and a decay time.
"""

from collections.abc import Callable

import numpy as np

from tools.sound.filters import bandpass, lowpass, saturated, swept_lowpass
from tools.sound.synth import (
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
    return hz * (1 - scoop * decay_envelope(seconds, 0.025) + growth * (lfo(seconds, 5.4, vibrato) - 1))


def plucked(hz: float, seconds: float, *, position: float, softness: float, sustain: float) -> Signal:
    """A string plucked at `position` along its length; higher harmonics die away sooner."""
    modes = [
        (number, np.sin(np.pi * number * position) / number**softness, sustain / (0.7 + 0.3 * number))
        for number in range(1, 21)
    ]
    return decaying_partials(hz, seconds, modes)


def ukulele(hz: float, seconds: float) -> Signal:
    return plucked(hz, seconds + 0.08, position=0.22, softness=1.3, sustain=0.25)


def harp(hz: float, seconds: float) -> Signal:
    return faded_in_out(plucked(hz, seconds + 0.9, position=0.3, softness=1.7, sustain=0.55), 0.003, 0.5)


def oud(hz: float, seconds: float) -> Signal:
    """Two strings to a note, never quite in tune with each other."""
    first, second = (
        plucked(hz * detune, seconds + 0.15, position=0.13, softness=1.15, sustain=0.4) for detune in (0.9985, 1.002)
    )
    return lowpass(first + 0.6 * second, 3600)


def upright_bass(hz: float, seconds: float) -> Signal:
    return saturated(plucked(hz, seconds + 0.06, position=0.17, softness=1.35, sustain=0.45), 1.2)


def soft_bass(hz: float, seconds: float) -> Signal:
    length = seconds + 0.15
    return faded_in_out(
        harmonics(pitch_curve(length, hz), (1, 0.45, 0.2, 0.06)) * decay_envelope(length, 1.4), 0.02, 0.25
    )


def piston_bass(hz: float, seconds: float) -> Signal:
    pitch = pitch_curve(seconds, hz)
    growl = swept_lowpass(saw(pitch), 280 + 1700 * decay_envelope(seconds, 0.045), resonance=1.5)
    return faded_in_out(saturated(growl, 1.6) * decay_envelope(seconds, 0.25), 0.003, 0.02)


def marimba(hz: float, seconds: float) -> Signal:
    ring = 0.2 * (440 / hz) ** 0.4
    bar = decaying_partials(hz, max(seconds, 4 * ring), [(1, 1, ring), (4, 0.35, ring / 4), (9.9, 0.1, ring / 12)])
    mallet = faded_in_out(bandpass(noise(0.02), 600, 2500) * decay_envelope(0.02, 0.004), 0.0005, 0.005)
    return layer(bar, 0.5 * mallet)


def celesta(hz: float, seconds: float) -> Signal:
    modes = [(1, 1, 0.55), (1.003, 0.2, 0.7), (2, 0.25, 0.3), (3, 0.08, 0.2), (4.01, 0.14, 0.09)]
    return faded_in_out(decaying_partials(hz, seconds + 0.8, modes), 0.001, 0.6)


def chime(hz: float, seconds: float) -> Signal:
    """A small bell that is over quickly, for sparkle."""
    return decaying_partials(hz, seconds + 0.4, [(1, 1, 0.12), (2, 0.22, 0.07), (2.76, 0.12, 0.04), (5.4, 0.05, 0.015)])


def glass(hz: float, seconds: float) -> Signal:
    """A wet finger on the rim of a glass."""
    length = seconds + 0.2
    tone = harmonics(sung_pitch_curve(hz, length, scoop=0, vibrato=0.002), (1, 0.12, 0.1, 0.02))
    return faded_in_out(tone * lfo(length, 4.2, 0.12) * decay_envelope(length, 2), 0.07, 0.28)


def ocarina(hz: float, seconds: float) -> Signal:
    length = seconds + 0.03
    breath = bandpass(noise(length), hz, 3 * hz) * (0.06 + 0.4 * decay_envelope(length, 0.03))
    return faded_in_out(harmonics(sung_pitch_curve(hz, length), (1, 0.2, 0.14, 0.03)) + breath, 0.02, 0.06)


def reed(hz: float, seconds: float) -> Signal:
    length = seconds + 0.03
    tone = harmonics(sung_pitch_curve(hz, length, scoop=0.05, vibrato=0.009), (1, 0.3, 0.6, 0.2, 0.25, 0.08, 0.07))
    return faded_in_out(lowpass(tone, 2600), 0.03, 0.06)


def brass(hz: float, seconds: float) -> Signal:
    """Two horns in unison. The tone brightens just after the attack, which is what makes it sound like brass."""
    length = seconds + 0.03
    brightness = (1 - decay_envelope(length, 0.018)) * (1.2 + 0.9 * decay_envelope(length, 0.14))
    pitch = sung_pitch_curve(hz, length)
    section = fm(pitch, 1, brightness) + 0.35 * fm(pitch * 1.004, 1, 0.8 * brightness)
    # Strong frequency modulation cancels the fundamental, so a sawtooth wave is added to restore it.
    body = 0.8 * saw(pitch)
    return faded_in_out(lowpass(section + body, 3400) * (0.7 + 0.3 * decay_envelope(length, 0.12)), 0.012, 0.06)


def hot_lead(hz: float, seconds: float) -> Signal:
    length = seconds + 0.03
    pitch = sung_pitch_curve(hz, length, scoop=0.04, vibrato=0.008)
    tone = saw(pitch) + 0.35 * saw(pitch * 1.005) + 0.3 * saw(pitch / 2)
    return faded_in_out(lowpass(saturated(tone, 1.5), 2400), 0.008, 0.05)


def strings(hz: float, seconds: float) -> Signal:
    length = seconds + 0.2
    players = [(0.996, 0.5, 4.3), (1, 1, 5.1), (1.005, 0.5, 5.8)]
    section = layer(*(level * saw(hz * tune * lfo(length, rate, 0.002)) for tune, level, rate in players))
    return faded_in_out(lowpass(section, 1400), 0.16, 0.3)


def horn(hz: float, seconds: float) -> Signal:
    """Mellower than `brass` and with a slower attack, so it suits a counter-melody."""
    length = seconds + 0.08
    pitch = sung_pitch_curve(hz, length, scoop=0.01, vibrato=0.003)
    tone = harmonics(pitch, (1, 0.7, 0.45, 0.25, 0.13, 0.06, 0.03)) + 0.25 * harmonics(pitch * 1.003, (1, 0.6, 0.3))
    return faded_in_out(tone * (0.8 + 0.2 * decay_envelope(length, 0.3)), 0.045, 0.12)


def violin(hz: float, seconds: float) -> Signal:
    length = seconds + 0.08
    pitch = sung_pitch_curve(hz, length, scoop=0.008, vibrato=0.008)
    bowed = saw(pitch) + 0.3 * saw(pitch * 1.004)
    return faded_in_out(lowpass(bowed, 2000) + 0.35 * bandpass(bowed, 2200, 3600), 0.05, 0.12)


def spiccato(hz: float, seconds: float) -> Signal:
    """Strings with a bouncing bow, for fast figures."""
    length = seconds + 0.06
    section = saw(pitch_curve(length, hz * 0.997)) + 0.7 * saw(pitch_curve(length, hz * 1.004))
    return faded_in_out(lowpass(section, 2800) * decay_envelope(length, 0.11), 0.006, 0.05)


def organ(hz: float, seconds: float) -> Signal:
    length = seconds + 0.05
    ranks = (1, 0.7, 0.35, 0.45, 0, 0.2, 0, 0.2)
    return faded_in_out(
        harmonics(pitch_curve(length, hz), ranks) + 0.3 * harmonics(pitch_curve(length, hz * 1.003), ranks), 0.015, 0.07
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
    voices = (level * harmonics(hz * tune * lfo(length, rate, 0.005), vowel) for tune, level, rate in singers)
    return faded_in_out(layer(*voices), 0.14, 0.32)


def pulse(hz: float, seconds: float) -> Signal:
    """A toy synthesiser, which lets go of each note early to keep a tune bouncing."""
    length = max(0.06, seconds - 0.02)
    levels = [np.sin(np.pi * number * 0.3) / number for number in range(1, 17)]
    tone = lowpass(harmonics(sung_pitch_curve(hz, length, scoop=0.03), levels), 4200)
    return faded_in_out(tone * (0.6 + 0.4 * decay_envelope(length, 0.08)), 0.004, 0.03)


def rubber_bass(hz: float, seconds: float) -> Signal:
    pitch = pitch_curve(seconds, hz)
    twang = fm(pitch, 2, 0.5 + 2.2 * decay_envelope(seconds, 0.05)) + harmonics(pitch, (0.4, 0.5))
    return faded_in_out(twang * decay_envelope(seconds, 0.3), 0.003, 0.03)


def timpani(hz: float, seconds: float) -> Signal:
    skin = decaying_partials(hz, seconds + 0.9, [(1, 1, 0.35), (1.5, 0.5, 0.25), (1.98, 0.35, 0.18), (2.44, 0.2, 0.1)])
    stick = faded_in_out(bandpass(noise(0.08), 120, 1200) * decay_envelope(0.08, 0.018), 0.001, 0.02)
    return layer(faded_in_out(skin, 0.001, 0.5), 2.5 * stick)

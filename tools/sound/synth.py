"""Oscillators, envelopes and basic operations on signals. A signal is an array with one value for each sample."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]

# Samples per second. This is twice the rate of the effects' files, so high overtones are filtered out and don't alias.
SAMPLE_RATE = 44_100
HIGHEST_PARTIAL_HZ = 10_000


def sample_count(seconds: float) -> int:
    return round(seconds * SAMPLE_RATE)


def sample_times(seconds: float) -> Signal:
    """The time of each sample."""
    return np.arange(sample_count(seconds), dtype=np.float64) / SAMPLE_RATE


def db_to_gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def rms(signal: Signal) -> float:
    return float(np.sqrt(np.mean(signal**2)))


def peak(signal: Signal) -> float:
    return float(np.max(np.abs(signal)))


def normalised(signal: Signal) -> Signal:
    return signal / peak(signal)


def linear_envelope(seconds: float, *levels: float) -> Signal:
    """Returns an envelope of straight lines through evenly spaced levels."""
    return np.interp(sample_times(seconds), np.linspace(0, seconds, len(levels)), levels)


def pitch_curve(seconds: float, *pitches: float) -> Signal:
    """Returns a pitch that slides through evenly spaced frequencies, on a logarithmic scale, as the ear hears it."""
    return np.exp(linear_envelope(seconds, *np.log(pitches)))


def decay_envelope(seconds: float, decay_seconds: float) -> Signal:
    """Returns an envelope that falls exponentially from 1, by a factor of e in every `decay_seconds`."""
    return np.exp(-sample_times(seconds) / decay_seconds)


def lfo(seconds: float, hz: float, depth: float) -> Signal:
    """Returns a factor that oscillates around 1. Multiply a pitch by it for vibrato, or a signal for tremolo."""
    return 1 + depth * np.sin(2 * np.pi * hz * sample_times(seconds))


def faded_in_out(signal: Signal, attack_seconds: float = 0.002, release_seconds: float = 0.02) -> Signal:
    """Fades the signal in and out, so that neither end clicks."""
    time = sample_times(len(signal) / SAMPLE_RATE)
    ramp = np.minimum(time / attack_seconds, 1) * np.minimum(time[::-1] / release_seconds, 1)
    envelope: Signal = np.sin(ramp * np.pi / 2) ** 2
    return signal * envelope


def phase(pitch: Signal) -> Signal:
    return 2 * np.pi * np.cumsum(pitch) / SAMPLE_RATE


def sine(pitch: Signal) -> Signal:
    return np.sin(phase(pitch))


def harmonics(pitch: Signal, levels: Iterable[float]) -> Signal:
    """A tone with the given levels of fundamental, second harmonic, third and so on."""
    angle = phase(pitch)
    tone = np.zeros_like(pitch)
    for number, level in enumerate(levels, start=1):
        if number * peak(pitch) < HIGHEST_PARTIAL_HZ:
            tone += level * np.sin(number * angle)
    return tone


def saw(pitch: Signal) -> Signal:
    return harmonics(pitch, (1 / number for number in range(1, 33)))


def fm(pitch: Signal, ratio: float, brightness: Signal) -> Signal:
    """FM synthesis. The modulator is at `ratio` times the pitch, and `brightness` is the modulation index."""
    angle = phase(pitch)
    return np.sin(angle + brightness * np.sin(ratio * angle))


class Partial(NamedTuple):
    """One decaying sine wave, at `ratio` times the pitch of the sound that it is part of."""

    ratio: float
    level: float
    decay_seconds: float


def decaying_partials(hz: float, seconds: float, partials: Iterable[Partial]) -> Signal:
    """A struck object, as a sum of decaying sine waves."""
    time = sample_times(seconds)
    tone = np.zeros_like(time)
    for ratio, level, decay_seconds in partials:
        if hz * ratio < HIGHEST_PARTIAL_HZ:
            tone += level * np.sin(2 * np.pi * hz * ratio * time) * np.exp(-time / decay_seconds)
    return faded_in_out(tone, attack_seconds=0.0015, release_seconds=min(0.08, seconds / 3))


def noise(seconds: float, seed: int = 0) -> Signal:
    return np.random.default_rng(seed).uniform(-1, 1, sample_count(seconds))


def mix_at_times(timed_signals: Iterable[tuple[float, Signal]]) -> Signal:
    """Mixes signals, each of which starts at its own time in seconds."""
    placed = [(sample_count(start), signal) for start, signal in timed_signals]
    mix = np.zeros(max(start + len(signal) for start, signal in placed))
    for start, signal in placed:
        mix[start : start + len(signal)] += signal
    return mix


def layer(*signals: Signal) -> Signal:
    """Mixes signals that all start together."""
    return mix_at_times((0, signal) for signal in signals)

"""Masters a raw mix: sets its loudness, limits its peaks, makes it loop seamlessly and converts its sample rate."""

import numpy as np

from tools.sound.filters import highpass
from tools.sound.synth import SAMPLE_RATE, Signal, db_to_gain, faded_in_out, peak, rms, sample_count

EFFECT_SAMPLE_RATE = SAMPLE_RATE // 2
MUSIC_RMS = -20  # This and the two ceilings are in decibels relative to full scale.
# The highest peak of an effect. It is just under half of full scale, so an effect on top of the music cannot clip.
CEILING = -6.3
# The music's ceiling is lower, since encoding it as Vorbis raises its peaks.
MUSIC_CEILING = -7.5
LIMITER_REACH = EFFECT_SAMPLE_RATE // 200  # How many samples on each side of a peak the limiter turns down.
TAIL_FLOOR = -40  # The ends of an effect are trimmed where they are this many decibels below its peak.


def loudest_rms(signal: Signal, window_seconds: float) -> float:
    """The RMS of the loudest `window_seconds`, discounting bass as the ear does."""
    heard = highpass(signal, hz=90) + 0.5 * highpass(signal, hz=1500)
    width = sample_count(window_seconds)
    energy = np.cumsum(np.pad(heard, width) ** 2)
    return float(np.sqrt(np.max(energy[width:] - energy[:-width]) / width))


def at_loudness(signal: Signal, decibels: float, window_seconds: float) -> Signal:
    return signal * db_to_gain(decibels) / loudest_rms(signal, window_seconds)


def wrapped(channels: Signal, length: int) -> Signal:
    """Cuts the signal to the loop's length, and mixes the rest into its start, where it would be heard on a repeat."""
    passes = np.pad(channels, ((0, 0), (0, -channels.shape[1] % length))).reshape(len(channels), -1, length)
    loop: Signal = passes.sum(axis=1)
    return loop


def downsampled(loop: Signal) -> Signal:
    """Halves the sample rate by FFT, which treats the signal as a loop. The gentle roll-off avoids ringing."""
    length = len(loop) // 2
    hz = np.fft.rfftfreq(length, 1 / EFFECT_SAMPLE_RATE)
    roll_off = np.sin(np.interp(hz, (8000, EFFECT_SAMPLE_RATE / 2), (np.pi / 2, 0))) ** 2
    return np.fft.irfft(np.fft.rfft(loop)[: len(hz)] * roll_off, length) / 2


def limited(loop: Signal, ceiling: float = CEILING, reach: int = LIMITER_REACH) -> Signal:
    """A limiter: smoothly lowers the gain of all channels around each peak above the ceiling, wrapping at the ends."""
    gain_needed = db_to_gain(ceiling) / np.maximum(np.abs(np.atleast_2d(loop)).max(axis=0), db_to_gain(ceiling))
    width = 2 * reach + 1
    nearby = np.lib.stride_tricks.sliding_window_view(np.pad(gain_needed, width - 1, mode="wrap"), width)
    smoothing = np.hanning(width)
    smooth_gain: Signal = np.convolve(nearby.min(axis=1), smoothing / smoothing.sum(), mode="valid")
    return loop * smooth_gain


def master_loop(mix: Signal, seconds: float) -> Signal:
    loop = wrapped(mix, sample_count(seconds))
    # Music has twice the sample rate of effects, so the same reach in time takes twice the samples.
    return limited(loop * db_to_gain(MUSIC_RMS) / rms(loop), MUSIC_CEILING, reach=2 * LIMITER_REACH)


def trimmed(signal: Signal) -> Signal:
    audible = np.flatnonzero(np.abs(signal) > peak(signal) * db_to_gain(TAIL_FLOOR))
    kept = signal[audible[0] : audible[-1]]
    return faded_in_out(kept, attack_seconds=0.001, release_seconds=len(kept) / SAMPLE_RATE / 6)


def master_effect(raw: Signal, loudness: float) -> Signal:
    effect = at_loudness(trimmed(highpass(raw, hz=35)), loudness, window_seconds=0.1)
    # `downsampled` and `limited` treat a signal as a loop. Padding with silence keeps its end out of its start.
    padded = np.pad(effect, (0, sample_count(0.1) + len(effect) % 2))
    effect = limited(downsampled(padded))[: len(effect) // 2]
    # A short thump has a DC offset. Subtracting a Hann window, not a constant, removes it and leaves the ends at zero.
    window = np.hanning(len(effect))
    return limited(
        faded_in_out(effect - window * effect.sum() / window.sum(), attack_seconds=0.0003, release_seconds=0.002)
    )

"""From a raw mix to a file: loudness, peaks, loop seams and the sample rate."""

import wave
from pathlib import Path

import numpy as np

from tools.sound.filters import highpass
from tools.sound.synth import RATE, Signal, faded, gain, peak, rms, samples

FILE_RATE = RATE // 2
MUSIC_RMS = -20
# Half of full scale and a little less, so an effect on top of the music cannot clip.
CEILING = -6.3
LIMITER_REACH = FILE_RATE // 200
TAIL_FLOOR = -40


def at_loudness(signal: Signal, decibels: float, window: float) -> Signal:
    """Scale so the loudest `window` seconds have this RMS, discounting bass as the ear does."""
    heard = highpass(signal, 90) + 0.5 * highpass(signal, 1500)
    width = samples(window)
    energy = np.cumsum(np.pad(heard, width) ** 2)
    loudest = float(np.sqrt(np.max(energy[width:] - energy[:-width]) / width))
    return signal * gain(decibels) / loudest


def wrapped(signal: Signal, length: int) -> Signal:
    """Add whatever overhangs the loop to its start, where it would be heard on the next pass."""
    passes = np.pad(signal, (0, -len(signal) % length)).reshape(-1, length)
    loop: Signal = passes.sum(axis=0)
    return loop


def downsampled(loop: Signal) -> Signal:
    """Halve the rate, treating the signal as a loop; the gentle roll-off avoids ringing."""
    length = len(loop) // 2
    hz = np.fft.rfftfreq(length, 1 / FILE_RATE)
    roll_off = np.sin(np.interp(hz, (8000, FILE_RATE / 2), (np.pi / 2, 0))) ** 2
    return np.fft.irfft(np.fft.rfft(loop)[: len(hz)] * roll_off, length) / 2


def limited(loop: Signal) -> Signal:
    """Duck smoothly round each peak above the ceiling, across the seam too."""
    needed = gain(CEILING) / np.maximum(np.abs(loop), gain(CEILING))
    width = 2 * LIMITER_REACH + 1
    nearby = np.lib.stride_tricks.sliding_window_view(np.pad(needed, width - 1, mode="wrap"), width)
    smoothing = np.hanning(width)
    ducking: Signal = np.convolve(nearby.min(axis=1), smoothing / smoothing.sum(), mode="valid")
    return loop * ducking


def master_loop(mix: Signal, seconds: float) -> Signal:
    loop = downsampled(wrapped(mix, 2 * round(seconds * FILE_RATE)))
    return limited(loop * gain(MUSIC_RMS) / rms(loop))


def trimmed(signal: Signal) -> Signal:
    audible = np.flatnonzero(np.abs(signal) > peak(signal) * gain(TAIL_FLOOR))
    kept = signal[audible[0] : audible[-1]]
    return faded(kept, 0.001, len(kept) / RATE / 6)


def master_effect(raw: Signal, loudness: float) -> Signal:
    effect = at_loudness(trimmed(highpass(raw, 35)), loudness, window=0.1)
    # Silence on the end keeps the steps made for loops from mixing the two ends together.
    padded = np.pad(effect, (0, samples(0.1) + len(effect) % 2))
    effect = limited(downsampled(padded))[: len(effect) // 2]
    # A short thump is lopsided; taking its offset out under a window leaves the ends at zero.
    window = np.hanning(len(effect))
    return limited(faded(effect - window * effect.sum() / window.sum(), 0.0003, 0.002))


def write_wav(path: Path, signal: Signal) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(FILE_RATE)
        file.writeframes(np.round(signal * 32767).astype("<i2").tobytes())

"""Audio effects: filters, saturation, echo and reverb."""

import math

import numpy as np

from tools.sound.synth import (
    SAMPLE_RATE,
    Signal,
    decay_envelope,
    faded_in_out,
    layer,
    mix_at_times,
    noise,
    normalised,
    sample_count,
)

# The silence that is added before filtering by FFT. Without it, the filter's tail would wrap round to the start.
RING_OUT_SAMPLES = sample_count(0.1)


def fast_size(length: int) -> int:
    """Returns the next power of two above the length, at which the FFT is fast."""
    return 1 << length.bit_length()


def two_pole(signal: Signal, hz: float, *, high: bool) -> Signal:
    """Applies a second-order Butterworth filter, by FFT."""
    size = fast_size(signal.shape[-1] + RING_OUT_SAMPLES)
    # This is the variable of the transfer function at each frequency, scaled so that the cutoff is at 1.
    s = 1j * np.fft.rfftfreq(size, 1 / SAMPLE_RATE) / hz
    butterworth = (s**2 if high else 1) / (s**2 + math.sqrt(2) * s + 1)
    return np.fft.irfft(np.fft.rfft(signal, size) * butterworth)[..., : signal.shape[-1]]


def lowpass(signal: Signal, hz: float) -> Signal:
    return two_pole(signal, hz, high=False)


def highpass(signal: Signal, hz: float) -> Signal:
    return two_pole(signal, hz, high=True)


def bandpass(signal: Signal, low_hz: float, high_hz: float) -> Signal:
    return lowpass(highpass(signal, low_hz), high_hz)


def swept_lowpass(signal: Signal, cutoff: Signal, resonance: float = 0.8) -> Signal:
    """Applies a low-pass filter whose cutoff changes with each sample.

    It is a state-variable filter with trapezoidal integration, which is stable at any cutoff.
    """
    band = low = 0.0
    output = []
    for sample, gain in zip(signal.tolist(), np.tan(np.pi * cutoff / SAMPLE_RATE).tolist(), strict=True):
        band_now = (band + gain * (sample - low)) / (1 + gain * (gain + 1 / resonance))
        low_now = low + gain * band_now
        band, low = 2 * band_now - band, 2 * low_now - low
        output.append(low_now)
    return np.array(output)


def saturated(signal: Signal, drive: float) -> Signal:
    """Applies soft clipping. The overtones that this adds make a low sound audible on small speakers."""
    return np.tanh(drive * normalised(signal))


def echoed(signal: Signal, delay_seconds: float, feedback: float) -> Signal:
    dull = lowpass(signal, hz=2500)
    return layer(signal, mix_at_times((repeat * delay_seconds, feedback**repeat * dull) for repeat in range(1, 5)))


def convolved(signal: Signal, response: Signal) -> Signal:
    length = len(signal) + len(response)
    size = fast_size(length)
    return np.fft.irfft(np.fft.rfft(signal, size) * np.fft.rfft(response, size))[:length]


def reverb(signal: Signal, seconds: float, seed: int = 1) -> Signal:
    """Returns the reverberation alone, which is 60 dB down after `seconds`. The highs die first, as in a room."""
    decay_seconds = seconds / math.log(1000)
    body = bandpass(noise(seconds, seed), low_hz=220, high_hz=2200) * decay_envelope(seconds, decay_seconds)
    air = bandpass(noise(seconds, seed=seed + 1), low_hz=2200, high_hz=6000) * decay_envelope(
        seconds, decay_seconds=decay_seconds / 2
    )
    # The reverberation begins 18 ms late, as the first reflection from a wall would.
    response = mix_at_times([(0.018, faded_in_out(body + 0.5 * air, attack_seconds=0.01, release_seconds=0.05))])
    return convolved(signal, response / np.sqrt(np.sum(response**2)))


def with_reverb(signal: Signal, seconds: float = 0.6, wet: float = 0.2) -> Signal:
    return layer(signal, wet * reverb(signal, seconds))

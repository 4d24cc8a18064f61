"""The building blocks of the pack's sound effects. Each peaks at about 1, so their levels are easy to balance."""

from collections.abc import Sequence

from tools.sound.cheese_moon.chip import Wave, chip_noise
from tools.sound.synth import Signal, decay_envelope, faded_in_out, lfo, mix_at_times, pitch_curve


def slide(wave: Wave, seconds: float, hz: Sequence[float], vibrato_hz: float = 0) -> Signal:
    """A tone that glides through the pitches, and dies away."""
    tone = wave(pitch_curve(seconds, *hz) * lfo(seconds, vibrato_hz, depth=0.08))
    return faded_in_out(
        tone * decay_envelope(seconds, decay_seconds=seconds), attack_seconds=0.003, release_seconds=seconds / 3
    )


def decaying_noise(seconds: float, rates_hz: Sequence[float]) -> Signal:
    """A burst of noise that dies away. Its sample rate glides through `rates_hz`, and a lower one sounds deeper."""
    return faded_in_out(
        chip_noise(pitch_curve(seconds, *rates_hz)) * decay_envelope(seconds, decay_seconds=seconds / 2.8),
        attack_seconds=0.002,
        release_seconds=seconds / 3,
    )


def sustained_noise(seconds: float, rates_hz: Sequence[float]) -> Signal:
    """Noise that holds its level, as an engine does."""
    return faded_in_out(
        chip_noise(pitch_curve(seconds, *rates_hz)), attack_seconds=seconds / 12, release_seconds=seconds * 0.6
    )


def repeated(sound: Signal, times: int, every_seconds: float, gain_per_repeat: float = 1) -> Signal:
    return mix_at_times((index * every_seconds, gain_per_repeat**index * sound) for index in range(times))


def with_echoes(sound: Signal, every_seconds: float = 0.11) -> Signal:
    """A chip's stand-in for reverb: the same thing again, quieter."""
    return repeated(sound, times=3, every_seconds=every_seconds, gain_per_repeat=0.3)

"""The building blocks of the pack's sound effects. Each peaks at about 1, so their levels are easy to balance.

Times are in seconds, and pitches in Hz. `faded` takes a fade-in and a fade-out time, `decay` takes a length and a time
constant, and `wobble` takes a length, a rate and a depth. `sequence` mixes pairs of a start time and a sound.
"""

from tools.sound.cheese_moon.chip import Wave, chip_noise
from tools.sound.synth import Signal, decay_envelope, faded_in_out, lfo, mix_at_times, pitch_curve


def slide(wave: Wave, seconds: float, *pitches: float, vibrato_hz: float = 0) -> Signal:
    """A glide that dies away, and swings in pitch `warble` times a second."""
    tone = wave(pitch_curve(seconds, *pitches) * lfo(seconds, vibrato_hz, 0.08))
    return faded_in_out(tone * decay_envelope(seconds, seconds), 0.003, seconds / 3)


def decaying_noise(seconds: float, *rates: float) -> Signal:
    """A burst of noise that dies away. Its sample rate glides through `rates`, and a lower one sounds deeper."""
    return faded_in_out(
        chip_noise(pitch_curve(seconds, *rates)) * decay_envelope(seconds, seconds / 2.8), 0.002, seconds / 3
    )


def sustained_noise(seconds: float, *rates: float) -> Signal:
    """Noise that holds its level, as an engine does."""
    return faded_in_out(chip_noise(pitch_curve(seconds, *rates)), seconds / 12, seconds * 0.6)


def repeated(sound: Signal, times: int, every: float, fade: float = 1) -> Signal:
    return mix_at_times((index * every, fade**index * sound) for index in range(times))


def with_echoes(sound: Signal, every: float = 0.11) -> Signal:
    """A chip's stand-in for reverb: the same thing again, quieter."""
    return repeated(sound, 3, every, fade=0.3)

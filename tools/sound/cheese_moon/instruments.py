"""Instruments and drums that are made from the waves of a retro sound chip."""

from tools.sound.cheese_moon.chip import chip_noise, pulse_12_5, pulse_25, square, triangle
from tools.sound.instruments import sung_pitch_curve
from tools.sound.synth import Signal, decay_envelope, faded_in_out, layer, pitch_curve


def lead(hz: float, seconds: float) -> Signal:
    return faded_in_out(
        pulse_25(sung_pitch_curve(hz, seconds, vibrato=0.009))
        * (0.6 + 0.4 * decay_envelope(seconds, decay_seconds=0.1)),
        attack_seconds=0.004,
        release_seconds=0.035,
    )


def hollow(hz: float, seconds: float) -> Signal:
    return faded_in_out(
        square(sung_pitch_curve(hz, seconds, vibrato=0.01)) * decay_envelope(seconds, decay_seconds=0.7),
        attack_seconds=0.006,
        release_seconds=0.04,
    )


def squeak(hz: float, seconds: float) -> Signal:
    """A mouse: it scoops up into each note."""
    return faded_in_out(
        pulse_12_5(sung_pitch_curve(hz, seconds, scoop=0.12)) * decay_envelope(seconds, decay_seconds=0.25),
        attack_seconds=0.004,
        release_seconds=0.03,
    )


def blip(hz: float, seconds: float) -> Signal:
    """A short tone that overlaps the next note a little, so that a quick arpeggio doesn't rattle."""
    length = seconds + 0.012
    return faded_in_out(
        square(pitch_curve(length, hz)) * decay_envelope(length, decay_seconds=0.12),
        attack_seconds=0.004,
        release_seconds=0.016,
    )


def star(hz: float, seconds: float) -> Signal:
    length = seconds + 0.2
    return faded_in_out(
        triangle(pitch_curve(length, hz)) * decay_envelope(length, decay_seconds=0.12),
        attack_seconds=0.003,
        release_seconds=0.1,
    )


def bass(hz: float, seconds: float) -> Signal:
    return faded_in_out(
        triangle(pitch_curve(seconds, hz)) * decay_envelope(seconds, decay_seconds=0.8),
        attack_seconds=0.004,
        release_seconds=0.03,
    )


def drum(hz: float, seconds: float) -> Signal:
    """A triangle that dives to its pitch."""
    return faded_in_out(
        triangle(hz * (1 + 2 * decay_envelope(seconds, decay_seconds=0.018)))
        * decay_envelope(seconds, decay_seconds=seconds / 3),
        attack_seconds=0.002,
        release_seconds=seconds / 3,
    )


def hiss(rate_hz: float, seconds: float) -> Signal:
    return faded_in_out(
        chip_noise(pitch_curve(seconds, rate_hz)) * decay_envelope(seconds, decay_seconds=seconds / 4),
        attack_seconds=0.002,
        release_seconds=seconds / 3,
    )


def snare() -> Signal:
    return layer(hiss(rate_hz=7000, seconds=0.15), 0.5 * drum(hz=170, seconds=0.08))

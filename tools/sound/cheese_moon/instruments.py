"""Instruments and drums that are made from the waves of a retro sound chip.

`quarter` and `eighth` are pulse waves with those duty cycles, and `static` is noise that takes a new level `rate` times
a second. A wave takes a pitch curve: `glide(seconds, hz)` is a steady one, and `sung` slides up into the note and adds
vibrato.
`decay(seconds, lifetime)` is an exponential envelope, and `faded(signal, attack, release)` fades both ends. All times
are in seconds.
"""

from tools.sound.cheese_moon.chip import eighth, quarter, square, static, triangle
from tools.sound.instruments import sung
from tools.sound.synth import Signal, decay, faded, glide, layer


def lead(hz: float, seconds: float) -> Signal:
    return faded(quarter(sung(hz, seconds, vibrato=0.009)) * (0.6 + 0.4 * decay(seconds, 0.1)), 0.004, 0.035)


def hollow(hz: float, seconds: float) -> Signal:
    return faded(square(sung(hz, seconds, vibrato=0.01)) * decay(seconds, 0.7), 0.006, 0.04)


def squeak(hz: float, seconds: float) -> Signal:
    """A mouse: it scoops up into each note."""
    return faded(eighth(sung(hz, seconds, scoop=0.12)) * decay(seconds, 0.25), 0.004, 0.03)


def blip(hz: float, seconds: float) -> Signal:
    """A short tone that overlaps the next note a little, so that a quick arpeggio doesn't rattle."""
    length = seconds + 0.012
    return faded(square(glide(length, hz)) * decay(length, 0.12), 0.004, 0.016)


def star(hz: float, seconds: float) -> Signal:
    length = seconds + 0.2
    return faded(triangle(glide(length, hz)) * decay(length, 0.12), 0.003, 0.1)


def bass(hz: float, seconds: float) -> Signal:
    return faded(triangle(glide(seconds, hz)) * decay(seconds, 0.8), 0.004, 0.03)


def drum(hz: float, seconds: float) -> Signal:
    """A triangle that dives to its pitch."""
    return faded(triangle(hz * (1 + 2 * decay(seconds, 0.018))) * decay(seconds, seconds / 3), 0.002, seconds / 3)


def hiss(rate: float, seconds: float) -> Signal:
    return faded(static(glide(seconds, rate)) * decay(seconds, seconds / 4), 0.002, seconds / 3)


def snare() -> Signal:
    return layer(hiss(7000, 0.15), 0.5 * drum(170, 0.08))

"""Sounds for curses. Each opens with the same sour fall of a tritone, and then acts out what the curse does.

Times are in seconds and frequencies in hertz. `layer` mixes sounds that start together, and `sequence` mixes pairs of
(start time, sound). A factor in front of a sound is its volume. The building blocks are:

    bloop(seconds, *pitches)             a soft tone that slides through the pitches
    burst(low, high, lifetime)           a puff of noise between two frequencies
    contour(seconds, *levels)            a volume envelope through the levels
    crackle(seconds, count, low, high)   that many clicks of noise, dying away
    faded(signal, attack, release)       the signal faded in and out
    glide(seconds, *pitches)             a pitch that slides through those frequencies
    harmonics(pitch, levels)             a tone with those levels of its harmonics
    run(instrument, notes, seconds)      the notes in turn, where "+" makes a chord and "-" holds a note
    saturated(signal, drive)             soft clipping
    thump(hz, lifetime)                  a drum whose pitch falls from `1 + bend` times `hz`
    whoosh(seconds, *cutoffs)            noise through a low-pass filter that slides through the cutoffs
    wobble(seconds, hz, depth)           a factor that swings around 1, for tremolo
    woodblock(hz)                        a knock on wood
"""

from tools.sound.drums import burst, thump, woodblock
from tools.sound.effects.gestures import bloop, crackle, run, whoosh
from tools.sound.filters import lowpass, saturated
from tools.sound.instruments import chime
from tools.sound.synth import Signal, contour, faded, glide, harmonics, layer, normalised, sequence, wobble

MOTIF_HIGH = 622
MOTIF_LOW = 440
TWIST_START = 0.24


def whine(seconds: float, *pitches: float) -> Signal:
    """Two nasal pipes, a quarter tone apart."""
    pitch = glide(seconds, *pitches)
    first, second = (harmonics(pitch * tune, (1, 0.25, 0.6, 0.15, 0.3, 0.05, 0.12)) for tune in (1, 1.03))
    return normalised(faded(lowpass(first + 0.5 * second, 2800), 0.005, seconds / 4))


def cursed(twist: Signal) -> Signal:
    """Returns the motif that all the curses share, followed by `twist`, which is this curse's own sound."""
    motif = sequence([(0, whine(0.085, MOTIF_HIGH)), (0.095, whine(0.135, MOTIF_LOW, MOTIF_LOW, 415))])
    return sequence([(0, 0.65 * motif), (TWIST_START, normalised(twist))])


def lead_feet() -> Signal:
    """The tune runs down under two heavy steps."""
    step = saturated(layer(thump(70, 0.035), 0.8 * woodblock(210), 0.4 * burst(200, 900, 0.02)), 2.5)
    return cursed(sequence([(0, 0.7 * whine(0.5, 311, 190, 98)), (0.02, 0.8 * step), (0.26, step)]))


def jitters() -> Signal:
    return cursed(
        sequence(
            (0.032 * step, whine(0.03, (MOTIF_LOW if step % 2 else MOTIF_HIGH) * 1.08**step)) for step in range(11)
        )
    )


def muddle() -> Signal:
    """The motif comes back the wrong way round, and reels."""
    return cursed(sequence([(0, whine(0.09, MOTIF_LOW)), (0.1, whine(0.32, MOTIF_HIGH, 880, 440, 830, 415, 740))]))


def hiccups() -> Signal:
    hic = sequence([(0, 0.3 * burst(700, 2400, 0.008)), (0.008, whine(0.06, 480, 1050, 1250))])
    hic_and_plop = sequence([(0, hic), (0.08, 0.7 * bloop(0.08, 420, 190, 230))])
    return cursed(sequence([(0.04, hic_and_plop), (0.26, hic_and_plop)]))


def damp() -> Signal:
    """A fuse is doused, and drips."""
    fizzle = whoosh(0.22, 5000, 2200, 500, attack=0.005)
    return cursed(
        sequence([(0, fizzle), (0.2, bloop(0.06, 650, 800, 1600)), (0.33, 0.8 * bloop(0.07, 520, 620, 1250))])
    )


def short_fuse() -> Signal:
    """A fuse races up and pops too soon."""
    seconds = 0.17
    fuse = layer(whoosh(seconds, 2500, 7000), 0.7 * crackle(seconds, 8, 2500, 6000), 0.4 * whine(seconds, 620, 1760))
    pop = saturated(layer(thump(120, 0.03, bend=3), burst(400, 3000, 0.025, seed=18)), 2.5)
    return cursed(sequence([(0, 0.7 * fuse), (seconds, pop)]))


def passed() -> Signal:
    """A slap on the back, and the motif slurred into a sneer."""
    slap = layer(burst(800, 3500, 0.01), 0.6 * bloop(0.05, 240, 520))
    sneer = whine(0.24, MOTIF_LOW, MOTIF_HIGH, MOTIF_HIGH, MOTIF_LOW, 415) * wobble(0.24, 24, 0.35)
    return sequence([(0, 0.7 * slap), (0.03, sneer)])


def ended() -> Signal:
    """The curses' tritone rises instead of falling, and resolves to a fifth."""
    lifting = whine(0.15, MOTIF_LOW, MOTIF_HIGH) * contour(0.15, 1, 0.5)
    return sequence([(0, 0.6 * lifting), (0.13, run(chime, "E5 A5+E6", 0.12))])

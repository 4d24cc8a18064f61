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

from tools.sound.drums import noise_burst, thump, woodblock
from tools.sound.effects.gestures import crackle, play_notes, soft_slide, swept_noise
from tools.sound.filters import lowpass, saturated
from tools.sound.instruments import chime
from tools.sound.synth import (
    Signal,
    faded_in_out,
    harmonics,
    layer,
    lfo,
    linear_envelope,
    mix_at_times,
    normalised,
    pitch_curve,
)

MOTIF_HIGH = 622
MOTIF_LOW = 440
TWIST_START = 0.24


def whine(seconds: float, *pitches: float) -> Signal:
    """Two nasal pipes, a quarter tone apart."""
    pitch = pitch_curve(seconds, *pitches)
    first, second = (harmonics(pitch * tune, (1, 0.25, 0.6, 0.15, 0.3, 0.05, 0.12)) for tune in (1, 1.03))
    return normalised(faded_in_out(lowpass(first + 0.5 * second, 2800), 0.005, seconds / 4))


def cursed(twist: Signal) -> Signal:
    """Returns the motif that all the curses share, followed by `twist`, which is this curse's own sound."""
    motif = mix_at_times([(0, whine(0.085, MOTIF_HIGH)), (0.095, whine(0.135, MOTIF_LOW, MOTIF_LOW, 415))])
    return mix_at_times([(0, 0.65 * motif), (TWIST_START, normalised(twist))])


def lead_feet() -> Signal:
    """The tune runs down under two heavy steps."""
    step = saturated(layer(thump(70, 0.035), 0.8 * woodblock(210), 0.4 * noise_burst(200, 900, 0.02)), 2.5)
    return cursed(mix_at_times([(0, 0.7 * whine(0.5, 311, 190, 98)), (0.02, 0.8 * step), (0.26, step)]))


def jitters() -> Signal:
    return cursed(
        mix_at_times(
            (0.032 * step, whine(0.03, (MOTIF_LOW if step % 2 else MOTIF_HIGH) * 1.08**step)) for step in range(11)
        )
    )


def muddle() -> Signal:
    """The motif comes back the wrong way round, and reels."""
    return cursed(mix_at_times([(0, whine(0.09, MOTIF_LOW)), (0.1, whine(0.32, MOTIF_HIGH, 880, 440, 830, 415, 740))]))


def hiccups() -> Signal:
    hic = mix_at_times([(0, 0.3 * noise_burst(700, 2400, 0.008)), (0.008, whine(0.06, 480, 1050, 1250))])
    hic_and_plop = mix_at_times([(0, hic), (0.08, 0.7 * soft_slide(0.08, 420, 190, 230))])
    return cursed(mix_at_times([(0.04, hic_and_plop), (0.26, hic_and_plop)]))


def damp() -> Signal:
    """A fuse is doused, and drips."""
    fizzle = swept_noise(0.22, 5000, 2200, 500, attack=0.005)
    return cursed(
        mix_at_times(
            [(0, fizzle), (0.2, soft_slide(0.06, 650, 800, 1600)), (0.33, 0.8 * soft_slide(0.07, 520, 620, 1250))]
        )
    )


def short_fuse() -> Signal:
    """A fuse races up and pops too soon."""
    seconds = 0.17
    fuse = layer(
        swept_noise(seconds, 2500, 7000), 0.7 * crackle(seconds, 8, 2500, 6000), 0.4 * whine(seconds, 620, 1760)
    )
    pop = saturated(layer(thump(120, 0.03, bend=3), noise_burst(400, 3000, 0.025, seed=18)), 2.5)
    return cursed(mix_at_times([(0, 0.7 * fuse), (seconds, pop)]))


def passed() -> Signal:
    """A slap on the back, and the motif slurred into a sneer."""
    slap = layer(noise_burst(800, 3500, 0.01), 0.6 * soft_slide(0.05, 240, 520))
    sneer = whine(0.24, MOTIF_LOW, MOTIF_HIGH, MOTIF_HIGH, MOTIF_LOW, 415) * lfo(0.24, 24, 0.35)
    return mix_at_times([(0, 0.7 * slap), (0.03, sneer)])


def ended() -> Signal:
    """The curses' tritone rises instead of falling, and resolves to a fifth."""
    lifting = whine(0.15, MOTIF_LOW, MOTIF_HIGH) * linear_envelope(0.15, 1, 0.5)
    return mix_at_times([(0, 0.6 * lifting), (0.13, play_notes(chime, "E5 A5+E6", 0.12))])

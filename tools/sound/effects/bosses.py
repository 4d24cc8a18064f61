"""Sounds for a boss's entrance, its armour, its daze and its defeat.

Times are in seconds, and frequencies in Hz. `thump` is a drum hit, with a pitch and a decay time. `burst` is noise
between two frequencies, with a decay time. `bloop`, `boing` and `glide` take a length and the pitches to slide through,
and `whoosh` a length and filter cutoffs. `wobble` takes a length, a rate and a depth, and `crackle` a length, a number
of clicks and two frequencies. `with_reverb` adds reverb, with its time and its level.

`struck(hz, seconds, modes)` sums decaying sine waves. Each mode is a multiple of `hz`, a level and a decay time.
`run(instrument, notes, seconds)` plays the notes in that time. "+" joins notes into a chord, and "-" holds a note.
"""

from tools.sound.drums import anvil, noise_burst, thump
from tools.sound.effects.bombs import blast
from tools.sound.effects.gestures import boing, crackle, play_notes, soft_slide, swept_noise
from tools.sound.filters import lowpass, saturated, with_reverb
from tools.sound.instruments import brass, chime, strings, timpani
from tools.sound.synth import (
    SAMPLE_RATE,
    Signal,
    decaying_partials,
    faded_in_out,
    layer,
    lfo,
    mix_at_times,
    normalised,
    pitch_curve,
    saw,
)


def clang() -> Signal:
    """A thick plate and a ricochet. It rings clean and high, to be heard through the blast that caused it."""
    modes = [(1, 1, 0.16), (1.012, 0.6, 0.2), (2.09, 0.8, 0.13), (2.76, 0.7, 0.1), (4.1, 0.5, 0.06), (5.4, 0.3, 0.04)]
    plate = layer(normalised(decaying_partials(740, 0.6, modes)), 0.4 * anvil(1660))
    return with_reverb(
        mix_at_times([(0, saturated(plate, 1.4)), (0.04, 0.25 * soft_slide(0.25, 3200, 2100, 1600))]), 0.5
    )


def stunned() -> Signal:
    """A great bonk, a head that reels, and stars."""
    bonk = saturated(layer(thump(98, 0.07, bend=2), decaying_partials(196, 0.4, [(1, 1, 0.1), (2.3, 0.7, 0.06)])), 2)
    stars = play_notes(chime, "E6 B6 G6 E6 B6 G6 E6 B6", 0.6)
    return with_reverb(
        mix_at_times([(0, bonk), (0.06, 0.6 * boing(0.7, 440, 330, 210, vibrato_hz=8)), (0.2, 0.35 * stars)])
    )


def collapse() -> Signal:
    """A falling groan under pops that come ever faster, then one great crash."""
    seconds = 1.4
    throat = saw(pitch_curve(seconds, 210, 190, 120, 48) * lfo(seconds, 13, 0.06)) * lfo(seconds, 29, 0.4)
    groan = faded_in_out(lowpass(saturated(throat, 2), 1100), 0.02, 0.4)
    pops = mix_at_times(
        (start, saturated(layer(thump(120 - 9 * pop, 0.04, bend=2), noise_burst(250, 2200, 0.05, seed=30 + pop)), 2))
        for pop, start in enumerate((0, 0.28, 0.52, 0.72, 0.88, 1.0))
    )
    crash = layer(normalised(blast()), 0.5 * thump(42, 0.2, bend=2), 0.4 * noise_burst(60, 500, 0.28, seed=36))
    return with_reverb(
        mix_at_times([(0, 0.3 * groan), (0, 0.5 * pops), (1.2, crash), (1.45, 0.2 * crackle(0.75, 16, 400, 2200))])
    )


def entrance() -> Signal:
    """Two heavy steps, and low horns that swell on a tritone."""
    steps = mix_at_times([(0, 0.7 * timpani(73.4, 0.1)), (0.2, 0.7 * timpani(77.8, 0.1)), (0.42, timpani(73.4, 0.3))])
    horns = play_notes(brass, "D3+A3 Eb3+Bb3 D2+D3+G#3+D4 - - -", 1.26)
    shiver = play_notes(strings, "D5+Eb5", 0.8)
    shiver *= lfo(len(shiver) / SAMPLE_RATE, 11, 0.5)
    return with_reverb(mix_at_times([(0, 0.6 * saturated(steps, 1.6)), (0, horns), (0.42, 0.18 * shiver)]), 0.9, 0.25)


def storm() -> Signal:
    """A clap of thunder that rolls away, under a gust."""
    clap = saturated(layer(thump(52, 0.12, bend=2.5), noise_burst(200, 3000, 0.06, seed=40)), 2.5)
    roll = noise_burst(60, 420, 0.25, attack=0.04, seed=41)
    return with_reverb(
        mix_at_times([(0, clap), (0.03, 0.6 * roll), (0, 0.45 * swept_noise(0.9, 2600, 1400, 400))]), 0.7
    )

"""Sounds for a boss's entrance, its armour, its stun, its storm and its defeat."""

from tools.sound.drums import anvil, noise_burst, thump
from tools.sound.effects.bombs import blast
from tools.sound.effects.gestures import boing, crackle, play_notes, soft_slide, swept_noise
from tools.sound.filters import lowpass, saturated, with_reverb
from tools.sound.instruments import brass, chime, strings, timpani
from tools.sound.synth import (
    SAMPLE_RATE,
    Partial,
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
    partials = [
        Partial(ratio=1, level=1, decay_seconds=0.16),
        Partial(ratio=1.012, level=0.6, decay_seconds=0.2),
        Partial(ratio=2.09, level=0.8, decay_seconds=0.13),
        Partial(ratio=2.76, level=0.7, decay_seconds=0.1),
        Partial(ratio=4.1, level=0.5, decay_seconds=0.06),
        Partial(ratio=5.4, level=0.3, decay_seconds=0.04),
    ]
    plate = layer(normalised(decaying_partials(hz=740, seconds=0.6, partials=partials)), 0.4 * anvil(hz=1660))
    return with_reverb(
        mix_at_times(
            [(0, saturated(plate, drive=1.4)), (0.04, 0.25 * soft_slide(seconds=0.25, hz=[3200, 2100, 1600]))]
        ),
        seconds=0.5,
    )


def stunned() -> Signal:
    """A great bonk, a head that reels, and stars."""
    bonk = saturated(
        layer(
            thump(hz=98, decay_seconds=0.07, bend=2),
            decaying_partials(
                hz=196,
                seconds=0.4,
                partials=[
                    Partial(ratio=1, level=1, decay_seconds=0.1),
                    Partial(ratio=2.3, level=0.7, decay_seconds=0.06),
                ],
            ),
        ),
        drive=2,
    )
    stars = play_notes(chime, "E6 B6 G6 E6 B6 G6 E6 B6", seconds=0.6)
    return with_reverb(
        mix_at_times(
            [(0, bonk), (0.06, 0.6 * boing(seconds=0.7, hz=[440, 330, 210], vibrato_hz=8)), (0.2, 0.35 * stars)]
        )
    )


def collapse() -> Signal:
    """A falling groan under pops that come ever faster, then one great crash."""
    seconds = 1.4
    pitches_hz = 210, 190, 120, 48
    vibrato, tremolo = lfo(seconds, hz=13, depth=0.06), lfo(seconds, hz=29, depth=0.4)
    throat = saw(pitch_curve(seconds, *pitches_hz) * vibrato) * tremolo
    groan = faded_in_out(lowpass(saturated(throat, drive=2), hz=1100), attack_seconds=0.02, release_seconds=0.4)
    pops = mix_at_times(
        (
            start,
            saturated(
                layer(
                    thump(hz=120 - 9 * pop, decay_seconds=0.04, bend=2),
                    noise_burst(low_hz=250, high_hz=2200, decay_seconds=0.05, seed=30 + pop),
                ),
                drive=2,
            ),
        )
        for pop, start in enumerate((0, 0.28, 0.52, 0.72, 0.88, 1.0))
    )
    crash = layer(
        normalised(blast()),
        0.5 * thump(hz=42, decay_seconds=0.2, bend=2),
        0.4 * noise_burst(low_hz=60, high_hz=500, decay_seconds=0.28, seed=36),
    )
    return with_reverb(
        mix_at_times(
            [
                (0, 0.3 * groan),
                (0, 0.5 * pops),
                (1.2, crash),
                (1.45, 0.2 * crackle(seconds=0.75, count=16, low_hz=400, high_hz=2200)),
            ]
        )
    )


def entrance() -> Signal:
    """Two heavy steps, and low horns that swell on a tritone."""
    steps = mix_at_times(
        [
            (0, 0.7 * timpani(hz=73.4, seconds=0.1)),
            (0.2, 0.7 * timpani(hz=77.8, seconds=0.1)),
            (0.42, timpani(hz=73.4, seconds=0.3)),
        ]
    )
    horns = play_notes(brass, "D3+A3 Eb3+Bb3 D2+D3+G#3+D4 - - -", seconds=1.26)
    shiver = play_notes(strings, "D5+Eb5", seconds=0.8)
    shiver *= lfo(seconds=len(shiver) / SAMPLE_RATE, hz=11, depth=0.5)
    return with_reverb(
        mix_at_times([(0, 0.6 * saturated(steps, drive=1.6)), (0, horns), (0.42, 0.18 * shiver)]), seconds=0.9, wet=0.25
    )


def storm() -> Signal:
    """A clap of thunder that rolls away, under a gust."""
    clap = saturated(
        layer(
            thump(hz=52, decay_seconds=0.12, bend=2.5),
            noise_burst(low_hz=200, high_hz=3000, decay_seconds=0.06, seed=40),
        ),
        drive=2.5,
    )
    roll = noise_burst(low_hz=60, high_hz=420, decay_seconds=0.25, attack_seconds=0.04, seed=41)
    return with_reverb(
        mix_at_times(
            [(0, clap), (0.03, 0.6 * roll), (0, 0.45 * swept_noise(seconds=0.9, cutoffs_hz=[2600, 1400, 400]))]
        ),
        seconds=0.7,
    )

"""Sounds that tell the player something: pick-ups, the exit, the clock and the menus.

In a string of notes, "-" holds the step before, "." is a rest, and "+" joins notes that sound together.
"""

from tools.sound.drums import thump, woodblock
from tools.sound.effects.gestures import play_notes, soft_slide, swept_noise
from tools.sound.filters import lowpass, saturated, with_reverb
from tools.sound.instruments import brass, celesta, chime, marimba, ukulele
from tools.sound.synth import (
    Partial,
    Signal,
    decaying_partials,
    faded_in_out,
    layer,
    lfo,
    mix_at_times,
    pitch_curve,
    saw,
)


def item() -> Signal:
    return layer(play_notes(chime, "G5 C6 G6", seconds=0.14), 0.5 * play_notes(ukulele, "G4 C5 G5", seconds=0.14))


def item_rare() -> Signal:
    sparkle = play_notes(chime, "G5 C6 D6 E6 G6 E6 C7 -", seconds=0.42)
    return with_reverb(layer(sparkle, 0.7 * play_notes(marimba, "C4 G4 C5 E5+G5", seconds=0.42)), seconds=0.9, wet=0.3)


def shield_end() -> Signal:
    drain = soft_slide(seconds=0.42, hz=[780, 520, 200]) * lfo(seconds=0.42, hz=17, depth=0.6)
    return layer(play_notes(chime, "E6 B5 G5 D5", seconds=0.3), 0.4 * drain)


def exit_open() -> Signal:
    latch = layer(
        thump(hz=110, decay_seconds=0.05),
        0.6 * woodblock(hz=420),
        0.3 * swept_noise(seconds=0.4, cutoffs_hz=[250, 900]),
    )
    bells = play_notes(celesta, "F4+C5 F5 A5 G5+D6 - G6", seconds=0.45)
    return with_reverb(mix_at_times([(0, 0.6 * latch), (0.07, bells)]), seconds=0.8, wet=0.3)


def exit_anger() -> Signal:
    """A blast has hit the exit, which lets enemies out."""
    seconds = 0.7
    growl = saw(pitch_curve(seconds, 70, 104, 98, 62)) * lfo(seconds, hz=27, depth=0.7)
    throat = faded_in_out(lowpass(saturated(growl, drive=2), hz=900), attack_seconds=0.01, release_seconds=0.25)
    return with_reverb(
        layer(
            0.5 * throat,
            play_notes(brass, "D3+G#3 . Eb3+A3 - - -", seconds=0.6),
            0.7 * thump(hz=60, decay_seconds=0.09, bend=2),
        )
    )


def hurry() -> Signal:
    call = "A4+D5 A4+D5 . Bb4+Eb5 Bb4+Eb5 . B4+E5 - -"
    return with_reverb(
        layer(
            play_notes(brass, call, seconds=0.72), 0.4 * play_notes(chime, "D6 D6 . Eb6 Eb6 . E6 E6 E6", seconds=0.72)
        )
    )


def roused() -> Signal:
    """The last enemies begin to chase the players.

    It is two whoops of a siren and a sour stab. `hurry` climbs in steps, so the two are not confused.
    """
    seconds = 0.16
    whoop = faded_in_out(
        lowpass(saw(pitch_curve(seconds, 440, 830, 990)), hz=2600), attack_seconds=0.006, release_seconds=0.03
    )
    stab = layer(play_notes(brass, "E3+Bb3+E4+F4", seconds=0.3), 0.7 * thump(hz=70, decay_seconds=0.07, bend=2))
    return with_reverb(mix_at_times([(0, 0.45 * whoop), (0.17, 0.5 * whoop), (0.35, stab)]), seconds=0.5)


def tick() -> Signal:
    """The clock counts one of a level's last seconds."""
    return layer(
        woodblock(hz=1175),
        0.5 * decaying_partials(hz=587, seconds=0.14, partials=[Partial(ratio=1, level=1, decay_seconds=0.035)]),
    )


def time_up() -> Signal:
    """An alarm clock, and a horn that disapproves."""
    alarm = play_notes(chime, "A5 C6 A5 C6 A5 C6 A5 C6", seconds=0.36)
    horn = layer(play_notes(brass, "Eb3+A3+C4 D3+G#3+B3 - -", seconds=0.7), 0.6 * thump(hz=65, decay_seconds=0.1))
    return with_reverb(mix_at_times([(0, 0.7 * alarm), (0.36, horn)]))


def tally() -> Signal:
    """The score counts up on the results screen."""
    return decaying_partials(
        hz=1319,
        seconds=0.045,
        partials=[Partial(ratio=1, level=1, decay_seconds=0.014), Partial(ratio=2, level=0.2, decay_seconds=0.008)],
    )


def menu_move() -> Signal:
    return decaying_partials(
        hz=784,
        seconds=0.08,
        partials=[
            Partial(ratio=1, level=1, decay_seconds=0.02),
            Partial(ratio=2, level=0.15, decay_seconds=0.012),
            Partial(ratio=4, level=0.15, decay_seconds=0.006),
        ],
    )


def menu_pick() -> Signal:
    return layer(play_notes(ukulele, "G4 C5 -", seconds=0.18), 0.8 * play_notes(chime, "G5 C6", seconds=0.12))


def menu_back() -> Signal:
    return layer(play_notes(ukulele, "C5 G4", seconds=0.14), 0.5 * soft_slide(seconds=0.07, hz=[523, 494]))


def menu_deny() -> Signal:
    return lowpass(play_notes(brass, "Eb3+A3 . D3+G#3 -", seconds=0.22), hz=1100)


def pause() -> Signal:
    return layer(play_notes(chime, "G5 D5 A5", seconds=0.21), 0.5 * play_notes(ukulele, "G4 D4 A4", seconds=0.21))

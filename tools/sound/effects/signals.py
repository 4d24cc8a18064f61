"""Sounds that tell the player something: pick-ups, the exit, the clock and the menus.

Times are in seconds, and frequencies in Hz. `sequence` mixes pairs of a start time and a sound.

- `run(instrument, notes, seconds)` plays notes in equal steps, where `.` rests, `-` holds and `+` makes a chord.
- `bloop(seconds, *pitches)` is a soft tone that slides through the pitches.
- `glide(seconds, *pitches)` is a sliding frequency, and `wobble(seconds, hz, depth)` is a vibrato or a tremolo.
- `whoosh(seconds, *cutoffs)` is noise through a sliding low-pass filter.
- `thump(hz, decay_time, bend)` is a drum whose pitch falls from `1 + bend` times `hz`.
- `struck(hz, seconds, modes)` adds up sine waves. Each mode is a multiple of `hz`, a level and a decay time.
- `faded(signal, attack, release)` fades in and out, and `saturated(signal, drive)` clips softly.
- `in_room(signal, seconds, wet_level)` adds reverb.
"""

from tools.sound.drums import thump, woodblock
from tools.sound.effects.gestures import play_notes, soft_slide, swept_noise
from tools.sound.filters import lowpass, saturated, with_reverb
from tools.sound.instruments import brass, celesta, chime, marimba, ukulele
from tools.sound.synth import Signal, decaying_partials, faded_in_out, layer, lfo, mix_at_times, pitch_curve, saw


def item() -> Signal:
    return layer(play_notes(chime, "G5 C6 G6", 0.14), 0.5 * play_notes(ukulele, "G4 C5 G5", 0.14))


def item_rare() -> Signal:
    sparkle = play_notes(chime, "G5 C6 D6 E6 G6 E6 C7 -", 0.42)
    return with_reverb(layer(sparkle, 0.7 * play_notes(marimba, "C4 G4 C5 E5+G5", 0.42)), 0.9, 0.3)


def shield_end() -> Signal:
    drain = soft_slide(0.42, 780, 520, 200) * lfo(0.42, 17, 0.6)
    return layer(play_notes(chime, "E6 B5 G5 D5", 0.3), 0.4 * drain)


def exit_open() -> Signal:
    latch = layer(thump(110, 0.05), 0.6 * woodblock(420), 0.3 * swept_noise(0.4, 250, 900))
    bells = play_notes(celesta, "F4+C5 F5 A5 G5+D6 - G6", 0.45)
    return with_reverb(mix_at_times([(0, 0.6 * latch), (0.07, bells)]), 0.8, 0.3)


def exit_anger() -> Signal:
    seconds = 0.7
    growl = saw(pitch_curve(seconds, 70, 104, 98, 62)) * lfo(seconds, 27, 0.7)
    throat = faded_in_out(lowpass(saturated(growl, 2), 900), 0.01, 0.25)
    return with_reverb(layer(0.5 * throat, play_notes(brass, "D3+G#3 . Eb3+A3 - - -", 0.6), 0.7 * thump(60, 0.09, 2)))


def hurry() -> Signal:
    call = "A4+D5 A4+D5 . Bb4+Eb5 Bb4+Eb5 . B4+E5 - -"
    return with_reverb(
        layer(play_notes(brass, call, 0.72), 0.4 * play_notes(chime, "D6 D6 . Eb6 Eb6 . E6 E6 E6", 0.72))
    )


def roused() -> Signal:
    """Two whoops of a siren and a sour stab; `hurry` climbs in steps, so the two are not confused."""
    whoop = faded_in_out(lowpass(saw(pitch_curve(0.16, 440, 830, 990)), 2600), 0.006, 0.03)
    stab = layer(play_notes(brass, "E3+Bb3+E4+F4", 0.3), 0.7 * thump(70, 0.07, bend=2))
    return with_reverb(mix_at_times([(0, 0.45 * whoop), (0.17, 0.5 * whoop), (0.35, stab)]), 0.5)


def tick() -> Signal:
    return layer(woodblock(1175), 0.5 * decaying_partials(587, 0.14, [(1, 1, 0.035)]))


def time_up() -> Signal:
    """An alarm clock, and a horn that disapproves."""
    alarm = play_notes(chime, "A5 C6 A5 C6 A5 C6 A5 C6", 0.36)
    horn = layer(play_notes(brass, "Eb3+A3+C4 D3+G#3+B3 - -", 0.7), 0.6 * thump(65, 0.1))
    return with_reverb(mix_at_times([(0, 0.7 * alarm), (0.36, horn)]))


def tally() -> Signal:
    return decaying_partials(1319, 0.045, [(1, 1, 0.014), (2, 0.2, 0.008)])


def menu_move() -> Signal:
    return decaying_partials(784, 0.08, [(1, 1, 0.02), (2, 0.15, 0.012), (4, 0.15, 0.006)])


def menu_pick() -> Signal:
    return layer(play_notes(ukulele, "G4 C5 -", 0.18), 0.8 * play_notes(chime, "G5 C6", 0.12))


def menu_back() -> Signal:
    return layer(play_notes(ukulele, "C5 G4", 0.14), 0.5 * soft_slide(0.07, 523, 494))


def menu_deny() -> Signal:
    return lowpass(play_notes(brass, "Eb3+A3 . D3+G#3 -", 0.22), 1100)


def pause() -> Signal:
    return layer(play_notes(chime, "G5 D5 A5", 0.21), 0.5 * play_notes(ukulele, "G4 D4 A4", 0.21))

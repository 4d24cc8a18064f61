"""Sounds that belong to one kind of enemy each.

Times are in seconds, and frequencies in Hz. `sequence` mixes pairs of a start time and a sound.

- `run(instrument, notes, seconds)` plays notes in equal steps, where `.` rests, `-` holds and `+` makes a chord.
- `bloop(seconds, *pitches)` is a soft tone that slides through the pitches.
- `glide(seconds, *pitches)` is a sliding frequency, and `wobble(seconds, hz, depth)` is a vibrato or a tremolo.
- `whoosh(seconds, *cutoffs)` is noise through a sliding low-pass filter.
- `thump(hz, decay_time, bend)` is a drum whose pitch falls from `1 + bend` times `hz`.
- `burst(low, high, decay_time)` is a puff of noise, and `crackle(seconds, count, low, high)` scatters many puffs.
- `faded(signal, attack, release)` fades in and out, and `saturated(signal, drive)` clips softly.
"""

from tools.sound.drums import noise_burst, thump, woodblock
from tools.sound.effects.gestures import crackle, play_notes, soft_slide, swept_noise
from tools.sound.filters import bandpass, lowpass, saturated
from tools.sound.instruments import brass
from tools.sound.synth import Signal, faded_in_out, layer, lfo, mix_at_times, pitch_curve, saw


def wasp() -> Signal:
    """A buzz that dives."""
    seconds = 0.45
    return faded_in_out(
        bandpass(saw(pitch_curve(seconds, 240, 290, 150) * lfo(seconds, 17, 0.05)), 300, 2600), 0.01, 0.2
    )


def mole() -> Signal:
    """Quick scrapes, and falling earth."""
    scrapes = mix_at_times((0.09 * scrape, noise_burst(300, 1600, 0.02, seed=50 + scrape)) for scrape in range(5))
    return layer(scrapes, 0.5 * crackle(0.5, 12, 300, 1400), 0.5 * thump(110, 0.04))


def crab() -> Signal:
    """Claws that snap."""
    return mix_at_times([(0, woodblock(900)), (0.07, woodblock(1250)), (0.17, woodblock(900)), (0.23, woodblock(1400))])


def penguin() -> Signal:
    """Two honks through the nose."""
    short, long = (
        faded_in_out(
            bandpass(saw(pitch_curve(seconds, 390, 470, 410) * lfo(seconds, 40, 0.03)), 700, 2200), 0.008, 0.05
        )
        for seconds in (0.11, 0.24)
    )
    return mix_at_times([(0, short), (0.15, long)])


def slug() -> Signal:
    """Thick bubbles, and a hiss."""
    bubbles = mix_at_times(
        [(0, soft_slide(0.1, 150, 320)), (0.1, soft_slide(0.09, 190, 400)), (0.22, soft_slide(0.14, 130, 300))]
    )
    return layer(bubbles, 0.2 * swept_noise(0.5, 4000, 2500))


def imp() -> Signal:
    """A cackle, while bellows fill."""
    cackle = mix_at_times((0.08 * laugh, soft_slide(0.07, 1150 - 90 * laugh, 820 - 70 * laugh)) for laugh in range(4))
    return layer(cackle, 0.4 * swept_noise(0.5, 400, 1500, attack=0.2))


def hound() -> Signal:
    bark = saturated(faded_in_out(lowpass(saw(pitch_curve(0.12, 260, 380, 190)), 1500), 0.004, 0.07), 2.5)
    return mix_at_times([(0, bark), (0.18, bark)])


def elite() -> Signal:
    """A herald's call."""
    return play_notes(brass, "A3 A3 E4+A4 -", 0.45)

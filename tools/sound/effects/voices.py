"""Sounds that belong to one kind of enemy each.

The numbers after the length in a `pitch_curve` are the frequencies, in Hz, that it slides through.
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
        bandpass(saw(pitch_curve(seconds, 240, 290, 150) * lfo(seconds, hz=17, depth=0.05)), low_hz=300, high_hz=2600),
        attack_seconds=0.01,
        release_seconds=0.2,
    )


def mole() -> Signal:
    """Quick scrapes, and falling earth."""
    scrapes = mix_at_times(
        (0.09 * scrape, noise_burst(low_hz=300, high_hz=1600, decay_seconds=0.02, seed=50 + scrape))
        for scrape in range(5)
    )
    return layer(
        scrapes, 0.5 * crackle(seconds=0.5, count=12, low_hz=300, high_hz=1400), 0.5 * thump(hz=110, decay_seconds=0.04)
    )


def crab() -> Signal:
    """Claws that snap."""
    return mix_at_times(
        [(0, woodblock(hz=900)), (0.07, woodblock(hz=1250)), (0.17, woodblock(hz=900)), (0.23, woodblock(hz=1400))]
    )


def penguin() -> Signal:
    """Two honks through the nose."""
    short, long = (
        faded_in_out(
            bandpass(
                saw(pitch_curve(seconds, 390, 470, 410) * lfo(seconds, hz=40, depth=0.03)), low_hz=700, high_hz=2200
            ),
            attack_seconds=0.008,
            release_seconds=0.05,
        )
        for seconds in (0.11, 0.24)
    )
    return mix_at_times([(0, short), (0.15, long)])


def slug() -> Signal:
    """Thick bubbles, and a hiss."""
    bubbles = mix_at_times(
        [
            (0, soft_slide(seconds=0.1, hz=[150, 320])),
            (0.1, soft_slide(seconds=0.09, hz=[190, 400])),
            (0.22, soft_slide(seconds=0.14, hz=[130, 300])),
        ]
    )
    return layer(bubbles, 0.2 * swept_noise(seconds=0.5, cutoffs_hz=[4000, 2500]))


def imp() -> Signal:
    """A cackle, while bellows fill."""
    cackle = mix_at_times(
        (0.08 * laugh, soft_slide(seconds=0.07, hz=[1150 - 90 * laugh, 820 - 70 * laugh])) for laugh in range(4)
    )
    return layer(cackle, 0.4 * swept_noise(seconds=0.5, cutoffs_hz=[400, 1500], attack_seconds=0.2))


def hound() -> Signal:
    seconds = 0.12
    bark = saturated(
        faded_in_out(
            lowpass(saw(pitch_curve(seconds, 260, 380, 190)), hz=1500), attack_seconds=0.004, release_seconds=0.07
        ),
        drive=2.5,
    )
    return mix_at_times([(0, bark), (0.18, bark)])


def elite() -> Signal:
    """A herald's call. The "-" holds the last chord, and `seconds` is the length of the whole bar."""
    return play_notes(brass, "A3 A3 E4+A4 -", seconds=0.45)

"""Sounds for curses. Each opens with the same sour fall of a tritone, and then acts out what the curse does."""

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

MOTIF_HIGH_HZ = 622
MOTIF_LOW_HZ = 440
TWIST_START_SECONDS = 0.24


def whine(seconds: float, *pitches_hz: float) -> Signal:
    """Two nasal pipes, a quarter tone apart."""
    pitch = pitch_curve(seconds, *pitches_hz)
    first, second = (harmonics(pitch * tune, levels=(1, 0.25, 0.6, 0.15, 0.3, 0.05, 0.12)) for tune in (1, 1.03))
    return normalised(
        faded_in_out(lowpass(first + 0.5 * second, hz=2800), attack_seconds=0.005, release_seconds=seconds / 4)
    )


def cursed(twist: Signal) -> Signal:
    """Returns the motif that all the curses share, followed by `twist`, which is this curse's own sound."""
    motif = mix_at_times([(0, whine(0.085, MOTIF_HIGH_HZ)), (0.095, whine(0.135, MOTIF_LOW_HZ, MOTIF_LOW_HZ, 415))])
    return mix_at_times([(0, 0.65 * motif), (TWIST_START_SECONDS, normalised(twist))])


def lead_feet() -> Signal:
    """The tune runs down under two heavy steps."""
    step = saturated(
        layer(
            thump(hz=70, decay_seconds=0.035),
            0.8 * woodblock(hz=210),
            0.4 * noise_burst(low_hz=200, high_hz=900, decay_seconds=0.02),
        ),
        drive=2.5,
    )
    return cursed(mix_at_times([(0, 0.7 * whine(0.5, 311, 190, 98)), (0.02, 0.8 * step), (0.26, step)]))


def jitters() -> Signal:
    return cursed(
        mix_at_times(
            (0.032 * step, whine(0.03, (MOTIF_LOW_HZ if step % 2 else MOTIF_HIGH_HZ) * 1.08**step))
            for step in range(11)
        )
    )


def muddle() -> Signal:
    """The motif comes back the wrong way round, and reels."""
    return cursed(
        mix_at_times([(0, whine(0.09, MOTIF_LOW_HZ)), (0.1, whine(0.32, MOTIF_HIGH_HZ, 880, 440, 830, 415, 740))])
    )


def hiccups() -> Signal:
    hic = mix_at_times(
        [(0, 0.3 * noise_burst(low_hz=700, high_hz=2400, decay_seconds=0.008)), (0.008, whine(0.06, 480, 1050, 1250))]
    )
    hic_and_plop = mix_at_times([(0, hic), (0.08, 0.7 * soft_slide(seconds=0.08, hz=[420, 190, 230]))])
    return cursed(mix_at_times([(0.04, hic_and_plop), (0.26, hic_and_plop)]))


def damp() -> Signal:
    """A fuse is doused, and drips."""
    fizzle = swept_noise(seconds=0.22, cutoffs_hz=[5000, 2200, 500], attack_seconds=0.005)
    return cursed(
        mix_at_times(
            [
                (0, fizzle),
                (0.2, soft_slide(seconds=0.06, hz=[650, 800, 1600])),
                (0.33, 0.8 * soft_slide(seconds=0.07, hz=[520, 620, 1250])),
            ]
        )
    )


def short_fuse() -> Signal:
    """A fuse races up and pops too soon."""
    seconds = 0.17
    fuse = layer(
        swept_noise(seconds, cutoffs_hz=[2500, 7000]),
        0.7 * crackle(seconds, count=8, low_hz=2500, high_hz=6000),
        0.4 * whine(seconds, 620, 1760),
    )
    pop = saturated(
        layer(
            thump(hz=120, decay_seconds=0.03, bend=3),
            noise_burst(low_hz=400, high_hz=3000, decay_seconds=0.025, seed=18),
        ),
        drive=2.5,
    )
    return cursed(mix_at_times([(0, 0.7 * fuse), (seconds, pop)]))


def passed() -> Signal:
    """A slap on the back, and the motif slurred into a sneer."""
    slap = layer(
        noise_burst(low_hz=800, high_hz=3500, decay_seconds=0.01), 0.6 * soft_slide(seconds=0.05, hz=[240, 520])
    )
    sneer = whine(0.24, MOTIF_LOW_HZ, MOTIF_HIGH_HZ, MOTIF_HIGH_HZ, MOTIF_LOW_HZ, 415) * lfo(
        seconds=0.24, hz=24, depth=0.35
    )
    return mix_at_times([(0, 0.7 * slap), (0.03, sneer)])


def ended() -> Signal:
    """The curses' tritone rises instead of falling, and resolves to a fifth."""
    seconds = 0.15
    lifting = whine(seconds, MOTIF_LOW_HZ, MOTIF_HIGH_HZ) * linear_envelope(seconds, 1, 0.5)
    return mix_at_times([(0, 0.6 * lifting), (0.13, play_notes(chime, "E5 A5+E6", seconds=0.12))])

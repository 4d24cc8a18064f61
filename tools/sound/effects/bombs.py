"""Sounds for bombs, and for what they break.

A thump starts at `1 + bend` times its pitch, and falls to it.
"""

from tools.sound.drums import noise_burst, thump, woodblock
from tools.sound.effects.gestures import crackle, soft_slide, swept_noise
from tools.sound.filters import lowpass, saturated, swept_lowpass, with_reverb
from tools.sound.synth import Signal, decay_envelope, faded_in_out, layer, mix_at_times, noise, normalised


def lay() -> Signal:
    fuse = noise_burst(low_hz=2500, high_hz=6000, decay_seconds=0.025, attack_seconds=0.015)
    return mix_at_times(
        [
            (0, soft_slide(seconds=0.11, hz=[420, 190, 230])),
            (0, 0.6 * thump(hz=110, decay_seconds=0.03)),
            (0.04, 0.1 * fuse),
        ]
    )


def kick() -> Signal:
    boot = layer(
        thump(hz=140, decay_seconds=0.028, bend=1.5), 0.5 * noise_burst(low_hz=600, high_hz=2800, decay_seconds=0.008)
    )
    return mix_at_times(
        [
            (0, boot),
            (0.015, 0.6 * soft_slide(seconds=0.15, hz=[260, 560])),
            (0.02, 0.2 * swept_noise(seconds=0.2, cutoffs_hz=[2200, 700])),
        ]
    )


def stop() -> Signal:
    bump = layer(thump(hz=150, decay_seconds=0.022, bend=0.5), 0.7 * woodblock(hz=360))
    return mix_at_times([(0, bump), (0.065, 0.25 * bump)])


def blast() -> Signal:
    """A crack, a boom and falling grit. The high frequencies fade fast, so a chain of blasts doesn't hiss."""
    seconds = 0.85
    cutoff = (
        220 + 2600 * decay_envelope(seconds, decay_seconds=0.05) + 700 * decay_envelope(seconds, decay_seconds=0.25)
    )
    roar = faded_in_out(
        normalised(swept_lowpass(noise(seconds, seed=11), cutoff)) * decay_envelope(seconds, decay_seconds=0.24),
        attack_seconds=0.001,
        release_seconds=0.3,
    )
    boom = layer(
        1.8 * roar,
        0.8 * thump(hz=52, decay_seconds=0.13, bend=3),
        0.5 * noise_burst(low_hz=500, high_hz=3500, decay_seconds=0.012),
    )
    body = lowpass(saturated(boom, drive=2.6), hz=4200)
    return with_reverb(
        mix_at_times([(0, body), (0.12, 0.1 * crackle(seconds=0.5, count=12, low_hz=600, high_hz=2400))]), seconds=0.8
    )


def brick() -> Signal:
    chunks = [(0, 1.0, 310), (0.05, 0.6, 470), (0.12, 0.45, 380), (0.2, 0.25, 560)]
    knocks = mix_at_times((start, gain * woodblock(hz)) for start, gain, hz in chunks)
    return layer(
        0.5 * knocks,
        crackle(seconds=0.28, count=14, low_hz=500, high_hz=2600),
        0.5 * noise_burst(low_hz=200, high_hz=1100, decay_seconds=0.05),
    )


def item_burn() -> Signal:
    sizzle = layer(
        0.5 * swept_noise(seconds=0.35, cutoffs_hz=[4200, 900], attack_seconds=0.005),
        0.3 * crackle(seconds=0.3, count=9, low_hz=1800, high_hz=4500),
    )
    return layer(sizzle, 0.45 * soft_slide(seconds=0.3, hz=[880, 700, 290]))

"""Sounds for bombs, and for what they break.

Times are in seconds, and frequencies in Hz. `sequence` mixes pairs of a start time and a sound.

- `bloop(seconds, *pitches)` is a soft tone that slides through the pitches.
- `whoosh(seconds, *cutoffs)` is noise through a sliding low-pass filter.
- `thump(hz, decay_time, bend)` is a drum whose pitch falls from `1 + bend` times `hz`.
- `burst(low, high, decay_time)` is a puff of noise, and `crackle(seconds, count, low, high)` scatters many puffs.
- `decay(seconds, decay_time)` is an envelope that falls from 1, and `swept` is a low-pass filter whose cutoff moves.
- `faded(signal, attack, release)` fades in and out, and `saturated(signal, drive)` clips softly.
- `in_room(signal, seconds, wet_level)` adds reverb.
"""

from tools.sound.drums import noise_burst, thump, woodblock
from tools.sound.effects.gestures import crackle, soft_slide, swept_noise
from tools.sound.filters import lowpass, saturated, swept_lowpass, with_reverb
from tools.sound.synth import Signal, decay_envelope, faded_in_out, layer, mix_at_times, noise, normalised


def lay() -> Signal:
    fuse = noise_burst(2500, 6000, 0.025, attack=0.015)
    return mix_at_times([(0, soft_slide(0.11, 420, 190, 230)), (0, 0.6 * thump(110, 0.03)), (0.04, 0.1 * fuse)])


def kick() -> Signal:
    boot = layer(thump(140, 0.028, bend=1.5), 0.5 * noise_burst(600, 2800, 0.008))
    return mix_at_times(
        [(0, boot), (0.015, 0.6 * soft_slide(0.15, 260, 560)), (0.02, 0.2 * swept_noise(0.2, 2200, 700))]
    )


def stop() -> Signal:
    bump = layer(thump(150, 0.022, bend=0.5), 0.7 * woodblock(360))
    return mix_at_times([(0, bump), (0.065, 0.25 * bump)])


def blast() -> Signal:
    """A crack, a boom and falling grit. The high frequencies fade fast, so a chain of blasts doesn't hiss."""
    seconds = 0.85
    cutoff = 220 + 2600 * decay_envelope(seconds, 0.05) + 700 * decay_envelope(seconds, 0.25)
    roar = faded_in_out(
        normalised(swept_lowpass(noise(seconds, seed=11), cutoff)) * decay_envelope(seconds, 0.24), 0.001, 0.3
    )
    boom = layer(1.8 * roar, 0.8 * thump(52, 0.13, bend=3), 0.5 * noise_burst(500, 3500, 0.012))
    body = lowpass(saturated(boom, 2.6), 4200)
    return with_reverb(mix_at_times([(0, body), (0.12, 0.1 * crackle(0.5, 12, 600, 2400))]), 0.8)


def brick() -> Signal:
    chunks = [(0, 1.0, 310), (0.05, 0.6, 470), (0.12, 0.45, 380), (0.2, 0.25, 560)]
    knocks = mix_at_times((start, level * woodblock(hz)) for start, level, hz in chunks)
    return layer(0.5 * knocks, crackle(0.28, 14, 500, 2600), 0.5 * noise_burst(200, 1100, 0.05))


def item_burn() -> Signal:
    sizzle = layer(0.5 * swept_noise(0.35, 4200, 900, attack=0.005), 0.3 * crackle(0.3, 9, 1800, 4500))
    return layer(sizzle, 0.45 * soft_slide(0.3, 880, 700, 290))

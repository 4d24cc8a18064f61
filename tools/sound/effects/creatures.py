"""Sounds for the enemies and the player.

In a string of notes, each word is one step, "+" joins notes that sound together, and "-" holds the step before.
"""

from tools.sound.drums import anvil, noise_burst, thump, woodblock
from tools.sound.effects.gestures import crackle, play_notes, soft_slide, swept_noise
from tools.sound.filters import bandpass, echoed, lowpass, saturated, swept_lowpass, with_reverb
from tools.sound.instruments import chime, harp, upright_bass
from tools.sound.synth import (
    Signal,
    faded_in_out,
    fm,
    harmonics,
    layer,
    lfo,
    linear_envelope,
    mix_at_times,
    normalised,
    pitch_curve,
    saw,
    sine,
)


def enemy_hit() -> Signal:
    return saturated(
        layer(
            anvil(hz=620),
            0.7 * thump(hz=170, decay_seconds=0.025),
            0.6 * crackle(seconds=0.13, count=6, low_hz=1200, high_hz=4000),
        ),
        drive=1.5,
    )


def enemy_defeat() -> Signal:
    pop = layer(
        soft_slide(seconds=0.07, hz=[280, 900]), 0.45 * noise_burst(low_hz=400, high_hz=2200, decay_seconds=0.04)
    )
    squeak = soft_slide(seconds=0.17, hz=[1000, 760, 330])
    return with_reverb(
        mix_at_times([(0, pop), (0.05, 0.7 * squeak), (0.17, 0.4 * play_notes(chime, "G5 D6", seconds=0.12))])
    )


def warning() -> Signal:
    """A spring being wound: it rises and swells, so it can only mean that something is coming."""
    seconds = 0.4
    tone = fm(pitch_curve(seconds, 330, 440, 740), ratio=2, brightness=linear_envelope(seconds, 0.6, 1.3))
    return faded_in_out(
        tone * lfo(seconds, hz=20, depth=0.6) * linear_envelope(seconds, 0.5, 1),
        attack_seconds=0.004,
        release_seconds=0.05,
    )


def teleport() -> Signal:
    seconds = 0.28
    warble = sine(pitch_curve(seconds, 1100, 380, 800, 1700) * lfo(seconds, hz=32, depth=0.09))
    return echoed(
        layer(
            faded_in_out(warble, attack_seconds=0.006, release_seconds=0.12),
            0.25 * swept_noise(seconds, cutoffs_hz=[900, 4000]),
        ),
        delay_seconds=0.07,
        feedback=0.35,
    )


def dash() -> Signal:
    feet = mix_at_times((0.055 * step, 0.75**step * thump(hz=150, decay_seconds=0.014)) for step in range(5))
    return layer(swept_noise(seconds=0.36, cutoffs_hz=[500, 2400, 1200, 500], resonance=3), 0.6 * feet)


def breath() -> Signal:
    seconds = 0.65
    flame = swept_noise(seconds, cutoffs_hz=[500, 2000, 1300, 500], attack_seconds=0.03, resonance=1) * lfo(
        seconds, hz=23, depth=0.25
    )
    throat = faded_in_out(
        lowpass(saw(pitch_curve(seconds, 95, 70) * lfo(seconds, hz=31, depth=0.08)), hz=600),
        attack_seconds=0.02,
        release_seconds=0.45,
    )
    return layer(flame, 0.2 * throat, 0.25 * crackle(seconds=0.55, count=11, low_hz=1500, high_hz=4000))


def gulp() -> Signal:
    return mix_at_times(
        [
            (0, 0.8 * soft_slide(seconds=0.1, hz=[480, 170])),
            (0.11, soft_slide(seconds=0.15, hz=[140, 220, 520])),
            (0.22, 0.5 * thump(hz=95, decay_seconds=0.035)),
        ]
    )


def player_fall() -> Signal:
    """A bonk, a slide whistle on the way down, and two bounces."""
    seconds = 0.65
    whistle = harmonics(
        pitch_curve(seconds, 820, 900, 620, 400, 230) * lfo(seconds, hz=11, depth=0.035), levels=(1, 0.2, 0.15)
    )
    return with_reverb(
        mix_at_times(
            [
                (
                    0,
                    layer(
                        thump(hz=160, decay_seconds=0.04, bend=2),
                        0.5 * noise_burst(low_hz=500, high_hz=2500, decay_seconds=0.02),
                    ),
                ),
                (0.06, 0.45 * faded_in_out(whistle, attack_seconds=0.02, release_seconds=0.15)),
                (0.7, 0.8 * play_notes(upright_bass, "G3 C3 - -", seconds=0.5)),
            ]
        )
    )


def respawn() -> Signal:
    lift = layer(
        play_notes(harp, "C4 G4 C5 E5 G5", seconds=0.25),
        0.15 * swept_noise(seconds=0.4, cutoffs_hz=[500, 4000], attack_seconds=0.15),
    )
    return with_reverb(mix_at_times([(0, lift), (0.25, 0.7 * play_notes(chime, "C6+G6", seconds=0.2))]))


def stamp() -> Signal:
    """A thud that is duller than a blast and has a rebound, so that nobody takes it for a bomb."""
    slam = layer(
        thump(hz=46, decay_seconds=0.11, bend=2.5),
        0.6 * thump(hz=98, decay_seconds=0.05),
        0.6 * noise_burst(low_hz=150, high_hz=1200, decay_seconds=0.025),
    )
    quake = noise_burst(low_hz=50, high_hz=260, decay_seconds=0.16, attack_seconds=0.03, seed=13)
    ground = mix_at_times([(0, slam), (0.02, 0.5 * quake), (0.16, 0.3 * thump(hz=60, decay_seconds=0.06))])
    # Small speakers play little of this sound but the stone.
    stone = saturated(
        layer(
            woodblock(hz=240),
            woodblock(hz=330),
            1.5 * noise_burst(low_hz=250, high_hz=900, decay_seconds=0.07, seed=14),
        ),
        drive=2.5,
    )
    rubble = crackle(seconds=0.45, count=10, low_hz=400, high_hz=1800)
    return mix_at_times(
        [(0, 0.7 * lowpass(saturated(ground, drive=3.2), hz=1800)), (0, 0.8 * stone), (0.1, 0.25 * rubble)]
    )


def throw() -> Signal:
    """A heave, then air and a whistle that rise and fall with the arc."""
    seconds = 0.45
    whistle = faded_in_out(sine(pitch_curve(seconds, 420, 860, 980, 700)), attack_seconds=0.06, release_seconds=0.25)
    air = swept_noise(seconds, cutoffs_hz=[450, 1900, 1500, 600], attack_seconds=0.07, resonance=3)
    return layer(0.45 * soft_slide(seconds=0.08, hz=[150, 290]), air, 0.18 * whistle)


def summon() -> Signal:
    """A shell cracks three times and pops, and something small chirps."""
    crack = layer(woodblock(hz=1050), 0.8 * noise_burst(low_hz=1500, high_hz=5000, decay_seconds=0.006))
    cracks = mix_at_times([(0, 0.5 * crack), (0.08, 0.6 * crack), (0.13, 0.7 * crack)])
    pop = layer(
        soft_slide(seconds=0.09, hz=[200, 640]),
        0.4 * crackle(seconds=0.15, count=7, low_hz=1200, high_hz=4000),
        0.4 * swept_noise(seconds=0.3, cutoffs_hz=[600, 2600]),
    )
    chirps = mix_at_times(
        [(0, soft_slide(seconds=0.08, hz=[780, 1250])), (0.09, soft_slide(seconds=0.13, hz=[900, 1560, 1400]))]
    )
    return with_reverb(mix_at_times([(0, 0.7 * cracks), (0.19, pop), (0.29, 0.55 * chirps)]), seconds=0.4)


def roar() -> Signal:
    """A rough throat behind a mouth that opens and closes."""
    seconds = 1.05
    pitch = pitch_curve(seconds, 72, 118, 122, 108, 88, 56) * lfo(seconds, hz=33, depth=0.07)
    cords = saw(pitch) + 0.6 * saw(pitch / 2) + 0.4 * saw(pitch * 1.43)
    rasp = swept_noise(seconds, cutoffs_hz=[900, 2600, 1800, 600], resonance=1)
    throat = saturated(normalised(cords) + 0.6 * rasp, drive=3) * lfo(seconds, hz=26, depth=0.4)
    mouth = swept_lowpass(throat, pitch_curve(seconds, 420, 950, 900, 700, 300), resonance=3)
    voice = faded_in_out(
        mouth + 0.5 * bandpass(throat, low_hz=1400, high_hz=2600), attack_seconds=0.03, release_seconds=0.4
    )
    return with_reverb(layer(normalised(voice), 0.4 * thump(hz=58, decay_seconds=0.08, bend=2)), seconds=0.7, wet=0.25)

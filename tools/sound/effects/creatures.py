"""Sounds for the enemies and the player.

Pitches and cutoffs are in Hz, and times in seconds. `sequence` mixes (start time, sound) pairs. The bare numbers are:

    anvil(pitch), woodblock(pitch)       thump(pitch, decay time)
    bloop(seconds, *pitches)             glide(seconds, *pitches)
    burst(low, high, decay time)         crackle(seconds, count, low, high)
    whoosh(seconds, *cutoffs)            contour(seconds, *levels)
    wobble(seconds, rate, depth)         fm(pitch, modulator's ratio, modulation index)
    faded(sound, attack, release)        saturated(sound, drive)
    echoed(sound, delay, feedback)       in_room(sound, reverb time, reverb level)

`run(instrument, notes, seconds)` plays a row of notes, in which `-` holds a note and `+` sounds two together.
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
    return saturated(layer(anvil(620), 0.7 * thump(170, 0.025), 0.6 * crackle(0.13, 6, 1200, 4000)), 1.5)


def enemy_defeat() -> Signal:
    pop = layer(soft_slide(0.07, 280, 900), 0.45 * noise_burst(400, 2200, 0.04))
    squeak = soft_slide(0.17, 1000, 760, 330)
    return with_reverb(mix_at_times([(0, pop), (0.05, 0.7 * squeak), (0.17, 0.4 * play_notes(chime, "G5 D6", 0.12))]))


def warning() -> Signal:
    """A spring being wound: it rises and swells, so it can only mean that something is coming."""
    seconds = 0.4
    tone = fm(pitch_curve(seconds, 330, 440, 740), 2, linear_envelope(seconds, 0.6, 1.3))
    return faded_in_out(tone * lfo(seconds, 20, 0.6) * linear_envelope(seconds, 0.5, 1), 0.004, 0.05)


def teleport() -> Signal:
    seconds = 0.28
    warble = sine(pitch_curve(seconds, 1100, 380, 800, 1700) * lfo(seconds, 32, 0.09))
    return echoed(layer(faded_in_out(warble, 0.006, 0.12), 0.25 * swept_noise(seconds, 900, 4000)), 0.07, 0.35)


def dash() -> Signal:
    feet = mix_at_times((0.055 * step, 0.75**step * thump(150, 0.014)) for step in range(5))
    return layer(swept_noise(0.36, 500, 2400, 1200, 500, resonance=3), 0.6 * feet)


def breath() -> Signal:
    seconds = 0.65
    flame = swept_noise(seconds, 500, 2000, 1300, 500, attack=0.03, resonance=1) * lfo(seconds, 23, 0.25)
    throat = faded_in_out(lowpass(saw(pitch_curve(seconds, 95, 70) * lfo(seconds, 31, 0.08)), 600), 0.02, 0.45)
    return layer(flame, 0.2 * throat, 0.25 * crackle(0.55, 11, 1500, 4000))


def gulp() -> Signal:
    return mix_at_times(
        [(0, 0.8 * soft_slide(0.1, 480, 170)), (0.11, soft_slide(0.15, 140, 220, 520)), (0.22, 0.5 * thump(95, 0.035))]
    )


def player_fall() -> Signal:
    """A bonk, a slide whistle on the way down, and two bounces."""
    seconds = 0.65
    whistle = harmonics(pitch_curve(seconds, 820, 900, 620, 400, 230) * lfo(seconds, 11, 0.035), (1, 0.2, 0.15))
    return with_reverb(
        mix_at_times(
            [
                (0, layer(thump(160, 0.04, bend=2), 0.5 * noise_burst(500, 2500, 0.02))),
                (0.06, 0.45 * faded_in_out(whistle, 0.02, 0.15)),
                (0.7, 0.8 * play_notes(upright_bass, "G3 C3 - -", 0.5)),
            ]
        )
    )


def respawn() -> Signal:
    lift = layer(play_notes(harp, "C4 G4 C5 E5 G5", 0.25), 0.15 * swept_noise(0.4, 500, 4000, attack=0.15))
    return with_reverb(mix_at_times([(0, lift), (0.25, 0.7 * play_notes(chime, "C6+G6", 0.2))]))


def stamp() -> Signal:
    """A thud that is duller than a blast and has a rebound, so that nobody takes it for a bomb."""
    slam = layer(thump(46, 0.11, bend=2.5), 0.6 * thump(98, 0.05), 0.6 * noise_burst(150, 1200, 0.025))
    quake = noise_burst(50, 260, 0.16, attack=0.03, seed=13)
    ground = mix_at_times([(0, slam), (0.02, 0.5 * quake), (0.16, 0.3 * thump(60, 0.06))])
    # Small speakers play little of this sound but the stone.
    stone = saturated(layer(woodblock(240), woodblock(330), 1.5 * noise_burst(250, 900, 0.07, seed=14)), 2.5)
    rubble = crackle(0.45, 10, 400, 1800)
    return mix_at_times([(0, 0.7 * lowpass(saturated(ground, 3.2), 1800)), (0, 0.8 * stone), (0.1, 0.25 * rubble)])


def throw() -> Signal:
    """A heave, then air and a whistle that rise and fall with the arc."""
    seconds = 0.45
    whistle = faded_in_out(sine(pitch_curve(seconds, 420, 860, 980, 700)), 0.06, 0.25)
    air = swept_noise(seconds, 450, 1900, 1500, 600, attack=0.07, resonance=3)
    return layer(0.45 * soft_slide(0.08, 150, 290), air, 0.18 * whistle)


def summon() -> Signal:
    """A shell cracks three times and pops, and something small chirps."""
    crack = layer(woodblock(1050), 0.8 * noise_burst(1500, 5000, 0.006))
    cracks = mix_at_times([(0, 0.5 * crack), (0.08, 0.6 * crack), (0.13, 0.7 * crack)])
    pop = layer(soft_slide(0.09, 200, 640), 0.4 * crackle(0.15, 7, 1200, 4000), 0.4 * swept_noise(0.3, 600, 2600))
    chirps = mix_at_times([(0, soft_slide(0.08, 780, 1250)), (0.09, soft_slide(0.13, 900, 1560, 1400))])
    return with_reverb(mix_at_times([(0, 0.7 * cracks), (0.19, pop), (0.29, 0.55 * chirps)]), 0.4)


def roar() -> Signal:
    """A rough throat behind a mouth that opens and closes."""
    seconds = 1.05
    pitch = pitch_curve(seconds, 72, 118, 122, 108, 88, 56) * lfo(seconds, 33, 0.07)
    cords = saw(pitch) + 0.6 * saw(pitch / 2) + 0.4 * saw(pitch * 1.43)
    rasp = swept_noise(seconds, 900, 2600, 1800, 600, resonance=1)
    throat = saturated(normalised(cords) + 0.6 * rasp, 3) * lfo(seconds, 26, 0.4)
    mouth = swept_lowpass(throat, pitch_curve(seconds, 420, 950, 900, 700, 300), resonance=3)
    voice = faded_in_out(mouth + 0.5 * bandpass(throat, 1400, 2600), 0.03, 0.4)
    return with_reverb(layer(normalised(voice), 0.4 * thump(58, 0.08, bend=2)), 0.7, 0.25)

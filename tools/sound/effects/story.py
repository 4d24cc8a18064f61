"""Sounds for what happens along the way: checkpoints, talk, shops, secret exits and escorted friends."""

from tools.sound.drums import anvil, sleigh_bells, thump, woodblock
from tools.sound.effects.gestures import play_notes, soft_slide, swept_noise
from tools.sound.filters import swept_lowpass, with_reverb
from tools.sound.instruments import celesta, chime, glass, harp, marimba, ocarina, ukulele
from tools.sound.synth import Signal, faded_in_out, harmonics, layer, lfo, mix_at_times, normalised, pitch_curve, saw


def checkpoint() -> Signal:
    """A flag flaps open over a settled chord."""
    flag = swept_noise(seconds=0.2, cutoffs_hz=[700, 2400]) * lfo(seconds=0.2, hz=22, depth=0.7)
    notes = layer(
        play_notes(marimba, "G4 C5 E5+G5 -", seconds=0.34), 0.5 * play_notes(chime, ". . C6+G6 -", seconds=0.34)
    )
    return with_reverb(layer(0.2 * flag, notes), seconds=0.6, wet=0.25)


def syllable(seconds: float, *pitches: float) -> Signal:
    """A mouth that opens and closes on a small voice."""
    voice = swept_lowpass(saw(pitch_curve(seconds, *pitches)), pitch_curve(seconds, 600, 1500, 800), resonance=3)
    return normalised(faded_in_out(voice, attack_seconds=0.008, release_seconds=0.025))


def talk() -> Signal:
    return mix_at_times(
        [(0, syllable(0.06, 310, 350)), (0.075, 0.8 * syllable(0.055, 290, 262)), (0.145, syllable(0.085, 340, 415))]
    )


def buy() -> Signal:
    """A till: the drawer knocks, coins clink, and the bell rings."""
    drawer = mix_at_times(
        [(0, layer(woodblock(hz=520), 0.5 * thump(hz=150, decay_seconds=0.02))), (0.05, 0.7 * woodblock(hz=700))]
    )
    coins = mix_at_times([(0, anvil(hz=2640)), (0.035, 0.6 * anvil(hz=3140)), (0, 0.5 * sleigh_bells())])
    return mix_at_times([(0, 0.8 * drawer), (0.06, 0.25 * coins), (0.12, play_notes(chime, "E6+C7", seconds=0.2))])


def secret() -> Signal:
    """A harp climbs in whole tones, which belong to no key, and finds a bright chord at the top."""
    climb = play_notes(harp, "Ab4 Bb4 C5 D5 E5 F#5 Ab5 Bb5", seconds=0.48)
    found = layer(play_notes(celesta, "C6+E6 G6+B6", seconds=0.24), 0.4 * play_notes(glass, "C5+G5", seconds=0.5))
    return with_reverb(mix_at_times([(0, 0.8 * climb), (0.5, found)]), seconds=0.9, wet=0.3)


def rescued() -> Signal:
    """The friend whistles its thanks."""
    tune = play_notes(ocarina, "E5 G5 . E5 C6 - -", seconds=0.6)
    chords = play_notes(ukulele, "C4+G4 . . F4+A4 E4+G4+C5 - -", seconds=0.6)
    return with_reverb(
        mix_at_times([(0, 0.7 * tune), (0, 0.7 * chords), (0.34, 0.4 * play_notes(chime, "E6 G6 C7", seconds=0.2))])
    )


def whimper(seconds: float, *pitches: float) -> Signal:
    return faded_in_out(
        harmonics(pitch_curve(seconds, *pitches) * lfo(seconds, hz=24, depth=0.03), levels=(1, 0.4, 0.2)),
        attack_seconds=0.008,
        release_seconds=seconds / 2,
    )


def friend_hurt() -> Signal:
    """A bump and two falling cries, in the register of the friend's whistle."""
    bump = layer(thump(hz=160, decay_seconds=0.025), 0.6 * soft_slide(seconds=0.06, hz=[420, 220]))
    return mix_at_times(
        [(0, bump), (0.02, 0.6 * whimper(0.12, 880, 1175, 990)), (0.16, 0.55 * whimper(0.26, 930, 830, 560))]
    )

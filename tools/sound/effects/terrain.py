"""Sounds for ground that changes, and for crates, springs, minecarts and pressure plates.

Times are in seconds and frequencies in hertz. `layer` mixes sounds that start together, and `sequence` mixes pairs of
(start time, sound). A factor in front of a sound is its volume. The building blocks are:

    anvil(hz), woodblock(hz)             struck metal and wood
    bloop(seconds, *pitches)             a soft tone that slides through the pitches
    boing(seconds, *pitches)             a slide with a vibrato of `quiver` cycles a second
    burst(low, high, lifetime)           a puff of noise between two frequencies
    crackle(seconds, count, low, high)   that many clicks of noise, dying away
    faded(signal, attack, release)       the signal faded in and out
    glide(seconds, *pitches)             a pitch that slides through those frequencies
    in_room(signal, seconds, wet)        the signal with reverb
    run(instrument, notes, seconds)      the notes in turn, where "+" makes a chord and "-" holds a note
    saturated(signal, drive)             soft clipping
    thump(hz, lifetime)                  a drum whose pitch falls from `1 + bend` times `hz`
    whoosh(seconds, *cutoffs)            noise through a low-pass filter that slides through the cutoffs
    wobble(seconds, hz, depth)           a factor that swings around 1, for tremolo
"""

from tools.sound.drums import anvil, noise_burst, thump, woodblock
from tools.sound.effects.gestures import boing, crackle, play_notes, soft_slide, swept_noise
from tools.sound.filters import bandpass, lowpass, saturated, with_reverb
from tools.sound.instruments import ukulele
from tools.sound.synth import Signal, faded_in_out, layer, lfo, mix_at_times, noise, normalised, pitch_curve, saw


def crack() -> Signal:
    """A split runs through stone. It is higher than a brick's fall, to be heard through the blast that caused it."""
    snap = saturated(layer(noise_burst(1400, 5500, 0.007, seed=40), 0.7 * woodblock(980), 0.4 * woodblock(410)), 2)
    return mix_at_times([(0, snap), (0.03, 0.6 * crackle(0.1, 7, 1600, 4800)), (0.12, 0.55 * snap)])


def grow() -> Signal:
    """Leaves rustle while a stem creaks upward."""
    seconds = 0.32
    stem = faded_in_out(lowpass(saw(pitch_curve(seconds, 130, 190, 330)), 1200) * lfo(seconds, 31, 0.7), 0.03, 0.1)
    leaves = faded_in_out(normalised(bandpass(noise(seconds, seed=41), 1800, 4500)) * lfo(seconds, 19, 0.6), 0.08, 0.15)
    return layer(0.25 * stem, 0.2 * leaves, play_notes(ukulele, "G3 C4 D4 G4", 0.28))


def collapse() -> Signal:
    """The floor gives way, and its stones knock ever lower and fainter as they fall."""
    give = saturated(layer(thump(92, 0.04), noise_burst(180, 1100, 0.06, seed=42)), 1.5)
    stones = mix_at_times((0.08 * stone, 0.68**stone * woodblock(430 * 0.85**stone)) for stone in range(5))
    fall = layer(0.8 * stones, 0.5 * crackle(0.36, 15, 350, 1700), 0.25 * swept_noise(0.42, 900, 200))
    return with_reverb(mix_at_times([(0, 0.6 * give), (0.04, fall)]), 0.4)


def fill() -> Signal:
    """A drop and a hollow plunk, which does for both a pit and water."""
    plunk = saturated(
        layer(thump(88, 0.05, bend=1.5), 0.7 * woodblock(240), 0.5 * noise_burst(250, 1500, 0.04, seed=43)), 2
    )
    return mix_at_times([(0, 0.4 * soft_slide(0.1, 520, 240)), (0.08, plunk), (0.17, 0.3 * soft_slide(0.11, 190, 360))])


def spikes() -> Signal:
    """A quick slide of steel, with hardly any ring."""
    steel = swept_noise(0.07, 1500, 4200, attack=0.008, resonance=3)
    stop = layer(0.6 * woodblock(700), 0.35 * faded_in_out(anvil(1480)[: len(steel)], release=0.06))
    return mix_at_times([(0, steel), (0.04, stop)])


def lava() -> Signal:
    """Two thick bubbles. It is over before the next cell's begins."""
    simmer = noise_burst(180, 900, 0.05, attack=0.03, seed=44)
    bubbles = mix_at_times([(0, soft_slide(0.14, 175, 230, 400)), (0.12, 0.55 * soft_slide(0.1, 250, 310, 520))])
    return lowpass(layer(faded_in_out(bubbles, 0.015), 0.35 * simmer), 1100)


def push() -> Signal:
    """Wood judders over the floor, and settles."""
    seconds = 0.22
    judder = saw(pitch_curve(seconds, 62, 78, 66))
    scrape = normalised(bandpass(noise(seconds, seed=45) * (1 + judder), 220, 1300))
    slide = faded_in_out(scrape + 0.15 * bandpass(judder, 160, 700), 0.012, 0.06)
    return mix_at_times([(0, 0.3 * woodblock(260)), (0, slide), (0.19, 0.35 * woodblock(210))])


def spring() -> Signal:
    """A steel coil lets go. It is lower than a mount's leap, and quivers more slowly."""
    catch = layer(thump(150, 0.02), 0.4 * anvil(620))
    return mix_at_times([(0, 0.6 * catch), (0.015, boing(0.42, 165, 390, 520, 590, vibrato_hz=15))])


def cart() -> Signal:
    """A clank on boarding, then pairs of wheels cross the joints in the rails."""
    seconds = 0.42
    board = saturated(layer(thump(115, 0.03), 0.6 * anvil(350)), 1.5)
    wheel = layer(woodblock(560), 0.25 * anvil(830), 0.5 * noise_burst(700, 3000, 0.007, seed=46))
    joints = [(0.1, 0.7), (0.15, 0.5), (0.25, 0.55), (0.29, 0.4), (0.37, 0.35), (0.405, 0.25)]
    rattle = mix_at_times((start, level * wheel) for start, level in joints)
    roll = faded_in_out(normalised(bandpass(noise(seconds, seed=47), 120, 600)) * lfo(seconds, 27, 0.5), 0.06, 0.2)
    return layer(0.7 * board, rattle, 0.3 * roll)


def plate() -> Signal:
    """A slab sinks and clicks: the reverse of a switch, which clicks and then clunks."""
    slab = layer(thump(135, 0.02, bend=0.5), 0.6 * noise_burst(250, 1200, 0.014, seed=48))
    click = layer(woodblock(920), 0.4 * noise_burst(1500, 4500, 0.003))
    return mix_at_times([(0, 0.7 * slab), (0.045, click)])

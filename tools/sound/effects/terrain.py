"""Sounds for ground that changes, and for crates, springs, minecarts and pressure plates."""

from tools.sound.drums import anvil, noise_burst, thump, woodblock
from tools.sound.effects.gestures import boing, crackle, play_notes, soft_slide, swept_noise
from tools.sound.filters import bandpass, lowpass, saturated, with_reverb
from tools.sound.instruments import ukulele
from tools.sound.synth import Signal, faded_in_out, layer, lfo, mix_at_times, noise, normalised, pitch_curve, saw


def crack() -> Signal:
    """A split runs through stone. It is higher than a brick's fall, to be heard through the blast that caused it."""
    snap = saturated(
        layer(
            noise_burst(low_hz=1400, high_hz=5500, decay_seconds=0.007, seed=40),
            0.7 * woodblock(hz=980),
            0.4 * woodblock(hz=410),
        ),
        drive=2,
    )
    return mix_at_times(
        [(0, snap), (0.03, 0.6 * crackle(seconds=0.1, count=7, low_hz=1600, high_hz=4800)), (0.12, 0.55 * snap)]
    )


def grow() -> Signal:
    """Leaves rustle while a stem creaks upward."""
    seconds = 0.32
    stem = faded_in_out(
        lowpass(saw(pitch_curve(seconds, 130, 190, 330)), hz=1200) * lfo(seconds, hz=31, depth=0.7),
        attack_seconds=0.03,
        release_seconds=0.1,
    )
    leaves = faded_in_out(
        normalised(bandpass(noise(seconds, seed=41), low_hz=1800, high_hz=4500)) * lfo(seconds, hz=19, depth=0.6),
        attack_seconds=0.08,
        release_seconds=0.15,
    )
    return layer(0.25 * stem, 0.2 * leaves, play_notes(ukulele, "G3 C4 D4 G4", seconds=0.28))


def collapse() -> Signal:
    """The floor gives way, and its stones knock ever lower and fainter as they fall."""
    give = saturated(
        layer(thump(hz=92, decay_seconds=0.04), noise_burst(low_hz=180, high_hz=1100, decay_seconds=0.06, seed=42)),
        drive=1.5,
    )
    stones = mix_at_times((0.08 * stone, 0.68**stone * woodblock(hz=430 * 0.85**stone)) for stone in range(5))
    fall = layer(
        0.8 * stones,
        0.5 * crackle(seconds=0.36, count=15, low_hz=350, high_hz=1700),
        0.25 * swept_noise(seconds=0.42, cutoffs_hz=[900, 200]),
    )
    return with_reverb(mix_at_times([(0, 0.6 * give), (0.04, fall)]), seconds=0.4)


def fill() -> Signal:
    """A drop and a hollow plunk, which does for both a pit and water."""
    plunk = saturated(
        layer(
            thump(hz=88, decay_seconds=0.05, bend=1.5),
            0.7 * woodblock(hz=240),
            0.5 * noise_burst(low_hz=250, high_hz=1500, decay_seconds=0.04, seed=43),
        ),
        drive=2,
    )
    return mix_at_times(
        [
            (0, 0.4 * soft_slide(seconds=0.1, hz=[520, 240])),
            (0.08, plunk),
            (0.17, 0.3 * soft_slide(seconds=0.11, hz=[190, 360])),
        ]
    )


def spikes() -> Signal:
    """A quick slide of steel, with hardly any ring."""
    steel = swept_noise(seconds=0.07, cutoffs_hz=[1500, 4200], attack_seconds=0.008, resonance=3)
    stop = layer(0.6 * woodblock(hz=700), 0.35 * faded_in_out(anvil(hz=1480)[: len(steel)], release_seconds=0.06))
    return mix_at_times([(0, steel), (0.04, stop)])


def lava() -> Signal:
    """Two thick bubbles. It is over before the next cell's begins."""
    simmer = noise_burst(low_hz=180, high_hz=900, decay_seconds=0.05, attack_seconds=0.03, seed=44)
    bubbles = mix_at_times(
        [(0, soft_slide(seconds=0.14, hz=[175, 230, 400])), (0.12, 0.55 * soft_slide(seconds=0.1, hz=[250, 310, 520]))]
    )
    return lowpass(layer(faded_in_out(bubbles, attack_seconds=0.015), 0.35 * simmer), hz=1100)


def push() -> Signal:
    """Wood judders over the floor, and settles."""
    seconds = 0.22
    judder = saw(pitch_curve(seconds, 62, 78, 66))
    scrape = normalised(bandpass(noise(seconds, seed=45) * (1 + judder), low_hz=220, high_hz=1300))
    slide = faded_in_out(
        scrape + 0.15 * bandpass(judder, low_hz=160, high_hz=700), attack_seconds=0.012, release_seconds=0.06
    )
    return mix_at_times([(0, 0.3 * woodblock(hz=260)), (0, slide), (0.19, 0.35 * woodblock(hz=210))])


def spring() -> Signal:
    """A steel coil lets go. It is lower than a mount's leap, and quivers more slowly."""
    catch = layer(thump(hz=150, decay_seconds=0.02), 0.4 * anvil(hz=620))
    return mix_at_times([(0, 0.6 * catch), (0.015, boing(seconds=0.42, hz=[165, 390, 520, 590], vibrato_hz=15))])


def cart() -> Signal:
    """A clank on boarding, then pairs of wheels cross the joints in the rails."""
    seconds = 0.42
    clank = saturated(layer(thump(hz=115, decay_seconds=0.03), 0.6 * anvil(hz=350)), drive=1.5)
    wheel = layer(
        woodblock(hz=560),
        0.25 * anvil(hz=830),
        0.5 * noise_burst(low_hz=700, high_hz=3000, decay_seconds=0.007, seed=46),
    )
    joints = [(0.1, 0.7), (0.15, 0.5), (0.25, 0.55), (0.29, 0.4), (0.37, 0.35), (0.405, 0.25)]
    rattle = mix_at_times((start_seconds, volume * wheel) for start_seconds, volume in joints)
    roll = faded_in_out(
        normalised(bandpass(noise(seconds, seed=47), low_hz=120, high_hz=600)) * lfo(seconds, hz=27, depth=0.5),
        attack_seconds=0.06,
        release_seconds=0.2,
    )
    return layer(0.7 * clank, rattle, 0.3 * roll)


def plate() -> Signal:
    """A slab sinks and clicks: the reverse of a switch, which clicks and then clunks."""
    slab = layer(
        thump(hz=135, decay_seconds=0.02, bend=0.5),
        0.6 * noise_burst(low_hz=250, high_hz=1200, decay_seconds=0.014, seed=48),
    )
    click = layer(woodblock(hz=920), 0.4 * noise_burst(low_hz=1500, high_hz=4500, decay_seconds=0.003))
    return mix_at_times([(0, 0.7 * slab), (0.045, click)])

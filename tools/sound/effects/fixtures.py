"""Sounds for keys, doors and floor switches.

Times are in seconds, and frequencies in Hz. `thump` is a drum hit, with a pitch and a decay time. `burst` is noise
between two frequencies, with a decay time. `glide` takes a length and the pitches to slide through, `wobble` a length,
a rate and a depth, and `crackle` a length, a number of clicks and two frequencies. `with_reverb` adds that many
seconds of
reverb. `run(instrument, notes, seconds)` plays the notes in that time, and `sequence` mixes (start time, sound) pairs.
"""

from tools.sound.drums import anvil, noise_burst, sleigh_bells, thump, woodblock
from tools.sound.effects.gestures import crackle, play_notes
from tools.sound.filters import bandpass, saturated, with_reverb
from tools.sound.instruments import chime
from tools.sound.synth import Signal, faded_in_out, layer, lfo, mix_at_times, noise, normalised, pitch_curve, saw


def key() -> Signal:
    """Metal clinks on a ring before the notes, which sets it apart from a power-up."""
    clinks = mix_at_times([(0, anvil(2350)), (0.04, 0.7 * anvil(2960)), (0.09, 0.5 * anvil(2640))])
    return mix_at_times([(0, 0.7 * clinks), (0, 0.3 * sleigh_bells()), (0.07, play_notes(chime, "A5 E6 A6+C#7", 0.2))])


def door() -> Signal:
    """The lock turns in two clicks, then the gate grinds along and hits its stop."""
    seconds = 0.5
    click = layer(woodblock(760), 0.4 * anvil(1240))
    bolt = layer(woodblock(430), 0.6 * anvil(520), thump(120, 0.03))
    scrape = normalised(bandpass(noise(seconds, seed=12), 140, 900)) * lfo(seconds, 24, 0.5)
    rumble = 0.2 * saw(pitch_curve(seconds, 58, 74, 80))
    slide = layer(faded_in_out(scrape + rumble, 0.06, 0.08), 0.2 * crackle(seconds, 13, 900, 2600))
    stop = saturated(layer(thump(68, 0.06, bend=1.5), 0.5 * noise_burst(200, 1400, 0.03)), 2)
    return with_reverb(
        mix_at_times([(0, 0.6 * click), (0.09, 0.6 * bolt), (0.18, 0.6 * slide), (0.64, 0.8 * stop)]), 0.5
    )


def switch() -> Signal:
    catch = layer(woodblock(640), 0.5 * noise_burst(1200, 4000, 0.004))
    clunk = saturated(layer(thump(105, 0.035), 0.8 * woodblock(270), 0.3 * anvil(390)), 1.6)
    return mix_at_times([(0, 0.5 * catch), (0.055, clunk)])


def door_shut() -> Signal:
    """The gate runs back quickly and slams, and then the bolt drops."""
    seconds = 0.14
    slide = faded_in_out(normalised(bandpass(noise(seconds, seed=49), 180, 1200)) * lfo(seconds, 36, 0.5), 0.01, 0.02)
    slam = saturated(layer(0.7 * thump(72, 0.05, bend=2), noise_burst(200, 1600, 0.045), 0.6 * anvil(310)), 2.4)
    bolt = layer(woodblock(430), 0.4 * anvil(520))
    return with_reverb(mix_at_times([(0, 0.5 * slide), (0.12, slam), (0.3, 0.4 * bolt)]), 0.5)

"""Sounds for keys, doors and floor switches.

notation.py describes how the notes are written.
"""

from tools.sound.drums import anvil, noise_burst, sleigh_bells, thump, woodblock
from tools.sound.effects.gestures import crackle, play_notes
from tools.sound.filters import bandpass, saturated, with_reverb
from tools.sound.instruments import chime
from tools.sound.synth import Signal, faded_in_out, layer, lfo, mix_at_times, noise, normalised, pitch_curve, saw


def key() -> Signal:
    """Metal clinks on a ring before the notes, which sets it apart from a power-up."""
    clinks = mix_at_times([(0, anvil(hz=2350)), (0.04, 0.7 * anvil(hz=2960)), (0.09, 0.5 * anvil(hz=2640))])
    return mix_at_times(
        [(0, 0.7 * clinks), (0, 0.3 * sleigh_bells()), (0.07, play_notes(chime, "A5 E6 A6+C#7", seconds=0.2))]
    )


def door() -> Signal:
    """The lock turns in two clicks, then the gate grinds along and hits its stop."""
    seconds = 0.5
    click = layer(woodblock(hz=760), 0.4 * anvil(hz=1240))
    bolt = layer(woodblock(hz=430), 0.6 * anvil(hz=520), thump(hz=120, decay_seconds=0.03))
    scrape = normalised(bandpass(noise(seconds, seed=12), low_hz=140, high_hz=900)) * lfo(seconds, hz=24, depth=0.5)
    rumble = 0.2 * saw(pitch_curve(seconds, 58, 74, 80))
    slide = layer(
        faded_in_out(scrape + rumble, attack_seconds=0.06, release_seconds=0.08),
        0.2 * crackle(seconds, count=13, low_hz=900, high_hz=2600),
    )
    stop = saturated(
        layer(
            thump(hz=68, decay_seconds=0.06, bend=1.5), 0.5 * noise_burst(low_hz=200, high_hz=1400, decay_seconds=0.03)
        ),
        drive=2,
    )
    return with_reverb(
        mix_at_times([(0, 0.6 * click), (0.09, 0.6 * bolt), (0.18, 0.6 * slide), (0.64, 0.8 * stop)]), seconds=0.5
    )


def switch() -> Signal:
    catch = layer(woodblock(hz=640), 0.5 * noise_burst(low_hz=1200, high_hz=4000, decay_seconds=0.004))
    clunk = saturated(
        layer(thump(hz=105, decay_seconds=0.035), 0.8 * woodblock(hz=270), 0.3 * anvil(hz=390)), drive=1.6
    )
    return mix_at_times([(0, 0.5 * catch), (0.055, clunk)])


def door_shut() -> Signal:
    """The gate runs back quickly and slams, and then the bolt drops."""
    seconds = 0.14
    slide = faded_in_out(
        normalised(bandpass(noise(seconds, seed=49), low_hz=180, high_hz=1200)) * lfo(seconds, hz=36, depth=0.5),
        attack_seconds=0.01,
        release_seconds=0.02,
    )
    slam = saturated(
        layer(
            0.7 * thump(hz=72, decay_seconds=0.05, bend=2),
            noise_burst(low_hz=200, high_hz=1600, decay_seconds=0.045),
            0.6 * anvil(hz=310),
        ),
        drive=2.4,
    )
    bolt = layer(woodblock(hz=430), 0.4 * anvil(hz=520))
    return with_reverb(mix_at_times([(0, 0.5 * slide), (0.12, slam), (0.3, 0.4 * bolt)]), seconds=0.5)

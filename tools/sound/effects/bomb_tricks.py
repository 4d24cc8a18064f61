"""Sounds for what a player can do with a bomb besides laying and kicking it.

Times are in seconds and frequencies in hertz. `layer` mixes sounds that start together, and `sequence` mixes pairs of
(start time, sound). A factor in front of a sound is its volume. The building blocks are:

    anvil(hz), woodblock(hz)         struck metal and wood
    beep(seconds, hz)                a steady tone
    bloop(seconds, *pitches)         a soft tone that slides through the pitches
    boing(seconds, *pitches)         a slide with a vibrato of `quiver` cycles a second
    burst(low, high, lifetime)       a puff of noise between two frequencies
    faded(signal, attack, release)   the signal faded in and out
    glide(seconds, *pitches)         a pitch that slides through those frequencies
    saturated(signal, drive)         soft clipping
    swept(signal, cutoff)            a low-pass filter with a moving cutoff
    thump(hz, lifetime)              a drum whose pitch falls from `1 + bend` times `hz`
"""

from tools.sound.drums import anvil, noise_burst, thump, woodblock
from tools.sound.effects.gestures import beep, boing, soft_slide
from tools.sound.filters import saturated, swept_lowpass
from tools.sound.synth import Signal, faded_in_out, layer, mix_at_times, normalised, pitch_curve, saw


def lift() -> Signal:
    """A grab, and a voice that goes "hup"."""
    seconds = 0.17
    grab = layer(thump(130, 0.018), 0.6 * noise_burst(400, 1800, 0.012))
    hup = swept_lowpass(saw(pitch_curve(seconds, 165, 200, 330)), pitch_curve(seconds, 450, 800, 1300), resonance=4)
    return mix_at_times([(0, 0.7 * grab), (0.03, normalised(faded_in_out(hup, 0.04, 0.025)))])


def punch() -> Signal:
    """A thud that is drier and brighter than a kick, with a pitch that falls where the kick's rises."""
    smack = saturated(layer(thump(190, 0.03, bend=2), noise_burst(700, 4200, 0.022, seed=15), 0.7 * woodblock(520)), 3)
    return mix_at_times([(0, smack), (0.03, 0.45 * soft_slide(0.19, 1250, 800, 620))])


def line() -> Signal:
    """Five rising plops, for laying a line of bombs."""
    return mix_at_times(
        (0.055 * step, soft_slide(0.06, 1.9 * hz, hz, 1.15 * hz)) for step, hz in enumerate((220, 262, 311, 370, 440))
    )


def bounce() -> Signal:
    return layer(boing(0.26, 190, 330, 370), 0.4 * thump(140, 0.015))


def mine_set() -> Signal:
    """Two digs in the soil, and then a click as the mine is armed."""
    dig = layer(noise_burst(300, 1600, 0.018, attack=0.004, seed=16), 0.6 * thump(120, 0.018))
    catch = layer(woodblock(1320), 0.6 * beep(0.05, 660))
    return mix_at_times([(0, dig), (0.07, 0.7 * dig), (0.16, 0.7 * catch)])


def mine_trip() -> Signal:
    click = layer(woodblock(1700), noise_burst(1500, 6000, 0.004), 0.3 * anvil(2100))
    return mix_at_times(
        [(0, 1.8 * click), (0.05, beep(0.055, 1568)), (0.125, beep(0.055, 1568)), (0.2, beep(0.11, 2093))]
    )

"""Sounds for what a player can do with a bomb besides laying and kicking it."""

from tools.sound.drums import anvil, noise_burst, thump, woodblock
from tools.sound.effects.gestures import beep, boing, soft_slide
from tools.sound.filters import saturated, swept_lowpass
from tools.sound.synth import Signal, faded_in_out, layer, mix_at_times, normalised, pitch_curve, saw


def lift() -> Signal:
    """A grab, and a voice that goes "hup"."""
    seconds = 0.17
    grab = layer(thump(hz=130, decay_seconds=0.018), 0.6 * noise_burst(low_hz=400, high_hz=1800, decay_seconds=0.012))
    hup = swept_lowpass(saw(pitch_curve(seconds, 165, 200, 330)), pitch_curve(seconds, 450, 800, 1300), resonance=4)
    return mix_at_times(
        [(0, 0.7 * grab), (0.03, normalised(faded_in_out(hup, attack_seconds=0.04, release_seconds=0.025)))]
    )


def punch() -> Signal:
    """A thud that is drier and brighter than a kick, with a pitch that falls where the kick's rises."""
    smack = saturated(
        layer(
            thump(hz=190, decay_seconds=0.03, bend=2),
            noise_burst(low_hz=700, high_hz=4200, decay_seconds=0.022, seed=15),
            0.7 * woodblock(hz=520),
        ),
        drive=3,
    )
    return mix_at_times([(0, smack), (0.03, 0.45 * soft_slide(seconds=0.19, hz=[1250, 800, 620]))])


def line() -> Signal:
    """Five rising plops, for laying a line of bombs."""
    return mix_at_times(
        (0.055 * index, soft_slide(seconds=0.06, hz=[1.9 * hz, hz, 1.15 * hz]))
        for index, hz in enumerate((220, 262, 311, 370, 440))
    )


def bounce() -> Signal:
    return layer(boing(seconds=0.26, hz=[190, 330, 370]), 0.4 * thump(hz=140, decay_seconds=0.015))


def mine_set() -> Signal:
    """Two digs in the soil, and then a click as the mine is armed."""
    dig = layer(
        noise_burst(low_hz=300, high_hz=1600, decay_seconds=0.018, attack_seconds=0.004, seed=16),
        0.6 * thump(hz=120, decay_seconds=0.018),
    )
    catch = layer(woodblock(hz=1320), 0.6 * beep(seconds=0.05, hz=660))
    return mix_at_times([(0, dig), (0.07, 0.7 * dig), (0.16, 0.7 * catch)])


def mine_trip() -> Signal:
    click = layer(woodblock(hz=1700), noise_burst(low_hz=1500, high_hz=6000, decay_seconds=0.004), 0.3 * anvil(hz=2100))
    return mix_at_times(
        [
            (0, 1.8 * click),
            (0.05, beep(seconds=0.055, hz=1568)),
            (0.125, beep(seconds=0.055, hz=1568)),
            (0.2, beep(seconds=0.11, hz=2093)),
        ]
    )

"""Sounds for battles: being dazed, taking or dropping the crown, and a defeated player's return on the arena's rim.

notation.py describes how the notes are written.
"""

from tools.sound.drums import anvil, thump, woodblock
from tools.sound.effects.gestures import play_notes, soft_slide, swept_noise
from tools.sound.filters import saturated, with_reverb
from tools.sound.instruments import brass, chime, ocarina
from tools.sound.synth import Partial, Signal, decaying_partials, layer, mix_at_times


def dazed() -> Signal:
    """A hollow bonk, and birds that circle."""
    bonk = layer(
        decaying_partials(
            hz=330,
            seconds=0.2,
            partials=[
                Partial(ratio=1, level=1, decay_seconds=0.05),
                Partial(ratio=2.3, level=0.6, decay_seconds=0.025),
            ],
        ),
        0.7 * woodblock(hz=700),
        0.5 * thump(hz=170, decay_seconds=0.02),
    )
    tweets = mix_at_times(
        (0.1 * turn, 0.8**turn * soft_slide(seconds=0.08, hz=[hz, 1.35 * hz, 1.1 * hz]))
        for turn, hz in enumerate((1900, 1550, 1900, 1550))
    )
    return mix_at_times([(0, saturated(bonk, drive=1.8)), (0.13, 0.3 * tweets)])


def crown_take() -> Signal:
    fanfare = play_notes(brass, "G4 G4 C5+E5+G5 - -", seconds=0.36)
    return with_reverb(
        mix_at_times([(0, fanfare), (0.145, 0.45 * play_notes(chime, "C6 G6 C7", seconds=0.12))]), seconds=0.4
    )


def crown_drop() -> Signal:
    """Gold clatters to rest, each bounce sooner than the last, while the fanfare sags."""
    clatter = mix_at_times((0.4 * (1 - 0.65**hop), 0.75**hop * anvil(hz=1480 - 50 * hop)) for hop in range(6))
    return layer(clatter, 0.35 * play_notes(brass, "G4 Eb4 -", seconds=0.3))


def rim() -> Signal:
    """A soft puff of cloud, a pop, and a "yoo-hoo"."""
    cloud = swept_noise(seconds=0.25, cutoffs_hz=[500, 1700, 900], attack_seconds=0.015, resonance=1)
    return mix_at_times(
        [
            (0, 0.5 * cloud),
            (0.03, 0.8 * soft_slide(seconds=0.1, hz=[240, 720])),
            (0.15, 0.55 * play_notes(ocarina, "A5 F#5 -", seconds=0.27)),
        ]
    )

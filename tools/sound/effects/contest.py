"""Sounds for battles: being dazed, taking or dropping the crown, and a defeated player's return on the arena's rim.

`run` plays a bar of notes in that many seconds. `-` holds a note, and `+` joins notes into a chord. `bloop` takes a
length in seconds and then the pitches to slide through, in Hz. `whoosh` does the same with the cutoff of a filter on
noise. `sequence` mixes sounds, each from its start time in seconds.
The other arguments are: `struck(hz, seconds, modes)`, where a mode is a multiple of `hz`, a level and a decay time;
`thump(hz, decay time)`, `saturated(signal, drive)` and `in_room(signal, reverb time)`.
"""

from tools.sound.drums import anvil, thump, woodblock
from tools.sound.effects.gestures import play_notes, soft_slide, swept_noise
from tools.sound.filters import saturated, with_reverb
from tools.sound.instruments import brass, chime, ocarina
from tools.sound.synth import Signal, decaying_partials, layer, mix_at_times


def dazed() -> Signal:
    """A hollow bonk, and birds that circle."""
    bonk = layer(
        decaying_partials(330, 0.2, [(1, 1, 0.05), (2.3, 0.6, 0.025)]), 0.7 * woodblock(700), 0.5 * thump(170, 0.02)
    )
    tweets = mix_at_times(
        (0.1 * turn, 0.8**turn * soft_slide(0.08, hz, 1.35 * hz, 1.1 * hz))
        for turn, hz in enumerate((1900, 1550, 1900, 1550))
    )
    return mix_at_times([(0, saturated(bonk, 1.8)), (0.13, 0.3 * tweets)])


def crown_take() -> Signal:
    fanfare = play_notes(brass, "G4 G4 C5+E5+G5 - -", 0.36)
    return with_reverb(mix_at_times([(0, fanfare), (0.145, 0.45 * play_notes(chime, "C6 G6 C7", 0.12))]), 0.4)


def crown_drop() -> Signal:
    """Gold clatters to rest, each bounce sooner than the last, while the fanfare sags."""
    clatter = mix_at_times((0.4 * (1 - 0.65**hop), 0.75**hop * anvil(1480 - 50 * hop)) for hop in range(6))
    return layer(clatter, 0.35 * play_notes(brass, "G4 Eb4 -", 0.3))


def rim() -> Signal:
    """A soft puff of cloud, a pop, and a "yoo-hoo"."""
    cloud = swept_noise(0.25, 500, 1700, 900, attack=0.015, resonance=1)
    return mix_at_times(
        [
            (0, 0.5 * cloud),
            (0.03, 0.8 * soft_slide(0.1, 240, 720)),
            (0.15, 0.55 * play_notes(ocarina, "A5 F#5 -", 0.27)),
        ]
    )

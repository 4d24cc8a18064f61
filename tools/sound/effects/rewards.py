"""Sounds for what the player has earned: an upgrade, something unlocked, and an item that they have no use for.

Times are in seconds and frequencies in hertz. `layer` mixes sounds that start together, and `sequence` mixes pairs of
(start time, sound). A factor in front of a sound is its volume. The building blocks are:

    anvil(hz), woodblock(hz)          struck metal and wood
    bloop(seconds, *pitches)          a soft tone that slides through the pitches
    in_room(signal, seconds, wet)     the signal with reverb
    run(instrument, notes, seconds)   the notes in turn, where "+" makes a chord and "-" holds a note
    thump(hz, lifetime)               a drum whose pitch falls from `1 + bend` times `hz`
    whoosh(seconds, *cutoffs)         noise through a low-pass filter that slides through the cutoffs
"""

from tools.sound.drums import anvil, thump, woodblock
from tools.sound.effects.gestures import play_notes, soft_slide, swept_noise
from tools.sound.filters import with_reverb
from tools.sound.instruments import brass, celesta, chime, glass, harp
from tools.sound.synth import Signal, layer, mix_at_times


def upgrade() -> Signal:
    """A ratchet winds up, and the new part locks home on a bright chord."""
    ratchet = mix_at_times((0.04 * click, woodblock(700 * 1.12**click)) for click in range(4))
    home = layer(
        play_notes(brass, "G4+D5 C5+E5+G5 - -", 0.4),
        0.5 * play_notes(chime, "D6 G6 C7 -", 0.36),
        0.4 * thump(130, 0.04),
    )
    return with_reverb(mix_at_times([(0, 0.5 * ratchet), (0, 0.3 * soft_slide(0.18, 260, 780)), (0.16, home)]))


def unlock() -> Signal:
    """A key turns, and a harp sweeps up to a ring of stars."""
    latch = mix_at_times([(0, woodblock(620)), (0.08, layer(0.7 * anvil(1568), thump(140, 0.025)))])
    sweep = layer(play_notes(harp, "F4 A4 C5 G5 A5 C6", 0.3), 0.15 * swept_noise(0.45, 800, 5000, attack=0.2))
    stars = play_notes(celesta, "G5+D6 C6+E6+G6 C7", 0.36)
    return with_reverb(mix_at_times([(0, 0.6 * latch), (0.15, 0.7 * sweep), (0.45, stars)]), 0.8, 0.25)


def spare() -> Signal:
    """Small change, and a bubble that closes round the player."""
    bubble = layer(0.6 * soft_slide(0.2, 330, 660, 784), 0.5 * play_notes(glass, "G5+D6", 0.16))
    return mix_at_times([(0, play_notes(chime, "G6 D6 G6", 0.11)), (0.08, bubble)])

"""Sounds for what the player has earned: an upgrade, something unlocked, and an item that they have no use for.

In a string of notes, each word is one step, "+" joins notes that sound together, and "-" holds the step before.
"""

from tools.sound.drums import anvil, thump, woodblock
from tools.sound.effects.gestures import play_notes, soft_slide, swept_noise
from tools.sound.filters import with_reverb
from tools.sound.instruments import brass, celesta, chime, glass, harp
from tools.sound.synth import Signal, layer, mix_at_times


def upgrade() -> Signal:
    """A ratchet winds up, and the new part locks home on a bright chord."""
    ratchet = mix_at_times((0.04 * click, woodblock(hz=700 * 1.12**click)) for click in range(4))
    home = layer(
        play_notes(brass, "G4+D5 C5+E5+G5 - -", seconds=0.4),
        0.5 * play_notes(chime, "D6 G6 C7 -", seconds=0.36),
        0.4 * thump(hz=130, decay_seconds=0.04),
    )
    return with_reverb(
        mix_at_times([(0, 0.5 * ratchet), (0, 0.3 * soft_slide(seconds=0.18, hz=[260, 780])), (0.16, home)])
    )


def unlock() -> Signal:
    """A key turns, and a harp sweeps up to a ring of stars."""
    latch = mix_at_times(
        [(0, woodblock(hz=620)), (0.08, layer(0.7 * anvil(hz=1568), thump(hz=140, decay_seconds=0.025)))]
    )
    sweep = layer(
        play_notes(harp, "F4 A4 C5 G5 A5 C6", seconds=0.3),
        0.15 * swept_noise(seconds=0.45, cutoffs_hz=[800, 5000], attack_seconds=0.2),
    )
    stars = play_notes(celesta, "G5+D6 C6+E6+G6 C7", seconds=0.36)
    return with_reverb(mix_at_times([(0, 0.6 * latch), (0.15, 0.7 * sweep), (0.45, stars)]), seconds=0.8, wet=0.25)


def spare() -> Signal:
    """Coins clink, and a bubble closes. It plays when an item is of no use, and the player gets a substitute."""
    bubble = layer(0.6 * soft_slide(seconds=0.2, hz=[330, 660, 784]), 0.5 * play_notes(glass, "G5+D6", seconds=0.16))
    return mix_at_times([(0, play_notes(chime, "G6 D6 G6", seconds=0.11)), (0.08, bubble)])

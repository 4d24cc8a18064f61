"""Sounds for picking up an ability for bombs: the plain item's notes, then a short sample ("taste") of it in use."""

from tools.sound.effects import bomb_tricks
from tools.sound.effects.gestures import beep, boing, play_notes, soft_slide
from tools.sound.instruments import chime, ukulele
from tools.sound.synth import Signal, faded_in_out, layer, mix_at_times, normalised, sample_count


def gained(taste: Signal, last_note: str, last_note_delay: float) -> Signal:
    """Plays the first two notes of the usual item sound, then `taste`, and `last_note` after a delay.

    The delay is in seconds, from the start of the taste.
    """
    notes = layer(play_notes(chime, "G5 C6", seconds=0.09), 0.5 * play_notes(ukulele, "G4 C5", seconds=0.09))
    # Left to ring, the notes would cover the taste.
    lead_in = 0.7 * normalised(faded_in_out(notes[: sample_count(0.18)], release_seconds=0.1))
    return mix_at_times(
        [
            (0, lead_in),
            (0.11, normalised(taste)),
            (0.11 + last_note_delay, 0.6 * play_notes(chime, last_note, seconds=0.02)),
        ]
    )


def glove() -> Signal:
    toss = soft_slide(seconds=0.16, hz=[520, 1050, 1320])
    return gained(mix_at_times([(0, bomb_tricks.lift()), (0.14, 0.5 * toss)]), "G6", last_note_delay=0.25)


def punch() -> Signal:
    """A one-two, and the ringside bell."""
    return gained(
        mix_at_times([(0, 0.7 * bomb_tricks.punch()), (0.11, bomb_tricks.punch())]), "C6+G6", last_note_delay=0.22
    )


def line() -> Signal:
    """A row of bombs is laid, each with a higher plop."""
    plops = mix_at_times(
        (0.05 * index, soft_slide(seconds=0.06, hz=[1.5 * hz, hz, hz]))
        for index, hz in enumerate((392, 523, 659, 784, 1047))
    )
    return gained(plops, "G6", last_note_delay=0.25)


def mine() -> Signal:
    return gained(
        mix_at_times([(0, bomb_tricks.mine_set()), (0.16, 0.6 * beep(seconds=0.06, hz=1319))]),
        "G6",
        last_note_delay=0.25,
    )


def bouncer() -> Signal:
    return gained(
        mix_at_times([(0, boing(seconds=0.16, hz=[196, 392])), (0.13, boing(seconds=0.2, hz=[262, 523]))]),
        "G6",
        last_note_delay=0.26,
    )

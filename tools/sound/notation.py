"""Parses the text notation in which the music is written.

Bars end at `|` or at the end of a line, and the steps in a bar share its time equally:

    C4 F#4 Bb4   notes, where C4 is middle C
    -            hold the step before
    .            rest
    C4,D4        split one step
    C4+E4        sound together
    X x o        a loud, a plain and a soft drum hit

Chord charts follow the same rules, with chord names as steps: `C | Dm7 G7 | C/E`, where E is the bass. In a
pattern of chords, a number n is the chord's nth lowest note. In a bass pattern, 1 is its bass note, 3 its third, 5 its
fifth and 8 the octave.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import cycle, islice

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
HIT_VELOCITIES = {"X": 1.0, "x": 0.65, "o": 0.35}
CHORD_SHAPES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "sus4": (0, 5, 7),
    "dim": (0, 3, 6),
}
STRUM_GAP = 0.004  # The delay from one note of a strummed chord to the next, in bars.
CONCERT_A_HZ, CONCERT_A_MIDI_NOTE = 440, 69
LOWEST_BASS = "Bb1"
ROUNDING_MARGIN_BARS = 1e-9  # Two times that are this close count as the same.


@dataclass(frozen=True)
class Step:
    """A symbol and its place in time, in bars."""

    symbol: str
    start: float
    length: float


@dataclass(frozen=True)
class Note:
    start_bar: float
    length_bars: float
    midi_note: int = 0
    velocity: float = 1.0


def frequency(midi_note: int) -> float:
    return float(CONCERT_A_HZ * 2 ** ((midi_note - CONCERT_A_MIDI_NOTE) / 12))


def split_name(name: str) -> tuple[int, str]:
    """The semitones above C that a note or chord name starts with, and the rest of the name."""
    match = re.fullmatch(r"([A-G])([#b]?)(.*)", name)
    if match is None:
        raise ValueError(f"{name!r} is neither a note nor a chord")
    letter, accidental, rest = match.groups()
    return SEMITONES[letter] + ACCIDENTALS[accidental], rest


def midi_note_of(name: str) -> int:
    semitones, octave = split_name(name)
    return semitones + 12 * (int(octave) + 1)


def bars_of(text: str) -> list[list[str]]:
    return [bar.split() for bar in re.split(r"[|\n]", text) if bar.strip()]


def _written_steps(text: str) -> Iterator[Step]:
    """Yields every step in the text, including the rests and holds."""
    for number, bar in enumerate(bars_of(text)):
        for position, word in enumerate(bar):
            symbols = word.split(",")
            length = 1 / len(bar) / len(symbols)
            for index, symbol in enumerate(symbols):
                yield Step(symbol, number + position / len(bar) + index * length, length)


def steps(text: str) -> list[Step]:
    """Returns the steps that make a sound, each lengthened by the holds that follow it."""
    tied: list[Step] = []
    for step in _written_steps(text):
        if step.symbol == "-":
            tied[-1] = replace(tied[-1], length=tied[-1].length + step.length)
        else:
            tied.append(step)
    return [step for step in tied if step.symbol != "."]


def looped(pattern: str, bars: int) -> str:
    return "|".join(" ".join(bar) for bar in islice(cycle(bars_of(pattern)), bars))


def melody(text: str, at_bar: int = 0, octave: int = 0) -> list[Note]:
    """Parses a melody, which starts at `at_bar` and is transposed by that many octaves."""
    if len({len(bar) for bar in bars_of(text)}) > 1:
        raise ValueError(f"The bars differ in length: {text}")
    return [
        Note(at_bar + step.start, step.length, midi_note_of(name) + 12 * octave)
        for step in steps(text)
        for name in step.symbol.split("+")
    ]


def drum_hits(pattern: str, bars: int = 1, at_bar: int = 0) -> list[Note]:
    """A drum pattern, repeated to fill `bars` from `at_bar`."""
    return [
        Note(at_bar + step.start, step.length, velocity=HIT_VELOCITIES[step.symbol])
        for step in steps(looped(pattern, bars))
    ]


def tones_of(chord: str) -> list[int]:
    """Root, third, fifth and any seventh, in semitones above C."""
    root, shape = split_name(chord.partition("/")[0])
    return [(root + interval) % 12 for interval in CHORD_SHAPES[shape]]


def at_or_above(floor: int, tone: int) -> int:
    """Returns the lowest MIDI note from `floor` up that has this pitch class, in semitones above C."""
    return floor + (tone - floor) % 12


def chord_at(chords: list[Step], time: float) -> str:
    return [chord for chord in chords if chord.start <= time + ROUNDING_MARGIN_BARS][-1].symbol


def voicing(chord: str, lowest: str) -> list[int]:
    """The chord packed into the octave from `lowest` up, so voices move little between chords."""
    return sorted(at_or_above(midi_note_of(lowest), tone) for tone in tones_of(chord))


def held_chords(chart: str, lowest: str, at_bar: int = 0) -> list[Note]:
    """Each chord of a chart, sustained."""
    return [
        Note(at_bar + step.start, step.length, midi_note)
        for step in steps(chart)
        for midi_note in voicing(step.symbol, lowest)
    ]


def chords_in_pattern(chart: str, pattern: str, lowest: str, at_bar: int = 0) -> list[Note]:
    """Plays a chord chart in a pattern, where X, x or o strums the chord and a number n plays its nth lowest note."""
    chords = steps(chart)
    notes = []
    for step in steps(looped(pattern, len(bars_of(chart)))):
        midi_notes = voicing(chord_at(chords, step.start), lowest)
        if step.symbol in HIT_VELOCITIES:
            for string, midi_note in enumerate(midi_notes):
                start = at_bar + step.start + string * STRUM_GAP
                notes.append(Note(start, step.length, midi_note, HIT_VELOCITIES[step.symbol]))
        else:
            octave, index = divmod(int(step.symbol) - 1, len(midi_notes))
            notes.append(Note(at_bar + step.start, step.length, midi_notes[index] + 12 * octave))
    return notes


def bass_line(chart: str, pattern: str) -> list[Note]:
    """A chart played in a pattern of 1 (the bass note), 3, 5 and 8 (its octave)."""
    chords = steps(chart)
    notes = []
    for step in steps(looped(pattern, len(bars_of(chart)))):
        chord = chord_at(chords, step.start)
        # The bass note is the one after the slash, or the chord's root if there is no slash.
        bass_tone, _shape = split_name(chord.split("/")[-1])
        bass = at_or_above(midi_note_of(LOWEST_BASS), bass_tone)
        third, fifth = (at_or_above(bass, tone) for tone in tones_of(chord)[1:3])
        notes.append(Note(step.start, step.length, {"1": bass, "3": third, "5": fifth, "8": bass + 12}[step.symbol]))
    return notes


def second_voice(chart: str, tune: list[Note]) -> list[Note]:
    """Harmonises a tune with the chord's next note a third or more below. It rests on the tune's passing notes."""
    chords = steps(chart)
    notes = []
    for note in tune:
        tones = tones_of(chord_at(chords, note.start_bar))
        if note.midi_note % 12 in tones:
            midi_note = next(midi_note for midi_note in range(note.midi_note - 3, 0, -1) if midi_note % 12 in tones)
            bars_until_later_chords = [
                chord.start - note.start_bar for chord in chords if chord.start > note.start_bar + ROUNDING_MARGIN_BARS
            ]
            notes.append(
                replace(note, midi_note=midi_note, length_bars=min([note.length_bars, *bars_until_later_chords]))
            )
    return notes

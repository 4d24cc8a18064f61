"""Renders the parts of a score, and mixes short scores in mono."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from tools.sound.filters import echoed, highpass, reverb
from tools.sound.instruments import Instrument
from tools.sound.mastering import at_loudness
from tools.sound.notation import Note, frequency
from tools.sound.synth import Signal, layer, mix_at_times

ECHO_BEATS = 0.75
RUMBLE_HZ = 35
LOUDNESS_WINDOW = 0.4  # A part's loudness is that of its loudest stretch of this many seconds.


@dataclass(frozen=True)
class Stem:
    """One musician's notes and settings.

    `level_db` is the measured loudness in dB against the tune, whatever the instrument. `pan` runs from -1 (left) to 1,
    and `spread` is how far single notes stray from there.
    """

    voice: Instrument | Signal  # A ready-made sound is played as it is, whatever a note's pitch and length.
    notes: list[Note]
    level_db: float = 0
    reverb: float = 0.25
    echo: float = 0
    pan: float = 0
    spread: float = 0


@dataclass(frozen=True)
class Score:
    """The parts of one section."""

    tempo: float
    parts: list[Stem]
    bars: int = 16
    beats_per_bar: float = 4
    swing_beats: float = 0  # How late the off-beats are.
    reverb_seconds: float = 1.2

    @property
    def seconds(self) -> float:
        return self.time_of(self.bars)

    def time_of(self, bar: float) -> float:
        beat = bar * self.beats_per_bar
        off_beat = 1 - abs(2 * (beat % 1) - 1)  # This is 0 on a beat, and rises to 1 halfway between two beats.
        return (beat + self.swing_beats * off_beat) * 60 / self.tempo


@lru_cache(maxsize=1024)
def tone(instrument: Instrument, midi_note: int, seconds: float) -> Signal:
    return instrument(frequency(midi_note), seconds)


def timed_note_sounds(part: Stem, score: Score) -> Iterator[tuple[float, Signal]]:
    """Yields each note's start in seconds, and its sound."""
    # Each note's loudness varies a little, as a real player's would. Any fixed seed keeps builds the same.
    touches = np.random.default_rng(len(part.notes)).uniform(0.85, 1, len(part.notes))
    for note, touch in zip(part.notes, touches, strict=True):
        start, end = score.time_of(note.start_bar), score.time_of(note.start_bar + note.length_bars)
        sound = tone(part.voice, note.midi_note, round(end - start, 3)) if callable(part.voice) else part.voice
        yield start, touch * note.velocity * sound


def performed(part: Stem, score: Score) -> Signal:
    track = at_loudness(mix_at_times(timed_note_sounds(part, score)), part.level_db, LOUDNESS_WINDOW)
    return echoed(track, delay_seconds=ECHO_BEATS * 60 / score.tempo, feedback=part.echo) if part.echo else track


def mixed(score: Score) -> Signal:
    """The whole score, running on past its last bar until the room is quiet."""
    tracks = [performed(part, score) for part in score.parts]
    send = layer(*(part.reverb * track for part, track in zip(score.parts, tracks, strict=True)))
    return highpass(layer(*tracks, reverb(send, score.reverb_seconds)), RUMBLE_HZ)

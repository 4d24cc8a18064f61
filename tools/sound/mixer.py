"""Perform the parts of a score and mix them."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from tools.sound.filters import echoed, highpass, reverb
from tools.sound.instruments import Instrument
from tools.sound.mastering import at_loudness
from tools.sound.notation import Note, frequency
from tools.sound.synth import Signal, layer, sequence

ECHO_BEATS = 0.75
RUMBLE_HZ = 35


@dataclass(frozen=True)
class Part:
    """One player. `level` is measured loudness in dB against the tune, whatever the instrument."""

    voice: Instrument | Signal
    notes: list[Note]
    level: float = 0
    reverb: float = 0.25
    echo: float = 0


@dataclass(frozen=True)
class Score:
    """`swing` is how late the off-beats fall, in beats; `room` is the reverb time in seconds."""

    tempo: float
    parts: list[Part]
    bars: int = 16
    beats_per_bar: float = 4
    swing: float = 0
    room: float = 1.2

    @property
    def seconds(self) -> float:
        return self.time_of(self.bars)

    def time_of(self, bar: float) -> float:
        beat = bar * self.beats_per_bar
        off_beat = 1 - abs(2 * (beat % 1) - 1)
        return (beat + self.swing * off_beat) * 60 / self.tempo


def performed(part: Part, score: Score) -> Signal:
    @cache
    def sound(key: int, seconds: float) -> Signal:
        return part.voice(frequency(key), seconds) if callable(part.voice) else part.voice

    # No player strikes two notes alike.
    touches = np.random.default_rng(len(part.notes)).uniform(0.85, 1, len(part.notes))
    cues = []
    for note, touch in zip(part.notes, touches, strict=True):
        start, end = score.time_of(note.start), score.time_of(note.start + note.length)
        cues.append((start, touch * note.force * sound(note.key, round(end - start, 3))))
    track = at_loudness(sequence(cues), part.level, window=0.4)
    return echoed(track, ECHO_BEATS * 60 / score.tempo, part.echo) if part.echo else track


def mixed(score: Score) -> Signal:
    """The whole score, running on past its last bar until the room is quiet."""
    tracks = [performed(part, score) for part in score.parts]
    send = layer(*(part.reverb * track for part, track in zip(score.parts, tracks, strict=True)))
    return highpass(layer(*tracks, reverb(send, score.room)), RUMBLE_HZ)

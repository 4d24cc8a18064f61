"""Arranges songs. A song is a list of sections, and a section is a chord chart with the parts played over it.

A chart is a string of chord names, with `|` between bars, such as "C | Dm7 G7". Tunes and patterns are written in bars
too (see notation.py). In a drum pattern, "X" is a loud hit and "." is a rest. Bars are counted from 0.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from tools.sound.instruments import Instrument
from tools.sound.mixer import Score, Stem
from tools.sound.notation import (
    Note,
    bars_of,
    bass_line,
    chords_in_pattern,
    drum_hits,
    held_chords,
    melody,
    second_voice,
)
from tools.sound.synth import Signal

# Makes one player's part from the chord chart of its section.
Line = Callable[[str], Stem]


@dataclass(frozen=True)
class Player:
    """An instrument and its place in the mix. Each method writes it a line, with `level_db` relative to the tune."""

    voice: Instrument | Signal  # A function that plays a pitch, or one fixed sound such as a drum hit.
    pan: float = 0
    spread: float = 0  # How far single notes stray from `pan`, which runs from -1 (left) to 1.
    reverb: float = 0.3
    echo: float = 0

    def plays(self, tune: str, level_db: float = 0, *, at_bar: int = 0, octave: int = 0) -> Line:
        return self._line(lambda _: melody(tune, at_bar, octave), level_db)

    def harmonises(self, tune: str, level_db: float, *, octave: int = 0) -> Line:
        return self._line(lambda chart: second_voice(chart, melody(tune, octave=octave)), level_db)

    def holds_chords(self, lowest_note: str, level_db: float) -> Line:
        """Sustains each chord of the chart, with no note below `lowest_note`."""
        return self._line(lambda chart: held_chords(chart, lowest_note), level_db)

    def plays_chords(self, pattern: str, lowest_note: str, level_db: float) -> Line:
        """Accompanies the tune with the chart's chords, played in a repeating rhythmic pattern."""
        return self._line(lambda chart: chords_in_pattern(chart, pattern, lowest_note), level_db)

    def plays_bass(self, pattern: str, level_db: float) -> Line:
        """Plays a bass line that follows the chart's chords."""
        return self._line(lambda chart: bass_line(chart, pattern), level_db)

    def plays_drums(self, pattern: str, level_db: float, *, fill: str = "") -> Line:
        """Repeats the pattern through the section, except for the last bars if there is a `fill`."""

        def notes(chart: str) -> list[Note]:
            fill_bars = len(bars_of(fill))
            plain_bars = len(bars_of(chart)) - fill_bars
            return drum_hits(pattern, plain_bars) + drum_hits(fill, fill_bars, at_bar=plain_bars)

        return self._line(notes, level_db)

    def hits_first_beat(self, level_db: float) -> Line:
        """Plays one hit on the section's first beat."""
        return self._line(lambda _: drum_hits("X"), level_db)

    def plays_closing_fill(self, fill: str, level_db: float) -> Line:
        """Is silent until the section's last bars, and then plays a drum fill."""
        return self.plays_drums(".", level_db, fill=fill)

    def _line(self, notes: Callable[[str], list[Note]], level_db: float) -> Line:
        return lambda chart: Stem(self.voice, notes(chart), level_db, self.reverb, self.echo, self.pan, self.spread)


class Section:
    def __init__(self, chart: str, *lines: Line) -> None:
        self.chart = chart
        self.bars = len(bars_of(chart))
        self.parts = [line(chart) for line in lines]
        if any(note.start_bar >= self.bars for part in self.parts for note in part.notes):
            raise ValueError(f"A line runs on past its chart: {chart}")


@dataclass(frozen=True)
class Song:
    """A series of sections."""

    tempo: float
    sections: list[Section]
    beats_per_bar: float = 4
    swing_beats: float = 0  # How late the off-beats are.
    reverb_seconds: float = 1.2

    @property
    def seconds(self) -> float:
        return sum(score.seconds for score in self.scores())

    def scores(self) -> Iterator[Score]:
        for section in self.sections:
            yield Score(
                self.tempo, section.parts, section.bars, self.beats_per_bar, self.swing_beats, self.reverb_seconds
            )

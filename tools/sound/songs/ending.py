"""Ending: the title theme, slow and whole, as night in A minor gives way to morning in C major.

notation.py describes how the notes, chords and patterns are written. `at_bar` counts from 0 in each section.
"""

from tools.sound import band
from tools.sound.arrangement import Section, Song
from tools.sound.songs.title import CHORDS_A, CHORDS_B, COUNTER_A, TUNE_A, TUNE_B

BEFORE_DAWN = Section(
    "Am | Fmaj7 | Dm7 | Gsus4 G",
    band.HORN.plays("E4 A4 - C5 - - - . | F4 A4 - C5 - - - . | F4 A4 - D5 - - C5 A4 | C5 - - - B4 - - .", level_db=-4),
    band.STRINGS.holds_chords(lowest_note="E3", level_db=-9),
    band.CHIME.plays(". . . E6 | . . . A6 | . . . F6 | . . D6 G6", level_db=-14),
    band.HARP.plays(". . . . G3,B3 D4,G4 B4,D5 G5", level_db=-7, at_bar=3),
    band.SOFT_BASS.plays_bass("1", level_db=-7),
)
FIRST_LIGHT = Section(
    CHORDS_A,
    band.CELESTA.plays(TUNE_A, level_db=-1),
    band.OCARINA.plays(TUNE_A, level_db=-9),
    band.HARP.plays_chords("1 2 3 4 3 2 3 2", lowest_note="E3", level_db=-6),
    band.STRINGS.holds_chords(lowest_note="E3", level_db=-13),
    band.SOFT_BASS.plays_bass("1 - 1 -", level_db=-6),
)
THE_VALLEY = Section(
    CHORDS_B,
    band.VIOLIN.plays(TUNE_B, level_db=-1),
    band.HORN.plays(
        "F4 - C4 - | B3 - D4 - | E4 - G4 - | A4 - E4 - | Eb4 - Ab4 - | Bb4 - F4 - | G4 - C5 - | D4 - F4 -", level_db=-6
    ),
    band.HARP.plays_chords("1 2,3 4 5 4 3,2 3 2", lowest_note="G3", level_db=-7),
    band.STRINGS.holds_chords(lowest_note="G3", level_db=-10),
    band.SOFT_BASS.plays_bass("1 - - 5", level_db=-5),
    band.SOFT_DRUM.plays_drums("X . . o x . . .", level_db=-13),
    band.SHAKER.plays_drums("o o x o o o x o", level_db=-23),
    band.TIMPANI.plays(". . G2,G2 G2,G2,G2,G2", level_db=-9, at_bar=7),
    band.SWELL.plays_closing_fill(". . X .", level_db=-17),
)
SUNRISE = Section(
    CHORDS_A,
    band.BRASS.plays(TUNE_A, level_db=-1),
    band.VIOLIN.plays(TUNE_A, level_db=-9, octave=1),
    band.HORN.plays(COUNTER_A, level_db=-5),
    band.CHIME.plays(". . . . G5 C6 E6 G6", level_db=-9, at_bar=7),
    band.HARP.plays_chords("1 2 3 4 5 4 3 2 1 2 3 4 5 4 3 2", lowest_note="G3", level_db=-9),
    band.CHOIR.holds_chords(lowest_note="G3", level_db=-9),
    band.STRINGS.holds_chords(lowest_note="C3", level_db=-11),
    band.SOFT_BASS.plays_bass("1 - - 1 1 - 5 -", level_db=-4),
    band.SOFT_DRUM.plays_drums("X . . o X . . .", level_db=-10),
    band.SNARE.plays_drums(". . x . . . x o,o", level_db=-16, fill="x"),
    band.CYMBAL.plays_drums("X | . | . | .", level_db=-17),
)
HOME = Section(
    "F | Fm | C/G G7 | C",
    band.OCARINA.plays(
        "C5 F5 . A5 - G5 F5 A5 | Ab5 - - - F5 - C5 - | G4 C5 . E5 D5 - B4 - | C5 - - - - - . .", level_db=-3
    ),
    band.HORN.plays("A4 - | Ab4 - | G4 F4 | E4 -", level_db=-8),
    band.CELESTA.plays(". . G5 C6 . E6 - -", level_db=-7, at_bar=3),
    band.HARP.plays_chords("1 2 3 4 3 2 3 2", lowest_note="E3", level_db=-7),
    band.STRINGS.holds_chords(lowest_note="E3", level_db=-11),
    band.SOFT_BASS.plays_bass("1 1", level_db=-6),
)

SONG = Song(tempo=92, reverb_seconds=2.4, sections=[BEFORE_DAWN, FIRST_LIGHT, THE_VALLEY, SUNRISE, HOME])

"""Surface: mice at work in G major, with a swing, and squeaks that answer the tune.

notation.py describes how the notes, chords and patterns are written.
"""

from tools.sound.arrangement import Section, Song
from tools.sound.cheese_moon import band

CHORDS_A = "G | Em | C7 | G | G | A7 | C D7 | G"
TUNE_A = """
    D5 . B4 D5 E5 D5 . G5 | . E5 . B4 G4 - . . | E5 . C5 E5 G5 E5 . Bb5 | A5 G5 . D5 - - . .
    D5 . B4 D5 E5 D5 . G5 | . A5 . E5 C#5 - B4 A4 | C5 E5 G5 E5 F#5 . A5 F#5 | G5 . G4 . . . . .
"""
SQUEAKS = """
    . . . . . . . . | . . . . . . B5 G5 | . . . . . . . . | . . . . . . D6 B5
    . . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . B5 C6 D6 .
"""
TUNE_B = """
    G5 - - E5 - C5 E5 G5 | G5 - - Eb5 - C5 Eb5 G5 | F#5 - D5 B4 . D5 F#5 A5 | G#5 - - E5 - . . .
    C5 E5 A5 - . A5 G5 E5 | C5 Eb5 G5 - . G5 Eb5 C5 | B4 D5 G5 . C#5 E5 A5 . | F#5 . D5 . C5 . A4 .
"""

OFF_BEATS = ". 1,2,3,4 . 1,2,3,4 . 1,2,3,4 . 1,2,3,4"
SHUFFLE = (
    band.KICK.plays_drums("X . x .", level_db=-8),
    band.SNARE.plays_drums(". . X . . . X . | . . X . . . X o", level_db=-12, fill=". . X . . x X x"),
    band.HAT.plays_drums("x . x o x . x o", level_db=-21),
)

DIGGING = Section(
    CHORDS_A,
    band.HOLLOW.plays(TUNE_A),
    band.SQUEAK.plays(SQUEAKS, level_db=-6),
    band.ARPEGGIO.plays_chords(OFF_BEATS, lowest_note="B3", level_db=-7),
    band.BASS.plays_bass("1 . 5 . 8 . 5 3", level_db=-2),
    *SHUFFLE,
)
LOW_GRAVITY = Section(
    "C | Cm | Bm7 | E7 | Am | Cm | G A7 | D7",
    band.LEAD.plays(TUNE_B, level_db=-0.5),
    band.ARPEGGIO.plays_chords("1 2 3 4 5 4 3 2", lowest_note="G3", level_db=-7),
    band.STARS.plays_chords(". . 3 . . 4 . .", lowest_note="E5", level_db=-11),
    band.BASS.plays_bass("1 3 5 3 | 1 5 8 5", level_db=-2),
    band.CRASH.hits_first_beat(level_db=-20),
    *SHUFFLE,
)
FULL_CARTS = Section(
    CHORDS_A,
    band.LEAD.plays(TUNE_A),
    band.SECOND.harmonises(TUNE_A, level_db=-7),
    band.STARS.plays(SQUEAKS, level_db=-6),
    band.ARPEGGIO.plays_chords(OFF_BEATS, lowest_note="D4", level_db=-7),
    band.BASS.plays_bass("1 . 8 1 5 . 8 5", level_db=-2),
    band.TOM.plays_drums(". | . . . . . x x .", level_db=-13),
    *SHUFFLE,
)

SONG = Song(tempo=138, swing_beats=0.12, reverb_seconds=0.8, sections=[DIGGING, LOW_GRAVITY, FULL_CARTS])

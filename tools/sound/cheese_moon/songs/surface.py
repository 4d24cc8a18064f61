"""Surface: mice at work in G major, with a swing, and squeaks that answer the tune.

Bars end at "|" or at the end of a line, and a bar's steps share its time equally. "-" holds a note, "." is a rest, and
"," splits a step. X, x and o are a loud, a plain and a soft drum hit. The negative number in each part is its level in
dB.

A section begins with its chords. `comps` plays them in a pattern, where n is the chord's nth lowest note, and no note
is below the one that is named. `walks` plays a bass line of the root (1), third, fifth and octave (8). A `fill`
replaces the last bar's beat, and `opens` is one hit on the first beat.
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
    band.KICK.plays_drums("X . x .", -8),
    band.SNARE.plays_drums(". . X . . . X . | . . X . . . X o", -12, fill=". . X . . x X x"),
    band.HAT.plays_drums("x . x o x . x o", -21),
)

DIGGING = Section(
    CHORDS_A,
    band.HOLLOW.plays(TUNE_A),
    band.SQUEAK.plays(SQUEAKS, -6),
    band.ARPEGGIO.plays_chords(OFF_BEATS, "B3", -7),
    band.BASS.plays_bass("1 . 5 . 8 . 5 3", -2),
    *SHUFFLE,
)
LOW_GRAVITY = Section(
    "C | Cm | Bm7 | E7 | Am | Cm | G A7 | D7",
    band.LEAD.plays(TUNE_B, -0.5),
    band.ARPEGGIO.plays_chords("1 2 3 4 5 4 3 2", "G3", -7),
    band.STARS.plays_chords(". . 3 . . 4 . .", "E5", -11),
    band.BASS.plays_bass("1 3 5 3 | 1 5 8 5", -2),
    band.CRASH.hits_first_beat(-20),
    *SHUFFLE,
)
FULL_CARTS = Section(
    CHORDS_A,
    band.LEAD.plays(TUNE_A),
    band.SECOND.harmonises(TUNE_A, -7),
    band.STARS.plays(SQUEAKS, -6),
    band.ARPEGGIO.plays_chords(OFF_BEATS, "D4", -7),
    band.BASS.plays_bass("1 . 8 1 5 . 8 5", -2),
    band.TOM.plays_drums(". | . . . . . x x .", -13),
    *SHUFFLE,
)

# `swing` delays the off-beats by that part of a beat, and `room` is the reverb time in seconds.
SONG = Song(tempo=138, swing_beats=0.12, reverb_seconds=0.8, sections=[DIGGING, LOW_GRAVITY, FULL_CARTS])

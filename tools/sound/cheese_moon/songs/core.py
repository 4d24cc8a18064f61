"""Core: robot cats on the prowl in E minor, over a bass that runs like a drill.

A `Section` is a chord chart and the parts that are played over it. The last number in a part is its level, in dB
relative to the tune. `room` is the reverb time in seconds.
A bar ends at `|` or at the end of a line, and its steps share its time equally. `-` holds a note, `.` is a rest, and a
comma splits a step. X, x and o are loud, plain and soft drum hits.
In `walks`, 1 is the chord's bass note and 8 is its octave. In `comps`, a number n is the chord's nth note, counting up
from the pitch that follows the pattern. `opens` is one hit on the first beat, and `closes` is a final drum fill.
"""

from tools.sound.arrangement import Section, Song
from tools.sound.cheese_moon import band

CHORDS_A = "Em | Em | C | B7 | Em | G | F | B7"
TUNE_A = """
    E5 . E5 B4 . E5 G5 F#5 | E5 - B5 - Bb5 A5 G5 . | E5 . E5 C5 . E5 G5 A5 | F#5 - - D#5 B4 - . .
    E5 . E5 B4 . E5 G5 A5 | B5 - G5 - D5 G5 B5 . | A5 - F5 C5 . F5 A5 F5 | F#5 - D#5 - B4 . D#5 .
"""
TUNE_B = """
    A4 - - C5 - - E5 - | F#5 - - E5 D5 - A4 - | B4 - - D5 - - G5 - | G5 - - F#5 E5 - C5 -
    C5 - - E5 - - A5 - | C6 - - A5 F#5 - A5 - | B5 - - - - - F#5 - | D#5 - F#5 - A5 - . .
"""
PROWL = "E4 . . G4 . . Bb4 B4 | F4 . . A4 . . B4 C5 | E4 . . G4 . . Bb4 B4 | D#5 . B4 . A4 . F#4 ."

CLIMB = "1 2 3 4 1 2 3 4 2 3 4 5 2 3 4 5"
DRILL = (
    band.BASS.plays_bass("1 1 8 1 1 8 1 8", -2),
    band.KICK.plays_drums("X X X X", -7),
    band.SNARE.plays_drums(". X . X", -11, fill=". . X . x,x x,x X X,x"),
    band.HAT.plays_drums("o x o x o x o x", -21),
    band.CRASH.hits_first_beat(-18),
)

CHASE = Section(CHORDS_A, band.LEAD.plays(TUNE_A), band.ARPEGGIO.plays_chords(CLIMB, "G3", -7), *DRILL)
MELTING = Section(
    "Am | D | G | C | Am | F#dim | Bsus4 | B7",
    band.HOLLOW.plays(TUNE_B),
    band.ARPEGGIO.plays_chords("1,2,3 4,3,2 1,2,3 4,3,2 1,2,3 4,3,2 1,2,3 4,3,2", "A3", -8),
    band.STARS.plays_chords("4 . . 3 . . 2 .", "E5", -9),
    *DRILL,
)
CORNERED = Section(
    CHORDS_A,
    band.LEAD.plays(TUNE_A),
    band.SECOND.harmonises(TUNE_A, -6),
    band.ARPEGGIO.plays_chords(CLIMB, "E4", -7),
    *DRILL,
)
PROWLING = Section(
    "Em | F | Em | B7",
    band.SQUEAK.plays(PROWL, -2),
    band.ARPEGGIO.plays_chords(". 1,2,3 . . 1,2,3 . . .", "E4", -8),
    band.BASS.plays_bass("1 - . 1 - . 8 1", -2),
    band.KICK.plays_drums("X . . X . . x .", -7),
    band.TOM.plays_drums(". . x . . x . x,x", -12),
    band.SNARE.plays_closing_fill("o o x x x,x x,x X,x X,X", -11),
)

SONG = Song(tempo=168, reverb_seconds=0.8, sections=[CHASE, MELTING, CORNERED, PROWLING])

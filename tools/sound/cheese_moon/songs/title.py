"""Title: a march to the launch pad in D major, whose raised fourth makes it float.

A section is a chord chart and the parts played over it. The steps of a bar share its time, and `|` or a new line ends
the bar. `-` holds a step, `.` rests, and a comma splits a step. X, x and o are a loud, a plain and a soft hit or strum.
A digit is the chord's nth lowest note in `comps`, and its bass note (1), third, fifth or octave (8) in `walks`.

A part's bare number is its level in dB against the tune, and a lone note after a pattern or in `holds` is the lowest
that its chords may use. `at` is a part's first bar, from 0. `opens` hits the section's first beat, and `fill` plays in
its last bars. `room` is the reverb time in seconds.
"""

from tools.sound.arrangement import Section, Song
from tools.sound.cheese_moon import band

CHORDS_A = "D | E/D | Gmaj7 | D | Bm | E7 | G A | D"
TUNE_A = """
    A4 D5 . F#5 A5 - F#5 A5 | G#5 - - E5 . B4 E5 G#5 | G5 - F#5 D5 . B4 D5 E5 | F#5 - - - . A5,B5 A5 .
    B4 D5 . F#5 B5 - A5 F#5 | G#5 - - E5 . E5 F#5 G#5 | B5 . G5 B5 A5 . E5 C#5 | D5 - - - - . . .
"""
TUNE_B = """
    F5 - - D5 F5 - Bb5 - | G5 - - E5 C5 - D5 E5 | E5 - - C5 E5 - A5 - | F5 - E5 D5 A4 - . .
    Bb4 D5 G5 - . G5 A5 Bb5 | C6 - G5 - E5 - G5 - | A5 - - - D5 - E5 - | C#5 - E5 - G5 - . .
"""

SHIMMER = "1,2,3,4 1,2,3,4 1,2,3,4 1,2,3,4 1,2,3,4 1,2,3,4 1,2,3,4 1,2,3,4"
MARCH = (
    band.BASS.plays_bass("1 . 8 1 . 1 5 8", -2),
    band.KICK.plays_drums("X . . x X . . .", -7),
    band.SNARE.plays_drums(". X . X", -11, fill=". . X . . x,x X x,x"),
    band.HAT.plays_drums("x o x o x o x o,o", -21),
    band.CRASH.hits_first_beat(-19),
)

THEME = Section(
    CHORDS_A, band.LEAD.plays(TUNE_A), band.ARPEGGIO.plays_chords("1 2 3 4 3 2 1 2 3 4 5 4 3 2 3 2", "A3", -7), *MARCH
)
WEIGHTLESS = Section(
    "Bb | C | Am | Dm | Gm | C | Asus4 | A7",
    band.HOLLOW.plays(TUNE_B, -0.5),
    band.ARPEGGIO.plays_chords(SHIMMER, "A3", -9),
    band.STARS.plays_chords(". 3 . 4 . 5 4 .", "D5", -9),
    band.BASS.plays_bass("1 - - 5 8 - 5 -", -3),
    band.KICK.plays_drums("X . . x . . . .", -8),
    band.SNARE.plays_drums(". . X .", -12, fill="o o x x x,x x,x X,x X,X"),
    band.HAT.plays_drums("x o x o", -22),
)
LIFT_OFF = Section(
    CHORDS_A,
    band.LEAD.plays(TUNE_A),
    band.SECOND.harmonises(TUNE_A, -7),
    band.ARPEGGIO.plays_chords(SHIMMER, "D4", -8),
    band.STARS.plays(". . . A6,G6 F#6,E6 D6,C#6 B5,A5 G5,E5", -6, at_bar=7),
    *MARCH,
)

SONG = Song(tempo=144, reverb_seconds=1.0, sections=[THEME, WEIGHTLESS, LIFT_OFF])

"""Title: a march to the launch pad in D major, whose raised fourth makes it float.

notation.py describes how the notes, chords and patterns are written.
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
    band.BASS.plays_bass("1 . 8 1 . 1 5 8", level_db=-2),
    band.KICK.plays_drums("X . . x X . . .", level_db=-7),
    band.SNARE.plays_drums(". X . X", level_db=-11, fill=". . X . . x,x X x,x"),
    band.HAT.plays_drums("x o x o x o x o,o", level_db=-21),
    band.CRASH.hits_first_beat(level_db=-19),
)

THEME = Section(
    CHORDS_A,
    band.LEAD.plays(TUNE_A),
    band.ARPEGGIO.plays_chords("1 2 3 4 3 2 1 2 3 4 5 4 3 2 3 2", lowest_note="A3", level_db=-7),
    *MARCH,
)
WEIGHTLESS = Section(
    "Bb | C | Am | Dm | Gm | C | Asus4 | A7",
    band.HOLLOW.plays(TUNE_B, level_db=-0.5),
    band.ARPEGGIO.plays_chords(SHIMMER, lowest_note="A3", level_db=-9),
    band.STARS.plays_chords(". 3 . 4 . 5 4 .", lowest_note="D5", level_db=-9),
    band.BASS.plays_bass("1 - - 5 8 - 5 -", level_db=-3),
    band.KICK.plays_drums("X . . x . . . .", level_db=-8),
    band.SNARE.plays_drums(". . X .", level_db=-12, fill="o o x x x,x x,x X,x X,X"),
    band.HAT.plays_drums("x o x o", level_db=-22),
)
LIFT_OFF = Section(
    CHORDS_A,
    band.LEAD.plays(TUNE_A),
    band.SECOND.harmonises(TUNE_A, level_db=-7),
    band.ARPEGGIO.plays_chords(SHIMMER, lowest_note="D4", level_db=-8),
    band.STARS.plays(". . . A6,G6 F#6,E6 D6,C#6 B5,A5 G5,E5", level_db=-6, at_bar=7),
    *MARCH,
)

SONG = Song(tempo=144, reverb_seconds=1.0, sections=[THEME, WEIGHTLESS, LIFT_OFF])

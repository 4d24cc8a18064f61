"""Core: robot cats on the prowl in E minor, over a bass that runs like a drill.

notation.py describes how the notes, chords and patterns are written.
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
    band.BASS.plays_bass("1 1 8 1 1 8 1 8", level_db=-2),
    band.KICK.plays_drums("X X X X", level_db=-7),
    band.SNARE.plays_drums(". X . X", level_db=-11, fill=". . X . x,x x,x X X,x"),
    band.HAT.plays_drums("o x o x o x o x", level_db=-21),
    band.CRASH.hits_first_beat(level_db=-18),
)

CHASE = Section(
    CHORDS_A, band.LEAD.plays(TUNE_A), band.ARPEGGIO.plays_chords(CLIMB, lowest_note="G3", level_db=-7), *DRILL
)
MELTING = Section(
    "Am | D | G | C | Am | F#dim | Bsus4 | B7",
    band.HOLLOW.plays(TUNE_B),
    band.ARPEGGIO.plays_chords("1,2,3 4,3,2 1,2,3 4,3,2 1,2,3 4,3,2 1,2,3 4,3,2", lowest_note="A3", level_db=-8),
    band.STARS.plays_chords("4 . . 3 . . 2 .", lowest_note="E5", level_db=-9),
    *DRILL,
)
CORNERED = Section(
    CHORDS_A,
    band.LEAD.plays(TUNE_A),
    band.SECOND.harmonises(TUNE_A, level_db=-6),
    band.ARPEGGIO.plays_chords(CLIMB, lowest_note="E4", level_db=-7),
    *DRILL,
)
PROWLING = Section(
    "Em | F | Em | B7",
    band.SQUEAK.plays(PROWL, level_db=-2),
    band.ARPEGGIO.plays_chords(". 1,2,3 . . 1,2,3 . . .", lowest_note="E4", level_db=-8),
    band.BASS.plays_bass("1 - . 1 - . 8 1", level_db=-2),
    band.KICK.plays_drums("X . . X . . x .", level_db=-7),
    band.TOM.plays_drums(". . x . . x . x,x", level_db=-12),
    band.SNARE.plays_closing_fill("o o x x x,x x,x X,x X,X", level_db=-11),
)

SONG = Song(tempo=168, reverb_seconds=0.8, sections=[CHASE, MELTING, CORNERED, PROWLING])

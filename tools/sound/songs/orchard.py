"""Orchard: a swung stroll in G major for marimba, ocarina and ukulele.

notation.py describes how the notes, chords and patterns are written.
"""

from tools.sound import band
from tools.sound.arrangement import Section, Song

CHORDS_A = "G | C | G | A7 D7 | G | C Cm | G D7 | G"
TUNE_A = """
    D5 . B4 D5 .  G5 . D5  | E5  G5 E5  C5 .   . G4 A4
    B4 . G4 B4 .  E5 . D5  | C#5 E5 C#5 A4 D5  . A4 C5
    D5 . B4 D5 .  G5 . D5  | E5  G5 A5  G5 Eb5 . C5 .
    D5 . B4 G4 A4 C5 . F#4 | G4  .  .   G5 .   . .  .
"""
COUNTER_A = "B4 - - - | C5 - G4 - | B4 - F#4 - | G4 - . ."
BASS_A = """
    G2 . D2 . | C2 . E2 A2  | G2 . D2 G2  | A2 . D2 F#2
    G2 . D2 . | C2 . Eb2 .  | D2 . D2 F#2 | G2 D2 G2 B2
"""

CHORDS_B = "C | D | Bm7 | Em | Am7 | Bm7 E7 | A7 | D7"
TUNE_B = """
    E5 - -  G5  C6 -  B5  G5  | A5  - F#5 - D5  - .  .
    D5 - -  F#5 B5 -  A5  F#5 | G5  - E5  - B4  - .  .
    C5 - -  E5  A5 -  G5  E5  | F#5 - D5  - G#5 - B5 -
    A5 - E5 G5  -  E5 C#5 -   | D5  - -   . .   . .  .
"""
BASS_B = """
    C3 G2 E2 C2 | D2 F#2 A2 D3 | B2 A2 F#2 D2 | E2 G2 B2 G2
    A2 E2 G2 A2 | B2 F#2 E2 G#2 | A2 G2 E2 C#2 | D2 . D2 F#2
"""

PICKUP = ". . . . F#4 A4 B4 C5"
BIRDS = ". . . . . A6 F#6 D6 | . . . . . . . . | . . . . . G6 E6 B5"
LONG_COUNTER_A = """
    B3 - D4 - | E4 - G4 E4 | D4 - B3 D4  | E4 G4 F#4 D4
    G4 - D4 - | E4 - G4 Eb4 | D4 B3 C4 A3 | B3 D4 G4  .
"""
TUNE_SHADE = """
    B4 - - G4 B4 - E5 - | D#5 - - B4 F#4 - . . | G4 - - E4 G4 - B4 D5 | C#5 - - - A4 - . .
    C5 - - A4 C5 - E5 - | D5  - - B4 G4  - . . | A4 - C5 E5 G5 - E5 C5 | D5 - - - B4 - G4 .
"""
TUNE_DANCE = """
    G4 C5 E5 G5 E5 C5 E5 G5 | A5 - F5 A5 G5 F5 C5 . | G4 C5 E5 G5 E5 C5 E5 G5 | F#5 - D5 F#5 G5 - D5 B4
    C5 E5 G5 C6 Bb5 - G5 E5 | F5 A5 C6 A5 Ab5 - F5 . | E5 G5 E5 C5 D5 F5 D5 B4 | C5 . E5 . C5 . . .
"""
CALLS = """
    E5 . C5 E5 . A5 . E5 | . . . . . . . . | D5 . B4 D5 . G5 . D5 | . . . . . . . .
    E5 . C5 E5 . G5 . E5 | E5 . C#5 E5 . A5 . G5 | F#5 . . . . . . . | . . . . F#4 A4 B4 C5
"""
ECHOES = """
    . . . . . . . . | . F#5 A5 F#5 D5 - . . | . . . . . . . . | . G#5 B5 G#5 E5 - . .
    . . . . . . . . | . . . . . . . . | . A5 C6 A5 F#5 A5 D6 - | - - . . . . . .
"""

STRUM = band.UKULELE.plays_chords(". . X o . . X . | . . X o . x X o", lowest_note="B3", level_db=-5)
STROLL = (
    band.KICK.plays_drums("X . . . x . . . | X . . . x . . o", level_db=-9),
    band.WOODBLOCK.plays_drums(". . X . . . X . | . . X . . x . x", level_db=-14),
    band.SHAKER.plays_drums("x o X o x o X x", level_db=-18),
)
BRUSHES = band.SNARE.plays_drums(". . x . . . x o", level_db=-13, fill=". . x . o o x X")

MORNING = Section(
    "G | Em7 | Am7 | D7",
    band.UKULELE.plays_chords("X . x o . o X o", lowest_note="B3", level_db=-3),
    band.OCARINA.plays("D5 . B4 D5 - - . . | . . . . . . . . | E5 . C5 E5 - - . . | . . . . . . . .", level_db=-3),
    band.CHIME.plays(". . D6,E6 G6 . D6,E6 G6 . | . . . . . . . . | . . A6 F#6 . . . .", level_db=-8, at_bar=1),
    band.MARIMBA.plays(PICKUP, level_db=-1, at_bar=3),
    band.UPRIGHT_BASS.plays_bass("1 . 5 .", level_db=-3),
    band.SHAKER.plays_drums("x o X o x o X x", level_db=-18),
)
THEME = Section(
    CHORDS_A,
    band.MARIMBA.plays(TUNE_A, level_db=1),
    band.OCARINA.plays(COUNTER_A, level_db=-9, at_bar=4),
    band.CHIME.plays(". . . . . D6,E6 G6 .", level_db=-8, at_bar=7),
    band.UPRIGHT_BASS.plays(BASS_A, level_db=-2),
    STRUM,
    *STROLL,
)
SECOND_THEME = Section(
    CHORDS_B,
    band.OCARINA.plays(TUNE_B),
    band.CHIME.plays(BIRDS, level_db=-8, at_bar=1),
    band.MARIMBA.plays_chords("1 3 . 2 1 3 . 2", lowest_note="G3", level_db=-9),
    band.UPRIGHT_BASS.plays(BASS_B, level_db=-2),
    STRUM,
    BRUSHES,
    *STROLL,
)
THEME_WHISTLED = Section(
    CHORDS_A,
    band.OCARINA.plays(TUNE_A, level_db=-0.5),
    band.REED.plays(LONG_COUNTER_A, level_db=-6),
    band.UKULELE.plays_chords("1 3 2 4 1 3 2 3", lowest_note="B3", level_db=-7),
    band.UPRIGHT_BASS.plays_bass("1 5 1 3", level_db=-3),
    band.KICK.plays_drums("X . x .", level_db=-10),
    band.HAT.plays_drums("x . X o x . X o", level_db=-19),
    band.CLAP.plays_drums(". . . X", level_db=-15),
)
SHADE = Section(
    "Em | B7/D# | Em7/D | A/C# | Am/C | G/B | Am7 | G7",
    band.REED.plays(TUNE_SHADE, level_db=-2),
    band.HARP.plays_chords("1 2 3 4 3 2 3 2", lowest_note="G3", level_db=-7),
    band.STRINGS.holds_chords(lowest_note="E3", level_db=-12),
    band.CELESTA.plays(". . B5 F#6 | . . . . | . . A5 E6 | . . . . | . . G5 D6", level_db=-11, at_bar=1),
    band.SOFT_BASS.plays_bass("1 - - 8", level_db=-5),
    band.SHAKER.plays_drums(". o x . . o x .", level_db=-21),
    band.SNARE.plays_closing_fill(". . . . o o x X", level_db=-14),
)
BARN_DANCE = Section(
    "C | F | C | D7 G7 | C C7 | F Fm | C G7 | C",
    band.VIOLIN.plays(TUNE_DANCE, level_db=-0.5),
    band.MARIMBA.plays_chords("1 . 3 . 1 . 3 .", lowest_note="G3", level_db=-9),
    band.UKULELE.plays_chords(". X . X . X . X", lowest_note="C4", level_db=-6),
    band.UPRIGHT_BASS.plays_bass("1 5 1 5", level_db=-2),
    band.KICK.plays_drums("X x X x", level_db=-9),
    band.CLAP.plays_drums(". X . X | . X . X,x", level_db=-12),
    band.SHAKER.plays_drums("x X x X x X x X", level_db=-18),
    band.CYMBAL.hits_first_beat(level_db=-19),
)
STOP_TIME = Section(
    "Am7 | D7 | G | E7 | C | A7 | D7 | D7",
    band.MARIMBA.plays(CALLS),
    band.OCARINA.plays(ECHOES, level_db=-2),
    band.UKULELE.plays_chords("X . . X . . . .", lowest_note="B3", level_db=-5),
    band.UPRIGHT_BASS.plays_bass("1 . . 1 . . . . | 1 . . 1 . . 3 5", level_db=-2),
    band.WOODBLOCK.plays_drums(". . . . . x X . | . . . . x . X x", level_db=-13),
    band.SNARE.plays_closing_fill("o . o o o . x o | x . x o x x X X", level_db=-12),
)
HARVEST = Section(
    CHORDS_A,
    band.MARIMBA.plays(TUNE_A, level_db=0.5),
    band.OCARINA.plays(TUNE_A, level_db=-6),
    band.VIOLIN.harmonises(TUNE_A, level_db=-8),
    band.HORN.plays(LONG_COUNTER_A, level_db=-7),
    band.CHIME.plays(". . . . . D6,E6 G6 B6", level_db=-8, at_bar=7),
    band.UPRIGHT_BASS.plays_bass("1 3 1 5", level_db=-2),
    band.CYMBAL.hits_first_beat(level_db=-18),
    STRUM,
    BRUSHES,
    *STROLL,
)

SONG = Song(
    tempo=136,
    swing_beats=0.13,
    reverb_seconds=1.0,
    sections=[MORNING, THEME, SECOND_THEME, THEME_WHISTLED, SHADE, BARN_DANCE, STOP_TIME, HARVEST],
)

"""Orchard: a swung stroll in G major for marimba, ocarina and ukulele.

A section is a chord chart and the parts played over it. The steps of a bar share its time, and `|` or a new line ends
the bar. `-` holds a step, `.` rests, and a comma splits a step. X, x and o are a loud, a plain and a soft hit or strum.
A digit is the chord's nth lowest note in `comps`, and its bass note (1), third, fifth or octave (8) in `walks`.

A part's bare number is its level in dB against the tune, and a lone note after a pattern or in `holds` is the lowest
that its chords may use. `at` is a part's first bar, from 0. `opens` hits the section's first beat, and `closes` or a
`fill` plays in its last bars. `room` is the reverb time in seconds. `swing` delays the off-beats, in beats.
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

STRUM = band.UKULELE.plays_chords(". . X o . . X . | . . X o . x X o", "B3", -5)
STROLL = (
    band.KICK.plays_drums("X . . . x . . . | X . . . x . . o", -9),
    band.WOODBLOCK.plays_drums(". . X . . . X . | . . X . . x . x", -14),
    band.SHAKER.plays_drums("x o X o x o X x", -18),
)
BRUSHES = band.SNARE.plays_drums(". . x . . . x o", -13, fill=". . x . o o x X")

MORNING = Section(
    "G | Em7 | Am7 | D7",
    band.UKULELE.plays_chords("X . x o . o X o", "B3", -3),
    band.OCARINA.plays("D5 . B4 D5 - - . . | . . . . . . . . | E5 . C5 E5 - - . . | . . . . . . . .", -3),
    band.CHIME.plays(". . D6,E6 G6 . D6,E6 G6 . | . . . . . . . . | . . A6 F#6 . . . .", -8, at_bar=1),
    band.MARIMBA.plays(PICKUP, -1, at_bar=3),
    band.UPRIGHT_BASS.plays_bass("1 . 5 .", -3),
    band.SHAKER.plays_drums("x o X o x o X x", -18),
)
THEME = Section(
    CHORDS_A,
    band.MARIMBA.plays(TUNE_A, 1),
    band.OCARINA.plays(COUNTER_A, -9, at_bar=4),
    band.CHIME.plays(". . . . . D6,E6 G6 .", -8, at_bar=7),
    band.UPRIGHT_BASS.plays(BASS_A, -2),
    STRUM,
    *STROLL,
)
SECOND_THEME = Section(
    CHORDS_B,
    band.OCARINA.plays(TUNE_B),
    band.CHIME.plays(BIRDS, -8, at_bar=1),
    band.MARIMBA.plays_chords("1 3 . 2 1 3 . 2", "G3", -9),
    band.UPRIGHT_BASS.plays(BASS_B, -2),
    STRUM,
    BRUSHES,
    *STROLL,
)
THEME_WHISTLED = Section(
    CHORDS_A,
    band.OCARINA.plays(TUNE_A, -0.5),
    band.REED.plays(LONG_COUNTER_A, -6),
    band.UKULELE.plays_chords("1 3 2 4 1 3 2 3", "B3", -7),
    band.UPRIGHT_BASS.plays_bass("1 5 1 3", -3),
    band.KICK.plays_drums("X . x .", -10),
    band.HAT.plays_drums("x . X o x . X o", -19),
    band.CLAP.plays_drums(". . . X", -15),
)
SHADE = Section(
    "Em | B7/D# | Em7/D | A/C# | Am/C | G/B | Am7 | G7",
    band.REED.plays(TUNE_SHADE, -2),
    band.HARP.plays_chords("1 2 3 4 3 2 3 2", "G3", -7),
    band.STRINGS.holds_chords("E3", -12),
    band.CELESTA.plays(". . B5 F#6 | . . . . | . . A5 E6 | . . . . | . . G5 D6", -11, at_bar=1),
    band.SOFT_BASS.plays_bass("1 - - 8", -5),
    band.SHAKER.plays_drums(". o x . . o x .", -21),
    band.SNARE.plays_closing_fill(". . . . o o x X", -14),
)
BARN_DANCE = Section(
    "C | F | C | D7 G7 | C C7 | F Fm | C G7 | C",
    band.VIOLIN.plays(TUNE_DANCE, -0.5),
    band.MARIMBA.plays_chords("1 . 3 . 1 . 3 .", "G3", -9),
    band.UKULELE.plays_chords(". X . X . X . X", "C4", -6),
    band.UPRIGHT_BASS.plays_bass("1 5 1 5", -2),
    band.KICK.plays_drums("X x X x", -9),
    band.CLAP.plays_drums(". X . X | . X . X,x", -12),
    band.SHAKER.plays_drums("x X x X x X x X", -18),
    band.CYMBAL.hits_first_beat(-19),
)
STOP_TIME = Section(
    "Am7 | D7 | G | E7 | C | A7 | D7 | D7",
    band.MARIMBA.plays(CALLS),
    band.OCARINA.plays(ECHOES, -2),
    band.UKULELE.plays_chords("X . . X . . . .", "B3", -5),
    band.UPRIGHT_BASS.plays_bass("1 . . 1 . . . . | 1 . . 1 . . 3 5", -2),
    band.WOODBLOCK.plays_drums(". . . . . x X . | . . . . x . X x", -13),
    band.SNARE.plays_closing_fill("o . o o o . x o | x . x o x x X X", -12),
)
HARVEST = Section(
    CHORDS_A,
    band.MARIMBA.plays(TUNE_A, 0.5),
    band.OCARINA.plays(TUNE_A, -6),
    band.VIOLIN.harmonises(TUNE_A, -8),
    band.HORN.plays(LONG_COUNTER_A, -7),
    band.CHIME.plays(". . . . . D6,E6 G6 B6", -8, at_bar=7),
    band.UPRIGHT_BASS.plays_bass("1 3 1 5", -2),
    band.CYMBAL.hits_first_beat(-18),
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

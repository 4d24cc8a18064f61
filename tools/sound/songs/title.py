"""Title: a toy brass band in C major. The jingles borrow its opening figure.

notation.py describes how the notes, chords and patterns are written.
"""

from tools.sound import band
from tools.sound.arrangement import Section, Song

CHORDS_A = "C | E7 | Am | Gm7 C7 | F | C A7 | Dm7 G7 | C"
TUNE_A = """
    G4 C5 .  E5 -  D5 C5 E5 | D5 -  B4 G#4 -   -  E4 .
    A4 C5 .  E5 -  D5 C5 E5 | G5 -  F5 D5  E5  -  C5 .
    A5 -  .  A5 -  G5 F5 A5 | G5 -  E5 C5  C#5 -  E5 G5
    F5 -  A4 C5 B4 -  D5 -  | C5 -  -  -   .   .  .  .
"""
BASS_A = """
    C2 - . C3 G2 - C3 . | E2 - . E2 B2  - G#2 .
    A2 - . A2 E2 - A2 . | G2 - . G2 C3  - C2  .
    F2 - . F2 C3 - F2 . | G2 - . G2 A2  - C#2 .
    D2 - . D2 G2 - B2 . | C3 - . G2 C2  - E2  .
"""

CHORDS_B = "F | G | Em7 | Am | Ab | Bb | Gsus4 | G7"
TUNE_B = """
    A4 - - C5  F5  - -  E5 | D5 - -  B4 G4  - A4 B4
    B4 - - D5  G5  - -  D5 | E5 - -  C5 A4  - B4 C5
    C5 - - Eb5 Ab5 - -  G5 | F5 - -  D5 Bb4 - D5 F5
    G5 - - -   -   - D5 C5 | B4 - D5 -  .   . .  .
"""
BASS_B = """
    F2  - - F2  C3  - F2  . | G2  - - G2  D2 - G2  .
    E2  - - E2  B2  - E2  . | A2  - - A2  E2 - A2  .
    Ab2 - - Ab2 Eb2 - Ab2 . | Bb2 - - Bb2 F2 - Bb2 .
    G2  . G2 .  G2  . G2  . | G2  - F2 -  E2 - D2  -
"""

COUNTER_A = """
    E4 - -  G4 | G#4 -  E4 D4 | C4 - E4 A4 | Bb4 -     G4    Bb4
    A4 - C5 A4 | G4  E4 A4 G4 | F4 - -  D4 | E4  G4,F4 E4,D4 C4
"""
CALL = "G4 C5 . E5 G5 - - . | F4 Bb4 . D5 F5 - - . | Eb4 Ab4 . C5 Eb5 - Ab5 - | G5 - - - - - . ."
TUNE_TRIO = """
    C5  - -  - A4 - Bb4 C5 | E5 - - -  C5 - .   .
    D5  - -  - Bb4 - C5 D5 | F5 - - -  C5 - .   .
    Bb4 - D5 - G5 - F5  D5 | E5 - - D5 C5 - Bb4 -
    A4  - C5 - F5 - E5  D5 | D5 - - -  C5 - .   .
"""
TUNE_TRIO_AGAIN = """
    C5 - -  -  A4  - Bb4 C5 | E5 - - - C#5 - .   .
    F5 - -  -  D5  - E5  F5 | A5 - - - Eb5 - .   .
    D5 - F5 -  Bb5 - A5  G5 | F5 - - - Db5 - Bb4 -
    A4 - C5 F5 E5  - G5  -  | F5 - - - E5  - .   .
"""
PICCOLO = """
    . F5,G5   A5  F5 C6 .  .   . | . E5,G5   A5  E5 A5  .  G5 E5
    . D5,F5   A5  F5 D6 .  .   . | . F5,A5   C6  A5 F6  .  Eb6 C6
    D6 -      -   -  .  .  .   . | . Bb5,C6  Db6 C6 Bb5 .  F5 .
    C6 -      A5  -  C6 -  Bb5 - | A5 C6     A5  F5 G#5 .  B5 .
"""
ASKING = """
    E4 A4 . C5 - B4 A4 C5 | . . . . . . . . | F4 A4 . C5 - G4 F4 A4 | . . . . . . . .
    A4 D5 . F5 - E5 D5 F5 | A4 D5 . F#5 - E5 D5 F#5 | G5 . G5 . G5 . D5 C5 | B4 . D5 . F5 . G5 .
"""
ANSWERING = ". . . . . . . . | E4 A4 . C5 B4 A4 E4 . | . . . . . . . . | F4 A4 . C5 A4 G4 F4 E4"

MARCH = (
    band.KICK.plays_drums("X . . o X . . .", level_db=-7),
    band.SNARE.plays_drums(". . X . . . X . | . . X . . o X o,o", level_db=-9, fill="X . X . o,o x,x x,x X,X"),
    band.HAT.plays_drums("x X x X x X x X", level_db=-20),
    band.CYMBAL.hits_first_beat(level_db=-16),
)

FANFARE = Section(
    "C | Bb | Ab | Gsus4 G7",
    band.BRASS.plays(CALL),
    band.TROMBONES.plays_chords("X . . x X - - .", lowest_note="E3", level_db=-5),
    band.CHIME.plays(". . . . . E6 G6 C7 | . . . . . D6 F6 Bb6 | . . . . . . . . | . . . . G6 F6 D6 B5", level_db=-9),
    band.UPRIGHT_BASS.plays_bass("1 - . 1 8 - - .", level_db=-4),
    band.TIMPANI.plays("C3 . . G2 | Bb2 . . F2 | Ab2 . . Ab2 | G2 . G2,G2 G2,G2", level_db=-7),
    band.SNARE.plays_drums("X . o,o x X . . .", level_db=-11, fill="x . o,o o,o x,x x,x X,X X,X"),
    band.CYMBAL.hits_first_beat(level_db=-15),
)
THEME = Section(
    CHORDS_A,
    band.BRASS.plays(TUNE_A),
    band.CHIME.plays(". . . . G5 C6 E6 G6", level_db=-9, at_bar=7),
    band.MARIMBA.plays_chords(". x . X . x X .", lowest_note="G3", level_db=-6),
    band.STRINGS.holds_chords(lowest_note="E3", level_db=-13),
    band.UPRIGHT_BASS.plays(BASS_A, level_db=-3),
    *MARCH,
)
SECOND_THEME = Section(
    CHORDS_B,
    band.BRASS.plays(TUNE_B),
    band.CHIME.plays(". . . . G6 F6 D6 B5", level_db=-9, at_bar=7),
    band.HARP.plays_chords("1 2 3 4 5 4 3 2", lowest_note="G3", level_db=-7),
    band.STRINGS.holds_chords(lowest_note="G3", level_db=-8),
    band.UPRIGHT_BASS.plays(BASS_B, level_db=-3),
    *MARCH,
)
THEME_ON_TIPTOE = Section(
    CHORDS_A,
    band.OCARINA.plays(TUNE_A, level_db=-1),
    band.HORN.plays(COUNTER_A, level_db=-6),
    band.UKULELE.plays_chords(". X . X", lowest_note="G3", level_db=-7),
    band.UPRIGHT_BASS.plays_bass("1 . 5 . | 1 . 1 .", level_db=-4),
    band.KICK.plays_drums("X . x .", level_db=-10),
    band.WOODBLOCK.plays_drums(". . X . . x X . | . . X . x . X x", level_db=-14),
    band.SHAKER.plays_drums("x o X o x o X o", level_db=-20),
)
TRIO = Section(
    "F | Am | Bb | F | Gm7 | C7 | F Dm | Gm7 C7",
    band.HORN.plays(TUNE_TRIO, level_db=-1, octave=-1),
    band.CELESTA.plays(TUNE_TRIO, level_db=-6),
    band.HARP.plays_chords("1 3 4 3 2 3 4 3", lowest_note="A3", level_db=-8),
    band.STRINGS.holds_chords(lowest_note="A4", level_db=-15),
    band.SOFT_BASS.plays_bass("1 - 1 5", level_db=-5),
    band.SNARE.plays_drums(". o . o | . o . o,o", level_db=-18, fill=". o o,o x,x"),
)
TRIO_WITH_PICCOLO = Section(
    "F | A7 | Dm | F7 | Bb | Bbm | F C7 | F E7",
    band.VIOLIN.plays(TUNE_TRIO_AGAIN, level_db=-1),
    band.HORN.harmonises(TUNE_TRIO_AGAIN, level_db=-6),
    band.OCARINA.plays(PICCOLO, level_db=-7),
    band.TROMBONES.plays_chords(". x . X . x . X", lowest_note="F3", level_db=-9),
    band.UPRIGHT_BASS.plays_bass("1 5 1 3", level_db=-3),
    band.KICK.plays_drums("X . X .", level_db=-8),
    band.SNARE.plays_drums("x . o,o x x . X o", level_db=-12),
    band.CYMBAL.hits_first_beat(level_db=-18),
)
BREAKDOWN = Section(
    "Am | Am | F | F | Dm | D7 | Gsus4 | G7",
    band.MARIMBA.plays(ASKING, level_db=-1),
    band.BRASS.plays(ANSWERING, level_db=-4, octave=-1),
    band.BRASS.plays("F4+A4 - - - | F#4+C5 - - - | G4+C5 - - - | G4+B4 - F4+D5 -", level_db=-5, at_bar=4),
    band.SPICCATO.plays_chords("1 1 3 1 1 3 1 2", lowest_note="A3", level_db=-10),
    band.UPRIGHT_BASS.plays_bass("1 . . 1 . . 5 .", level_db=-3),
    band.LOW_TOM.plays_drums("X . . x . . x .", level_db=-10),
    band.SNARE.plays_closing_fill(
        "o o o o | o o o o x x x x | x x x x x,x x,x x,x x,x | X . X . x,x x,x X,X X,X", level_db=-9
    ),
    band.SWELL.plays_closing_fill(". X . .", level_db=-16),
)
FULL_BAND = Section(
    CHORDS_A,
    band.BRASS.plays(TUNE_A, level_db=0.5),
    band.CHIME.plays(TUNE_A, level_db=-8, octave=1),
    band.HORN.plays(COUNTER_A, level_db=-5),
    band.MARIMBA.plays_chords("1 3 2 4 1 3 2 4", lowest_note="G3", level_db=-8),
    band.STRINGS.holds_chords(lowest_note="G3", level_db=-10),
    band.UPRIGHT_BASS.plays(BASS_A, level_db=-3),
    band.CLAP.plays_drums(". X . X", level_db=-14),
    *MARCH,
)

SONG = Song(
    tempo=132,
    reverb_seconds=1.3,
    sections=[FANFARE, THEME, SECOND_THEME, THEME_ON_TIPTOE, TRIO, TRIO_WITH_PICCOLO, BREAKDOWN, FULL_BAND],
)

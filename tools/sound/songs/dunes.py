"""Dunes: a tiptoe through a tomb, in D Phrygian dominant and a limping 7/8 (2 + 2 + 3).

notation.py describes how the notes, chords and patterns are written.
"""

from tools.sound import band
from tools.sound.arrangement import Section, Song

CHORDS_A = "D | D | Eb | D | D | Gm | Cm | D"
TUNE_A = """
    A4  .  A4 Bb4,A4 F#4 .  G4  | A4  -      .   D5  A4 - .
    G4  .  G4 A4,G4  Bb4 G4 Eb4 | F#4 -      .   Eb4 D4 - .
    A4  .  A4 Bb4,A4 F#4 .  A4  | Bb4 -      .   D5  G5 - D5
    Eb5 D5 C5 Bb4    G4  .  Eb4 | F#4 G4,F#4 D4  Eb4 D4 - .
"""
BASS_A = """
    D2  - . D2  A2  . C3  | D3 - . A2 D2 . D2
    Eb2 - . Eb2 Bb2 . Eb2 | D2 - . A2 D3 . A2
    D2  - . D2  A2  . F#2 | G2 - . G2 D2 . G2
    C2  - . C2  G2  . Eb2 | D2 - . A2 D2 . F#2
"""

CHORDS_B = "Gm | Gm | Cm | Cm | Eb | Cm | D | D"
TUNE_B = """
    D5  - -   -   G5  -   A5     | Bb5 - A5,Bb5 G5  D5 - .
    C5  - -   -   Eb5 -   F5     | G5  - F5,G5  Eb5 C5 - .
    Bb4 - Eb5 -   G5  -   F#5,G5 | Eb5 - -      C5  G5 - Eb5
    D5  - -   Eb5 F#5 Eb5 D5     | A4  - -      -   .  . .
"""
BASS_B = """
    G2  - . G2  D2  . F2  | G2 - . G2 Bb2 . G2
    C2  - . C2  G2  . Bb2 | C3 - . G2 C2  . D2
    Eb2 - . Eb2 Bb2 . Eb2 | C2 - . C2 G2  . Eb2
    D2  - . D2  A2  . C3  | D3 - . A2 F#2 . Eb2
"""

PICKUP = ". . . . D4,Eb4 F#4 G4"
COUNTER_A = """
    D5 - - - - - - | F#5 - - - Eb5 D5 - | Eb5 - - - G5 - - | A5 - - G5 F#5 - -
    D5 - - - F#5 - - | G5 - - - Bb5 - A5 | G5 - - - Eb5 - C5 | D5 - - - - - .
"""
TUNE_MIRAGE = """
    F5  - - - D5 Eb5 F5  | A5 - - - F5 - -  | G5 - - - Eb5 F5 G5 | Bb5 - - - F5 - -
    Eb5 - G5 - C6 Bb5 G5 | Bb5 - A5 - G5 - D5 | Eb5 - G5 - Bb5 A5 G5 | F#5 - - - - - .
"""
TUNE_CHASE = """
    G4,A4 Bb4 D5 Bb4 G5 D5 Bb4 | A4,Bb4 C5 F5 C5 A4 C5 . | G4,A4 Bb4 Eb5 Bb4 G5 Eb5 Bb4 | F#4,G4 A4 D5 A4 F#4 A4 .
    G5 G5,A5 Bb5 G5 D5 G5 Bb5 | A5 A5,G5 F5 C5 F5 G5 A5 | G5 G5,F5 Eb5 Bb4 Eb5 D5 C5 | D5 Eb5,D5 A4 F#4 D4 . .
"""
FOOTSTEPS = """
    A4 . A4 Bb4,A4 . . . | . . . . . . . | Bb4 . Bb4 C5,Bb4 . . . | . . . . . . .
    C5 . C5 D5,C5 G4 . C5 | Eb5 . Eb5 F5,Eb5 Bb4 . Eb5 | F#5 . D5 Eb5,D5 A4 . F#4 | D4 . . . D4,Eb4 F#4 G4
"""
FOLLOWER = ". . . . . . . | A3 . A3 Bb3,A3 F#3 - . | . . . . . . . | Bb3 . Bb3 C4,Bb3 G3 - ."

LIMP = (
    band.GOBLET_LOW.plays_drums("X . . . x . . | X . . o X . .", level_db=-7),
    band.GOBLET_RIM.plays_drums(". o X o . X o | . o,o X . . X x", level_db=-11, fill=". o,o X . o,o X,o x,x"),
    band.FINGER_CYMBAL.plays_drums(". . . . x . . | .", level_db=-19),
)
SAND = band.SHAKER.plays_drums("X o x o X o o", level_db=-19)

THRESHOLD = Section(
    "D | D | Eb | D",
    band.REED.plays(
        "A4 - - - - Bb4,A4 G4 | F#4,G4 A4 - - - - . | Bb4 - - - G4 F#4,G4 Eb4 | D4 - - - . . .", level_db=-3
    ),
    band.OUD.plays(PICKUP, level_db=-1, at_bar=3),
    band.STRINGS.holds_chords(lowest_note="D3", level_db=-9),
    band.SOFT_BASS.plays("D2 | D2 | Eb2 | D2", level_db=-6),
    band.GOBLET_LOW.plays_drums("X . . . x . .", level_db=-8),
    band.GOBLET_RIM.plays_closing_fill(". o X . o,o x,o x,x", level_db=-12),
    band.FINGER_CYMBAL.hits_first_beat(level_db=-16),
)
THEME = Section(
    CHORDS_A,
    band.OUD.plays(TUNE_A, level_db=1),
    band.MARIMBA.plays_chords(". x . x . X o", lowest_note="F#3", level_db=-9),
    band.HARP.plays(". . . . D4,F#4 A4,D5 F#5,A5", level_db=-8, at_bar=7),
    band.STRINGS.holds_chords(lowest_note="D3", level_db=-12),
    band.UPRIGHT_BASS.plays(BASS_A, level_db=-3),
    *LIMP,
)
SECOND_THEME = Section(
    CHORDS_B,
    band.REED.plays(TUNE_B, level_db=-1),
    band.OUD.plays_chords("1 3 2 3 4 3 2", lowest_note="F#3", level_db=-7),
    band.STRINGS.holds_chords(lowest_note="D3", level_db=-12),
    band.UPRIGHT_BASS.plays(BASS_B, level_db=-3),
    SAND,
    *LIMP,
)
THEME_WITH_FLUTE = Section(
    CHORDS_A,
    band.MARIMBA.plays(TUNE_A),
    band.OCARINA.plays(COUNTER_A, level_db=-5),
    band.OUD.plays_chords("X . . . X . x", lowest_note="D3", level_db=-8),
    band.UPRIGHT_BASS.plays_bass("1 . 8 . 5 . 1", level_db=-3),
    band.GOBLET_LOW.plays_drums("X . x . . . .", level_db=-8),
    band.WOODBLOCK.plays_drums(". . . . X . x | . o . o X x .", level_db=-15),
    SAND,
)
MIRAGE = Section(
    "Bb | F/A | Eb | Bb | Cm | Gm | Eb | D",
    band.GLASS.plays(TUNE_MIRAGE, level_db=-3),
    band.HARP.plays_chords("1 2 3 4 5 4 3", lowest_note="F3", level_db=-6),
    band.CHOIR.holds_chords(lowest_note="Bb3", level_db=-11),
    band.SOFT_BASS.plays_bass("1", level_db=-6),
    band.FINGER_CYMBAL.plays_drums("x | .", level_db=-19),
    band.GOBLET_RIM.plays_closing_fill("o . o . o o o | x o,o x o,o X,o x,x X,X", level_db=-11),
)
CHASE = Section(
    "Gm | F | Eb | D | Gm | F | Eb | D",
    band.OUD.plays(TUNE_CHASE, level_db=1),
    band.HORN.plays("D4 | C4 | Bb3 | A3 | Bb3 | C4 | Eb4 | D4", level_db=-8),
    band.SPICCATO.plays_chords("X . x . X . x", lowest_note="G3", level_db=-9),
    band.UPRIGHT_BASS.plays_bass("1 1 5 1 8 5 1", level_db=-3),
    band.GOBLET_LOW.plays_drums("X . x . X . o", level_db=-6),
    band.GOBLET_RIM.plays_drums(". x,o . x,o . X,o x,o", level_db=-10),
    band.CLAP.plays_drums(". . X . . X .", level_db=-14),
    band.CYMBAL.hits_first_beat(level_db=-19),
    SAND,
)
TOMB = Section(
    "D | D | Eb | Eb | Cm | Eb | D | D",
    band.OUD.plays(FOOTSTEPS, level_db=-1),
    band.REED.plays(FOLLOWER, level_db=-4),
    band.CHOIR.holds_chords(lowest_note="D3", level_db=-13),
    band.UPRIGHT_BASS.plays_bass("1 - . . . . 1", level_db=-4),
    band.LOW_TOM.plays_drums("X . . . x . . | X . . . x o o", level_db=-10),
    band.DRIP.plays_drums(". . . . x . . | .", level_db=-17),
    band.GOBLET_RIM.plays_closing_fill("o o x o x o o | x o,o X o,o X,o x,x X,X", level_db=-11),
)
CARAVAN = Section(
    CHORDS_A,
    band.REED.plays(TUNE_A, level_db=-1),
    band.OUD.plays(TUNE_A, level_db=-4, octave=-1),
    band.VIOLIN.plays(COUNTER_A, level_db=-5),
    band.HARP.plays_chords("1 3 2 3 4 3 2", lowest_note="A3", level_db=-10),
    band.STRINGS.holds_chords(lowest_note="D3", level_db=-12),
    band.UPRIGHT_BASS.plays(BASS_A, level_db=-3),
    band.CLAP.plays_drums(". . X . . X .", level_db=-15),
    band.CYMBAL.hits_first_beat(level_db=-18),
    SAND,
    *LIMP,
)

SONG = Song(
    tempo=116,
    beats_per_bar=3.5,
    reverb_seconds=1.7,
    sections=[THRESHOLD, THEME, SECOND_THEME, THEME_WITH_FLUTE, MIRAGE, CHASE, TOMB, CARAVAN],
)

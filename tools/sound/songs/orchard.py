"""Orchard: a swung stroll in G major for marimba, ocarina and ukulele."""

from tools.sound import drums
from tools.sound.instruments import chime, marimba, ocarina, ukulele, upright_bass
from tools.sound.mixer import Part, Score
from tools.sound.notation import comped, hits, melody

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

PICKUP = melody(". . . . F#4 A4 B4 C5", at=15)
BIRDS = melody(". . . . . D6,E6 G6 .", at=7) + melody(". . . . . A6 F#6 D6", at=9) + melody(". . . . . G6 E6 B5", at=11)

SCORE = Score(
    tempo=136,
    swing=0.13,
    room=0.9,
    parts=[
        Part(marimba, melody(TUNE_A) + PICKUP, level=1),
        Part(ocarina, melody(TUNE_B, at=8), reverb=0.3),
        Part(ocarina, melody(COUNTER_A, at=4), level=-9, reverb=0.3),
        Part(chime, BIRDS, level=-8, reverb=0.4),
        Part(ukulele, comped(f"{CHORDS_A} | {CHORDS_B}", ". . X o . . X . | . . X o . x X o", "B3"), level=-5),
        Part(marimba, comped(CHORDS_B, "1 3 . 2 1 3 . 2", "G3", at=8), level=-9),
        Part(upright_bass, melody(BASS_A) + melody(BASS_B, at=8), level=-2, reverb=0.03),
        Part(drums.kick(), hits("X . . . x . . . | X . . . x . . o", 16), level=-9, reverb=0),
        Part(drums.woodblock(784), hits(". . X . . . X . | . . X . . x . x", 16), level=-14),
        Part(drums.snare(), hits(". . x . . . x o", 7, at=8) + hits(". . x . o o x X", at=15), level=-13),
        Part(drums.shaker(), hits("x o X o x o X x", 16), level=-18),
    ],
)

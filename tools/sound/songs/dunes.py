"""Dunes: a tiptoe through a tomb, in D Phrygian dominant and a limping 7/8 (2 + 2 + 3)."""

from tools.sound import drums
from tools.sound.instruments import harp, marimba, oud, reed, strings, upright_bass
from tools.sound.mixer import Part, Score
from tools.sound.notation import comped, held, hits, melody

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

PICKUP = melody(". . . . D4,Eb4 F#4 G4", at=15)

SCORE = Score(
    tempo=116,
    beats_per_bar=3.5,
    room=1.7,
    parts=[
        Part(oud, melody(TUNE_A) + PICKUP, level=1, reverb=0.3),
        Part(reed, melody(TUNE_B, at=8), level=-1, reverb=0.35, echo=0.12),
        Part(marimba, comped(CHORDS_A, ". x . x . X o", "F#3"), level=-9),
        Part(oud, comped(CHORDS_B, "1 3 2 3 4 3 2", "F#3", at=8), level=-7),
        Part(harp, comped("D", ". . . . 1,2 3,4 5,6", "D4", at=7), level=-8, reverb=0.5),
        Part(strings, held(f"{CHORDS_A} | {CHORDS_B}", "D3"), level=-12, reverb=0.4),
        Part(upright_bass, melody(BASS_A) + melody(BASS_B, at=8), level=-3, reverb=0.03),
        Part(drums.goblet_low(), hits("X . . . x . . | X . . o X . .", 16), level=-7, reverb=0.1),
        Part(
            drums.goblet_rim(),
            hits(". o X o . X o | . o,o X . . X x | . o X o . X o | . o,o X . o,o X,o x,x", 16),
            level=-11,
        ),
        Part(drums.shaker(), hits("X o x o X o o", 8, at=8), level=-19),
        Part(drums.finger_cymbal(), hits(". . . . x . . | .", 16), level=-19, reverb=0.5),
    ],
)

"""Title: a toy brass band in C major. The jingles borrow its opening figure."""

from tools.sound import drums
from tools.sound.instruments import brass, chime, harp, marimba, strings, upright_bass
from tools.sound.mixer import Part, Score
from tools.sound.notation import comped, held, hits, melody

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

ANSWERS = melody(". . . . G5 C6 E6 G6", at=7) + melody(". . . . G6 F6 D6 B5", at=15)

SCORE = Score(
    tempo=132,
    room=1.3,
    parts=[
        Part(brass, melody(TUNE_A) + melody(TUNE_B, at=8), reverb=0.3),
        Part(chime, melody(TUNE_A, octave=1) + ANSWERS, level=-9, reverb=0.4),
        Part(marimba, comped(CHORDS_A, ". x . X . x X .", "G3"), level=-6),
        Part(harp, comped(CHORDS_B, "1 2 3 4 5 4 3 2", "G3", at=8), level=-7),
        Part(strings, held(CHORDS_A, "E3"), level=-13, reverb=0.4),
        Part(strings, held(CHORDS_B, "G3", at=8), level=-8, reverb=0.4),
        Part(upright_bass, melody(BASS_A) + melody(BASS_B, at=8), level=-3, reverb=0.03),
        Part(drums.kick(), hits("X . . o X . . .", 16), level=-7, reverb=0),
        Part(
            drums.snare(),
            hits(". . X . . . X . | . . X . . o X o,o", 14)
            + hits("x . x . x . x x | X . X . o,o x,x x,x X,X", 2, at=14),
            level=-9,
        ),
        Part(drums.hat(), hits("x X x X x X x X", 16), level=-20),
        Part(drums.cymbal(), hits("x") + hits("X", at=8) + hits("x", at=12), level=-16),
    ],
)

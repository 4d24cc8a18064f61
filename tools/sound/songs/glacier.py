"""Glacier: a slow waltz in B minor for celesta, glass and harp, in a very large cave."""

from tools.sound import drums
from tools.sound.instruments import celesta, chime, glass, harp, soft_bass, strings
from tools.sound.mixer import Part, Score
from tools.sound.notation import comped, held, hits, melody

CHORDS_A = "Bm | Gmaj7 | D | A | Bm | E | Gmaj7 | F#m7"
TUNE_A = """
    F#5 - -  B5 C#6 D6  | B5  - - - F#5 -
    A5  - -  D5 E5  F#5 | E5  - - - .   .
    F#5 - -  B5 C#6 D6  | E6  - - - B5  G#5
    B5  - A5 -  F#5 D5  | C#5 - - - .   .
"""
BASS_A = "B2 - - | G2 - - | D2 - F#2 | A2 - - | B2 - - | G#2 - - | G2 - - | F#2 - -"

CHORDS_B = "Em7 | A7 | Dmaj7 | Gmaj7 | Cmaj7 | Em7 | F#sus4 | F#"
TUNE_B = """
    B4  - E5 -  G5  -  | A5  - - -  G5  E5
    F#5 - A5 -  C#6 -  | B5  - - -  A5  F#5
    G5  - -  E5 F#5 G5 | B5  - - G5 E5  -
    F#5 - -  -  B4  -  | C#5 - - -  A#4 -
"""
BASS_B = "E2 - - | A2 - - | D2 - F#2 | G2 - - | C3 - G2 | E2 - - | F#2 - - | F#2 - A#2"

ICICLES = melody(". . A6 E6 C#6 A5", at=3) + melody(". . A6 F#6 E6 C#6", at=7) + melody(". . . F#6 C#6 A#5", at=15)

SCORE = Score(
    tempo=98,
    beats_per_bar=3,
    room=2.8,
    parts=[
        Part(celesta, melody(TUNE_A), reverb=0.4, echo=0.18),
        Part(glass, melody(TUNE_B, at=8), level=-1.5, reverb=0.4),
        Part(celesta, melody(TUNE_B, at=8, octave=1), level=-11, reverb=0.5),
        Part(chime, ICICLES, level=-9, reverb=0.6, echo=0.3),
        Part(harp, comped(CHORDS_A, "1 3 4 5 4 3", "F#3"), level=-5, reverb=0.4),
        Part(harp, comped(CHORDS_B, "1 2,3 4 5 4,3 2", "F#3", at=8), level=-5, reverb=0.4),
        Part(strings, held(f"{CHORDS_A} | {CHORDS_B}", "A3"), level=-11, reverb=0.6),
        Part(soft_bass, melody(BASS_A) + melody(BASS_B, at=8), level=-4, reverb=0.05),
        Part(drums.thump(62, 0.08), hits("X . . . . . | X . . . . o", 16), level=-12, reverb=0.1),
        Part(drums.sleigh_bells(), hits(". . x . x o", 8) + hits("o o X o X o", 8, at=8), level=-20),
        Part(drums.woodblock(1480), hits(". . . | . . x", 16), level=-20, reverb=0.8, echo=0.4),
    ],
)

"""Furnace: pistons, anvils and a brass riff in E minor."""

from tools.sound import drums
from tools.sound.instruments import brass, hot_lead, oud, piston_bass, strings
from tools.sound.mixer import Part, Score
from tools.sound.notation import comped, held, hits, melody

CHORDS_A = "Em | Em | C | D | Em | Em | C | B7"
TUNE_A = """
    B4 - . B4 . A4 B4 E5 | - D5 B4  .   G4  A4 E4 .
    G4 - . G4 . E4 G4 C5 | . B4 A4  .   F#4 -  D4 .
    B4 - . B4 . A4 B4 E5 | - G5 F#5 .   E5  D5 B4 .
    C5 - . E5 . C5 G4 C5 | B4 - -   F#4 A4  .  B4 .
"""
BASS_A = """
    E2 E2,E2 E3 E2,E2 E2 E2,E2 D3 E3 | E2 E2,E2 E3 E2,E2 E2 E2,E2 G2  E2
    C2 C2,C2 C3 C2,C2 C2 C2,C2 G2 C3 | D2 D2,D2 D3 D2,D2 D2 D2,D2 A2  F#2
    E2 E2,E2 E3 E2,E2 E2 E2,E2 D3 E3 | E2 E2,E2 E3 E2,E2 E2 E2,E2 G2  E2
    C2 C2,C2 C3 C2,C2 C2 C2,C2 G2 C3 | B1 B1,B1 B2 B1,B1 B1 B1,B1 F#2 B2
"""

CHORDS_B = "Am | Em | F | C | Am | C | Bsus4 | B7"
TUNE_B = """
    E5  - - -  - A4 C5  E5 | G5  - - F#5 - - E5 -
    F5  - - -  - A4 C5  F5 | G5  - - E5  - - C5 -
    A5  - - -  - E5 G5  A5 | G5  - - E5  - - G5 -
    F#5 - - E5 - -  F#5 -  | D#5 - - B4  - - .  .
"""
BASS_B = """
    A2 A2,A2 E2 A2,A2 A2 A2,A2 E2  A2 | E2 E2,E2 E3 E2,E2 E2 E2,E2 B2  E2
    F2 F2,F2 F3 F2,F2 F2 F2,F2 C3  F2 | C2 C2,C2 C3 C2,C2 C2 C2,C2 E2  G2
    A2 A2,A2 E2 A2,A2 A2 A2,A2 E2  A2 | C2 C2,C2 C3 C2,C2 C2 C2,C2 G2  C3
    B1 B1,B1 B2 B1,B1 B1 B1,B1 F#2 B2 | B1 B1,B1 B2 B1,B1 B2 A2    F#2 D#2
"""

FILL = ". . X . . o,o x,x X,X"

SCORE = Score(
    tempo=136,
    room=1.1,
    parts=[
        Part(brass, melody(TUNE_A), echo=0.12),
        Part(brass, melody(TUNE_A, octave=-1), level=-7),
        Part(hot_lead, melody(TUNE_B, at=8), echo=0.2),
        Part(oud, comped(CHORDS_B, "1 3 4 1 3 4 1 3 4 1 3 4 1 3 4 3", "A3", at=8), level=-8),
        Part(brass, comped(CHORDS_B, "X . . X . . x .", "E3", at=8), level=-7),
        Part(strings, held(CHORDS_A, "E3"), level=-10),
        Part(piston_bass, melody(BASS_A) + melody(BASS_B, at=8), level=-2, reverb=0.02),
        Part(drums.kick(), hits("X X X X", 16), level=-4, reverb=0),
        Part(drums.snare(), hits(". X . X | " * 7 + FILL, 16), level=-7),
        Part(drums.hat(), hits("o,o X,o o,o X,o o,o X,o o,o X,x", 16), level=-18),
        Part(drums.anvil(), hits(". . . x . . X . | . . .,o x . . X o", 16), level=-12, reverb=0.4),
        Part(drums.steam(), hits(". | . . . X", 16), level=-16),
        Part(drums.cymbal(), hits("x") + hits("X", at=8), level=-15),
    ],
)

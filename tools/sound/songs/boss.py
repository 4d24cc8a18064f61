"""Boss: a chase in G minor, on a rhythm of 3 + 3 + 2 and a bass that leans on the note above.

A section is a chord chart and the parts played over it. The steps of a bar share its time, and `|` or a new line ends
the bar. `-` holds a step, `.` rests, and a comma splits a step. X, x and o are a loud, a plain and a soft hit or strum.
A digit is the chord's nth lowest note in `comps`, and its bass note (1), third, fifth or octave (8) in `walks`.

A part's bare number is its level in dB against the tune, and a lone note after a pattern or in `holds` is the lowest
that its chords may use. `at` is a part's first bar, from 0. `opens` hits the section's first beat, and `closes` or a
`fill` plays in its last bars. `room` is the reverb time in seconds.
"""

from tools.sound import band
from tools.sound.arrangement import Section, Song

CHORDS_A = "Gm | Gm | Ab | Gm | Gm | Eb | Cm | D"
TUNE_A = """
    G4  - - D5  - - C#5 D5 | Bb4 - G4  .  .   G4 A4  Bb4
    C5  - - Eb5 - - D5 Eb5 | D5  - Bb4 .  G4  -  .   .
    G4  - - D5  - - C#5 D5 | G5  - -   Eb5 -  -  Bb4 -
    C5  - - Eb5 - - G5 Eb5 | F#5 - D5  .  A4  -  .   .
"""
COUNTER_A = "Bb5 - - - | G5 - - - | Ab5 - C6 - | Bb5 - - G5 | D6 - - - | Bb5 - G5 - | G5 - C6 - | A5 - F#5 -"
RIFF = "G2 G2 G3 G2 G2 G3 Ab2 Ab3"

CHORDS_B = "Eb | F | Dm | Gm | Eb | Cm | Adim | D7"
TUNE_B = """
    G5 - - - -  Eb5 F5 G5 | A5  - - F5 - - C5 -
    F5 - - - -  D5  E5 F5 | G5  - - D5 - - Bb4 -
    G5 - - - -  Eb5 G5 Bb5 | C6 - - G5 - - Eb5 -
    A5 - - Eb5 - -  C5 -  | D5  - - F#5 - - A5 -
"""
TUNE_DUEL = """
    C5 C5 . Eb5 . C5 G5 -   | . . . . . . . . | Db5 Db5 . F5 . Db5 Ab5 - | . . . . . . . .
    C5 C5 . F5  . C5 Ab5 -  | G5 - - Eb5 - - C5 - | Eb5 - - C5 - - Ab4 - | B4 - D5 - G5 - . .
"""
RIPOSTE = ". . . . . . . . | G4 G4 . Eb4 . D4 C4 - | . . . . . . . . | G4 G4 . Eb4 . D4 C4 -"
TUNE_STALKING = """
    C4 - - G4 - - F#4 G4 | Eb4 - - - - - . . | Eb4 - - Bb4 - - A4 Bb4 | Gb4 - - - - - . .
    G4 - - Bb4 - - Eb5 - | G4 - - Bb4 - - E5 - | A4 - - D5 - - G5 - | F#5 - - - - - . .
"""
TUNE_FURY = """
    G5 D5 Bb4 G5 D5 Bb4 G5 A5 | A5 F5 C5 A5 F5 C5 A5 Bb5 | Bb5 G5 Eb5 Bb5 G5 Eb5 Bb5 G5 | A5 - - F#5 - - D5 -
    Bb5 G5 D5 Bb5 G5 D5 Bb5 C6 | C6 Ab5 Eb5 C6 Ab5 Eb5 C6 Ab5
    A5 - - G5 - - D5 - | F#5 . F#5 . A5,G5 F#5,Eb5 D5,C5 Bb4,A4
"""

GALLOP = band.PISTON_BASS.plays_bass("1 1 8 1 1 8 1 8", -2)
DRIVE = (
    band.KICK.plays_drums("X . . X X . . x", -4),
    band.SNARE.plays_drums(". . X . . . X . | . . X . . o X o,o", -7, fill="X . X . x,x x,x . ."),
    band.LOW_TOM.plays_closing_fill(". . . . . . X,x X,X", -7),
    band.HAT.plays_drums("X x X x X x X x", -18),
    band.CYMBAL.hits_first_beat(-14),
)

ALARM = Section(
    "Gm | Gm | Ab | D",
    band.TROMBONES.plays_chords("X - . X - . X .", "D3", -3),
    band.SPICCATO.plays_chords("4 3 4 3 4 3 4 3 4 3 4 3 4 3 2 3", "G4", -8),
    band.PISTON_BASS.plays(f"{RIFF} | {RIFF} | Ab2 Ab2 Ab3 Ab2 Ab2 Ab3 Eb2 Eb3 | D2 D2 D3 D2 D2 D3 F#2 A2", -2),
    band.TIMPANI.plays_bass("1 . . 1 . . 1 .", -6),
    band.SNARE.plays_closing_fill("o o o o x x x x | x,x x,x x,x x,x X,x X,x X,X X,X", -8),
    band.CYMBAL.hits_first_beat(-13),
)
THEME = Section(
    CHORDS_A,
    band.BRASS.plays(TUNE_A),
    band.TROMBONES.plays(TUNE_A, -7, octave=-1),
    band.SPICCATO.plays_chords("X . . X . . X .", "G3", -8),
    GALLOP,
    *DRIVE,
)
THEME_PURSUED = Section(
    CHORDS_A,
    band.HOT_LEAD.plays(TUNE_A),
    band.VIOLIN.plays(COUNTER_A, -6),
    band.SPICCATO.plays_chords("1 2 3 1 2 3 1 2 3 1 2 3 4 3 2 1", "G3", -9),
    band.TROMBONES.plays_chords(". | . . . . . X . X", "D3", -7),
    GALLOP,
    *DRIVE,
)
DEFIANCE = Section(
    CHORDS_B,
    band.BRASS.plays(TUNE_B),
    band.HORN.harmonises(TUNE_B, -6),
    band.STRINGS.holds_chords("G3", -8),
    band.HARP.plays_chords("1 2 3 4 5 4 3 2", "Bb3", -10),
    band.PISTON_BASS.plays_bass("1 1,1 1 1,1 1 1,1 5 8", -2),
    band.KICK.plays_drums("X X X X", -4),
    band.SNARE.plays_drums(". X . X", -7, fill=". X x,x X,X"),
    band.OPEN_HAT.plays_drums(". X . X . X . X", -18),
    band.CYMBAL.plays_drums("X | . | . | .", -14),
)
DUEL = Section(
    "Cm | Cm | Db | Cm | Fm | Cm | Ab | G",
    band.HOT_LEAD.plays(TUNE_DUEL),
    band.TROMBONES.plays(RIPOSTE, -1),
    band.ORGAN.plays_chords("X - . X - . X -", "G3", -9),
    band.PISTON_BASS.plays_bass("1 1 . 1 . 1 8 5", -2),
    band.KICK.plays_drums("X X . X . X . .", -4),
    band.SNARE.plays_drums(". . . X", -7),
    band.HIGH_TOM.plays_drums(". | . . x . x,x . . .", -9),
    band.ANVIL.plays_drums(". . . X | .", -13),
    band.HAT.plays_drums("x,o x,o x,o x,o x,o x,o x,o x,o", -19),
)
STALKING = Section(
    "Cm | Cm | Ebm | Ebm | Eb | Edim | Dsus4 | D",
    band.HORN.plays(TUNE_STALKING, -2),
    band.CHOIR.holds_chords("G3", -10),
    band.SPICCATO.plays_chords("1 . 1 1 . 1 2 1", "G4", -11),
    band.SOFT_BASS.plays_bass("1", -5),
    band.LOW_TOM.plays_drums("X . . x . . x o", -8),
    band.HAT.plays_drums("x o o x o o x o", -20),
    band.SNARE.plays_closing_fill("o o o o x x x x | x,x x,x x,x x,x X,x X,x X,X X,X", -8),
    band.SWELL.plays_closing_fill(".,X . . .", -14),
)
FURY = Section(
    "Gm | F | Eb | D | Gm | Ab | Dsus4 | D7",
    band.HOT_LEAD.plays(TUNE_FURY, -0.5),
    band.HORN.plays("D4 | C4 | Bb3 | A3 | Bb3 | C4 | D4 | F#4", -5),
    band.ORGAN.holds_chords("G3", -11),
    band.PISTON_BASS.plays_bass("1 8 1 8 1 8 1 8", -2),
    band.KICK.plays_drums("X . X . X . X .", -4),
    band.SNARE.plays_drums(". X . X . X . X", -10, fill="X . X . x,x x,x X,X X,X"),
    band.HAT.plays_drums("X x X x X x X x", -18),
    band.CYMBAL.plays_drums("X | .", -15),
)
LAST_STAND = Section(
    CHORDS_A,
    band.BRASS.plays(TUNE_A),
    band.TROMBONES.harmonises(TUNE_A, -5),
    band.HOT_LEAD.plays(COUNTER_A, -6),
    band.CHOIR.holds_chords("G3", -9),
    band.SPICCATO.plays_chords("1 2 3 1 2 3 1 2 3 1 2 3 4 3 2 1", "D4", -10),
    band.TIMPANI.plays_bass("1 . . 1 . . . .", -9),
    GALLOP,
    *DRIVE,
)
RECOIL = Section(
    "Eb | Cm | Ab | D7",
    band.BRASS.plays("G5 - - Eb5 - - Bb4 . | Eb5 - - C5 - - G4 . | C5 - - Ab4 - - Eb4 . | F#4 - - - - - . ."),
    band.TROMBONES.plays_chords("X - . X - . X .", "D3", -6),
    band.PISTON_BASS.plays_bass("1 - . 1 - . 1 .", -2),
    band.KICK.plays_drums("X . . X . . X .", -4),
    band.HIGH_TOM.plays_drums(". x,x . . x,x . . x", -10),
    band.CYMBAL.plays_drums("X", -16),
)

SONG = Song(
    tempo=156,
    reverb_seconds=1.3,
    sections=[ALARM, THEME, THEME_PURSUED, DEFIANCE, DUEL, STALKING, FURY, LAST_STAND, RECOIL],
)

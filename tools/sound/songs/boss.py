"""Boss: a chase in G minor, on a rhythm of 3 + 3 + 2 and a bass that leans on the note above.

notation.py describes how the notes, chords and patterns are written.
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

GALLOP = band.PISTON_BASS.plays_bass("1 1 8 1 1 8 1 8", level_db=-2)
DRIVE = (
    band.KICK.plays_drums("X . . X X . . x", level_db=-4),
    band.SNARE.plays_drums(". . X . . . X . | . . X . . o X o,o", level_db=-7, fill="X . X . x,x x,x . ."),
    band.LOW_TOM.plays_closing_fill(". . . . . . X,x X,X", level_db=-7),
    band.HAT.plays_drums("X x X x X x X x", level_db=-18),
    band.CYMBAL.hits_first_beat(level_db=-14),
)

ALARM = Section(
    "Gm | Gm | Ab | D",
    band.TROMBONES.plays_chords("X - . X - . X .", lowest_note="D3", level_db=-3),
    band.SPICCATO.plays_chords("4 3 4 3 4 3 4 3 4 3 4 3 4 3 2 3", lowest_note="G4", level_db=-8),
    band.PISTON_BASS.plays(
        f"{RIFF} | {RIFF} | Ab2 Ab2 Ab3 Ab2 Ab2 Ab3 Eb2 Eb3 | D2 D2 D3 D2 D2 D3 F#2 A2", level_db=-2
    ),
    band.TIMPANI.plays_bass("1 . . 1 . . 1 .", level_db=-6),
    band.SNARE.plays_closing_fill("o o o o x x x x | x,x x,x x,x x,x X,x X,x X,X X,X", level_db=-8),
    band.CYMBAL.hits_first_beat(level_db=-13),
)
THEME = Section(
    CHORDS_A,
    band.BRASS.plays(TUNE_A),
    band.TROMBONES.plays(TUNE_A, level_db=-7, octave=-1),
    band.SPICCATO.plays_chords("X . . X . . X .", lowest_note="G3", level_db=-8),
    GALLOP,
    *DRIVE,
)
THEME_PURSUED = Section(
    CHORDS_A,
    band.HOT_LEAD.plays(TUNE_A),
    band.VIOLIN.plays(COUNTER_A, level_db=-6),
    band.SPICCATO.plays_chords("1 2 3 1 2 3 1 2 3 1 2 3 4 3 2 1", lowest_note="G3", level_db=-9),
    band.TROMBONES.plays_chords(". | . . . . . X . X", lowest_note="D3", level_db=-7),
    GALLOP,
    *DRIVE,
)
DEFIANCE = Section(
    CHORDS_B,
    band.BRASS.plays(TUNE_B),
    band.HORN.harmonises(TUNE_B, level_db=-6),
    band.STRINGS.holds_chords(lowest_note="G3", level_db=-8),
    band.HARP.plays_chords("1 2 3 4 5 4 3 2", lowest_note="Bb3", level_db=-10),
    band.PISTON_BASS.plays_bass("1 1,1 1 1,1 1 1,1 5 8", level_db=-2),
    band.KICK.plays_drums("X X X X", level_db=-4),
    band.SNARE.plays_drums(". X . X", level_db=-7, fill=". X x,x X,X"),
    band.OPEN_HAT.plays_drums(". X . X . X . X", level_db=-18),
    band.CYMBAL.plays_drums("X | . | . | .", level_db=-14),
)
DUEL = Section(
    "Cm | Cm | Db | Cm | Fm | Cm | Ab | G",
    band.HOT_LEAD.plays(TUNE_DUEL),
    band.TROMBONES.plays(RIPOSTE, level_db=-1),
    band.ORGAN.plays_chords("X - . X - . X -", lowest_note="G3", level_db=-9),
    band.PISTON_BASS.plays_bass("1 1 . 1 . 1 8 5", level_db=-2),
    band.KICK.plays_drums("X X . X . X . .", level_db=-4),
    band.SNARE.plays_drums(". . . X", level_db=-7),
    band.HIGH_TOM.plays_drums(". | . . x . x,x . . .", level_db=-9),
    band.ANVIL.plays_drums(". . . X | .", level_db=-13),
    band.HAT.plays_drums("x,o x,o x,o x,o x,o x,o x,o x,o", level_db=-19),
)
STALKING = Section(
    "Cm | Cm | Ebm | Ebm | Eb | Edim | Dsus4 | D",
    band.HORN.plays(TUNE_STALKING, level_db=-2),
    band.CHOIR.holds_chords(lowest_note="G3", level_db=-10),
    band.SPICCATO.plays_chords("1 . 1 1 . 1 2 1", lowest_note="G4", level_db=-11),
    band.SOFT_BASS.plays_bass("1", level_db=-5),
    band.LOW_TOM.plays_drums("X . . x . . x o", level_db=-8),
    band.HAT.plays_drums("x o o x o o x o", level_db=-20),
    band.SNARE.plays_closing_fill("o o o o x x x x | x,x x,x x,x x,x X,x X,x X,X X,X", level_db=-8),
    band.SWELL.plays_closing_fill(".,X . . .", level_db=-14),
)
FURY = Section(
    "Gm | F | Eb | D | Gm | Ab | Dsus4 | D7",
    band.HOT_LEAD.plays(TUNE_FURY, level_db=-0.5),
    band.HORN.plays("D4 | C4 | Bb3 | A3 | Bb3 | C4 | D4 | F#4", level_db=-5),
    band.ORGAN.holds_chords(lowest_note="G3", level_db=-11),
    band.PISTON_BASS.plays_bass("1 8 1 8 1 8 1 8", level_db=-2),
    band.KICK.plays_drums("X . X . X . X .", level_db=-4),
    band.SNARE.plays_drums(". X . X . X . X", level_db=-10, fill="X . X . x,x x,x X,X X,X"),
    band.HAT.plays_drums("X x X x X x X x", level_db=-18),
    band.CYMBAL.plays_drums("X | .", level_db=-15),
)
LAST_STAND = Section(
    CHORDS_A,
    band.BRASS.plays(TUNE_A),
    band.TROMBONES.harmonises(TUNE_A, level_db=-5),
    band.HOT_LEAD.plays(COUNTER_A, level_db=-6),
    band.CHOIR.holds_chords(lowest_note="G3", level_db=-9),
    band.SPICCATO.plays_chords("1 2 3 1 2 3 1 2 3 1 2 3 4 3 2 1", lowest_note="D4", level_db=-10),
    band.TIMPANI.plays_bass("1 . . 1 . . . .", level_db=-9),
    GALLOP,
    *DRIVE,
)
RECOIL = Section(
    "Eb | Cm | Ab | D7",
    band.BRASS.plays("G5 - - Eb5 - - Bb4 . | Eb5 - - C5 - - G4 . | C5 - - Ab4 - - Eb4 . | F#4 - - - - - . ."),
    band.TROMBONES.plays_chords("X - . X - . X .", lowest_note="D3", level_db=-6),
    band.PISTON_BASS.plays_bass("1 - . 1 - . 1 .", level_db=-2),
    band.KICK.plays_drums("X . . X . . X .", level_db=-4),
    band.HIGH_TOM.plays_drums(". x,x . . x,x . . x", level_db=-10),
    band.CYMBAL.plays_drums("X", level_db=-16),
)

SONG = Song(
    tempo=156,
    reverb_seconds=1.3,
    sections=[ALARM, THEME, THEME_PURSUED, DEFIANCE, DUEL, STALKING, FURY, LAST_STAND, RECOIL],
)

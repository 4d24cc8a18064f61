"""Furnace: pistons, anvils and a brass riff in E minor.

notation.py describes how the notes, chords and patterns are written.
"""

from tools.sound import band
from tools.sound.arrangement import Section, Song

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

COUNTER_A = "G5 - - - | E5 - - B5 | C6 - G5 - | A5 - - F#5 | G5 - - - | B5 - - G5 | G5 - E5 - | F#5 - D#5 -"
TUNE_WORK_SONG = """
    D4 - G4 - B4 - - A4 | A4 - - F#4 D4 - - . | E4 - G4 - B4 - - D5 | C5 - - G4 E4 - - .
    D4 - G4 - B4 - D5 - | F#5 - - E5 D5 - A4 - | C5 - E5 - G5 - E5 C5 | B4 - - - D#5 - - .
"""
TUNE_SPARKS = """
    E5 . E5,G5 A5 - G5 E5 C5 | D5 . D5,F#5 A5 - F#5 D5 A4 | B4 . B4,D5 G5 - F#5 G5 B5 | C6 - - G5 E5 - . .
    C5 . C5,E5 A5 - G5 F5 C5 | C5 . C5,E5 A5 - B5 C6 A5 | B5 - F#5 - D#5,E5 F#5,A5 F#5,E5 D#5 | B4 - - - . . . .
"""
EMBERS = """
    B4 - . B4 . A4 B4 E5 | . . . . . . . . | C5 - . C5 . A4 C5 F5 | . . . . . . . .
    C5 - . C5 . A4 C5 F#5 | C5 - . C5 . B4 C5 G5 | F#5 . F#5 . E5 . F#5 . | D#5 . F#5 . A5 . B5 .
"""

FILL = ". . X . . o,o x,x X,X"
PISTONS = "1 1,1 8 1,1 1 1,1 5 8"
MACHINE = (
    band.KICK.plays_drums("X X X X", level_db=-4),
    band.SNARE.plays_drums(". X . X", level_db=-7, fill=FILL),
    band.HAT.plays_drums("o,o X,o o,o X,o o,o X,o o,o X,x", level_db=-18),
    band.CYMBAL.hits_first_beat(level_db=-15),
)
HAMMERS = (
    band.ANVIL.plays_drums(". . . x . . X . | . . .,o x . . X o", level_db=-12),
    band.STEAM.plays_drums(". | . . . X", level_db=-16),
)

IGNITION = Section(
    "Em | Em | Em | B7",
    band.PISTON_BASS.plays_bass(PISTONS, level_db=-2),
    band.TROMBONES.plays_chords("X - . . . . . . | X - . X . . . .", lowest_note="E3", level_db=-4),
    band.KICK.plays_drums("X . X .", level_db=-5, fill="X X X X"),
    band.SMALL_ANVIL.plays_drums(". x . . . x . .", level_db=-15),
    band.SNARE.plays_closing_fill(FILL, level_db=-8),
    *HAMMERS,
)
THEME = Section(
    CHORDS_A,
    band.BRASS.plays(TUNE_A),
    band.TROMBONES.plays(TUNE_A, level_db=-7, octave=-1),
    band.STRINGS.holds_chords(lowest_note="E3", level_db=-10),
    band.PISTON_BASS.plays(BASS_A, level_db=-2),
    *MACHINE,
    *HAMMERS,
)
SECOND_THEME = Section(
    CHORDS_B,
    band.HOT_LEAD.plays(TUNE_B),
    band.OUD.plays_chords("1 3 4 1 3 4 1 3 4 1 3 4 1 3 4 3", lowest_note="A3", level_db=-8),
    band.TROMBONES.plays_chords("X . . X . . x .", lowest_note="E3", level_db=-7),
    band.PISTON_BASS.plays(BASS_B, level_db=-2),
    *MACHINE,
    *HAMMERS,
)
THEME_IN_THE_PIT = Section(
    CHORDS_A,
    band.HOT_LEAD.plays(TUNE_A, level_db=-1, octave=-1),
    band.VIOLIN.plays(COUNTER_A, level_db=-5),
    band.ORGAN.plays_chords(". X . X . X . X", lowest_note="G3", level_db=-11),
    band.PISTON_BASS.plays_bass("1 . . 1 . 1 8 1", level_db=-2),
    band.KICK.plays_drums("X . . X . X . .", level_db=-5),
    band.CLAP.plays_drums(". X . X", level_db=-10),
    band.OPEN_HAT.plays_drums(". x . x . x . X", level_db=-20),
    band.SMALL_ANVIL.plays_drums(". | . . . . . x X .", level_db=-14),
)
WORK_SONG = Section(
    "G | D/F# | Em7 | C | G | D | C | B7",
    band.HORN.plays(TUNE_WORK_SONG),
    band.CHOIR.holds_chords(lowest_note="G3", level_db=-8),
    band.SPICCATO.plays_chords("1 2 3 2 1 2 3 2", lowest_note="G4", level_db=-12),
    band.SOFT_BASS.plays_bass("1 - - 1", level_db=-3),
    band.KICK.plays_drums("X . . . . . . x", level_db=-6),
    band.ANVIL.plays_drums(". . X .", level_db=-11),
    band.STEAM.plays_drums(". . . X", level_db=-18),
    band.HIGH_TOM.plays_closing_fill(". . . . X,x X,x . .", level_db=-9),
    band.LOW_TOM.plays_closing_fill(". . . . . . X,x X,X", level_db=-8),
)
SPARKS = Section(
    "Am | D | G | C | F | Am | B7 | B7",
    band.HOT_LEAD.plays(TUNE_SPARKS),
    band.ORGAN.holds_chords(lowest_note="G3", level_db=-9),
    band.TROMBONES.plays_chords(". . . . . . . . | . . . . . X . X", lowest_note="E3", level_db=-7),
    band.PISTON_BASS.plays_bass("1 8 1 8 1 8 5,5 8", level_db=-2),
    band.SMALL_ANVIL.plays_drums("X . . x . . x .", level_db=-15),
    *MACHINE,
)
PRESSURE = Section(
    "Em | Em | F | F | F#dim | C/G | Bsus4 | B7",
    band.OUD.plays(EMBERS, level_db=-1),
    band.STRINGS.holds_chords(lowest_note="E3", level_db=-10),
    band.PISTON_BASS.plays_bass("1 . 1 . 1 . 1 1,1", level_db=-4),
    band.LOW_TOM.plays_drums("X . . x . . x .", level_db=-8),
    band.SMALL_ANVIL.plays_drums(". | x . X . x,x . . X", level_db=-13),
    band.SNARE.plays_closing_fill(
        "o o o o | o o o o x x x x | x x x x x,x x,x x,x x,x | X,x x,x X,x x,x X,x X,x X,X X,X", level_db=-8
    ),
    band.SWELL.plays_closing_fill(". X . .", level_db=-14),
    *HAMMERS,
)
FULL_BLAST = Section(
    CHORDS_A,
    band.BRASS.plays(TUNE_A),
    band.TROMBONES.harmonises(TUNE_A, level_db=-5),
    band.HOT_LEAD.plays(COUNTER_A, level_db=-5),
    band.SPICCATO.plays_chords("1 3 4 1 3 4 1 3 4 1 3 4 1 3 4 3", lowest_note="G3", level_db=-10),
    band.CHOIR.holds_chords(lowest_note="E3", level_db=-11),
    band.PISTON_BASS.plays(BASS_A, level_db=-2),
    band.OPEN_HAT.plays_drums(". x . x . x . x", level_db=-20),
    *MACHINE,
    *HAMMERS,
)

SONG = Song(
    tempo=136,
    reverb_seconds=1.2,
    sections=[IGNITION, THEME, SECOND_THEME, THEME_IN_THE_PIT, WORK_SONG, SPARKS, PRESSURE, FULL_BLAST],
)

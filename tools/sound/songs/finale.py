"""Finale: the title theme turned to C minor, for organ, choir and the whole band.

notation.py describes how the notes, chords and patterns are written.
"""

from tools.sound import band
from tools.sound.arrangement import Section, Song

CHORDS_TITLE = "Cm | G7 | Ab | Gm7 C7 | Fm | Cm Ab | Ddim G7 | Cm"
TUNE_TITLE = """
    G4  C5 .   Eb5 -  D5 C5 Eb5 | D5 - B4  G4 -   - D4  .
    Ab4 C5 .   Eb5 -  Db5 C5 Eb5 | G5 - F5  D5 E5  - C5  .
    Ab5 -  .   Ab5 -  G5 F5 Ab5 | G5 - Eb5 C5 C5  - Eb5 G5
    F5  -  Ab4 C5  B4 -  D5 -   | C5 - -   -  .   . .   .
"""
COUNTER_TITLE = """
    Eb4 - -   G4  | F4 -   D4  B3 | C4 - Eb4 Ab4 | Bb4 -     G4     Bb4
    Ab4 - C5 Ab4 | G4 Eb4 Ab4 Eb4 | F4 - -   D4  | Eb4 G4,F4 Eb4,D4 C4
"""

CHORDS_TYRANT = "Cm | Cm | Db | Cm | Cm | Abm | Db | G"
TUNE_TYRANT = """
    C5 - - - G4 - C5 D5 | Eb5 - D5 C5 G4 - - . | Db5 - - - Ab4 - Db5 Eb5 | Eb5 - D5 C5 G4 - - .
    C5 - - - G4 - Eb5 F5 | Ab5 - - - Eb5 - B4 - | Db5 - F5 - Ab5 - F5 Db5 | D5 - - - B4 - G4 .
"""
TUNE_LAMENT = """
    Ab4 - - C5 F5 - - Eb5 | D5 - - Bb4 F4 - G4 Ab4 | Bb4 - - Eb5 G5 - - F5 | Eb5 - - C5 Ab4 - Bb4 C5
    Db5 - - F5 Ab5 - - G5 | F5 - - C5 Ab4 - C5 F5 | G5 - - - - - D5 C5 | B4 - D5 - G5 - . .
"""
TUNE_STORM = """
    F5 C5 Ab4 C5 F5 G5 Ab5 F5 | G5 Eb5 C5 Eb5 G5 - . . | F5 Db5 Bb4 Db5 F5 Gb5 F5 Db5 | E5 C5 G4 C5 E5 - . .
    F5 C5 F5 Ab5 C6 - Ab5 F5 | Ab5 F5 Db5 F5 Ab5 - F5 Db5 | C5 Eb5 F#5 A5 C6 - A5 F#5 | G5 - D5 - B4 - G4 .
"""
MUSIC_BOX = """
    G5 C6 . Eb6 - D6 C6 Eb6 | C6 - - - . . . . | Ab5 C6 . F6 - Eb6 C6 F6 | D6 - - - . . . .
    G5 C6 . Eb6 - D6 C6 Eb6 | Eb6 - - - C6 - - - | D6 - - - F6 - - - | F6 - - - D6 - Bb5 -
"""
TUNE_HOPE = """
    Bb4 Eb5 . G5 - F5 Eb5 G5 | F5 - D5 B4 - - G4 . | C5 Eb5 . G5 - F5 Eb5 G5 | Bb5 - Ab5 F5 G5 - Eb5 .
    C6 - . C6 - Bb5 Ab5 C6 | Ab5 - F5 C5 F5 - Ab5 - | G5 - - - D5 - C5 - | B4 - D5 - F5 - G5 -
"""

GALLOP = band.PISTON_BASS.plays_bass("1 1,1 1 1,1 1 1,1 8 1", level_db=-2)
ROLL = band.SNARE.plays_closing_fill("o o o o x x x x | x,x x,x x,x x,x X,x X,x X,X X,X", level_db=-8)
WAR_DRUMS = (
    band.KICK.plays_drums("X . X . X . X x", level_db=-4),
    band.SNARE.plays_drums(". . X . . . X . | . . X . . o,o X x", level_db=-7, fill="X . x,x x,x . . . ."),
    band.HIGH_TOM.plays_closing_fill(". . . . X,x X,x . .", level_db=-7),
    band.LOW_TOM.plays_closing_fill(". . . . . . X,x X,X", level_db=-6),
    band.HAT.plays_drums("X o,o x o,o X o,o x o,o", level_db=-18),
    band.CYMBAL.plays_drums("X | . | . | .", level_db=-14),
)

GATES = Section(
    "Cm | Ab | Db | G",
    band.ORGAN.plays(
        "G4 C5 . Eb5 - - - - | Ab4 C5 . Eb5 - - - - | Ab4 Db5 . F5 - - Ab5 - | G5 - - - - - - .", level_db=-1
    ),
    band.ORGAN.holds_chords(lowest_note="C3", level_db=-6),
    band.CHOIR.holds_chords(lowest_note="G3", level_db=-7),
    band.SOFT_BASS.plays_bass("1", level_db=-4),
    band.TIMPANI.plays_bass("1 . . 1 . . 1,1 1,1", level_db=-5),
    band.CYMBAL.plays_drums("X | .", level_db=-14),
    ROLL,
)
TYRANT = Section(
    CHORDS_TYRANT,
    band.TROMBONES.plays(TUNE_TYRANT, level_db=-1, octave=-1),
    band.ORGAN.plays(TUNE_TYRANT, level_db=-4),
    band.SPICCATO.plays_chords("1 1 3 1 2 1 3 1 1 1 3 1 4 3 2 1", lowest_note="G3", level_db=-8),
    GALLOP,
    *WAR_DRUMS,
)
TITLE_IN_MINOR = Section(
    CHORDS_TITLE,
    band.BRASS.plays(TUNE_TITLE, level_db=0.5),
    band.CHOIR.holds_chords(lowest_note="G3", level_db=-8),
    band.TROMBONES.plays_chords("X . . x X . . .", lowest_note="C3", level_db=-8),
    band.TIMPANI.plays_bass("1 . . . | . . 1 .", level_db=-9),
    GALLOP,
    *WAR_DRUMS,
)
LAMENT = Section(
    "Fm | Bb | Eb | Ab | Db | Fm | Gsus4 | G7",
    band.VIOLIN.plays(TUNE_LAMENT),
    band.HORN.plays(TUNE_LAMENT, level_db=-5, octave=-1),
    band.HARP.plays_chords("1 2 3 4 5 6 5 4 1 2 3 4 5 4 3 2", lowest_note="F3", level_db=-8),
    band.STRINGS.holds_chords(lowest_note="F3", level_db=-9),
    band.PISTON_BASS.plays_bass("1 - - 1 1 - 5 8", level_db=-3),
    band.KICK.plays_drums("X . . x . . . .", level_db=-5),
    band.SNARE.plays_drums(". . X .", level_db=-8, fill=". . X . x,x x,x X,X X,X"),
    band.OPEN_HAT.plays_drums("x x x x", level_db=-21),
    band.CYMBAL.hits_first_beat(level_db=-15),
)
STORM = Section(
    "Fm | Cm | Bbm | C | Fm | Db | F#dim | G",
    band.HOT_LEAD.plays(TUNE_STORM),
    band.ORGAN.plays_chords("X - . X - . X -", lowest_note="F3", level_db=-7),
    band.BRASS.plays_chords(". | . . . . . X,x X .", lowest_note="C4", level_db=-6),
    band.PISTON_BASS.plays_bass("1 8 1 8 1 8 5 8", level_db=-2),
    band.ANVIL.plays_drums(". . . x . . X .", level_db=-14),
    *WAR_DRUMS,
)
EYE_OF_THE_STORM = Section(
    "Cm | Ab | Fm | G | Cm | Ab | Bb | Bb7",
    band.CELESTA.plays(MUSIC_BOX, level_db=-3),
    band.CHOIR.holds_chords(lowest_note="G3", level_db=-8),
    band.SPICCATO.plays_chords("1 1 1 1 1 1 2 1", lowest_note="C3", level_db=-12),
    band.SOFT_BASS.plays_bass("1", level_db=-6),
    band.LOW_TOM.plays_drums("X x . . . . . .", level_db=-10),
    band.SWELL.plays_closing_fill(".,X . . .", level_db=-14),
    ROLL,
)
HOPE = Section(
    "Eb | G7 | Cm | Bbm7 Eb7 | Ab | Fm | Gsus4 | G7",
    band.BRASS.plays(TUNE_HOPE),
    band.HORN.harmonises(TUNE_HOPE, level_db=-5),
    band.CHIME.plays(TUNE_HOPE, level_db=-11, octave=1),
    band.STRINGS.holds_chords(lowest_note="G3", level_db=-8),
    band.PISTON_BASS.plays_bass("1 - 1 8 1 - 5 8", level_db=-2),
    band.KICK.plays_drums("X . . x X . . .", level_db=-5),
    band.SNARE.plays_drums("x . o,o x X . o,o x", level_db=-9, fill="X . X . x,x x,x X,X X,X"),
    band.CYMBAL.plays_drums("X | . | . | .", level_db=-14),
)
TYRANT_ENRAGED = Section(
    CHORDS_TYRANT,
    band.HOT_LEAD.plays(TUNE_TYRANT),
    band.TROMBONES.harmonises(TUNE_TYRANT, level_db=-5),
    band.CHOIR.holds_chords(lowest_note="C4", level_db=-7),
    band.ORGAN.plays_chords("4 3 2 1 4 3 2 1 4 3 2 1 2 3 4 5", lowest_note="G4", level_db=-11),
    band.PISTON_BASS.plays_bass("1 1 8 1 1 8 1 8", level_db=-2),
    band.KICK.plays_drums("X x,x . x,x X x,x . x", level_db=-5),
    band.SNARE.plays_drums(". X . X", level_db=-7, fill=". X x,x,x,x X,X,X,X"),
    band.OPEN_HAT.plays_drums("X x X x", level_db=-18),
    band.CYMBAL.plays_drums("X | .", level_db=-15),
)
SUMMIT = Section(
    CHORDS_TITLE,
    band.BRASS.plays(TUNE_TITLE, level_db=0.5),
    band.VIOLIN.plays(TUNE_TITLE, level_db=-7, octave=1),
    band.HORN.plays(COUNTER_TITLE, level_db=-4),
    band.ORGAN.holds_chords(lowest_note="C3", level_db=-10),
    band.CHOIR.holds_chords(lowest_note="C4", level_db=-8),
    band.SPICCATO.plays_chords("1 2 3 4 3 2 3 4 1 2 3 4 3 2 3 4", lowest_note="G3", level_db=-11),
    band.TIMPANI.plays_bass("1 . 1 .", level_db=-8),
    GALLOP,
    *WAR_DRUMS,
)

SONG = Song(
    tempo=144,
    reverb_seconds=2.0,
    sections=[GATES, TYRANT, TITLE_IN_MINOR, LAMENT, STORM, EYE_OF_THE_STORM, HOPE, TYRANT_ENRAGED, SUMMIT],
)

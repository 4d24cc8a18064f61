"""Glacier: a slow waltz in B minor for celesta, glass and harp, in a very large cave.

notation.py describes how the notes, chords and patterns are written.
"""

from tools.sound import band
from tools.sound.arrangement import Section, Song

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

ICICLES = ". . A6 E6 C#6 A5 | . . . . . . | . . . . . . | . . . . . . | . . A6 F#6 E6 C#6"
COUNTER_A = "D4 - F#4 | G4 - B4 | A4 - F#4 | E4 A4 C#5 | D5 - B4 | G#4 - B4 | D5 - B4 | A4 F#4 E4"
TUNE_SKATING = """
    A4 - D5 - F#5 - | A5 - - - E5 - | F#5 - - D5 B4 D5 | C#5 - - - A4 -
    B4 - D5 - G5  - | A5 - - F#5 D5 - | G5 - - F#5 E5 D5 | E5  - - - .  .
"""
TUNE_SKATING_AGAIN = """
    A4 - D5 - F#5 - | A#5 - - - F#5 - | B5 - - A5 F#5 D5 | A5 - - - C5 -
    B4 - D5 - B5  - | Bb5 - - G5 D5 - | F#5 - - D5 E5 - | D5 - - - . .
"""
TUNE_DEEP = """
    B3 - - E4 F#4 G4 | E4 - - - . . | D4 - - G4 A4 B4 | G4 - - - . .
    E4 - - G4 B4 C5  | B4 - - - G4 - | F#4 - - - B4 - | A#4 - - - C#5 -
"""

HEARTBEAT = band.SOFT_DRUM.plays_drums("X . . . . . | X . . . . o", level_db=-12)
DRIPS = band.DRIP.plays_drums(". . . | . . x", level_db=-20)

CAVE_MOUTH = Section(
    "Bm | Gmaj7 | Em7 | F#sus4",
    band.HARP.plays_chords("1 3 4 5 4 3", lowest_note="F#3", level_db=-4),
    band.CHIME.plays("F#6 . . B6 . . | . . F#6 D6 B5 . | E6 . . B6 . . | . . F#6 C#6 B5 .", level_db=-7),
    band.STRINGS.holds_chords(lowest_note="A3", level_db=-10),
    band.SOFT_BASS.plays_bass("1", level_db=-5),
    DRIPS,
)
THEME = Section(
    CHORDS_A,
    band.CELESTA.plays(TUNE_A),
    band.CHIME.plays(ICICLES, level_db=-9, at_bar=3),
    band.HARP.plays_chords("1 3 4 5 4 3", lowest_note="F#3", level_db=-5),
    band.STRINGS.holds_chords(lowest_note="A3", level_db=-11),
    band.SOFT_BASS.plays(BASS_A, level_db=-4),
    band.SLEIGH_BELLS.plays_drums(". . x . x o", level_db=-20),
    HEARTBEAT,
    DRIPS,
)
SECOND_THEME = Section(
    CHORDS_B,
    band.GLASS.plays(TUNE_B, level_db=-1.5),
    band.CELESTA.plays(TUNE_B, level_db=-11, octave=1),
    band.HARP.plays_chords("1 2,3 4 5 4,3 2", lowest_note="F#3", level_db=-5),
    band.STRINGS.holds_chords(lowest_note="A3", level_db=-11),
    band.SOFT_BASS.plays(BASS_B, level_db=-4),
    band.SLEIGH_BELLS.plays_drums("o o X o X o", level_db=-20),
    HEARTBEAT,
)
THEME_AS_DUET = Section(
    CHORDS_A,
    band.OCARINA.plays(TUNE_A, level_db=-3),
    band.HORN.plays(COUNTER_A, level_db=-5),
    band.MARIMBA.plays_chords(". x x", lowest_note="G3", level_db=-9),
    band.UPRIGHT_BASS.plays_bass("1 - . | 1 . 5", level_db=-4),
    band.SHAKER.plays_drums(". . x o x o", level_db=-21),
    DRIPS,
)
SKATING = Section(
    "D | A/C# | Bm | F#m | G | D/F# | Em7 | A7",
    band.VIOLIN.plays(TUNE_SKATING, level_db=-1),
    band.SPICCATO.plays_chords(". X x", lowest_note="A3", level_db=-10),
    band.HARP.plays_chords("1 2 3 . . . | . . . 5 4 3", lowest_note="D4", level_db=-8),
    band.UPRIGHT_BASS.plays_bass("1 - .", level_db=-3),
    band.SLEIGH_BELLS.plays_drums(". . X o X o", level_db=-19),
    band.SOFT_DRUM.plays_drums("X . .", level_db=-11),
    band.SWELL.plays_closing_fill(". X . .", level_db=-21),
)
SKATING_IN_PAIRS = Section(
    "D | F# | Bm | D7 | G | Gm | D/A - A7 | D",
    band.VIOLIN.plays(TUNE_SKATING_AGAIN, level_db=-1),
    band.HORN.harmonises(TUNE_SKATING_AGAIN, level_db=-6),
    band.CELESTA.plays_chords(". 1 2 3 4 3", lowest_note="A5", level_db=-11),
    band.STRINGS.holds_chords(lowest_note="F#3", level_db=-10),
    band.UPRIGHT_BASS.plays_bass("1 - 8 | 1 - 3", level_db=-3),
    band.SLEIGH_BELLS.plays_drums("x o X o X o,o", level_db=-18),
    band.SNARE.plays_drums(". o o", level_db=-21),
    band.SOFT_DRUM.plays_drums("X . .", level_db=-11),
)
CREVASSE = Section(
    "Em | Cmaj7 | G | Em | Cmaj7 | Em | F#sus4 | F#",
    band.HORN.plays(TUNE_DEEP, level_db=-3),
    band.CHIME.plays_chords(". . . . . . | . . 4 3 2 1", lowest_note="A5", level_db=-9),
    band.CHOIR.holds_chords(lowest_note="G3", level_db=-10),
    band.SOFT_BASS.plays_bass("1", level_db=-5),
    band.HARP.plays(". . . . . . | F#3,A#3 C#4,F#4 A#4,C#5 F#5,A#5 C#6 .", level_db=-6, at_bar=6),
    band.SWELL.plays_closing_fill(". X . .", level_db=-19),
    DRIPS,
)
AURORA = Section(
    CHORDS_A,
    band.CELESTA.plays(TUNE_A, level_db=-1),
    band.VIOLIN.plays(TUNE_A, level_db=-4, octave=-1),
    band.HORN.plays(COUNTER_A, level_db=-7, octave=-1),
    band.CHIME.plays(ICICLES, level_db=-9, at_bar=3),
    band.HARP.plays_chords("1,2 3,4 5,6 5,4 3,2 3", lowest_note="F#3", level_db=-6),
    band.CHOIR.holds_chords(lowest_note="G3", level_db=-11),
    band.SOFT_BASS.plays(BASS_A, level_db=-4),
    band.SLEIGH_BELLS.plays_drums("o o X o X o", level_db=-19),
    band.CYMBAL.hits_first_beat(level_db=-20),
    HEARTBEAT,
)

SONG = Song(
    tempo=98,
    beats_per_bar=3,
    reverb_seconds=2.8,
    sections=[CAVE_MOUTH, THEME, SECOND_THEME, THEME_AS_DUET, SKATING, SKATING_IN_PAIRS, CREVASSE, AURORA],
)

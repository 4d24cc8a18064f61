"""The music for battles: fast and playful, in F major, with its chords on the off-beats.

notation.py describes how the notes, chords and patterns are written.
"""

from tools.sound import band
from tools.sound.arrangement import Section, Song

CHORDS_A = "F | D7 | Gm | C7 | F | Bb Bdim | F/C C7 | F"
TUNE_A = """
    C5 . A4 C5 . F5 G5 A5  | . F#5 . D5 C5 - A4 .
    D5 . Bb4 D5 . G5 A5 Bb5 | . G5 . E5 C5 - Bb4 .
    C5 . A4 C5 . F5 G5 A5  | Bb5 . F5 . Ab5 . F5 D5
    C5 F5 A5 . G5 . E5 G5  | F5 . C5 . F4 . . .
"""
COUNTER_A = "A4 - F4 - | F#4 - A4 F#4 | G4 - D4 - | E4 - G4 E4 | F4 - A4 F4 | D4 - F4 - | A4 - Bb4 - | A4 . . ."

CHORDS_B = "Bb | C | Am | Dm | Gm | A7 | Dm G7 | C7"
TUNE_B = """
    D5 - - F5 - - Bb5 - | G5 - E5 C5 . C5 D5 E5 | C5 - - E5 - - A5 - | F5 - D5 A4 . A4 Bb4 C5
    D5 - - G5 - - Bb5 - | A5 - E5 C#5 . E5 G5 E5 | F5 . D5 F5 G5 . B4 D5 | C5 . C5 . C5 . . .
"""
TUNE_SNEAK = """
    D5 . . E5 F5 . D5 . | C#5 . . D5 E5 . A4 . | C5 . . D5 F5 . C5 . | B4 . D5 . G5 . . .
    Bb4 . . C5 D5 . F5 . | A4 . . Bb4 C5 . F5 . | G#4 . B4 . D5 . E5 . | C#5 . E5 . A5 . . .
"""
TAUNTS = """
    F5 F5 . D5 F5 . G5 F5 | . . . . . . . . | G5 G5 . Eb5 G5 . Bb5 G5 | . . . . . . . .
    F5 F5 . D5 . . . . | G5 G5 . D5 . . . . | G5 G5 . E5 . . . . | Bb5 A5 G5 F5 E5 D5 C5 .
"""
RETORTS = """
    . . . . . . . . | F4 F4 . D4 F4 D4 Bb3 . | . . . . . . . . | F4 F4 . D4 F4 D4 Bb3 .
    . . . . F4 F4 . D4 | . . . . G4 G4 . D4 | . . . . G4 G4 . E4 | G4 F4 E4 D4 C4 Bb3 G3 .
"""
BASS_SOLO = """
    F2 . F3 F2 . C3 Eb3 F3 | . F2 . A2 C3 . A2 C3 | Eb2 . Eb3 Eb2 . Bb2 Db3 Eb3 | . Eb2 . G2 Bb2 . G2 Eb2
    Db2 . Db3 Db2 . Ab2 F2 Ab2 | C2 . C3 C2 . G2 E2 G2 | D2 D3 D2 D3 D2 D3 D2 D3 | D2 . F#2 . A2 . C3 .
"""
CHORDS_A_IN_G = "G | E7 | Am | D7 | G | C C#dim | G/D D7 | G"
TUNE_A_IN_G = """
    D5 . B4 D5 . G5 A5 B5 | . G#5 . E5 D5 - B4 .
    E5 . C5 E5 . A5 B5 C6 | . A5 . F#5 D5 - C5 .
    D5 . B4 D5 . G5 A5 B5 | C6 . G5 . Bb5 . G5 E5
    D5 G5 B5 . A5 . F#5 A5 | G5 . B5 . G5 . . .
"""
TUNE_B_IN_G = """
    E5 - - G5 - - C6 - | A5 - F#5 D5 . D5 E5 F#5 | D5 - - F#5 - - B5 - | G5 - E5 B4 . B4 C5 D5
    E5 - - A5 - - C6 - | A5 - F#5 D5 . F#5 A5 F#5 | G5 . D5 G5 Bb5 . G5 D5 | E5 . G5 . C6 . . .
"""

OFF_BEATS = ". X . X . X . X"
BOUNCING_BASS = band.RUBBER_BASS.plays_bass("1 . 8 5 1 . 8 5", level_db=-2)
SKIPPING_DRUMS = (
    band.KICK.plays_drums("X X X X", level_db=-6),
    band.SNARE.plays_drums(". . X . . . X . | . . X . . o X o", level_db=-9, fill=". . X . x,x x X X"),
    band.HAT.plays_drums("o X o X o X o X", level_db=-18),
    band.CYMBAL.hits_first_beat(level_db=-16),
)
DISCO = (
    band.RUBBER_BASS.plays_bass("1 8 1 8 1 8 1 8", level_db=-2),
    band.KICK.plays_drums("X X X X", level_db=-6),
    band.CLAP.plays_drums(". X . X | . X . X,X", level_db=-10),
    band.OPEN_HAT.plays_drums(OFF_BEATS, level_db=-19),
    band.HIGH_TOM.plays_closing_fill(". . . . . X,x X x", level_db=-9),
)

ON_YOUR_MARKS = Section(
    "F | Ab | Bb | C7",
    band.BRASS.plays_chords("X . . X . . X .", lowest_note="A3", level_db=-2),
    band.PULSE.plays(
        ". C5 F5 . A5 F5 . . | . C5 Eb5 . Ab5 Eb5 . . | . D5 F5 . Bb5 F5 . . | C6 . Bb5 . G5 . E5 .", level_db=-2
    ),
    band.RUBBER_BASS.plays_bass("1 . . 1 . . 8 .", level_db=-2),
    band.KICK.plays_drums("X . . X . . X .", level_db=-6),
    band.WOODBLOCK.plays_drums("X x x x", level_db=-14),
    band.SNARE.plays_closing_fill("x x x x x,x x,x X,X X,X", level_db=-9),
    band.CYMBAL.hits_first_beat(level_db=-15),
)
THEME = Section(
    CHORDS_A,
    band.PULSE.plays(TUNE_A),
    band.UKULELE.plays_chords(OFF_BEATS, lowest_note="A3", level_db=-6),
    BOUNCING_BASS,
    *SKIPPING_DRUMS,
)
THEME_ON_MALLETS = Section(
    CHORDS_A,
    band.MARIMBA.plays(TUNE_A, level_db=0.5),
    band.CHIME.plays(TUNE_A, level_db=-10, octave=1),
    band.BRASS.plays(COUNTER_A, level_db=-6),
    band.ORGAN.plays_chords(OFF_BEATS, lowest_note="A3", level_db=-11),
    band.WOODBLOCK.plays_drums("X . . x . . x . | . . X . x . . .", level_db=-15),
    BOUNCING_BASS,
    *SKIPPING_DRUMS,
)
CHORUS = Section(
    CHORDS_B,
    band.BRASS.plays(TUNE_B),
    band.MARIMBA.plays_chords("1 3 4 1 3 4 3 2", lowest_note="A3", level_db=-8),
    band.STRINGS.holds_chords(lowest_note="F3", level_db=-11),
    band.CYMBAL.hits_first_beat(level_db=-16),
    *DISCO,
)
SNEAKING = Section(
    "Dm | A/C# | F/C | G/B | Bb | F/A | E7 | A7",
    band.REED.plays(TUNE_SNEAK, level_db=-2),
    band.MARIMBA.plays(TUNE_SNEAK, level_db=-8, octave=-1),
    band.SPICCATO.plays_chords(". x . x", lowest_note="A3", level_db=-9),
    band.UPRIGHT_BASS.plays_bass("1 . 8 .", level_db=-3),
    band.KICK.plays_drums("X . x .", level_db=-8),
    band.WOODBLOCK.plays_drums(". . X . . x X .", level_db=-14),
    band.SHAKER.plays_drums("x o x o x o x o", level_db=-19),
    band.SNARE.plays_closing_fill(". . . . . x,x X X", level_db=-10),
)
TAUNTING = Section(
    "Bb | Bb | Eb | Bb | Bb | Gm | C | C7",
    band.PULSE.plays(TAUNTS),
    band.TROMBONES.plays(RETORTS, level_db=-1),
    band.UKULELE.plays_chords("X . x X . x X x", lowest_note="Bb3", level_db=-7),
    band.RUBBER_BASS.plays_bass("1 3 5 3 | 8 5 3 5", level_db=-2),
    *SKIPPING_DRUMS,
)
BASS_BREAK = Section(
    "F7 | F7 | Eb7 | Eb7 | Db | C | D7 | D7",
    band.RUBBER_BASS.plays(BASS_SOLO, level_db=-0.5),
    band.ORGAN.plays_chords(". . . . . . . . | X . . X . . . .", lowest_note="A3", level_db=-6),
    band.PULSE.plays("F4 Ab4 Db5 F5 | G4 C5 E5 G5 | A4 D5 F#5 A5 | C6,A5 F#5,D5 C5,A4 .", level_db=-3, at_bar=4),
    band.KICK.plays_drums("X . . X . . X .", level_db=-6),
    band.CLAP.plays_drums(". X . X", level_db=-10),
    band.HIGH_TOM.plays_drums(". | . . . . . x,x x .", level_db=-11),
    band.SNARE.plays_closing_fill("o o o o x x x x | x,x x,x x,x x,x X,x X,x X,X X,X", level_db=-9),
    band.SWELL.plays_closing_fill("X", level_db=-16),
)
THEME_A_STEP_UP = Section(
    CHORDS_A_IN_G,
    band.PULSE.plays(TUNE_A_IN_G),
    band.BRASS.harmonises(TUNE_A_IN_G, level_db=-5),
    band.TROMBONES.plays_chords(OFF_BEATS, lowest_note="G3", level_db=-9),
    band.UKULELE.plays_chords("1 2 3 4 1 2 3 4", lowest_note="B3", level_db=-9),
    BOUNCING_BASS,
    *SKIPPING_DRUMS,
)
LAST_CHORUS = Section(
    "C | D | Bm | Em | Am | D7 | G Gm | C7",
    band.BRASS.plays(TUNE_B_IN_G),
    band.HORN.harmonises(TUNE_B_IN_G, level_db=-6),
    band.PULSE.plays_chords("1 2 3 4 1 2 3 4 1 2 3 4 5 4 3 2", lowest_note="G4", level_db=-12),
    band.UKULELE.plays_chords(OFF_BEATS, lowest_note="B3", level_db=-7),
    band.STRINGS.holds_chords(lowest_note="G3", level_db=-11),
    band.CYMBAL.plays_drums("X | . | . | .", level_db=-15),
    *DISCO,
)

SONG = Song(
    tempo=168,
    swing_beats=0.04,
    reverb_seconds=0.9,
    sections=[
        ON_YOUR_MARKS,
        THEME,
        THEME_ON_MALLETS,
        CHORUS,
        SNEAKING,
        TAUNTING,
        BASS_BREAK,
        THEME_A_STEP_UP,
        LAST_CHORUS,
    ],
)

"""Jingles. They use the title song's instruments, and are based on its opening notes.

notation.py describes how the notes and patterns are written.
"""

from tools.sound import drums
from tools.sound.instruments import brass, chime, harp, marimba, ocarina, strings, upright_bass
from tools.sound.mixer import Score, Stem, mixed
from tools.sound.notation import drum_hits, melody
from tools.sound.synth import Signal


def jingle(*parts: Stem, tempo: float) -> Signal:
    return mixed(Score(tempo, list(parts), reverb_seconds=0.9))


def level_start() -> Signal:
    tune = "G4 C5 . E5 G5 - - ."
    return jingle(
        Stem(brass, melody(tune)),
        Stem(chime, melody(tune, octave=1), level_db=-9),
        Stem(marimba, melody("E4 G4 . C5 C4+G4+E5 . . ."), level_db=-5),
        Stem(upright_bass, melody("C3 . . G2 C3 - - ."), level_db=-5, reverb=0),
        Stem(drums.snare(), drum_hits("x o,o o x X . . ."), level_db=-11),
        tempo=220,
    )


def level_clear() -> Signal:
    tune = "G4 C5 . E5 F5 A5 G5 B5 | C6 - - - . . . ."
    return jingle(
        Stem(brass, melody(tune)),
        Stem(brass, melody("E4 G4 . C5 A4 C5 B4 D5 | G4+E5 - - - . . . ."), level_db=-5),
        Stem(chime, melody("C6 E6 G6 C7 . . . .", at_bar=1), level_db=-7),
        Stem(upright_bass, melody("C3 . F2 G2 | C2 - . ."), level_db=-4, reverb=0),
        Stem(drums.snare(), drum_hits("x . . x x . o,o x,x | X", bars=2), level_db=-11),
        Stem(drums.cymbal(), drum_hits("X", at_bar=1), level_db=-16),
        tempo=200,
    )


def game_over() -> Signal:
    """The title song's opening figure, turned downward and into the minor: more a shrug than a dirge."""
    return jingle(
        Stem(ocarina, melody("G5 Eb5 . C5 Ab4 - B4 - | C5 - - . . . . .")),
        Stem(harp, melody("Eb4+G4 . C4+F4 D4+G4 | G3+Eb4 . . ."), level_db=-4),
        Stem(upright_bass, melody("C3 - F2 G2 | C2 - . ."), level_db=-4, reverb=0),
        tempo=150,
    )


def victory() -> Signal:
    tune = "G4 C5 . E5 - D5 C5 E5 | A5 - F5 A5 B5 - G5 B5 | C6 - - - - - . ."
    horns = "E4 G4 . C5 - G4 E4 G4 | A4+C5 - A4 C5 B4+D5 - B4 D5 | G4+C5+E5 - - - - - . ."
    return jingle(
        Stem(brass, melody(tune)),
        Stem(brass, melody(horns), level_db=-5),
        Stem(strings, melody("C4+E4+G4 - | C4+F4+A4 D4+G4+B4 | C4+G4+E5 ."), level_db=-8),
        Stem(chime, melody("C5,E5 G5,C6 E6,G6 C7 G6 C7 . .", at_bar=2), level_db=-7),
        Stem(upright_bass, melody("C2 G2 C3 E2 | F2 F2 G2 G2 | C2 - - ."), level_db=-4, reverb=0),
        Stem(drums.kick(), drum_hits("X x | X x | X", bars=3), level_db=-8, reverb=0),
        Stem(drums.snare(), drum_hits(". X . X | x x o,o,o,o x,x,x,x | X", bars=3), level_db=-10),
        Stem(drums.cymbal(), drum_hits("X", at_bar=2), level_db=-14),
        tempo=184,
    )


def high_score() -> Signal:
    return jingle(
        Stem(chime, melody("C6,E6 G6 D6,F6 A6 D6,G6 B6 E6+C7 -"), reverb=0.4),
        Stem(marimba, melody("C5,E5 G5 D5,F5 A5 D5,G5 B5 G5+C6 -"), level_db=-1),
        Stem(harp, melody("C4+G4 F4+A4 G4+B4 C4+G4+E5"), level_db=-3),
        tempo=200,
    )


def podium() -> Signal:
    """A bugle call for the winner of a match."""
    return jingle(
        Stem(brass, melody("G4,G4,G4 C5 G4,C5,E5 G5,E5 | G5+C6 - . .")),
        Stem(brass, melody("E4,E4,E4 G4 E4,G4,C5 B4+D5 | C5+E5 - . ."), level_db=-5),
        Stem(chime, melody("G6,E6 C7 . .", at_bar=1), level_db=-8),
        Stem(upright_bass, melody("C3 C3 E2 G2 | C2 - . ."), level_db=-4, reverb=0),
        Stem(drums.snare(), drum_hits("x,o,o X x,o,o x,x | X", bars=2), level_db=-11),
        Stem(drums.cymbal(), drum_hits("X", at_bar=1), level_db=-15),
        tempo=190,
    )

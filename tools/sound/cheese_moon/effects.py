"""The pack's sound effects, each under the name of the built-in effect that it replaces.

notation.py describes how the notes are written. A noise's sample rate glides through `rates_hz`, and a lower rate
sounds deeper.
"""

from collections.abc import Callable

from tools.sound.cheese_moon.chip import pulse_12_5, pulse_25, square, triangle
from tools.sound.cheese_moon.gestures import decaying_noise, repeated, slide, sustained_noise, with_echoes
from tools.sound.cheese_moon.instruments import bass, blip, drum, hollow, lead, squeak, star
from tools.sound.effects import EFFECTS as BUILT_IN
from tools.sound.effects import EffectTable
from tools.sound.effects.gestures import play_notes
from tools.sound.synth import Signal, mix_at_times

# Returns the sounds that make up an effect, each with its start time in seconds.
Recipe = Callable[[], list[tuple[float, Signal]]]

BOMBS: dict[str, Recipe] = {
    "bomb-lay": lambda: [
        (0, slide(triangle, seconds=0.12, hz=[520, 200, 260])),
        (0, 0.3 * slide(square, seconds=0.05, hz=[520, 260])),
    ],
    "bomb-kick": lambda: [
        (0, decaying_noise(seconds=0.04, rates_hz=[4000])),
        (0.01, 0.7 * slide(square, seconds=0.17, hz=[200, 620])),
    ],
    "bomb-stop": lambda: [
        (0, repeated(slide(triangle, seconds=0.06, hz=[330, 150]), times=2, every_seconds=0.07, gain_per_repeat=0.35)),
        (0, 0.4 * decaying_noise(seconds=0.03, rates_hz=[2000])),
    ],
    "blast": lambda: [
        (0, decaying_noise(seconds=0.74, rates_hz=[5000, 1100, 600, 300])),
        (0, 0.6 * drum(hz=55, seconds=0.35)),
    ],
    "brick": lambda: [
        (
            0,
            repeated(
                decaying_noise(seconds=0.09, rates_hz=[4200, 1400]), times=4, every_seconds=0.06, gain_per_repeat=0.6
            ),
        ),
        (0, 0.3 * play_notes(blip, "G4 D4 E4 A3", seconds=0.14)),
    ],
    "item-burn": lambda: [
        (0, decaying_noise(seconds=0.3, rates_hz=[9000, 2500])),
        (0, 0.35 * slide(pulse_25, seconds=0.27, hz=[900, 260], vibrato_hz=28)),
    ],
}

# The pack's enemies are robot cats, so their voices are narrow pulses that rise and fall like a miaow.
ENEMIES: dict[str, Recipe] = {
    "enemy-hit": lambda: [
        (0, decaying_noise(seconds=0.08, rates_hz=[5000])),
        (0.02, 0.8 * slide(pulse_12_5, seconds=0.28, hz=[620, 880, 420], vibrato_hz=30)),
    ],
    "enemy-defeat": lambda: [
        (0, slide(pulse_12_5, seconds=0.3, hz=[560, 940, 780, 400])),
        (0.24, 0.5 * play_notes(blip, "G5 D5 B4 G4 D4 G3", seconds=0.26)),
        (0.24, 0.5 * decaying_noise(seconds=0.3, rates_hz=[3500, 900])),
    ],
    "boss-down": lambda: [
        (
            0,
            repeated(
                decaying_noise(seconds=0.3, rates_hz=[4500, 700]), times=4, every_seconds=0.19, gain_per_repeat=0.9
            ),
        ),
        (0, 0.4 * slide(pulse_12_5, seconds=1.1, hz=[500, 760, 420, 200, 80], vibrato_hz=11)),
        (0.8, 1.3 * decaying_noise(seconds=1.1, rates_hz=[4000, 900, 400, 200])),
        (0.8, 0.7 * drum(hz=48, seconds=0.6)),
    ],
    "warning": lambda: [(0, repeated(play_notes(lead, "B5 F5", seconds=0.15), times=2, every_seconds=0.19))],
    "dash": lambda: [
        (0, sustained_noise(seconds=0.3, rates_hz=[1500, 7000, 3000])),
        (0, 0.4 * slide(pulse_25, seconds=0.24, hz=[160, 640])),
    ],
    "roar": lambda: [
        (0, slide(pulse_12_5, seconds=1.0, hz=[150, 310, 290, 220, 110], vibrato_hz=26)),
        (0, 0.5 * slide(square, seconds=1.0, hz=[75, 150, 140, 105, 55])),
        (0, 0.5 * sustained_noise(seconds=0.9, rates_hz=[900, 2400, 500])),
    ],
    # This plays when one of a level's last enemies begins to chase the players.
    "roused": lambda: [
        (0, repeated(slide(pulse_12_5, seconds=0.16, hz=[440, 990]), times=2, every_seconds=0.17)),
        (0.35, play_notes(lead, "E3+Bb3+F4", seconds=0.4)),
    ],
    "stamp": lambda: [
        (0, drum(hz=62, seconds=0.35)),
        (0, decaying_noise(seconds=0.5, rates_hz=[1800, 400, 220])),
        (0, 0.3 * slide(square, seconds=0.15, hz=[160, 60])),
    ],
    "summon": lambda: [(0, with_echoes(play_notes(blip, "C4 F#4 C5 D4 G#4 D5 E4 Bb4 E5", seconds=0.38)))],
    "clang": lambda: [
        (0, decaying_noise(seconds=0.04, rates_hz=[9000])),
        (
            0,
            with_echoes(
                slide(square, seconds=0.38, hz=[1047]) + slide(pulse_25, seconds=0.38, hz=[1523]), every_seconds=0.1
            )
            / 2,
        ),
    ],
    "stunned": lambda: [
        (0, slide(square, seconds=0.14, hz=[900, 200])),
        (0, decaying_noise(seconds=0.1, rates_hz=[4000])),
        (
            0.13,
            0.7
            * repeated(play_notes(blip, "E6 C6 G#5 C6", seconds=0.2), times=4, every_seconds=0.2, gain_per_repeat=0.65),
        ),
    ],
}

HEROES: dict[str, Recipe] = {
    "player-fall": lambda: [
        (0, repeated(slide(pulse_25, seconds=0.09, hz=[1200, 1900, 1500]), times=2, every_seconds=0.11)),
        (0.24, slide(square, seconds=0.75, hz=[1100, 600, 150], vibrato_hz=9)),
        (0.95, drum(hz=80, seconds=0.2)),
    ],
    "respawn": lambda: [
        (0, 0.5 * slide(triangle, seconds=0.4, hz=[150, 600])),
        (0.1, with_echoes(play_notes(blip, "D4 A4 D5 F#5 A5 D6 -", seconds=0.5))),
    ],
    "shield-end": lambda: [(0, with_echoes(play_notes(blip, "E6 B5 D6 A5 B5 F#5 A5 D5", seconds=0.36)))],
    "teleport": lambda: [(0, slide(square, seconds=0.42, hz=[260, 1500, 700], vibrato_hz=32))],
    "item": lambda: [(0, with_echoes(play_notes(blip, "D5 A5 F#5 D6 -", seconds=0.19), every_seconds=0.1))],
    "item-rare": lambda: [
        (0, with_echoes(play_notes(blip, "D5 F#5 A5 E5 G#5 B5 F#5 A5 D6 F#6 - -", seconds=0.55), every_seconds=0.14)),
        (0, 0.5 * play_notes(bass, "D4 E4 A4 -", seconds=0.55)),
    ],
    # This plays when a player takes an item that they have no use for, and is given a useful one too.
    "spare": lambda: [(0, with_echoes(play_notes(squeak, "A5 A5 E6 -", seconds=0.22), every_seconds=0.09))],
    "key": lambda: [
        (0, with_echoes(play_notes(star, "B5 F#6 D#6 B6", seconds=0.18), every_seconds=0.09)),
        (0, 0.4 * play_notes(blip, "B4 F#5 D#5 B5", seconds=0.18)),
    ],
}

LEVEL_EVENTS: dict[str, Recipe] = {
    "door": lambda: [
        (0, 0.6 * play_notes(blip, "A4 E5", seconds=0.12)),
        (0.1, 0.6 * sustained_noise(seconds=0.55, rates_hz=[7000, 2000])),
        (0.1, 0.5 * slide(pulse_25, seconds=0.55, hz=[90, 190], vibrato_hz=22)),
        (0.62, drum(hz=90, seconds=0.18)),
    ],
    "switch": lambda: [
        (0, decaying_noise(seconds=0.03, rates_hz=[6000])),
        (0.01, with_echoes(play_notes(blip, "A3 . E5 -", seconds=0.15), every_seconds=0.06)),
    ],
    "exit-open": lambda: [
        (0, 0.5 * sustained_noise(seconds=0.3, rates_hz=[6000, 1500])),
        (
            0.03,
            with_echoes(
                play_notes(blip, "G4 B4 D5 G5 A4 C#5 E5 A5 D5 F#5 A5 D6 - -", seconds=0.72), every_seconds=0.16
            ),
        ),
        (0.03, 0.6 * play_notes(bass, "G3 A3 D4 -", seconds=0.82)),
    ],
    "exit-anger": lambda: [
        (0, play_notes(lead, "D3+G#3 . Eb3+A3 - - -", seconds=0.72)),
        (0, 0.7 * decaying_noise(seconds=0.7, rates_hz=[1500, 400])),
    ],
    "hurry": lambda: [
        (0, with_echoes(play_notes(lead, "A4,E5 A5 . B4,F#5 B5 . C#5,G#5 C#6 -", seconds=0.75), every_seconds=0.08))
    ],
    "tick": lambda: [(0, with_echoes(blip(hz=1175, seconds=0.03), every_seconds=0.03))],
    "time-up": lambda: [
        (0, 0.7 * play_notes(blip, "A5 Eb6 A5 Eb6 A5 Eb6", seconds=0.36)),
        (0.38, play_notes(lead, "Eb4+A4 D3+G#3 - -", seconds=0.72)),
    ],
}

# These are based on the opening figure of the title song.
JINGLES: dict[str, Recipe] = {
    "level-start": lambda: [
        (0, with_echoes(play_notes(lead, "A4 D5 . F#5 A5 - -", seconds=0.95))),
        (0, 0.7 * play_notes(bass, "D3 . . A2 D3 - -", seconds=0.95)),
    ],
    # A countdown of three, and the rocket climbs out of hearing.
    "level-clear": lambda: [
        (0, 0.6 * repeated(blip(hz=587, seconds=0.07), times=3, every_seconds=0.15)),
        (0.42, 1.1 * sustained_noise(seconds=1.7, rates_hz=[500, 1200, 3000, 8000])),
        (0.45, 0.5 * slide(triangle, seconds=1.6, hz=[73, 147, 440, 1760])),
        (
            0.45,
            0.6
            * with_echoes(
                play_notes(blip, "D4 F#4 A4 D5 E4 G#4 B4 E5 A4 C#5 E5 A5 D5 F#5 A5 D6 - - -", seconds=1.25),
                every_seconds=0.15,
            ),
        ),
    ],
    "game-over": lambda: [
        (0, with_echoes(play_notes(hollow, "A5 F5 . D5 Bb4 - C#5 - D5 - -", seconds=2.0), every_seconds=0.14)),
        (0, 0.7 * play_notes(bass, "D3 - - - G2 - A2 - D2 - -", seconds=2.1)),
    ],
    "victory": lambda: [
        (
            0,
            with_echoes(
                play_notes(lead, "A4 D5 . F#5 A5 - F#5 A5 Bb5 - F5 Bb5 C6 - G5 C6 D6 - - - -", seconds=3.1),
                every_seconds=0.11,
            ),
        ),
        (0, 0.7 * play_notes(bass, "D3 . D3 A2 D3 . A2 D3 Bb2 . Bb2 F3 C3 . C3 G3 D3 - - - -", seconds=3.1)),
        (0, 0.3 * repeated(decaying_noise(seconds=0.12, rates_hz=[7000]), times=9, every_seconds=0.295)),
        (
            2.36,
            0.4
            * repeated(play_notes(blip, "D5 F#5 A5 D6", seconds=0.2), times=5, every_seconds=0.2, gain_per_repeat=0.75),
        ),
    ],
    "high-score": lambda: [
        (
            0,
            with_echoes(
                play_notes(blip, "D5,F#5 A5 E5,G#5 B5 G5,B5 D6 A5,D6 F#6 - -", seconds=1.55), every_seconds=0.155
            ),
        ),
        (0, 0.6 * play_notes(bass, "D3 E3 G3 D4 -", seconds=1.7)),
    ],
}

MENUS: dict[str, Recipe] = {
    "tally": lambda: [(0, blip(hz=1175, seconds=0.028))],
    "pause": lambda: [(0, with_echoes(play_notes(blip, "A5 D5 G5 -", seconds=0.24)))],
    "menu-move": lambda: [(0, slide(square, seconds=0.06, hz=[740]))],
    "menu-pick": lambda: [(0, with_echoes(play_notes(blip, "A4 D5 A5 -", seconds=0.17), every_seconds=0.1))],
    "menu-back": lambda: [(0, play_notes(blip, "D5 A4 D4", seconds=0.18))],
    "menu-deny": lambda: [(0, play_notes(lead, "Eb3 . D3 -", seconds=0.23))],
}


def _built_in_loudness(name: str) -> float:
    _make_sound, loudness = BUILT_IN[name]
    return loudness


def _as_an_effect(recipe: Recipe) -> Callable[[], Signal]:
    return lambda: mix_at_times(recipe())


# Each is as loud as the one that it replaces, so it sits well among those that the pack leaves alone.
EFFECTS: EffectTable = {
    name: (_as_an_effect(recipe), _built_in_loudness(name))
    for name, recipe in (BOMBS | ENEMIES | HEROES | LEVEL_EVENTS | JINGLES | MENUS).items()
}

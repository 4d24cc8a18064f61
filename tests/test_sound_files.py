"""The committed music and sound effects are fit to play."""

import math
import wave
from array import array
from functools import cache
from itertools import pairwise
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
SONG_NAMES = ["title", "orchard", "dunes", "glacier", "furnace"]
SONGS = [ROOT / "data" / "music" / f"{name}.wav" for name in SONG_NAMES]
SOUNDS = ROOT / "bomber" / "ui" / "assets" / "sounds"
ITEM_SOUNDS = sorted((ROOT / "data" / "sounds" / "items").glob("*.wav"))
EFFECTS = sorted(SOUNDS.glob("*.wav")) + ITEM_SOUNDS
RATE = 22_050
FULL_SCALE = 32_768


def each(paths):
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.stem)


@cache
def samples_of(path):
    with wave.open(str(path)) as file:
        return array("h", file.readframes(file.getnframes()))


def decibels(samples):
    return 20 * math.log10(math.hypot(*samples) / math.sqrt(len(samples)) / FULL_SCALE)


def test_no_effect_is_missing():
    assert len(EFFECTS) >= 69
    assert len(ITEM_SOUNDS) >= 13


def test_everything_fits_in_eight_and_a_half_megabytes():
    assert sum(path.stat().st_size for path in SONGS + EFFECTS) < 8_500_000


@each(SONGS + EFFECTS)
def test_format_is_16_bit_mono(path):
    with wave.open(str(path)) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)


@each(SONGS + EFFECTS)
def test_peaks_leave_room_for_a_second_sound(path):
    assert max(map(abs, samples_of(path))) <= FULL_SCALE / 2


@each(SONGS + EFFECTS)
def test_no_dc_offset(path):
    samples = samples_of(path)
    assert abs(sum(samples) / len(samples)) < FULL_SCALE / 2000


@each(EFFECTS)
def test_effect_starts_and_ends_near_zero(path):
    samples = samples_of(path)
    assert max(abs(samples[0]), abs(samples[-1])) < FULL_SCALE / 1000


@each(EFFECTS)
def test_effect_sounds_at_once(path):
    assert decibels(samples_of(path)[: RATE // 50]) > -45


@each(ITEM_SOUNDS)
def test_item_sound_is_short(path):
    assert len(samples_of(path)) < 0.8 * RATE


def test_a_tripped_mine_warns_briefly():
    assert len(samples_of(SOUNDS / "mine-trip.wav")) < 0.4 * RATE


@each(SONGS)
def test_songs_are_equally_loud(path):
    assert decibels(samples_of(path)) == pytest.approx(-20, abs=0.5)


@each(SONGS)
def test_seam_is_no_bigger_a_step_than_those_beside_it(path):
    samples = samples_of(path)
    nearby = RATE // 50
    steps = [abs(b - a) for side in (samples[:nearby], samples[-nearby:]) for a, b in pairwise(side)]
    assert abs(samples[0] - samples[-1]) <= max(steps)


@each(SONGS)
def test_seam_changes_loudness_no_more_than_the_other_bar_lines(path):
    samples = samples_of(path)
    window = RATE // 10

    def change_at(index):
        return abs(decibels(samples[index : index + window]) - decibels(samples[index - window :][:window]))

    bar_lines = [len(samples) * bar // 16 for bar in range(1, 16)]
    assert change_at(0) <= max(map(change_at, bar_lines))

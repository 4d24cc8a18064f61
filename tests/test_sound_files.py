"""The committed music and sound effects are fit to play."""

import math
import wave
from array import array
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path

import miniaudio
import pytest

ROOT = Path(__file__).resolve().parent.parent
MUSIC = ROOT / "data" / "music"
SONG_NAMES = ["title", "orchard", "dunes", "glacier", "furnace", "boss", "finale", "battle", "ending"]
SONGS = [MUSIC / f"{name}.ogg" for name in SONG_NAMES]
SOUNDS = ROOT / "data" / "theme"
ITEM_SOUNDS = sorted((ROOT / "data" / "sounds" / "items").glob("*.wav"))
TERRAIN = ROOT / "data" / "sounds" / "terrain"
EFFECTS = sorted([*SOUNDS.glob("*.wav"), *ROOT.glob("data/sounds/*/*.wav")])
MOON = ROOT / "packs" / "cheese-moon" / "data"
MOON_SONGS = [MOON / "music" / f"moon-{name}.ogg" for name in ["title", "surface", "core"]]
MOON_EFFECTS = sorted((MOON / "theme").glob("*.wav"))
RATE = 22_050
SONG_RATE = 44_100
# Every so many samples are enough to measure a whole song.
STRIDE = 37
FULL_SCALE = 32_768


def check_all(paths, *checks):
    """Runs every check on every file, and then fails with a line for each check that a file did not pass."""
    lines = []
    for path in paths:
        for check in checks:
            try:
                check(path)
            except AssertionError as error:
                lines.append(f"{path.relative_to(ROOT)} fails {check.__name__}: {error}")
    assert not lines, "\n".join(lines)


@cache
def samples_of(path):
    with wave.open(str(path)) as file:
        return array("h", file.readframes(file.getnframes()))


@lru_cache(maxsize=1)
def channels_of(path):
    """A song's left and right, from the decoder that the game uses."""
    samples = miniaudio.decode(path.read_bytes(), nchannels=2, sample_rate=SONG_RATE).samples
    return samples[0::2], samples[1::2]


def decibels(samples):
    return 20 * math.log10(math.hypot(*samples) / math.sqrt(len(samples)) / FULL_SCALE)


def loudest_tenth(samples):
    width = RATE // 10
    padded = samples + array("h", [0] * width)
    windows = (padded[start : start + width] for start in range(0, len(samples), width // 10))
    return max(decibels(window) for window in windows if any(window))


def check_moon_effect_is_about_as_long_and_loud_as_the_one_it_replaces(path):
    ours, original = samples_of(path), samples_of(SOUNDS / path.name)
    assert len(ours) == pytest.approx(len(original), rel=0.25)
    assert loudest_tenth(ours) == pytest.approx(loudest_tenth(original), abs=3)


def check_effect_is_16_bit_mono(path):
    with wave.open(str(path)) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)


def check_effect_peaks_leave_room_for_a_second_sound(path):
    assert max(map(abs, samples_of(path))) <= FULL_SCALE / 2


def check_effect_has_no_dc_offset(path):
    samples = samples_of(path)
    assert abs(sum(samples) / len(samples)) < FULL_SCALE / 2000


def check_effect_starts_and_ends_near_zero(path):
    samples = samples_of(path)
    assert max(abs(samples[0]), abs(samples[-1])) < FULL_SCALE / 1000


def check_effect_sounds_at_once(path):
    assert decibels(samples_of(path)[: RATE // 50]) > -45


def check_item_sound_is_short(path):
    assert len(samples_of(path)) < 0.8 * RATE


def check_song_is_long_stereo_vorbis(path):
    info = miniaudio.vorbis_get_info(path.read_bytes())
    assert (info.nchannels, info.sample_rate) == (2, SONG_RATE)
    assert info.duration >= (60 if path.stem == "ending" else 90)


def check_moon_song_is_a_short_stereo_vorbis_loop(path):
    info = miniaudio.vorbis_get_info(path.read_bytes())
    assert (info.nchannels, info.sample_rate) == (2, SONG_RATE)
    assert 35 <= info.duration <= 60


def check_song_is_wide_but_holds_together_on_one_speaker(path):
    channels = channels_of(path)
    frames = list(zip(*(channel[::STRIDE] for channel in channels), strict=True))
    middle, sides = [left + right for left, right in frames], [left - right for left, right in frames]
    assert 3 < decibels(middle) - decibels(sides) < 12


def check_song_is_equally_loud_on_both_sides(path):
    channels = channels_of(path)
    left, right = (channel[::STRIDE] for channel in channels)
    assert decibels(left + right) == pytest.approx(-20, abs=0.5)
    assert decibels(left) == pytest.approx(decibels(right), abs=1.5)


def check_song_peaks_leave_room_for_an_effect(path):
    channels = channels_of(path)
    assert max(max(max(channel), -min(channel)) for channel in channels) <= FULL_SCALE / 2


def check_song_has_no_dc_offset(path):
    channels = channels_of(path)
    assert all(abs(sum(channel) / len(channel)) < FULL_SCALE / 2000 for channel in channels)


def check_seam_is_no_bigger_a_step_than_those_beside_it(path):
    channels = channels_of(path)
    nearby = SONG_RATE // 50
    for channel in channels:
        steps = [abs(b - a) for side in (channel[:nearby], channel[-nearby:]) for a, b in pairwise(side)]
        assert abs(channel[0] - channel[-1]) <= max(steps)


def check_no_silence_on_either_side_of_the_seam(path):
    channels = channels_of(path)
    moment = SONG_RATE // 200
    assert all(decibels(side) > -50 for channel in channels for side in (channel[:moment], channel[-moment:]))


def test_no_effect_is_missing():
    assert len(EFFECTS) >= 97
    assert len(ITEM_SOUNDS) >= 13
    assert len(MOON_EFFECTS) >= 43


def test_everything_fits_in_fifteen_megabytes():
    assert sum(path.stat().st_size for path in [*MUSIC.iterdir(), *EFFECTS]) < 15_000_000


def test_the_moon_fits_in_two_and_a_half_megabytes():
    assert sum(path.stat().st_size for path in MOON_SONGS + MOON_EFFECTS) < 2_500_000


def test_a_tripped_mine_warns_briefly():
    assert len(samples_of(SOUNDS / "mine-trip.wav")) < 0.4 * RATE


@pytest.mark.parametrize("name", ["spikes", "lava"])
def test_terrain_that_repeats_is_brief_and_well_below_the_music(name):
    samples = samples_of(TERRAIN / f"{name}.wav")
    assert len(samples) < 0.4 * RATE
    assert loudest_tenth(samples) < -24


def test_every_effect_is_clean():
    check_all(
        EFFECTS + MOON_EFFECTS,
        check_effect_is_16_bit_mono,
        check_effect_peaks_leave_room_for_a_second_sound,
        check_effect_has_no_dc_offset,
        check_effect_starts_and_ends_near_zero,
        check_effect_sounds_at_once,
    )


def test_item_sounds_are_short():
    check_all(ITEM_SOUNDS, check_item_sound_is_short)


def test_the_moons_effects_match_those_that_they_replace():
    check_all(MOON_EFFECTS, check_moon_effect_is_about_as_long_and_loud_as_the_one_it_replaces)


def test_songs_have_the_right_format_and_length():
    check_all(SONGS, check_song_is_long_stereo_vorbis)
    check_all(MOON_SONGS, check_moon_song_is_a_short_stereo_vorbis_loop)


def test_every_song_is_well_mixed_and_loops_smoothly():
    check_all(
        SONGS + MOON_SONGS,
        check_song_is_wide_but_holds_together_on_one_speaker,
        check_song_is_equally_loud_on_both_sides,
        check_song_peaks_leave_room_for_an_effect,
        check_song_has_no_dc_offset,
        check_seam_is_no_bigger_a_step_than_those_beside_it,
        check_no_silence_on_either_side_of_the_seam,
    )

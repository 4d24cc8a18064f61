"""Mixes a song in stereo. A stereo signal is an array of two rows, left and right."""

import math

import numpy as np

from tools.sound.arrangement import Song
from tools.sound.filters import highpass, lowpass, reverb
from tools.sound.mastering import loudest_rms
from tools.sound.mixer import ECHO_BEATS, LOUDNESS_WINDOW, RUMBLE_HZ, Score, Stem, timed_note_sounds
from tools.sound.synth import Signal, db_to_gain, mix_at_times, sample_count

TAIL_SECONDS = 6
ECHO_FEEDBACK = 0.45
ECHO_REPEATS = 5
GOLDEN_ANGLE = 2.4  # In radians. Its multiples spread evenly round a circle, which scatters the notes' pan positions.


def panned(signal: Signal, pan: float) -> Signal:
    """Places a mono signal in stereo, by constant-power panning."""
    angle = (max(-1, min(1, pan)) + 1) * math.pi / 4
    return np.outer((math.cos(angle), math.sin(angle)), signal)


def add(bus: Signal, sound: Signal, seconds: float) -> None:
    """Mixes the sound into `bus` in place, beginning `seconds` after its start."""
    start = sample_count(seconds)
    bus[..., start : start + sound.shape[-1]] += sound


def stereo_track(stem: Stem, score: Score) -> Signal:
    """Renders one instrument's notes in stereo. Each pitch has its own pan, so a chord or an arpeggio fans out."""
    timed_sounds = list(timed_note_sounds(stem, score))
    mono = mix_at_times(timed_sounds)
    track = np.zeros((2, len(mono)))
    for note, (start, sound) in zip(stem.notes, timed_sounds, strict=True):
        add(track, panned(sound, stem.pan + stem.spread * math.sin(GOLDEN_ANGLE * note.midi_note)), start)
    return track * db_to_gain(stem.level_db) / loudest_rms(mono, LOUDNESS_WINDOW)


def ping_pong(send: Signal, delay_seconds: float) -> Signal:
    """Returns the echoes alone, from the left and the right in turn."""
    dull = lowpass(send, hz=2800)
    echoes = np.zeros((2, len(send)))
    for repeat in range(ECHO_REPEATS):
        lag = sample_count((repeat + 1) * delay_seconds)
        echoes[repeat % 2, lag:] += ECHO_FEEDBACK**repeat * dull[:-lag]
    return echoes


def mixed_in_stereo(song: Song) -> Signal:
    """The whole song, running on past its last bar until the room is quiet."""
    length = sample_count(song.seconds + TAIL_SECONDS)
    dry, to_reverb, to_echo = np.zeros((2, length)), np.zeros(length), np.zeros(length)
    start = 0.0
    for score in song.scores():
        for stem in score.parts:
            track = stereo_track(stem, score)
            add(dry, track, start)
            add(to_reverb, stem.reverb * track.mean(axis=0), start)
            add(to_echo, stem.echo * track.mean(axis=0), start)
        start += score.seconds
    # Each channel gets its reverb from different random noise. A reverb uses both its seed and the next one.
    room = np.stack([reverb(to_reverb, song.reverb_seconds, seed)[:length] for seed in (1, 3)])
    return highpass(dry + room + ping_pong(to_echo, ECHO_BEATS * 60 / song.tempo), RUMBLE_HZ)

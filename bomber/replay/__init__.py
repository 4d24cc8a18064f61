"""Rollback, recording and playback of games. A replay needs no pack, as it holds its whole setup."""

from bomber.replay.file import read_replay, replay_bytes
from bomber.replay.recording import Playback, Replay, difference_in_words, first_differing_tick
from bomber.replay.timeline import Timeline

__all__ = [
    "Playback",
    "Replay",
    "Timeline",
    "difference_in_words",
    "first_differing_tick",
    "read_replay",
    "replay_bytes",
]

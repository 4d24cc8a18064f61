"""Rollback, recording and playback of games. A replay needs no pack, as it holds its whole setup."""

from bomber.replay.file import read_replay, replay_bytes
from bomber.replay.recording import Playback, Replay, first_differing_tick, playback_mismatch_in_words
from bomber.replay.timeline import Timeline

__all__ = [
    "Playback",
    "Replay",
    "Timeline",
    "first_differing_tick",
    "playback_mismatch_in_words",
    "read_replay",
    "replay_bytes",
]

"""Recorded games. A replay needs no pack: it holds the level and the rules that it was played with."""

from bomber.replay.file import read_replay, replay_bytes
from bomber.replay.recording import Recorder, Replay, first_difference

__all__ = ["Recorder", "Replay", "first_difference", "read_replay", "replay_bytes"]

"""Wrappers for pyglet's audio players that survive the sound device being unplugged."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import repeat
from typing import ClassVar

from pyglet.media import Player, Source, StreamingSource
from pyglet.media.codecs import AudioData, AudioFormat

from bomber.pack.media.sound import CHUNK_FRAMES, Sound

SAMPLE_BITS = 16
# With the only device gone, Windows' driver is half torn down, and calls fail in any of these ways.
DEVICE_FAULTS = AttributeError, KeyError, OSError


class Stream(StreamingSource):
    """A sound that is decoded as it plays. It loops by itself, since pyglet's looping leaves a gap."""

    audio_format: AudioFormat  # type: ignore[assignment]

    def __init__(self, sound: Sound, is_looped: bool = False) -> None:
        self.audio_format = AudioFormat(sound.channels, SAMPLE_BITS, sound.rate_hz)
        self._chunks = _looped(sound) if is_looped else sound.chunks()
        self._decoded, self._bytes_read = b"", 0

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData | None:
        while len(self._decoded) < num_bytes and (chunk := next(self._chunks, b"")):
            self._decoded += chunk
        data, self._decoded = self._decoded[:num_bytes], self._decoded[num_bytes:]
        start, rate = self._bytes_read, self.audio_format.bytes_per_second
        self._bytes_read += len(data)
        return AudioData(data, len(data), start / rate, len(data) / rate) if data else None


def _looped(sound: Sound) -> Iterator[bytes]:
    first = next(sound.chunks())
    if (frames := len(first) * 8 // SAMPLE_BITS // sound.channels) < CHUNK_FRAMES // 2:
        # The whole sound fits in this chunk, and is too short to be worth decoding again for each loop.
        yield from repeat(first * (CHUNK_FRAMES // frames))
    while True:
        yield from sound.chunks()


class Voice(Player):
    """Plays one sound."""

    # Voices that could not be deleted. They are kept alive because the driver holds only weak references to them, and
    # calls them when a device is back.
    _stranded: ClassVar[set["Voice"]] = set()

    @staticmethod
    def try_to_start(source: Source, volume: float) -> "Voice | None":
        """Starts playing a source and returns its voice, or None if there is no sound device."""
        voice = Voice()
        try:
            voice.volume = volume
            voice.queue(source)
            voice.play()
        except DEVICE_FAULTS:
            voice.end()
            return None
        return voice

    def set_volume(self, volume: float) -> None:
        with suppress(*DEVICE_FAULTS):
            if volume != self.volume:
                self.volume = volume

    def end(self) -> None:
        with suppress(*DEVICE_FAULTS):
            self.pause()
        self.delete()

    def delete(self) -> None:
        try:
            super().delete()
        except DEVICE_FAULTS:
            self._stranded.add(self)

    def on_eos(self) -> None:
        """pyglet calls this at the end of the sound."""
        self.end()

    def on_driver_reset(self) -> None:
        with suppress(*DEVICE_FAULTS):
            Player.on_driver_reset(self)
        if self in self._stranded:
            self._stranded.remove(self)
            self.end()

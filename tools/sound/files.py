"""Writes finished sounds. A file that already holds the same sound is left alone."""

import wave
from io import BytesIO
from pathlib import Path

import numpy as np
import soundfile  # type: ignore[import-not-found, import-untyped, unused-ignore]

from tools.sound.mastering import EFFECT_SAMPLE_RATE
from tools.sound.synth import SAMPLE_RATE, Signal

VORBIS_COMPRESSION = 0.78  # From 0 for the best sound to 1 for the smallest file.
# libsndfile's Vorbis encoder overflows the stack when given a whole song at once.
BLOCK_FRAMES = 16_384


def write_wav(path: Path, signal: Signal) -> bool:
    """Writes a mono 16-bit WAV file, and returns whether the file changed."""
    encoded = BytesIO()
    with wave.open(encoded, "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(EFFECT_SAMPLE_RATE)
        file.writeframes(np.round(signal * 32767).astype("<i2").tobytes())
    if path.exists() and path.read_bytes() == encoded.getvalue():
        return False
    path.write_bytes(encoded.getvalue())
    return True


def write_ogg(path: Path, channels: Signal, compression: float = VORBIS_COMPRESSION) -> bool:
    """Writes an Ogg Vorbis file, and returns whether the file changed."""
    encoded = BytesIO()
    with soundfile.SoundFile(
        encoded, "w", SAMPLE_RATE, len(channels), format="OGG", subtype="VORBIS", compression_level=compression
    ) as file:
        for start in range(0, channels.shape[1], BLOCK_FRAMES):
            file.write(channels[:, start : start + BLOCK_FRAMES].T)
    # Each Ogg stream gets a random serial number, so the bytes always differ.
    if path.exists() and np.array_equal(_samples_of(path), _samples_of(BytesIO(encoded.getvalue()))):
        return False
    path.write_bytes(encoded.getvalue())
    return True


def _samples_of(file: Path | BytesIO) -> Signal:
    samples: Signal
    samples, _sample_rate = soundfile.read(file)
    return samples

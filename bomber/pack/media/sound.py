"""Opens WAV, Ogg Vorbis, MP3 and FLAC files, within the limits."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from math import ceil
from pathlib import Path

from bomber.model.problem import SourceLocation, ValidationError, validation_error
from bomber.pack import budget, files
from bomber.pack.media import ogg

MOST_MEGABYTES = 256
RATES_HZ = range(1_000, 384_001)
MOST_CHANNELS = 8
HIGHEST_PLAYED_RATE_HZ = 48_000
CHUNK_FRAMES = 8192
LONGEST_EFFECT_SECONDS = 30  # An effect is decoded whole, and a small file can hold hours.


@dataclass(frozen=True)
class Sound:
    """A sound file's bytes. They are decoded while the sound plays, to 16 bits and at most two channels."""

    data: bytes = field(repr=False)
    channels: int
    rate_hz: int

    def chunks_in(self, seconds: float) -> int:
        return ceil(seconds * self.rate_hz / CHUNK_FRAMES)

    def chunks(self) -> Iterator[bytes]:
        """The decoded samples in chunks, up to the end of the file or to where it is damaged."""
        import miniaudio  # It is slow to import, and neither the first frame nor most commands need it.

        output_format = {"nchannels": self.channels, "sample_rate": self.rate_hz, "frames_to_read": CHUNK_FRAMES}
        with suppress(miniaudio.DecodeError):
            yield from map(bytes, miniaudio.stream_memory(self.data, **output_format))


def read_sound(path: Path, location: SourceLocation, is_an_effect: bool = False) -> Sound:
    def error(fault: str) -> ValidationError:
        remedy = "Export it again as WAV, Ogg Vorbis (not Opus), MP3 or FLAC, in stereo at 44,100 Hz."
        return validation_error(location, f"The sound {path.name} {fault}.", remedy)

    # An Ogg with several tracks is cut down to one. Any other file stays as it is.
    data = ogg.vorbis_track_of(files.read_large_file(path, MOST_MEGABYTES))
    if not (header := _header(data)):
        raise error("is damaged, or in a format or at a rate that is not read")
    channels, rate_hz = header
    if rate_hz not in RATES_HZ:
        raise error(f"claims a rate of {rate_hz:,} Hz, and the limits are {RATES_HZ[0]:,} and {RATES_HZ[-1]:,}")
    if channels > MOST_CHANNELS:
        raise error(f"has {channels} channels, and the limit is {MOST_CHANNELS}")
    sound = Sound(data, min(channels, 2), min(rate_hz, HIGHEST_PLAYED_RATE_HZ))
    if not any(sound.chunks()):
        raise error("is empty or damaged")
    if is_an_effect:
        _check_the_length(sound, channels * rate_hz, path, location)
    return sound


def _check_the_length(effect: Sound, samples_per_second: int, path: Path, location: SourceLocation) -> None:
    """Measures an effect by decoding it, since its header may claim any length.

    The budget counts samples at the file's own rate, because that decides how long decoding takes.
    """
    for number, _ in enumerate(effect.chunks(), 1):
        budget.spend(budget.SAMPLES, CHUNK_FRAMES * samples_per_second // effect.rate_hz, location)
        if number > effect.chunks_in(LONGEST_EFFECT_SECONDS):
            cause = f"The sound {path.name} lasts over {LONGEST_EFFECT_SECONDS} seconds, the limit for an effect."
            raise validation_error(location, cause, "Cut it shorter.")


def _header(data: bytes) -> tuple[int, int] | None:
    """The number of channels and the sample rate, or None if the data can't be decoded.

    miniaudio's own `get_file_info` goes by the file's name, and on Windows can't open every path.
    """
    from miniaudio import ffi, lib

    decoder = ffi.new("ma_decoder *")
    if lib.ma_decoder_init_memory(data, len(data), ffi.NULL, decoder) != lib.MA_SUCCESS:
        return None
    header = decoder.outputChannels, decoder.outputSampleRate
    lib.ma_decoder_uninit(decoder)
    return header

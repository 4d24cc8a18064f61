import struct


def wav(rate=44100, channels=2, frames=4000):
    """16-bit PCM, with whatever the header is told to claim."""
    form = struct.pack("<HHIIHH", 1, channels, rate, rate * 2 * channels % 2**32, 2 * channels, 16)
    samples = b"\1\0" * channels * frames
    body = b"WAVEfmt " + struct.pack("<I", len(form)) + form + b"data" + struct.pack("<I", len(samples)) + samples
    return b"RIFF" + struct.pack("<I", len(body)) + body

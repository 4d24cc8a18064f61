"""A text file that is written back in the encoding that it came in."""

from pathlib import Path

import webencodings

from bomber.pack import decoding


class TextFile:
    def __init__(self, data: bytes, path: Path) -> None:
        self.text = decoding.to_text(data, path)
        _text, encoding = webencodings.decode(data[:4], fallback_encoding="utf-8")  # From the byte order mark, if any.
        self._encoding: str = encoding.name
        self._byte_order_mark = data[: len(data) - len(self.text.encode(self._encoding))]

    @property
    def encoding(self) -> tuple[str, bytes]:
        """The name of the encoding, and the file's byte order mark, which may be empty."""
        return self._encoding, self._byte_order_mark

    def to_bytes(self) -> bytes:
        return self._byte_order_mark + self.text.encode(self._encoding)

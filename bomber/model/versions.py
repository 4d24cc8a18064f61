"""Tells a stored JSON file that is damaged from one of another format."""

import msgspec

# All that msgspec raises on bad bytes.
UNREADABLE = msgspec.DecodeError, UnicodeDecodeError, RecursionError


class _Versioned(msgspec.Struct):
    format: int = 1


def format_of(data: bytes) -> int:
    """0 for a file that is too damaged to tell."""
    try:
        return msgspec.json.decode(data, type=_Versioned, strict=False).format
    except UNREADABLE:
        return 0

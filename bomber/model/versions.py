"""Tells a stored JSON file that is damaged from one that is only newer."""

import msgspec

# All that msgspec raises on bad bytes.
UNREADABLE = msgspec.DecodeError, UnicodeDecodeError, RecursionError


class _Versioned(msgspec.Struct):
    format: int


def is_newer(data: bytes, known_format: int) -> bool:
    try:
        return msgspec.json.decode(data, type=_Versioned).format > known_format
    except UNREADABLE:
        return False

"""Reads the format number of a stored JSON file, to tell a damaged file from one that another version wrote."""

import msgspec

# The exceptions that msgspec raises on bad bytes.
DECODE_ERRORS = msgspec.DecodeError, UnicodeDecodeError, RecursionError


class _Versioned(msgspec.Struct):
    format: int = 1  # A file with no number counts as the first format.


def format_of(data: bytes) -> int:
    """Returns the file's format number, or 0 if the file is too damaged to tell."""
    try:
        # Saves are decoded leniently, so here too a number may be written as text, such as "2".
        return msgspec.json.decode(data, type=_Versioned, strict=False).format
    except DECODE_ERRORS:
        return 0

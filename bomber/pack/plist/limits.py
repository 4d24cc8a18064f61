"""Rejects a plist that is too large or too deeply nested.

A binary plist can refer to one value many times, so its contents can be far larger than its file.
"""

import plistlib
from io import BytesIO
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from bomber.model.problem import SourceLocation, ValidationError, validation_error

MOST_VALUES = 500_000  # Each key counts as one too.
MOST_CHARACTERS = 2**23  # As many as the largest XML file can hold.
DEEPEST_NESTING = 32


def check_tag_count(xml: str, path: Path) -> None:
    """Rejects XML with too many values before it is parsed, by counting its opening tags and comments."""
    if xml.count("<") - xml.count("</") > MOST_VALUES:
        raise _too_large(path)


def check_xml_depth(root: Element, path: Path) -> None:
    """Rejects XML that is nested too deeply. It goes down a level at a time, as recursion could overflow the stack."""
    at_this_depth = list(root)
    for _ in range(DEEPEST_NESTING):
        at_this_depth = [child for element in at_this_depth for child in element]
    if at_this_depth:
        raise _too_deep(path)


def load_binary(data: bytes, path: Path, dict_type: type[dict[Any, object]]) -> object:
    """Returns the top value of a binary plist. With its own `dict_type`, the caller can notice repeated keys."""
    try:
        root: object = plistlib.load(_LimitedReader(data), fmt=plistlib.FMT_BINARY, dict_type=dict_type)
    except RecursionError:
        raise _too_deep(path) from None
    _check_written_out(root, path)
    return root


def _check_written_out(root: object, path: Path) -> None:
    """Rejects a binary plist that would be too large or too deep if it were written out as XML.

    Each value is counted as often as it is used, and the count stops as soon as a limit is passed.
    """
    at_this_depth = [root]
    values = 1
    characters = 0
    for _ in range(DEEPEST_NESTING):
        at_next_depth: list[object] = []
        for value in at_this_depth:
            if isinstance(value, dict):
                at_next_depth += [*value, *value.values()]
            elif isinstance(value, list):
                at_next_depth += value
            elif isinstance(value, str | bytes):
                characters += len(value)
            if values + len(at_next_depth) > MOST_VALUES or characters > MOST_CHARACTERS:
                raise _too_large(path)
        at_this_depth, values = at_next_depth, values + len(at_next_depth)
    if at_this_depth:
        raise _too_deep(path)


class _LimitedReader(BytesIO):
    """A stream that fails once twice its length has been read.

    A valid binary plist is read once. If its values overlap, the same bytes would be read until memory ran out.
    """

    def __init__(self, data: bytes) -> None:
        super().__init__(data)
        self._bytes_left = 2 * len(data)

    def read(self, size: int | None = -1, /) -> bytes:
        chunk = super().read(size)
        self._bytes_left -= len(chunk)
        if self._bytes_left < 0:
            raise ValueError("The plist's values overlap.")
        return chunk


def _too_large(path: Path) -> ValidationError:
    cause = f"The plist is over the limit of {MOST_VALUES:,} keys and values, or {MOST_CHARACTERS:,} characters."
    return validation_error(SourceLocation(path), cause, "Make it smaller, or split the pack into several.")


def _too_deep(path: Path) -> ValidationError:
    cause = f"The plist has arrays or dictionaries inside each other more than {DEEPEST_NESTING} deep."
    return validation_error(SourceLocation(path), cause, "No key needs that many. Restore an earlier copy.")

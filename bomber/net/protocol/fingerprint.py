"""Tells whether two machines would play the same, whatever their files' places, line endings or pictures."""

from collections.abc import Mapping, Set
from dataclasses import fields, is_dataclass
from enum import Enum
from hashlib import blake2b
from pathlib import Path

from msgspec import Struct, structs

from bomber.model.artwork import Artwork, ImageFile
from bomber.model.pack import Pack
from bomber.model.problem import SourceLocation
from bomber.model.theme import Theme
from bomber.sim import Setup

FOR_SHOW = SourceLocation, Path, Artwork, ImageFile, Theme
FROM_FILE_NAMES = "map_name", "origin"


def fingerprint_of(whole: Pack | Setup) -> bytes:
    spelt: dict[int, str] = {}  # Many levels may share one large map.

    def spell(value: object) -> str:
        if value is None or isinstance(value, FOR_SHOW):
            return ""
        if isinstance(value, Struct) or is_dataclass(value):
            if id(value) not in spelt:
                spelt[id(value)] = _digest(spell(_parts_of(value))).hex()
            return spelt[id(value)]
        if isinstance(value, Mapping | Set):
            return ",".join(sorted(map(spell, value.items() if isinstance(value, Mapping) else value)))
        return f"({','.join(map(spell, value))})" if isinstance(value, tuple | list) else _spelling_of(value)

    return _digest(spell(whole))


def _spelling_of(value: object) -> str:
    """Equal values get one spelling. A default may be 1 or a plain word, where a plist gives 1.0 or an enum."""
    if isinstance(value, Enum):
        value = value.value
    if isinstance(value, int) or (isinstance(value, float) and value.is_integer()):
        return str(int(value))
    return ascii(value)


def _parts_of(value: object) -> list[object]:
    if isinstance(value, Struct):
        return [type(value).__name__, *structs.astuple(value)]
    assert is_dataclass(value)
    left_out = (*FROM_FILE_NAMES, "name") if isinstance(value, Pack) and not value.has_a_name else FROM_FILE_NAMES
    return [getattr(value, each.name) for each in fields(value) if each.name not in left_out]


def _digest(text: str) -> bytes:
    return blake2b(text.encode(), digest_size=16).digest()

"""A hash that tells whether two machines would play the same game.

It writes the model out as text, field by field, and hashes that. Sets and dictionaries are sorted first. Whatever
doesn't affect play is left out: paths, pictures and sounds. As it hashes the model and not the files, line endings make
no difference either.
"""

from collections.abc import Mapping, Set
from dataclasses import fields, is_dataclass
from enum import Enum
from hashlib import blake2b
from pathlib import Path

from msgspec import Struct, structs

from bomber.model.artwork import Artwork, ImageFile, Style
from bomber.model.pack import Pack
from bomber.model.problem import SourceLocation
from bomber.model.theme import Theme
from bomber.sim import Setup

TYPES_LEFT_OUT = SourceLocation, Path, Artwork, ImageFile, Style, Theme  # These don't affect play.
# These come from file names, which may differ between machines.
FIELDS_LEFT_OUT = "map_name", "source_path", "translation_files"


def fingerprint_of(pack_or_setup: Pack | Setup) -> bytes:
    """The hash of a pack or a setup. It reads all of a pack's maps, and raises ValidationError if one is broken."""
    digests_by_id: dict[int, str] = {}  # Each object is hashed once, as many levels may share one large map.

    def as_text(value: object) -> str:
        # Nearly all values are cells and their numbers, so those are tested for first.
        if type(value) is int:
            return str(value)
        if type(value) is tuple:
            return f"({','.join(map(as_text, value))})"
        if value is None or isinstance(value, TYPES_LEFT_OUT):
            return ""
        if isinstance(value, Struct) or is_dataclass(value):
            if id(value) not in digests_by_id:
                digests_by_id[id(value)] = _digest(as_text(_field_values(value))).hex()
            return digests_by_id[id(value)]
        if isinstance(value, Mapping | Set):
            return ",".join(sorted(map(as_text, value.items() if isinstance(value, Mapping) else value)))
        return f"({','.join(map(as_text, value))})" if isinstance(value, tuple | list) else _plain_value_as_text(value)

    return _digest(as_text(pack_or_setup))


def _plain_value_as_text(value: object) -> str:
    """A plain value as text. Equal values get equal text, such as 1 and 1.0, or a word and its enum."""
    if isinstance(value, Enum):
        value = value.value
    if isinstance(value, int) or (isinstance(value, float) and value.is_integer()):
        return str(int(value))
    if not isinstance(value, str | float):
        # The text of anything else, such as a function, may differ from one run of the game to the next.
        raise TypeError(f"a {type(value).__name__} can't be part of a fingerprint")
    return ascii(value)


def _field_values(value: object) -> list[object]:
    """The values to hash for a struct or a dataclass. A pack's name counts only if its designer gave it one."""
    if isinstance(value, Struct):
        return [type(value).__name__, *structs.astuple(value)]
    assert is_dataclass(value)
    left_out = (*FIELDS_LEFT_OUT, "name") if isinstance(value, Pack) and not value.has_a_name else FIELDS_LEFT_OUT
    return [getattr(value, field.name) for field in fields(value) if field.name not in left_out]


def _digest(text: str) -> bytes:
    return blake2b(text.encode(), digest_size=16).digest()

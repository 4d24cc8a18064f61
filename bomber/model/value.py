"""The base of the frozen data that a replay or a game's hash holds."""

from msgspec import Struct


class Value(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A field at its default is not written, so a new field whose default changes nothing breaks no replay."""

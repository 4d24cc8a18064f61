"""The base of the frozen data that a replay or a game's hash holds."""

from msgspec import Struct


class Value(Struct, frozen=True, forbid_unknown_fields=True):
    """Every field is written out, so a replay plays the same after a default has changed."""

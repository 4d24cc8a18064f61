"""The base of the frozen data that a replay or a game's hash holds."""

from msgspec import Struct


class Value(Struct, frozen=True, forbid_unknown_fields=True):
    """A frozen struct whose every field is written out, so that a replay plays the same after a default changes."""

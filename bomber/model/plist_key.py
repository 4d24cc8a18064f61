"""An annotation that ties a number in the model to the plist key that sets it, so that it is declared only once."""

from collections.abc import Callable
from typing import NamedTuple, get_type_hints


class Key(NamedTuple):
    """A plist key's name and limits.

    `least` and `most` are in the designer's unit, and `convert` turns that into the model's unit. With no `convert`,
    the value is a whole number that is used as it is.
    """

    name: str
    least: float
    most: float
    convert: Callable[[float], float] | None = None


def keys_of(model: type) -> dict[str, Key]:
    """Returns the `Key` of each annotated field of a class, by field name."""
    hints = get_type_hints(model, include_extras=True)
    return {field: key for field, hint in hints.items() for key in getattr(hint, "__metadata__", ())}

"""Says of a number in the model which plist key sets it, so that the number is declared only once."""

from collections.abc import Callable
from typing import NamedTuple, get_type_hints


class Key(NamedTuple):
    """`least` and `most` are in the designer's unit. With no `convert`, that is the model's too, and whole."""

    name: str
    least: float
    most: float
    convert: Callable[[float], float] | None = None


def keys_of(model: type) -> dict[str, Key]:
    """By the field that each sets."""
    hints = get_type_hints(model, include_extras=True)
    return {field: key for field, hint in hints.items() for key in getattr(hint, "__metadata__", ())}

"""Wrappers for the functions with which pyglet makes a gamepad of a device."""

import warnings
from collections.abc import Callable, Iterable
from typing import Any


def telling_of_the_unusable(create: Callable[..., Any], on_unusable: Callable[[str], None]) -> Callable[..., Any]:
    """pyglet passes over a gamepad that it has no mapping for, with a warning that no player sees."""

    def create_or_tell(device: Any, *more: object) -> Any:
        with warnings.catch_warnings(record=True) as complaints:
            warnings.simplefilter("always")
            controller = create(device, *more)
        if complaints and not controller:
            on_unusable(getattr(device, "product", None) or getattr(device, "name", ""))
        return controller

    return create_or_tell


def listed_like(guid: str, mappings: Iterable[str]) -> str:
    """The id itself if it is listed, else that of the same model with other firmware or on another bus."""
    listed = [line[: len(guid)] for line in mappings]
    model = slice(8, 20)  # The vendor and the product.
    return guid if guid in listed else next((each for each in listed if each[model] == guid[model]), guid)

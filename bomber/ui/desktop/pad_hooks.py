"""Wrappers for the functions with which pyglet turns an input device into a gamepad."""

import warnings
from collections.abc import Callable, Iterable
from typing import Any


def reporting_unusable_pads(create: Callable[..., Any], on_unusable: Callable[[str], None]) -> Callable[..., Any]:
    """Wraps pyglet's `create` so that `on_unusable` is called for a gamepad that has no mapping.

    pyglet itself skips such a gamepad, with a warning that no player sees.
    """

    def create_or_tell(device: Any, *more: object) -> Any:
        with warnings.catch_warnings(record=True) as complaints:
            warnings.simplefilter("always")
            controller = create(device, *more)
        if complaints and not controller:
            on_unusable(getattr(device, "product", None) or getattr(device, "name", ""))
        return controller

    return create_or_tell


def mapped_guid_for(guid: str, mappings: Iterable[str]) -> str:
    """Returns a gamepad's GUID if it has a mapping, or else that of the same model with other firmware or bus."""
    # Each mapping is a line in SDL's format, which begins with the GUID.
    listed = [line[: len(guid)] for line in mappings]
    model = slice(8, 20)  # The vendor and the product.
    return guid if guid in listed else next((other for other in listed if other[model] == guid[model]), guid)

"""Drag and drop on X11, by the XDND protocol."""

from typing import Any

HAS_A_TYPE_LIST = 1  # The flag of a source that offers more than the three types that fit in its message.
VERSION_SHIFT = 24  # The protocol's version is in the highest byte of the 32 bits of flags.


def mend_drops(window: Any) -> None:
    """Works around pyglet's TypeError when a drag offers three types or fewer, or what is dropped is not a file."""
    enter_with_a_list, drop_files = window._event_drag_enter, window._event_drag_drop

    def enter(event: Any) -> None:
        source, flags, *types = event.xclient.data.l
        if flags & HAS_A_TYPE_LIST:
            enter_with_a_list(event)
            return
        files = window._xdnd_atoms["text/uri-list"]
        window._xdnd_source, window._xdnd_version = source, flags >> VERSION_SHIFT
        window._xdnd_format = files if files in types else None

    def drop(event: Any) -> None:
        if window._xdnd_format:
            drop_files(event)

    window._event_drag_enter, window._event_drag_drop = enter, drop

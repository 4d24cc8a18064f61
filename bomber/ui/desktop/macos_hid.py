"""Keeps pyglet away from keyboards on macOS, where inspecting one makes the system ask for Input Monitoring.

pyglet inspects every input device as soon as `pyglet.input` is imported, and importing arcade imports that. It has no
setting for this, so two functions are replaced in the copy of IOKit that it loads.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import c_char_p, c_long, c_ulong, c_void_p
from typing import Any

import pyglet.lib

GENERIC_DESKTOP_PAGE = 1
JOYSTICK, GAMEPAD, MULTI_AXIS_CONTROLLER = 4, 5, 8  # Usages on that page.


@contextmanager
def only_gamepads_inspected() -> Iterator[None]:
    """Limits pyglet's search for input devices to gamepads. Wrap the first import of arcade in this."""
    load_library = pyglet.lib.load_library

    def load_and_narrow(*names: str, **by_system: Any) -> Any:
        library = load_library(*names, **by_system)
        if by_system.get("framework") == "IOKit":
            _narrow_to_gamepads(library, load_library(framework="CoreFoundation"))
        return library

    vars(pyglet.lib)["load_library"] = load_and_narrow
    try:
        yield
    finally:
        vars(pyglet.lib)["load_library"] = load_library


def _narrow_to_gamepads(iokit: Any, core: Any) -> None:
    match_any_of = _declared(iokit.IOHIDManagerSetDeviceMatchingMultiple, None, c_void_p, c_void_p)
    copy_devices = _declared(iokit.IOHIDManagerCopyDevices, c_void_p, c_void_p)
    new_set = _declared(core.CFSetCreate, c_void_p, c_void_p, c_void_p, c_long, c_void_p)
    iokit.IOHIDManagerSetDeviceMatching = lambda manager, _everything: match_any_of(manager, _gamepad_criteria(core))
    # With no gamepad plugged in, IOKit returns NULL, on which pyglet would crash.
    iokit.IOHIDManagerCopyDevices = lambda manager: copy_devices(manager) or new_set(None, None, 0, None)


def _gamepad_criteria(core: Any) -> Any:
    """Returns a CFArray with a CFDictionary for each kind of device to match."""
    criteria = "".join(
        f"<dict><key>DeviceUsagePage</key><integer>{GENERIC_DESKTOP_PAGE}</integer>"
        f"<key>DeviceUsage</key><integer>{usage}</integer></dict>"
        for usage in (JOYSTICK, GAMEPAD, MULTI_AXIS_CONTROLLER)
    )
    xml = f'<?xml version="1.0" encoding="UTF-8"?><plist version="1.0"><array>{criteria}</array></plist>'.encode()
    new_data = _declared(core.CFDataCreate, c_void_p, c_void_p, c_char_p, c_long)
    parse = _declared(core.CFPropertyListCreateWithData, c_void_p, c_void_p, c_void_p, c_ulong, c_void_p, c_void_p)
    # Each None or 0 asks for a default (the allocator, the options) or declines an output (the format, the error).
    return parse(None, new_data(None, xml, len(xml)), 0, None, None)


def _declared(function: Any, result: object, *arguments: object) -> Any:
    """Declares the C types of a function's result and arguments to ctypes, and returns the function."""
    function.restype, function.argtypes = result, arguments
    return function

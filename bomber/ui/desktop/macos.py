"""macOS: its Quit command, fullscreen, keyboard layouts and gamepads."""

from collections.abc import Callable
from ctypes import byref, c_bool, c_uint16, c_ulong, c_void_p
from typing import Any

from pyglet.display.base import Screen
from pyglet.input.controller import get_mapping
from pyglet.input.controller_db import mapping_list
from pyglet.input.macos import darwin_hid
from pyglet.libs.darwin import cocoapy
from pyglet.window.cocoa import pyglet_view

from bomber.ui.desktop.common import Desktop, drain_events_between_frames, key_codes
from bomber.ui.desktop.pad_hooks import mapped_guid_for, reporting_unusable_pads
from bomber.ui.desktop.shutdown import Shutdown

cocoa: Any = cocoapy

FULLSCREEN_STYLE = 1 << 14  # NSWindowStyleMaskFullScreen
MAY_GO_FULLSCREEN = 1 << 7  # NSWindowCollectionBehaviorFullScreenPrimary


class MacOS(Desktop):
    # The characters of a US keyboard, in the order of macOS's key codes from 0. A space skips a code.
    symbols_by_code = key_codes({0: "asdfhgzxcv<bqweryt123465=97-80]ou[ip lj'k;\\,/nm.  `"})
    gamepad_platform = "Mac OS X"

    def __init__(self) -> None:
        # On macOS, a step of pyglet's event loop returns False if it handled an event.
        drain_events_between_frames(result_if_served=False)
        symbol_of = pyglet_view.getSymbol
        self._text_view: Any = None  # Set while a text field has the focus.
        self._was_composing = False

        def by_position(event: Any) -> object:
            """Returns None for a key that an input method has taken, such as the Enter that finishes a word."""
            is_composing = bool(self._text_view and self._text_view.hasMarkedText())
            is_taken, self._was_composing = is_composing or self._was_composing, is_composing
            return None if is_taken else self.symbols_by_code.get(event.keyCode()) or symbol_of(event)

        vars(pyglet_view)["getSymbol"] = by_position
        self._shutdowns: list[Shutdown] = []
        self._save_before_terminating()

    def attach(self, window: Any, shutdown: Shutdown) -> None:
        self._shutdowns.append(shutdown)
        window._nswindow.setCollectionBehavior_(MAY_GO_FULLSCREEN)

    def is_fullscreen(self, window: Any) -> bool:
        """Asks the system whether the window is fullscreen, since pyglet doesn't notice the window's green button."""
        return bool(window._nswindow.styleMask() & FULLSCREEN_STYLE)

    def set_fullscreen(self, window: Any, is_wanted: bool) -> None:
        """Switches native fullscreen. pyglet's kind captures the display, hiding other apps and permission prompts.

        The switch is left to the run loop: at start-up the app has not finished launching, and later the resizing would
        run a frame inside the current one.
        """
        if is_wanted != self.is_fullscreen(window):
            toggle = cocoa.get_selector("toggleFullScreen:")
            window._nswindow.performSelector_withObject_afterDelay_(toggle, None, 0.0)

    def set_input_method(self, window: Any, at_px: tuple[int, int] | None) -> None:
        """Turns the input method on, or off if `at_px` is None. Keys reach it only via pyglet's hidden text view."""
        self._text_view = window._nsview._textview if at_px else None
        window._nswindow.makeFirstResponder_(self._text_view or window._nsview)

    def preferred_locales(self) -> list[str]:
        names = cocoa.ObjCClass("NSLocale").preferredLanguages()
        return [cocoa.cfstring_to_string(names.objectAtIndex_(index)) for index in range(names.count())]

    def typed_by(self, code: int) -> str:
        """Returns what the key with this code types in the player's keyboard layout, or "" if that is not known."""
        quartz, length, text = cocoa.quartz, c_ulong(), (c_uint16 * 4)()
        quartz.CGEventCreateKeyboardEvent.restype = c_void_p
        if not (event := quartz.CGEventCreateKeyboardEvent(None, c_uint16(code), c_bool(True))):
            return ""
        quartz.CGEventKeyboardGetUnicodeString(c_void_p(event), c_ulong(len(text)), byref(length), text)
        cocoa.cf.CFRelease(c_void_p(event))
        return "".join(map(chr, text[: length.value]))

    def screen_of(self, window: Any) -> Screen:
        native = window._nswindow.screen()
        number = native and native.deviceDescription().objectForKey_(cocoa.get_NSString("NSScreenNumber")).intValue()
        screens: list[Screen] = [screen for screen in window.display.get_screens() if screen.get_display_id() == number]
        return screens[0] if screens else super().screen_of(window)

    def prepare_gamepads(self, on_unusable: Callable[[str], None]) -> None:
        super().prepare_gamepads(on_unusable)
        # A gamepad with no mapping borrows that of the same model with other firmware or another bus.
        vars(darwin_hid).update(
            get_mapping=lambda guid: get_mapping(mapped_guid_for(guid, mapping_list)),
            _create_controller=reporting_unusable_pads(darwin_hid._create_controller, on_unusable),
        )
        setattr(darwin_hid.PygletDevice, "device_value_changed", _take_known_value)  # noqa: B010

    def _save_before_terminating(self) -> None:
        """Saves when the app terminates. Cmd-Q, Quit in the Dock and logging out do so without closing the window."""

        def applicationWillTerminate_(_observer: object, _notification: object) -> None:  # noqa: N802
            for shutdown in self._shutdowns:
                shutdown.save_once()

        self._observer_class = cocoa.ObjCSubclass("NSObject", "BomberTerminationObserver")
        self._observer_class.method("v@")(applicationWillTerminate_)  # It takes an object and returns nothing.
        self._observer = cocoa.ObjCClass("BomberTerminationObserver").alloc().init()
        cocoa.ObjCClass("NSNotificationCenter").defaultCenter().addObserver_selector_name_object_(
            self._observer,
            cocoa.get_selector("applicationWillTerminate:"),
            cocoa.get_NSString("NSApplicationWillTerminateNotification"),
            None,
        )


def _take_known_value(device: Any, _source: object, value: Any) -> None:
    """Stores a gamepad control's value, ignoring unknown ones. pyglet raises on PlayStation pads' vendor reports."""
    if control := device._controls.get(value.element.cookie):
        control.value = value.intvalue

"""Linux support: X11, and Wayland through XWayland."""

import locale
from collections.abc import Callable
from contextlib import suppress
from ctypes import byref, c_ubyte
from typing import Any

from pyglet.display.base import Screen
from pyglet.display.xlib import XlibScreen
from pyglet.libs.x11 import xlib
from pyglet.window import BaseWindow
from pyglet.window import xlib as x11_windows

from bomber.ui.desktop.common import PC_SCAN_CODES, Desktop
from bomber.ui.desktop.shutdown import Shutdown
from bomber.ui.desktop.x11_clipboard import X11Clipboard
from bomber.ui.desktop.x11_drops import mend_drops
from bomber.ui.desktop.x11_input_method import X11InputMethod

FIRST_KEYCODE = 8  # X11's keycodes are the PC's scan codes plus this.
CORE_KEYBOARD = 0x100  # X11's XkbUseCoreKbd.
LAYOUT_SHIFT = 13  # The first bit of the layout's number in a key event's state.
# The accent on each dead key, by its keysym. A dead key types nothing itself, but accents the next letter.
DEAD_KEYS = dict(enumerate("`´^~¯˘˙¨", 0xFE50))  # noqa: RUF001
LAST_LATIN_1_KEYSYM = 0xFF
USUAL_DPI = 96


class Linux(Desktop):
    symbols_by_code = {code + FIRST_KEYCODE: symbol for code, symbol in PC_SCAN_CODES.items()}  # noqa: RUF012
    gamepad_platform = "Linux"

    def __init__(self) -> None:
        XlibScreen.get_dpi = _dpi  # type: ignore[method-assign, assignment]
        _type_in_utf_8()

    def attach(self, window: Any, shutdown: Shutdown) -> None:
        self._display, self._clipboard = window._x_display, X11Clipboard(window)
        self._input_method = X11InputMethod(window)
        mend_drops(window)
        text_and_symbol: Callable[[Any], tuple[str | None, int]] = window._event_text_symbol

        def text_and_symbol_by_position(event: Any) -> tuple[str | None, int]:
            # Keys go to an inner window while the pointer is over it, but dead keys work only in the outer one.
            event.xkey.window = window._window
            read = self._input_method.text_and_symbol if self._input_method.is_open else text_and_symbol
            if (typed := read(event)) is None:
                return None, 0
            text, symbol = typed
            return text, self.symbols_by_code.get(event.xkey.keycode, symbol)

        window._event_text_symbol = text_and_symbol_by_position

    def set_input_method(self, window: BaseWindow, at_px: tuple[int, int] | None) -> None:
        if at_px is None:
            self._input_method.close()
        elif not self._input_method.is_open:
            self._input_method.open()

    def ask_for_clipboard(self, window: BaseWindow, on_text: Callable[[str], None]) -> None:
        self._clipboard.ask(on_text)

    def set_fullscreen(self, window: Any, is_wanted: bool) -> None:
        """Switches fullscreen. pyglet recreates the window, so its input context must go for dead keys to work."""
        if window._x_ic and is_wanted != window.fullscreen:
            xlib.XDestroyIC(window._x_ic)
            window._x_ic = None
        super().set_fullscreen(window, is_wanted)

    def typed_by(self, code: int) -> str:
        keysym = xlib.KeySym()
        keyboard = (c_ubyte * 32)()  # This has room to spare for an XkbStateRec, whose first byte is the layout in use.
        xlib._lib.XkbGetState(self._display, CORE_KEYBOARD, keyboard)
        event = xlib.XKeyEvent(
            type=xlib.KeyPress, display=self._display, keycode=code, state=keyboard[0] << LAYOUT_SHIFT
        )
        xlib.XLookupString(event, None, 0, byref(keysym), None)
        return chr(keysym.value) if 0 < keysym.value <= LAST_LATIN_1_KEYSYM else DEAD_KEYS.get(keysym.value, "")

    def scale_of(self, screen: Screen) -> float:
        return screen.get_scale()

    def screen_of(self, window: BaseWindow) -> Screen:
        (left, top), (width, height) = window.get_location(), window.get_framebuffer_size()
        x, y = left + width / 2, top + height / 2
        screens = window.display.get_screens()
        return next(
            (screen for screen in screens if 0 <= x - screen.x < screen.width and 0 <= y - screen.y < screen.height),
            window.screen,
        )


def _type_in_utf_8() -> None:
    """Takes typed text as UTF-8 even if the player's locale is not, or is not installed. pyglet would take ASCII."""
    if not x11_windows._have_utf8:
        with suppress(locale.Error):
            locale.setlocale(locale.LC_CTYPE, "C.UTF-8")
            x11_windows._have_utf8 = True


def _dpi(screen: Any) -> int:
    """Returns the screen's DPI. It replaces pyglet's version, which raises on the Xft.dpi of fractional scaling."""
    for line in (xlib.XResourceManagerString(screen.display._display) or b"").splitlines():
        name, _, value = line.partition(b":")
        if name == b"Xft.dpi" and value.strip().replace(b".", b"", 1).isdigit():
            return round(float(value)) or USUAL_DPI
    return USUAL_DPI

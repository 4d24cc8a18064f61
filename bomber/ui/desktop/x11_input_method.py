"""The user's input method on X11, such as IBus or Fcitx. pyglet itself asks only for dead keys."""

from ctypes import byref, c_char_p, c_int, c_void_p, create_string_buffer
from typing import Any

from pyglet.libs.x11 import xlib

LONGEST_TEXT_BYTES = 4096

libx11: Any = xlib


class X11InputMethod:
    """While it is open, its input context takes the place of pyglet's."""

    def __init__(self, window: Any) -> None:
        self._window = window
        self._method = self._pyglets_context = None
        # Xlib frees the method and its context if the program that serves them ends.
        self._on_destroyed = libx11.XIMCallback(None, libx11.XIMProc(lambda *_: self._forget()))

    @property
    def is_open(self) -> bool:
        return self._method is not None

    def open(self) -> None:
        """Connects to the user's input method, if there is one."""
        window = self._window
        # `_x_ic` is the X input context of a pyglet window, and `_window` is its X window ID.
        if not window._x_ic:  # pyglet has none without UTF-8, and Xlib would crash on that.
            return
        libx11.XSetLocaleModifiers(b"")  # This means the one that $XMODIFIERS names.
        if not (method := libx11.XOpenIM(window._x_display, None, None, None)):
            return
        style, owner = libx11.XIMPreeditNothing | libx11.XIMStatusNothing, window._window
        context = libx11.XCreateIC(method, b"inputStyle", style, b"clientWindow", owner, b"focusWindow", owner, None)
        if not context:
            libx11.XCloseIM(method)
            return
        libx11.XSetIMValues(method, c_char_p(b"destroyCallback"), byref(self._on_destroyed), c_void_p())
        self._method, self._pyglets_context, window._x_ic = method, window._x_ic, context
        libx11.XUnsetICFocus(self._pyglets_context)
        libx11.XSetICFocus(context)

    def close(self) -> None:
        if method := self._method:
            libx11.XDestroyIC(self._window._x_ic)
            self._forget()
            libx11.XCloseIM(method)

    def _forget(self) -> None:
        if self._method:
            self._method, self._window._x_ic = None, self._pyglets_context
            libx11.XSetICFocus(self._pyglets_context)

    def text_and_symbol(self, event: Any) -> tuple[str | None, int] | None:
        """Returns what a key event types and its keysym, or None if the input method takes the key for itself."""
        if libx11.XFilterEvent(event, self._window._window):
            return None
        symbol, buffer, text = libx11.KeySym(), create_string_buffer(LONGEST_TEXT_BYTES), ""
        if event.type == libx11.KeyPress:
            libx11.Xutf8LookupString(self._window._x_ic, event.xkey, buffer, len(buffer) - 1, None, byref(c_int()))
            text = "".join(filter(str.isprintable, buffer.value.decode(errors="ignore")))
        if event.xkey.keycode:  # Finished text comes with no key.
            libx11.XLookupString(event.xkey, None, 0, byref(symbol), None)
        return text or None, symbol.value

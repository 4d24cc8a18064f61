"""Copying and pasting on X11, where the clipboard's text has to be fetched from the program that owns it."""

from collections.abc import Callable
from ctypes import string_at
from typing import Any

from pyglet.libs.x11 import xlib

NO_OWNER = 0


class X11Clipboard:
    """Reads the clipboard through an event. pyglet would block until the owner answers, which may be never."""

    def __init__(self, window: Any) -> None:
        self._window = window
        self._on_text: Callable[[str], None] | None = None
        self._on_other_selection = window._event_handlers[xlib.SelectionNotify]  # Dropped files come this way too.
        window._event_handlers[xlib.SelectionNotify] = self._on_selection
        self._send_text = window._event_handlers[xlib.SelectionRequest]
        window._event_handlers[xlib.SelectionRequest] = self._on_request

    def ask(self, on_text: Callable[[str], None]) -> None:
        window, clipboard = self._window, self._window._clipboard_atom
        if xlib.XGetSelectionOwner(window._x_display, clipboard) in (NO_OWNER, window._window):
            on_text(window.get_clipboard_text())  # There is nobody to wait for.
            return
        self._on_text = on_text
        answer_property = clipboard  # The owner puts the text in this property of the window. Any name would do.
        xlib.XConvertSelection(
            window._x_display, clipboard, window._utf8_atom, answer_property, window._window, xlib.CurrentTime
        )
        xlib.XFlush(window._x_display)

    def _on_request(self, event: Any) -> None:
        """Sends the copied text to another program.

        pyglet sends only as many bytes as the text has characters, which cuts off any text that is not ASCII. So it is
        given the text padded to one character for each byte, and cuts off just the padding.
        """
        text = self._window._clipboard_str
        self._window._clipboard_str = text and text.ljust(len(text.encode()))
        self._send_text(event)
        self._window._clipboard_str = text

    def _on_selection(self, event: Any) -> None:
        if event.xselection.selection != self._window._clipboard_atom:
            self._on_other_selection(event)
        elif on_text := self._on_text:
            self._on_text = None
            on_text(self._text_in(event.xselection))

    def _text_in(self, answer: Any) -> str:
        """Returns the text in the owner's answer, or "" if it is not text or is so long that it would come in parts."""
        if not answer.property:
            return ""
        utf8 = self._window._utf8_atom
        data, size, kind = self._window.get_single_property(answer.requestor, answer.property, utf8)
        text = string_at(data, size).decode(errors="replace") if kind == utf8 else ""
        xlib.XFree(data)
        return text

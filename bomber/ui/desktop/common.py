"""`Desktop`, the base class for what differs between operating systems, and helpers that its subclasses share."""

import os
import re
from collections.abc import Callable, Mapping
from math import ceil
from typing import Any, ClassVar

import pyglet
from pyglet.display.base import Screen
from pyglet.window import BaseWindow, key

from bomber.ui.desktop.shutdown import Shutdown

USUAL_RATE_HZ = 60
SHARE_OF_SCREEN_WIDTH, SHARE_OF_SCREEN_HEIGHT = 0.9, 0.85  # The rest is for the title bar and the task bar.
MOST_EVENTS_PER_FRAME = 64
LAST_LATIN = "\u024f"  # The end of the Latin letters in Unicode.


def key_codes(rows: Mapping[int, str]) -> dict[int, int]:
    """Maps key codes to pyglet's key symbols.

    Each of `rows` is a run of a US keyboard's characters, keyed by the code of the first. A space skips a code.
    """
    return {first + offset: ord(char) for first, row in rows.items() for offset, char in enumerate(row) if char != " "}


PC_SCAN_CODES = key_codes({2: "1234567890-=", 16: "qwertyuiop[]", 30: "asdfghjkl;'` \\zxcvbnm,./", 86: "<"})


class Desktop:
    """The operating system's services to the window. This base class is used as it is when there is no display."""

    # The keys whose place depends on the keyboard layout. The window reports each as it would be on a US keyboard.
    symbols_by_code: ClassVar[Mapping[int, int]] = {}
    gamepad_platform: ClassVar[str] = ""  # This system's name in SDL's gamepad mappings.

    def attach(self, window: BaseWindow, shutdown: Shutdown) -> None:
        """Hooks this system's own event handlers and fixes into a new window."""

    def set_focus(self, has_focus: bool) -> None:
        """Reacts to the window gaining or losing the keyboard focus."""

    def set_input_method(self, window: BaseWindow, at_px: tuple[int, int] | None) -> None:
        """Turns the input method (IME) on for a text field at `at_px`, measured from the window's top left corner.

        None turns it off, since it would swallow the keys that are pressed in play.
        """

    def preferred_locales(self) -> list[str]:
        """Returns the user's languages, with the favourite first."""
        return [os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG", "")]

    def ask_for_clipboard(self, window: BaseWindow, on_text: Callable[[str], None]) -> None:
        """Asks for the clipboard's text. `on_text` may be called at once, later or never."""
        on_text(window.get_clipboard_text())

    def typed_by(self, code: int) -> str:
        """Returns what a key types in the player's keyboard layout, or "" if that is not known."""
        return ""

    def code_of_unnamed_key(self, number: int) -> int:
        """Returns the key code of a key for which pyglet has only a number and no name."""
        return number

    def scale_of(self, screen: Screen) -> float:
        """Returns the factor by which pyglet enlarges a window on this screen, in the units of the screen's size."""
        return 1

    def screen_of(self, window: BaseWindow) -> Screen:
        return window.screen

    def rate_hz(self, window: BaseWindow) -> float:
        """Returns the refresh rate of the window's screen, or the usual one if the screen reports none."""
        mode = self.screen_of(window).get_mode()
        return float(mode.rate) if mode and mode.rate and mode.rate > 1 else USUAL_RATE_HZ

    def prepare_gamepads(self, on_unusable: Callable[[str], None]) -> None:
        """Keeps only this system's gamepad mappings, with the player's own first.

        arcade adds every system's mappings ahead of the player's own, and pyglet takes the first that matches.
        A subclass may call `on_unusable` with the name of a gamepad that has no mapping.
        """
        from pyglet.input.controller_db import mapping_list  # Its package crashes when headless.

        ours = [line for line in mapping_list if "platform:" not in line or f"platform:{self.gamepad_platform}" in line]
        mapping_list[:] = sorted(ours, key=lambda line: line != os.environ.get("SDL_GAMECONTROLLERCONFIG"))

    def size_fitting_screen(self, size: tuple[int, int]) -> tuple[int, int]:
        screen = pyglet.display.get_display().get_default_screen()
        room = screen.width * SHARE_OF_SCREEN_WIDTH, screen.height * SHARE_OF_SCREEN_HEIGHT
        shrink = min(1, *(length / wanted / self.scale_of(screen) for length, wanted in zip(room, size, strict=True)))
        return int(size[0] * shrink), int(size[1] * shrink)

    def is_fullscreen(self, window: BaseWindow) -> bool:
        return window._fullscreen

    def set_fullscreen(self, window: BaseWindow, is_wanted: bool) -> None:
        """Switches fullscreen on or off, on the screen that the window is on.

        Left alone, pyglet would use the first screen, and would come back to the window's original size.
        """
        if is_wanted:
            size = (ceil(length / window.scale) for length in window.get_framebuffer_size())
            window._requested_width, window._requested_height = size
        window.set_fullscreen(is_wanted, self.screen_of(window) if is_wanted else None)

    def key_legend(self, position: str) -> str | None:
        """Returns the character printed on the key at a US position, or None for a key that layouts don't move.

        Keyboards for non-Latin scripts have the US letters printed too, so for those it returns the US letter.
        """
        for code, symbol in self.symbols_by_code.items():
            if key.symbol_string(symbol) == position:
                typed = self.typed_by(code).strip()
                char = typed if len(typed) == 1 and typed.isprintable() and typed <= LAST_LATIN else chr(symbol)
                return char.upper() if len(char.upper()) == 1 else char
        return None

    def us_key_name_of(self, name: str) -> str:
        """Returns the US position of the key that unpatched pyglet calls `name`.

        Options files of format 1 hold such names, which depend on the keyboard layout.
        """
        codes = (code for code in self.symbols_by_code if key.symbol_string(_symbol_of(self.typed_by(code))) == name)
        unnamed = re.fullmatch(r"user_key\(([0-9a-f]{1,8})\)", name)
        code = self.code_of_unnamed_key(int(unnamed[1], 16)) if unnamed else next(codes, -1)  # No key has the code -1.
        return key.symbol_string(self.symbols_by_code[code]) if code in self.symbols_by_code else name


def drain_events_between_frames(result_if_served: bool) -> None:
    """Makes the event loop handle all waiting events between two frames.

    pyglet serves one source of events a frame, so a busy gamepad or mouse would starve the rest.
    `result_if_served` is what this system's `step` returns when it has served one.
    """
    loop: Any = pyglet.app.platform_event_loop
    step = loop.step

    def step_until_quiet(timeout: float | None = None) -> None:
        if step(timeout) == result_if_served:
            for _ in range(MOST_EVENTS_PER_FRAME):
                if step(0) != result_if_served:
                    break

    loop.step = step_until_quiet


def wait_before_flips(window: Any, wait_for_refresh: Callable[[], object]) -> None:
    """Gives vsync to a window that has it only in fullscreen."""
    flip = window.flip

    def wait_and_flip() -> None:
        if not window.fullscreen:
            wait_for_refresh()
        flip()

    window.flip = wait_and_flip


def _symbol_of(typed: str) -> int:
    return ord(typed.lower()[0]) if typed else 0

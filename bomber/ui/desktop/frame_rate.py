"""Caps the frame rate at that of the screen that the window is on, as not every system has vsync for a window."""

import arcade

from bomber.ui.desktop.common import Desktop

DRAW_SECONDS = 1 / 1000  # So short that arcade draws after every update.
UNFOCUSED_FRAME_SECONDS = 1 / 30
SHARE_OF_A_REFRESH = 0.96  # A timer wakes a little late, and at the full length would keep missing one.
SETTLING_SECONDS = 0.5


class FrameRate:
    def __init__(self, window: arcade.Window, desktop: Desktop) -> None:
        self._window, self._desktop, self._has_focus = window, desktop, True
        self._measure()

    def set_focus(self, has_focus: bool) -> None:
        self._has_focus = has_focus
        self._window.set_update_rate(self._frame_seconds if has_focus else UNFOCUSED_FRAME_SECONDS)

    def follow_window(self) -> None:
        """Once it has come to rest, since asking after the screens is slow."""
        self.stop()
        arcade.schedule_once(self._measure, SETTLING_SECONDS)

    def stop(self) -> None:
        arcade.unschedule(self._measure)

    def _measure(self, _seconds: float = 0) -> None:
        self._frame_seconds = SHARE_OF_A_REFRESH / self._desktop.rate_hz(self._window)
        self.set_focus(self._has_focus)

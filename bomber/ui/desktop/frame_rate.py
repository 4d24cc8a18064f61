"""Caps the frame rate at that of the screen that the window is on, as not every system has vsync for a window."""

import arcade

from bomber.ui.desktop.common import Desktop

DRAW_SECONDS = 1 / 1000  # So short that arcade draws after every update.
UNFOCUSED_FRAME_SECONDS = 1 / 30
SHARE_OF_A_REFRESH = 0.98  # Windows reports 59.94 Hz as 59, and the cap must not hold back a window that has vsync.
MOST_CATCHING_UP = 0.5  # As a share of a frame. A longer delay is not made up for.
SETTLING_SECONDS = 0.5  # How long the window must be still to count as having stopped moving.


class FrameRate:
    def __init__(self, window: arcade.Window, desktop: Desktop) -> None:
        self._window, self._desktop, self.has_focus = window, desktop, True
        self._seconds_behind = 0.0
        self._measure()

    def set_focus(self, has_focus: bool) -> None:
        self.has_focus = has_focus
        self._window.set_update_rate(self._frame_seconds)

    def keep_pace(self, last_frame_seconds: float) -> None:
        """Shortens the wait for the next frame by as much as this one came late.

        pyglet counts each wait from the start of the last frame, so a timer that always wakes late, as on macOS,
        would lower the rate for good.
        """
        wanted = self._frame_seconds
        behind = self._seconds_behind + last_frame_seconds - wanted
        self._seconds_behind = max(0, min(behind, wanted * MOST_CATCHING_UP))
        self._window.set_update_rate(wanted - self._seconds_behind)

    def follow_window(self) -> None:
        """Measures the refresh rate again once the window has stopped moving, since querying the screens is slow."""
        self.stop()
        arcade.schedule_once(self._measure, SETTLING_SECONDS)

    def stop(self) -> None:
        arcade.unschedule(self._measure)

    @property
    def _frame_seconds(self) -> float:
        return SHARE_OF_A_REFRESH / self._rate_hz if self.has_focus else UNFOCUSED_FRAME_SECONDS

    def _measure(self, _seconds: float = 0) -> None:
        self._rate_hz = self._desktop.rate_hz(self._window)
        self.set_focus(self.has_focus)  # This gives the window the new rate.

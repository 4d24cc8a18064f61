"""Where a player changes the settings."""

from bomber.ui.draw.canvas import MIDDLE, Box, Canvas
from bomber.ui.screens.common.menu import BUTTON_HEIGHT, BUTTON_PITCH, Button, Menu, column, on_or_off
from bomber.ui.screens.settings.bindings import BindingsScreen

TOP, WIDTH = 150, 520
PERCENT_STEP = 10


class OptionsScreen(Menu):
    def buttons(self) -> list[Button]:
        navigator = self.navigator
        return [
            self._slider(0, "Music", "music_percent"),
            self._slider(1, "Effects", "effects_percent"),
            self._slider(2, "Game speed", "speed_percent", least=50),
            Button(
                "Fullscreen",
                _row(3),
                value=on_or_off(navigator.fullscreen),
                adjust=lambda _: navigator.toggle_fullscreen(),
            ),
            self._switch(4, "Screen shake", "shake"),
            self._switch(5, "Flashes", "flashes"),
            self._switch(6, "Close camera", "close_camera"),
            *column(
                [("Controls", lambda: navigator.push(BindingsScreen(navigator))), ("Back", self.back)],
                _row(7).top,
                WIDTH,
            ),
        ]

    def draw_page(self, canvas: Canvas) -> None:
        self.draw_sheet(canvas, Box(MIDDLE - 300, 70, 600, 561), "Options")

    def _slider(self, row: int, label: str, name: str, least: int = 0) -> Button:
        percent = getattr(self.navigator.options, name)

        def adjust(way: int) -> None:
            self._set(name, max(least, min(percent + way * PERCENT_STEP, 100)))

        return Button(label, _row(row), value=f"{percent}%", adjust=adjust)

    def _switch(self, row: int, label: str, name: str) -> Button:
        is_on = getattr(self.navigator.options, name)
        return Button(label, _row(row), value=on_or_off(is_on), adjust=lambda _: self._set(name, not is_on))

    def _set(self, name: str, value: object) -> None:
        self.navigator.saved_options.change(lambda options: setattr(options, name, value))


def _row(index: int) -> Box:
    return Box(MIDDLE - WIDTH / 2, TOP + index * BUTTON_PITCH, WIDTH, BUTTON_HEIGHT)

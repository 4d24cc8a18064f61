from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from bomber.ui.draw.canvas import MIDDLE, Box, Canvas
from bomber.ui.screens.how_to_play import HowToPlayScreen
from bomber.ui.screens.menu import BUTTON_PITCH, Button, Menu, column
from bomber.ui.screens.options import OptionsScreen

if TYPE_CHECKING:
    from bomber.ui.app import App

Choice = tuple[str, Callable[[], None]]
Choices = Sequence[Choice]


class PauseScreen(Menu):
    def __init__(self, app: "App", ways_out: Choices) -> None:
        super().__init__(app)
        self._choices: Choices = [
            ("Resume", app.pop),
            ("How to play", lambda: app.push(HowToPlayScreen(app))),
            ("Options", lambda: app.push(OptionsScreen(app))),
            *ways_out,
        ]
        self._sheet = Box.around(MIDDLE, 360, 400, 100 + len(self._choices) * BUTTON_PITCH)

    def buttons(self) -> list[Button]:
        return column(self._choices, self._sheet.top + 80)

    def draw_page(self, canvas: Canvas) -> None:
        self.draw_sheet(canvas, self._sheet, "Paused")

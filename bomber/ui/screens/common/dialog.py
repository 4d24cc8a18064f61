"""Dialogs: a heading, a few lines of text and a column of buttons."""

from bomber.modes.mode import Mode
from bomber.ui.draw.canvas import Canvas
from bomber.ui.draw.styles import INK
from bomber.ui.hud.banners import draw_text_card
from bomber.ui.screens.common.menu import BUTTON_PITCH, Button, Choices, Menu, column
from bomber.ui.screens.screen import Navigator


class DialogScreen(Menu):
    ignore_input_seconds = 0.3  # So a press that was meant for the screen before doesn't answer the dialog.

    def __init__(
        self, navigator: Navigator, heading: str, text: str, choices: Choices, is_dismissible: bool = False
    ) -> None:
        """Back moves the focus to the last choice. With `is_dismissible`, Back also picks that choice, and the focus
        starts on it.
        """
        super().__init__(navigator)
        self._is_dismissible = is_dismissible
        self.focus = len(choices) - 1 if is_dismissible else 0
        self.heading, self.text, self._choices = heading, text, choices
        self._buttons_top = 0.0

    def buttons(self) -> list[Button]:
        return column(self._choices, self._buttons_top)

    def back(self) -> None:
        self.focus = len(self._choices) - 1
        if self._is_dismissible and (last_action := self._choices[-1][1]):
            last_action()

    def draw_page(self, canvas: Canvas) -> None:
        self._buttons_top = draw_text_card(canvas, self.heading, self.text, len(self._choices) * BUTTON_PITCH)


class ErrorScreen(DialogScreen):
    """A dialog on a plain background with no music. It uses no other screen, since any might be what failed."""

    def draw_page(self, canvas: Canvas) -> None:
        canvas.fill(canvas.stage.window, INK)
        super().draw_page(canvas)

    def set_music(self) -> None:
        self.navigator.audio.set_music(None)


def tell_the_story(navigator: Navigator, mode: Mode) -> None:
    """Shows the level's story text in a dialog, if it has any."""
    if mode.story:
        navigator.push(
            DialogScreen(navigator, mode.spec.name, mode.story, [("Begin", navigator.pop)], is_dismissible=True)
        )

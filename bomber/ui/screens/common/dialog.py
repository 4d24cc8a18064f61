"""Dialogs: a heading, a few lines of text and a column of buttons."""

from bomber.language import _, pack_text
from bomber.modes.mode import Mode
from bomber.ui.draw.canvas import CENTRED, Canvas
from bomber.ui.draw.styles import INK
from bomber.ui.kit import Column, Label, MenuSheet, Scroll, Widget
from bomber.ui.screens.common.choices import Choices, buttons_for
from bomber.ui.screens.common.page import Page
from bomber.ui.screens.screen import Navigator

WIDTH, NARROW_WIDTH, BUTTON_WIDTH = 820, 620, 380
LONGEST_SHORT_TEXT = 120


class DialogScreen(Page):
    ignore_input_seconds = 0.3  # So a press that was meant for the screen before doesn't answer the dialog.

    def __init__(
        self, navigator: Navigator, heading: str, text: str, choices: Choices, is_dismissible: bool = False
    ) -> None:
        """Back moves the focus to the last choice. With `is_dismissible`, Back also picks that choice, and the focus
        starts on it.
        """
        super().__init__(navigator)
        self.heading, self.text, self._choices, self._is_dismissible = heading, text, choices, is_dismissible
        if is_dismissible and choices:
            label, _action = choices[-1]
            self.focus_on(label)

    def build(self) -> Widget:
        paragraphs = [Label(paragraph, 20, align=CENTRED) for paragraph in self.text.splitlines()]
        details = self.details()
        return MenuSheet(
            self.heading,
            Scroll(Column(*paragraphs, details, gap=14)),
            Column(*buttons_for(self._choices, BUTTON_WIDTH), gap=8),
            gap=20,
            width=WIDTH if details or len(self.text) > LONGEST_SHORT_TEXT else NARROW_WIDTH,
        )

    def details(self) -> Widget | None:
        """Returns anything that goes below the text, and scrolls with it."""
        return None

    def back(self) -> None:
        label, action = self._choices[-1]
        self.focus_on(label)
        if self._is_dismissible and action:
            action()


class ErrorScreen(DialogScreen):
    """A dialog on a plain background with no music. It uses no other screen, since any might be what failed."""

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.stage.window_box, INK)
        super().draw(canvas)

    def set_music(self) -> None:
        self.navigator.audio.set_music(None)


def tell_the_story(navigator: Navigator, mode: Mode) -> None:
    """Shows the level's story text in a dialog, if it has any."""
    if mode.story:
        navigator.push(
            DialogScreen(
                navigator,
                pack_text(mode.spec.name),
                pack_text(mode.story),
                [(_("Begin"), navigator.pop)],
                is_dismissible=True,
            )
        )

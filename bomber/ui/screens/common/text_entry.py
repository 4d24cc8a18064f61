"""A base class for screens that ask for a short text, with an on-screen keyboard for gamepads and mice."""

from collections.abc import Callable
from functools import partial
from string import ascii_uppercase, digits

from bomber.ui.desktop.common import LAST_LATIN
from bomber.ui.draw.canvas import MIDDLE, Box, Canvas
from bomber.ui.draw.styles import FADED, GOLD, SAND, SUNKEN_PANEL, WHITE
from bomber.ui.input.controls import FIXED_IN_MENUS, Press
from bomber.ui.screens.common.menu import Button, Menu

CHARACTERS = f"{digits}-{ascii_uppercase}"
KEYS_A_ROW, KEY_PITCH = 13, 54
KEYS_LEFT = MIDDLE - (KEYS_A_ROW * KEY_PITCH - 6) / 2
SHEET = Box(MIDDLE - 390, 100, 780, 490)


class TypingScreen(Menu):
    """A text field above an on-screen keyboard. A subclass decides in `on_text` which characters it accepts."""

    accept_label: str  # The label of the button that accepts the text.
    characters = CHARACTERS
    typed = last_key = ""

    def accept(self) -> None:
        raise NotImplementedError

    def buttons(self) -> list[Button]:
        def key(index: int, label: str, action: Callable[[], None], keys_wide: int = 1) -> Button:
            row, place = divmod(index, KEYS_A_ROW)
            box = Box(KEYS_LEFT + place * KEY_PITCH, 330 + row * KEY_PITCH, keys_wide * KEY_PITCH - 6, 46)
            return Button(label, box, action, has_pointer=False)

        return [
            Button(self.accept_label, Box(MIDDLE - 250, 520, 240, 42), self.accept),
            Button("Back", Box(MIDDLE + 10, 520, 240, 42), self.back),
            *(key(index, char, partial(self.on_text, char)) for index, char in enumerate(self.characters)),
            key(len(self.characters), "Delete", self._delete, keys_wide=2),
        ]

    def draw_field(self, canvas: Canvas, placeholder: str, caption: str) -> None:
        canvas.panel(Box.around(MIDDLE, 248, 520, 64), SUNKEN_PANEL)
        canvas.text(self.typed or placeholder, MIDDLE, 248, 36, GOLD if self.typed else WHITE, room=500)
        canvas.text(caption, MIDDLE, 302, 16, FADED if self.typed else SAND)

    def on_the_keys(self, text: str) -> str:
        """Returns the text in capitals, without the characters that are not in `CHARACTERS`."""
        if len(text) == 1 and text > LAST_LATIN and len(self.last_key) == 1:
            text = self.last_key  # With a non-Latin keyboard layout, use the Latin letter on the same key.
        return "".join(char for char in text.upper() if char in CHARACTERS)

    def on_paste(self, text: str) -> None:
        self.on_text(text.strip())

    def on_press(self, press: Press) -> None:
        self.last_key = press.control
        if press.control == "BACKSPACE":
            self._delete()
        # Letters such as W, A, S and D steer other menus, but here they are typed.
        elif press.control in FIXED_IN_MENUS or press.device.pad_number:
            super().on_press(press)

    def _delete(self) -> None:
        self.typed = self.typed[:-1]

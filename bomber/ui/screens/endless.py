"""The way into the endless mode."""

from collections.abc import Callable
from datetime import date
from functools import partial
from string import ascii_uppercase, digits

from bomber.modes.adventure import Adventure
from bomber.ui.desktop.common import LAST_LATIN
from bomber.ui.draw.canvas import MIDDLE, Box, Canvas
from bomber.ui.draw.theme import FADED, GOLD, LILAC, WELL, WHITE
from bomber.ui.input.controls import FIXED_IN_MENUS, Press
from bomber.ui.screens.menu import Button, Menu
from bomber.ui.screens.screen import Host

CHARACTERS = f"{digits}-{ascii_uppercase}"
LONGEST_SEED = 14
KEYS_A_ROW, KEY_PITCH = 13, 54
KEYS_LEFT = MIDDLE - (KEYS_A_ROW * KEY_PITCH - 6) / 2


class EndlessScreen(Menu):
    """Asks for a seed. The keys on screen are for gamepads and mice."""

    def __init__(self, host: Host, adventure: Adventure, play: Callable[[], None]) -> None:
        super().__init__(host)
        self._adventure, self._play = adventure, play
        self._today, self._typed = date.today().isoformat(), ""
        self._last_key = ""

    def buttons(self) -> list[Button]:
        def key(index: int, label: str, action: Callable[[], None], keys_wide: int = 1) -> Button:
            row, place = divmod(index, KEYS_A_ROW)
            box = Box(KEYS_LEFT + place * KEY_PITCH, 330 + row * KEY_PITCH, keys_wide * KEY_PITCH - 6, 46)
            return Button(label, box, action, has_pointer=False)

        return [
            Button("Start", Box(MIDDLE - 250, 520, 240, 42), self._start),
            Button("Back", Box(MIDDLE + 10, 520, 240, 42), self.back),
            *(key(index, char, partial(self.on_text, char)) for index, char in enumerate(CHARACTERS)),
            key(len(CHARACTERS), "Delete", self._delete, keys_wide=2),
        ]

    def draw_page(self, canvas: Canvas) -> None:
        self.draw_sheet(canvas, Box(MIDDLE - 390, 100, 780, 490), "Endless")
        canvas.text("Each level is harder than the last. Friends who share a seed get the same ones.", MIDDLE, 185, 18)
        canvas.panel(Box.around(MIDDLE, 248, 520, 64), WELL)
        canvas.text(self._typed or self._today, MIDDLE, 248, 36, GOLD if self._typed else WHITE)
        caption = "Your own seed" if self._typed else "Today's seed. Type to use another."
        canvas.text(caption, MIDDLE, 302, 16, FADED if self._typed else LILAC)

    def on_press(self, press: Press) -> None:
        self._last_key = press.control
        if press.control == "BACKSPACE":
            self._delete()
        # Letters that steer elsewhere are for typing here.
        elif press.control in FIXED_IN_MENUS or press.device.pad_number:
            super().on_press(press)

    def on_text(self, text: str) -> None:
        if text > LAST_LATIN and len(self._last_key) == 1:
            text = self._last_key  # In another script, the Latin letter on the same key.
        self._typed = (self._typed + "".join(char for char in text.upper() if char in CHARACTERS))[:LONGEST_SEED]

    def _start(self) -> None:
        self._adventure.begin_endless(self._typed or self._today)
        self._play()

    def _delete(self) -> None:
        self._typed = self._typed[:-1]

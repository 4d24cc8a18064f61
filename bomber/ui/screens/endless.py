"""The way into the endless mode."""

from collections.abc import Callable
from datetime import date

from bomber.modes.adventure import Adventure
from bomber.ui.desktop.common import LAST_LATIN
from bomber.ui.draw.canvas import MIDDLE, Canvas
from bomber.ui.screens.screen import Host
from bomber.ui.screens.typing import CHARACTERS, SHEET, TypingScreen

LONGEST_SEED = 14


class EndlessScreen(TypingScreen):
    """Asks for a seed."""

    verb = "Start"

    def __init__(self, host: Host, adventure: Adventure, play: Callable[[], None]) -> None:
        super().__init__(host)
        self._adventure, self._play, self._today = adventure, play, date.today().isoformat()

    def draw_page(self, canvas: Canvas) -> None:
        self.draw_sheet(canvas, SHEET, "Endless")
        canvas.text("Each level is harder than the last. Friends who share a seed get the same ones.", MIDDLE, 185, 18)
        self.draw_field(canvas, self._today, "Your own seed" if self.typed else "Today's seed. Type to use another.")

    def on_text(self, text: str) -> None:
        if text > LAST_LATIN and len(self.last_key) == 1:
            text = self.last_key  # In another script, the Latin letter on the same key.
        self.typed = (self.typed + "".join(char for char in text.upper() if char in CHARACTERS))[:LONGEST_SEED]

    def accept(self) -> None:
        self._adventure.begin_endless(self.typed or self._today)
        self._play()

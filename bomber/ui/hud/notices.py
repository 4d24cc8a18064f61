"""Messages about files and devices, shown one after another over any screen."""

import sys
from typing import NamedTuple

from bomber.model.words import printable
from bomber.ui.draw.canvas import CENTRED, LINE_SPACING, MIDDLE, Box, Canvas
from bomber.ui.draw.styles import ALARM, PANEL, PanelStyle

TEXT_SIZE = 16
WIDTH = 900


class Notice(NamedTuple):
    text: str
    seconds: float
    style: PanelStyle


class Notices:
    def __init__(self) -> None:
        self.waiting: list[Notice] = []

    def post(self, text: str, seconds: float = 9, is_for_terminal: bool = True) -> None:
        """Queues a notice about something that has gone wrong, unless the same one is already waiting."""
        if any(printable(text) == waiting.text for waiting in self.waiting):
            return
        self.waiting.append(Notice(printable(text), seconds, ALARM))
        if is_for_terminal:
            print(printable(text), file=sys.stderr)

    def inform(self, text: str, seconds: float = 4) -> None:
        """Shows a notice at once, in answer to something that the player did. Only error notices stay queued."""
        self.waiting = [
            Notice(printable(text), seconds, PANEL),
            *(notice for notice in self.waiting if notice.style is ALARM),
        ]

    def update(self, seconds: float) -> None:
        if self.waiting:
            first = self.waiting[0]
            self.waiting[:1] = [first._replace(seconds=first.seconds - seconds)] if first.seconds > seconds else []

    def draw(self, canvas: Canvas) -> None:
        if self.waiting:
            text, _, style = self.waiting[0]
            height = len(canvas.lines_of(text, TEXT_SIZE, WIDTH)) * TEXT_SIZE * LINE_SPACING
            box = Box(MIDDLE - WIDTH / 2, canvas.stage.window.bottom - 20 - height, WIDTH, height + 1)
            width = min(WIDTH, canvas.width_of(text, TEXT_SIZE))
            canvas.panel(Box.around(box.centre_x, box.centre_y, width + 40, height + 20), style)
            canvas.paragraph(text, box, TEXT_SIZE, align=CENTRED)

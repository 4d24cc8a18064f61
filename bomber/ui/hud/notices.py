"""Messages about files and devices, shown one after another over any screen."""

import sys
from typing import NamedTuple

from bomber.model.words import printable
from bomber.ui.draw.canvas import CENTRED, Canvas
from bomber.ui.draw.styles import ALARM, PANEL, PanelStyle
from bomber.ui.kit import BOTTOM, Column, Label, Panel, draw_widget

TEXT_SIZE = 16
WIDTH, PADDING = 900, (20, 10)


class Notice(NamedTuple):
    text: str
    seconds: float
    style: PanelStyle


class Notices:
    def __init__(self) -> None:
        self.waiting: list[Notice] = []

    def post_error(self, text: str, seconds: float = 9, is_for_terminal: bool = True) -> None:
        """Queues a notice about something that has gone wrong, unless the same one is already waiting."""
        if any(printable(text) == waiting.text for waiting in self.waiting):
            return
        self.waiting.append(Notice(printable(text), seconds, ALARM))
        if is_for_terminal:
            print(printable(text), file=sys.stderr)

    def inform(self, text: str, seconds: float = 4) -> None:
        """Shows a notice at once, in answer to something that the player did. Only error notices stay queued."""
        self.dismiss()
        self.waiting.insert(0, Notice(printable(text), seconds, PANEL))

    def dismiss(self) -> None:
        """Takes away a notice that `inform` showed, once it is out of date."""
        self.waiting = [notice for notice in self.waiting if notice.style is ALARM]

    def update(self, seconds: float) -> None:
        if self.waiting:
            first = self.waiting[0]
            self.waiting[:1] = [first._replace(seconds=first.seconds - seconds)] if first.seconds > seconds else []

    def draw(self, canvas: Canvas, bottom_margin: float) -> None:
        if self.waiting:
            text, _, style = self.waiting[0]
            width = min(WIDTH, canvas.width_of(text, TEXT_SIZE) + 1) + 2 * PADDING[0]
            notice = Panel(Label(text, TEXT_SIZE, align=CENTRED), style, PADDING, width=width)
            room = canvas.stage.window_box.inset(0, bottom_margin)
            draw_widget(canvas, Column(notice, justify=BOTTOM, grow=1), room)

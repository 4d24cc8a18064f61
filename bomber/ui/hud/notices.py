"""Messages about files and devices, shown one after another over any screen."""

import sys

from bomber.model.words import printable
from bomber.ui.draw.canvas import CENTRED, LINE_SPACING, MIDDLE, Box, Canvas
from bomber.ui.draw.styles import ALARM

TEXT_SIZE = 16
WIDTH = 900


class Notices:
    def __init__(self) -> None:
        self.waiting: list[tuple[str, float]] = []

    def post(self, text: str, seconds: float = 9, is_for_terminal: bool = True) -> None:
        if any(printable(text) == waiting for waiting, _ in self.waiting):
            return
        self.waiting.append((printable(text), seconds))
        if is_for_terminal:
            print(printable(text), file=sys.stderr)

    def update(self, seconds: float) -> None:
        if self.waiting:
            text, left = self.waiting[0]
            self.waiting[:1] = [(text, left - seconds)] if left > seconds else []

    def draw(self, canvas: Canvas) -> None:
        if self.waiting:
            text = self.waiting[0][0]
            height = len(canvas.lines_of(text, TEXT_SIZE, WIDTH)) * TEXT_SIZE * LINE_SPACING
            box = Box(MIDDLE - WIDTH / 2, canvas.stage.window.bottom - 20 - height, WIDTH, height + 1)
            width = min(WIDTH, canvas.width_of(text, TEXT_SIZE))
            canvas.panel(Box.around(box.x, box.y, width + 40, height + 20), ALARM)
            canvas.paragraph(text, box, TEXT_SIZE, align=CENTRED)

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING

from bomber.model.units import clock_face
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import FLUSH_LEFT, FLUSH_RIGHT, MIDDLE, Box, Canvas
from bomber.ui.draw.theme import BUTTON, FADED, FOCUSED, INK, LILAC, WELL, WHITE
from bomber.ui.screens.menu import Button, Menu

if TYPE_CHECKING:
    from bomber.ui.app import App

SHEET = Box(70, 20, 1140, 655)
COLUMNS, ROWS = 6, 4
CARD_WIDTH, CARD_HEIGHT, CARD_PITCH, ROW_PITCH = 170, 88, 182, 130
FIRST_ROW_TOP = 118


@dataclass(frozen=True)
class Card(Button):
    level_index: int = 0


class LevelSelectScreen(Menu):
    def __init__(self, app: "App", begin_at: Callable[[int], None]) -> None:
        super().__init__(app)
        self._begin_at = begin_at
        self._bests = app.progress.value.bests(app.pack)
        self._levels_open = app.progress.value.levels_open(app.pack)
        levels = app.pack.levels
        worlds = [list(indices) for _, indices in groupby(range(len(levels)), lambda index: levels[index].world)]
        rows = [world[start : start + COLUMNS] for world in worlds for start in range(0, len(world), COLUMNS)]
        self._pages = [rows[start : start + ROWS] for start in range(0, len(rows), ROWS)]
        newest = self._levels_open - 1
        self._page = next(number for number, page in enumerate(self._pages) if newest <= page[-1][-1])
        self.focus = newest - self._pages[self._page][0][0]

    def buttons(self) -> list[Button]:
        buttons: list[Button] = [
            Card(
                self.app.pack.levels[index].name,
                Box(SHEET.left + 30 + place * CARD_PITCH, FIRST_ROW_TOP + row * ROW_PITCH, CARD_WIDTH, CARD_HEIGHT),
                partial(self._begin_at, index) if index < self._levels_open else None,
                level_index=index,
            )
            for row, indices in enumerate(self._pages[self._page])
            for place, index in enumerate(indices)
        ]
        if len(self._pages) > 1:
            page = f"Page {self._page + 1} of {len(self._pages)}"
            buttons.append(Button("", Box(MIDDLE - 130, 603, 260, 28), value=page, adjust=self._turn_page))
            return [*buttons, Button("Back", Box(MIDDLE - 130, 637, 260, 28), self.back)]
        return [*buttons, Button("Back", Box(MIDDLE - 100, 616, 200, 42), self.back)]

    def draw_page(self, canvas: Canvas) -> None:
        self.draw_sheet(canvas, SHEET, "Choose a level")
        stars = sum(best.stars for best in self._bests if best)
        width = canvas.text(f"{stars} / {3 * len(self._bests)}", SHEET.right - 30, 60, 22, align=FLUSH_RIGHT)
        canvas.picture(textures.STAR, SHEET.right - 54 - width, 59, 34)
        for row, indices in enumerate(self._pages[self._page]):
            title = self.app.pack.levels[indices[0]].world.title
            canvas.text(title, SHEET.left + 34, FIRST_ROW_TOP - 17 + row * ROW_PITCH, 18, LILAC, FLUSH_LEFT, room=900)

    def draw_button(self, canvas: Canvas, button: Button, is_focused: bool) -> None:
        if not isinstance(button, Card):
            super().draw_button(canvas, button, is_focused)
            return
        box, best = button.box, self._bests[button.level_index]
        canvas.panel(box, FOCUSED if is_focused else BUTTON if button.action else WELL)
        colour = INK if is_focused else WHITE if button.action else FADED
        canvas.text(str(button.level_index + 1), box.left + 22, box.top + 27, 26, colour, FLUSH_LEFT)
        canvas.text(button.label, box.x, box.bottom - 21, 16, colour, room=box.width - 16)
        if not button.action:
            canvas.picture(textures.LOCK, box.right - 32, box.top + 28, 34)
            return
        for star in range(3):
            is_earned = best is not None and star < best.stars
            canvas.picture(textures.STAR, box.right - 80 + 27 * star, box.top + 22, 28, column=int(not is_earned))
        if best:
            canvas.text(f"Best {clock_face(best.ticks)}", box.right - 53, box.top + 45, 12, colour)

    def _turn_page(self, way: int) -> None:
        self._page = (self._page + way) % len(self._pages)
        self.focus = len(self.buttons()) - 2

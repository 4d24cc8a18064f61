"""The campaign's levels as cards to choose from."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby

from arcade import Texture
from PIL import ImageOps

from bomber.generate import artwork_of, deal, plan
from bomber.model.units import clock_face
from bomber.modes.adventure import Adventure
from bomber.modes.unlocks import levels_reached
from bomber.paint.board import board_picture
from bomber.sim.run import Run
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import FLUSH_LEFT, FLUSH_RIGHT, MIDDLE, Box, Canvas, Stage
from bomber.ui.draw.theme import LILAC
from bomber.ui.screens.menu import Button, Menu
from bomber.ui.screens.screen import Host

SHEET = Box(70, 20, 1140, 655)
COLUMNS, ROWS = 6, 4
CARD_WIDTH, CARD_HEIGHT, CARD_PITCH, ROW_PITCH = 170, 96, 182, 128
FIRST_ROW_TOP = 118
MINIATURE_SIZE = 156, 52


@dataclass(frozen=True)
class Card(Button):
    level_index: int = 0


class LevelSelectScreen(Menu):
    def __init__(self, host: Host, adventure: Adventure, play: Callable[[], None]) -> None:
        super().__init__(host)
        self._adventure, self._play, self._saved_run = adventure, play, adventure.saved_run()
        self._bests = host.progress.value.bests
        self._levels_open = levels_reached(host.pack, host.progress.value)
        self._miniatures: dict[tuple[int, Stage], Texture] = {}
        self._painted_at = 0.0
        levels = host.pack.levels
        worlds = [list(indices) for _, indices in groupby(range(len(levels)), lambda index: levels[index].world)]
        rows = [world[start : start + COLUMNS] for world in worlds for start in range(0, len(world), COLUMNS)]
        self._pages = [rows[start : start + ROWS] for start in range(0, len(rows), ROWS)]
        newest = self._levels_open - 1
        self._page = next(number for number, page in enumerate(self._pages) if newest <= page[-1][-1])
        self.focus = newest - self._pages[self._page][0][0]
        if self._saved_run:
            self.focus = len(self.buttons()) - 2

    def buttons(self) -> list[Button]:
        buttons: list[Button] = [
            Card(
                self.host.pack.levels[index].name,
                Box(SHEET.left + 30 + place * CARD_PITCH, FIRST_ROW_TOP + row * ROW_PITCH, CARD_WIDTH, CARD_HEIGHT),
                partial(self._begin_at, index) if index < self._levels_open else None,
                level_index=index,
            )
            for row, indices in enumerate(self._pages[self._page])
            for place, index in enumerate(indices)
        ]
        row = [Button("Back", SHEET, self.back)]
        if run := self._saved_run:
            row.insert(0, Button(f"Continue: level {run.level_index + 1}", SHEET, partial(self._continue, run)))
        if len(self._pages) > 1:
            row.insert(
                0, Button("", SHEET, value=f"Page {self._page + 1} of {len(self._pages)}", adjust=self._turn_page)
            )
        boxes = (Box.around(MIDDLE + (index - (len(row) - 1) / 2) * 280, 637, 260, 42) for index in range(len(row)))
        return buttons + [replace(button, box=box) for button, box in zip(row, boxes, strict=True)]

    def draw_page(self, canvas: Canvas) -> None:
        self.draw_sheet(canvas, SHEET, "Choose a level")
        stars = sum(best.stars for best in self._bests if best)
        width = canvas.text(f"{stars} / {3 * len(self._bests)}", SHEET.right - 30, 60, 22, align=FLUSH_RIGHT)
        canvas.picture(textures.STAR, SHEET.right - 54 - width, 59, 34)
        for row, indices in enumerate(self._pages[self._page]):
            title = self.host.pack.levels[indices[0]].world.title
            canvas.text(title, SHEET.left + 34, FIRST_ROW_TOP - 17 + row * ROW_PITCH, 18, LILAC, FLUSH_LEFT, room=900)

    def draw_button(self, canvas: Canvas, button: Button, is_focused: bool) -> None:
        if not isinstance(button, Card):
            super().draw_button(canvas, button, is_focused)
            return
        box, best = button.box, self._bests[button.level_index]
        colour = self.draw_face(canvas, button, is_focused)
        number, own_name = button.level_index + 1, self.host.pack.levels[button.level_index].own_name
        name = f"{number}. {own_name}" if own_name else f"Level {number}"
        canvas.text(name, box.x, box.bottom - 15, 15, colour, room=box.width - 12)
        if not button.action:
            canvas.picture(textures.LOCK, box.x, box.top + 36, 40)
            return
        if miniature := self._miniature(button.level_index, canvas.stage):
            canvas.texture(miniature, box.x, box.top + 34)
        for star in range(3 if best else 0):
            is_earned = best is not None and star < best.stars
            canvas.picture(textures.STAR, box.x + 25 * (star - 1), box.top + 55, 26, column=int(not is_earned))
        if best and is_focused:
            canvas.text(f"Best time {clock_face(best.ticks)}", SHEET.left + 34, 60, 22, align=FLUSH_LEFT)

    def _miniature(self, index: int, stage: Stage) -> Texture | None:
        """At most one is painted a frame, so that the screen opens at once."""
        if (index, stage) not in self._miniatures and self._painted_at != self.age:
            self._painted_at, spec = self.age, self.host.pack.levels[index]
            size = stage.px(MINIATURE_SIZE[0]), stage.px(MINIATURE_SIZE[1])
            cell_px = max(1, 2 * size[0] // spec.template.width)
            planned = plan(spec)
            picture = board_picture(deal(planned, 0), artwork_of(planned, 0), cell_px)
            self._miniatures[index, stage] = textures.texture_of(ImageOps.contain(picture, size))
        return self._miniatures.get((index, stage))

    def _begin_at(self, level_index: int) -> None:
        self._adventure.begin_at(level_index)
        self._play()

    def _continue(self, run: Run) -> None:
        self._adventure.begin(run)
        self._play()

    def _turn_page(self, way: int) -> None:
        self._miniatures.clear()
        self._page = (self._page + way) % len(self._pages)
        self.focus = sum(map(len, self._pages[self._page]))

"""The How to play pages, which explain the controls, items and enemies."""

from collections import deque
from functools import cached_property
from math import ceil
from time import perf_counter
from typing import NamedTuple

from bomber.model.pack import Look
from bomber.model.theme import Word
from bomber.modes.catalogue import enemies_in, items_in
from bomber.paint import text_spaces
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import CENTRED, FLUSH_LEFT, MIDDLE, Box, Canvas
from bomber.ui.draw.prompts import draw_prompts
from bomber.ui.draw.styles import GOLD, SAND, SUNKEN_PANEL
from bomber.ui.input.controls import Action
from bomber.ui.screens.common.menu import WIDEST_SHEET, Button, Menu
from bomber.ui.screens.screen import Navigator

SHEET = WIDEST_SHEET
COLUMNS, ROWS = 3, 5


class Lesson(NamedTuple):
    """One illustrated card on a page of instructions."""

    sheet: textures.Sheet
    frames: range
    heading: str | Word  # A `Word` is a phrase that a pack's theme may change.
    words: str


class Primer(NamedTuple):
    """One page of instructions."""

    heading: str
    lessons: tuple[Lesson, ...]
    tips: tuple[str, ...]


LEVELS = Primer(
    "How to play",
    (
        Lesson(textures.BOMB, range(4), "Lay a bomb", "It breaks bricks. Some of them hide items."),
        Lesson(textures.FLAME, range(2, 4), "Take cover", "Flames run in a cross, so hide round a corner."),
        Lesson(textures.ALERT, range(1), "Blast every enemy", "This sign means that one is about to strike."),
        Lesson(textures.BEACON, range(1), Word.FIND_THE_EXIT, "It is under a brick. Don't blast it once it shows."),
    ),
    (
        "Several enemies in one blast multiply the score. Losing a life costs your rare items. "
        "Every boss has a weakness.",
        "A key or a switch opens the doors with its sign. A barrel goes off like a bomb.",
        "On ice you can turn, but not stop. Belts carry you and your bombs. Teleporters with the same sign are joined.",
    ),
)
BATTLES = Primer(
    "Battle",
    (
        Lesson(textures.CRUSHER, range(1), "Last one standing", "Corner your rivals before the walls close in."),
        Lesson(
            textures.PERCH, range(1), "Down, but not out", "Throw bombs from the rim. Get a rival, and you're back."
        ),
        Lesson(textures.CROWN, range(1), "Hold the crown", "Wear it longest. A rival's touch takes it from you."),
        Lesson(textures.BRUSH, range(1), "Paint the floor", "Your flames paint it. Have the most when time is up."),
    ),
    (
        "Each bomb wears its owner's emblem. Your own always hurt you.",
        "A thrown bomb flies over walls and round the edge, and dazes a rival that it lands on.",
        "Touch someone to be rid of a curse. A mount takes one hit for you.",
    ),
)
PRIMERS = LEVELS, BATTLES
READING_SECONDS_A_FRAME = 0.005


class HowToPlayScreen(Menu):
    def __init__(self, navigator: Navigator, first: Primer = LEVELS) -> None:
        super().__init__(navigator)
        self._page = PRIMERS.index(first)
        self._unread_levels = deque(navigator.pack.every_spec)
        self._read_some_maps()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._read_some_maps()

    def _read_some_maps(self) -> None:
        """Reads a few of the pack's maps each frame, since the item and enemy pages list what is painted on them."""
        deadline = perf_counter() + READING_SECONDS_A_FRAME
        while self._unread_levels and perf_counter() < deadline:
            self._unread_levels.popleft().readable_maps()  # Reading a map caches it, so the result is not needed.

    @cached_property
    def _catalogue(self) -> list[tuple[str, list[Look]]]:
        """The pages of items and enemies, each with its heading."""
        pack = self.navigator.pack
        return _pages("Items", list(items_in(pack))) + _pages("Enemies", list(enemies_in(pack)))

    def buttons(self) -> list[Button]:
        page = f"Page {self._page + 1}"
        if not self._unread_levels:
            page += f" of {len(PRIMERS) + len(self._catalogue)}"
        return [
            Button("", Box(MIDDLE - 140, 568, 280, 42), value=page, adjust=self._turn_page),
            Button("Back", Box(MIDDLE - 140, 619, 280, 42), self.back),
        ]

    def draw_page(self, canvas: Canvas) -> None:
        if self._page < len(PRIMERS):
            self._draw_primer(canvas, PRIMERS[self._page])
            return
        heading, looks = self._catalogue[self._page - len(PRIMERS)]
        self.draw_sheet(canvas, SHEET, heading)
        pitch = min(460 / ceil(len(looks) / COLUMNS), 153)
        side = min(pitch - 22, 88)
        for index, look in enumerate(looks):
            row, place = divmod(index, COLUMNS)
            box = Box(SHEET.left + 24 + place * 368, 100 + row * pitch, 356, pitch - 10)
            canvas.panel(box, SUNKEN_PANEL)
            frame = int(self.age * 6) % look.frames
            canvas.picture(textures.Sheet.of(look), box.left + 9 + side / 2, box.centre_y, side, column=frame)
            words = Box(box.left + side + 18, box.centre_y - 8, box.width - side - 28, box.height / 2 + 3)
            canvas.text_in(text_spaces.KIND_TITLE, look.title, words.left, box.centre_y - 21, GOLD, FLUSH_LEFT)
            canvas.paragraph(look.description, words, 16)

    def _draw_primer(self, canvas: Canvas, primer: Primer) -> None:
        self.draw_sheet(canvas, SHEET, primer.heading)
        for place, (sheet, frames, heading, words) in enumerate(primer.lessons):
            box = Box(SHEET.left + 30 + place * 274, 110, 258, 300)
            canvas.panel(box, SUNKEN_PANEL)
            canvas.picture(sheet, box.centre_x, box.top + 92, 128, column=frames[int(self.age * 8) % len(frames)])
            heading = canvas.theme.words[heading] if isinstance(heading, Word) else heading
            canvas.text(heading, box.centre_x, box.top + 192, 24, GOLD, room=box.width - 4)
            canvas.paragraph(words, Box(box.left + 16, box.top + 220, box.width - 32, 72), 18, align=CENTRED)
        actions = (
            (None, "Move"),
            (Action.BOMB, "Bomb"),
            (Action.ACT, "Action: use what you hold"),
            (Action.PAUSE, "Pause"),
        )
        draw_prompts(canvas, [self.prompt(action, label) for action, label in actions], MIDDLE, 440)
        for row, tip in enumerate(primer.tips):
            canvas.text(tip, MIDDLE, 484 + 27 * row, 18, SAND)

    def _turn_page(self, way: int) -> None:
        self._page += way
        if self._page not in range(len(PRIMERS)):  # Only now is the catalogue needed.
            self._page %= len(PRIMERS) + len(self._catalogue)


def _pages(heading: str, looks: list[Look]) -> list[tuple[str, list[Look]]]:
    size = COLUMNS * ROWS
    return [(heading, looks[start : start + size]) for start in range(0, len(looks), size)]

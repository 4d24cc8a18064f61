"""The screen that lists the best runs in the chosen pack."""

from functools import partial

from bomber.model.pack import Pack
from bomber.model.words import counted
from bomber.saves.progress import CURRENT_EDITION, HIGH_SCORES_KEPT, HighScore
from bomber.ui.draw.canvas import FLUSH_LEFT, FLUSH_RIGHT, MIDDLE, Box, Canvas
from bomber.ui.draw.styles import FADED, GOLD, SAND, SUNKEN_PANEL, WHITE
from bomber.ui.screens.common.menu import BUTTON_HEIGHT, Button, Menu, choice_among, column
from bomber.ui.screens.screen import Navigator

ROW_PITCH = 50
PAGES = {False: "This version", True: "Earlier campaign"}  # Each page's name, by `is_old`.


class HighScoresScreen(Menu):
    """Scores from the earlier campaign, which had other levels, are on a page of their own."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        scores = navigator.progress.value.high_scores
        self._has_old_scores = any(entry.edition < CURRENT_EDITION for entry in scores)
        self.is_old = self._has_old_scores and all(entry.edition < CURRENT_EDITION for entry in scores)

    def buttons(self) -> list[Button]:
        if not self._has_old_scores:
            return column([("Back", self.back)], top=606, width=200)
        pages = choice_among(
            "", Box(MIDDLE - 10, 606, 320, BUTTON_HEIGHT), PAGES, self.is_old, partial(setattr, self, "is_old")
        )
        return [*column([("Back", self.back)], top=606, width=200, x=MIDDLE - 130), pages]

    def draw_page(self, canvas: Canvas) -> None:
        self.draw_sheet(
            canvas, Box(110, 40, 1060, 630), "High scores from the earlier campaign" if self.is_old else "High scores"
        )
        for heading, is_endless, left in (("Campaign", False, MIDDLE - 500), ("Endless", True, MIDDLE + 15)):
            box = Box(left, 160, 485, HIGH_SCORES_KEPT * ROW_PITCH + 20)
            canvas.text(heading, box.centre_x, box.top - 22, 22, SAND)
            canvas.panel(box, SUNKEN_PANEL)
            table = self.navigator.progress.value.table(is_endless, self.is_old)
            for rank, entry in enumerate(table):
                _draw_entry(canvas, rank, entry, box, self.navigator.pack)
            if not table:
                canvas.text(
                    "None." if self.is_old else "Finish a run to set the first.", box.centre_x, box.centre_y, 18, FADED
                )


def _draw_entry(canvas: Canvas, rank: int, entry: HighScore, box: Box, pack: Pack) -> None:
    y = box.top + 35 + rank * ROW_PITCH
    canvas.text(str(rank + 1), box.left + 28, y, 20, SAND)
    canvas.text(f"{entry.score:,}", box.left + 190, y, 26, WHITE if rank else GOLD, FLUSH_RIGHT, room=140)
    players = f", {entry.players} players" if entry.players > 1 else ""
    canvas.text(
        f"{counted(entry.levels_cleared, 'level')} cleared{players}", box.left + 215, y - 9, 16, align=FLUSH_LEFT
    )
    seed = f", seed {entry.endless_seed}" if entry.endless_seed else ""
    difficulty = (
        pack.difficulties[entry.difficulty].title if entry.difficulty in pack.difficulties else entry.difficulty
    )
    details = seed or (f", {difficulty}" if entry.edition == CURRENT_EDITION else "")
    canvas.text(f"{entry.day.day} {entry.day:%b %Y}{details}", box.left + 215, y + 11, 14, SAND, FLUSH_LEFT, room=260)

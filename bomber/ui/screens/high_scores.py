"""The best runs in this pack."""

from bomber.model.words import counted
from bomber.saves.progress import HIGH_SCORES_KEPT, HighScore
from bomber.ui.draw.canvas import FLUSH_LEFT, FLUSH_RIGHT, MIDDLE, Box, Canvas
from bomber.ui.draw.theme import FADED, GOLD, LILAC, WELL, WHITE
from bomber.ui.screens.menu import Button, Menu, column

ROW_PITCH = 50


class HighScoresScreen(Menu):
    def buttons(self) -> list[Button]:
        return column([("Back", self.back)], top=606, width=200)

    def draw_page(self, canvas: Canvas) -> None:
        self.draw_sheet(canvas, Box(110, 40, 1060, 630), "High scores")
        for is_endless, heading in enumerate(("Campaign", "Endless")):
            box = Box(MIDDLE - 500 + is_endless * 515, 160, 485, HIGH_SCORES_KEPT * ROW_PITCH + 20)
            canvas.text(heading, box.x, box.top - 22, 22, LILAC)
            canvas.panel(box, WELL)
            table = self.host.progress.value.table(bool(is_endless))
            for rank, entry in enumerate(table):
                _draw_entry(canvas, rank, entry, box)
            if not table:
                canvas.text("Finish a run to set the first.", box.x, box.y, 18, FADED)


def _draw_entry(canvas: Canvas, rank: int, entry: HighScore, box: Box) -> None:
    y = box.top + 35 + rank * ROW_PITCH
    canvas.text(str(rank + 1), box.left + 28, y, 20, LILAC)
    canvas.text(f"{entry.score:,}", box.left + 190, y, 26, WHITE if rank else GOLD, FLUSH_RIGHT, room=140)
    players = f", {entry.players} players" if entry.players > 1 else ""
    canvas.text(
        f"{counted(entry.levels_cleared, 'level')} cleared{players}", box.left + 215, y - 9, 16, align=FLUSH_LEFT
    )
    seed = f", seed {entry.endless_seed}" if entry.endless_seed else ""
    canvas.text(f"{entry.day.day} {entry.day:%b %Y}{seed}", box.left + 215, y + 11, 14, LILAC, FLUSH_LEFT, room=260)

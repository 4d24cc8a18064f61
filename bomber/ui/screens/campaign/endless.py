"""The screen that starts or continues an endless run."""

from collections.abc import Callable
from datetime import date
from functools import partial

from bomber.modes.adventure import Adventure
from bomber.sim.campaign.run import Run
from bomber.ui.draw.canvas import MIDDLE, Canvas
from bomber.ui.draw.styles import SAND
from bomber.ui.screens.common.menu import Button, column
from bomber.ui.screens.common.text_entry import SHEET, TypingScreen
from bomber.ui.screens.screen import Navigator

LONGEST_SEED = 14


class EndlessScreen(TypingScreen):
    """Asks for a seed, and offers to continue the saved endless run if there is one."""

    accept_label = "Start"

    def __init__(
        self, navigator: Navigator, adventure: Adventure, play: Callable[[], None], enter: Callable[[Run], None]
    ) -> None:
        super().__init__(navigator)
        self._adventure = adventure
        # `play` shows a new run once it has begun, and `enter` resumes a saved one.
        self._play = play
        self._today = date.today().isoformat()
        self._enter = enter
        self._saved_run = adventure.saved_run(is_endless=True)
        self.focus = len(self.buttons()) - 1 if self._saved_run else 0

    def buttons(self) -> list[Button]:
        if not (run := self._saved_run):
            return super().buttons()
        label = f"Continue: level {run.level_index + 1} of seed {run.endless_seed}"
        return [*super().buttons(), *column([(label, partial(self._enter, run))], SHEET.bottom - 14, width=500)]

    def draw_page(self, canvas: Canvas) -> None:
        height = SHEET.height + (76 if self._saved_run else 0)
        self.draw_sheet(canvas, SHEET._replace(height=height), "Endless")
        if self._saved_run:
            canvas.text("A new start ends that descent. Its score stays.", MIDDLE, SHEET.bottom + 50, 16, SAND)
        canvas.text("Each level is harder than the last. Friends who share a seed get the same ones.", MIDDLE, 185, 18)
        self.draw_field(canvas, self._today, "Your own seed" if self.typed else "Today's seed. Type to use another.")

    def on_text(self, text: str) -> None:
        self.typed = (self.typed + self.on_the_keys(text))[:LONGEST_SEED]
        if self.typed and self._saved_run and self.focus == len(self.buttons()) - 1:
            self.focus = 0  # Otherwise Enter would continue the saved run and ignore the typed seed.

    def accept(self) -> None:
        self._adventure.begin_endless(self.typed or self._today)
        self._play()

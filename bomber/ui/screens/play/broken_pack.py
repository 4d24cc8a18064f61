"""The screen that `bomber play --watch` shows until the pack first loads without errors."""

from collections.abc import Callable

from bomber.language import _, ngettext
from bomber.modes.workbench import Workbench
from bomber.ui.draw.canvas import MIDDLE, Canvas
from bomber.ui.draw.prompts import draw_prompts
from bomber.ui.hud.problems import draw_problems
from bomber.ui.input.controls import Action, Press
from bomber.ui.screens.common.landscape import Landscape
from bomber.ui.screens.common.page import PROMPTS_Y
from bomber.ui.screens.screen import Navigator


class BrokenPackScreen(Landscape):
    def __init__(self, navigator: Navigator, bench: Workbench, apply_saves: Callable[[], None]) -> None:
        super().__init__(navigator, navigator.pack.title_world, silent_seconds=float("inf"))
        self._bench, self._apply_saves = bench, apply_saves

    def update(self, seconds: float) -> None:
        self._apply_saves()

    def draw(self, canvas: Canvas) -> None:
        errors = self._bench.errors
        heading = ngettext(
            "{count} error. The level shows as soon as a save mends it.",
            "{count} errors. The level shows as soon as a save mends them all.",
            len(errors),
        )
        draw_problems(canvas, heading, errors)
        draw_prompts(canvas, [self.prompt(Action.BACK, _("Quit"))], MIDDLE, PROMPTS_Y)

    def on_press(self, press: Press) -> None:
        if press.in_menus is Action.BACK:
            self.navigator.quit()

from typing import TYPE_CHECKING

from bomber.model.problem import counted
from bomber.ui.draw.canvas import MIDDLE, Canvas
from bomber.ui.draw.prompts import draw_prompts
from bomber.ui.hud.problems import draw_problems
from bomber.ui.input.controls import Action, Press
from bomber.ui.screens.landscape import Landscape

if TYPE_CHECKING:
    from bomber.ui.modes.workbench import Workbench


class BrokenPackScreen(Landscape):
    """What the watching window shows until the pack has had one good save."""

    def __init__(self, bench: "Workbench") -> None:
        super().__init__(bench.app, bench.app.pack.title_world, silent_seconds=float("inf"))
        self._bench = bench

    def update(self, seconds: float) -> None:
        self._bench.take_up_saves()

    def draw(self, canvas: Canvas) -> None:
        errors = self._bench.errors
        draw_problems(
            canvas, f"{counted(len(errors), 'error')}. The level shows as soon as a save mends it all.", errors
        )
        draw_prompts(canvas, [self.prompt(Action.BACK, "Quit")], MIDDLE, 698)

    def on_press(self, press: Press) -> None:
        if press.in_menus is Action.BACK:
            self.app.quit()

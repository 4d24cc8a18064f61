from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from bomber.model.pack import LevelSpec
from bomber.model.problem import Place, Problem, counted
from bomber.ui.draw.canvas import FLUSH_LEFT, LINE_SPACING, MIDDLE, Box, Canvas
from bomber.ui.draw.prompts import Prompt
from bomber.ui.draw.theme import ALARM, GOLD, PANEL
from bomber.ui.hud.gauges import top_box
from bomber.ui.input.controls import Action, Press
from bomber.ui.live_game import LiveGame
from bomber.ui.screens.play import Billing, Handover, PlayScreen

if TYPE_CHECKING:
    from bomber.ui.modes.workbench import Workbench

PROBLEMS_WIDTH, PROBLEMS_HEIGHT = 1100, 400
TEXT_SIZE = 18


class WorkbenchScreen(PlayScreen):
    """The level stands still, with no menu over it, until the designer turns to the window and plays."""

    def __init__(
        self, bench: "Workbench", live: LiveGame, spec: LevelSpec, billing: Billing, handover: Handover
    ) -> None:
        super().__init__(bench.app, live, spec, billing, handover)
        self._bench = bench
        self.is_held = True

    def update(self, seconds: float) -> None:
        if not self.is_held:
            super().update(seconds)
        self._bench.take_up_saves()

    def draw_scene(self) -> None:
        self.view.shows_hidden = self._bench.shows_hidden
        super().draw_scene()

    def set_music(self) -> None:
        if self.is_held:
            self.app.audio.set_music(None)
        else:
            super().set_music()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        problems = self._bench.problems
        errors = [problem for problem in problems if not problem.is_warning]
        if self.is_on_top and self.is_held and not errors and problems:
            _draw_problems(canvas, counted(len(problems), "warning"), problems, most_height=130)
        elif self.is_on_top and errors:
            _draw_problems(canvas, f"{counted(len(errors), 'error')}. This is the last good level.", errors)

    def prompts(self) -> list[Prompt]:
        return [Prompt(("F5",), "Seed"), Prompt(("PgUp", "PgDn"), "Level"), Prompt(("Tab",), "Look under")]

    def caption(self) -> str:
        return super().caption() + "  ·  Watching for saves" + "  ·  Move to play" * self.is_held

    def on_press(self, press: Press) -> None:
        bench = self._bench
        shortcuts: dict[str, Callable[[], None]] = {
            "F5": bench.deal_another_seed,
            "PAGEUP": partial(bench.step, -1),
            "PAGEDOWN": partial(bench.step, 1),
            "TAB": lambda: setattr(bench, "shows_hidden", not bench.shows_hidden),
        }
        if press.in_play is Action.PAUSE:
            super().interrupt()
        elif press.in_play:
            self.is_held = False
        elif shortcut := shortcuts.get(press.control):
            shortcut()

    def interrupt(self) -> None:
        self.is_held = True


def _draw_problems(
    canvas: Canvas, heading: str, problems: Sequence[Problem], most_height: float = PROBLEMS_HEIGHT
) -> None:
    line, room = TEXT_SIZE * LINE_SPACING, PROBLEMS_WIDTH - 48
    shown, height = list[tuple[str, str]](), 56.0
    for problem in problems:
        needed = (1.4 + min(4, len(canvas.lines_of(problem.advice, TEXT_SIZE, room)))) * line
        if shown and height + needed > most_height:
            heading += "  The terminal lists them all."
            break
        file = problem.place.file
        shown.append((str(Place(Path(file.parent.name, file.name), problem.place.steps)), problem.advice))
        height += needed
    box = Box(MIDDLE - PROBLEMS_WIDTH / 2, top_box(canvas, 0, 0).top - 12, PROBLEMS_WIDTH, height)
    canvas.panel(box, PANEL if problems[0].is_warning else ALARM)
    canvas.text(heading, box.left + 24, box.top + 28, 22, align=FLUSH_LEFT)
    y = box.top + 50
    for place, advice in shown:
        canvas.text(place, box.left + 24, y + line / 2, TEXT_SIZE, GOLD, FLUSH_LEFT, room=room)
        y += 1.4 * line + canvas.paragraph(advice, Box(box.left + 24, y + line, room, 4 * line + 1), TEXT_SIZE)

"""Shows a daily run's result: a grade for each level, the score and the time."""

from collections.abc import Mapping

from bomber.language import _, format_date
from bomber.model.artwork import Colour
from bomber.modes.daily.course import LEVEL_COUNT
from bomber.modes.daily.daily_run import DailyRun
from bomber.modes.daily.sharing import score_and_time
from bomber.saves.daily import DailyResult, LevelGrade
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import CENTRED, Box, Canvas
from bomber.ui.draw.styles import GOLD, INK, SAND, SUNKEN_PANEL, PanelStyle
from bomber.ui.kit import Column, Drawing, Label, MenuSheet, Panel, Widget
from bomber.ui.screens.common.choices import Choices, buttons_for
from bomber.ui.screens.common.page import Page
from bomber.ui.screens.screen import Navigator

COLOURS: Mapping[LevelGrade, Colour] = {
    LevelGrade.FLAWLESS: (70, 170, 96, 255),
    LevelGrade.CLEARED: (226, 178, 52, 255),
    LevelGrade.FAILED: (190, 62, 56, 255),
}
SQUARE_SIDE, SQUARE_PITCH = 44, 52


def result_widget(result: DailyResult) -> Widget:
    """A square for each level, above the score. A square has a sign as well as a colour."""

    def draw(canvas: Canvas, box: Box) -> None:
        grades = result.marks  # The levels that the run never reached have none.
        for index in range(max(LEVEL_COUNT, len(grades))):
            x, y = box.centre_x + (index - (LEVEL_COUNT - 1) / 2) * SQUARE_PITCH, box.centre_y
            square = Box.around(x, y, SQUARE_SIDE, SQUARE_SIDE)
            if index >= len(grades):
                canvas.panel(square, SUNKEN_PANEL)
                continue
            colour = COLOURS[grade := grades[index]]
            canvas.panel(square, PanelStyle(colour, colour, INK, radius=8, edge_width=1.5))
            if grade is LevelGrade.FAILED:
                canvas.text("×", x, y - 1, size=30)
            else:
                # Column 0 of the sprite sheet is a full star, and column 1 is an empty one.
                canvas.picture(textures.STAR, x, y, SQUARE_SIDE - 10, column=0 if grade is LevelGrade.FLAWLESS else 1)

    return Column(Drawing(draw, height=SQUARE_PITCH), Label(score_and_time(result), 22, GOLD, CENTRED, lines=1), gap=4)


class DailyResultScreen(Page):
    ignore_input_seconds = 0.5

    def __init__(self, navigator: Navigator, heading: str, runs: Mapping[str, DailyRun], choices: Choices) -> None:
        """`runs` are all of one day. Each key is a label that says whose run it is."""
        super().__init__(navigator)
        self._heading, self._runs, self._choices = heading, runs, choices

    def back(self) -> None:
        _label, leave = self._choices[-1]
        if leave:
            leave()

    def build(self) -> Widget:
        day = next(iter(self._runs.values())).day
        results = (
            Panel(Column(Label(whose, 18, SAND, CENTRED, lines=1), result_widget(run.result), gap=4), padding=(16, 10))
            for whose, run in self._runs.items()
        )
        return MenuSheet(
            self._heading,
            Label(_("The daily run of {date}", date=format_date(day)), 20, align=CENTRED),
            *results,
            Column(*buttons_for(self._choices, width=420), gap=8),
            width=620,
        )

"""Shows a pack's problems briefly enough for the window."""

from collections.abc import Sequence
from pathlib import Path

from bomber.language import ngettext
from bomber.model.problem import Problem, SourceLocation
from bomber.model.words import join_with_dots
from bomber.ui.draw.canvas import Canvas
from bomber.ui.draw.styles import ALARM, GOLD, PANEL
from bomber.ui.kit import Column, Label, Panel, draw_widget


def short_location(location: SourceLocation) -> str:
    """Returns a location as text, with its path cut down to the file and its folder."""
    return str(SourceLocation(Path(location.file.parent.name, location.file.name), location.path_within_file))


def draw_first_problem(canvas: Canvas, problems: Sequence[Problem]) -> None:
    """Draws the first of a level's problems over the top of the window, and says how many there are."""
    for problem in problems[:1]:
        count = ngettext("{count} problem", "{count} problems", len(problems))
        heading = join_with_dots(count, short_location(problem.location))
        lines = Column(Label(heading, 18, GOLD, lines=1), Label(problem.advice, 18, lines=3), gap=0)
        panel = Panel(lines, PANEL if problem.is_warning else ALARM, padding=(24, 12), width=1100)
        draw_widget(canvas, Column(panel, grow=1), canvas.stage.window_box.inset(0, 16))

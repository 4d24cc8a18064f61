"""Draws a pack's errors and warnings over the window of `bomber play --watch`."""

from collections.abc import Sequence
from pathlib import Path

from bomber.language import _
from bomber.model.problem import Problem, SourceLocation
from bomber.ui.draw.canvas import Canvas
from bomber.ui.draw.styles import ALARM, GOLD, PANEL, SAND
from bomber.ui.kit import Column, Label, Panel, Widget, draw_widget

WIDTH, MOST_HEIGHT, MARGIN = 1100, 400, 16
PADDING = 24, 12
TEXT_SIZE, MOST_LINES = 18, 4


def short_location(location: SourceLocation) -> str:
    """Returns a location as text, with its path cut down to the file and its folder."""
    return str(SourceLocation(Path(location.file.parent.name, location.file.name), location.steps))


def draw_problems(canvas: Canvas, heading: str, problems: Sequence[Problem], most_height: float = MOST_HEIGHT) -> None:
    """Draws as many of the problems as fit, and at least one."""
    rows: list[Widget] = [Label(heading, 22)]
    height = 56.0
    for index, problem in enumerate(problems):
        location = Label(short_location(problem.location), TEXT_SIZE, GOLD, lines=1)
        row = Column(location, Label(problem.advice, TEXT_SIZE, lines=MOST_LINES), gap=0)
        height += row.heights(canvas.stage, WIDTH - 2 * PADDING[0]).wanted + 8
        if index and height > most_height:
            rows.append(Label(_("The rest show as these are mended."), 15, SAND))
            break
        rows.append(row)
    panel = Panel(Column(*rows, gap=8), PANEL if problems[0].is_warning else ALARM, PADDING, width=WIDTH)
    draw_widget(canvas, Column(panel, grow=1), canvas.stage.window.inset(0, MARGIN))

"""Draws a pack's errors and warnings over the window of `bomber play --watch`."""

from collections.abc import Sequence
from pathlib import Path

from bomber.model.problem import Problem, SourceLocation
from bomber.ui.draw.canvas import FLUSH_LEFT, LINE_SPACING, MIDDLE, Box, Canvas
from bomber.ui.draw.styles import ALARM, GOLD, PANEL
from bomber.ui.hud.gauges import top_box

PROBLEMS_WIDTH, PROBLEMS_HEIGHT = 1100, 400
TEXT_SIZE = 18


def short_location(location: SourceLocation) -> str:
    """Returns a location as text, with its path cut down to the file and its folder."""
    return str(SourceLocation(Path(location.file.parent.name, location.file.name), location.steps))


def draw_problems(
    canvas: Canvas, heading: str, problems: Sequence[Problem], most_height: float = PROBLEMS_HEIGHT
) -> None:
    line_height = TEXT_SIZE * LINE_SPACING
    room = PROBLEMS_WIDTH - 48
    shown: list[tuple[str, str]] = []  # The location and advice of each problem that fits.
    height = 56.0
    for problem in problems:
        # A problem takes a line for its location, a gap, and up to four lines of advice.
        needed = (1.4 + min(4, len(canvas.lines_of(problem.advice, TEXT_SIZE, room)))) * line_height
        if shown and height + needed > most_height:
            heading += "  The rest show as these are mended."
            break
        shown.append((short_location(problem.location), problem.advice))
        height += needed
    box = Box(MIDDLE - PROBLEMS_WIDTH / 2, top_box(canvas, left=0, width=0).top - 12, PROBLEMS_WIDTH, height)
    canvas.panel(box, PANEL if problems[0].is_warning else ALARM)
    canvas.text(heading, box.left + 24, box.top + 28, 22, align=FLUSH_LEFT)
    y = box.top + 50
    for location, advice in shown:
        canvas.text(location, box.left + 24, y + line_height / 2, TEXT_SIZE, GOLD, FLUSH_LEFT, room=room)
        y += 1.4 * line_height + canvas.paragraph(
            advice, Box(box.left + 24, y + line_height, room, 4 * line_height + 1), TEXT_SIZE
        )

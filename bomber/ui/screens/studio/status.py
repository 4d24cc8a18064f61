"""What the studio says around the board: the level's worst problem, and the status line at the foot."""

from collections.abc import Callable
from functools import partial

from bomber.language import _
from bomber.model.grid import Cell
from bomber.model.words import join_with_dots
from bomber.studio.forms.advice import advice_with_form_labels
from bomber.studio.session import Session
from bomber.ui.draw.canvas import CENTRED, FLUSH_LEFT, FLUSH_RIGHT, Canvas
from bomber.ui.draw.styles import GOLD, GREEN, RED, SAND, WHITE
from bomber.ui.hud.problems import short_location
from bomber.ui.kit import Column, Label, Row, TileButton, Widget
from bomber.ui.screens.studio.problems import ProblemsTab

STATUS_Y, STATUS_TEXT_SIZE = 698, 15
STATUS_LEFT, HINT_LEFT, STATUS_RIGHT = 28, 100, 1252


def worst_problem(tab: ProblemsTab, open_the_tab: Callable[[], None]) -> Widget:
    """Returns a button for the level's first problem, or else a label of the same height, so the board never moves."""
    if not (problems := tab.session.problems):
        return Label(_("This level has no problems."), 15, GREEN, CENTRED, height=46)
    problem = problems[0]  # Errors are listed before warnings.
    more = Label(f"+{len(problems) - 1}", 15, SAND, FLUSH_RIGHT, width=36) if len(problems) > 1 else None
    sign = Label("!", 26, GOLD if problem.is_warning else RED, CENTRED, width=14)
    text = Label(advice_with_form_labels(problem), 15, lines=2, grow=1)
    go = partial(tab.go_to, problem) if tab.session.cells_of(problem) else open_the_tab
    return TileButton(
        label=problem.cause, action=go, content=Row(sign, text, more), padding=(10, 2), key="worst problem", height=46
    )


def why_there_is_no_map(session: Session) -> Widget:
    """Stands in for the board while there is no map to show."""
    if not (errors := [problem for problem in session.problems if not problem.is_warning]):
        return Widget(grow=1)
    lines = (
        Label(_("This can't be opened"), 26, RED, CENTRED),
        Label(short_location(errors[0].location), 18, GOLD, CENTRED),
        Label(errors[0].advice, 18, align=CENTRED),
        Label(_("The file is left as it is. Mend it in another program, and it shows here."), 18, SAND, CENTRED),
    )
    return Column(*lines, justify=CENTRED, grow=1)


def draw_status_line(canvas: Canvas, session: Session, cursor: Cell, hint: str, bots_summary: str) -> None:
    files = session.editor.files
    if files.save_problem:
        canvas.text(files.save_problem.advice, STATUS_LEFT, STATUS_Y, STATUS_TEXT_SIZE, RED, FLUSH_LEFT, room=1220)
        return
    x, y = cursor
    canvas.changing_text(f"{x}, {y}", STATUS_LEFT, STATUS_Y, STATUS_TEXT_SIZE, SAND, FLUSH_LEFT)
    canvas.text(hint, HINT_LEFT, STATUS_Y, STATUS_TEXT_SIZE, WHITE, FLUSH_LEFT, room=760)
    saving = _("Saved") if files.is_saved else _("Saving…")
    state = join_with_dots(bots_summary, _("Seed {seed}", seed=session.seed), saving)
    canvas.text(state, STATUS_RIGHT, STATUS_Y, STATUS_TEXT_SIZE, SAND, FLUSH_RIGHT, room=380)

"""The tab that lists the pack's problems. A click goes to the level and the cell."""

from collections.abc import Callable
from functools import partial

from bomber.language import N_, _
from bomber.model.grid import Cell
from bomber.model.problem import Problem
from bomber.pack import paths
from bomber.studio.forms.advice import advice_with_form_labels
from bomber.studio.pieces import pieces_of
from bomber.studio.session import Session
from bomber.ui.draw.styles import GOLD, GREEN, RED
from bomber.ui.hud.problems import short_location
from bomber.ui.kit import Column, Label, Scroll, TileButton, Widget
from bomber.ui.screens.screen import Navigator
from bomber.ui.screens.studio.tab import Tab

MOST_LISTED = 30


class ProblemsTab(Tab):
    title = N_("Problems")

    def __init__(self, navigator: Navigator, session: Session, show_cell: Callable[[Cell], None]) -> None:
        super().__init__(navigator, session)
        self._show_cell = show_cell

    def panel(self) -> Widget:
        if not (problems := self.session.all_problems):
            return Column(Label(_("The pack has no problems."), 18, GREEN))
        more = Label(_("The rest show as these are mended."), 15) if len(problems) > MOST_LISTED else None
        return Scroll(Column(*map(self._row, problems[:MOST_LISTED]), more, gap=6))

    def _row(self, problem: Problem) -> Widget:
        location = Label(short_location(problem.location), 14, GOLD if problem.is_warning else RED, lines=2)
        content = Column(location, Label(advice_with_form_labels(problem), 15), gap=2)
        button_name = problem.cause  # It is not drawn, as the button shows only its content.
        return TileButton(button_name, partial(self.go_to, problem), content, padding=(10, 6))

    def go_to(self, problem: Problem) -> None:
        session = self.session
        if (levels := session.levels_with(problem)) and session.level not in levels:
            session.go_to(levels[0])
        # A piece's kind is its folder's name. Opening None shows the level's own map again.
        if (file := paths.normalised(problem.location.file)) in pieces_of(session.editor, file.parent.name):
            # A map that no level uses stays on the board, even if the problem is in a piece.
            session.open_a_piece(None if session.standalone_map else file)
        elif levels:
            session.open_a_piece(None)
        if cells := session.cells_of(problem):
            self._show_cell(cells[0])

"""The base class of the studio's side panels."""

from collections.abc import Callable

from bomber.model.grid import Cell
from bomber.studio.session import Session
from bomber.ui.draw.canvas import Canvas
from bomber.ui.kit import Widget
from bomber.ui.screens.screen import Navigator
from bomber.ui.screens.studio import offers
from bomber.ui.screens.studio.camera import BoardLayout


class Tab:
    title = ""  # A subclass marks it with `N_`, and it is translated where it is shown.

    def __init__(self, navigator: Navigator, session: Session) -> None:
        self.navigator, self.session = navigator, session
        self.is_open = False

    def panel(self) -> Widget:
        raise NotImplementedError

    def widget_under_board(self) -> Widget | None:
        """It is shown only while the tab is open."""
        return None

    def draw_over(self, canvas: Canvas, board: BoardLayout) -> None:
        """Draws on the board while the tab is open."""

    def on_cell_chosen(self, cell: Cell) -> None:
        """Handles a click or Enter on the board while the tab is open."""

    def back(self) -> bool:
        """Handles Esc while the tab is open, and returns whether it did."""
        return False

    def try_edit(self, edit: Callable[[], object]) -> None:
        """Makes an edit, and shows a dialog if it is refused. The dialog offers a remedy if there is one."""
        offers.try_edit(self.navigator, self.session, edit)

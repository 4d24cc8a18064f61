"""The mouse on the studio's board: the left button paints, the right erases, the middle pans, and the wheel zooms."""

from bomber.studio.session import Session
from bomber.ui.screens.common.page import Page
from bomber.ui.screens.screen import Navigator
from bomber.ui.screens.studio.board import Board
from bomber.ui.screens.studio.paint import PaintTab


class BoardPage(Page):
    """A page with a board. Off the board, the mouse works as on any page."""

    def __init__(self, navigator: Navigator, session: Session, board: Board) -> None:
        super().__init__(navigator)
        self.session, self.board, self.paint = session, board, PaintTab(navigator, session, board)
        self._pointer = 0.0, 0.0
        self._is_panning = True  # Whether a drag would be with the middle button, since no other is down.

    def _is_over_the_board(self, x: float, y: float) -> bool:
        """Whether the point is on the board's widget, while there is a map and no popup.

        The map itself, which is `camera.layout.box`, may fill only a part of the widget.
        """
        return bool(self.session.painted_map.width) and self.board.box.holds(x, y) and not self.interface.state.popup

    def on_mouse_move(self, x: float, y: float) -> None:
        self._pointer, self._is_panning = (x, y), True
        self.paint.release()  # The release may have gone to another screen.
        super().on_mouse_move(x, y)
        if self._is_over_the_board(x, y) and self.board.camera.layout.box.holds(x, y):
            self.board.point_at(x, y)
            self.paint.move_to(self.board.cursor)

    def on_click(self, x: float, y: float) -> None:
        self._pointer, self._is_panning = (x, y), False
        self.paint.end_the_stroke()
        super().on_click(x, y)  # A click on the board reaches its widget this way, which begins the painting.

    def on_right_click(self) -> None:
        self._is_panning = False
        is_on_the_map = self._is_over_the_board(*self._pointer) and self.board.camera.layout.box.holds(*self._pointer)
        # A right click first closes any popup. It erases only if there was none, and the Paint tab is open.
        if not self.interface.close_popup_or_put_down_control() and self.paint.is_open and is_on_the_map:
            self.board.point_at(*self._pointer)
            self.paint.press(self.board.cursor, erases=True)

    def on_drag(self, x: float, y: float) -> None:
        (old_x, old_y), self._pointer = self._pointer, (x, y)
        if self._is_panning:
            self.board.camera.pan(old_x - x, old_y - y)
        elif self.paint.is_dragging:
            self.board.go_to(self.board.camera.layout.nearest_cell(x, y))
            self.paint.move_to(self.board.cursor)
        else:
            super().on_drag(x, y)

    def on_release(self) -> None:
        self._is_panning = True
        super().on_release()
        self.paint.release()

    def on_right_release(self) -> None:
        self.on_release()

    def on_wheel(self, x: float, y: float, notches: float) -> None:
        if self._is_over_the_board(x, y):
            self.board.camera.zoom(notches, x, y)
        else:
            super().on_wheel(x, y, notches)

"""The board in the middle of the studio: its camera, its cursor, and what is drawn over its picture."""

from collections.abc import Callable

from bomber.model.artwork import Colour
from bomber.model.grid import TOP_LEFT_CELL, Cell, Direction
from bomber.paint.sheets import Sheet
from bomber.studio.session import Session
from bomber.ui.draw.canvas import Box, Canvas, Layer
from bomber.ui.draw.styles import GOLD, RED, WHITE, with_alpha
from bomber.ui.kit import Control
from bomber.ui.kit.widget import UiState
from bomber.ui.screens.screen import Navigator
from bomber.ui.screens.studio.board_picture import DEALT_OPACITY, BoardPicture
from bomber.ui.screens.studio.camera import BoardLayout, StudioCamera
from bomber.ui.screens.studio.wiring import draw_outline, draw_wiring

MOST_MARKED_CELLS_PER_PROBLEM = 300


class Board(Control):
    """Unlike other widgets, it is not rebuilt for each frame. It passes clicks and Enter to `on_use`."""

    fills_row_height = consumes_left_right = True

    def __init__(
        self,
        navigator: Navigator,
        session: Session,
        on_use: Callable[[bool], None],
        draw_over: Callable[[Canvas, BoardLayout], None],
    ) -> None:
        """`on_use` acts on the cell under the cursor, and is given True for a click or False for Enter."""
        super().__init__("board", is_enabled=True, grow=1)
        self._navigator, self._session, self._on_use, self._draw_over = navigator, session, on_use, draw_over
        self.camera, self.picture = StudioCamera(), BoardPicture(session, navigator.chosen_pack)
        self.cursor = TOP_LEFT_CELL
        self._revision = -1  # The session's revision when it was last drawn. At first it matches none.
        self._problem_colours: dict[Cell, Colour] = {}
        # The enemies that cover several cells. Each has its top left cell, its side in cells, its picture and its tint.
        self._giants: list[tuple[Cell, int, Sheet, Colour]] = []

    def place(self, state: UiState, box: Box) -> None:
        super().place(state, box)
        painted = self._session.painted_map
        layout = self.camera.fit(state.stage, box, painted.width, painted.height)
        # This brings the cursor back onto the map if the map has become smaller.
        self.cursor = layout.nearest_cell(*layout.middle_of(self.cursor))

    def point_at(self, x: float, y: float) -> None:
        self.cursor = self.camera.layout.nearest_cell(x, y)

    def go_to(self, cell: Cell) -> None:
        self.point_at(*self.camera.layout.middle_of(cell))
        self.camera.reveal(self.cursor)

    def click(self, state: UiState, x: float, y: float) -> None:
        if self.camera.layout.box.holds(x, y):
            self.point_at(x, y)
            self._on_use(True)

    def choose(self, state: UiState) -> None:
        if self._session.painted_map.width:  # A map that can't be read has a width of 0.
            self._on_use(False)

    def steer(self, state: UiState, direction: Direction) -> bool:
        """Moves the cursor. Returning False, as it does at an edge unless a stroke is under way, moves the focus."""
        before = self.cursor
        self.go_to((before[0] + direction[0], before[1] + direction[1]))
        return self.cursor != before or self._session.is_in_a_stroke

    def show_picture(self) -> None:
        navigator, painted = self._navigator, self._session.painted_map
        layout = self.camera.fit(navigator.stage, self.box, painted.width, painted.height)
        self.picture.show(navigator.surface, navigator.stage, layout)

    def draw(self, canvas: Canvas, state: UiState) -> None:
        layout, session = self.camera.layout, self._session
        if self._revision != session.revision:
            self._take_the_changes()
        with canvas.on_layer(Layer(clip=self.box)):
            canvas.draw_cached((self, session.revision, layout), lambda: self._draw_marks(canvas, layout))
            self._draw_over(canvas, layout)
            has_a_readable_map = layout.width > 0
            if has_a_readable_map:
                has_focus = state.focused_key == self.key
                draw_outline(canvas, layout.box_of(self.cursor), WHITE if has_focus else with_alpha(WHITE, 0.5))

    def _take_the_changes(self) -> None:
        session, picture = self._session, self.picture
        picture.update()
        self._revision = session.revision
        # The problems are reversed so that, where several share a cell, the first one gives the colour.
        marks = (
            (cell, GOLD if problem.is_warning else RED)
            for problem in reversed(session.problems)
            for cell in session.cells_of(problem)[:MOST_MARKED_CELLS_PER_PROBLEM]
        )
        self._problem_colours, looks = dict(marks), picture.pictures.pack.enemy_looks
        # What the seed has dealt is drawn fainter than what is painted.
        self._giants = [
            (cell, side, Sheet.of(looks[thing.kind]), colour)
            for things, colour in (
                (session.painted_map.things, WHITE),
                (picture.dealt_things, with_alpha(WHITE, DEALT_OPACITY)),
            )
            for cell, stack in things.items()
            if (thing := stack[-1]).kind in looks and (side := picture.size_cells_of(thing)) > 1
        ]

    def _draw_marks(self, canvas: Canvas, layout: BoardLayout) -> None:
        for cell, side, sheet, colour in self._giants:
            box = layout.box_of(cell, side)
            canvas.picture(sheet, box.centre_x, box.centre_y, box.width, colour=colour)
        draw_wiring(canvas, layout, self._session.painted_map, self.picture.pictures.pack.terrain_kinds)
        for cell, colour in self._problem_colours.items():
            canvas.fill(layout.box_of(cell), with_alpha(colour, 0.35))
            draw_outline(canvas, layout.box_of(cell), colour, width=3)

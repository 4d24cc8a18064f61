"""Which part of the map the studio shows, and where each cell is on the stage."""

from math import floor
from typing import NamedTuple

from bomber.model.grid import Cell
from bomber.ui.draw.canvas import Box, Stage

LARGEST_CELL_SIZE = 80  # In stage units.
SMALLEST_CELL_PX = 2
ZOOM_STEP = 1.25


class BoardLayout(NamedTuple):
    """Where the map lies on the stage. `room` is the box that it is seen through, which it may overflow."""

    room: Box
    left: float
    top: float
    cell_size: float
    width: int  # In cells.
    height: int

    @property
    def box(self) -> Box:
        return Box(self.left, self.top, self.width * self.cell_size, self.height * self.cell_size)

    def box_of(self, cell: Cell, side_cells: int = 1) -> Box:
        size = self.cell_size
        return Box(self.left + cell[0] * size, self.top + cell[1] * size, side_cells * size, side_cells * size)

    def middle_of(self, cell: Cell) -> tuple[float, float]:
        return self.left + (cell[0] + 0.5) * self.cell_size, self.top + (cell[1] + 0.5) * self.cell_size

    def nearest_cell(self, x: float, y: float) -> Cell:
        column, row = floor((x - self.left) / self.cell_size), floor((y - self.top) / self.cell_size)
        return max(0, min(column, self.width - 1)), max(0, min(row, self.height - 1))


class StudioCamera:
    """At first it shows the whole map. Cells are a whole number of pixels wide, so that no seams show."""

    def __init__(self) -> None:
        self.layout = BoardLayout(room=Box(0, 0, 1, 1), left=0, top=0, cell_size=1, width=0, height=0)
        self._zoom, self._middle = 1.0, (0.0, 0.0)  # The middle is in cells.

    def fit(self, stage: Stage, room: Box, width: int, height: int) -> BoardLayout:
        """Lays out a map of this many cells in the room, at the camera's zoom and position."""
        # This is the size of a cell when the whole map is shown. It is never 0, since it is a divisor.
        unzoomed_size = min(room.width / max(width, 1), room.height / max(height, 1), LARGEST_CELL_SIZE) or 1
        self._zoom = max(1, min(self._zoom, LARGEST_CELL_SIZE / unzoomed_size))
        size = max(SMALLEST_CELL_PX, floor(unzoomed_size * self._zoom * stage.scale)) / stage.scale
        x, y = self._middle
        x, y = self._middle = _kept_inside(x, width, room.width / size), _kept_inside(y, height, room.height / size)
        left_px, top_px = stage.to_px(room.centre_x - x * size, room.centre_y - y * size)
        self.layout = BoardLayout(room, *stage.from_px(round(left_px), round(top_px)), size, width, height)
        return self.layout

    def zoom(self, notches: float, x: float, y: float) -> None:
        """Zooms in or out about a point of the stage."""
        factor = min(ZOOM_STEP**notches, LARGEST_CELL_SIZE / self.layout.cell_size)
        self._zoom *= factor
        # The camera moves this share of the way to the point, so that the same spot of the map stays under it.
        room, share = self.layout.room, 1 - 1 / factor
        self.pan((x - room.centre_x) * share, (y - room.centre_y) * share)

    def show_all(self) -> None:
        self._zoom = 1

    def pan(self, x: float, y: float) -> None:
        """Moves the camera by a distance on the stage."""
        self._middle = self._middle[0] + x / self.layout.cell_size, self._middle[1] + y / self.layout.cell_size

    def reveal(self, cell: Cell) -> None:
        room, box = self.layout.room, self.layout.box_of(cell)
        across = min(0, box.left - room.left) + max(0, box.right - room.right)
        self.pan(across, min(0, box.top - room.top) + max(0, box.bottom - room.bottom))


def _kept_inside(middle: float, cells: int, cells_shown: float) -> float:
    """Limits the camera's middle along one axis, so that the view stays on the map. A map that fits is centred."""
    return cells / 2 if cells <= cells_shown else max(cells_shown / 2, min(middle, cells - cells_shown / 2))

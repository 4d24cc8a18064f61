"""Where the board lies in the window, and which part of it shows."""

from enum import Enum, auto

from bomber.model.artwork import Artwork
from bomber.paint.tiles import TileCutter, cell_aspect
from bomber.ui.draw.canvas import Box, Stage

# These cell sizes are in stage units, in which the window is at least 1280×720.
SMALLEST_READABLE_CELL = 28
SCROLLING_CELL = 41
CLOSE_CELL = 64
LARGEST_CELL = 80

FIGURE_SIZE_CELLS = 1.25  # Figures overhang their cell a little.
FIGURE_LIFT_CELLS = 0.1  # Figures are drawn this far above their cell's middle, so that their feet are on the cell.


class Camera(Enum):
    WHOLE = auto()  # Always shows the whole board, however small that makes it.
    READABLE = auto()  # Scrolls if the whole board would be too small to read.
    CLOSE = auto()  # Scrolls, with large cells, unless the whole board fits at that size.


# For each camera: the smallest cell size at which the whole board is shown, and the cell size when it scrolls.
SCROLLING = {
    Camera.WHOLE: (0, 0),
    Camera.READABLE: (SMALLEST_READABLE_CELL, SCROLLING_CELL),
    Camera.CLOSE: (CLOSE_CELL, CLOSE_CELL),
}


class Viewport:
    """Fits a board of `size` cells into the box `room`. `board_px` is its size, and `box_px` the part that shows."""

    def __init__(self, stage: Stage, room: Box, artwork: Artwork, size: tuple[int, int], camera: Camera) -> None:
        # The aspect is a cell's height over its width.
        aspect = cell_aspect(artwork)
        columns, rows = size
        fitting_cell = min(room.width / columns, room.height / rows / aspect, LARGEST_CELL / max(1, aspect))
        smallest, scrolling_cell = SCROLLING[camera]
        self.scrolls = fitting_cell * max(1, aspect) < smallest
        cell_px = max(1, int((scrolling_cell / max(1, aspect) if self.scrolls else fitting_cell) * stage.scale))
        self.cutter = TileCutter.for_artwork(artwork, cell_px)
        self.cell_px = min(self.cutter.cell_width, self.cutter.cell_height)
        self.board_px = columns * self.cutter.cell_width, rows * self.cutter.cell_height

        width, height = self.board_px
        if self.scrolls:
            width, height = min(width, stage.px(room.width)), min(height, stage.px(room.height))
        # A box's x and y are its middle.
        x, y = stage.to_px(room.centre_x, room.centre_y)
        self.box_px = Box(round(x - width / 2), round(y - height / 2), width, height)

    def to_px(self, x: float, y: float) -> tuple[float, float]:
        """Converts cells, whose middles are whole numbers, to pixels from the board's top left corner."""
        return (x + 0.5) * self.cutter.cell_width, (y + 0.5) * self.cutter.cell_height

    def px(self, cells: float) -> int:
        return max(1, round(cells * self.cell_px))

    def origin_px(self, focus: tuple[float, float]) -> tuple[int, int]:
        """Returns the board's top left corner in the window, with `focus` as near the middle as the edges allow."""
        box, (x, y), (width, height) = self.box_px, self.to_px(*focus), self.board_px
        hidden_left = min(max(x - box.width / 2, 0), width - box.width)
        hidden_above = min(max(y - box.height / 2, 0), height - box.height)
        return round(box.left - hidden_left), round(box.top - hidden_above)

    def part_shown(self, focus: tuple[float, float]) -> Box:
        """Returns the visible part of the board, as fractions of its width and height."""
        box, (x, y), (width, height) = self.box_px, self.origin_px(focus), self.board_px
        return Box((box.left - x) / width, (box.top - y) / height, box.width / width, box.height / height)

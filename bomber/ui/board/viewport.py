"""The size at which a board's textures are made. Sprites are placed in those pixels, and the camera scales them."""

from bomber.model.artwork import Artwork
from bomber.paint.tiles import TileCutter, cell_aspect
from bomber.ui.draw.canvas import Box, Stage

# These cell sizes are in stage units, in which the window is at least 1280×720.
SMALLEST_CLOSE_CELL, CLOSE_CELL = 60, 64
LARGEST_CELL = 80

FIGURE_SIZE_CELLS = 1.25  # Figures overhang their cell a little.
FIGURE_LIFT_CELLS = 0.1  # Figures are drawn this far above their cell's middle, so that their feet are on the cell.


class Viewport:
    """Fits a board of `size` cells to the box `room`: whole, or with `is_close` at a size for following the heroes.

    `board_size_px` is the board's size at that scale. At `whole_board_zoom`, all of it fits the room.
    """

    def __init__(self, stage: Stage, room: Box, artwork: Artwork, size: tuple[int, int], is_close: bool) -> None:
        # The aspect is a cell's height over its width.
        aspect = cell_aspect(artwork)
        longer_side = max(1, aspect)
        columns, rows = size
        # These are a cell's longer side: `across` fits the board to the room's width, and `down` to its height.
        across, down = room.width / columns * longer_side, room.height / rows / aspect * longer_side
        fitting = min(across, down, LARGEST_CELL)
        # A slightly smaller cell is worth it if the board then needn't scroll one way, or at all.
        close = min([CLOSE_CELL, *(side for side in (across, down) if side >= SMALLEST_CLOSE_CELL)])
        cell_px = max(1, int((max(fitting, close) if is_close else fitting) / longer_side * stage.scale))
        self.cutter = TileCutter.for_artwork(artwork, cell_px)
        self.cell_size_px = self.cutter.cell_width, self.cutter.cell_height
        self.cell_px = min(self.cell_size_px)
        self.board_size_px = columns * self.cutter.cell_width, rows * self.cutter.cell_height
        self.room_px = Box(*stage.box_px(room))
        overflows_the_room = is_close and close > fitting
        self.whole_board_zoom = min(1, fitting / longer_side * stage.scale / cell_px) if overflows_the_room else 1

    def to_px(self, x: float, y: float) -> tuple[float, float]:
        """Converts cells, whose middles are whole numbers, to pixels from the board's top left corner."""
        return (x + 0.5) * self.cutter.cell_width, (y + 0.5) * self.cutter.cell_height

    def px(self, cells: float) -> int:
        return max(1, round(cells * self.cell_px))

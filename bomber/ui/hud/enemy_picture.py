"""An enemy's picture on a card. An elite often has the same picture as its kind, so it wears its crown there too."""

from bomber.model.artwork import Colour
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import Box, Canvas
from bomber.ui.draw.styles import WHITE
from bomber.ui.kit import Drawing, Widget

CROWN_SHARE, CROWN_LIFT_SHARE = 0.5, 0.38  # The crown's size, and its height above the middle, as shares of `side`.


def enemy_picture(sheet: textures.Sheet, side: float, frame: int, is_elite: bool, colour: Colour = WHITE) -> Widget:
    def draw(canvas: Canvas, box: Box) -> None:
        canvas.picture(sheet, box.centre_x, box.centre_y, side, column=frame, colour=colour)
        if is_elite:
            draw_crown(canvas, box.centre_x, box.centre_y, side, colour)

    return Drawing(draw, width=side, height=side)


def draw_crown(canvas: Canvas, x: float, y: float, side: float, colour: Colour = WHITE) -> None:
    """Draws a crown on the enemy whose picture has that middle and side."""
    canvas.picture(textures.CROWN, x, y - side * CROWN_LIFT_SHARE, side * CROWN_SHARE, colour=colour)

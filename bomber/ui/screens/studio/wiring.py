"""Draws what players never see: zones, slots, triggers, routes, and lines from switches to what they control."""

from collections.abc import Sequence
from itertools import islice, pairwise
from math import atan2, degrees, dist

from PIL import Image

from bomber.model.artwork import Colour
from bomber.model.grid import DIRECTIONS, Cell, beside
from bomber.model.terrain_kind import TerrainKinds
from bomber.pack.documents.map_document import bounds
from bomber.paint.terrain import TINT_BY_DOOR_COLOUR
from bomber.studio.painted import PaintedMap
from bomber.studio.wires import middle_of, wires_of
from bomber.ui.draw.canvas import Box, Canvas
from bomber.ui.draw.styles import INK, WHITE, with_alpha
from bomber.ui.draw.symbols import Symbol
from bomber.ui.draw.textures import texture_of
from bomber.ui.screens.studio.camera import BoardLayout
from bomber.ui.screens.studio.thing_pictures import AREA_COLOURS, door_colour_of

MOST_WIRES = 200
SOLID = texture_of(Image.new("RGBA", (4, 4), WHITE))  # It is stretched, turned and tinted to draw a line.


def draw_wiring(canvas: Canvas, board: BoardLayout, painted: PaintedMap, kinds: TerrainKinds) -> None:
    for area in painted.areas:
        colour = AREA_COLOURS[area.thing.role]
        draw_area(canvas, board, area.cells, colour)
        # A trigger's target is the cells that it acts on, if those are not its own.
        if area.target:
            draw_area(canvas, board, area.target, colour, opacity=0)
            draw_path(canvas, board, [middle_of(area.cells), middle_of(area.target)], colour)
    for points in painted.routes.values():
        draw_path(canvas, board, points, WHITE)
    for wire in islice(wires_of(painted, kinds), MOST_WIRES):
        draw_path(canvas, board, [wire.source, wire.end], TINT_BY_DOOR_COLOUR[door_colour_of(wire.signal)])


def draw_area(
    canvas: Canvas, board: BoardLayout, cells: frozenset[Cell], colour: Colour, opacity: float = 0.25
) -> None:
    """Tints the cells, and outlines them as one shape."""
    (left, top), (right, bottom) = bounds(cells)
    if len(cells) == (right - left + 1) * (bottom - top + 1):
        draw_rectangle(canvas, board, (left, top), (right, bottom), colour, opacity)
        return
    for cell in cells:
        canvas.fill(box := board.box_of(cell), with_alpha(colour, opacity))
        for direction, edge in zip(DIRECTIONS, _edges(box, width=2), strict=True):
            if beside(cell, direction) not in cells:
                canvas.fill(edge, colour)


def draw_rectangle(
    canvas: Canvas, board: BoardLayout, one: Cell, other: Cell, colour: Colour, opacity: float = 0.25
) -> None:
    first, last = map(board.box_of, bounds([one, other]))
    box = Box(first.left, first.top, last.right - first.left, last.bottom - first.top)
    canvas.fill(box, with_alpha(colour, opacity))
    draw_outline(canvas, box, colour)


def draw_outline(canvas: Canvas, box: Box, colour: Colour, width: float = 2) -> None:
    for edge in _edges(box, width):
        canvas.fill(edge, colour)


def draw_path(canvas: Canvas, board: BoardLayout, cells: Sequence[Cell], colour: Colour) -> None:
    """Draws a line through the cells, with a dot at its end."""
    stage, points = canvas.stage, list(map(board.middle_of, cells))
    # A wider, dark line is drawn first, as an outline.
    for shade, width in (INK, 5), (colour, 2.5):
        for (x0, y0), (x1, y1) in pairwise(points):
            stretch = dist((x0, y0), (x1, y1)) * stage.scale / SOLID.width, width * stage.scale / SOLID.height
            x, y = stage.to_px((x0 + x1) / 2, (y0 + y1) / 2)
            canvas.pool.put(SOLID, x, y, stretch, degrees(atan2(y1 - y0, x1 - x0)), colour=shade)
        canvas.symbol(Symbol.DISC, *points[-1], side=width + 7, colour=shade)


def _edges(box: Box, width: float) -> tuple[Box, ...]:
    """The top, right, bottom and left edges, in the same order as `DIRECTIONS`."""
    across, down = box._replace(height=width), box._replace(width=width)
    return across, down._replace(left=box.right - width), across._replace(top=box.bottom - width), down

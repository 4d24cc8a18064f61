"""Draws on a preview what players never see: triggers, their targets, and the routes of enemies and friends."""

from collections.abc import Iterable

from PIL import Image, ImageDraw

from bomber.model.fixtures import Fixtures, Route, Trigger
from bomber.model.grid import DIRECTIONS, Cell, beside
from bomber.model.words import printable
from bomber.paint.fonts import font

TRIGGER_COLOUR, TRIGGER_FILL, ROUTE_COLOUR, OUTLINE_COLOUR = "#ff7af0", (255, 122, 240, 45), "#ffffff", "#241a2e"
SMALLEST_LABELLED_CELL_PX = 14
LONGEST_LABEL = 36  # In characters.
LABEL_FONT_SIZE, LABEL_HEIGHT_PX = 13, 15
LABEL_OFFSET_CELLS = 0.45  # From a cell's centre, up and left, to just inside its corner.
STROKES_PER_CELL = 14  # A cell is this many times as wide as a line.


def draw_wiring(board: Image.Image, fixtures: Fixtures, cell_px: tuple[int, int]) -> None:
    overlay = Image.new("RGBA", board.size)
    pen = _Pen(overlay, cell_px)
    for trigger in fixtures.triggers:
        pen.area(trigger.cells, TRIGGER_FILL)
    for trigger in fixtures.triggers:
        if trigger.targets != trigger.cells:
            pen.area(trigger.targets, fill=None)
            pen.path([trigger.cells[len(trigger.cells) // 2], trigger.central_target], TRIGGER_COLOUR)
    for route in fixtures.routes.values():
        pen.path(_cells_walked(route), ROUTE_COLOUR)
    for trigger in fixtures.triggers:
        pen.label(min(trigger.cells), trigger_label(trigger))
    board.alpha_composite(overlay)


def trigger_label(trigger: Trigger) -> str:
    """Says when a trigger fires and what it does, in the words of its properties."""
    actions = [
        *(f"send {signal}" for signal in trigger.turns_on),
        *(f"shut {signal}" for signal in trigger.turns_off),
        *(kind for kind in (trigger.terrain, trigger.enemy, trigger.item) if kind),
        *(["say"] if trigger.speech else []),
        *(["checkpoint"] if trigger.is_a_checkpoint else []),
    ]
    price = f"pay {trigger.price.count} {trigger.price.item or 'points'}" if trigger.price else ""
    label = printable(f"{price or trigger.signal or trigger.when}: {', '.join(actions)}")
    return label if len(label) <= LONGEST_LABEL else f"{label[: LONGEST_LABEL - 1]}…"


def _cells_walked(route: Route) -> list[Cell]:
    return [*route.cells, *(route.cells[:1] if route.is_a_loop else ())]


class _Pen:
    def __init__(self, overlay: Image.Image, cell_px: tuple[int, int]) -> None:
        self._draw, self._cell_px, (self._width, self._height) = ImageDraw.Draw(overlay), cell_px, overlay.size
        self._labels: list[tuple[float, float, float]] = []  # The left, right and top of each.
        self._stroke_px = max(1, min(cell_px) // STROKES_PER_CELL)

    def area(self, cells: Iterable[Cell], fill: tuple[int, int, int, int] | None) -> None:
        """Outlines the cells as one shape."""
        inside = set(cells)
        if fill:
            for x, y in inside:
                self._draw.rectangle([self._centre_px(x - 0.5, y - 0.5), self._centre_px(x + 0.5, y + 0.5)], fill)
        for x, y in inside:
            for dx, dy in DIRECTIONS:
                if beside((x, y), (dx, dy)) not in inside:
                    # The two corners of the cell's edge that faces this way.
                    ends = [self._centre_px(x + (dx + side * dy) / 2, y + (dy + side * dx) / 2) for side in (-1, 1)]
                    self._draw.line(ends, TRIGGER_COLOUR, self._stroke_px)

    def path(self, cells: list[Cell], colour: str) -> None:
        """Draws a line through the cells, with a dot at its end."""
        points = [self._centre_px(*cell) for cell in cells]
        for shade, width in (OUTLINE_COLOUR, 2 * self._stroke_px + 1), (colour, self._stroke_px):
            self._draw.line(points, shade, width, joint="curve")
        self._draw.circle(points[-1], 2 * self._stroke_px, colour, OUTLINE_COLOUR)

    def label(self, cell: Cell, text: str) -> None:
        if min(self._cell_px) >= SMALLEST_LABELLED_CELL_PX:
            (left, top), label_font = (
                self._centre_px(cell[0] - LABEL_OFFSET_CELLS, cell[1] - LABEL_OFFSET_CELLS),
                font(LABEL_FONT_SIZE),
            )
            width = label_font.getlength(text)
            left = max(0, min(left, self._width - width - 2))
            # A label that would cover another moves down a line, or up near the foot of the board.
            shift_px = LABEL_HEIGHT_PX if top < self._height - 4 * LABEL_HEIGHT_PX else -LABEL_HEIGHT_PX
            while any(
                abs(other_top - top) < LABEL_HEIGHT_PX and other_left < left + width and left < other_right
                for other_left, other_right, other_top in self._labels
            ):
                top += shift_px
            self._labels.append((left, left + width, top))
            self._draw.text((left, top), text, TRIGGER_COLOUR, label_font, stroke_width=2, stroke_fill=OUTLINE_COLOUR)

    def _centre_px(self, x: float, y: float) -> tuple[float, float]:
        return (x + 0.5) * self._cell_px[0], (y + 0.5) * self._cell_px[1]

"""Turns the corner points of a route into the cells that are walked."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from bomber.model.fixtures import LONGEST_ROUTE_CELLS, Route
from bomber.model.grid import Cell, distance
from bomber.pack.plist.schema import MistakeError


def route_through(points: Sequence[Cell], is_a_loop: bool) -> Route:
    """The route from point to point. One that ends where it began is a loop too."""
    if len(points) > LONGEST_ROUTE_CELLS:
        raise MistakeError(f"This route has over {LONGEST_ROUTE_CELLS:,} points, which is the limit.", "Use fewer.")
    legs = list(pairwise([*points, points[0]] if is_a_loop else points))
    if (length := sum(distance(*leg) for leg in legs)) >= LONGEST_ROUTE_CELLS:
        cause = f"This route is {length + 1:,} cells long, and the limit is {LONGEST_ROUTE_CELLS:,}."
        raise MistakeError(cause, "Make it shorter.")
    if not length:
        raise MistakeError("This route never leaves its first cell.", "Draw it through two cells or more.")
    cells = [points[0], *(cell for start, end in legs for cell in _steps(start, end))]
    return Route(tuple(cells[:-1]), is_a_loop=True) if cells[0] == cells[-1] else Route(tuple(cells))


def _steps(start: Cell, end: Cell) -> Iterator[Cell]:
    """Yields the cells after `start` that the straight line to `end` crosses, each beside the one before."""
    (x, y), across, down = start, abs(end[0] - start[0]), abs(end[1] - start[1])
    while (x, y) != end:
        # The line crosses whichever of the cell's edges it comes to first. After n steps across, the next
        # upright edge is (n + 1/2) / across of the way along, and likewise down. The fractions are cross-multiplied.
        if (2 * abs(x - start[0]) + 1) * down <= (2 * abs(y - start[1]) + 1) * across:
            x += 1 if end[0] > x else -1
        else:
            y += 1 if end[1] > y else -1
        yield x, y

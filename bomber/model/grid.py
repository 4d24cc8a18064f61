"""Cells, directions and searches on the grid. A cell is (x, y) from the top left, as in Tiled."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import Final

Cell = tuple[int, int]
Direction = tuple[int, int]

TOP_LEFT_CELL: Final = (0, 0)  # A map's placeholder tiles lie here, and so does the default start.

UP: Final = (0, -1)
RIGHT: Final = (1, 0)
DOWN: Final = (0, 1)
LEFT: Final = (-1, 0)
DIRECTIONS: Final[tuple[Direction, ...]] = (UP, RIGHT, DOWN, LEFT)
DIRECTION_NAMES: Final[Mapping[str, Direction]] = {"up": UP, "right": RIGHT, "down": DOWN, "left": LEFT}


def direction_name(direction: Direction) -> str:
    return list(DIRECTION_NAMES)[DIRECTIONS.index(direction)]


def opposite(direction: Direction) -> Direction:
    return -direction[0], -direction[1]


def beside(cell: Cell, direction: Direction, distance: int = 1) -> Cell:
    return cell[0] + direction[0] * distance, cell[1] + direction[1] * distance


def neighbours(cell: Cell) -> tuple[Cell, ...]:
    x, y = cell
    return (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)


def distance(one: Cell, other: Cell) -> int:
    """Returns the Manhattan distance: columns apart plus rows apart."""
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def cells_within(radius: int, cell: Cell) -> list[Cell]:
    """Returns the cells at most `radius` from the cell, in reading order. Some may lie off the map."""
    x, y = cell
    rows = range(-radius, radius + 1)
    return [(x + dx, y + dy) for dy in rows for dx in range(abs(dy) - radius, radius - abs(dy) + 1)]


def square(corner: Cell, side: int) -> Sequence[Cell]:
    """Returns the cells of a square, given its top left cell."""
    return (corner,) if side == 1 else rectangle(corner, side, side)


def rectangle(corner: Cell, width: int, height: int) -> list[Cell]:
    """Returns the cells of a rectangle in reading order, given its top left cell."""
    return [(corner[0] + x, corner[1] + y) for y in range(height) for x in range(width)]


def with_neighbours(cells: Iterable[Cell]) -> set[Cell]:
    return {near for cell in cells for near in (cell, *neighbours(cell))}


@lru_cache(maxsize=16)
def all_cells(width: int, height: int) -> Sequence[Cell]:
    """Returns the cells of a map in reading order. They are asked for often, so they are cached."""
    return tuple(rectangle(TOP_LEFT_CELL, width, height))


def in_reading_order(cells: Iterable[Cell]) -> list[Cell]:
    return sorted(cells, key=itemgetter(1, 0))


def flood(start: Cell, passable: Container[Cell], links: Mapping[Cell, Cell] = {}) -> set[Cell]:
    """Returns the cells that a flood fill reaches from `start`. Each of `links` is a jump, such as a teleporter."""
    reached, frontier = {start}, [start]
    while frontier:
        here = frontier.pop()
        for cell in (*neighbours(here), links[here]) if here in links else neighbours(here):
            if cell in passable and cell not in reached:
                reached.add(cell)
                frontier.append(cell)
    return reached


def walking_distances(start: Cell, passable: Container[Cell], most: int | None = None) -> dict[Cell, int]:
    """Returns the walking distance to each cell within `most` steps of `start`, by breadth-first search."""
    steps, queue = {start: 0}, [start]
    for here in queue:  # The loop appends to the queue.
        if steps[here] == most:
            break
        for cell in neighbours(here):
            if cell in passable and cell not in steps:
                steps[cell] = steps[here] + 1
                queue.append(cell)
    return steps


def path_to(
    is_the_goal: Callable[[Cell], bool], start: Cell, can_step: Callable[[Cell, Direction], bool], most: int
) -> list[Cell] | None:
    """Returns the cells of a shortest path to a goal, without `start`, or None if none is within `most` steps.

    `can_step` says whether a cell can be entered in a direction.
    """
    came_from, frontier = {start: start}, [start]
    for _ in range(most + 1):
        if goal := next(filter(is_the_goal, frontier), None):
            path = [goal]
            while path[-1] != start:
                path.append(came_from[path[-1]])
            return path[-2::-1]  # Reversed, and without `start`.
        ahead = []
        for here in frontier:
            for way, cell in zip(DIRECTIONS, neighbours(here), strict=True):
                if cell not in came_from and can_step(cell, way):
                    came_from[cell] = here
                    ahead.append(cell)
        if not (frontier := ahead):
            break
    return None


def direction_to(cell: Cell, neighbour: Cell) -> Direction:
    """Returns the direction from a cell to one beside it."""
    return neighbour[0] - cell[0], neighbour[1] - cell[1]

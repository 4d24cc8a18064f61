"""The orders in which an arena's cells are lost at the end of a round. Each ends in the middle of the board."""

from collections.abc import Callable
from functools import partial

from bomber.model.grid import Cell
from bomber.model.rng import Rng
from bomber.model.rules import ClosingOrder
from bomber.sim.state.game import Game

# These rank a cell by how far across and how far down it is from the middle, each from 0 to 1. The highest goes first.
RANKS: dict[ClosingOrder, Callable[[float, float], float]] = {
    # A vice closes from the left and the right. A cross leaves the middle row and column until last.
    ClosingOrder.VICE: lambda across, _down: across,
    ClosingOrder.RING: lambda across, down: across * across + down * down,
    ClosingOrder.CROSS: min,
}


def cells_in_closing_order(game: Game) -> list[Cell]:
    """Returns every cell of the board, in one of the orders that the rules allow.

    The seed picks the order, and the corner that it starts from, so that no start is always the first to go.
    """
    # Picking the kind of order changes none of the game's other rolls. Only the corner comes from the game's own RNG.
    order = Rng(game.level.seed, "closing").choice(game.rules.closing_orders)
    spiral = _spiral(game)
    return spiral if order is ClosingOrder.SPIRAL else sorted(spiral, key=partial(_sort_key, game, order))


def _sort_key(game: Game, order: ClosingOrder, cell: Cell) -> float:
    width, height = game.level.width, game.level.height
    # |2x + 1 - width| / width is the distance of the cell's centre from the board's, as a share of half the width.
    return -RANKS[order](abs(2 * cell[0] + 1 - width) / width, abs(2 * cell[1] + 1 - height) / height)


def _spiral(game: Game) -> list[Cell]:
    """Returns every cell in an inward spiral, by taking the top row, rotating the rest, and repeating."""
    # Each axis is reversed or not at random, which picks the first corner.
    xs, ys = (list(range(length))[:: game.rng.choice((1, -1))] for length in (game.level.width, game.level.height))
    rows = [[(x, y) for x in xs] for y in ys]
    spiral: list[Cell] = []
    while rows:
        spiral += rows.pop(0)
        rows = [list(column) for column in zip(*rows, strict=True)][::-1]
    return spiral

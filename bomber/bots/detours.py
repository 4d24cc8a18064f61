"""What a bot tries when nothing that its goal needs is within reach: switches, plates, blocks and untrodden floor.

`Cells` is a set of cells held in one integer (see bitboard.py).
"""

from collections.abc import Iterator
from typing import NamedTuple

from bomber.bots.bitboard import Cells
from bomber.bots.perception import WorldView
from bomber.model.grid import DIRECTIONS, Cell, Direction, beside, distance, opposite
from bomber.model.units import STEPS_PER_CELL

LONGEST_PUSH_CELLS = 12


class Push(NamedTuple):
    start: Cells  # Where to stand.
    way: Direction


def timed_openers(view: WorldView) -> Cells:
    """Returns the places from which a shut way opens for a while: timed switches, plates, and beside timed blocks.

    A switch or a plate counts only if its signal may last long enough to walk to the door.
    """
    board, speed = view.board, view.me.powers.steps_per_tick
    cells = board.beside(board.opening_in_time) & board.ground
    for cell, signal, hold_ticks in view.timed_senders():
        doors = board.each_cell(board.shut_by_signal.get(signal, 0))
        # A hero is on a plate until halfway to the next cell, and holds a door from the moment of touching it.
        if any((distance(cell, door) - 1.5) * STEPS_PER_CELL < hold_ticks * speed for door in doors):
            cells |= board.bit(cell)
    return cells


def useful_pushes(view: WorldView) -> list[Push]:
    """Returns the pushes that, kept up in a straight line, would fill a gap or weigh down a plate.

    If there are none, it returns those of a block that is simply in the way. A block on a plate is left there.
    """
    board, region = view.board, view.reach.region
    plates = board.cells(view.plates)
    out_of_reach = board.floor & ~region
    useful, in_the_way = [], []
    for block in view.blocks:
        for way in DIRECTIONS if not board.bit(block) & plates else ():
            push = Push(board.shifted(board.bit(block), opposite(way)) & region & board.ground, way)
            if not (push.start and view.can_push(block, way)):
                continue
            if any(view.can_be_filled(cell) or board.bit(cell) & plates for cell in _run_of(view, block, way)):
                useful.append(push)
            elif board.beside(board.bit(block)) & out_of_reach:
                in_the_way.append(push)
    return useful or in_the_way


def _run_of(view: WorldView, block: Cell, way: Direction) -> Iterator[Cell]:
    """Yields the cells ahead of a block, up to and including the first that is not ground."""
    for cells in range(1, LONGEST_PUSH_CELLS + 1):
        if min(cell := beside(block, way, cells)) < 0:
            return
        yield cell
        if not view.board.bit(cell) & view.board.ground:
            return


def untrodden_floor(view: WorldView) -> Cells:
    """Returns the ground to explore, in case stepping on it sets something off. Nearer home comes first."""
    untrodden = view.board.ground & ~view.trodden & ~view.board.floors.moving
    return untrodden & view.reach.home or untrodden & view.reach.region

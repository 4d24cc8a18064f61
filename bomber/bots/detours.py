"""What a bot tries when nothing that its goal needs is within reach: switches, plates, blocks and untrodden floor."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from bomber.bots.bitboard import CellBitmask
from bomber.bots.perception import WorldView
from bomber.model.grid import DIRECTIONS, Cell, Direction, beside, distance, opposite
from bomber.model.units import STEPS_PER_CELL

LONGEST_PUSH_CELLS = 12
CLOSE_RUN_TICKS = 30  # With less than this to spare on the run to a door, a bot leaves a bomb on the plate.
# The run from a plate to its door is this much shorter than their distance. A hero is on the plate until halfway to the
# next cell, and holds the door open from the moment of touching it.
CELLS_SAVED = 1.5


class Push(NamedTuple):
    start: CellBitmask  # Where to stand.
    way: Direction


class Openers(NamedTuple):
    """The places from which a shut way opens for a while."""

    to_step_on: CellBitmask  # Timed switches, plates, and the cells beside blocks that open by themselves.
    to_weigh_down: CellBitmask  # The plates that need a bomb left on them to keep their door open for long enough.


def timed_openers(view: WorldView, ignored_signals: Container[str] = ()) -> Openers:
    """Returns the openers whose signal may last long enough to walk to its door."""
    board, me = view.board, view.me
    to_step_on, to_weigh_down = board.neighbours_of(board.opening_in_time) & board.walkable_floor, 0
    for cell, signal, hold_ticks in view.timed_switches_and_plates():
        if signal in ignored_signals:
            continue
        shut = board.shut_by_signal.get(signal, 0)
        # A door that is open still counts while the bot stands on its opener, since it may shut once the bot leaves.
        if doors := shut or (board.open_by_signal.get(signal, 0) if cell == me.cell else 0):
            cells = min(distance(cell, door) for door in board.each_cell(doors)) - CELLS_SAVED
            # The time by which the door would shut too soon. It is negative if there is time to spare.
            missing_ticks = cells * STEPS_PER_CELL / me.powers.steps_per_tick - hold_ticks
            if shut and missing_ticks < 0:
                to_step_on |= board.bit(cell)
            is_worth_a_bomb = -CLOSE_RUN_TICKS < missing_ticks < me.powers.fuse_ticks(view.rules)
            has_unlimited_bombs = me.bomb_supply_left is None
            if is_worth_a_bomb and cell in view.plates and has_unlimited_bombs:
                to_weigh_down |= board.bit(cell)
    return Openers(to_step_on, to_weigh_down)


def useful_pushes(view: WorldView) -> list[Push]:
    """Returns the pushes that, kept up in a straight line, would fill a gap or weigh down a plate.

    If there are none, it returns those of a block that is simply in the way. A block on a plate is left there.
    """
    board, reachable = view.board, view.reach.reachable
    plates = board.cells(view.plates)
    out_of_reach = board.floor_or_breakable & ~reachable
    useful, in_the_way = [], []
    for block in view.blocks:
        for way in DIRECTIONS if not board.bit(block) & plates else ():
            push = Push(board.shifted(board.bit(block), opposite(way)) & reachable & board.walkable_floor, way)
            if not (push.start and view.can_push(block, way)):
                continue
            if any(view.can_be_filled(cell) or board.bit(cell) & plates for cell in _cells_ahead_of(view, block, way)):
                useful.append(push)
            elif board.neighbours_of(board.bit(block)) & out_of_reach:
                in_the_way.append(push)
    return useful or in_the_way


def _cells_ahead_of(view: WorldView, block: Cell, way: Direction) -> Iterator[Cell]:
    """Yields the cells ahead of a block, up to and including the first that is not walkable floor."""
    for cells in range(1, LONGEST_PUSH_CELLS + 1):
        if min(cell := beside(block, way, cells)) < 0:  # A cell above or left of the board has no bit.
            return
        yield cell
        if not view.board.bit(cell) & view.board.walkable_floor:
            return


def untrodden_floor(view: WorldView) -> CellBitmask:
    """Returns the floor to explore, in case stepping on it sets something off.

    What lies behind a timed door comes first, while it is open. Floor with no way back from it comes last.
    """
    board, (reachable, returnable) = view.board, view.reach
    untrodden = reachable & board.walkable_floor & ~view.trodden & ~board.special_floors.moving
    # Unless floor gives way or leads one way, the floor with no way back is all behind timed doors.
    is_only_behind_doors = not (board.fragile or board.special_floors.has_one_way_trips)
    return untrodden & (~returnable if is_only_behind_doors else returnable) or untrodden

"""How a bot looks after the friends that its goal wants brought to the exit."""

from bomber.bots import trapping
from bomber.bots.bitboard import CellBitmask
from bomber.bots.danger_map import DangerMap
from bomber.bots.perception import WorldView
from bomber.model.units import STEPS_PER_CELL

MOST_LEAD_CELLS = 4  # A bot goes back for a follower who is more than this many cells behind.
STARTLE_TICKS = 40  # A friend may take this long to start running from a bomb.


def stragglers(view: WorldView) -> CellBitmask:
    """Returns the cells of the friends who would follow the bot, but are too far behind."""
    board, cells = view.board, 0
    for friend in view.escorted_friends:
        # A friend with no route follows a hero who is within its `reach_cells`, so the bot stays a cell inside that.
        lead_cells = min(MOST_LEAD_CELLS, view.kind_of(friend).reach_cells - 1)
        if not friend.route_key and not board.bit(friend.cell) & board.spread(
            view.here, lead_cells, board.walkable_floor
        ):
            cells |= board.bit(friend.cell)
    return cells


def is_cut_off(view: WorldView) -> bool:
    """Whether no amount of blasting would let some friend walk to the exit. Friends take no springs or teleporters."""
    board = view.board
    reached = wave = view.exit  # A flood fill from the exit.
    while wave := board.neighbours_of(wave) & board.floor_or_breakable & ~reached:
        reached |= wave
    return bool(view.exit) and not all(board.bit(friend.cell) & reached for friend in view.escorted_friends)


def bricks_on_routes(view: WorldView) -> CellBitmask:
    """Returns what has to be blasted out of the way of the friends who keep to a route."""
    board = view.board
    return board.cells({cell for friend in view.escorted_friends for cell in view.route_of(friend)}) & board.diggable


def all_can_flee(view: WorldView, danger: DangerMap) -> bool:
    """Whether each friend can get out of the line of every blast before the first of them."""
    first_blast_ticks, _burnt_cells = min(danger.burns)
    board, ticks = view.board, first_blast_ticks - STARTLE_TICKS
    for friend in view.escorted_friends:
        for cell in {friend.cell, friend.next_cell or friend.cell}:
            steps = trapping.steps_to_safety(board, board.bit(cell), danger.bomb_cells, danger.blast_cells)
            # `steps` counts whole cells. A speed counts much smaller steps, `STEPS_PER_CELL` to a cell.
            if steps == trapping.TRAPPED or (
                steps and steps * STEPS_PER_CELL > ticks * view.kind_of(friend).steps_per_tick
            ):
                return False
    return True

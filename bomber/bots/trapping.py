"""Measures how far a rival must run to be safe, and finds where one more bomb would shut them in.

The prey are the nearby rivals whom a bomb could hurt. A step here is a move of one whole cell. A set of cells is an
integer with a bit for each cell, so shifting it by 1 moves them all sideways, and by `stride` up or down.
"""

from bomber.bots.bitboard import CellBitmask
from bomber.bots.danger_map import DangerMap
from bomber.bots.perception import WorldView
from bomber.bots.terrain_map import TerrainMap

TRAPPED = 8  # A player with no way out counts as this many steps from safety.
LURKING_STEPS = 3  # A bomb that traps a rival is looked for within this walk of them.
POUNCE_STEPS = 3  # How far a bot walks to lay such a bomb.
DEAD_END_FEAR_STEPS = 6  # A bot avoids dead ends while a rival is within this walk.
DEEPEST_DEAD_END_CELLS = 4


def steps_to_safety(board: TerrainMap, at: CellBitmask, bombs: CellBitmask, burnt: CellBitmask) -> int:
    """Returns how many steps a player on `at` needs to get out of the `burnt` cells, at most `TRAPPED`."""
    stride, open_cells, safe = board.stride, board.walkable_floor & ~bombs, ~(burnt | bombs)
    for steps in range(TRAPPED):
        if at & safe:
            return steps
        wider = at | (at << 1 | at >> 1 | at << stride | at >> stride) & open_cells
        if wider == at:
            break
        at = wider
    return TRAPPED


def vulnerable_rival_cells(view: WorldView) -> list[CellBitmask]:
    return [view.board.bit(rival.cell) for rival in view.vulnerable_rivals]


def total_steps_to_safety(view: WorldView, prey: list[CellBitmask], danger: DangerMap) -> int:
    """Returns the total number of steps that the prey must run to be safe."""
    board, burnt = view.board, danger.blast_cells
    return sum([steps_to_safety(board, at, danger.bomb_cells, burnt) for at in prey if at & burnt])


def trapping_cells_nearby(view: WorldView, prey: list[CellBitmask], danger: DangerMap) -> CellBitmask:
    """Returns the cells within a few steps on which a bomb would shut one of the prey in."""
    board, found = view.board, 0
    near = board.spread(view.here, POUNCE_STEPS, board.walkable_floor & ~danger.bomb_cells)
    for at in prey:
        found |= trapping_cells(view, at, danger, near)
    return found


def trapping_cells(view: WorldView, prey: CellBitmask, danger: DangerMap, within: CellBitmask = -1) -> CellBitmask:
    """Returns the cells near the prey on which one more bomb would leave them no way out.

    Only the cells `within` are tried. The default, -1, has every bit set, so it stands for all cells.
    """
    board, blast, found = view.board, view.me.powers.blast, 0
    candidates = board.spread(prey, LURKING_STEPS, board.walkable_floor & ~danger.bomb_cells) & within & ~prey
    if candidates and not prey & danger.blast_cells:
        # The new bomb must reach the prey itself, and a flame reaches as far one way as the other.
        candidates &= board.burnt_by(blast, prey, board.bricks)
    while candidates:
        cell = candidates & -candidates  # Take the lowest bit, which is one cell.
        candidates ^= cell
        burnt = danger.blast_cells | board.burnt_by(blast, cell, board.bricks)
        if prey & burnt and steps_to_safety(board, prey, danger.bomb_cells | cell, burnt) == TRAPPED:
            found |= cell
    return found


def dead_ends_to_fear(view: WorldView, danger: DangerMap) -> CellBitmask:
    """Returns the cells of dead ends, or 0 if no rival is near enough to block one.

    Each round removes the open cells that have fewer than two open neighbours, which shortens every dead end by one
    cell. The cells removed are the dead ends.
    """
    board, stride = view.board, view.board.stride
    near = board.spread(view.here, DEAD_END_FEAR_STEPS, board.walkable_floor)
    if not any(board.bit(rival.cell) & near and view.seems_active(rival) for rival in view.near_rivals):
        return 0
    roomy = open_cells = board.walkable_floor & ~danger.bomb_cells
    for _ in range(DEEPEST_DEAD_END_CELLS):
        left, right, up, down = roomy << 1, roomy >> 1, roomy << stride, roomy >> stride
        # Keep the cells that have two opposite neighbours, or one beside them and one above or below.
        roomy &= left & right | up & down | (left | right) & (up | down)
    return open_cells & ~roomy

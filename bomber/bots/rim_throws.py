"""How a dead bot throws bombs from the rim. There, `me.cell` is where it aims."""

from bomber.bots import trapping
from bomber.bots.danger_map import DangerMap
from bomber.bots.perception import WorldView
from bomber.model.grid import DOWN, LEFT, RIGHT, UP, Cell, beside
from bomber.model.units import STEPS_PER_CELL
from bomber.sim import Command
from bomber.sim.state.command import IDLE

RELOADING_TICKS = 20  # How long a bot with no bomb or no target waits before it looks again.


def take_aim(view: WorldView, danger: DangerMap | None) -> list[Command]:
    """Returns the bot's next commands: moving its aim one cell towards its target, or a throw.

    Only a cunning bot is given a danger map, with which it looks for a throw that traps a rival.
    """
    me = view.me
    if not (view.rivals and view.has_a_rim_bomb):
        return [IDLE] * RELOADING_TICKS
    target = _target_cell(view, danger)
    if target == me.cell:
        return [Command(bomb=True)]
    dx, dy = target[0] - me.cell[0], target[1] - me.cell[1]
    across = down = None
    if dx:
        across = RIGHT if dx > 0 else LEFT
    if dy:
        down = DOWN if dy > 0 else UP
    # On the rim, both of a command's directions count. It is repeated for the ticks that the aim takes to cross a cell.
    return [Command(across, down)] * max(1, STEPS_PER_CELL // view.rules.rim_steps_per_tick)


def _target_cell(view: WorldView, danger: DangerMap | None) -> Cell:
    """Returns the cell to throw at. Each bot picks its own rival, or all would pelt the same one."""
    board, prey = view.board, view.rivals[view.stance.rival_choice % len(view.rivals)]
    if danger and (cells := trapping.trapping_cells(view, board.bit(prey.cell), danger)):
        return board.first_cell(cells)
    ahead = beside(prey.cell, prey.facing)
    # A cell above or left of the board has no bit.
    is_heading_there = prey.is_walking and min(ahead) >= 0 and board.bit(ahead) & board.walkable_floor
    return ahead if is_heading_there else prey.cell

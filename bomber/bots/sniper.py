"""A fallen bot on the rim."""

from bomber.bots import traps
from bomber.bots.danger_map import DangerMap
from bomber.bots.sight import Sight
from bomber.model.grid import DOWN, LEFT, RIGHT, UP, Cell, beside
from bomber.model.units import STEPS_PER_CELL
from bomber.sim import Command
from bomber.sim.state.command import IDLE

RELOADING_TICKS = 20


def take_aim(sight: Sight, danger: DangerMap | None) -> list[Command]:
    """Its next commands: a cell's move towards its mark, or a throw. Given the danger, it looks for a trap."""
    me = sight.me
    if not (sight.rivals and sight.is_loaded):
        return [IDLE] * RELOADING_TICKS
    mark = _mark(sight, danger)
    if mark == me.cell:
        return [Command(bomb=True)]
    dx, dy = mark[0] - me.cell[0], mark[1] - me.cell[1]
    across, down = (RIGHT if dx > 0 else LEFT) if dx else None, (DOWN if dy > 0 else UP) if dy else None
    return [Command(across, down)] * max(1, STEPS_PER_CELL // sight.rules.rim_steps_per_tick)


def _mark(sight: Sight, danger: DangerMap | None) -> Cell:
    """Each has a prey of its own, or all would pelt the same one."""
    board, prey = sight.board, sight.rivals[sight.mood.grudge % len(sight.rivals)]
    if danger and (cells := traps.trapping_cells(sight, board.bit(prey.cell), danger)):
        return board.first_cell(cells)
    ahead = beside(prey.cell, prey.facing)
    is_heading_there = prey.is_walking and min(ahead) >= 0 and board.bit(ahead) & board.ground
    return ahead if is_heading_there else prey.cell

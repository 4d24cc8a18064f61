"""Finds ways for a bot to use a boss's weakness to barrels, conveyors or kicks.

A weakness to ice needs no plan, as the boss runs onto the ice by itself. `Cells` is a set of cells held in one integer.
"""

from bomber.bots.bitboard import Cells
from bomber.bots.danger_map import DangerMap
from bomber.bots.moves import Script
from bomber.bots.sight import Sight
from bomber.model.grid import DIRECTIONS, beside
from bomber.model.kinds import Ability, Weakness
from bomber.sim import Command
from bomber.sim.state.blast import Blast
from bomber.sim.state.entities import Enemy


def barrels_to_burst(sight: Sight, enemy: Enemy, likely: Cells) -> Cells:
    """Returns the barrels whose blast would catch the enemy where it is likely to be."""
    board = sight.board
    if not sight.is_open_to(enemy, Weakness.BARREL):
        return 0
    return board.burnt_by(Blast(sight.rules.barrel_range_cells), likely, board.bricks) & board.barrels & board.bricks


def feeding_belts(sight: Sight) -> Cells:
    """Returns the conveyor cells from which a bomb would ride into an enemy's weak spot."""
    board, conveyors, cells = sight.board, sight.board.special_floors.conveyors, 0
    for enemy in sight.enemies if conveyors else ():
        if sight.is_open_to(enemy, Weakness.CONVEYOR):
            body = board.cells(enemy.cells)
            for cell in conveyors:
                if sight.path_of_a_bomb(cell, sliding=None, ticks=sight.rules.fuse_ticks // 2) & body:
                    cells |= board.bit(cell)
    return cells


def kick_at_a_weak_spot(sight: Sight, danger: DangerMap) -> Script | None:
    """Returns the script that kicks an adjacent bomb into an enemy that is weak to kicks, or None."""
    me, board = sight.me, sight.board
    if Ability.KICK not in me.powers.abilities or sight.passes_bombs or not board.beside(sight.here) & danger.bombs:
        return None
    # The cells of the enemies that a kicked bomb would stun now.
    weak = board.cells(
        {cell for enemy in sight.enemies if sight.is_open_to(enemy, Weakness.KICK) for cell in enemy.cells}
    )
    for way in DIRECTIONS if weak else ():
        bomb = sight.bomb_at(beside(me.cell, way))
        if bomb and not bomb.sliding and not weak & board.shifted(board.bit(bomb.cell), way):
            ticks = (bomb.goes_off_at or sight.tick + sight.rules.fuse_ticks) - sight.tick
            if ticks > sight.rules.fuse_ticks // 2 and sight.path_of_a_bomb(bomb.cell, way, ticks // 2) & weak:
                return (Command(way),) * 2
    return None

"""Finds ways for a bot to use a boss's weakness to barrels, conveyors or kicks.

A weakness to ice needs no plan, as the boss runs onto the ice by itself. `Cells` is a set of cells held in one integer.
"""

from bomber.bots.bitboard import Cells
from bomber.bots.danger_map import DangerMap
from bomber.bots.moves import Script
from bomber.bots.perception import WorldView
from bomber.model.grid import DIRECTIONS, beside
from bomber.model.kinds import Ability, Weakness
from bomber.sim import Command
from bomber.sim.state.blast import Blast
from bomber.sim.state.entities import Enemy


def barrels_to_burst(view: WorldView, enemy: Enemy, likely: Cells) -> Cells:
    """Returns the barrels whose blast would catch the enemy where it is likely to be."""
    board = view.board
    if not view.is_open_to(enemy, Weakness.BARREL):
        return 0
    return board.burnt_by(Blast(view.rules.barrel_range_cells), likely, board.bricks) & board.barrels & board.bricks


def feeding_belts(view: WorldView) -> Cells:
    """Returns the conveyor cells from which a bomb would ride into an enemy's weak spot."""
    board, conveyors, cells = view.board, view.board.special_floors.conveyors, 0
    for enemy in view.enemies if conveyors else ():
        if view.is_open_to(enemy, Weakness.CONVEYOR):
            body = board.cells(enemy.cells)
            for cell in conveyors:
                if view.path_of_a_bomb(cell, sliding=None, ticks=view.rules.fuse_ticks // 2) & body:
                    cells |= board.bit(cell)
    return cells


def kick_at_a_weak_spot(view: WorldView, danger: DangerMap) -> Script | None:
    """Returns the script that kicks an adjacent bomb into an enemy that is weak to kicks, or None."""
    me, board = view.me, view.board
    if Ability.KICK not in me.powers.abilities or view.passes_bombs or not board.beside(view.here) & danger.bombs:
        return None
    # The cells of the enemies that a kicked bomb would stun now.
    weak = board.cells(
        {cell for enemy in view.enemies if view.is_open_to(enemy, Weakness.KICK) for cell in enemy.cells}
    )
    for way in DIRECTIONS if weak else ():
        bomb = view.bomb_at(beside(me.cell, way))
        if bomb and not bomb.sliding and not weak & board.shifted(board.bit(bomb.cell), way):
            ticks = (bomb.goes_off_at or view.tick + view.rules.fuse_ticks) - view.tick
            if ticks > view.rules.fuse_ticks // 2 and view.path_of_a_bomb(bomb.cell, way, ticks // 2) & weak:
                return (Command(way),) * 2
    return None

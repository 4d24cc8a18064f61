"""Finds a safe cell for a respawning player or a dropped crown, when changed terrain has made its own cell unfit."""

from bomber.model.grid import Cell, Direction, path_to
from bomber.sim.board import changes
from bomber.sim.state.game import Game


def safe_cell_near(game: Game, cell: Cell) -> Cell:
    """Returns the cell itself if a hero can stand there, and otherwise the nearest cell of the play area where one can.

    A cell that no block cuts off comes first. Only if there is none does the search go through blocks. If all the floor
    hurts, the nearest of it must do.
    """
    terrain, level = game.terrain, game.level
    soon_to_hurt_or_block = {near for near, _change in changes.warned_changes(game)}

    def is_open(near: Cell) -> bool:
        return near in terrain.open_to_heroes and (near == cell or near in level.play_area)

    def is_safe(near: Cell) -> bool:
        return is_open(near) and near not in terrain.hurting_heroes and near not in soon_to_hurt_or_block

    def has_no_block(near: Cell, _way: Direction) -> bool:
        return near in terrain.open_to_flames

    def is_on_the_map(near: Cell, _way: Direction) -> bool:
        return 0 <= near[0] < level.width and 0 <= near[1] < level.height

    for is_good_enough, can_step in (is_safe, has_no_block), (is_safe, is_on_the_map), (is_open, is_on_the_map):
        if (path := path_to(is_good_enough, cell, can_step, most=level.width * level.height)) is not None:
            return path[-1] if path else cell  # A path leaves out its start, so it is empty if `cell` will do.
    return cell

"""Finds somewhere safe for what the terrain has left with no place: a respawning player, or a dropped crown."""

from bomber.model.grid import Cell, path_to
from bomber.sim.board import changes
from bomber.sim.state.game import Game


def safe_cell_near(game: Game, cell: Cell) -> Cell:
    """Returns the cell itself if a hero can stand there, and otherwise the nearest such cell that no block cuts off."""
    terrain, marked = game.terrain, dict(changes.warnings(game))

    def is_safe(near: Cell) -> bool:
        return near in terrain.open_to_heroes and near not in terrain.hurting_heroes and near not in marked

    longest = len(terrain.open_to_flames)
    path = path_to(is_safe, cell, lambda near, _way: near in terrain.open_to_flames, longest)
    if path is None:
        path = path_to(is_safe, cell, lambda near, _way: near in game.level.play_area, len(game.level.play_area))
    return path[-1] if path else cell

"""Finds fair places in an arena for what the players fight over."""

from bomber.model.grid import Cell, in_reading_order, walking_distances
from bomber.sim.state.game import Game


def fairest_cell(game: Game) -> Cell:
    """Returns the cell to which the longest walk from any player's start is shortest.

    Walks are measured round the walls, so that none leaves a player with a long detour.
    Ties go to the cell nearest the centre, and then to chance.
    """
    walks = [walking_distances(player.start, game.level.play_area) for player in game.players]
    cells = cells_for_a_prize(game)
    # A cell with no way to it counts as `len(cells)` away.
    furthest = [max(walk.get(cell, len(cells)) for walk in walks) for cell in cells]
    # This is twice the distance from the centre, which keeps it a whole number.
    off_centre = [abs(2 * x + 1 - game.level.width) + abs(2 * y + 1 - game.level.height) for x, y in cells]
    ranks = list(zip(furthest, off_centre, strict=True))
    best = min(ranks)
    return game.rng.choice_if_several([cell for cell, rank in zip(cells, ranks, strict=True) if rank == best])


def cells_for_a_prize(game: Game) -> list[Cell]:
    """Returns the cells that can hold a prize, in reading order. There is always at least one."""
    # A teleporter sends away whoever steps on it, so it is no place for a prize.
    cells = game.level.play_area.difference(game.terrain.teleporters)
    return in_reading_order(cell for cell in cells if can_hold_a_prize(game, cell)) or [game.players[0].start]


def can_hold_a_prize(game: Game, cell: Cell) -> bool:
    """Whether a player could get to something that lay there, by bombing or with a key if need be."""
    terrain = game.terrain
    can_be_opened = cell in terrain.bricks or terrain.kind_at(cell).is_a_door
    return can_be_opened or (cell in terrain.open_to_heroes and cell not in terrain.hurting_heroes)

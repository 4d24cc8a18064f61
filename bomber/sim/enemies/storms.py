"""Which cells a storm (a boss's attack) strikes: all the floor within its reach, apart from a pattern of shelters.

The pattern is shifted at random for each storm. A shelter counts only if a hero can stand still on it, clear of enemies
and of blasts. If a hero has no such shelter within a short walk, the cells near that hero are spared too.
"""

from collections.abc import Callable

from bomber.model.grid import Cell, beside, in_reading_order, square, walking_distances, with_neighbours
from bomber.model.kinds import StormPattern
from bomber.model.terrain_kind import Mover
from bomber.sim.state.entities import Enemy, Player
from bomber.sim.state.game import Game

MOST_CELLS_TO_SHELTER = 3
SHIFTS = 20  # The number of ways to shift a pattern, since every pattern repeats after this many cells.

# Each says whether a cell is a shelter, given its place relative to the enemy's middle, and the shift.
SHELTERS: dict[StormPattern, Callable[[int, int, int], bool]] = {
    StormPattern.ROWS: lambda _x, y, shift: (y + shift) % 4 == 0,
    StormPattern.COLUMNS: lambda x, _y, shift: (x + shift) % 5 < 2,
    StormPattern.DIAGONALS: lambda x, y, shift: (x + y + shift) % 5 < 2,
    StormPattern.RINGS: lambda x, y, shift: (max(abs(x), abs(y)) + shift) % 4 == 0,
    StormPattern.ISLANDS: lambda x, y, shift: (x + shift) % 5 < 2 and (y + shift) % 4 < 2,
}


def struck_cells(game: Game, enemy: Enemy) -> tuple[Cell, ...]:
    kind, terrain, (left, top) = game.kind_of(enemy), game.terrain, enemy.cell
    reach, half = kind.reach_cells, enemy.size_cells // 2
    in_reach = square((left - reach, top - reach), enemy.size_cells + 2 * reach)
    floor = (terrain.open_to_heroes & terrain.open_to_flames & game.level.play_area).intersection(in_reach)
    is_a_shelter, shift = SHELTERS[kind.storm_pattern], game.rng.below(SHIFTS)
    struck = {
        (x, y) for x, y in floor.difference(enemy.cells) if not is_a_shelter(x - left - half, y - top - half, shift)
    }
    bombs = {bomb.cell for bomb in game.bombs}
    # A storm puts out the bombs that it strikes, so those that were laid before its warning are spared.
    struck -= bombs | terrain.hurting_heroes
    bodies = {cell for other in game.enemies for cell in other.cells}
    walkable = terrain.open_to_heroes.difference(
        terrain.hurting_heroes, terrain.one_way, terrain.slippery, game.pending_changes, bodies, bombs
    )
    blasts = (bomb.blast.cells(bomb.cell, terrain.in_reach_of_blasts, terrain.bricks) for bomb in game.bombs)
    safe = walkable.difference(terrain.moving_floors, with_neighbours(bodies), *blasts)
    for player in game.living_players:
        near = walking_distances(_where_a_slide_ends(game, player), walkable, MOST_CELLS_TO_SHELTER)
        if struck.issuperset(safe.intersection(near)):
            struck.difference_update(near)
    return tuple(in_reading_order(struck))


def _where_a_slide_ends(game: Game, player: Player) -> Cell:
    """Returns the cell from which the player can next steer, which is their own unless they slide over ice."""
    cell, way = player.cell, player.momentum
    while way and cell in game.terrain.slippery and game.is_free(beside(cell, way), Mover.HEROES, way):
        cell = beside(cell, way)
    return cell

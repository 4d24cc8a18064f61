"""Steers a friend. It first gets away from danger, then takes a near exit, then follows its route or a hero."""

from collections.abc import Callable

from bomber.model.grid import Cell, Direction, direction_to, distance, path_to
from bomber.model.terrain_kind import Mover
from bomber.sim.board import changes
from bomber.sim.enemies import routes
from bomber.sim.state import tasks
from bomber.sim.state.entities import Enemy
from bomber.sim.state.game import Game

EXIT_NOTICE_CELLS = 3  # An escorted friend makes for an exit that is this near.
SHELTER_SEARCH_CELLS = 12  # How far it looks for shelter.


def choose(game: Game, friend: Enemy) -> Direction | None:
    """Returns the direction in which the friend goes next, or None if it waits."""
    # Terrain that blocks or hurts heroes is what a friend keeps off too.
    hurting = game.terrain.hurting_heroes.union(game.flames)
    soon_to_hurt_or_block = (cell for cell, _change in changes.warned_changes(game))
    danger = hurting.union(_cells_in_line_of_bombs(game), soon_to_hurt_or_block)

    def path(is_the_goal: Callable[[Cell], bool], most_cells: int) -> list[Cell] | None:
        def can_step(cell: Cell, way: Direction) -> bool:
            return cell not in hurting and game.is_free(cell, Mover.HEROES, way)

        return path_to(is_the_goal, friend.cell, can_step, most_cells)

    if friend.cell in danger:
        cells = path(lambda cell: cell not in danger, SHELTER_SEARCH_CELLS)
        return direction_to(friend.cell, cells[0]) if cells else None
    cells = path(lambda cell: cell == game.level.exit, EXIT_NOTICE_CELLS) if tasks.is_escorted(game, friend) else None
    if cells is None and (route := routes.route_of(game, friend)):
        is_at_the_end = friend.route_index == len(route.cells) - 1 and not route.is_a_loop
        if friend.cell == route.cells[friend.route_index] and not is_at_the_end:
            friend.route_index = (friend.route_index + 1) % len(route.cells)
        # It may take a step aside, but it waits at a barred route rather than look for another.
        goal = route.cells[friend.route_index]
        # The limit is the direct distance, plus two cells to go round something.
        cells = path(lambda cell: cell == goal, distance(friend.cell, goal) + 2)
    elif cells is None:
        heroes = [player.cell for player in game.living_players]
        # It follows a hero from as far away as its kind's reach.
        cells = (path(heroes.__contains__, game.kind_of(friend).reach_cells) or [])[:-1]  # It stops beside the hero.
    return direction_to(friend.cell, cells[0]) if cells and cells[0] not in danger else None


def _cells_in_line_of_bombs(game: Game) -> set[Cell]:
    terrain = game.terrain
    blasts = (bomb.blast.cells(bomb.cell, terrain.in_reach_of_blasts, terrain.bricks) for bomb in game.lying_bombs)
    return set[Cell]().union(*blasts)

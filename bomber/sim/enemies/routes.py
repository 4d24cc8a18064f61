"""Steers an enemy along the route that its designer drew. It turns round at an end, and where the way is barred.

An enemy's `route_heading` is 1 along the route, and -1 back.
"""

from bomber.model.fixtures import Route
from bomber.model.grid import Cell, Direction, direction_to, distance, path_to
from bomber.model.terrain_kind import Mover
from bomber.sim.state.entities import Enemy
from bomber.sim.state.game import Game

LONGEST_WAY_BACK_CELLS = 60  # How far an enemy that has left its route looks for it.


def route_of(game: Game, enemy: Enemy) -> Route | None:
    return game.level.fixtures.routes[enemy.route_key] if enemy.route_key else None


def way_along(game: Game, enemy: Enemy, route: Route, open_ways: list[Direction]) -> Direction | None:
    """Returns the direction to the enemy's next cell on its route, or None if it can't go on or back."""
    if distance(enemy.cell, route.cells[enemy.route_index]) > 1:
        return _way_back_to(game, enemy, route.cells[enemy.route_index], open_ways)
    if enemy.cell != route.cells[enemy.route_index]:
        if (way := direction_to(enemy.cell, route.cells[enemy.route_index])) in open_ways:
            return way
        # It was turned back between two cells.
        _step_the_index(enemy, route, turns_round=True)
        if enemy.cell != route.cells[enemy.route_index]:
            return None
    index, heading = enemy.route_index, enemy.route_heading
    for turns_round in (False, True):
        enemy.route_index, enemy.route_heading = index, heading
        _step_the_index(enemy, route, turns_round)
        if (way := direction_to(enemy.cell, route.cells[enemy.route_index])) in open_ways:
            return way
    enemy.route_index, enemy.route_heading = index, heading
    return None


def _step_the_index(enemy: Enemy, route: Route, turns_round: bool) -> None:
    """Moves the enemy's place on the route on by one cell. At the end of an open route it stays there."""
    if turns_round:
        enemy.route_heading = -enemy.route_heading
    index = enemy.route_index + enemy.route_heading
    enemy.route_index = index % len(route.cells) if route.is_a_loop else max(0, min(index, len(route.cells) - 1))


def _way_back_to(game: Game, enemy: Enemy, goal: Cell, open_ways: list[Direction]) -> Direction | None:
    passes_bricks = game.kind_of(enemy).passes_bricks
    path = path_to(
        lambda cell: cell == goal,
        enemy.cell,
        lambda cell, way: game.terrain.can_enter(Mover.ENEMIES, cell, way, passes_bricks),
        LONGEST_WAY_BACK_CELLS,
    )
    return way if path and (way := direction_to(enemy.cell, path[0])) in open_ways else None

"""Chooses which way an enemy turns, by its kind's behaviour."""

from collections.abc import Callable
from typing import NamedTuple

from bomber.model.grid import DIRECTIONS, Cell, Direction, beside, distance, opposite, square, walking_distances
from bomber.model.kinds import Behaviour, EnemyKind
from bomber.model.terrain import Terrain
from bomber.sim.enemies import friends, routes
from bomber.sim.state.entities import Enemy
from bomber.sim.state.game import Game

WANDER_TURN_ODDS = 4  # A wanderer turns at one junction in this many.
DRIFT_HUNT_ODDS = 3  # A drifter heads for a player at one junction in this many.
HUNT_SLIP_ODDS = 8  # A hunter turns at random at one junction in this many, or it could circle one pillar for ever.
LONGEST_PURSUIT_CELLS = 60  # Searching further would cost a frame on a huge map.


class BehaviourRule(NamedTuple):
    """How one behaviour steers. The flags are what a player learns by watching it, and all that a bot is told."""

    choose: Callable[[Game, Enemy, list[Direction]], Direction]
    keeps_straight: bool = False
    chases: bool = False


def open_ways(game: Game, enemy: Enemy) -> list[Direction]:
    kind, body = game.kind_of(enemy), enemy.cells
    ways = list(DIRECTIONS)
    for way in DIRECTIONS:
        for cell in square(beside(enemy.cell, way), enemy.size_cells):
            # The direction matters on one-way cells.
            is_free = game.is_free_for_enemies(cell, kind.passes_bricks, kind.passes_bombs, way)
            if not (is_free or cell in body or _can_cross(game, kind, cell)):
                ways.remove(way)
                break
    return ways


def crossable(terrain: Terrain, kind: EnemyKind) -> frozenset[Cell]:
    """Returns the gaps and hazards that this kind crosses, though other enemies keep off them."""
    gaps = terrain.gaps if kind.passes_gaps else frozenset[Cell]()
    return gaps | (terrain.hurting_enemies & terrain.open_to_heroes) if kind.passes_hazards else gaps


def _can_cross(game: Game, kind: EnemyKind, cell: Cell) -> bool:
    if not (kind.passes_gaps or kind.passes_hazards):
        return False
    return cell in crossable(game.terrain, kind) and (kind.passes_bombs or not game.bomb_at(cell))


def onward_ways(game: Game, enemy: Enemy) -> list[Direction]:
    """Returns the open directions other than back.

    Only a dead end turns an enemy back, so a player can tell where it is going.
    """
    ways, back = open_ways(game, enemy), opposite(enemy.facing)
    return [way for way in ways if way != back] or ways


def choose(game: Game, enemy: Enemy) -> Direction | None:
    """Returns the direction in which the enemy goes next, or None if it stays where it is."""
    if game.friends and game.kind_of(enemy).is_friendly:
        return friends.choose(game, enemy)
    # In a last stand, the last few enemies leave their routes to chase the players.
    if (route := routes.route_of(game, enemy)) and not enemy.is_making_a_last_stand:
        return routes.way_along(game, enemy, route, open_ways(game, enemy))
    if game.bombs and game.kind_of(enemy).behaviour is Behaviour.PURSUE and _is_held_up(game, enemy):
        return None
    ways = onward_ways(game, enemy)
    if len(ways) > 1:
        return BEHAVIOURS[game.kind_of(enemy).behaviour].choose(game, enemy, ways)
    return next(iter(ways), None)


def towards_a_player(game: Game, enemy: Enemy, ways: list[Direction]) -> Direction:
    player_cells = [player.cell for player in game.living_players]
    if not player_cells:
        return game.rng.choice(ways)
    distances = {way: min(distance(beside(enemy.cell, way), cell) for cell in player_cells) for way in ways}
    return game.rng.choice([way for way in ways if distances[way] == min(distances.values())])


def _patrol(game: Game, enemy: Enemy, ways: list[Direction]) -> Direction:
    return enemy.facing if enemy.facing in ways else game.rng.choice(ways)


def _wander(game: Game, enemy: Enemy, ways: list[Direction]) -> Direction:
    return (_zigzag if game.rng.one_in(WANDER_TURN_ODDS) else _patrol)(game, enemy, ways)


def _zigzag(game: Game, enemy: Enemy, ways: list[Direction]) -> Direction:
    return game.rng.choice([way for way in ways if way != enemy.facing])


def _drift(game: Game, enemy: Enemy, ways: list[Direction]) -> Direction:
    return (towards_a_player if game.rng.one_in(DRIFT_HUNT_ODDS) else _patrol)(game, enemy, ways)


def _hunt(game: Game, enemy: Enemy, ways: list[Direction]) -> Direction:
    return game.rng.choice(ways) if game.rng.one_in(HUNT_SLIP_ODDS) else towards_a_player(game, enemy, ways)


def _pursue(game: Game, enemy: Enemy, ways: list[Direction]) -> Direction:
    """Follows the shortest path to a player, whereas a hunter only heads in their direction."""
    return next((way for way in _shortest_ways(game, enemy) if way in ways), None) or _hunt(game, enemy, ways)


def _shortest_ways(game: Game, enemy: Enemy) -> list[Direction]:
    """Returns the directions that lead to the nearest player, the shortest first. Bombs are ignored."""
    prey = min(game.living_players, key=lambda player: distance(player.cell, enemy.cell), default=None)
    floor = game.terrain.open_to_enemies
    if gaps_and_hazards := crossable(game.terrain, game.kind_of(enemy)):
        floor = floor | gaps_and_hazards
    open_cells = floor | game.terrain.bricks if game.kind_of(enemy).passes_bricks else floor
    distances = walking_distances(prey.cell, open_cells, LONGEST_PURSUIT_CELLS) if prey else {}
    known = (way for way in DIRECTIONS if beside(enemy.cell, way) in distances)
    return sorted(known, key=lambda way: (distances[beside(enemy.cell, way)], way != enemy.facing))


def _is_held_up(game: Game, enemy: Enemy) -> bool:
    """Whether a bomb is in a pursuer's way.

    A pursuer waits by the bomb rather than turn away, so a player can beat it by laying one in its path.
    """
    kind, bombs = game.kind_of(enemy), [bomb.cell for bomb in game.bombs if game.is_a_barrier_to_enemies(bomb)]
    if kind.passes_bombs or all(distance(enemy.cell, bomb) != 1 for bomb in bombs):
        return False
    return any(beside(enemy.cell, way) in bombs for way in (enemy.facing, *_shortest_ways(game, enemy)[:1]))


BEHAVIOURS = {
    Behaviour.WANDER: BehaviourRule(_wander),
    Behaviour.PATROL: BehaviourRule(_patrol, keeps_straight=True),
    Behaviour.ZIGZAG: BehaviourRule(_zigzag),
    Behaviour.DRIFT: BehaviourRule(_drift),
    Behaviour.HUNT: BehaviourRule(_hunt, chases=True),
    Behaviour.PURSUE: BehaviourRule(_pursue, chases=True),
}

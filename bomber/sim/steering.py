"""Which way an enemy turns."""

from collections.abc import Callable

from bomber.model.grid import DIRECTIONS, Cell, Direction, beside, distance, opposite
from bomber.model.kinds import Behaviour
from bomber.sim.game import Game
from bomber.sim.pieces import Enemy

WANDER_TURN_ODDS = 4
DRIFT_HUNT_ODDS = 3
HUNT_SLIP_ODDS = 8  # A flawless hunter would circle one pillar for ever.


def can_enter(game: Game, enemy: Enemy, cell: Cell) -> bool:
    return game.is_free(cell, enemy.kind.passes_bricks, enemy.kind.passes_bombs)


def open_ways(game: Game, enemy: Enemy) -> list[Direction]:
    return [way for way in DIRECTIONS if can_enter(game, enemy, beside(enemy.cell, way))]


def onward_ways(game: Game, enemy: Enemy) -> list[Direction]:
    """Only a dead end turns an enemy back, so a player can tell where it is going."""
    ways = open_ways(game, enemy)
    return [way for way in ways if way != opposite(enemy.facing)] or ways


def choose(game: Game, enemy: Enemy) -> Direction | None:
    ways = onward_ways(game, enemy)
    return _BEHAVIOURS[enemy.kind.behaviour](game, enemy, ways) if len(ways) > 1 else next(iter(ways), None)


def towards_a_player(game: Game, enemy: Enemy, ways: list[Direction]) -> Direction:
    quarry = [player.cell for player in game.standing_players]
    if not quarry:
        return game.dice.choice(ways)
    gaps = {way: min(distance(beside(enemy.cell, way), cell) for cell in quarry) for way in ways}
    return game.dice.choice([way for way in ways if gaps[way] == min(gaps.values())])


def _patrol(game: Game, enemy: Enemy, ways: list[Direction]) -> Direction:
    return enemy.facing if enemy.facing in ways else game.dice.choice(ways)


def _wander(game: Game, enemy: Enemy, ways: list[Direction]) -> Direction:
    return (_zigzag if game.dice.one_in(WANDER_TURN_ODDS) else _patrol)(game, enemy, ways)


def _zigzag(game: Game, enemy: Enemy, ways: list[Direction]) -> Direction:
    return game.dice.choice([way for way in ways if way != enemy.facing])


def _drift(game: Game, enemy: Enemy, ways: list[Direction]) -> Direction:
    return (towards_a_player if game.dice.one_in(DRIFT_HUNT_ODDS) else _patrol)(game, enemy, ways)


def _hunt(game: Game, enemy: Enemy, ways: list[Direction]) -> Direction:
    return game.dice.choice(ways) if game.dice.one_in(HUNT_SLIP_ODDS) else towards_a_player(game, enemy, ways)


_BEHAVIOURS: dict[Behaviour, Callable[[Game, Enemy, list[Direction]], Direction]] = {
    Behaviour.WANDER: _wander,
    Behaviour.PATROL: _patrol,
    Behaviour.ZIGZAG: _zigzag,
    Behaviour.DRIFT: _drift,
    Behaviour.HUNT: _hunt,
}

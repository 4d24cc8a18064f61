"""Which way an enemy turns."""

from collections.abc import Callable
from typing import NamedTuple

from bomber.model.grid import DIRECTIONS, Direction, beside, distance, opposite, square
from bomber.model.kinds import Behaviour
from bomber.sim.game import Game
from bomber.sim.pieces import Enemy

WANDER_TURN_ODDS = 4
DRIFT_HUNT_ODDS = 3
HUNT_SLIP_ODDS = 8  # A flawless hunter would circle one pillar for ever.


class BehaviourRule(NamedTuple):
    """The flags are what a player learns of a behaviour by watching it, and all that a bot is told."""

    choose: Callable[[Game, Enemy, list[Direction]], Direction]
    keeps_straight: bool = False
    chases: bool = False


def open_ways(game: Game, enemy: Enemy) -> list[Direction]:
    kind, body = game.kind_of(enemy), enemy.cells
    ways = list(DIRECTIONS)
    for way in DIRECTIONS:
        for cell in square(beside(enemy.cell, way), enemy.size_cells):
            if not (game.is_free(cell, kind.passes_bricks, kind.passes_bombs) or cell in body):
                ways.remove(way)
                break
    return ways


def onward_ways(game: Game, enemy: Enemy) -> list[Direction]:
    """Only a dead end turns an enemy back, so a player can tell where it is going."""
    ways, back = open_ways(game, enemy), opposite(enemy.facing)
    return [way for way in ways if way != back] or ways


def choose(game: Game, enemy: Enemy) -> Direction | None:
    ways = onward_ways(game, enemy)
    if len(ways) > 1:
        return BEHAVIOURS[game.kind_of(enemy).behaviour].choose(game, enemy, ways)
    return next(iter(ways), None)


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


BEHAVIOURS = {
    Behaviour.WANDER: BehaviourRule(_wander),
    Behaviour.PATROL: BehaviourRule(_patrol, keeps_straight=True),
    Behaviour.ZIGZAG: BehaviourRule(_zigzag),
    Behaviour.DRIFT: BehaviourRule(_drift),
    Behaviour.HUNT: BehaviourRule(_hunt, chases=True),
}

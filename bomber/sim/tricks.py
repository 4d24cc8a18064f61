"""Enemies' dangerous moves. Each goes aim, warn, perform, rest; the warning can't be skipped."""

from collections.abc import Callable, Container
from itertools import takewhile
from typing import NamedTuple

from bomber.model.grid import DIRECTIONS, Cell, Direction, beside, cells_within, distance, square
from bomber.model.kinds import Trick
from bomber.sim import flames, steering
from bomber.sim.events import Cue
from bomber.sim.game import Game
from bomber.sim.pieces import Enemy, Phase

LANDING_DISTANCE_CELLS = 3  # Nobody is teleported upon.


class TrickRule(NamedTuple):
    """The flags are what a player learns of a trick by watching it, and all that a bot is told."""

    aim: Callable[[Game, Enemy], bool]  # Sets the enemy's targets, and says whether it goes ahead.
    perform: Callable[[Game, Enemy], None]
    strikes_its_targets: bool = True
    rushes: bool = False
    keeps_straight: bool = False


def takes_the_turn(game: Game, enemy: Enemy) -> bool:
    """Moves the enemy's trick on, and says whether that keeps it standing where it is."""
    kind = game.kind_of(enemy)
    if (trick := TRICKS.get(kind.trick)) is None:
        return False
    if enemy.phase is Phase.WARNING:
        trick.perform(game, enemy)
        if not trick.rushes:
            _rest(game, enemy)
    if enemy.phase is Phase.RUSHING and not (enemy.rush_cells_left and _can_rush_on(game, enemy, trick)):
        _rest(game, enemy)
    if enemy.phase is Phase.ROAMING and game.tick >= enemy.rested_at and trick.aim(game, enemy):
        enemy.phase, enemy.waits_until = Phase.WARNING, game.tick + kind.warning_ticks
        game.cue(Cue.ENEMY_WARNED, enemy)
    return enemy.waits_until > game.tick


def rush_direction(game: Game, enemy: Enemy) -> Direction:
    kind = game.kind_of(enemy)
    if TRICKS[kind.trick].keeps_straight:
        return enemy.facing
    is_setting_off = enemy.rush_cells_left == kind.reach_cells
    ways = steering.open_ways if is_setting_off else steering.onward_ways
    return steering.towards_a_player(game, enemy, ways(game, enemy))


def _can_rush_on(game: Game, enemy: Enemy, trick: TrickRule) -> bool:
    ways = steering.open_ways(game, enemy)
    return enemy.facing in ways if trick.keeps_straight else bool(ways)


def _rest(game: Game, enemy: Enemy) -> None:
    """Catching its breath is the player's chance."""
    kind = game.kind_of(enemy)
    enemy.phase, enemy.targets, enemy.rush_cells_left, enemy.steps_per_tick = Phase.ROAMING, (), 0, kind.steps_per_tick
    enemy.waits_until = game.tick + kind.warning_ticks
    enemy.rested_at = game.tick + kind.rest_ticks


def _aim_along_a_lane(game: Game, enemy: Enemy, wanted: Container[Cell], past_bombs: bool) -> bool:
    reach_cells = game.kind_of(enemy).reach_cells
    for direction in DIRECTIONS:
        lane: list[Cell] = []
        cell = beside(enemy.cell, direction, enemy.size_cells if max(direction) > 0 else 1)
        while len(lane) < reach_cells and game.is_free(cell, passes_bombs=past_bombs):
            lane.append(cell)
            cell = beside(cell, direction)
        if any(cell in wanted for cell in lane):
            enemy.face(direction)
            enemy.targets = tuple(lane)
            return True
    return False


def _aim_at_a_player(game: Game, enemy: Enemy) -> bool:
    return _aim_along_a_lane(game, enemy, [player.cell for player in game.standing_players], past_bombs=False)


def _aim_at_a_bomb(game: Game, enemy: Enemy) -> bool:
    lying = [bomb.cell for bomb in game.lying_bombs]
    if not (lying and _aim_along_a_lane(game, enemy, lying, past_bombs=True)):
        return False
    enemy.targets = (next(cell for cell in enemy.targets if cell in lying),)
    return True


def _smell_a_player(game: Game, enemy: Enemy) -> bool:
    reach_cells = game.kind_of(enemy).reach_cells
    return any(distance(enemy.cell, player.cell) <= reach_cells for player in game.standing_players)


def _pick_a_landing(game: Game, enemy: Enemy) -> bool:
    players = [player.cell for player in game.standing_players]

    def is_fit(cell: Cell) -> bool:
        return game.is_free(cell) and all(distance(cell, player) >= LANDING_DISTANCE_CELLS for player in players)

    landings = [
        cell
        for cell in cells_within(game.kind_of(enemy).reach_cells, enemy.cell)
        if cell in game.terrain.reachable and cell != enemy.cell and all(map(is_fit, square(cell, enemy.size_cells)))
    ]
    if landings:
        enemy.targets = tuple(square(game.dice.choice(landings), enemy.size_cells))
    return bool(landings)


def _teleport(game: Game, enemy: Enemy) -> None:
    if all(map(game.is_free, enemy.targets)):
        game.cue(Cue.ENEMY_VANISHED, enemy)
        enemy.put_on(enemy.targets[0])
        game.cue(Cue.ENEMY_APPEARED, enemy)


def _rush(game: Game, enemy: Enemy) -> None:
    """A charge goes no further than the lane that was marked."""
    kind = game.kind_of(enemy)
    enemy.rush_cells_left, enemy.steps_per_tick = len(enemy.targets) or kind.reach_cells, kind.rush_steps_per_tick
    enemy.phase, enemy.targets = Phase.RUSHING, ()
    game.cue(Cue.ENEMY_RUSHED, enemy)


def _breathe(game: Game, enemy: Enemy) -> None:
    # A closing wall may have cut the lane short.
    flames.light(game, list(takewhile(game.terrain.floor.__contains__, enemy.targets)), enemy.facing)
    game.cue(Cue.ENEMY_BREATHED, enemy)


def _swallow(game: Game, enemy: Enemy) -> None:
    if bomb := game.bomb_at(enemy.targets[0]):
        game.bombs.remove(bomb)
        game.cue(Cue.BOMB_SWALLOWED, bomb)


TRICKS = {
    Trick.TELEPORT: TrickRule(_pick_a_landing, _teleport),
    Trick.SPRINT: TrickRule(_smell_a_player, _rush, strikes_its_targets=False, rushes=True),
    Trick.CHARGE: TrickRule(_aim_at_a_player, _rush, strikes_its_targets=False, rushes=True, keeps_straight=True),
    Trick.BREATHE: TrickRule(_aim_at_a_player, _breathe),
    Trick.SWALLOW: TrickRule(_aim_at_a_bomb, _swallow, strikes_its_targets=False),
}

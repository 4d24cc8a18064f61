"""Enemies' dangerous moves. Each goes aim, warn, perform, rest; the warning can't be skipped."""

from collections.abc import Callable, Container
from itertools import takewhile

from bomber.model.grid import DIRECTIONS, Cell, Direction, beside, cells_within, distance
from bomber.model.kinds import Trick
from bomber.sim import blasts, steering
from bomber.sim.events import Cue
from bomber.sim.game import Game
from bomber.sim.pieces import Enemy, Phase

LANDING_DISTANCE_CELLS = 3  # Nobody is teleported upon.


def takes_the_turn(game: Game, enemy: Enemy) -> bool:
    """Moves the enemy's trick on, and says whether that keeps it standing where it is."""
    kind = enemy.kind
    if kind.trick is Trick.NONE:
        return False
    aim, perform = _TRICKS[kind.trick]
    if enemy.phase is Phase.WARNING:
        perform(game, enemy)
    if enemy.phase is Phase.RUSHING and not (enemy.rush_cells_left and _can_rush_on(game, enemy)):
        _rest(game, enemy)
    if enemy.phase is Phase.ROAMING and game.tick >= enemy.rested_at and aim(game, enemy):
        enemy.phase, enemy.waits_until = Phase.WARNING, game.tick + kind.warning_ticks
        game.cue(Cue.ENEMY_WARNED, enemy.cell)
    return enemy.waits_until > game.tick


def rush_direction(game: Game, enemy: Enemy) -> Direction:
    if enemy.kind.trick is Trick.CHARGE:
        return enemy.facing
    is_setting_off = enemy.rush_cells_left == enemy.kind.reach_cells
    ways = steering.open_ways if is_setting_off else steering.onward_ways
    return steering.towards_a_player(game, enemy, ways(game, enemy))


def _can_rush_on(game: Game, enemy: Enemy) -> bool:
    ways = steering.open_ways(game, enemy)
    return enemy.facing in ways if enemy.kind.trick is Trick.CHARGE else bool(ways)


def _rest(game: Game, enemy: Enemy) -> None:
    """Catching its breath is the player's chance."""
    enemy.phase, enemy.targets, enemy.rush_cells_left = Phase.ROAMING, (), 0
    enemy.waits_until = game.tick + enemy.kind.warning_ticks
    enemy.rested_at = game.tick + enemy.kind.rest_ticks


def _aim_along_a_lane(game: Game, enemy: Enemy, wanted: Container[Cell], past_bombs: bool) -> bool:
    for direction in DIRECTIONS:
        lane: list[Cell] = []
        cell = beside(enemy.cell, direction)
        while len(lane) < enemy.kind.reach_cells and game.is_free(cell, passes_bombs=past_bombs):
            lane.append(cell)
            cell = beside(cell, direction)
        if any(cell in wanted for cell in lane):
            enemy.facing, enemy.targets = direction, tuple(lane)
            return True
    return False


def _aim_at_a_player(game: Game, enemy: Enemy) -> bool:
    return _aim_along_a_lane(game, enemy, [player.cell for player in game.standing_players], past_bombs=False)


def _aim_at_a_bomb(game: Game, enemy: Enemy) -> bool:
    if not game.bombs or not _aim_along_a_lane(game, enemy, game.bombs, past_bombs=True):
        return False
    enemy.targets = (next(cell for cell in enemy.targets if cell in game.bombs),)
    return True


def _smell_a_player(game: Game, enemy: Enemy) -> bool:
    return any(distance(enemy.cell, player.cell) <= enemy.kind.reach_cells for player in game.standing_players)


def _pick_a_landing(game: Game, enemy: Enemy) -> bool:
    players = [player.cell for player in game.standing_players]
    landings = [
        cell
        for cell in cells_within(enemy.kind.reach_cells, enemy.cell)
        if game.is_free(cell)
        and cell in game.reachable
        and cell != enemy.cell
        and all(distance(cell, player) >= LANDING_DISTANCE_CELLS for player in players)
    ]
    if landings:
        enemy.targets = (game.dice.choice(landings),)
    return bool(landings)


def _teleport(game: Game, enemy: Enemy) -> None:
    if game.is_free(landing := enemy.targets[0]):
        game.cue(Cue.ENEMY_VANISHED, enemy.cell)
        enemy.put_on(landing)
        game.cue(Cue.ENEMY_APPEARED, landing)
    _rest(game, enemy)


def _rush(game: Game, enemy: Enemy) -> None:
    """A charge goes no further than the lane that was marked."""
    enemy.rush_cells_left = len(enemy.targets) or enemy.kind.reach_cells
    enemy.phase, enemy.targets = Phase.RUSHING, ()
    game.cue(Cue.ENEMY_RUSHED, enemy.cell)


def _breathe(game: Game, enemy: Enemy) -> None:
    # A closing wall may have cut the lane short.
    blasts.light(game, list(takewhile(game.floor.__contains__, enemy.targets)), enemy.facing)
    game.cue(Cue.ENEMY_BREATHED, enemy.cell)
    _rest(game, enemy)


def _swallow(game: Game, enemy: Enemy) -> None:
    if bomb := game.bombs.pop(enemy.targets[0], None):
        game.cue(Cue.BOMB_SWALLOWED, bomb.cell)
    _rest(game, enemy)


_TRICKS: dict[Trick, tuple[Callable[[Game, Enemy], bool], Callable[[Game, Enemy], None]]] = {
    Trick.TELEPORT: (_pick_a_landing, _teleport),
    Trick.SPRINT: (_smell_a_player, _rush),
    Trick.CHARGE: (_aim_at_a_player, _rush),
    Trick.BREATHE: (_aim_at_a_player, _breathe),
    Trick.SWALLOW: (_aim_at_a_bomb, _swallow),
}

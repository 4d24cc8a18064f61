"""How a player moves: freely along a lane, and with help round corners."""

from bomber.model.grid import Cell, Direction, beside, opposite
from bomber.model.kinds import Ability
from bomber.model.units import STEPS_PER_CELL
from bomber.sim import bombs
from bomber.sim.command import Command
from bomber.sim.game import Game
from bomber.sim.pieces import Player


def walk(game: Game, player: Player, command: Command) -> None:
    newer, older = command.move, command.fallback
    if newer is None:
        player.is_walking = False
        return
    player.facing = newer
    player.is_walking = _go(game, player, newer)
    # Falling back on the opposite way would make the player shiver against a wall.
    if not player.is_walking and older and older != opposite(newer) and _go(game, player, older):
        player.facing, player.is_walking = older, True


def can_enter(game: Game, player: Player, cell: Cell) -> bool:
    abilities = player.powers.abilities
    return game.is_free(cell, Ability.BRICK_PASS in abilities, Ability.BOMB_PASS in abilities)


def _go(game: Game, player: Player, direction: Direction) -> bool:
    """Only the cell ahead can block, which is why a player can walk off a bomb but not back on."""
    speed, ahead = player.powers.steps_per_tick, beside(player.cell, direction)
    side = direction[1], direction[0]
    off_lane = player.past_middle(side)
    if off_lane < 0:
        side, off_lane = opposite(side), -off_lane

    if can_enter(game, player, ahead):
        if not off_lane:
            player.shift(direction, speed)
            return True
        rounds_a_corner = not can_enter(game, player, beside(ahead, side))
        if rounds_a_corner and off_lane > game.rules.corner_slide_steps:
            return False
        slide = min(speed, off_lane)
        player.shift(side, -slide)
        player.shift(direction, speed - slide if rounds_a_corner else speed)
        return True

    if (short_of_middle := -player.past_middle(direction)) > 0:
        player.shift(direction, min(speed, short_of_middle))
        return True
    if Ability.KICK in player.powers.abilities and bombs.kick(game, ahead, direction):
        return False
    next_lane_is_near = STEPS_PER_CELL - off_lane <= game.rules.corner_slide_steps
    if next_lane_is_near and all(can_enter(game, player, beside(cell, side)) for cell in (player.cell, ahead)):
        player.shift(side, speed)
        return True
    return False

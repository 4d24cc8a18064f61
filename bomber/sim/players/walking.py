"""How a player moves: freely along a lane, and with help round corners.

A lane is a row or column of cells. `player.momentum` is the direction in which the player moved on the last tick, and
`player.dashing` is the direction of a dash. Each is None if there is none.
"""

from bomber.model.grid import Cell, Direction, beside, opposite
from bomber.model.kinds import Ability
from bomber.model.roles import Role
from bomber.model.units import STEPS_PER_CELL
from bomber.sim.bombs import rolling
from bomber.sim.state.command import Command
from bomber.sim.state.entities import Player
from bomber.sim.state.events import Cue
from bomber.sim.state.game import Game


def walk(game: Game, player: Player, command: Command) -> None:
    floors, cell = game.terrain.special, player.cell
    wanted, fallback = command.move, command.fallback
    if player.dashing and wanted in (None, player.dashing):
        wanted, fallback = player.dashing, None
    if player.momentum and floors.surfaces.get(cell) is Role.ICE:
        # A player on ice can turn, but neither stop nor go back.
        wanted = player.momentum if wanted in (None, opposite(player.momentum)) else wanted
        fallback = player.momentum
    player.momentum = _walk_either_way(game, player, wanted, fallback) if wanted else None
    player.is_walking = player.momentum is not None
    if player.dashing and player.dashing != player.momentum:
        player.dashing = None
    if cell in floors.conveyors:
        _carry(game, player, floors.conveyors[cell])
    if player.cell != cell and player.cell in floors.teleporters:
        _teleport(game, player, floors.teleporters[player.cell])


def _walk_either_way(game: Game, player: Player, wanted: Direction, fallback: Direction | None) -> Direction | None:
    """Walks in the wanted direction, or else in the fallback. Returns the direction taken, or None."""
    speed = player.powers.steps_per_tick
    player.facing = wanted
    if wanted == player.dashing:
        speed = max(speed, game.rules.dash_steps_per_tick)
    if kicks_before_passing(game, player) and player.past_middle(wanted) >= 0:
        rolling.kick(game, player, wanted)
    if _try_to_move(game, player, wanted, speed):
        return wanted
    if Ability.KICK in player.powers.abilities:
        rolling.kick(game, player, wanted)
    # Falling back on the opposite way would make the player shiver against a wall.
    if fallback and fallback != opposite(wanted) and _try_to_move(game, player, fallback, speed):
        player.facing = fallback
        return fallback
    return None


def kicks_before_passing(game: Game, player: Player) -> bool:
    """Whether the player both kicks bombs and walks through them. They pass only those that a kick can't move."""
    abilities = player.powers.abilities
    return Ability.BOMB_PASS in abilities and Ability.KICK in abilities and game.rules.kicks_before_passing


def _carry(game: Game, player: Player, direction: Direction) -> None:
    """Moves a player who is on a conveyor.

    A conveyor runs at no more than two thirds of the player's speed, and doesn't drag one who walks across it, so it
    never bars the way.
    """
    if player.momentum in (None, direction, opposite(direction)):
        speed = min(game.rules.conveyor_steps_per_tick, player.powers.steps_per_tick * 2 // 3)
        _try_to_move(game, player, direction, speed)


def _teleport(game: Game, player: Player, twin: Cell) -> None:
    if game.is_free(twin):
        game.cue(Cue.PLAYER_TELEPORTED, player)
        player.put_on(twin)
        game.cue(Cue.PLAYER_TELEPORTED, player)


def can_enter(game: Game, player: Player, cell: Cell) -> bool:
    abilities = player.powers.abilities
    return game.is_free(
        cell, passes_bricks=Ability.BRICK_PASS in abilities, passes_bombs=Ability.BOMB_PASS in abilities
    )


def _try_to_move(game: Game, player: Player, direction: Direction, speed: int) -> bool:
    """Moves the player for one tick, and returns whether they moved.

    Only the cell ahead can block, which is why a player can walk off a bomb but not back on. If that cell is open, a
    player who is off the middle of the lane slides towards it, and round a corner if near enough. If it is blocked, the
    player walks up to the middle of their cell, and then slides into the next lane if that is near and open.
    """
    ahead = beside(player.cell, direction)
    side = direction[1], direction[0]  # At right angles to the direction.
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
    next_lane_is_near = STEPS_PER_CELL - off_lane <= game.rules.corner_slide_steps
    if next_lane_is_near and all(can_enter(game, player, beside(cell, side)) for cell in (player.cell, ahead)):
        player.shift(side, speed)
        return True
    return False

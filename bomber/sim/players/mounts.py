"""What a mount does for its rider: it leaps, dashes, and takes a hit."""

from bomber.model.grid import Cell, Direction, beside
from bomber.model.terrain_kind import Mover
from bomber.sim.players import pickups
from bomber.sim.state.entities import Flight, Player
from bomber.sim.state.events import Cue
from bomber.sim.state.game import Game

LEAP_CELLS, LEAP_TICKS = 2, 24


def landing_of_a_leap(game: Game, player: Player, way: Direction) -> Cell | None:
    """Returns where a leap that way would land, or None. A leap clears one obstacle or hazard, but no door."""
    hurdle, landing = beside(player.cell, way), beside(player.cell, way, LEAP_CELLS)
    terrain = game.terrain
    is_in_the_way = not game.is_free(hurdle, Mover.HEROES) or hurdle in terrain.hurting_heroes
    can_land = landing in game.level.play_area and game.is_free(landing, Mover.HEROES)
    return landing if is_in_the_way and can_land and not terrain.kind_at(hurdle).is_a_door else None


def can_leap(game: Game, player: Player) -> bool:
    return landing_of_a_leap(game, player, player.facing) is not None


def leap(game: Game, player: Player) -> None:
    if landing := landing_of_a_leap(game, player, player.facing):
        game.emit_cue(Cue.MOUNT_LEAPT, player)
        player.put_on(landing)  # Throughout a flight, the player's cell is the one where they will come down.
        flight = Flight(player.facing, LEAP_CELLS, left_at=game.tick, lands_at=game.tick + LEAP_TICKS)
        player.leap, player.momentum = flight, None


def can_dash(game: Game, player: Player) -> bool:
    """Whether the player can dash. They must be walking, which leaves the button free for a mine when they stand."""
    return (
        player.is_walking
        and not player.dash_direction
        and game.is_free(beside(player.cell, player.facing), Mover.HEROES, way=player.facing)
    )


def dash(game: Game, player: Player) -> None:
    player.dash_direction = player.facing
    game.emit_cue(Cue.MOUNT_DASHED, player)


def unseat(game: Game, player: Player) -> None:
    """Takes the player's mount in place of a life, and protects them for a moment."""
    pickups.set_items(game, player, [name for name in player.items if not game.rules.items[name].is_mount])
    player.safe_until, player.dash_direction = game.tick + game.rules.reprieve_ticks, None
    game.emit_cue(Cue.MOUNT_LOST, player)

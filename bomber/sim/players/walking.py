"""How a player moves: freely along a lane, and with help round corners.

A lane is a row or column of cells. Distances are in steps, and speeds in steps per tick.
"""

from bomber.model.grid import Cell, Direction, beside, opposite
from bomber.model.kinds import Ability
from bomber.model.terrain_kind import Motion, Mover, TerrainKind
from bomber.model.units import STEPS_PER_CELL
from bomber.sim.bombs import rolling
from bomber.sim.players import pushing
from bomber.sim.state.command import Command
from bomber.sim.state.entities import Flight, Player
from bomber.sim.state.events import Cue
from bomber.sim.state.game import Game

TAKE_OFF_TICKS, LAUNCH_TICKS_PER_CELL = 12, 6  # A spring's throw takes a fixed time, plus a time for each cell.


def walk(game: Game, player: Player, command: Command) -> None:
    """Moves the player for one tick, as they ask and as the terrain under them does."""
    terrain, cell = game.terrain, player.cell
    wanted, fallback = command.move, command.fallback_move
    if player.dash_direction and wanted in (None, player.dash_direction):
        wanted, fallback = player.dash_direction, None
    if cell in terrain.moving_floors:
        _walk_on_moving_terrain(game, player, wanted, fallback)
    else:
        _walk_freely(game, player, wanted, fallback)
    if terrain.pushable or player.leaning_ticks:
        # A player pushes a block by leaning on it for a while. One who is still moving leans on nothing.
        pushing.lean(game, player, way=None if player.momentum else command.move)
    if player.cell != cell and player.cell in terrain.moving_floors:
        _arrive(game, player, came_from=cell)


def _walk_freely(game: Game, player: Player, wanted: Direction | None, fallback: Direction | None) -> None:
    player.momentum = _walk_either_way(game, player, wanted, fallback) if wanted else None
    player.is_walking = player.momentum is not None
    if player.dash_direction and player.dash_direction != player.momentum:
        player.dash_direction = None


def _walk_on_moving_terrain(game: Game, player: Player, wanted: Direction | None, fallback: Direction | None) -> None:
    kind, terrain_cell = game.terrain.motion_at(player.cell)
    if way := ride_direction(game, player):
        _ride(player, way, kind.steps_per_tick)
        return
    if kind.motion is Motion.LAUNCH and _launch(
        game, player, terrain_cell.direction or player.facing, kind.launch_cells
    ):
        return
    if kind.motion is Motion.SLIDE and player.momentum:
        # A player on ice can turn, but neither stop nor go back.
        wanted = player.momentum if wanted in (None, opposite(player.momentum)) else wanted
        fallback = player.momentum
    _walk_freely(game, player, wanted, fallback)
    if kind.motion is Motion.CARRY and terrain_cell.direction:
        _carry(game, player, terrain_cell.direction, kind.steps_per_tick or game.rules.conveyor_steps_per_tick)


def _arrive(game: Game, player: Player, came_from: Cell) -> None:
    """Applies the moving terrain that the player has just stepped onto."""
    kind, terrain_cell = game.terrain.motion_at(player.cell)
    if kind.motion is Motion.TELEPORT and terrain_cell.teleports_to:
        _teleport(game, player, terrain_cell.teleports_to)
    elif ride_direction(game, player):
        kind_behind, _terrain_cell = game.terrain.motion_at(came_from)
        if not is_a_ride(game, kind_behind):
            game.emit_cue(Cue.RIDE_BEGAN, player)


def is_a_ride(game: Game, kind: TerrainKind) -> bool:
    """Whether the terrain carries faster than a new player runs, and so takes control of them, as a rail does."""
    return kind.motion is Motion.CARRY and kind.steps_per_tick > game.rules.steps_per_tick


def ride_direction(game: Game, player: Player) -> Direction | None:
    """Returns the way that a rail takes the player, or None. A rail whose next cell is blocked lets go."""
    kind, terrain_cell = game.terrain.motion_at(player.cell)
    way = terrain_cell.direction
    return way if way and is_a_ride(game, kind) and can_enter(game, player, beside(player.cell, way), way) else None


def _ride(player: Player, way: Direction, speed: int) -> None:
    """Moves the player along a rail. At a bend, they first go on to the middle of the new lane."""
    sideways = way[1], way[0]  # At right angles to the rail.
    off_lane = player.steps_past_middle(sideways)
    slide = max(-speed, min(off_lane, speed))
    player.shift(sideways, -slide)
    player.shift(way, speed - abs(slide))
    player.facing = player.momentum = way
    player.is_walking, player.dash_direction = False, None


def _launch(game: Game, player: Player, way: Direction, cells: int) -> bool:
    """Throws the player through the air, unless the landing is blocked. Returns whether it did."""
    if not game.is_free(landing := beside(player.cell, way, cells), Mover.HEROES):
        return False
    game.emit_cue(Cue.PLAYER_LAUNCHED, player)
    player.put_on(landing)
    player.leap = Flight(
        way, cells, left_at=game.tick, lands_at=game.tick + TAKE_OFF_TICKS + LAUNCH_TICKS_PER_CELL * cells
    )
    player.facing, player.momentum, player.dash_direction, player.is_walking = way, None, None, False
    return True


def _walk_either_way(game: Game, player: Player, wanted: Direction, fallback: Direction | None) -> Direction | None:
    """Walks in the wanted direction, or else in the fallback. Returns the direction taken, or None."""
    speed = player.powers.steps_per_tick
    player.facing = wanted
    if wanted == player.dash_direction:
        speed = max(speed, game.rules.dash_steps_per_tick)
    # The first test only saves a call for a player who has no abilities.
    if player.powers.abilities and kicks_before_passing(game, player) and player.steps_past_middle(wanted) >= 0:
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


def _carry(game: Game, player: Player, direction: Direction, speed: int) -> None:
    """Moves a player who is on a conveyor.

    A conveyor runs at no more than two thirds of the player's speed, and doesn't drag one who walks across it, so it
    never bars the way.
    """
    if player.momentum in (None, direction, opposite(direction)):
        _try_to_move(game, player, direction, min(speed, player.powers.steps_per_tick * 2 // 3))


def _teleport(game: Game, player: Player, destination: Cell) -> None:
    if game.is_free(destination, Mover.HEROES):
        game.emit_cue(Cue.PLAYER_TELEPORTED, player)
        player.put_on(destination)
        game.emit_cue(Cue.PLAYER_TELEPORTED, player)  # Each end of the trip has a cue of its own.


def can_enter(game: Game, player: Player, cell: Cell, way: Direction) -> bool:
    if game.is_free(cell, Mover.HEROES, way):
        return True
    abilities = player.powers.abilities
    passes_bricks, passes_bombs = Ability.BRICK_PASS in abilities, Ability.BOMB_PASS in abilities
    return (passes_bricks or passes_bombs) and game.is_free(cell, Mover.HEROES, way, passes_bricks, passes_bombs)


def _try_to_move(game: Game, player: Player, direction: Direction, speed: int) -> bool:
    """Moves the player for one tick, and returns whether they moved.

    Only the cell ahead can block, which is why a player can walk off a bomb but not back on. If that cell is open, a
    player who is off the middle of the lane slides towards it, and round a corner if near enough. If it is blocked, the
    player walks up to the middle of their cell, and then slides into the next lane if that is near and open.
    """
    ahead = beside(player.cell, direction)
    sideways = direction[1], direction[0]  # At right angles to the direction.
    off_lane = player.steps_past_middle(sideways)
    if off_lane < 0:
        sideways, off_lane = opposite(sideways), -off_lane

    if can_enter(game, player, ahead, direction):
        if not off_lane:
            player.shift(direction, speed)
            return True
        rounds_a_corner = not can_enter(game, player, beside(ahead, sideways), direction)
        if rounds_a_corner and off_lane > game.rules.corner_slide_steps:
            return False
        slide = min(speed, off_lane)
        player.shift(sideways, -slide)
        player.shift(direction, speed - slide if rounds_a_corner else speed)
        return True

    if (short_of_middle := -player.steps_past_middle(direction)) > 0:
        player.shift(direction, min(speed, short_of_middle))
        return True
    next_lane_is_near = STEPS_PER_CELL - off_lane <= game.rules.corner_slide_steps
    moves = (beside(player.cell, sideways), sideways), (beside(ahead, sideways), direction)
    if next_lane_is_near and all(can_enter(game, player, cell, way) for cell, way in moves):
        player.shift(sideways, speed)
        return True
    return False

"""Bombs that move along the floor: kicked, or carried by a conveyor.

Putting a bomb on the cell that it is already in centres it there.
"""

from bomber.model.grid import Direction, beside, opposite
from bomber.model.kinds import Weakness
from bomber.model.terrain_kind import Motion
from bomber.sim.bombs import bomblets, sparks
from bomber.sim.enemies import wounds
from bomber.sim.state.entities import HALF_CELL, Bomb, Player
from bomber.sim.state.events import Cue
from bomber.sim.state.game import Game


def kick(game: Game, player: Player, direction: Direction) -> None:
    cell = beside(player.cell, direction)
    bomb = game.bomb_at(cell)
    if bomb and not bomb.slide_direction and game.is_vacant(beside(cell, direction)):
        bomb.put_on(cell)
        bomb.slide_direction, bomb.conveyor_direction, bomb.last_handler = direction, None, player.id
        game.emit_cue(Cue.BOMB_KICKED, bomb)


def bowl(game: Game, player: Player, bomb: Bomb) -> None:
    """Sets a bomb rolling the way that the player runs, if it is of a kind that rolls and the way is clear."""
    traits, way = bomb.blast.traits, player.facing
    # A player or an enemy in the next cell doesn't prevent this, but only denies the bomb its head start below.
    if not (traits and traits.roll_cells and game.is_free(ahead := beside(bomb.cell, way))):
        return
    bomb.slide_direction, bomb.last_handler = way, player.id
    bomb.roll_end_cell = beside(bomb.cell, way, traits.roll_cells)
    game.emit_cue(Cue.BOMB_KICKED, bomb)
    if game.is_vacant(ahead):
        bomb.shift(way, HALF_CELL + 1)  # It starts in the next cell, or the player might get there first.


def bombs_kicked_by(game: Game, player: Player) -> list[Bomb]:
    """Returns the bombs that the player kicked and that are still sliding."""
    return [bomb for bomb in game.bombs if bomb.slide_direction and bomb.last_handler == player.id]


def stop_kicked_bombs(game: Game, player: Player) -> None:
    for bomb in bombs_kicked_by(game, player):
        _stop(game, bomb)


def roll(game: Game, bomb: Bomb) -> None:
    floor_kind, floor = game.terrain.motion_at(bomb.cell)
    if bomb.slide_direction:
        reaches_the_middle = bomb.steps_past_middle(bomb.slide_direction) + game.rules.kick_steps_per_tick >= 0
        if (
            floor_kind.motion is Motion.STEER
            and reaches_the_middle
            and floor.direction
            and floor.direction != bomb.slide_direction
        ):
            bomb.put_on(bomb.cell)
            bomb.slide_direction = floor.direction
        _slide(game, bomb, bomb.slide_direction)
    elif direction := bomb.conveyor_direction or (floor.direction if floor_kind.motion is Motion.CARRY else None):
        _carry(game, bomb, direction, floor_kind.steps_per_tick or game.rules.conveyor_steps_per_tick)


def _carry(game: Game, bomb: Bomb, direction: Direction, speed: int) -> None:
    """Moves a bomb along a conveyor to the middle of the next cell, where it takes that cell's direction or stops."""
    to_middle = -bomb.steps_past_middle(direction)
    if to_middle > 0:
        _shift(game, bomb, direction, min(speed, to_middle))
        bomb.conveyor_direction = direction if to_middle > speed else None
    elif game.is_vacant(beside(bomb.cell, direction)):
        _shift(game, bomb, direction, speed)
        bomb.conveyor_direction = direction
    elif _finds_a_weak_spot(game, bomb, direction, Weakness.CONVEYOR):
        game.bombs.remove(bomb)


def _slide(game: Game, bomb: Bomb, direction: Direction) -> None:
    speed = game.rules.kick_steps_per_tick
    traits, ahead = bomb.blast.traits, beside(bomb.cell, direction)
    if bomb.steps_past_middle(direction) + speed < 0 or (bomb.cell != bomb.roll_end_cell and game.is_vacant(ahead)):
        cell_before = bomb.cell
        _shift(game, bomb, direction, speed)
        if traits and traits.trail_ticks and bomb.cell != cell_before and bomb.culprit is not None:
            sparks.scatter(game, [cell_before], bomb.blast, bomb.culprit, traits.trail_ticks)
    elif _finds_a_weak_spot(game, bomb, direction, Weakness.KICK) or (
        traits and traits.impact_hits and bomblets.burst_on_impact(game, bomb, traits, ahead)
    ):
        game.bombs.remove(bomb)
    elif bomb.is_bouncy and bomb.cell != bomb.roll_end_cell and game.is_vacant(beside(bomb.cell, opposite(direction))):
        bomb.put_on(bomb.cell)
        bomb.slide_direction = opposite(direction)
        game.emit_cue(Cue.BOMB_BOUNCED, bomb)
    else:
        _stop(game, bomb)


def _finds_a_weak_spot(game: Game, bomb: Bomb, direction: Direction, weakness: Weakness) -> bool:
    """Strikes an enemy ahead of the bomb that has this weakness, and returns whether there was one.

    The caller then removes the bomb, with no flames. Only a bomb that a player laid or moved can strike.
    """
    return bomb.culprit is not None and wounds.strike_weak_spots(game, weakness, [beside(bomb.cell, direction)])


def _stop(game: Game, bomb: Bomb) -> None:
    bomb.put_on(bomb.cell)
    bomb.slide_direction = bomb.roll_end_cell = None
    game.emit_cue(Cue.BOMB_STOPPED, bomb)


def _shift(game: Game, bomb: Bomb, direction: Direction, steps: int) -> None:
    """Moves the bomb, and puts it last in `game.bombs`.

    So when two bombs head for one cell, the one that waited gets it.
    """
    bomb.shift(direction, steps)
    game.bombs.remove(bomb)
    game.bombs.append(bomb)

"""The rim is the edge of an arena, from which dead players throw bombs. One who kills a rival takes their place.

While a player is on the rim, their position and `cell` are where they aim. `facing` tells which edge they stand on.
"""

from bomber.model.grid import DOWN, LEFT, RIGHT, UP, Cell, distance
from bomber.sim.bombs import throwing
from bomber.sim.players import pickups
from bomber.sim.state.command import Command
from bomber.sim.state.entities import Bomb, Player, middle_of
from bomber.sim.state.events import Cue
from bomber.sim.state.game import Game


def climb(game: Game, player: Player) -> None:
    """Puts a dead player on the nearest edge, facing inwards."""
    (x, y), level = player.cell, game.level
    cells_to_the_edge_behind = {DOWN: y, UP: level.height - 1 - y, RIGHT: x, LEFT: level.width - 1 - x}
    player.is_on_the_rim = True
    player.facing = min(cells_to_the_edge_behind, key=lambda facing: cells_to_the_edge_behind[facing])
    game.emit_cue(Cue.RIM_REACHED, player)


def rim_cell_of(game: Game, player: Player) -> Cell:
    """Returns the cell just off the board on which the player stands, in line with where they aim."""
    (x, y), level = player.cell, game.level
    return {DOWN: (x, -1), UP: (x, level.height), RIGHT: (-1, y), LEFT: (level.width, y)}[player.facing]


def can_throw(game: Game, player: Player) -> bool:
    """Whether the player may throw, which is once their last bomb is gone."""
    return all(bomb.owner != player.id for bomb in game.bombs)


def act(game: Game, player: Player, command: Command) -> None:
    """Moves the player's aim, and throws a bomb if they ask for one."""
    # Both of the held directions count here, so the aim can move diagonally.
    for way in filter(None, (command.move, command.fallback_move)):
        x, y = player.x, player.y
        last_x, last_y = middle_of((game.level.width - 1, game.level.height - 1))
        room = {UP: y, LEFT: x, DOWN: last_y - y, RIGHT: last_x - x}[way]
        player.shift(way, min(room, game.rules.rim_steps_per_tick))
    if command.bomb and can_throw(game, player):
        _throw(game, player)


def return_in_the_place_of(game: Game, player: Player, victim: Player) -> None:
    """Respawns a player from the rim on the victim's cell, with the items that they began the round with."""
    player.put_on(victim.cell)
    player.died_at, player.is_on_the_rim, player.facing = None, False, DOWN
    player.safe_until = game.tick + game.rules.reprieve_ticks
    pickups.set_items(game, player, game.setup.party.items[player.id])
    game.emit_cue(Cue.PLAYER_RETURNED, player)


def _throw(game: Game, player: Player) -> None:
    rim_cell, goes_off_at = rim_cell_of(game, player), game.tick + game.rules.rim_fuse_ticks
    bomb = Bomb(
        game.take_id(),
        rim_cell,
        *middle_of(rim_cell),
        owner=player.id,
        blast=player.powers.blast,
        laid_at=game.tick,
        goes_off_at=goes_off_at,
    )
    throwing.launch(game, bomb, player.facing, distance(rim_cell, player.cell))
    game.bombs.append(bomb)
    game.emit_cue(Cue.BOMB_THROWN, bomb)

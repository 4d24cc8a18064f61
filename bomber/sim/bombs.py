"""Bombs before they go off."""

from bomber.model.grid import Cell, Direction, beside
from bomber.model.kinds import Ability
from bomber.sim.blast import Blast
from bomber.sim.events import Cue
from bomber.sim.game import Game
from bomber.sim.pieces import Bomb, Enemy, Player, middle_of

FLIGHT_TICKS = 40


def has_a_bomb(game: Game, player: Player) -> bool:
    """Counted from the board, so an owner gets a bomb back however it ends."""
    return player.bombs_left != 0 and [bomb.owner for bomb in game.bombs].count(player.id) < player.powers.bombs


def lay(game: Game, player: Player) -> None:
    cell, powers = player.cell, player.powers
    if game.is_free(cell) and has_a_bomb(game, player):
        goes_off_at = None if Ability.REMOTE in powers.abilities else game.tick + game.rules.fuse_ticks
        bomb = Bomb(game.take_id(), cell, *middle_of(cell), player.id, powers.blast, game.tick, goes_off_at)
        game.bombs.append(bomb)
        game.cue(Cue.BOMB_LAID, bomb)
        if left := player.bombs_left:
            for each in game.side_of(player):
                each.bombs_left = left - 1


def throw(game: Game, enemy: Enemy, cell: Cell) -> None:
    goes_off_at, blast = game.tick + game.rules.fuse_ticks, Blast(game.rules.range_cells)
    bomb = Bomb(game.take_id(), cell, *middle_of(cell), None, blast, game.tick, goes_off_at)
    bomb.is_aloft, bomb.thrown_from, bomb.thrower = True, enemy.cell, enemy.kind
    game.bombs.append(bomb)
    game.cue(Cue.BOMB_THROWN, bomb)


def remote_bombs(game: Game, player: Player) -> list[Bomb]:
    """Those that wait for the player's remote, the oldest first."""
    waiting = [bomb for bomb in game.bombs if bomb.goes_off_at is None and bomb.owner == player.id]
    return sorted(waiting, key=lambda bomb: bomb.id)


def press_remote(game: Game, player: Player) -> None:
    if waiting := remote_bombs(game, player):
        waiting[0].goes_off_at = game.tick


def light_remote_bombs(game: Game, player: Player) -> None:
    for bomb in remote_bombs(game, player):
        bomb.goes_off_at = game.tick + game.rules.fuse_ticks


def kick(game: Game, player: Player, direction: Direction) -> None:
    bomb = game.bomb_at(cell := beside(player.cell, direction))
    if bomb and not bomb.sliding and _can_slide_into(game, beside(cell, direction)):
        bomb.put_on(cell)
        bomb.sliding, bomb.carried, bomb.kicker = direction, None, player.id
        game.cue(Cue.BOMB_KICKED, bomb)


def move_all(game: Game) -> None:
    conveyors = game.terrain.special.conveyors
    for bomb in game.bombs.copy():
        if bomb.sliding:
            _slide(game, bomb, bomb.sliding)
        elif bomb.thrown_from and game.tick >= bomb.laid_at + FLIGHT_TICKS:
            _land(game, bomb)
        elif conveyors and not bomb.is_aloft and (direction := bomb.carried or conveyors.get(bomb.cell)):
            _carry(game, bomb, direction)


def _land(game: Game, bomb: Bomb) -> None:
    if game.is_free(bomb.cell):
        bomb.is_aloft, bomb.thrown_from = False, None
        game.cue(Cue.BOMB_STOPPED, bomb)
    else:
        game.bombs.remove(bomb)
        game.cue(Cue.BOMB_SWALLOWED, bomb)


def _carry(game: Game, bomb: Bomb, direction: Direction) -> None:
    """From the middle of one cell to the next, where it takes that cell's direction or comes to rest."""
    speed, to_middle = game.rules.conveyor_steps_per_tick, -bomb.past_middle(direction)
    if to_middle > 0:
        _shift(game, bomb, direction, min(speed, to_middle))
        bomb.carried = direction if to_middle > speed else None
    elif _can_slide_into(game, beside(bomb.cell, direction)):
        _shift(game, bomb, direction, speed)
        bomb.carried = direction


def _slide(game: Game, bomb: Bomb, direction: Direction) -> None:
    speed = game.rules.kick_steps_per_tick
    if bomb.past_middle(direction) + speed >= 0 and not _can_slide_into(game, beside(bomb.cell, direction)):
        bomb.put_on(bomb.cell)
        bomb.sliding = None
        game.cue(Cue.BOMB_STOPPED, bomb)
    else:
        _shift(game, bomb, direction, speed)


def _shift(game: Game, bomb: Bomb, direction: Direction, steps: int) -> None:
    """It also goes to the back of the line, so of two bombs that make for one cell, the one that waited gets it."""
    bomb.shift(direction, steps)
    game.bombs.remove(bomb)
    game.bombs.append(bomb)


def _can_slide_into(game: Game, cell: Cell) -> bool:
    return (
        game.is_free(cell)
        and all(player.cell != cell for player in game.standing_players)
        and all(cell not in enemy.cells for enemy in game.enemies)
    )

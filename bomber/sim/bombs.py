"""Bombs before they go off."""

from bomber.model.grid import Cell, Direction, beside
from bomber.model.kinds import Ability
from bomber.sim.events import Cue
from bomber.sim.game import Game
from bomber.sim.pieces import Bomb, Player, middle_of


def has_a_bomb(game: Game, player: Player) -> bool:
    """Counted from the board, so an owner gets a bomb back however it ends."""
    return [bomb.owner for bomb in game.bombs].count(player.id) < player.powers.bombs


def lay(game: Game, player: Player) -> None:
    cell, powers = player.cell, player.powers
    if game.is_free(cell) and has_a_bomb(game, player):
        goes_off_at = None if Ability.REMOTE in powers.abilities else game.tick + game.rules.fuse_ticks
        bomb = Bomb(game.take_id(), cell, *middle_of(cell), player.id, powers.blast, game.tick, goes_off_at)
        game.bombs.append(bomb)
        game.cue(Cue.BOMB_LAID, bomb)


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
        elif conveyors and not bomb.is_aloft and (direction := bomb.carried or conveyors.get(bomb.cell)):
            _carry(game, bomb, direction)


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

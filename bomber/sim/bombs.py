"""Bombs before they go off."""

from collections.abc import Iterable

from bomber.model.grid import Cell, Direction, beside
from bomber.model.kinds import Ability
from bomber.sim.events import Cue
from bomber.sim.game import Game
from bomber.sim.pieces import Bomb, Player


def bombs_of(game: Game, player: Player) -> list[Bomb]:
    """Counted from the board, so an owner gets a bomb back however it ends."""
    return [bomb for bomb in game.bombs.values() if bomb.owner is player]


def lay(game: Game, player: Player) -> None:
    powers = player.powers
    if game.is_free(player.cell) and len(bombs_of(game, player)) < powers.bombs:
        game.bombs[player.cell] = Bomb(
            player.cell,
            owner=player,
            range_cells=powers.range_cells,
            pierces=Ability.PIERCE in powers.abilities,
            laid_at=game.tick,
            goes_off_at=None if Ability.REMOTE in powers.abilities else game.tick + game.rules.fuse_ticks,
        )
        game.cue(Cue.BOMB_LAID, player.cell)


def next_remote_bomb(bombs: Iterable[Bomb], player: Player) -> Bomb | None:
    waiting = (bomb for bomb in bombs if bomb.owner is player and bomb.goes_off_at is None)
    return min(waiting, key=lambda bomb: bomb.laid_at, default=None)


def press_remote(game: Game, player: Player) -> None:
    if bomb := next_remote_bomb(game.bombs.values(), player):
        bomb.goes_off_at = game.tick


def light_remote_bombs(game: Game, player: Player) -> None:
    for bomb in bombs_of(game, player):
        if bomb.goes_off_at is None:
            bomb.goes_off_at = game.tick + game.rules.fuse_ticks


def kick(game: Game, player: Player, direction: Direction) -> None:
    bomb = game.bombs.get(cell := beside(player.cell, direction))
    if bomb and not bomb.sliding and _can_slide_into(game, beside(cell, direction)):
        bomb.put_on(cell)
        bomb.sliding, bomb.carried, bomb.kicker = direction, None, player
        game.cue(Cue.BOMB_KICKED, cell)


def move_all(game: Game) -> None:
    conveyors = game.level.floors.conveyors
    for bomb in list(game.bombs.values()):
        if bomb.sliding:
            _slide(game, bomb, bomb.sliding)
        elif direction := bomb.carried or conveyors.get(bomb.cell):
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
        game.cue(Cue.BOMB_STOPPED, bomb.cell)
    else:
        _shift(game, bomb, direction, speed)


def _shift(game: Game, bomb: Bomb, direction: Direction, steps: int) -> None:
    del game.bombs[bomb.cell]
    bomb.shift(direction, steps)
    game.bombs[bomb.cell] = bomb


def _can_slide_into(game: Game, cell: Cell) -> bool:
    return game.is_free(cell) and all(piece.cell != cell for piece in (*game.enemies, *game.standing_players))

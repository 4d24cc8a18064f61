"""Bombs before they go off."""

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


def press_remote(game: Game, player: Player) -> None:
    if waiting := [bomb for bomb in bombs_of(game, player) if bomb.goes_off_at is None]:
        min(waiting, key=lambda bomb: bomb.laid_at).goes_off_at = game.tick


def light_remote_bombs(game: Game, player: Player) -> None:
    for bomb in bombs_of(game, player):
        if bomb.goes_off_at is None:
            bomb.goes_off_at = game.tick + game.rules.fuse_ticks


def kick(game: Game, cell: Cell, direction: Direction) -> bool:
    bomb = game.bombs.get(cell)
    if bomb is None or bomb.sliding or not _can_slide_into(game, beside(cell, direction)):
        return False
    bomb.sliding = direction
    game.cue(Cue.BOMB_KICKED, cell)
    return True


def slide_all(game: Game) -> None:
    for bomb in list(game.bombs.values()):
        if bomb.sliding:
            _slide(game, bomb, bomb.sliding)


def _slide(game: Game, bomb: Bomb, direction: Direction) -> None:
    speed = game.rules.kick_steps_per_tick
    if bomb.past_middle(direction) + speed >= 0 and not _can_slide_into(game, beside(bomb.cell, direction)):
        bomb.put_on(bomb.cell)
        bomb.sliding = None
        game.cue(Cue.BOMB_STOPPED, bomb.cell)
        return
    del game.bombs[bomb.cell]
    bomb.shift(direction, speed)
    game.bombs[bomb.cell] = bomb


def _can_slide_into(game: Game, cell: Cell) -> bool:
    return game.is_free(cell) and all(piece.cell != cell for piece in (*game.enemies, *game.standing_players))

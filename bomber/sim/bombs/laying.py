"""Laying bombs, and setting them off from afar."""

from bomber.model.grid import Cell, Direction, beside
from bomber.model.kinds import Ability
from bomber.model.terrain_kind import Mover
from bomber.sim.bombs import rolling
from bomber.sim.state.entities import Bomb, Player, middle_of
from bomber.sim.state.events import Cue
from bomber.sim.state.game import Game


def may_lay(player: Player) -> bool:
    # A supply of None is unlimited.
    return player.bomb_supply_left != 0 and Ability.NO_BOMBS not in player.powers.abilities


def bombs_in_hand(game: Game, player: Player) -> int:
    """Returns how many more bombs the player can lay now.

    It counts the bombs on the board, so an owner gets a bomb back however it ends.
    """
    unlaid = player.powers.bomb_capacity - [bomb.owner for bomb in game.bombs].count(player.id)
    return max(0, min(unlaid, player.bomb_supply_left or unlaid)) if may_lay(player) else 0


def lay(game: Game, player: Player, is_running: bool = False) -> None:
    """Lays a bomb on the player's cell, if they can. A kind that rolls starts rolling if they are running."""
    if game.is_free(player.cell, Mover.BOMBS) and bombs_in_hand(game, player):
        game.emit_cue(Cue.BOMB_LAID, bomb := _put_down(game, player, player.cell))
        if is_running:
            rolling.bowl(game, player, bomb)


def line_ahead(game: Game, player: Player, way: Direction) -> list[Cell]:
    """Returns the cells on which a line of all the player's remaining bombs would lie."""
    cells, cell, count = list[Cell](), player.cell, bombs_in_hand(game, player)
    while len(cells) < count and game.is_vacant(cell := beside(cell, way)):
        cells.append(cell)
    return cells


def lay_a_line(game: Game, player: Player) -> None:
    for cell in line_ahead(game, player, player.facing):
        game.emit_cue(Cue.LINE_LAID, _put_down(game, player, cell))


def use_up_a_bomb(game: Game, player: Player) -> None:
    """Takes one bomb from the team's supply, if the level limits it, and counts it against a puzzle's par."""
    if game.goal.is_a_puzzle:
        game.bombs_used += 1
    if left := player.bomb_supply_left:
        for teammate in game.team_of(player):
            teammate.bomb_supply_left = left - 1


def _put_down(game: Game, player: Player, cell: Cell) -> Bomb:
    powers = player.powers
    # A bomb with no time set waits for the remote.
    goes_off_at = None if Ability.REMOTE in powers.abilities else game.tick + powers.fuse_ticks(game.rules)
    bomb = Bomb(
        game.take_id(),
        cell,
        *middle_of(cell),
        owner=player.id,
        blast=powers.blast,
        laid_at=game.tick,
        goes_off_at=goes_off_at,
    )
    bomb.is_bouncy = Ability.BOUNCE in powers.abilities
    game.bombs.append(bomb)
    use_up_a_bomb(game, player)
    return bomb


def remote_bombs(game: Game, player: Player) -> list[Bomb]:
    """Returns the bombs that wait for the player's remote, the oldest first."""
    waiting = [bomb for bomb in game.bombs if bomb.goes_off_at is None and bomb.owner == player.id]
    return sorted(waiting, key=lambda bomb: bomb.id)


def press_remote(game: Game, player: Player) -> None:
    remote_bombs(game, player)[0].goes_off_at = game.tick


def light_remote_bombs(game: Game, player: Player) -> None:
    """Gives the player's remote bombs an ordinary fuse, since a player who has died can't set them off."""
    for bomb in remote_bombs(game, player):
        bomb.goes_off_at = game.tick + game.rules.fuse_ticks

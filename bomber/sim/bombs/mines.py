"""Mines, which lie low until a rival or an enemy steps on them."""

from bomber.sim.bombs import laying
from bomber.sim.state.entities import Bomb, Mine, Player, middle_of
from bomber.sim.state.events import Cue
from bomber.sim.state.game import Game


def can_set(game: Game, player: Player) -> bool:
    return laying.may_lay(player) and game.is_free(player.cell) and all(mine.cell != player.cell for mine in game.mines)


def set_mine(game: Game, player: Player) -> None:
    """Sets a mine under the player. Each player has only one, so it replaces their old one."""
    mine = Mine(player.cell, player.id, player.powers.blast, armed_at=game.tick + game.rules.mine_arming_ticks)
    game.mines = (*(other for other in game.mines if other.owner != player.id), mine)
    laying.use_up_a_bomb(game, player)  # A mine counts against a limited supply of bombs, and a puzzle's par.
    game.emit_cue(Cue.MINE_SET, player)


def set_off_tripped_mines(game: Game) -> None:
    for mine in game.mines:
        # A tripped mine turns into a bomb, so it can't be tripped while a block or another bomb is on its cell.
        if game.is_free(mine.cell) and (mine.cell in game.flames or _is_trodden_on(game, mine)):
            _set_off(game, mine)


def _is_trodden_on(game: Game, mine: Mine) -> bool:
    team = game.players[mine.owner].team
    return game.tick >= mine.armed_at and (
        any(player.cell == mine.cell and player.team != team and not player.leap for player in game.living_players)
        or any(mine.cell in enemy.cells for enemy in game.enemies)
    )


def _set_off(game: Game, mine: Mine) -> None:
    """Turns the mine into a bomb. The bomb has no owner, so that it doesn't count against anyone's limit."""
    goes_off_at = game.tick + game.rules.mine_fuse_ticks
    bomb = Bomb(
        game.take_id(),
        mine.cell,
        *middle_of(mine.cell),
        owner=None,
        blast=mine.blast,
        laid_at=game.tick,
        goes_off_at=goes_off_at,
    )
    # As its last handler, the mine's owner still gets the credit for its flames.
    bomb.last_handler, bomb.was_a_mine = mine.owner, True
    game.mines = tuple(other for other in game.mines if other != mine)
    game.bombs.append(bomb)
    game.emit_cue(Cue.MINE_TRIPPED, bomb)

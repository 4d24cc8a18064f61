"""The ending of a round: the last side standing wins, and the walls see to it that there is one."""

from bomber.sim.closing_walls import close_walls
from bomber.sim.game import Game, Outcome


def judge(game: Game) -> None:
    close_walls(game)
    game.ticks_left -= 1
    if game.falls and len(_teams_standing(game)) <= 1:
        game.outcome = Outcome.ROUND_OVER


def winning_team(game: Game) -> int | None:
    """None for a draw, since the last two sides can fall in one tick."""
    return min(_teams_standing(game), default=None) if game.outcome else None


def _teams_standing(game: Game) -> set[int]:
    return {player.team for player in game.standing_players}

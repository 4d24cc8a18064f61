"""The endings of a battle's round, and who is ahead in each."""

from collections import Counter

from bomber.model.goal import Ending
from bomber.sim.battle import crown
from bomber.sim.battle.closing_walls import close_walls
from bomber.sim.state.game import Game, Outcome


def judge_last_standing(game: Game) -> None:
    """Ends the round when at most one team is alive. The closing walls make sure that this happens."""
    close_walls(game)
    game.ticks_left -= 1
    if game.deaths and len({player.team for player in game.players if player.died_at is None}) <= 1:
        game.outcome = Outcome.ROUND_OVER


def judge_crown(game: Game) -> None:
    """Ends the round when time is up, or when a team has worn the crown for long enough to win."""
    if game.crown:
        crown.run_one_tick(game, game.crown)
    game.ticks_left -= 1
    if game.ticks_left <= 0 or max(points(game).values()) >= game.rules.crown_ticks:
        game.outcome = Outcome.ROUND_OVER


def judge_paint(game: Game) -> None:
    """Paints each newly lit cell for the flame's team, unless two teams share the flame. Time ends the round."""
    # A flame's culprits are the ids of the players who are responsible for it.
    for cell, flame in game.flames.items():
        if flame.lit_at == game.tick and len(teams := {game.players[culprit].team for culprit in flame.culprits}) == 1:
            game.paint[cell] = teams.pop()
    game.ticks_left -= 1
    if game.ticks_left <= 0:
        game.outcome = Outcome.ROUND_OVER


def points(game: Game) -> Counter[int]:
    """Returns each team's ticks with the crown, cells painted, or living players, depending on the contest."""
    if game.goal.ending is Ending.PAINT:
        return Counter(game.paint.values())
    counted = Counter[int]()
    for player in game.players:
        if game.goal.ending is Ending.CROWN:
            counted[player.team] += player.crown_ticks
        else:
            counted[player.team] += 1 if player.died_at is None else 0
    return counted


def winning_team(game: Game) -> int | None:
    """Returns the team that won, or None during play or for a draw, as when the last two teams die in one tick."""
    counted = +points(game)  # The plus drops the teams with no points.
    leaders = [team for team, team_points in counted.items() if team_points == max(counted.values())]
    return leaders[0] if game.outcome and len(leaders) == 1 else None

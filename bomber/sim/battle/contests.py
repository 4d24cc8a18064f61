"""The endings of a battle's round, and who is ahead in each."""

from collections import Counter

from bomber.model.goal import Ending
from bomber.sim.battle import crown, flags, hill, places
from bomber.sim.battle.closing_walls import close_walls
from bomber.sim.state.entities import Crown
from bomber.sim.state.game import Game, Outcome


def set_up(game: Game) -> None:
    """Puts what the contest is fought over on the board."""
    match game.goal.ending:
        case Ending.CROWN:
            game.crown = Crown(places.fairest_cell(game))
        case Ending.HILL:
            game.hill = hill.first_hill(game)
        case Ending.FLAGS:
            game.flags = flags.first_flags(game)


def judge_last_standing(game: Game) -> None:
    """Ends the round when at most one team is alive, or when time is up.

    The closing walls fill the whole arena first, so time runs out only if they are a terrain that can be survived.
    """
    close_walls(game)
    game.ticks_left -= 1
    is_out_of_time = game.ticks_left < 0  # The last wall falls at 0, and one more tick is played after it.
    # Someone must have died, or a round that has only one team would end at once.
    if is_out_of_time or (game.deaths and len({player.team for player in game.living_players}) <= 1):
        game.outcome = Outcome.ROUND_OVER


def judge_crown(game: Game) -> None:
    if game.crown:
        crown.run_one_tick(game, game.crown)
    _end_on_time_or_points(game)


def judge_hill(game: Game) -> None:
    if game.hill:
        hill.run_one_tick(game, game.hill)
    _end_on_time_or_points(game)


def judge_flags(game: Game) -> None:
    flags.run_one_tick(game)
    _end_on_time_or_points(game)


def _end_on_time_or_points(game: Game) -> None:
    """Runs the clock, and ends the round when time is up or a team has the points to win."""
    game.ticks_left -= 1
    target = points_to_win(game)
    if game.ticks_left <= 0 or (target and max(points(game).values(), default=0) >= target):
        game.outcome = Outcome.ROUND_OVER


def judge_paint(game: Game) -> None:
    """Paints each newly lit cell for the flame's team, unless two teams share the flame. Time ends the round."""
    for cell, flame in game.flames.items():
        if flame.lit_at == game.tick and len(teams := {game.players[culprit].team for culprit in flame.culprits}) == 1:
            game.paint[cell] = teams.pop()
    _end_on_time_or_points(game)


def points_to_win(game: Game) -> int | None:
    """Returns the points that end the round at once, or None if the contest has no such number."""
    rules = game.rules
    targets = {Ending.CROWN: rules.crown_ticks, Ending.HILL: rules.hill_ticks, Ending.FLAGS: rules.captures_to_win}
    return targets.get(game.goal.ending)


def points(game: Game) -> Counter[int]:
    """Returns each team's points: cells painted, flags captured, ticks with the crown or hill, or living players."""
    if game.goal.ending is Ending.PAINT:
        return Counter(game.paint.values())
    if game.goal.ending in (Ending.HILL, Ending.FLAGS):
        return Counter(game.team_points)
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

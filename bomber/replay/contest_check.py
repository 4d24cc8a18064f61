"""Checks what a battle's contest adds to a state that came from another machine. state_check.py has the rest."""

from bomber.model.goal import Ending
from bomber.replay.state_limits import Limits
from bomber.sim import Game


def has_a_valid_contest(game: Game, first: Game, limits: Limits) -> bool:
    """Whether play could have led to this crown, hill, paint and these flags from `first`, the game's first state."""
    teams = {player.team for player in game.players}
    return (
        {*game.paint.values(), *game.team_points} <= teams
        and (not game.paint or game.goal.ending is Ending.PAINT)
        and (not game.team_points or game.goal.ending in (Ending.HILL, Ending.FLAGS))
        # In one tick a team can score at most one point on the hill, or one for each team's flag.
        and all(0 < points <= game.tick * len(teams) for points in game.team_points.values())
        and _has_a_valid_crown(game, first, limits)
        and _has_a_valid_hill(game, first, limits)
        and [flag.team for flag in game.flags] == [flag.team for flag in first.flags]
        and all(flag.base in limits.non_wall_cells and _is_a_player_or_none(game, flag.carrier) for flag in game.flags)
        and all(0 <= flag.moved_at <= game.tick for flag in game.flags)
    )


def _has_a_valid_crown(game: Game, first: Game, limits: Limits) -> bool:
    if (crown := game.crown) is None or first.crown is None:
        return crown is first.crown
    is_in_play = crown.cell in limits.non_wall_cells and _is_a_player_or_none(game, crown.wearer)
    return is_in_play and 0 <= crown.moved_at <= game.tick


def _has_a_valid_hill(game: Game, first: Game, limits: Limits) -> bool:
    if (hill := game.hill) is None or first.hill is None:
        return hill is first.hill
    is_on_the_board = {hill.middle, hill.next_middle} <= limits.non_wall_cells
    return is_on_the_board and 0 < hill.moves_at - game.tick <= game.rules.hill_stay_ticks


def _is_a_player_or_none(game: Game, player_id: int | None) -> bool:
    return player_id is None or 0 <= player_id < len(game.players)

"""Capture the flag: a team scores by carrying a rival team's flag to its own base.

A flag is either at its base or carried. It goes back at once if its carrier dies or is dazed, so it is defended
with bombs. It can then be taken again after a moment.
"""

from msgspec.structs import replace

from bomber.model.grid import distance
from bomber.sim.battle.places import can_hold_a_prize
from bomber.sim.board.refuge import safe_cell_near
from bomber.sim.state.entities import Flag, Player
from bomber.sim.state.events import Cue
from bomber.sim.state.game import Game


def first_flags(game: Game) -> tuple[Flag, ...]:
    """Returns a flag for each team. Its base is the team's start that is furthest from the rivals' starts."""

    def remoteness(player: Player) -> int:
        return sum(distance(player.start, other.start) for other in game.players if other.team != player.team)

    teams = dict.fromkeys(player.team for player in game.players)
    return tuple(
        Flag(team, max((player for player in game.players if player.team == team), key=remoteness).start)
        for team in teams
    )


def run_one_tick(game: Game) -> None:
    able_players = [player for player in game.living_players if game.tick >= player.dazed_until]
    for index, flag in enumerate(game.flags):
        if not can_hold_a_prize(game, flag.base):
            flag = replace(flag, base=safe_cell_near(game, flag.base))
        carrier = _next_carrier(game, flag, able_players)
        if carrier != flag.carrier:
            flag = replace(flag, carrier=carrier, moved_at=game.tick)
        if flag is not game.flags[index]:
            game.flags = (*game.flags[:index], flag, *game.flags[index + 1 :])


def _next_carrier(game: Game, flag: Flag, able_players: list[Player]) -> int | None:
    """Returns the id of the player who has the flag after this tick, and counts the point if it is brought home."""
    has_just_moved = game.tick < flag.moved_at + game.rules.touch_grace_ticks
    if flag.carrier is None:
        takers = [
            player
            for player in able_players
            if player.cell == flag.base and player.team != flag.team and not player.leap
            if all(other.carrier != player.id for other in game.flags)
        ]
        if has_just_moved or not takers:
            return None
        taker = game.rng.choice_if_several(takers)
        game.emit_cue(Cue.FLAG_TAKEN, taker)
        return taker.id
    carrier = game.players[flag.carrier]
    if carrier not in able_players:
        game.emit_cue(Cue.FLAG_RETURNED, carrier)
        return None
    if any(own.team == carrier.team and own.base == carrier.cell for own in game.flags):
        game.team_points[carrier.team] = game.team_points.get(carrier.team, 0) + 1
        game.emit_cue(Cue.FLAG_CAPTURED, carrier)
        return None
    return carrier.id

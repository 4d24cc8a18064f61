"""Texts about how a battle round ended: who won, and who knocked out whom."""

from collections.abc import Sequence

from bomber.model.goal import Ending
from bomber.model.units import TICKS_PER_SECOND
from bomber.model.words import counted
from bomber.modes.seats import team_name
from bomber.sim import Game
from bomber.sim.battle.contests import points, winning_team
from bomber.sim.state.entities import Player
from bomber.sim.state.events import Cause, PlayerDied

CAUSE_WORDS = {Cause.OWN_BOMB: "their own bomb", Cause.ENEMY: "a monster", Cause.CLOSING_WALLS: "the walls"}


def outcome_of(game: Game, ends_the_match: bool = False) -> str:
    party, winner = game.setup.party, winning_team(game)
    if winner is None:
        return "A draw!"
    who = (
        team_name(winner) if party.has_teams else party.name_of([player.team for player in game.players].index(winner))
    )
    return f"{who} {'wins the match!' if ends_the_match else 'takes the round'}"


def fate_of(game: Game, player: Player, deaths: Sequence[PlayerDied]) -> str:
    """Returns a few words on how a player did in the round, for the scoreboard."""
    if game.goal.ending is Ending.CROWN:
        return f"{points(game)[player.team] / TICKS_PER_SECOND:.1f} s with the crown"
    if game.goal.ending is Ending.PAINT:
        return f"{counted(points(game)[player.team], 'cell')} painted"
    own_deaths = [death for death in deaths if death.player == player.id]
    if player.died_at is None:
        return "Came back, and survived" if own_deaths else "Survived"
    # A guest that had a desync may have missed the death.
    return f"Hit by {_culprit(game, own_deaths[-1])}" if own_deaths else "Out"


def how_the_round_ended(game: Game, deaths: Sequence[PlayerDied]) -> str:
    """Returns a sentence about the deaths that ended the round, or "" if it ended in another way."""
    last_deaths = [death for death in deaths if death.tick == game.tick and game.goal.ending is Ending.LAST_STANDING]
    return ", and ".join(
        f"{game.setup.party.name_of(death.player)} was hit by {_culprit(game, death)}" for death in last_deaths
    )


def _culprit(game: Game, death: PlayerDied) -> str:
    return CAUSE_WORDS[death.cause] if death.rival is None else game.setup.party.name_of(death.rival)

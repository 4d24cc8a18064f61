"""Texts about how a battle round ended: who won, and who knocked out whom."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from bomber.language import N_, _, format_number, format_sentences, ngettext, pack_text
from bomber.model.goal import Ending
from bomber.model.pack import Pack
from bomber.model.terrain_kind import WALL
from bomber.model.units import TICKS_PER_SECOND
from bomber.modes.seats import team_name
from bomber.sim import Game
from bomber.sim.battle.contests import points, winning_team
from bomber.sim.state.entities import Player
from bomber.sim.state.events import Cause, PlayerDied

# These two tables say how a player died, in a few words and in a sentence. The key None is for a hit by a rival.
FATES = {
    None: N_("Hit by {rival}"),
    Cause.OWN_BOMB: N_("Hit by their own bomb"),
    Cause.ENEMY: N_("Hit by a monster"),
    Cause.CLOSING_WALLS: N_("Hit by the walls"),
    Cause.TERRAIN: N_("Hurt by {terrain}"),
}
SENTENCES = {
    None: N_("{name} was hit by {rival}."),
    Cause.OWN_BOMB: N_("{name} was hit by their own bomb."),
    Cause.ENEMY: N_("{name} was hit by a monster."),
    Cause.CLOSING_WALLS: N_("{name} was hit by the walls."),
    Cause.TERRAIN: N_("{name} was hurt by {terrain}."),
}


def outcome_text(game: Game, ends_the_match: bool = False) -> str:
    party, winner = game.setup.party, winning_team(game)
    if winner is None:
        return _("A draw!")
    who = (
        team_name(winner)
        if party.has_teammates
        else party.name_of([player.team for player in game.players].index(winner))
    )
    return _("{name} wins the match!", name=who) if ends_the_match else _("{name} takes the round", name=who)


def player_result_text(game: Game, pack: Pack, player: Player, deaths: Sequence[PlayerDied]) -> str:
    """Returns a few words on how a player did in the round, for the scoreboard."""
    scored = points(game)[player.team]
    match game.goal.ending:
        case Ending.CROWN:
            return _("{seconds} s with the crown", seconds=format_number(scored / TICKS_PER_SECOND, places=1))
        case Ending.HILL:
            return _("{seconds} s on the hill", seconds=format_number(scored / TICKS_PER_SECOND, places=1))
        case Ending.PAINT:
            return ngettext("{count} cell painted", "{count} cells painted", scored)
        case Ending.FLAGS:
            return ngettext("{count} flag captured", "{count} flags captured", scored)
    own_deaths = [death for death in deaths if death.player == player.id]
    if player.died_at is None:
        return _("Came back, and survived") if own_deaths else _("Survived")
    # A guest that had a desync may have missed the death.
    return _worded(game, pack, own_deaths[-1], FATES) if own_deaths else _("Out")


def how_the_round_ended(game: Game, pack: Pack, deaths: Sequence[PlayerDied]) -> str:
    """Returns a sentence about each of the deaths that ended the round, or "" if it ended in another way."""
    last_deaths = [death for death in deaths if death.tick == game.tick and game.goal.ending is Ending.LAST_STANDING]
    return format_sentences(_worded(game, pack, death, SENTENCES) for death in last_deaths)


def _worded(game: Game, pack: Pack, death: PlayerDied, messages: Mapping[Cause | None, str]) -> str:
    name_of = game.setup.party.name_of
    # If some other terrain than walls closes in at the end of a round, the text names that terrain.
    if death.cause is Cause.CLOSING_WALLS and game.rules.closing_kind != WALL:
        death = replace(death, cause=Cause.TERRAIN, terrain_kind=game.rules.closing_kind)
    if death.rival is None:
        terrain = pack_text(pack.terrain_looks[death.terrain_kind].title) if death.terrain_kind else ""
        return _(messages[death.cause], name=name_of(death.player), terrain=terrain)
    return _(messages[None], name=name_of(death.player), rival=name_of(death.rival))

"""How players and teams are told apart: by colour, and also by shape for colour-blind players."""

from bomber.model.artwork import Colour
from bomber.model.party import Party
from bomber.model.theme import HERO_COLOURS
from bomber.sim.battle.match import team_letter
from bomber.ui.draw import textures

HERO_COLOUR_INDEX_BY_TEAM = 1, 4, 0, 7, 6, 5, 3, 2  # The first teams get the colours that are least alike.


def hero_sheet(party: Party, player: int) -> textures.Sheet:
    return textures.HEROES[party.hero_of(player)]


def team_style_index(party: Party, team: int) -> int:
    """Returns the index of a team's colour and paint pattern. If nobody shares a team, each has their hero's."""
    return (
        HERO_COLOUR_INDEX_BY_TEAM[team % len(HERO_COLOUR_INDEX_BY_TEAM)]
        if party.has_teammates
        else party.hero_of(party.teams.index(team))
    )


def player_colour(party: Party, player: int) -> Colour:
    # `teams` is empty outside a battle. In one, even a lone player has a team.
    return HERO_COLOURS[team_style_index(party, party.teams[player]) if party.teams else party.hero_of(player)]


def label_of(party: Party, player: int) -> str:
    """Returns a player's name, with any team letter first, since a long name may be cut short."""
    name = party.name_of(player)
    return f"{team_letter(party.teams[player])} · {name}" if party.has_teammates else name

"""A battle of several rounds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from string import ascii_uppercase

from bomber.model.grid import distance
from bomber.model.level import Level
from bomber.model.party import Party
from bomber.model.rules import Rules
from bomber.sim.game import Setup


@dataclass(frozen=True)
class Match:
    teams: tuple[int, ...]  # Each player's.
    rounds_to_win: int
    winners: tuple[int | None, ...] = ()  # Each round's team, or None for a draw.

    def after(self, winner: int | None) -> "Match":
        return replace(self, winners=(*self.winners, winner))

    def wins(self, team: int) -> int:
        return self.winners.count(team)

    @property
    def champion(self) -> int | None:
        return next((team for team in self.teams if self.wins(team) >= self.rounds_to_win), None)


def team_letter(team: int) -> str:
    return ascii_uppercase[team % len(ascii_uppercase)]


def battle_round(
    level: Level, rules: Rules, teams: Sequence[int], has_monsters: bool, friendly_fire: bool = False
) -> Setup:
    """Two players face each other from the starts furthest apart."""
    first, *others = level.starts
    if len(teams) == 2:
        others.sort(key=lambda start: -distance(first, start))
    level = replace(level, starts=(first, *others), enemies=level.enemies if has_monsters else {})
    return Setup(level, rules, Party.for_battle(teams, friendly_fire))

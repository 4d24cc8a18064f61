"""A battle of several rounds."""

from dataclasses import dataclass, replace
from string import ascii_uppercase

from bomber.model.grid import distance
from bomber.model.level import Level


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


def set_for_battle(level: Level, players: int, has_monsters: bool) -> Level:
    """Two players face each other from the starts furthest apart."""
    first, *others = level.starts
    if players == 2:
        others.sort(key=lambda start: -distance(first, start))
    return replace(level, starts=(first, *others), enemies=level.enemies if has_monsters else {})

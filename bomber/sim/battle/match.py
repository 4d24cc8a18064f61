"""A battle of several rounds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from string import ascii_uppercase

from bomber.model.goal import Ending
from bomber.model.grid import Cell, distance
from bomber.model.level import Level
from bomber.model.party import Party
from bomber.model.rules import Rules
from bomber.sim.state.game import Setup


@dataclass(frozen=True)
class Match:
    teams: tuple[int, ...]  # Each player's team.
    rounds_to_win: int
    winning_teams: tuple[int | None, ...] = ()  # The team that won each round, or None for a draw.

    def after(self, winner: int | None) -> "Match":
        return replace(self, winning_teams=(*self.winning_teams, winner))

    def wins(self, team: int) -> int:
        return self.winning_teams.count(team)

    @property
    def champion_team(self) -> int | None:
        return next((team for team in self.teams if self.wins(team) >= self.rounds_to_win), None)


def team_letter(team: int) -> str:
    return ascii_uppercase[team % len(ascii_uppercase)]


def battle_round(level: Level, rules: Rules, party: Party, has_monsters: bool) -> Setup:
    """Returns the setup of one round, with the players' starts as far apart as possible."""
    starts = starts_furthest_apart_first(level.starts, party.player_count)
    if level.goal.ending is Ending.FLAGS and party.has_teammates:
        starts = _with_teams_together(starts, party.teams)
    return Setup(replace(level, starts=starts, enemies=level.enemies if has_monsters else {}), rules, party)


def _with_teams_together(starts: Sequence[Cell], teams: Sequence[int]) -> tuple[Cell, ...]:
    """Swaps the players' starts round, so that the teams stand side by side from left to right."""
    players_by_team = sorted(range(len(teams)), key=teams.__getitem__)
    start_of = dict(zip(players_by_team, sorted(starts[: len(teams)]), strict=False))
    return *(start_of[player] for player in sorted(start_of)), *starts[len(teams) :]


def starts_furthest_apart_first(starts: Sequence[Cell], players: int) -> tuple[Cell, ...]:
    """Reorders the starts so that the players get those that lie furthest apart."""

    def gaps(chosen: Sequence[Cell]) -> list[int]:
        """The distances between the starts, smallest first, so that `max` picks the widest smallest gap."""
        return sorted(distance(*pair) for pair in combinations(chosen, 2))

    taken = max(combinations(starts, players), key=gaps, default=())
    return *taken, *(start for start in starts if start not in taken)

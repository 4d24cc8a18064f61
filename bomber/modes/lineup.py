"""Who has joined a game together, and what they have agreed on."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from bomber.model.pack import LevelSpec, Pack
from bomber.model.party import MOST_PLAYERS
from bomber.modes.battle import USUAL_ROUNDS_TO_WIN, Terms
from bomber.modes.seats import Device, Seat


class GameType(StrEnum):
    BATTLE = "Battle"
    CAMPAIGN = "Co-op campaign"
    ENDLESS = "Co-op endless"


@dataclass
class Lineup:
    pack: Pack
    seats: list[Seat] = field(default_factory=list)
    game_type: GameType = GameType.BATTLE
    arena: LevelSpec | None = None  # None takes each in turn.
    rounds_to_win: int = USUAL_ROUNDS_TO_WIN
    has_monsters: bool = False
    friendly_fire: bool = False

    def __post_init__(self) -> None:
        self.game_type = self.game_types[0]

    @property
    def game_types(self) -> list[GameType]:
        return [each for each in GameType if (self.pack.arenas if each is GameType.BATTLE else self.pack.levels)]

    @property
    def arenas(self) -> list[LevelSpec]:
        chosen = [self.arena] if self.arena else self.pack.arenas
        return [arena for arena in chosen if arena.template.start_count >= len(self.seats)]

    @property
    def terms(self) -> Terms:
        return Terms(self.arenas, self.rounds_to_win, self.has_monsters, self.friendly_fire)

    @property
    def obstacle(self) -> str | None:
        """Why the game can't start yet."""
        if len(self.seats) < 2:
            return "It takes two. Join, or add a bot."
        if self.game_type is not GameType.BATTLE:
            return None if any(seat.device for seat in self.seats) else "Co-op needs a person."
        if len({seat.team for seat in self.seats}) < 2:
            return "Everyone is on the same team."
        return None if self.arenas else f"The arena has fewer than {len(self.seats)} starts."

    def has(self, device: Device) -> bool:
        return any(seat.device == device for seat in self.seats)

    def join(self, device: Device) -> bool:
        """With no place free, a person takes a bot's."""
        bots = [index for index, seat in enumerate(self.seats) if seat.skill]
        if len(self.seats) < MOST_PLAYERS:
            self.seats.append(Seat(device, team=self._free_team()))
        elif bots:
            self.seats[bots[-1]] = Seat(device, team=self.seats[bots[-1]].team)
        return self.has(device)

    def leave(self, device: Device) -> None:
        self.seats = [seat for seat in self.seats if seat.device != device]

    def cycle_place(self, index: int) -> None:
        """An empty place gets a bot, a bot the next skill, and after the last skill the place is empty again."""
        skills = list(self.pack.skills.values())
        if index >= len(self.seats):
            self.seats.append(Seat(skill=skills[0], team=self._free_team()))
        elif (skill := self.seats[index].skill) and skill != skills[-1]:
            self.seats[index] = replace(self.seats[index], skill=skills[skills.index(skill) + 1])
        else:
            del self.seats[index]

    def cycle_team(self, index: int) -> None:
        self.seats[index] = replace(self.seats[index], team=(self.seats[index].team + 1) % MOST_PLAYERS)

    def _free_team(self) -> int:
        return min(set(range(MOST_PLAYERS)) - {seat.team for seat in self.seats})

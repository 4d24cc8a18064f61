"""Who has joined a game together, and what they have agreed on."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum, auto

from msgspec import structs

from bomber.language import _, ngettext
from bomber.model.pack import LevelSpec, Pack
from bomber.model.party import MOST_PLAYERS
from bomber.model.skill import Skill
from bomber.modes.seats import DEFAULT_BOT_SKILL, Device, Seat, profiles_of
from bomber.modes.terms import arenas_for
from bomber.saves.match import MatchSettings, PlayerProfile
from bomber.saves.store import Store


class GameType(StrEnum):
    BATTLE = auto()
    CAMPAIGN = auto()
    ENDLESS = auto()


class LobbyState:
    """The seats and settings of a lobby.

    Choices are saved. Next time the bots are seated at once, and a person's hero and name return when their device
    joins.
    """

    is_editable = True  # Whether this machine may change it. A guest only sees the host's lobby.

    def __init__(self, pack: Pack, store: Store[MatchSettings]) -> None:
        self.pack, self._store = pack, store
        self.game_type = self.game_types[0]
        self.seats: list[Seat] = []
        for skill, profile in self.settings.bots[:MOST_PLAYERS]:
            if skill in pack.skills:
                self.seats.append(self._new_seat(device=None, skill=pack.skills[skill], wanted=profile))
        self.assign_teams()

    @property
    def settings(self) -> MatchSettings:
        return self._store.value

    @property
    def game_types(self) -> list[GameType]:
        return [
            game_type
            for game_type in GameType
            if (self.pack.arenas if game_type is GameType.BATTLE else self.pack.levels)
        ]

    @property
    def arenas(self) -> list[LevelSpec]:
        return arenas_for(len(self.seats), self.pack, self.settings)

    @property
    def why_it_cannot_start(self) -> str | None:
        """Why the game can't start yet, in words for the players, or None if it can."""
        if len(self.seats) < 2:
            return _("It takes two. Join, or add a bot.")
        if self.game_type is not GameType.BATTLE:
            return None if any(seat.device for seat in self.seats) else _("Co-op needs a person.")
        if len({seat.team for seat in self.seats}) < 2:
            return _("Everyone is on the same team.")
        if self.arenas:
            return None
        arenas_of_any_size = arenas_for(players=1, pack=self.pack, settings=self.settings)
        if not arenas_of_any_size:
            return _("The arena's map is broken. Look under Packs.")
        return ngettext(
            "The arena has fewer than {count} start.", "The arena has fewer than {count} starts.", len(self.seats)
        )

    def change_settings(self, change: Callable[[MatchSettings], object]) -> None:
        self._store.change(change)

    def assign_teams(self) -> None:
        """Assigns the seats to the teams in turn."""
        self.seats = [
            replace(seat, team=seat_index % self.settings.team_count) for seat_index, seat in enumerate(self.seats)
        ]

    def has_joined(self, device: Device) -> bool:
        return any(seat.device == device for seat in self.seats)

    def profile_for(self, device: Device) -> PlayerProfile | None:
        """The hero and name that were last chosen with this device, if it is one of this machine's."""
        return self._store.value.people.get(device.key) if device.machine is None else None

    def join(self, device: Device, profile: PlayerProfile | None = None) -> bool:
        """Seats a person before the bots, instead of the last bot if need be. Returns whether there was room."""
        people = sum(1 for seat in self.seats if seat.device is not None)
        if people < MOST_PLAYERS:
            del self.seats[MOST_PLAYERS - 1 :]
            self.seats.insert(people, self._new_seat(device, skill=None, wanted=profile or self.profile_for(device)))
            self._save_the_seats()
        return self.has_joined(device)

    def join_late(self, device: Device, profile: PlayerProfile | None, may_give_way: Callable[[Seat], bool]) -> None:
        """Seats a person in mid-game, moving nobody. With no room, they take the last seat that may give way."""
        seats, is_a_battle = self.seats, self.game_type is GameType.BATTLE
        if len(seats) < MOST_PLAYERS and (not is_a_battle or arenas_for(len(seats) + 1, self.pack, self.settings)):
            seats.append(self._new_seat(device, skill=None, wanted=profile))
        elif seat_indexes := [seat_index for seat_index, seat in enumerate(seats) if may_give_way(seat)]:
            team = seats.pop(seat_indexes[-1]).team
            seats.insert(seat_indexes[-1], replace(self._new_seat(device, skill=None, wanted=profile), team=team))

    def leave(self, device: Device) -> None:
        self.seats = [seat for seat in self.seats if seat.device != device]
        self._save_the_seats()

    def add_a_bot(self) -> None:
        """Adds a bot with the same skill as the last bot."""
        skills = [self.pack.skills[DEFAULT_BOT_SKILL], *(seat.bot_skill for seat in self.seats if seat.bot_skill)]
        self.seats.append(self._new_seat(device=None, skill=skills[-1], wanted=None))
        self._save_the_seats()

    def remove(self, seat_index: int) -> None:
        del self.seats[seat_index]
        self._save_the_seats()

    def reseat(self, seat_index: int, seat: Seat) -> None:
        """Replaces a seat. Whoever had its new hero gets its old one, so that no two players look alike."""
        old, new = profiles_of(self.seats)[seat_index], seat.profile
        for other, profile in enumerate(profiles_of(self.seats)):
            if new and other != seat_index and profile.hero == new.hero:
                self.seats[other] = replace(self.seats[other], profile=structs.replace(profile, hero=old.hero))
        self.seats[seat_index] = seat
        self._save_the_seats()

    def _new_seat(self, device: Device | None, skill: Skill | None, wanted: PlayerProfile | None) -> Seat:
        # There are exactly as many heroes as seats, so one is always free.
        free_heroes = set(range(MOST_PLAYERS)) - {profile.hero for profile in profiles_of(self.seats)}
        profile = wanted or PlayerProfile(hero=min(free_heroes))
        hero = profile.hero if profile.hero in free_heroes else min(free_heroes)
        return Seat(device, skill, self._team_for_a_newcomer(), structs.replace(profile, hero=hero))

    def _team_for_a_newcomer(self) -> int:
        """Returns a team of their own if there is room for another, and otherwise the smallest."""
        sizes, most_teams = Counter(seat.team for seat in self.seats), self.settings.team_count
        # A `team_count` of MOST_PLAYERS is the setting for everyone to have a team of their own.
        if most_teams == MOST_PLAYERS and 1 < len(sizes) < len(self.seats):
            most_teams = len(sizes)  # The players have formed teams by hand.
        if len(sizes) < most_teams:
            return min(set(range(MOST_PLAYERS)) - sizes.keys())
        return min(sorted(sizes), key=sizes.__getitem__)

    def _save_the_seats(self) -> None:
        seated = list(zip(self.seats, profiles_of(self.seats), strict=True))
        people = {seat.device.key: profile for seat, profile in seated if seat.device and seat.is_a_person_here}
        bots = [(seat.bot_skill.name, profile) for seat, profile in seated if seat.bot_skill]

        def note(settings: MatchSettings) -> None:
            settings.people |= people
            settings.bots = bots

        if bots != self.settings.bots or not people.items() <= self.settings.people.items():
            self.change_settings(note)

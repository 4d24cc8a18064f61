"""The host's lobby as a guest sees it. The guest's changes are only requests, which the host may grant."""

from collections.abc import Callable

from msgspec import structs

from bomber.model.pack import Pack
from bomber.model.party import MOST_PLAYERS
from bomber.modes.lobby_state import LobbyState
from bomber.modes.seats import Device, Seat
from bomber.net.protocol.match_config import seat_request_of, seats_from_wire
from bomber.net.protocol.messages import Lobby, Seating, require_valid_message
from bomber.saves.match import MatchSettings, PlayerProfile
from bomber.saves.store import Store


class GuestsLobbyState(LobbyState):
    is_editable = False

    def __init__(self, pack: Pack, store: Store[MatchSettings], first_device: Device) -> None:
        self._hosts_settings = MatchSettings()  # It comes first, as the base class reads `settings` while it sets up.
        super().__init__(pack, store)
        # The profile of each player on this machine who wants a seat.
        self._requests = {first_device: self.profile_for(first_device)}
        self._wanted_teams: dict[Device, int] = {}  # Each request is kept until the host has granted it.

    @property
    def settings(self) -> MatchSettings:
        return self._hosts_settings

    @property
    def seating(self) -> Seating:
        """The message that asks the host for seats for this guest's players."""
        requests, teams = self._requests.items(), self._wanted_teams
        return Seating([seat_request_of(device, profile, teams.get(device)) for device, profile in requests])

    def take(self, lobby: Lobby, own_machine: int) -> None:
        """Copies the game type, settings and seats from the host's lobby."""
        require_valid_message(lobby.game_type in self.game_types, "no such game")
        self.game_type, self._hosts_settings = lobby.game_type, lobby.settings
        self.seats = seats_from_wire(lobby.seats, self.pack, own_machine)
        # Only the requests for a team that the host has not granted yet are kept.
        self._wanted_teams = {
            seat.device: self._wanted_teams[seat.device]
            for seat in self.seats
            if seat.device and self._wanted_teams.get(seat.device, seat.team) != seat.team
        }

    def keep_the_seats_held(self) -> None:
        """Requests the seats that the host still holds for this guest, who forgot them if the program restarted."""
        held = {seat.device: seat.profile for seat in self.seats if seat.device and seat.is_a_person_here}
        self._requests = held or self._requests

    def change_settings(self, change: Callable[[MatchSettings], object]) -> None:
        """Does nothing, because only the host changes the match settings."""

    def assign_teams(self) -> None:
        """Does nothing, because only the host sorts everyone into teams."""

    def has_joined(self, device: Device) -> bool:
        return device in self._requests

    def join(self, device: Device, profile: PlayerProfile | None = None) -> bool:
        if len(self._requests) < MOST_PLAYERS:
            self._requests[device] = profile or self.profile_for(device)
        return self.has_joined(device)

    def leave(self, device: Device) -> None:
        self._requests.pop(device, None)

    def remove(self, seat_index: int) -> None:
        if device := self.seats[seat_index].device:
            self.leave(device)

    def reseat(self, seat_index: int, seat: Seat) -> None:
        """Shows a changed team or profile at once, and saves the profile here."""
        if (device := seat.device) in self._requests and seat.profile:
            if seat.team != self.seats[seat_index].team:
                self._wanted_teams[device] = seat.team
            self.seats[seat_index], self._requests[device] = seat, seat.profile
            # The seat's handicap was set by the host, so the one that is saved on this machine is kept instead.
            profile_to_save = structs.replace(
                seat.profile, handicap=(self.profile_for(device) or PlayerProfile()).handicap
            )
            self._store.change(lambda settings: settings.people.update({device.key: profile_to_save}))

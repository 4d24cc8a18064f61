"""The host's record of its guests, and their seats in the lobby."""

from dataclasses import dataclass, field, replace
from itertools import count

from msgspec import structs

from bomber.modes.lobby_state import LobbyState
from bomber.modes.seats import Device, Seat, profiles_of
from bomber.net.host.handshake import new_secret
from bomber.net.protocol.channel import Channel
from bomber.net.protocol.match_config import device_of
from bomber.net.protocol.messages import Hello, Machine, SeatRequest
from bomber.net.protocol.pack_transfer import PackTransfer
from bomber.saves.match import PlayerProfile


@dataclass(eq=False)
class RemoteGuest:
    """A guest's machine, as the host sees it."""

    machine_number: int
    name: str
    return_ticket: bytes  # A secret with which the guest can reconnect and reclaim its seats.
    channel: Channel | None = None  # None while the guest is disconnected.
    has_the_pack: bool = False
    transfer: PackTransfer | None = None  # Set while the guest lacks the pack.
    requests: list[SeatRequest] = field(default_factory=list)

    @property
    def has_finished_handshake(self) -> bool:
        """Whether the guest is connected and has finished the handshake."""
        return self.channel is not None and self.has_the_pack

    @property
    def wants_the_pack(self) -> bool:
        """Whether the guest lacks the pack, and has accepted the offer to send it."""
        return self.transfer is not None and self.transfer.is_wanted

    @property
    def awaits_pack_approval(self) -> bool:
        """Whether the guest wants the pack, and the host has yet to say yes or no."""
        return self.transfer is not None and self.transfer.is_wanted and not self.transfer.is_allowed

    @property
    def is_away(self) -> bool:
        return self.channel is None or self.channel.is_quiet

    @property
    def roster_entry(self) -> Machine:
        name = next((request.profile.name for request in self.requests if request.profile), self.name)
        is_here = self.has_finished_handshake and not self.is_away
        ping_ms = self.channel.link.ping_ms if self.channel and is_here else None
        return Machine(self.machine_number, name, ping_ms, self.wants_the_pack)


class GuestList:
    def __init__(self, lobby_state: LobbyState) -> None:
        self._lobby_state = lobby_state
        self._machine_numbers = count(1)  # The host is machine 0.
        self.members: list[RemoteGuest] = []

    def guest_for(self, hello: Hello) -> RemoteGuest:
        """Returns the known guest whose ticket is in the greeting, or else a new one that is not yet listed."""
        for known in self.members:
            # A ticket that was read from a file may belong to another window, which keeps its seats unless it is away.
            if known.return_ticket == hello.return_ticket and (hello.is_reconnecting or known.is_away):
                return known
        return RemoteGuest(next(self._machine_numbers), hello.name, new_secret())

    def has_a_seat(self, guest: RemoteGuest) -> bool:
        return any(seat.machine == guest.machine_number for seat in self._lobby_state.seats)

    def seats_with_the_pack(self) -> list[Seat]:
        """Returns all the seats but those of guests who are still getting the pack."""
        waiting = {member.machine_number for member in self.members if member.wants_the_pack}
        return [seat for seat in self._lobby_state.seats if seat.machine not in waiting]

    def forget(self, guest: RemoteGuest) -> None:
        """Forgets a guest. The bots that play on in its seats don't keep its players' names."""
        self.members = [member for member in self.members if member is not guest]
        for seat_index, seat in enumerate(self._lobby_state.seats):
            if seat.machine == guest.machine_number and seat.profile:
                self._lobby_state.seats[seat_index] = replace(seat, profile=structs.replace(seat.profile, name=""))

    def seat_as_requested(self) -> None:
        """Gives the guests the seats that they request, and frees their other seats.

        This is for the lobby, where no seat is held for a guest who is disconnected.
        """
        requested = self._requested_profiles()
        for seat in self._lobby_state.seats:
            belongs_to_a_guest = seat.machine is not None
            if seat.device and belongs_to_a_guest and seat.device not in requested:
                self._lobby_state.leave(seat.device)
        for device, profile in requested.items():
            if not self._lobby_state.has_joined(device):
                self._lobby_state.join(device, profile)

    def seat_the_latecomers(self) -> None:
        """Seats players who joined during play, if need be in place of bots or of disconnected guests."""
        present = {member.machine_number for member in self.members if member.channel}

        def can_be_replaced(seat: Seat) -> bool:
            return not seat.is_a_person_here and seat.machine not in present

        unanswered = {member.machine_number for member in self.members if member.awaits_pack_approval}
        for device, profile in self._requested_profiles().items():
            if not (self._lobby_state.has_joined(device) or device.machine in unanswered):
                self._lobby_state.join_late(device, profile, can_be_replaced)

    def apply_profiles(self, guest: RemoteGuest) -> None:
        """Gives a guest's players the names that they request, and the heroes too unless another person has them.

        The host decides the rest of each profile.
        """
        requested = {device_of(request, guest.machine_number): request.profile for request in guest.requests}
        for seat_index in range(len(self._lobby_state.seats)):
            seats, profiles = self._lobby_state.seats, profiles_of(self._lobby_state.seats)
            if (device := seats[seat_index].device) and (wanted := requested.get(device)):
                taken = {seated.hero for seat, seated in zip(seats, profiles, strict=True) if seat.device}
                hero = profiles[seat_index].hero if wanted.hero in taken else wanted.hero
                profile = structs.replace(profiles[seat_index], hero=hero, name=wanted.name)
                self._lobby_state.reseat(seat_index, replace(seats[seat_index], profile=profile))

    def apply_teams(self, guest: RemoteGuest) -> None:
        """Moves a guest's players to the teams that they ask for."""
        wanted = {device_of(request, guest.machine_number): request.team for request in guest.requests}
        for seat_index, seat in enumerate(self._lobby_state.seats):
            if seat.device and (team := wanted.get(seat.device)) is not None:
                self._lobby_state.reseat(seat_index, replace(seat, team=team))

    def forget_the_absent(self) -> None:
        """Forgets the disconnected guests who have no seat to come back to."""
        seated = {seat.machine for seat in self._lobby_state.seats}
        self.members = [member for member in self.members if member.channel or member.machine_number in seated]

    def _requested_profiles(self) -> dict[Device, PlayerProfile | None]:
        """Returns the requested profile of each guest's player, by device. Only the host may set a handicap."""
        return {
            device_of(request, guest.machine_number): request.profile and structs.replace(request.profile, handicap=0)
            for guest in self.members
            if guest.has_finished_handshake or guest.wants_the_pack
            for request in guest.requests
        }

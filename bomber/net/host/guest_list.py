"""The host's record of its guests, and their seats in the line-up.

A persona is a player's hero, name and handicap.
"""

from dataclasses import dataclass, field, replace
from itertools import count

from msgspec import structs

from bomber.modes.lineup import Lineup
from bomber.modes.seats import Device, Seat, personas_of
from bomber.net.host.handshake import new_secret
from bomber.net.protocol.channel import Channel
from bomber.net.protocol.match_config import device_of
from bomber.net.protocol.messages import Hello, Machine, SeatRequest
from bomber.net.protocol.pack_transfer import PackTransfer
from bomber.saves.match import Persona


@dataclass(eq=False)
class RemoteGuest:
    """A guest's machine, as the host sees it."""

    number: int  # The machine's number. Its seats and devices hold it as `machine`, which is None for the host's own.
    name: str
    return_ticket: bytes  # A secret with which the guest can reconnect and reclaim its seats.
    channel: Channel | None = None  # None while the guest is disconnected.
    has_the_pack: bool = False
    transfer: PackTransfer | None = None  # Set while the guest lacks the pack.
    requests: list[SeatRequest] = field(default_factory=list)

    @property
    def is_in(self) -> bool:
        """Whether the guest is connected and has finished the handshake."""
        return self.channel is not None and self.has_the_pack

    @property
    def wants_the_pack(self) -> bool:
        return self.transfer is not None and self.transfer.is_wanted

    @property
    def awaits_an_answer(self) -> bool:
        """Whether the guest wants the pack, and the host has yet to say yes or no."""
        return self.transfer is not None and self.transfer.is_wanted and not self.transfer.is_allowed

    @property
    def is_away(self) -> bool:
        return self.channel is None or self.channel.is_quiet

    @property
    def roster_entry(self) -> Machine:
        """This guest's entry in the roster."""
        name = next((request.persona.name for request in self.requests if request.persona), self.name)
        is_here = self.is_in and not self.is_away
        ping_ms = self.channel.link.ping_ms if self.channel and is_here else None
        return Machine(self.number, name, ping_ms, self.wants_the_pack)


class GuestList:
    def __init__(self, lineup: Lineup) -> None:
        self._lineup, self._numbers = lineup, count(1)
        self.members: list[RemoteGuest] = []

    def guest_for(self, hello: Hello) -> RemoteGuest:
        """Returns the known guest whose ticket is in the greeting, or else a new one that is not yet listed."""
        for known in self.members:
            if known.return_ticket == hello.return_ticket and (hello.is_reconnecting or known.is_away):
                return known
        return RemoteGuest(next(self._numbers), hello.name, new_secret())

    def has_a_seat(self, guest: RemoteGuest) -> bool:
        return any(seat.machine == guest.number for seat in self._lineup.seats)

    def seats_with_the_pack(self) -> list[Seat]:
        """Returns all the seats but those of guests who are still getting the pack."""
        waiting = {member.number for member in self.members if member.wants_the_pack}
        return [seat for seat in self._lineup.seats if seat.machine not in waiting]

    def forget(self, guest: RemoteGuest) -> None:
        """Forgets a guest. The bots that play on in its seats don't keep its players' names."""
        self.members = [member for member in self.members if member is not guest]
        for place, seat in enumerate(self._lineup.seats):
            if seat.machine == guest.number and seat.persona:
                self._lineup.seats[place] = replace(seat, persona=structs.replace(seat.persona, name=""))

    def seat_as_requested(self) -> None:
        """Gives the guests the seats that they request, and frees their other seats.

        This is for the lobby, where no seat is held for a guest who is disconnected.
        """
        requested = self._requested_personas()
        for seat in self._lineup.seats:
            if seat.device and seat.machine is not None and seat.device not in requested:
                self._lineup.leave(seat.device)
        for device, persona in requested.items():
            if not self._lineup.has(device):
                self._lineup.join(device, persona)

    def seat_the_latecomers(self) -> None:
        """Seats players who joined during play, if need be in place of bots or of disconnected guests."""
        present = {member.number for member in self.members if member.channel}

        def may_give_way(seat: Seat) -> bool:
            return not seat.is_a_person_here and seat.machine not in present

        unanswered = {member.number for member in self.members if member.awaits_an_answer}
        for device, persona in self._requested_personas().items():
            if not (self._lineup.has(device) or device.machine in unanswered):
                self._lineup.join_late(device, persona, may_give_way)

    def apply_personas(self, guest: RemoteGuest) -> None:
        """Gives a guest's players the names that they request, and the heroes too unless another person has them.

        The host decides the rest of each persona.
        """
        requested = {device_of(request, guest.number): request.persona for request in guest.requests}
        for place in range(len(self._lineup.seats)):
            seats, personas = self._lineup.seats, personas_of(self._lineup.seats)
            if (device := seats[place].device) and (wanted := requested.get(device)):
                taken = {seated.hero for seat, seated in zip(seats, personas, strict=True) if seat.device}
                hero = personas[place].hero if wanted.hero in taken else wanted.hero
                persona = structs.replace(personas[place], hero=hero, name=wanted.name)
                self._lineup.reseat(place, replace(seats[place], persona=persona))

    def forget_the_absent(self) -> None:
        """Forgets the disconnected guests who have no seat to come back to."""
        seated = {seat.machine for seat in self._lineup.seats}
        self.members = [member for member in self.members if member.channel or member.number in seated]

    def _requested_personas(self) -> dict[Device, Persona | None]:
        """Returns the requested persona of each guest's player, by device. Only the host may set a handicap."""
        return {
            device_of(request, guest.number): request.persona and structs.replace(request.persona, handicap=0)
            for guest in self.members
            if guest.is_in or guest.wants_the_pack
            for request in guest.requests
        }

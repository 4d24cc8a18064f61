"""A simulated network in memory. Its delays and losses come from a seed, and the caller advances its clock."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count
from random import Random

from bomber.net.link import Address, Link, ListenSettings, NearbyGame
from tools.network.conditions import PERFECT_LINK, LinkConditions

LARGEST_DATAGRAM = 1162  # In bytes. This much fits in a packet of 1,200 bytes, which every QUIC link can carry.


class World:
    """What all the simulated machines share: the time, the random numbers and the hosts that are listening."""

    def __init__(self, seed: int = 0) -> None:
        # `order` numbers the datagrams, so that those due at the same time arrive in the order they were sent.
        self.seconds, self.rng, self.order = 0.0, Random(seed), count()
        self.listeners: list[MemoryListener] = []


@dataclass
class MemoryNetwork:
    """One machine's transport in a simulated world. A link has the conditions of the machine that dialled."""

    world: World
    conditions: LinkConditions = PERFECT_LINK
    is_unplugged: bool = False
    why_unavailable: str | None = None
    links: list["MemoryLink"] = field(default_factory=list)
    open_browsers: int = 0  # How many searches for nearby games are running.

    def listen(self, listen_settings: ListenSettings, name: str) -> "MemoryListener":
        relay = listen_settings.relay and "https://relay.example.org"
        # The random bytes stand in for the host's public key. The IP address is one that is reserved for examples.
        address = Address(self.world.rng.randbytes(32), ("192.0.2.1:1",), relay or None)
        self.world.listeners.append(listener := MemoryListener(self, address, name, listen_settings))
        return listener

    def dial(self, address: Address) -> "MemoryLink":
        self.links.append(near := MemoryLink(own=self, caller=self))
        for listener in self.world.listeners:
            if listener.address.key == address.key and not (self.is_unplugged or listener.network.is_unplugged):
                near.far = far = MemoryLink(own=listener.network, caller=self)
                far.far = near
                listener.callers.append(far)
        return near

    def look_nearby(self) -> "MemoryBrowser":
        self.open_browsers += 1
        return MemoryBrowser(self)

    def shut_down(self) -> None:
        """Does nothing, since this network has no threads or sockets to stop."""


class MemoryLink:
    unsent_bytes = 0  # Nothing ever waits to be sent.

    # `own` is this end's machine, and `caller` is the one that dialled. `far` is the other end of the link.
    def __init__(self, own: MemoryNetwork, caller: MemoryNetwork) -> None:
        self._own, self._caller, self._world = own, caller, own.world
        self.far: MemoryLink | None = None
        self.is_closed = False
        self._datagrams: list[tuple[float, int, bytes]] = []  # A heap of (arrival time, order of sending, data).
        self._stream: list[tuple[float, bytes | None]] = []  # Each is (arrival time, data). None ends the stream.

    @property
    def ping_ms(self) -> int:
        return round(self._caller.conditions.round_trip_ms)

    @property
    def _is_cut(self) -> bool:
        return self.far is None or self._own.is_unplugged or self.far._own.is_unplugged

    def send(self, data: bytes | None) -> None:
        """Sends reliably. Each lost packet costs a round trip and a half, and holds up all that follows."""
        conditions, arrival = self._caller.conditions, self._world.seconds
        while (trip := conditions.trip_seconds(self._world.rng)) is None:
            arrival += 1.5 * conditions.round_trip_ms / 1000
        if self.far and not self.is_closed:
            self.far._stream.append((arrival + trip, data))

    def send_datagram(self, data: bytes) -> None:
        assert len(data) <= LARGEST_DATAGRAM
        trip = self._caller.conditions.trip_seconds(self._world.rng)
        if self.far and trip is not None and not (self._is_cut or self.is_closed):
            heappush(self.far._datagrams, (self._world.seconds + trip, next(self._world.order), data))

    def receive(self) -> list[bytes]:
        arrived, now = [], self._world.seconds
        while self._stream and self._stream[0][0] <= now and not (self._is_cut or self.is_closed):
            if (data := self._stream.pop(0)[1]) is None:
                self.is_closed = True
            else:
                arrived.append(data)
        while self._datagrams and self._datagrams[0][0] <= now:
            arrived.append(heappop(self._datagrams)[2])
        return arrived

    def close(self) -> None:
        self.send(None)
        self.is_closed = True


@dataclass(eq=False)
class MemoryListener:
    network: MemoryNetwork
    address: Address
    name: str
    listen_settings: ListenSettings
    callers: list[Link] = field(default_factory=list)

    def accept(self) -> list[Link]:
        callers, self.callers = self.callers, []
        return callers

    def close(self) -> None:
        self.network.world.listeners = [each for each in self.network.world.listeners if each is not self]


@dataclass
class MemoryBrowser:
    network: MemoryNetwork

    @property
    def games(self) -> Sequence[NearbyGame]:
        listed = (each for each in self.network.world.listeners if each.listen_settings.is_listed)
        return [NearbyGame(each.name, Address(each.address.key, each.address.socket_addresses)) for each in listed]

    def close(self) -> None:
        self.network.open_browsers -= 1

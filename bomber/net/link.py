"""All that a session asks of a network. No call waits."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Protocol

from msgspec import Meta, Struct

USUAL_PORT = 28642
PUBLIC_RELAYS = "public"
MOST_PLACES = 8
LARGEST_TO_A_HOST, LARGEST_TO_A_GUEST = 1200, 2**24  # Bytes in a message. A latecomer gets a whole round in one.


class NetworkError(Exception):
    """In words for the player."""


class Address(Struct, frozen=True, array_like=True):
    key: Annotated[
        bytes, Meta(min_length=32, max_length=32)
    ]  # Public. Only the host that has its other half can answer.
    places: Annotated[tuple[str, ...], Meta(max_length=MOST_PLACES)]  # Each is IP:PORT.
    relay: str | None = None


@dataclass(frozen=True)
class Reach:
    """How a host can be reached."""

    port: int | None = None  # With none, the usual one if it is free.
    public_address: str = ""  # IP:PORT of a router that forwards to it.
    relay: str = ""  # A URL, or PUBLIC_RELAYS.
    is_listed: bool = False  # For those on its own network to see.

    @property
    def is_local(self) -> bool:
        """Whether callers from the internet are turned away."""
        return not (self.public_address or self.relay)


@dataclass(frozen=True)
class Nearby:
    name: str
    address: Address


class Link(Protocol):
    """An encrypted connection."""

    @property
    def is_closed(self) -> bool: ...

    @property
    def ping_ms(self) -> int: ...

    @property
    def unsent_bytes(self) -> int: ...

    def send(self, data: bytes) -> None:
        """It arrives, and in order."""

    def send_datagram(self, data: bytes) -> None:
        """It may be lost or overtaken."""

    def receive(self) -> list[bytes]: ...

    def close(self) -> None:
        """After what has been sent."""


class Listener(Protocol):
    @property
    def address(self) -> Address | None:
        """None until it is ready. Raises NetworkError if it never will be. It follows a change of network."""

    def accept(self) -> list[Link]: ...

    def close(self) -> None: ...


class Lookout(Protocol):
    @property
    def games(self) -> Sequence[Nearby]: ...

    def close(self) -> None: ...


class Network(Protocol):
    """It neither listens nor sends until one of these is called."""

    @property
    def lack(self) -> str | None:
        """Why this machine can't play over it."""

    def listen(self, reach: Reach, name: str) -> Listener: ...

    def dial(self, address: Address) -> Link:
        """What is sent meanwhile waits. A call that fails is a link that closes."""

    def look_nearby(self) -> Lookout: ...

    def wind_up(self) -> None:
        """Gives the last goodbyes a moment to leave, before the program ends."""

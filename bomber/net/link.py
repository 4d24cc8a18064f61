"""The transport interface: all that a session needs from a network. None of its calls block."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Protocol

from msgspec import Meta, Struct

USUAL_PORT = 28642
PUBLIC_RELAYS = "public"
MOST_SOCKET_ADDRESSES = 8
# The largest messages, in bytes. A late joiner gets a whole round in one.
LARGEST_TO_A_HOST, LARGEST_TO_A_GUEST = 1200, 2**24


class NetworkError(Exception):
    """A network failure, with a message for the player."""


class Address(Struct, frozen=True, array_like=True):
    """How to connect to a host, and how to be sure that it is that host."""

    # The host's public key. Only the holder of the private key can answer.
    key: Annotated[bytes, Meta(min_length=32, max_length=32)]
    socket_addresses: Annotated[tuple[str, ...], Meta(max_length=MOST_SOCKET_ADDRESSES)]  # Each is IP:PORT.
    relay: str | None = None


@dataclass(frozen=True)
class ListenSettings:
    """The host's settings for how guests can reach it."""

    port: int | None = None  # None means the default port, if it is free.
    public_address: str = ""  # IP:PORT of a router that forwards to the host.
    relay: str = ""  # A URL, or PUBLIC_RELAYS.
    is_listed: bool = False  # Whether the game is advertised on the local network.

    @property
    def is_local_only(self) -> bool:
        """Whether connections from the internet are refused."""
        return not (self.public_address or self.relay)


@dataclass(frozen=True)
class NearbyGame:
    """A game that was found on the local network."""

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
        """Sends a message reliably and in order."""

    def send_datagram(self, data: bytes) -> None:
        """Sends a message that may be lost or arrive out of order."""

    def receive(self) -> list[bytes]:
        """Returns the messages and datagrams that have arrived since the last call."""

    def close(self) -> None:
        """Closes the link once everything queued has been sent."""


class Listener(Protocol):
    """The host's endpoint, which accepts incoming connections."""

    @property
    def address(self) -> Address | None:
        """The host's current address, or None until the listener is ready.

        Raises NetworkError if it never will be. The address changes when the computer moves to another network.
        """

    def accept(self) -> list[Link]:
        """Returns the connections that have been made since the last call."""

    def close(self) -> None: ...


class GameBrowser(Protocol):
    """A running search for games on the local network."""

    @property
    def games(self) -> Sequence[NearbyGame]: ...

    def close(self) -> None: ...


class Transport(Protocol):
    """A way to host, join and find games. It neither listens nor sends until one of its methods is called."""

    @property
    def why_unavailable(self) -> str | None:
        """Why this computer can't play over this transport, or None if it can."""

    def listen(self, listen_settings: ListenSettings, name: str) -> Listener:
        """Starts to host. `name` is what the game is called where it is advertised on the local network."""

    def dial(self, address: Address) -> Link:
        """Starts to connect to a host. Messages sent meanwhile are queued, and if it fails, the link closes."""

    def look_nearby(self) -> GameBrowser: ...

    def shut_down(self) -> None:
        """Waits a moment before the program ends, so that the last disconnect messages are sent."""

"""The saved network settings. Whether to use a relay is not saved, as the player chooses that each time."""

from typing import Annotated, Literal

from msgspec import Meta

from bomber.saves.store import Document


class NetworkSettings(Document):
    format: Literal[1] = 1
    public_address: str = ""  # The IP:PORT of a router that forwards to this machine when it hosts.
    relay: str = ""  # The URL of the relay to host through. If it is empty, the public relays are used.
    # These let the last host that was joined recognise this guest again, even after a crash.
    last_host: bytes = b""  # That host's public key, which identifies it.
    return_ticket: Annotated[bytes, Meta(max_length=16)] = b""  # The secret that it gave this guest for rejoining.

    def remember_host(self, host_key: bytes, return_ticket: bytes) -> None:
        self.last_host, self.return_ticket = host_key, return_ticket

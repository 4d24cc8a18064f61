"""The saved network settings. Whether to use a relay is not saved, as the player chooses that each time."""

from typing import Annotated, Literal

from msgspec import Meta

from bomber.saves.store import Document


class NetworkSettings(Document):
    format: Literal[1] = 1
    public_address: str = ""
    relay: str = ""
    # These let the last host that was joined recognise this guest again, even after a crash.
    last_host: bytes = b""
    return_ticket: Annotated[bytes, Meta(max_length=16)] = b""

    def remember_host(self, host_key: bytes, return_ticket: bytes) -> None:
        self.last_host, self.return_ticket = host_key, return_ticket

"""What is remembered of playing over the network. Whether a relay is used is not: that is chosen each time."""

from typing import Annotated, Literal

from msgspec import Meta

from bomber.saves.store import Document


class NetworkSettings(Document):
    format: Literal[1] = 1
    public_address: str = ""
    relay: str = ""
    # By which the last host that was joined knows this guest again, even after a crash.
    last_host: bytes = b""
    return_ticket: Annotated[bytes, Meta(max_length=16)] = b""

    def note_a_visit(self, host: bytes, return_ticket: bytes) -> None:
        self.last_host, self.return_ticket = host, return_ticket

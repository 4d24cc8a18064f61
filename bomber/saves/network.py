"""What a host has typed, so that it need not be typed again. Whether a relay is used is chosen afresh each time."""

from typing import Literal

from bomber.saves.store import Document


class NetworkSettings(Document):
    format: Literal[1] = 1
    public_address: str = ""
    relay: str = ""

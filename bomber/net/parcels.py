"""A pack on its way from the host to a guest who lacks it."""

from concurrent.futures import Future
from typing import Protocol

from bomber.model.pack import Pack
from bomber.net.channel import Channel
from bomber.net.messages import PackOffer, PackPart

PART_BYTES = 2**14
MOST_UNSENT_BYTES = 2**19


class Loan(Protocol):
    """The host's pack. Both work in the background."""

    def fingerprint(self) -> Future[bytes]: ...

    def parcel(self) -> Future[bytes]:
        """As a zip."""


class Packs(Protocol):
    """A guest's. Both work in the background, and give None for a pack with another fingerprint."""

    def find(self, fingerprint: bytes) -> Future[Pack | None]: ...

    def take_in(self, parcel: bytes, fingerprint: bytes) -> Future[Pack | None]:
        """Fails with RefusalError or OSError."""


class Delivery:
    def __init__(self, parcel: Future[bytes]) -> None:
        self._parcel, self._sent = parcel, 0
        self._is_offered = self.is_wanted = False

    @property
    def has_failed(self) -> bool:
        return self._parcel.done() and self._parcel.exception() is not None

    def go_on(self, channel: Channel) -> None:
        if not self._parcel.done() or self.has_failed:
            return
        data = self._parcel.result()
        if not self._is_offered:
            self._is_offered = True
            channel.send(PackOffer(len(data)))
        while self.is_wanted and self._sent < len(data) and channel.link.unsent_bytes < MOST_UNSENT_BYTES:
            channel.send(PackPart(data[self._sent : self._sent + PART_BYTES]))
            self._sent += PART_BYTES

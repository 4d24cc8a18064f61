"""Sending the host's pack to a guest who lacks it."""

from collections.abc import Sequence
from concurrent.futures import Future
from pathlib import Path
from typing import NamedTuple, Protocol

from bomber.model.pack import Pack
from bomber.model.words import encodable
from bomber.net.protocol.channel import Channel
from bomber.net.protocol.messages import LONGEST_TEXT, NoSeatYet, PackChunk, PackOffer

CHUNK_BYTES = 2**14
MOST_UNSENT_BYTES = 2**19


class PackZip(NamedTuple):
    data: bytes
    outside_files: Sequence[Path] = ()  # The host's own files that are in the zip, but not in the pack's folder.


class PackSource(Protocol):
    """Gives the host its pack's fingerprint and zip. Both are made in the background."""

    def fingerprint(self) -> Future[bytes]: ...

    def pack_zip(self) -> Future[PackZip]: ...


def name_to_send(pack: Pack) -> str:
    return encodable(pack.name)[:LONGEST_TEXT]


class Packs(Protocol):
    """A guest's library of packs. Both methods work in the background, and give None if no pack has the fingerprint."""

    def find(self, name: str, fingerprint: bytes) -> Future[Pack | None]:
        """`name` is the `name_to_send` of the host's pack."""

    def take_in(self, pack_zip: bytes, fingerprint: bytes) -> Future[Pack | None]:
        """Checks a received zip and adds it to the library. The future fails with ValidationError or OSError."""


class PackTransfer:
    """The transfer of the pack to one guest.

    The pack is offered first. It is sent once the guest wants it and has a seat, and the host has allowed it.
    """

    def __init__(self, pack_zip: Future[PackZip]) -> None:
        self._pack_zip, self._sent = pack_zip, 0
        self.is_offered = self.is_wanted = self.is_allowed = self._has_said_to_wait = False

    @property
    def has_failed(self) -> bool:
        return self._pack_zip.done() and self._pack_zip.exception() is not None

    @property
    def outside_files(self) -> Sequence[Path]:
        """The zip's files that come from outside the pack's folder. Read this only once the pack is offered."""
        return self._pack_zip.result().outside_files

    def send_next(self, channel: Channel, has_a_seat: bool) -> None:
        """Sends whatever is next: the offer, a notice to wait for a seat, or as many chunks as the link can take."""
        if not self._pack_zip.done() or self.has_failed:
            return
        data = self._pack_zip.result().data
        if not self.is_offered:
            self.is_offered = True
            channel.send(PackOffer(len(data)))
        if not (self.is_wanted and self.is_allowed):
            return
        if not (has_a_seat or self._has_said_to_wait):
            self._has_said_to_wait = True
            channel.send(NoSeatYet())
        while has_a_seat and self._sent < len(data) and channel.link.unsent_bytes < MOST_UNSENT_BYTES:
            channel.send(PackChunk(data[self._sent : self._sent + CHUNK_BYTES]))
            self._sent += CHUNK_BYTES

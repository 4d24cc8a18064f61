"""A link that carries typed messages, at a limited rate, and knows when the other end has gone quiet."""

from collections.abc import Iterator
from typing import Any

from msgspec import msgpack

from bomber.model.versions import UNREADABLE
from bomber.net.link import LARGEST_TO_A_GUEST, LARGEST_TO_A_HOST, Link
from bomber.net.protocol.messages import BadMessageError, Message, Pulse, ToGuest, ToHost, insist

ALLOWANCE_A_SECOND, MOST_ALLOWANCE = 250, 1500
PULSE_SECONDS = 0.5
QUIET_FROM_SECONDS, LONGEST_SILENCE_SECONDS = 1.5, 6
LONGEST_FRAME_SECONDS = 1
MOST_UNREAD_BYTES = 2 * LARGEST_TO_A_GUEST


def time_awake(frame_seconds: float) -> float:
    """In a very long frame this game was suspended. It wasn't listening, so the other end is not to blame for that."""
    return min(frame_seconds, LONGEST_FRAME_SECONDS)


class Channel:
    def __init__(self, link: Link, is_a_hosts: bool) -> None:
        self.link = link
        self._decoder: msgpack.Decoder[Any] = msgpack.Decoder(ToHost if is_a_hosts else ToGuest)
        self._largest = LARGEST_TO_A_HOST if is_a_hosts else LARGEST_TO_A_GUEST
        self._allowance: float = MOST_ALLOWANCE
        self.silent_seconds = self._unspoken_seconds = 0.0
        self._has_ended = False

    @property
    def is_quiet(self) -> bool:
        return self.silent_seconds > QUIET_FROM_SECONDS

    @property
    def is_lost(self) -> bool:
        is_deaf = self.link.unsent_bytes > MOST_UNREAD_BYTES
        return self._has_ended or is_deaf or self.silent_seconds > LONGEST_SILENCE_SECONDS

    def send(self, message: Message) -> None:
        self._unspoken_seconds = 0
        self.link.send(msgpack.encode(message))

    def send_datagram(self, message: Message) -> None:
        self._unspoken_seconds = 0
        self.link.send_datagram(msgpack.encode(message))

    def receive(self, seconds: float) -> Iterator[Message]:
        """What has come in that time. Raises BadMessageError."""
        self._has_ended, arrived = self.link.is_closed, self.link.receive()  # In this order, so no last word is missed.
        self._allowance = min(MOST_ALLOWANCE, self._allowance + seconds * ALLOWANCE_A_SECOND)
        self.silent_seconds = 0 if arrived else self.silent_seconds + time_awake(seconds)
        self._unspoken_seconds += seconds
        if self._unspoken_seconds > PULSE_SECONDS:
            self.send_datagram(Pulse())
        for data in arrived:
            insist(len(data) <= self._largest, "too large")
            try:
                message = self._decoder.decode(data)
            except UNREADABLE as error:
                raise BadMessageError(str(error)) from None
            self._allowance -= message.cost
            insist(self._allowance >= 0, "too many")
            if not isinstance(message, Pulse):
                yield message

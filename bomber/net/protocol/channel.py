"""A link that carries typed messages, with a rate limit, heartbeats and a timeout."""

from collections.abc import Iterator
from typing import Any

from msgspec import msgpack

from bomber.model.versions import DECODE_ERRORS
from bomber.net.link import LARGEST_TO_A_GUEST, LARGEST_TO_A_HOST, Link
from bomber.net.protocol.messages import BadMessageError, Heartbeat, Message, ToGuest, ToHost, require_valid_message

ALLOWANCE_PER_SECOND, MOST_ALLOWANCE = 250, 1500  # In the units of a message's `cost`.
HEARTBEAT_SECONDS = 0.5
QUIET_FROM_SECONDS = 1.5  # After this much silence, the other end counts as away.
LONGEST_SILENCE_SECONDS = 6  # After this much silence, the link counts as lost.
LONGEST_FRAME_SECONDS = 1  # No more than this much of one frame counts towards a timeout.
MOST_UNREAD_BYTES = 2 * LARGEST_TO_A_GUEST


def seconds_towards_a_timeout(frame_seconds: float) -> float:
    """Returns how much of a frame counts towards a timeout.

    A very long frame means that this program was suspended and not listening, which is not the other end's fault.
    """
    return min(frame_seconds, LONGEST_FRAME_SECONDS)


class Channel:
    """Encodes and decodes the messages of one link.

    Incoming messages are limited by a token bucket: each spends its `cost` from an allowance that refills with time,
    and a sender who overdraws it is dropped.
    """

    def __init__(self, link: Link, is_on_host: bool) -> None:
        self.link = link
        self._decoder: msgpack.Decoder[Any] = msgpack.Decoder(ToHost if is_on_host else ToGuest)
        self._largest = LARGEST_TO_A_HOST if is_on_host else LARGEST_TO_A_GUEST
        self._allowance: float = MOST_ALLOWANCE
        self.silent_seconds = self._seconds_since_sending = 0.0
        self._has_ended = False

    @property
    def is_quiet(self) -> bool:
        """Whether the other end has been silent long enough to count as away."""
        return self.silent_seconds > QUIET_FROM_SECONDS

    @property
    def is_lost(self) -> bool:
        """Whether the link has closed, timed out, or has too much data that the other end is not reading."""
        is_backed_up = self.link.unsent_bytes > MOST_UNREAD_BYTES
        return self._has_ended or is_backed_up or self.silent_seconds > LONGEST_SILENCE_SECONDS

    def send(self, message: Message) -> None:
        self._seconds_since_sending = 0
        self.link.send(msgpack.encode(message))

    def send_datagram(self, message: Message) -> None:
        self._seconds_since_sending = 0
        self.link.send_datagram(msgpack.encode(message))

    def receive(self, seconds: float) -> Iterator[Message]:
        """Yields the messages that have arrived, and sends a heartbeat if one is due.

        `seconds` is the time since the last call. Raises BadMessageError.
        """
        self._has_ended = self.link.is_closed  # This is read first, so that no final message is missed.
        arrived = self.link.receive()
        self._allowance = min(MOST_ALLOWANCE, self._allowance + seconds * ALLOWANCE_PER_SECOND)
        self.silent_seconds = 0 if arrived else self.silent_seconds + seconds_towards_a_timeout(seconds)
        self._seconds_since_sending += seconds
        if self._seconds_since_sending > HEARTBEAT_SECONDS:
            self.send_datagram(Heartbeat())
        for data in arrived:
            require_valid_message(len(data) <= self._largest, "too large")
            try:
                message = self._decoder.decode(data)
            except DECODE_ERRORS as error:
                raise BadMessageError(str(error)) from None
            self._allowance -= message.cost
            require_valid_message(self._allowance >= 0, "too many")
            if not isinstance(message, Heartbeat):
                yield message

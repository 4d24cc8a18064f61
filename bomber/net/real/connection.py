"""A link over one of iroh's QUIC connections: a stream of messages each way, and datagrams."""

import asyncio
from collections import deque
from collections.abc import Coroutine
from contextlib import suppress

from iroh import BiStream, Connection, IrohError, RecvStream, SendStream

from bomber.net.real.worker import Worker

LENGTH_BYTES = 4
READ_BYTES = 2**16
# The most unread messages of each kind. Past that, older datagrams are dropped, and the stream is held up.
MOST_WAITING = 256
FULL_INBOX_SECONDS = 0.01  # How often a stream that is held up checks for room.
PING_SECONDS = 0.25  # How often the ping is read from the connection.
PARTING_SECONDS = 1.5  # How long a closed link stays up, so that its last messages arrive.
NO_MESSAGE = b""  # Replaces a message that is too large, so that the session drops its sender.


async def run_until_one_finishes(*jobs: Coroutine[None, None, object]) -> None:
    """Runs the jobs until one finishes, and cancels the others.

    IrohError is ignored, because iroh raises it in every job when the connection closes.
    """
    tasks = list(map(asyncio.ensure_future, jobs))
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
    for result in await asyncio.gather(*tasks, return_exceptions=True):
        if isinstance(result, Exception) and not isinstance(result, IrohError):
            raise result


class IrohLink:
    """A `Link` over iroh. Its plain methods are for the game's thread, and its coroutines for the worker's."""

    def __init__(self, worker: Worker, largest_message: int) -> None:
        self._loop, self._largest_message = worker.loop, largest_message
        self.is_closed, self.ping_ms = False, 0
        self.hung_up = asyncio.Event()  # Set when this end closes the link.
        self._outbox = asyncio.Queue[bytes | None]()  # None marks the end of the stream.
        self._messages, self._datagrams = deque[bytes](), deque[bytes](maxlen=MOST_WAITING)
        self._connection: Connection | None = None
        self._queued_bytes = self._written_bytes = 0
        self._empty_buffer_bytes = 0  # The free space in the datagram buffer when nothing is queued.

    @property
    def unsent_bytes(self) -> int:
        return self._queued_bytes - self._written_bytes

    def send(self, data: bytes) -> None:
        self._queued_bytes += len(data)
        self._loop.call_soon_threadsafe(self._outbox.put_nowait, data)

    def send_datagram(self, data: bytes) -> None:
        """Sends a datagram, unless earlier ones are piling up. Queueing would only make this one late too."""
        connection = self._connection
        # The buffer's free space shows how much is queued. Up to this datagram's own size is tolerated.
        if connection and connection.datagram_send_buffer_space() >= self._empty_buffer_bytes - len(data):
            with suppress(IrohError):
                connection.send_datagram(data)

    def receive(self) -> list[bytes]:
        return [inbox.popleft() for inbox in (self._messages, self._datagrams) for _ in range(len(inbox))]

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._outbox.put_nowait, None)
        self._loop.call_soon_threadsafe(self.hung_up.set)

    async def run_until_closed(self, connection: Connection, stream: BiStream) -> None:
        """Sends and receives over the connection until either end closes it."""
        self._empty_buffer_bytes, self.ping_ms = connection.datagram_send_buffer_space(), connection.rtt() or 0
        self._connection = connection
        reading, writing = self._read_messages(stream.recv()), self._write_messages(stream.send())
        await run_until_one_finishes(reading, writing, self._read_datagrams(connection), self._track_ping(connection))

    async def _write_messages(self, stream: SendStream) -> None:
        while (data := await self._outbox.get()) is not None:
            await stream.write_all(len(data).to_bytes(LENGTH_BYTES) + data)
            self._written_bytes += len(data)
        await stream.finish()
        await asyncio.sleep(PARTING_SECONDS)  # The other end closes once it has read all.

    async def _read_messages(self, stream: RecvStream) -> None:
        """Splits the stream into messages, each of which follows its length."""
        unread = bytearray()
        while data := await stream.read(READ_BYTES):
            unread += data
            while len(unread) >= LENGTH_BYTES:
                if (length := int.from_bytes(unread[:LENGTH_BYTES])) > self._largest_message:
                    self._messages.append(NO_MESSAGE)
                    return
                if len(unread) < LENGTH_BYTES + length:
                    break
                while len(self._messages) >= MOST_WAITING:
                    await asyncio.sleep(FULL_INBOX_SECONDS)
                self._messages.append(bytes(unread[LENGTH_BYTES : LENGTH_BYTES + length]))
                del unread[: LENGTH_BYTES + length]

    async def _read_datagrams(self, connection: Connection) -> None:
        while True:
            self._datagrams.append(await connection.read_datagram())

    async def _track_ping(self, connection: Connection) -> None:
        """Keeps the ping up to date, and returns a short while after this end closes the link."""
        while not self.hung_up.is_set():
            self.ping_ms = connection.rtt() or self.ping_ms
            await asyncio.sleep(PING_SECONDS)
        await asyncio.sleep(PARTING_SECONDS)

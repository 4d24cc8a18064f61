"""A stand-in for an iroh relay, over plain HTTP, to run on a machine of a lab. It checks nobody's signature.

It prints "ready", and then "carrying" when it first passes a packet from one client to another.
iroh is the game's networking library. A *lab* is a simulated network, in which each machine is a network namespace.
"""

import asyncio
import os
from asyncio import StreamReader, StreamWriter
from base64 import b64encode
from contextlib import closing, suppress
from enum import IntEnum
from hashlib import sha1
from itertools import cycle

import click

from tools.network.web import Request, read_request, respond

PORT = 3340
KEY_BYTES = 32
WEBSOCKET_GUID = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"  # From RFC 6455, as are the next three lines.
LAST_FRAGMENT, BINARY, CLOSE, PING, PONG = 0x80, 2, 8, 9, 10
TWO_BYTE_LENGTH, EIGHT_BYTE_LENGTH = 126, 127
OPCODE_BITS, LENGTH_BITS = 0x0F, 0x7F


class Frame(IntEnum):
    """The first byte of a message in iroh's relay protocol."""

    CHALLENGE = 0
    ACCEPTED = 2
    DENIED = 3
    SEND = 4
    SEND_BATCH = 5
    DELIVER = 6
    DELIVER_BATCH = 7
    PING = 9
    PONG = 10


DELIVERED_AS: dict[int, Frame] = {Frame.SEND: Frame.DELIVER, Frame.SEND_BATCH: Frame.DELIVER_BATCH}


class WebSocket:
    def __init__(self, request: Request, reader: StreamReader, writer: StreamWriter) -> None:
        self._reader, self._writer = reader, writer
        proof = b64encode(sha1(f"{request.headers['Sec-WebSocket-Key']}{WEBSOCKET_GUID}".encode()).digest())
        writer.write(
            b"HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            b"Sec-WebSocket-Protocol: iroh-relay-v2\r\nSec-WebSocket-Accept: " + proof + b"\r\n\r\n"
        )

    def send(self, frame: Frame, data: bytes = b"") -> None:
        self._write(BINARY, bytes([frame]) + data)

    async def receive(self) -> tuple[int, bytes]:
        """The next frame and its data. Raises EOFError once the client has gone."""
        while True:
            opcode, data = await self._read()
            if opcode == BINARY:
                return data[0], data[1:]
            if opcode == CLOSE:
                raise EOFError
            if opcode == PING:
                self._write(PONG, data)

    async def _read(self) -> tuple[int, bytes]:
        """Returns a WebSocket frame's opcode and payload. A client XORs its payload with a mask, which this undoes."""
        first, second = await self._reader.readexactly(2)
        length = second & LENGTH_BITS
        if length >= TWO_BYTE_LENGTH:
            length = int.from_bytes(await self._reader.readexactly(8 if length == EIGHT_BYTE_LENGTH else 2))
        mask, masked = await self._reader.readexactly(4), await self._reader.readexactly(length)
        return first & OPCODE_BITS, bytes(byte ^ key for byte, key in zip(masked, cycle(mask)))

    def _write(self, opcode: int, data: bytes) -> None:
        is_short = len(data) < TWO_BYTE_LENGTH
        length = bytes([len(data)]) if is_short else bytes([TWO_BYTE_LENGTH]) + len(data).to_bytes(2)
        self._writer.write(bytes([LAST_FRAGMENT | opcode]) + length + data)


class Relay:
    def __init__(self, refuses: bool, falters: bool, delay_seconds: float) -> None:
        self._refuses, self._falters, self._delay_seconds = refuses, falters, delay_seconds
        self._has_carried = False
        self._clients: dict[bytes, WebSocket] = {}

    async def run(self) -> None:
        server = await asyncio.start_server(self._serve, "0.0.0.0", PORT)
        print("ready", flush=True)
        await server.serve_forever()

    async def _serve(self, reader: StreamReader, writer: StreamWriter) -> None:
        with closing(writer), suppress(EOFError, ConnectionError):
            request = await read_request(reader)
            if request.path.startswith("/relay"):
                await self._serve_client(WebSocket(request, reader, writer))
            elif not (self._falters and self._clients):
                # Any other request is a latency probe. iroh uses the relay that answers it soonest.
                await asyncio.sleep(self._delay_seconds)
                respond(writer)

    async def _serve_client(self, client: WebSocket) -> None:
        client.send(Frame.CHALLENGE, os.urandom(16))
        _frame, answer = await client.receive()
        key = answer[:KEY_BYTES]  # The answer begins with the client's public key, by which others address it.
        if self._refuses:
            reason = b"not authorized"
            client.send(Frame.DENIED, bytes([len(reason)]) + reason)
            return
        self._clients[key] = client
        client.send(Frame.ACCEPTED)
        while True:
            frame, data = await client.receive()
            if frame == Frame.PING:
                client.send(Frame.PONG, data)
            elif frame in DELIVERED_AS and (receiver := self._clients.get(data[:KEY_BYTES])):
                receiver.send(DELIVERED_AS[frame], key + data[KEY_BYTES:])
                if not self._has_carried:
                    self._has_carried = True
                    print("carrying", flush=True)


@click.command()
@click.option("--refuse", "refuses", is_flag=True, help="Turn every client away.")
@click.option("--falter", "falters", is_flag=True, help="Fail to answer when timed, once it has a client.")
@click.option("--delay", default=0.0, metavar="SECONDS", help="Seem that much further away.")
def main(refuses: bool, falters: bool, delay: float) -> None:
    asyncio.run(Relay(refuses, falters, delay).run())


if __name__ == "__main__":
    main()

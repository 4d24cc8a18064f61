"""Listening and calling with iroh, which does the encryption, the hole punching and the relaying."""

import asyncio
from collections import deque
from contextlib import AsyncExitStack, ExitStack, suppress
from typing import cast

import iroh
from iroh.iroh_ffi import uniffi_set_event_loop

from bomber.net.link import (
    LARGEST_TO_A_GUEST,
    LARGEST_TO_A_HOST,
    MOST_PLACES,
    PUBLIC_RELAYS,
    USUAL_PORT,
    Address,
    Link,
    NetworkError,
    Reach,
)
from bomber.net.real.connection import IrohLink, first_of
from bomber.net.real.nearby import listed
from bomber.net.real.worker import Worker
from bomber.saves.error_log import log_error

PROTOCOL = b"bomber"
MOST_CONNECTIONS = 48
HANDSHAKE_SECONDS, RELAY_SECONDS = 6, 8
GUESTS_WINDOW_BYTES = 2**16  # All that a caller can have the host hold for it.


async def _endpoint(relay: str | None, port: int = 0, protocols: tuple[bytes, ...] = ()) -> iroh.Endpoint:
    """The minimal preset uses no outside service: no look-up, and no relay but the one given."""
    uniffi_set_event_loop(cast(asyncio.BaseEventLoop, asyncio.get_running_loop()))
    if relay == PUBLIC_RELAYS:
        relays = iroh.RelayMode.default_mode()
    else:
        relays = iroh.RelayMode.custom_from_urls([relay]) if relay else iroh.RelayMode.disabled()
    options = iroh.EndpointOptions(
        preset=iroh.preset_minimal(), bind_addr=f"0.0.0.0:{port}", alpns=list(protocols), relay_mode=relays
    )
    return await iroh.Endpoint.bind(options)


def dial(worker: Worker, address: Address) -> Link:
    link = IrohLink(worker, LARGEST_TO_A_GUEST)

    async def call(endpoint: iroh.Endpoint, answered: list[iroh.Connection]) -> None:
        host = iroh.EndpointAddr(iroh.EndpointId.from_bytes(address.key), address.relay, list(address.places))
        answered.append(await endpoint.connect(host, PROTOCOL))

    async def call_and_carry() -> None:
        async with AsyncExitStack() as stack:
            stack.enter_context(suppress(iroh.IrohError))
            stack.callback(setattr, link, "is_closed", True)
            endpoint, answered = await _endpoint(address.relay), list[iroh.Connection]()
            stack.push_async_callback(endpoint.close)
            await first_of(call(endpoint, answered), link.hung_up.wait())
            for connection in answered:
                await link.carry(connection, await connection.open_bi())
                connection.close(0, b"")
            link.is_closed = True

    worker.start(call_and_carry())
    return link


class IrohListener:
    def __init__(self, worker: Worker, reach: Reach, name: str) -> None:
        self._worker, self._reach, self._name = worker, reach, name
        self._address: Address | None = None
        self._failure: str | None = None
        self._links, self._carrying = deque[IrohLink](), set[asyncio.Task[None]]()
        self._closing = asyncio.Event()
        worker.start(self._listen())

    @property
    def address(self) -> Address | None:
        if self._failure:
            raise NetworkError(self._failure)
        return self._address

    def accept(self) -> list[Link]:
        return [self._links.popleft() for _ in range(len(self._links))]

    def close(self) -> None:
        self._worker.loop.call_soon_threadsafe(self._closing.set)

    async def _listen(self) -> None:
        try:
            endpoint = await self._bind()
        except iroh.IrohError as error:
            taken = f"The game can't listen on port {self._reach.port}. Another program may be using it."
            self._failure = taken if self._reach.port else f"The game can't listen. {log_error(error)}"
            return
        try:
            await first_of(self._serve(endpoint), self._closing.wait())
            for link in self.accept():
                link.close()
            await asyncio.gather(*self._carrying)
        finally:
            self._failure = self._failure or "The network has failed."
            await endpoint.close()

    async def _bind(self) -> iroh.Endpoint:
        reach = self._reach
        if reach.port is None:
            with suppress(iroh.IrohError):  # Another game on this machine may have it.
                return await _endpoint(reach.relay, USUAL_PORT, (PROTOCOL,))
        return await _endpoint(reach.relay, reach.port or 0, (PROTOCOL,))

    async def _serve(self, endpoint: iroh.Endpoint) -> None:
        if self._reach.relay:
            await first_of(endpoint.online(), asyncio.sleep(RELAY_SECONDS))
        own, public = endpoint.addr(), [self._reach.public_address] * bool(self._reach.public_address)
        if self._reach.relay and not own.relay_url():
            self._failure = "The relay did not answer. Check its address and your connection, or host directly."
            return
        port = next(each for each in endpoint.bound_sockets() if not each.startswith("[")).rpartition(":")[2]
        places = sorted(own.direct_addresses(), key=len) or [f"127.0.0.1:{port}"]
        self._address = Address(own.id().to_bytes(), (*public, *places)[:MOST_PLACES], own.relay_url())
        listing = [listed(self._name, self._address.key, places)] if self._reach.is_listed else []
        await first_of(self._answer_calls(endpoint), *listing)

    async def _answer_calls(self, endpoint: iroh.Endpoint) -> None:
        while incoming := await endpoint.accept_next():
            if len(self._carrying) >= MOST_CONNECTIONS:
                await incoming.ignore()
            else:
                self._carrying.add(task := asyncio.create_task(self._answer(incoming)))
                task.add_done_callback(self._carrying.discard)

    async def _answer(self, incoming: iroh.Incoming) -> None:
        link = IrohLink(self._worker, LARGEST_TO_A_HOST)
        with suppress(iroh.IrohError, TimeoutError), ExitStack() as stack:
            async with asyncio.timeout(HANDSHAKE_SECONDS):
                connection = await (await incoming.accept()).connect()
                stack.callback(connection.close, 0, b"")
                connection.set_receive_window(GUESTS_WINDOW_BYTES)
                stream = await connection.accept_bi()
            self._links.append(link)
            await link.carry(connection, stream)
        link.is_closed = True

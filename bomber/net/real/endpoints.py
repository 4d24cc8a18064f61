"""Listening and connecting with iroh, which does the encryption, the hole punching and the relaying."""

import asyncio
from collections import deque
from collections.abc import Sequence
from contextlib import AsyncExitStack, ExitStack, suppress
from typing import cast

import iroh
from iroh.iroh_ffi import uniffi_set_event_loop

from bomber.language import N_, _
from bomber.net.link import (
    LARGEST_TO_A_GUEST,
    LARGEST_TO_A_HOST,
    MOST_SOCKET_ADDRESSES,
    PUBLIC_RELAYS,
    USUAL_PORT,
    Address,
    Link,
    ListenSettings,
    NetworkError,
)
from bomber.net.real.connection import IrohLink, run_until_one_finishes
from bomber.net.real.local_networks import LocalNetworks, ip_of, port_of, read_local_networks
from bomber.net.real.nearby import Listing
from bomber.net.real.port_mapping import closing_with_port_mapping, ipv4_port_of, next_change
from bomber.net.real.worker import Worker
from bomber.saves.error_log import log_error

PROTOCOL = b"bomber"
MOST_CONNECTIONS = 48
HANDSHAKE_SECONDS, RELAY_SECONDS = 6, 8
NO_ERROR_CODE, NO_REASON = 0, b""  # What a QUIC connection is closed with.
GUESTS_WINDOW_BYTES = 2**16  # The most unread data that one connection can make the host buffer.
RELAY_SILENT = N_("The relay did not answer. Check its address and your connection, or host directly.")
RELAY_REFUSED = N_(
    "The relay answered, but did not let this game in. It may be private, too busy, or for another version of iroh. "
    "Try later, name another relay, or host directly."
)


def _relay_mode(relay: str | None) -> iroh.RelayMode:
    if relay == PUBLIC_RELAYS:
        return iroh.RelayMode.default_mode()
    return iroh.RelayMode.custom_from_urls([relay]) if relay else iroh.RelayMode.disabled()


async def _endpoint(relay: str | None, sockets: Sequence[str] = (), protocols: Sequence[bytes] = ()) -> iroh.Endpoint:
    """Opens an iroh endpoint that uses no outside service: no address look-up, and no relay but the one given.

    For a version of IP that is not among the sockets, iroh takes any free port, if the computer has that version.
    """
    # iroh's own threads have no event loop, so its bindings are told which one to use.
    uniffi_set_event_loop(cast(asyncio.BaseEventLoop, asyncio.get_running_loop()))
    builder = iroh.EndpointBuilder()
    builder.apply_minimal()
    builder.relay_mode(_relay_mode(relay))
    builder.alpns(list(protocols))
    for socket_address in sockets:
        builder.bind_addr(socket_address)
    return await builder.bind()


def dial(worker: Worker, address: Address) -> Link:
    """Returns a link at once, and connects it to the host in the background."""
    link = IrohLink(worker, largest_message=LARGEST_TO_A_GUEST)

    async def call(endpoint: iroh.Endpoint, answered: list[iroh.Connection]) -> None:
        host = iroh.EndpointAddr(iroh.EndpointId.from_bytes(address.key), address.relay, list(address.socket_addresses))
        answered.append(await endpoint.connect(host, PROTOCOL))

    async def call_and_run() -> None:
        async with AsyncExitStack() as stack:
            stack.enter_context(suppress(iroh.IrohError))
            stack.callback(setattr, link, "is_closed", True)
            endpoint = await _endpoint(address.relay)
            answered = list[iroh.Connection]()  # It gets the connection, unless the link is closed first.
            # With a relay, the port that iroh opens on the router helps the two computers to connect directly.
            await stack.enter_async_context(closing_with_port_mapping(endpoint, keeps_port_open=bool(address.relay)))
            stack.callback(setattr, link, "is_closed", True)  # This runs before the slow closing of the router's port.
            await run_until_one_finishes(call(endpoint, answered), link.hung_up.wait())
            for connection in answered:
                await link.run_until_closed(connection, await connection.open_bi())
                connection.close(NO_ERROR_CODE, NO_REASON)

    worker.start(call_and_run())
    return link


class IrohListener:
    def __init__(self, worker: Worker, listen_settings: ListenSettings, name: str) -> None:
        self._worker, self._listen_settings, self._listing = worker, listen_settings, Listing(name)
        self._networks = LocalNetworks([])
        self._address: Address | None = None
        self._failure: str | None = None
        self._links, self._connection_tasks = deque[IrohLink](), set[asyncio.Task[None]]()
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
            if port := self._listen_settings.port:
                self._failure = _("The game can't listen on port {port}. Another program may be using it.", port=port)
            else:
                self._failure = _("The game can't listen. {advice}", advice=log_error(error))
            return
        async with closing_with_port_mapping(endpoint, keeps_port_open=not self._listen_settings.is_local_only):
            try:
                await run_until_one_finishes(self._serve(endpoint), self._closing.wait())
                for link in self.accept():
                    link.close()
                await asyncio.gather(*self._connection_tasks)
            finally:
                # However the listening has ended, `address` must no longer give out the old address.
                self._failure = self._failure or _("The network has failed.")

    async def _bind(self) -> iroh.Endpoint:
        listen_settings, port = self._listen_settings, self._listen_settings.port or USUAL_PORT
        sockets = [f"0.0.0.0:{port}"]
        if listen_settings.public_address and ip_of(listen_settings.public_address).version == 6:
            sockets.append(f"[::]:{port}")
        try:
            return await _endpoint(listen_settings.relay, sockets, [PROTOCOL])
        except iroh.IrohError:
            if listen_settings.port:
                raise
        # Another game on this machine has the usual port.
        return await _endpoint(listen_settings.relay, protocols=[PROTOCOL])

    async def _serve(self, endpoint: iroh.Endpoint) -> None:
        if self._listen_settings.relay:
            try:
                await asyncio.wait_for(endpoint.online(), RELAY_SECONDS)
            except TimeoutError:
                # iroh names a relay as soon as it has chosen one, whether or not the relay lets it in.
                self._failure = _(RELAY_REFUSED if endpoint.addr().relay_url() else RELAY_SILENT)
                return
            await self._pin_the_relay(endpoint)
        advertising = [self._listing.run()] if self._listen_settings.is_listed else []
        await run_until_one_finishes(
            self._keep_the_address_fresh(endpoint), self._accept_connections(endpoint), *advertising
        )

    async def _pin_the_relay(self, endpoint: iroh.Endpoint) -> None:
        """Removes every relay but the chosen one, which the invitations name.

        Otherwise iroh would move to any relay that became quicker.
        """
        chosen_relay = endpoint.addr().relay_url()
        for url in _relay_mode(self._listen_settings.relay).relay_map().urls():
            if url != chosen_relay:
                await endpoint.remove_relay(url)

    async def _keep_the_address_fresh(self, endpoint: iroh.Endpoint) -> None:
        """Updates the host's address whenever the computer moves to another network or joins a VPN."""
        listen_settings, key, port = self._listen_settings, endpoint.id().to_bytes(), ipv4_port_of(endpoint)
        relay = None
        while True:
            known = endpoint.addr()
            relay = known.relay_url() or relay
            self._networks = await asyncio.to_thread(read_local_networks)
            # The list may be cut short below, so the shortest addresses, which are mostly IPv4, come first.
            socket_addresses = sorted(known.direct_addresses(), key=len)
            # These are this computer's own addresses that guests on the local network need.
            local_addresses = [
                socket_address
                for socket_address in socket_addresses
                if self._networks.is_needed_by_local_guests(ip_of(socket_address))
            ]
            local_addresses = local_addresses or [f"127.0.0.1:{port}"]
            offered = (
                local_addresses
                if listen_settings.is_local_only
                else [listen_settings.public_address, *(socket_addresses or local_addresses)]
            )
            self._address = Address(key, tuple(dict.fromkeys(filter(None, offered)))[:MOST_SOCKET_ADDRESSES], relay)
            # The list of nearby games takes only IPv4 addresses, all with the same port.
            listed = (
                socket_address
                for socket_address in local_addresses
                if ip_of(socket_address).version == 4 and port_of(socket_address) == port
            )
            self._listing.show(Address(key, tuple(listed)))
            await next_change(endpoint, known)

    async def _accept_connections(self, endpoint: iroh.Endpoint) -> None:
        while incoming := await endpoint.accept_next():
            if len(self._connection_tasks) >= MOST_CONNECTIONS or not self._may_connect(await incoming.remote_addr()):
                await incoming.ignore()
            else:
                self._connection_tasks.add(task := asyncio.create_task(self._answer(incoming)))
                task.add_done_callback(self._connection_tasks.discard)

    def _may_connect(self, caller: iroh.IncomingAddr) -> bool:
        if not self._listen_settings.is_local_only:
            return True
        return isinstance(caller, iroh.IncomingAddr.IP) and self._networks.is_local(ip_of(caller.addr))

    async def _answer(self, incoming: iroh.Incoming) -> None:
        link = IrohLink(self._worker, largest_message=LARGEST_TO_A_HOST)
        with suppress(iroh.IrohError, TimeoutError), ExitStack() as stack:
            async with asyncio.timeout(HANDSHAKE_SECONDS):
                connection = await (await incoming.accept()).connect()
                stack.callback(connection.close, NO_ERROR_CODE, NO_REASON)
                connection.set_receive_window(GUESTS_WINDOW_BYTES)
                stream = await connection.accept_bi()
            self._links.append(link)
            await link.run_until_closed(connection, stream)
        link.is_closed = True

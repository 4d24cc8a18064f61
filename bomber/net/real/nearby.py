"""Advertising and finding games on the local network, by multicast DNS.

A listing has a host's name and address, but not the secret that an invitation has.
"""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from zeroconf import Error as ZeroconfError
from zeroconf import IPVersion, ServiceStateChange, Zeroconf
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from bomber.model.party import LONGEST_NAME
from bomber.model.words import printable
from bomber.net.link import MOST_SOCKET_ADDRESSES, Address, NearbyGame
from bomber.net.real.connection import run_until_one_finishes
from bomber.net.real.local_networks import ip_of, port_of
from bomber.net.real.worker import Worker

SERVICE = "_bomber._udp.local."
MOST_GAMES = 32
LONGEST_LISTED_NAME = 3 * LONGEST_NAME  # Any program can send a listing, so its name is cut, with room to spare.
RESOLVE_TIMEOUT_MS = 3000
BROWSING_SECONDS = 4
# What zeroconf raises where it can't work, as on a network without multicast. An invitation still works there.
UNUSABLE = OSError, RuntimeError, ZeroconfError


class Listing:
    """A host's entry in its neighbours' lists of games."""

    def __init__(self, name: str) -> None:
        self._name, self._has_changed = name, asyncio.Event()
        self._address: Address | None = None

    def show(self, address: Address) -> None:
        """Sets the address to advertise. Its socket addresses must all be IPv4, with the same port."""
        if address != self._address:
            self._address = address
            self._has_changed.set()

    async def run(self) -> None:
        """Keeps the game listed until it is cancelled. A new address needs new sockets."""
        while True:
            self._has_changed.clear()
            await run_until_one_finishes(self._announce(self._address), self._has_changed.wait())

    async def _announce(self, address: Address | None) -> None:
        if address and address.socket_addresses:
            label = address.key[:8].hex()  # The start of the host's public key makes a name that no other host has.
            info = AsyncServiceInfo(
                SERVICE,
                f"{label}.{SERVICE}",
                port_of(address.socket_addresses[0]),
                properties={"name": self._name, "key": address.key.hex()},
                addresses=[ip_of(socket_address).packed for socket_address in address.socket_addresses],
                server=f"{label}.local.",
            )
            with suppress(*UNUSABLE):
                async with AsyncZeroconf(ip_version=IPVersion.V4Only) as zeroconf:
                    await zeroconf.async_register_service(info)
                    await asyncio.Event().wait()
        await asyncio.Event().wait()  # Nothing sets such an event, so it waits until it is cancelled.


class ZeroconfBrowser:
    def __init__(self, worker: Worker) -> None:
        self._worker, self._closing = worker, asyncio.Event()
        # The games by their service names. A game is None until its address has been looked up.
        self._found: dict[str, NearbyGame | None] = {}
        worker.start(self._browse())

    @property
    def games(self) -> Sequence[NearbyGame]:
        return list(filter(None, self._found.copy().values()))

    def close(self) -> None:
        self._worker.loop.call_soon_threadsafe(self._closing.set)

    async def _browse(self) -> None:
        with suppress(*UNUSABLE):
            async with AsyncZeroconf(ip_version=IPVersion.V4Only) as zeroconf:
                # A browser soon stops asking, and a firewall or a permission prompt may have held up all its questions.
                # So a new browser is started every few seconds.
                while not self._closing.is_set():
                    async with AsyncServiceBrowser(zeroconf.zeroconf, SERVICE, handlers=[self._on_change]):
                        await run_until_one_finishes(self._closing.wait(), asyncio.sleep(BROWSING_SECONDS))

    def _on_change(self, zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange) -> None:
        if state_change is ServiceStateChange.Removed:
            self._found.pop(name, None)
        # A listed game is looked up again, and a new one if there is room. One still being looked up is left alone.
        elif self._found.get(name) or (name not in self._found and len(self._found) < MOST_GAMES):
            self._found.setdefault(name, None)  # A game that is already shown may have a new address.
            self._worker.start(self._resolve(zeroconf, name))

    async def _resolve(self, zeroconf: Zeroconf, name: str) -> None:
        """Looks up the name and address of an advertised game, and forgets the game if that fails."""
        with suppress(ValueError, *UNUSABLE):
            info = AsyncServiceInfo(SERVICE, name)
            if await info.async_request(zeroconf, RESOLVE_TIMEOUT_MS) and name in self._found:
                properties_found = info.decoded_properties
                socket_addresses = tuple(
                    f"{ip}:{info.port}" for ip in info.parsed_addresses(IPVersion.V4Only)[:MOST_SOCKET_ADDRESSES]
                )
                host = printable(properties_found.get("name") or "")[:LONGEST_LISTED_NAME]
                self._found[name] = NearbyGame(
                    host, Address(bytes.fromhex(properties_found.get("key") or ""), socket_addresses)
                )
                return
        self._found.pop(name, None)

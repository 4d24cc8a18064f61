"""Games on the same network, by multicast DNS. A listing has a host's name and address, but not its secret."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from ipaddress import ip_address

from zeroconf import Error as ZeroconfError
from zeroconf import IPVersion, ServiceStateChange, Zeroconf
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from bomber.model.party import LONGEST_NAME
from bomber.model.words import printable
from bomber.net.link import MOST_PLACES, Address, Nearby
from bomber.net.real.worker import Worker

SERVICE = "_bomber._udp.local."
MOST_GAMES = 32
ASKING_MS = 3000
UNUSABLE = OSError, RuntimeError, ZeroconfError  # As on a network without multicast. An invitation still works there.


async def listed(name: str, key: bytes, places: Sequence[str]) -> None:
    """Until it is cancelled."""
    pairs = [place.split(":") for place in places if not place.startswith("[")]
    with suppress(*UNUSABLE):
        async with AsyncZeroconf(ip_version=IPVersion.V4Only) as zeroconf:
            for _, port in pairs[:1]:
                label, ips = key[:8].hex(), [ip_address(ip).packed for ip, each in pairs if each == port]
                properties = {"name": name, "key": key.hex()}
                info = AsyncServiceInfo(
                    SERVICE,
                    f"{label}.{SERVICE}",
                    int(port),
                    properties=properties,
                    addresses=ips,
                    server=f"{label}.local.",
                )
                await zeroconf.async_register_service(info)
            await asyncio.Event().wait()
    await asyncio.Event().wait()


class ZeroconfLookout:
    def __init__(self, worker: Worker) -> None:
        self._worker, self._closing = worker, asyncio.Event()
        self._found: dict[str, Nearby | None] = {}
        worker.start(self._look())

    @property
    def games(self) -> Sequence[Nearby]:
        return list(filter(None, self._found.copy().values()))

    def close(self) -> None:
        self._worker.loop.call_soon_threadsafe(self._closing.set)

    async def _look(self) -> None:
        with suppress(*UNUSABLE):
            async with AsyncZeroconf(ip_version=IPVersion.V4Only) as zeroconf:
                browser = AsyncServiceBrowser(zeroconf.zeroconf, SERVICE, handlers=[self._on_change])
                await self._closing.wait()
                await browser.async_cancel()

    def _on_change(self, zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange) -> None:
        if state_change is ServiceStateChange.Removed:
            self._found.pop(name, None)
        elif name not in self._found and len(self._found) < MOST_GAMES:
            self._found[name] = None
            self._worker.start(self._ask_after(zeroconf, name))

    async def _ask_after(self, zeroconf: Zeroconf, name: str) -> None:
        with suppress(ValueError, *UNUSABLE):
            info = AsyncServiceInfo(SERVICE, name)
            if await info.async_request(zeroconf, ASKING_MS) and name in self._found:
                said = info.decoded_properties
                places = tuple(f"{ip}:{info.port}" for ip in info.parsed_addresses(IPVersion.V4Only)[:MOST_PLACES])
                host = printable(said.get("name") or "")[: 3 * LONGEST_NAME]
                self._found[name] = Nearby(host, Address(bytes.fromhex(said.get("key") or ""), places))
                return
        self._found.pop(name, None)

"""Deletes the port mapping that iroh, the networking library, makes on the player's router.

A port mapping forwards a port on the internet to this computer. Every iroh endpoint asks the router for one by UPnP,
for two hours, and leaves it open when it ends. iroh's Python API has no switch for that, so the game asks the router to
delete the mapping.
"""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

import iroh

from bomber.net.real.local_networks import ip_of, port_of, read_local_networks
from bomber.net.real.upnp import Router, RouterError, find_routers

IROHS_DESCRIPTION = "iroh-portmap"
MOST_MAPPINGS_READ = 64
POLL_SECONDS = 0.1
RECHECK_SECONDS = 20  # A request can be lost, and iroh opens the same port again every hour without telling.
MAPPING_SECONDS = 1.2  # How long a mapping may take to appear. iroh looks for a router for one second.


@asynccontextmanager
async def closing_with_port_mapping(endpoint: iroh.Endpoint, keeps_port_open: bool) -> AsyncIterator[None]:
    """Closes the endpoint and deletes its port mapping on exit.

    Without `keeps_port_open`, the mapping is also deleted as soon as it appears.
    """
    local_port = ipv4_port_of(endpoint)
    mapping_timer = asyncio.create_task(asyncio.sleep(MAPPING_SECONDS))
    closing_task = None if keeps_port_open else asyncio.create_task(_keep_port_closed(endpoint, local_port))
    try:
        yield
    finally:
        await mapping_timer  # Otherwise a port could open just after the last check.
        if closing_task:
            closing_task.cancel()
        socket_addresses = endpoint.addr().direct_addresses()
        await asyncio.gather(asyncio.to_thread(delete_mapping, socket_addresses, local_port), endpoint.close())


def ipv4_port_of(endpoint: iroh.Endpoint) -> int:
    return next(
        port_of(socket_address) for socket_address in endpoint.bound_sockets() if ip_of(socket_address).version == 4
    )


async def next_change(endpoint: iroh.Endpoint, known: iroh.EndpointAddr) -> None:
    """Waits until the endpoint's addresses or its relay differ from those known."""
    while endpoint.addr() == known:
        await asyncio.sleep(POLL_SECONDS)


async def _keep_port_closed(endpoint: iroh.Endpoint, local_port: int) -> None:
    while True:
        known = endpoint.addr()
        await asyncio.to_thread(delete_mapping, known.direct_addresses(), local_port)
        with suppress(TimeoutError):
            await asyncio.wait_for(next_change(endpoint, known), RECHECK_SECONDS)


def delete_mapping(socket_addresses: Sequence[str], local_port: int) -> None:
    """Deletes only the mappings that iroh made to this very endpoint, so a port that the player forwarded stays."""
    networks = read_local_networks()
    public_ports = {
        port_of(socket_address) for socket_address in socket_addresses if not networks.is_own(ip_of(socket_address))
    }
    if not public_ports:
        return

    def is_ours(mapping: dict[str, str]) -> bool:
        target = f"{mapping.get('NewInternalClient')}:{mapping.get('NewInternalPort')}"
        is_irohs = mapping.get("NewPortMappingDescription") == IROHS_DESCRIPTION
        return is_irohs and networks.is_own(ip_of(target)) and port_of(target) == local_port

    for router in find_routers():
        has_deleted_any = False
        # On a busy computer, iroh may open a second port and forget the first. Only the router knows of that one.
        for port in public_ports | _ports_mapped_by_iroh(router):
            with suppress(RouterError, ValueError):
                # In UPnP, an empty remote host means that the port is open to any host.
                mapping_id = {"NewRemoteHost": "", "NewExternalPort": port, "NewProtocol": "UDP"}
                if is_ours(router.call("GetSpecificPortMappingEntry", **mapping_id)):
                    router.call("DeletePortMapping", **mapping_id)
                    has_deleted_any = True
        if has_deleted_any:  # This was the router that iroh asked, so there is no need to wait for others to answer.
            return


def _ports_mapped_by_iroh(router: Router) -> set[int]:
    """Reads the router's list of mappings, which ends with an error. A router that won't list them gives none."""
    ports = set[int]()
    with suppress(RouterError, ValueError):
        for index in range(MOST_MAPPINGS_READ):
            mapping = router.call("GetGenericPortMappingEntry", NewPortMappingIndex=index)
            if mapping.get("NewPortMappingDescription") == IROHS_DESCRIPTION:
                ports.add(int(mapping.get("NewExternalPort", "")))
    return ports

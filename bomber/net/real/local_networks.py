"""Which IP addresses count as "this network or a VPN"."""

from collections.abc import Iterable, Sequence
from ipaddress import IPv4Address, IPv4Interface, IPv6Address, IPv6Interface, ip_address, ip_network

import ifaddr

IP = IPv4Address | IPv6Address
Interface = IPv4Interface | IPv6Interface

# Homes and VPNs use these ranges, and the internet does not route them. Python's own is_private lacks 100.64.0.0/10.
PRIVATE = tuple(map(ip_network, ["10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "100.64.0.0/10", "fc00::/7"]))
IPV4_BITS, IPV6_SUBNET_BITS = 32, 64


def ip_of(socket_address: str) -> IP:
    """The address in IP:PORT. An IPv4 address that is written as IPv6 comes back as IPv4."""
    # An IPv6 address is in brackets, and may end in a zone, as in "[fe80::1%eth0]:80".
    ip = ip_address(socket_address.rpartition(":")[0].strip("[]").partition("%")[0])
    return (ip.ipv4_mapped or ip) if isinstance(ip, IPv6Address) else ip


def port_of(socket_address: str) -> int:
    return int(socket_address.rpartition(":")[2])


class LocalNetworks:
    """The networks that this computer is on, from the addresses of each of its network adapters."""

    def __init__(self, adapters: Iterable[Sequence[Interface]]) -> None:
        self._adapter_of = {interface.ip: adapter for adapter in adapters for interface in adapter}
        self._networks = [interface.network for adapter in self._adapter_of.values() for interface in adapter]

    def is_own(self, ip: IP) -> bool:
        return ip in self._adapter_of

    def is_local(self, ip: IP) -> bool:
        """Whether the address is on one of these networks, or is private."""
        return ip.is_loopback or ip.is_link_local or _is_private(ip) or any(ip in network for network in self._networks)

    def is_needed_by_local_guests(self, ip: IP) -> bool:
        """Whether it is an address of this computer that local guests need.

        A public IPv6 address tells the world where a home is, so it is only given out where there is no private one.
        """
        if not self.is_own(ip):
            return False
        return (
            ip.version == 4
            or _is_private(ip)
            or not any(_is_private(interface.ip) for interface in self._adapter_of[ip])
        )


def read_local_networks() -> LocalNetworks:
    return LocalNetworks(list(map(_interface_of, adapter.ips)) for adapter in ifaddr.get_adapters())


def _interface_of(address: ifaddr.IP) -> Interface:
    # ifaddr gives an IPv4 address as a string, and an IPv6 address as a tuple that begins with one.
    if isinstance(address.ip, str):
        # Windows gives 255 for a prefix length that it doesn't know.
        return IPv4Interface((address.ip, min(address.network_prefix, IPV4_BITS)))
    # Temporary addresses and those from DHCP are given as /128, though the neighbours share their first 64 bits.
    return IPv6Interface((address.ip[0], min(address.network_prefix, IPV6_SUBNET_BITS)))


def _is_private(ip: IP) -> bool:
    return any(ip in network for network in PRIVATE)

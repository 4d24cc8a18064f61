from ipaddress import ip_address

import pytest

ifaddr = pytest.importorskip("ifaddr")

from bomber.net.real.local_networks import ip_of, read_local_networks  # noqa: E402

ADAPTERS = {
    "home": ["192.168.1.5/24", "2001:db8:1::5/128", "fd00:1::5/64", "fe80::5/64"],
    "a VPN with public addresses": ["198.51.100.5/24"],
    "only IPv6": ["2001:db8:2::5/64", "fe80::6/64"],
    "of unknown size": ["203.0.113.5/255"],
}


@pytest.fixture
def networks(monkeypatch):
    def address(text):
        ip, bits = text.split("/")
        return ifaddr.IP((ip, 0, 0) if ":" in ip else ip, int(bits), "")

    adapters = [ifaddr.Adapter(name, name, list(map(address, texts))) for name, texts in ADAPTERS.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    return read_local_networks()


def test_callers_from_this_network_or_a_vpn_are_local(networks):
    private = "192.168.77.1", "10.8.0.2", "172.31.0.1", "100.100.1.1", "[fd7a::1]", "[::ffff:10.0.0.1]"
    on_the_link = "127.0.0.1", "[::1]", "169.254.3.3", "[fe80::9%3]"
    neighbours = "198.51.100.200", "[::ffff:198.51.100.200]", "[2001:db8:1::abcd]"
    assert [ip for ip in (*private, *on_the_link, *neighbours) if not networks.is_local(ip_of(f"{ip}:9"))] == []


def test_callers_from_the_internet_are_not_local(networks):
    outsiders = "203.0.113.6", "192.0.2.1", "[::ffff:203.0.113.6]", "[2001:db8:1:1::5]"
    assert [ip for ip in outsiders if networks.is_local(ip_of(f"{ip}:9"))] == []


def test_a_public_address_is_given_out_only_where_neighbours_have_no_other(networks):
    needed = ["192.168.1.5", "fd00:1::5", "198.51.100.5", "2001:db8:2::5"]
    withheld = ["2001:db8:1::5", "203.0.113.7"]
    assert [ip for ip in needed + withheld if networks.is_needed_by_local_guests(ip_address(ip))] == needed

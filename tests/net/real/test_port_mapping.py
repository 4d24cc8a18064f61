"""Which of a router's port mappings the game deletes, and what it makes of odd answers. No socket is opened."""

from io import BytesIO
from ipaddress import ip_interface

import pytest

pytest.importorskip("iroh")

from bomber.net.real import port_mapping, upnp
from bomber.net.real.local_networks import LocalNetworks
from tools.network.router import device_description

IROHS = {"NewInternalClient": "192.168.1.5", "NewInternalPort": "28642", "NewPortMappingDescription": "iroh-portmap"}


@pytest.mark.parametrize(
    ("mapping", "is_deleted"),
    [
        (IROHS, True),
        (IROHS | {"NewPortMappingDescription": "My own forwarded port"}, False),
        (IROHS | {"NewInternalClient": "192.168.1.6"}, False),
        (IROHS | {"NewInternalPort": "5000"}, False),
        (IROHS | {"NewInternalClient": "no address"}, False),
        ({}, False),
    ],
)
def test_only_irohs_mapping_to_this_game_is_deleted(monkeypatch, mapping, is_deleted):
    calls = []
    monkeypatch.setattr(upnp.Router, "call", lambda _, action, **key: calls.append((action, key)) or mapping)
    monkeypatch.setattr(port_mapping, "find_routers", lambda: [upnp.Router("192.168.1.1", "", "")])
    monkeypatch.setattr(port_mapping, "read_local_networks", lambda: LocalNetworks([[ip_interface("192.168.1.5/24")]]))
    port_mapping.delete_mapping(["192.168.1.5:28642", "203.0.113.7:40000"], 28642)
    deleted = [key["NewExternalPort"] for action, key in calls if action == "DeletePortMapping"]
    assert deleted == ([40000] if is_deleted else [])


def test_a_port_that_iroh_opened_and_forgot_is_closed_too(monkeypatch):
    mappings = {39000: IROHS, 39500: IROHS | {"NewInternalPort": "5000"}, 40000: IROHS}

    def call(_router, action, **key):
        if action == "GetGenericPortMappingEntry":
            if key["NewPortMappingIndex"] >= len(mappings):
                raise upnp.RouterError
            port = list(mappings)[key["NewPortMappingIndex"]]
            return mappings[port] | {"NewExternalPort": str(port)}
        return (mappings.pop if action == "DeletePortMapping" else mappings.get)(key["NewExternalPort"])

    monkeypatch.setattr(upnp.Router, "call", call)
    monkeypatch.setattr(port_mapping, "find_routers", lambda: [upnp.Router("192.168.1.1", "", "")])
    monkeypatch.setattr(port_mapping, "read_local_networks", lambda: LocalNetworks([[ip_interface("192.168.1.5/24")]]))
    port_mapping.delete_mapping(["192.168.1.5:28642", "203.0.113.7:40000"], 28642)
    assert list(mappings) == [39500]


def test_devices_that_make_no_sense_do_not_hide_the_router_or_send_the_game_elsewhere(monkeypatch):
    descriptions = {
        "192.168.1.2": "<html>a printer",
        "192.168.1.3": '<?xml version="1.0" encoding="nonsense"?><root/>',
        "192.168.1.4": "<root><service><serviceType>a lamp</serviceType></service></root>",
        "192.168.1.1": device_description(),
    }

    class Connection(BytesIO):
        status = 200

        def __init__(self, ip, _port, timeout):
            super().__init__(descriptions[ip].encode())

        def request(self, *_):
            pass

        def getresponse(self):
            return self

    answers = [("192.168.1.9", "http://[broken"), *((ip, "http://elsewhere.example:5000/d") for ip in descriptions)]
    monkeypatch.setattr(upnp, "_search", lambda: answers)
    monkeypatch.setattr(upnp, "HTTPConnection", Connection)
    assert [router.ip for router in upnp.find_routers()] == ["192.168.1.1"]

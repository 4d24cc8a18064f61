"""Who can reach a host, and what its router is asked, over iroh itself in a lab."""

import json
import time

import pytest
from msgspec.structs import replace

from bomber.net.link import USUAL_PORT
from bomber.net.protocol.invitation import invitation_in
from tests.support.lab_programs import router_on, running
from tests.support.network import machines, small_pack
from tools.network.peers import error_output_of, invitation_of, peer
from tools.network.router import PUBLIC_ADDRESS

pytestmark = pytest.mark.end_to_end

OUTSIDERS_ADDRESS = "198.51.100.9"


@pytest.fixture
def hosting(tmp_path):
    """The arguments of a host who waits in the lobby."""
    return "host", "--pack", small_pack(tmp_path).source_path, "--players", 4


def at(invitation, *socket_addresses):
    return replace(invitation, address=replace(invitation.address, socket_addresses=socket_addresses))


def move(machine, address, router):
    """Puts it on another network, from which it can still send to the rest."""
    machine.add_address(address)
    machine.remove_address(f"{machine.address}/24")
    machine.set_default_route(router)


def gets_in(machine, invitation):
    """Whether the host answers. The secret is wrong, so that the guest ends by itself either way."""
    with peer(machine, "join", replace(invitation, secret=b"guess")) as guest:
        complaint = error_output_of(guest)
    assert "no longer works" in complaint or "did not answer" in complaint
    return "no longer works" in complaint


def port_opened_by(router):
    change, port = router.next_line().split()
    assert change == "opened"
    return port


def test_by_default_the_ports_of_host_and_guest_are_closed_while_they_play(hosting):
    with machines(3) as lab, router_on(lab, lab.machines[2]) as router, peer(lab.machines[0], *hosting) as host:
        port = port_opened_by(router)
        assert router.next_line() == f"closed {port}"
        with peer(lab.machines[1], "join", invitation_of(host)) as guest:
            port = port_opened_by(router)
            assert router.next_line() == f"closed {port}"
            assert "has joined" in host.stderr.readline()
            assert (host.poll(), guest.poll()) == (None, None)


def test_by_default_a_vpn_gets_in_and_the_internet_does_not(hosting):
    with machines(4) as lab:
        here, outsider, friend, gateway = lab.machines
        with router_on(lab, gateway, "--keep-open"), peer(here, *hosting) as host:
            invitation = invitation_in(invitation_of(host))
            move(outsider, f"{OUTSIDERS_ADDRESS}/24", "198.51.100.1")
            move(friend, "100.64.7.2/24", "100.64.7.1")
            assert gets_in(friend, invitation)
            assert not gets_in(outsider, invitation)
            assert lab.bytes_sent[outsider.address]


def test_by_default_a_neighbour_gets_in_by_a_public_ipv6_address(hosting):
    with machines(2) as lab:
        here, neighbour = lab.machines
        here.add_address("2001:db8:1::1/64")
        neighbour.add_address("2001:db8:1::2/64")
        with peer(here, *hosting) as host:
            invitation = invitation_in(invitation_of(host))
            assert gets_in(
                neighbour, at(invitation, *(each for each in invitation.address.socket_addresses if "[" in each))
            )


def test_a_forwarded_port_lets_the_internet_in_and_irohs_port_is_closed_at_the_end(hosting):
    with machines(3) as lab:
        here, outsider, gateway = lab.machines
        with router_on(lab, gateway) as router, peer(here, *hosting, "--address", PUBLIC_ADDRESS) as host:
            invitation, port = invitation_in(invitation_of(host)), port_opened_by(router)
            assert invitation.address.socket_addresses[0] == f"{PUBLIC_ADDRESS}:{USUAL_PORT}"
            with peer(here, *hosting, "--address", PUBLIC_ADDRESS) as second_host:
                assert f"can't listen on port {USUAL_PORT}" in error_output_of(second_host)
            assert not router.has_more
            move(outsider, f"{OUTSIDERS_ADDRESS}/24", "198.51.100.1")
            assert gets_in(outsider, invitation)
            host.terminate()
            router.until(lambda line: line == f"closed {port}")


def test_a_forwarded_port_can_be_of_ipv6(hosting):
    with machines(2) as lab:
        here, outsider = lab.machines
        for number, machine in enumerate(lab.machines, 1):
            machine.add_address(f"2001:db8:{number}::1/64")
            machine.set_default_route(f"2001:db8:{number}::ffff")
        with peer(here, *hosting, "--address", "2001:db8:1::1") as host:
            invitation = invitation_in(invitation_of(host))
            assert invitation.address.socket_addresses[0] == f"[2001:db8:1::1]:{USUAL_PORT}"
            assert gets_in(outsider, at(invitation, invitation.address.socket_addresses[0]))


def test_the_invitation_and_the_listing_follow_the_network_and_hold_no_public_address():
    with machines(3) as lab:
        here, neighbour, gateway = lab.machines
        here.add_address("192.168.100.100/24")
        here.add_address("2001:db8:1::1/64")
        with (
            router_on(lab, gateway, "--keep-open") as router,
            running(here, "tests.support.listener") as listener,
            running(neighbour, "tests.support.lookout") as browser,
        ):
            port_opened_by(router)
            socket_addresses = [f"{here.address}:{USUAL_PORT}", f"192.168.100.100:{USUAL_PORT}"]
            assert browser.until(bool, json.loads) == socket_addresses
            assert list(invitation_in(listener.next_line()).address.socket_addresses) == socket_addresses

            here.add_address("10.0.0.5/24")
            socket_addresses.insert(0, f"10.0.0.5:{USUAL_PORT}")
            assert list(invitation_in(listener.next_line()).address.socket_addresses) == socket_addresses
            browser.until(socket_addresses.__eq__, json.loads)


def test_a_game_is_found_after_a_long_permission_prompt():
    with machines(2) as lab:
        here, neighbour = lab.machines
        neighbour.is_unplugged = True
        with running(here, "tests.support.listener"), running(neighbour, "tests.support.lookout") as browser:
            assert browser.next_line() == "[]"
            time.sleep(16)  # One of zeroconf's browsers asks for 14 seconds.
            neighbour.is_unplugged = False
            assert json.loads(browser.next_line()) == [f"{here.address}:{USUAL_PORT}"]

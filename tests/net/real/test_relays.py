"""Games through a stand-in relay, over iroh itself in a lab."""

import pytest

from bomber.net.protocol.invitation import invitation_in
from tests.support.lab_programs import relay_on, relay_url, router_on, running
from tests.support.network import ARENA, machines, small_pack
from tools.network.peers import error_output_of, invitation_of, peer, report_of

pytestmark = pytest.mark.end_to_end


def test_a_match_is_played_through_a_relay_by_two_who_cannot_reach_each_other(tmp_path):
    folder = small_pack(tmp_path, arenas=[ARENA | {"timeLimit": 10}]).source_path
    with machines(3) as lab:
        here, there, middle = lab.machines
        lab.separate(here, there)
        with (
            relay_on(middle) as relay,
            router_on(lab, middle) as router,
            peer(here, "host", "--pack", folder, "--rounds", 1, "--relay", relay_url(middle)) as host,
            peer(there, "join", invitation_of(host)) as guest,
        ):
            assert report_of(host)["hash"] == report_of(guest)["hash"]
            assert relay.next_line() == "carrying"
            # On a busy computer, iroh may open more than one port. One that stays open makes `next_line` time out.
            last_changes = {}
            while len(last_changes) < 2 or "opened" in last_changes.values():
                change, port = router.next_line().split()
                last_changes[port] = change
            assert set(last_changes.values()) == {"closed"}


def test_a_relay_that_turns_the_host_away_is_told(tmp_path):
    with machines(2) as lab:
        here, there = lab.machines
        hosting = "host", "--pack", small_pack(tmp_path).source_path, "--relay", relay_url(there)
        with relay_on(there, "--refuse"), peer(here, *hosting) as host:
            assert "did not let this game in" in error_output_of(host)


def test_a_host_stays_with_the_relay_that_its_invitation_names():
    with machines(3) as lab:
        here, near, far = lab.machines
        with (
            relay_on(near, "--falter"),
            relay_on(far, "--delay", 0.3),
            running(here, "tests.support.listener", relay_url(near), relay_url(far)) as listener,
        ):
            assert invitation_in(listener.next_line()).address.relay == relay_url(near)
            for ip in "10.0.0.5", "10.0.1.5":  # Each change of network makes iroh time its relays again.
                here.add_address(f"{ip}/24")
                moved = listener.until(lambda each, ip=ip: ip in str(each.address.socket_addresses), invitation_in)
                assert moved.address.relay == relay_url(near)

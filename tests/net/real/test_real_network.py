"""The commands over iroh itself, in namespaces of their own."""

import json

import pytest
from msgspec.structs import replace

from bomber.net.protocol.invitation import invitation_in
from bomber.saves.replays import recent_replays
from tests.support.network import machines, small_pack
from tools.network.conditions import LOSSY_100_MS
from tools.network.peers import error_output_of, invitation_of, peer, peers_on_every_machine, report_of

pytestmark = pytest.mark.end_to_end

EIGHT = {"layout": "P___P___P\n_X_X_X_X_\nP_______P\n_X_X_X_X_\nP___P___P", "brickCount": 0, "timeLimit": 10}


def test_eight_peers_get_the_hosts_pack_and_finish_a_match_over_a_rough_link(tmp_path, home):
    folder = small_pack(tmp_path, arenas=[EIGHT]).source_path
    with machines(8, LOSSY_100_MS) as lab, peers_on_every_machine(lab, "--pack", folder, "--rounds", 1) as peers:
        reports = list(map(report_of, peers))
    assert len({(each["ticks"], each["hash"], each["winner"]) for each in reports}) == 1
    assert list(reports[0]) == ["ticks", "hash", "winner", "rollbacks", "stalledTicks"]
    assert all(each["rollbacks"] for each in reports)
    replays = [json.loads(path.read_bytes()) | {"pack_folder": None} for path in recent_replays()]
    assert replays.count(replays[0]) == 8
    assert [path.name for path in (home / "bomber").iterdir()] == ["replays"]


def test_a_wrong_secret_no_answer_a_taken_port_and_a_host_that_leaves_are_each_told(tmp_path):
    folder = small_pack(tmp_path).source_path
    with machines(2) as lab, peer(lab.machines[0], "host", "--pack", folder, "--players", 3, "--port", 5000) as host:
        here, there = lab.machines
        invitation = invitation_in(invitation_of(host))
        assert (invitation.address.socket_addresses, invitation.address.relay) == ((f"{here.address}:5000",), None)
        nobodys = replace(invitation, address=replace(invitation.address, socket_addresses=(f"{here.address}:5001",)))
        with (
            peer(there, "join", replace(invitation, secret=b"guess")) as wrong,
            peer(there, "join", nobodys) as unanswered,
            peer(here, "host", "--pack", folder, "--port", 5000) as second_host,
            peer(there, "join", invitation) as guest,
        ):
            assert "no longer works" in error_output_of(wrong)
            assert "did not answer" in error_output_of(unanswered)
            assert "can't listen on port 5000" in error_output_of(second_host)
            assert "has joined" in host.stderr.readline()
            host.terminate()
            assert "The host has ended the game." in error_output_of(guest)


def test_a_named_relay_that_does_not_answer_is_told(tmp_path):
    with machines(2) as lab:
        here, there = lab.machines
        with peer(
            here, "host", "--pack", small_pack(tmp_path).source_path, "--relay", f"http://{there.address}:3340"
        ) as host:
            assert "The relay did not answer" in error_output_of(host)
        assert lab.bytes_sent[here.address]

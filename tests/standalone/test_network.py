"""Over iroh and zeroconf as they are bundled, in namespaces of their own."""

import shutil
import subprocess
import sys

import pytest

from tests.standalone.window import window_of
from tests.support.network import ARENA, machines, small_pack
from tools.network.conditions import LOSSY_100_MS
from tools.network.peers import BOMBER, invitation_of, peer, report_of

pytestmark = [
    pytest.mark.end_to_end,
    pytest.mark.skipif(sys.platform != "linux", reason="only Linux has network namespaces"),
]


def test_the_build_hosts_a_match_for_the_checkout_and_for_another_of_itself(build, tmp_path):
    folder = small_pack(tmp_path, arenas=[ARENA | {"timeLimit": 10}]).source_path
    asked, built = ("host", "--pack", folder, "--players", 3, "--rounds", 1), [str(build.console)]
    with machines(3, LOSSY_100_MS) as lab, peer(lab.machines[0], *asked, program=built) as host:
        invitation = invitation_of(host)
        with (
            peer(lab.machines[1], "join", invitation, program=built) as one,
            peer(lab.machines[2], "join", invitation, program=BOMBER) as other,
        ):
            assert len({report_of(each)["hash"] for each in (host, one, other)}) == 1


def test_the_builds_window_hosts_a_game_that_is_seen_nearby(build, tmp_path):
    folder = small_pack(tmp_path, arenas=[ARENA | {"timeLimit": 10}]).source_path
    looking = "from bomber.net.real import *; import time; nearby = RealNetwork().look_nearby()\n"
    looking += "while not nearby.games: time.sleep(0.1)\nprint(nearby.games[0].name)"
    with machines(2) as lab:
        here, there = lab.machines
        nsenter, *options = here.command_prefix
        with window_of(build, shutil.which(nsenter), *options, build.windowed, "host", "--pack", folder):
            found = subprocess.run(
                [*there.command_prefix, sys.executable, "-c", looking], capture_output=True, timeout=60, check=True
            )
    assert found.stdout.split() == [b"Flint"]

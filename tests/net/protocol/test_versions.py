"""Builds that might play differently are told so at the door."""

import runpy
import shutil
from pathlib import Path

import pytest
from msgspec import msgpack

from bomber.net.protocol.build import PACKAGE, build_digest
from bomber.net.protocol.messages import own_version
from bomber.pack import BUILT_IN
from tests.support.network import Stranger

HOOK = Path(__file__).parents[3] / "tools/standalone/hooks/hook-bomber.py"
RELEASED = "0.1.0 (network 1)"  # What 0.2.0 calls itself.


@pytest.fixture
def copy(tmp_path):
    """Laid out as the stand-alone build is, with only the sources that its hook adds."""
    for source, folder in runpy.run_path(str(HOOK))["datas"]:
        (tmp_path / folder).mkdir(parents=True, exist_ok=True)
        shutil.copy(source, tmp_path / folder)
    (tmp_path / "bomber/builtin/data").mkdir(parents=True)
    for source in BUILT_IN.glob("data/*.plist"):
        shutil.copy(source, tmp_path / "bomber/builtin/data")
    return tmp_path / PACKAGE.name


def digest_of(copy):
    return build_digest(copy, copy / "builtin")


def test_the_stand_alone_build_has_the_version_of_its_checkout(copy):
    assert digest_of(copy) in own_version()


def test_line_ends_and_the_systems_own_files_make_no_difference(copy):
    for path in filter(Path.is_file, copy.rglob("*")):
        path.write_bytes(b"\r\n".join(path.read_bytes().splitlines()) + b"\r\n")
    for name in "sim/._tick.py", "builtin/data/._rules.plist":
        (copy / name).write_bytes(b"macOS leaves these on a USB stick")
    assert digest_of(copy) == build_digest()


@pytest.mark.parametrize(
    ("name", "is_another_build"),
    [
        ("sim/players/walking.py", True),
        ("generate/deal.py", True),
        ("net/protocol/messages.py", True),
        ("builtin/data/rules.plist", True),
        ("builtin/data/levels.plist", False),  # Other levels are another pack, which the host can send.
    ],
)
def test_other_rules_make_another_build(copy, name, is_another_build):
    (copy / name).write_bytes((copy / name).read_bytes().replace(b"e", b"a", 1))
    assert (digest_of(copy) != build_digest()) == is_another_build


def test_a_released_guest_gets_a_farewell_that_it_can_read(simulation):
    simulation.host()
    link = Stranger(simulation).link
    link.send(msgpack.encode([0, RELEASED, simulation.host_session.invitation.secret, b"", "Anna", False]))
    simulation.run(0.1)
    assert list(map(msgpack.decode, link.receive())) == [[1, 0, own_version()]]


def test_a_released_host_can_read_the_hello_and_its_farewell_is_understood(simulation):
    simulation.computers.remove(simulation.host())
    guest = simulation.join()
    (link,) = simulation.world.listeners[0].accept()
    assert msgpack.decode(link.receive()[0]) == [
        0,
        own_version(),
        simulation.host_session.invitation.secret,
        b"",
        "",
        False,
    ]
    link.send(msgpack.encode([1, 0, RELEASED]))
    simulation.run(0.1)
    assert RELEASED in guest.session.end_reason
    assert own_version() in guest.session.end_reason

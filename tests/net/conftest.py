import pytest

from tests.support.network import small_pack
from tools.network.simulation import Simulation


@pytest.fixture(scope="session")
def pack(tmp_path_factory):
    return small_pack(tmp_path_factory.mktemp("small"))


@pytest.fixture
def simulation(pack):
    return Simulation(pack)

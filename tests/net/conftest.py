import pytest

from tests.support.network import small_pack
from tools.network.table import Table


@pytest.fixture(scope="session")
def pack(tmp_path_factory):
    return small_pack(tmp_path_factory.mktemp("small"))


@pytest.fixture
def table(pack):
    return Table(pack)

"""These tests try the zip that BOMBER_ZIP names, as someone with no Python would."""

import os
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.standalone.build import Build
from tests.support.machine import need, skip_outside_ci


@pytest.fixture(scope="session")
def build(tmp_path_factory):
    if not (archive := os.environ.get("BOMBER_ZIP")):
        skip_outside_ci("needs a stand-alone build, named by BOMBER_ZIP")
    folder = tmp_path_factory.mktemp("My Games")
    if sys.platform == "win32":
        with ZipFile(archive) as opened:
            opened.extractall(folder)
    else:
        need("unzip")  # zipfile would drop the links and the executable bits.
        subprocess.run(["unzip", "-q", archive, "-d", folder], check=True)
    return Build(Path(folder, "Bomber"))

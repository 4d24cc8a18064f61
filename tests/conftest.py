import os
import shutil
import sys

import platformdirs
import pytest
from hypothesis import HealthCheck, settings

from bomber.pack import BUILT_IN
from bomber.workshop.check import check_pack
from tests.support.machine import start_xvfb

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_configure(config):
    """Picks a display, else Xvfb, else headless. arcade reads the choice when it is first imported."""
    os.environ["PYGLET_AUDIO"] = "silent"
    if sys.platform != "linux" or os.environ.get("DISPLAY") or os.environ.get("ARCADE_HEADLESS"):
        return
    if shutil.which("Xvfb"):
        os.environ["DISPLAY"], stop = start_xvfb()
        config.add_cleanup(stop)
    else:
        os.environ["ARCADE_HEADLESS"] = "1"


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test touches the player's own files, in this process or in one that it starts."""
    folder = tmp_path_factory.mktemp("home")
    for kind in ("data", "config"):
        monkeypatch.setenv(f"XDG_{kind.upper()}_HOME", str(folder / kind))
        monkeypatch.setattr(platformdirs, f"user_{kind}_path", lambda name, kind=kind, **_: folder / kind / name)
    return folder


@pytest.fixture(scope="session")
def built_in():
    return check_pack(BUILT_IN)

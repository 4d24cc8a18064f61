from random import Random

import pytest

from bomber.model import dice
from tests.support.machine import skip_outside_ci

try:
    from bomber.ui.launch import NoWindowError, hidden_window
    from tests.support.driver import Driver
except ImportError as error:
    skip_outside_ci(f"needs the system's OpenGL libraries ({error})")


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    """The seeds that the game picks for itself are the same in every run."""
    picks = Random(0)
    monkeypatch.setattr(dice, "Random", lambda *seed: Random(*seed) if seed else picks)


@pytest.fixture
def drive(built_in):
    """Opens the game's window on a pack, by default the built-in one."""
    apps = []

    def start(pack=built_in.pack):
        while apps:
            apps.pop().on_close()
        try:
            apps.append(hidden_window())
        except NoWindowError as reason:
            skip_outside_ci(f"needs a window, and {reason}")
        apps[0].open_on(pack)
        return Driver(apps[0])

    yield start
    while apps:
        apps.pop().on_close()

import gc
import math
from datetime import datetime
from functools import lru_cache
from itertools import count
from pathlib import Path
from random import Random
from types import SimpleNamespace

import click
import pytest

from bomber.library import background
from bomber.modes import seeds
from bomber.modes.daily import course
from bomber.paint import images
from bomber.saves.error_log import log_file
from bomber.studio import playtester
from tests.support.machine import skip_outside_ci

try:
    from bomber.ui.launch import NoWindowError, open_window
    from tests.support.driver import Driver
except ImportError as error:
    skip_outside_ci(f"needs the system's OpenGL libraries ({error})")


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    """The seeds that the game picks for itself are the same in every run."""
    picks = Random(0)
    monkeypatch.setattr(seeds, "Random", lambda: picks)


@pytest.fixture(autouse=True)
def same_day(monkeypatch):
    """The daily run is that of one date."""
    monkeypatch.setattr(course, "datetime", SimpleNamespace(now=lambda zone: datetime(2027, 1, 2, tzinfo=zone)))


@pytest.fixture(autouse=True)
def revealed(monkeypatch):
    """What the game would have shown in the tester's file manager."""
    paths = []
    monkeypatch.setattr(click, "launch", lambda path, locate: paths.append(Path(path)))
    return paths


@pytest.fixture(autouse=True)
def in_turn(monkeypatch):
    """Work on packs is done at once, so that a session goes the same way in every run."""
    monkeypatch.setattr(background, "Thread", lambda target, daemon: SimpleNamespace(start=target))


@pytest.fixture(autouse=True)
def no_bots_in_the_studio(monkeypatch):
    """They would start processes in every test that opens it. A test that wants them sets the wait to 0."""
    monkeypatch.setattr(playtester, "QUIET_SECONDS", math.inf)


@pytest.fixture(autouse=True)
def every_picture_at_once(monkeypatch):
    """What a frame shows then doesn't depend on the machine's speed."""
    monkeypatch.setattr("bomber.ui.draw.frame_budget.FRAME_SECONDS", math.inf)
    monkeypatch.setattr("bomber.ui.draw.frame_budget.QUIET_FRAME_SECONDS", 0)


def remembered(scale, most):
    """Wraps a function that scales a picture, so that it does each piece of work once. Each caller gets a copy."""
    cached = lru_cache(most)(scale)
    return lambda *arguments: cached(*arguments).copy()


SCALERS = {
    "scaled_to_cover": remembered(images.scaled_to_cover, 24),
    "fitted_frame": remembered(images.fitted_frame, 4096),
}


@pytest.fixture
def work_shared_between_windows(monkeypatch):
    """Hundreds of windows would scale the same pictures, so only the first one does."""
    for name, scaler in SCALERS.items():
        monkeypatch.setattr(images, name, scaler)


WINDOWS_PER_COLLECTION = 8
MOST_SURVIVORS = 150_000
_closed_count = count(1)


def close(app):
    app.on_close()
    app.close()  # pyglet does this by itself only while its event loop runs.
    if next(_closed_count) % WINDOWS_PER_COLLECTION == 0:
        gc.collect()  # A window is full of cycles, and the collector goes by the number of objects, not their size.
        if len(gc.get_objects()) > MOST_SURVIVORS:
            gc.freeze()  # Most of them belong to the shared packs, which later collections can skip.


@pytest.fixture
def drive(built_in, work_shared_between_windows):
    """Opens the game's window on a pack, by default the built-in one. It must meet no unexpected error."""
    apps = []

    def start(pack=built_in.pack):
        while apps:
            close(apps.pop())
        try:
            apps.append(open_window(pack))
        except NoWindowError as reason:
            skip_outside_ci(f"needs a window, and {reason}")
        return Driver(apps[0])

    yield start
    while apps:
        close(apps.pop())
    assert not log_file().exists(), log_file().read_text()

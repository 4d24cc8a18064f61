import gc
import os
import shutil
import sys

import platformdirs
import pytest
from hypothesis import HealthCheck, Phase, settings

from bomber import language
from bomber.net.real import RealNetwork
from bomber.workshop.check import check_pack
from bomber.workshop.scaffolding.new_pack import new_pack
from tests.support.built_in import built_in_pack
from tests.support.machine import start_xvfb

settings.register_profile(
    "seeded",
    phases=[Phase.explicit, Phase.generate, Phase.shrink],
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# That a mutant fails is enough, and shrinking the example would take most of the run.
settings.register_profile(
    "mutants", settings.get_profile("seeded"), phases=[Phase.generate], report_multiple_bugs=False
)

MOST_WORKERS = 8


@pytest.hookimpl(tryfirst=True)
def pytest_cmdline_main(config):
    """Plain `pytest` leaves out the end-to-end tests, and runs the rest on every core.

    Tests that are chosen by path or with -m run one at a time. That starts sooner, and is safe for end-to-end tests.
    """
    if config.args_source is config.ArgsSource.ARGS or config.option.markexpr:
        return
    config.option.markexpr = "not end_to_end"
    if config.option.numprocesses is None and not hasattr(config, "workerinput"):
        config.option.numprocesses, config.option.maxprocesses = "auto", MOST_WORKERS
        config.option.dist = "worksteal"


def pytest_configure(config):
    """Picks a display, else Xvfb, else headless. arcade reads the choice when it is first imported."""
    os.environ["PYGLET_AUDIO"] = "silent"
    import pyglet  # It reads that variable.

    # arcade turns this off too, but a test may import pyglet first. Every window would then share its textures with
    # pyglet's hidden one, which would keep them to the end of the run.
    pyglet.options.shadow_window = False
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Every process that a test starts would compile the game again.
    if config.getoption("dist", "no") != "no":
        return  # This process only hands out tests, and each worker picks a display of its own.
    if sys.platform != "linux" or os.environ.get("DISPLAY") or os.environ.get("ARCADE_HEADLESS"):
        return
    if shutil.which("Xvfb"):
        os.environ["DISPLAY"], stop = start_xvfb()
        config.add_cleanup(stop)
    else:
        os.environ["ARCADE_HEADLESS"] = "1"


def pytest_collection_finish():
    """What is loaded by now lasts the whole run, so the garbage collector need not go through it again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test touches the player's own files, in this process or in one that it starts."""
    folder = tmp_path_factory.mktemp("home")
    for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(folder))
    assert platformdirs.user_data_path().is_relative_to(folder)
    return folder


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """The game saves at every change, and no test cuts the power."""
    monkeypatch.setattr(os, "fsync", lambda _: None)


@pytest.fixture(autouse=True)
def no_sockets(monkeypatch):
    """iroh and zeroconf talk to routers by themselves, so they run only in a lab's namespaces."""
    for way in "listen", "dial", "look_nearby":
        monkeypatch.setattr(RealNetwork, way, lambda *_: pytest.fail("this would open a socket outside a namespace"))


@pytest.fixture(scope="session")
def built_in():
    return built_in_pack()


@pytest.fixture(scope="session")
def starter(tmp_path_factory):
    """The pack that `bomber new` makes, which has every kind of level."""
    return check_pack(new_pack(tmp_path_factory.mktemp("starter")).parent)


@pytest.fixture(autouse=True)
def in_english(monkeypatch):
    """The tester's own language makes no difference, and nor does that of an earlier test."""
    monkeypatch.setenv("LANGUAGE", "en")
    yield
    language.set_language(language.Language())
    language.use_pack_texts({})

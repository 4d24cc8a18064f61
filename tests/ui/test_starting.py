import platform
import threading

import pytest
from click.testing import CliRunner

from bomber.cli import loading, main, window
from bomber.language import _
from bomber.library import background
from bomber.ui import launch
from tests.support.command import bomber, without_a_display
from tests.support.packs import named, write_pack
from tests.support.proofreading import pseudo_language

GONE = "The pack that you last played is gone or broken. Look under Packs."


def test_a_player_whose_last_pack_is_gone_is_told_so_in_their_own_language(drive, monkeypatch):
    with pseudo_language():
        app = drive().app
        app.saved_options.change(lambda options: setattr(options, "pack", "packs/gone.zip"))
        monkeypatch.setattr(window, "open_window", lambda _pack, _shelf: app)
        window.open_window_at_title()
        assert [notice.text for notice in app.notices.waiting] == [_(GONE)] != [GONE]
        assert app.options.pack is None


@pytest.fixture
def play_slowly(drive, monkeypatch):
    """Runs `bomber play` with a check that lasts until the window shows it. Returns the result and the driver."""

    def play(*arguments, quits=False):
        driver, may_end, check = drive(), threading.Event(), loading.check_pack_or_map

        def run():
            assert driver.wait(0.5).words() >= {"Loading…", "Quit"}
            if quits:
                driver.click("Quit")
                return
            may_end.set()
            for thread in threads:
                thread.join()
            driver.wait(0.1)

        def new_thread(**options):
            threads.append(threading.Thread(**options))
            return threads[-1]

        threads = []
        monkeypatch.setattr(background, "Thread", new_thread)
        monkeypatch.setattr(loading, "check_pack_or_map", lambda *given: may_end.wait(60) and check(*given))
        monkeypatch.setattr(window, "SECONDS_BEFORE_A_DIALOG", 0)
        monkeypatch.setattr(launch, "open_window", lambda _pack: driver.app)
        monkeypatch.setattr(driver.app, "run", run)
        result = CliRunner().invoke(main, ["play", *map(str, arguments)], catch_exceptions=False)
        may_end.set()
        for thread in threads:
            thread.join()
        return result, driver

    return play


def test_the_window_opens_while_a_large_pack_is_checked_and_then_shows_the_level(play_slowly, tmp_path):
    result, driver = play_slowly("--pack", write_pack(tmp_path, named("Large", "One", "Two")), "--level", 2)
    assert (result.exit_code, driver.has_quit, driver.screen) == (0, False, "Play")
    assert (driver.app.chosen_pack.name, driver.game.terrain.width) == ("Large", 4)


@pytest.mark.parametrize(("files", "level", "status"), [({"data/rules.plist": "?"}, 1, 1), ({}, 9, 2)])
def test_an_error_that_is_found_late_closes_the_window_and_ends_the_command_as_an_early_one_does(
    play_slowly, tmp_path, files, level, status
):
    arguments = "--pack", write_pack(tmp_path, named("Large", "One") | files), "--level", level
    early = bomber("play", *arguments)
    late, driver = play_slowly(*arguments)
    assert (late.exit_code, late.stderr, driver.has_quit) == (status, early.stderr, True)


def test_the_player_can_quit_while_the_pack_is_checked(play_slowly, tmp_path):
    result, driver = play_slowly("--pack", write_pack(tmp_path, named("Large", "One")), quits=True)
    assert (result.exit_code, driver.has_quit) == (0, True)


ALLOCATING_ON_A_THREAD = """
import ctypes, threading, bomber.ui
(thread := threading.Thread(target=bytearray, args=[50_000])).start()
thread.join()
ctypes.CDLL(None).malloc_stats()
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="it is about glibc's allocator")
def test_all_threads_share_one_heap():
    assert without_a_display(ALLOCATING_ON_A_THREAD).stderr.count("Arena ") == 1

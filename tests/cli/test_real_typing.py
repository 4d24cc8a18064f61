"""Typing and pasting in a real window on X11."""

import os
import signal
import subprocess
import time
from contextlib import contextmanager, suppress

import pytest

from tests.support.machine import need
from tests.support.packs import plist, write_pack
from tests.support.real_window import real_window

pytestmark = pytest.mark.end_to_end

ARENA = {"layout": "P___P\n_X_X_", "brickCount": 0}
CIRCUMFLEX_ON_A_FRENCH_KEYBOARD = "34"


@contextmanager
def naming(folder, **options):
    pack = write_pack(folder, {"data/levels.plist": plist({"arenas": [ARENA]})})
    with real_window(folder, "play", "--pack", pack, screen="1366x768", **options) as window:
        window.until(screen="TitleScreen").tap("Return").until(seats=0).tap("space").until(seats=1)
        window.xdotool("search", "--name", "^Bomber$", "mousemove", "--window", "%1", "115", "160", "click", "1")
        window.until(screen="SeatScreen").tap("Down", "Return").until(screen="NameScreen")
        yield window


@contextmanager
def clipboard_owner(window, data):
    need("xclip")
    xclip, environment = ["xclip", "-selection", "clipboard"], window.environment
    with subprocess.Popen([*xclip, "-quiet"], stdin=subprocess.PIPE, env=environment) as owner:
        try:
            owner.stdin.write(data)
            owner.stdin.close()
            while subprocess.run([*xclip, "-out"], env=environment, capture_output=True, timeout=30).stdout != data:
                assert owner.poll() is None
                time.sleep(0.01)
            yield owner
        finally:
            owner.kill()


def test_dead_keys_work_wherever_the_pointer_is_and_in_fullscreen(tmp_path, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    with naming(tmp_path, set_up=[["setxkbmap", "fr"]]) as window:
        window.xdotool("mousemove", "1365", "767")
        window.tap(CIRCUMFLEX_ON_A_FRENCH_KEYBOARD, "e").until(typed="ê")
        window.xdotool("mousemove", "400", "150")
        window.tap(CIRCUMFLEX_ON_A_FRENCH_KEYBOARD, "o").until(typed="êô")
        window.tap("F11").until(size=[1366, 768]).focus()
        window.tap(CIRCUMFLEX_ON_A_FRENCH_KEYBOARD, "u").until(typed="êôû")


@pytest.mark.parametrize("locale", ["C", "xx_XX.UTF-8"], ids=["not UTF-8", "not installed"])
def test_a_name_with_an_accent_is_typed_in_any_locale(tmp_path, monkeypatch, locale):
    monkeypatch.setenv("LC_ALL", locale)
    with naming(tmp_path, set_up=[["setxkbmap", "fr"]]) as window:
        window.tap(CIRCUMFLEX_ON_A_FRENCH_KEYBOARD, "e").until(typed="ê")


@contextmanager
def korean_input_method(window):
    """uim, in which Shift-Space switches to Hangul. It has a socket of its own, so it gets a network namespace."""
    need("uim-xim", "unshare", "stdbuf")
    command = ["unshare", "--map-root-user", "--net", "stdbuf", "-oL", "uim-xim", "--engine=byeoru"]
    with subprocess.Popen(command, env=window.environment, stdout=subprocess.PIPE, start_new_session=True) as server:
        try:
            assert any(b"registered" in line for line in server.stdout)
            time.sleep(1)
            yield server
        finally:
            with suppress(ProcessLookupError):
                os.killpg(server.pid, signal.SIGKILL)


def test_an_input_method_types_a_name_and_the_game_outlives_it(tmp_path, monkeypatch):
    need("localedef")
    subprocess.run(["localedef", "-i", "en_US", "-f", "UTF-8", tmp_path / "en_US.UTF-8"], check=True)  # uim refuses C.
    for name, value in {"LOCPATH": str(tmp_path), "LC_ALL": "en_US.UTF-8", "XMODIFIERS": "@im=uim"}.items():
        monkeypatch.setenv(name, value)
    with naming(tmp_path) as window, korean_input_method(window) as server:
        window.tap("Escape").until(screen="SeatScreen").tap("Return").until(screen="NameScreen")
        window.tap("shift+space", *"rlaal", "BackSpace", "l", "s", "period").until(typed="김민.")
        window.tap("Escape").until(screen="SeatScreen").tap("Return").until(screen="NameScreen")
        server.terminate()
        server.wait()
        window.until(typed="").xdotool("sleep", "1", "key", "a")
        window.until(typed="a")


def test_the_game_goes_on_while_the_clipboards_owner_does_not_answer(tmp_path):
    with naming(tmp_path) as window, clipboard_owner(window, "Nguye\u0302\u0303n".encode()) as owner:
        owner.send_signal(signal.SIGSTOP)
        window.tap("ctrl+v", "a").until(typed="a")
        owner.send_signal(signal.SIGCONT)
        window.until(typed="aNguyễn")


@pytest.mark.parametrize("data", [b"Ann\xff", b"Ann" + b"\n" * 5000], ids=["not UTF-8", "long"])
def test_an_odd_clipboard_gives_the_text_that_it_has(tmp_path, data):
    with naming(tmp_path) as window, clipboard_owner(window, data):
        window.tap("ctrl+v").until(typed="Ann")

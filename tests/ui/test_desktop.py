"""What differs between systems, with the system faked where it is not this one."""

import importlib
import plistlib
import sys
import warnings
from math import ceil
from types import SimpleNamespace
from unittest.mock import MagicMock

import pyglet
import pytest
from pyglet.window import key

from bomber.ui.desktop.common import PC_SCAN_CODES, Desktop, drain_events_between_frames, wait_before_flips
from bomber.ui.desktop.frame_rate import FrameRate
from bomber.ui.desktop.macos_hid import only_gamepads_inspected
from bomber.ui.desktop.pad_hooks import mapped_guid_for, reporting_unusable_pads
from bomber.ui.desktop.shutdown import Shutdown
from tests.support.command import without_a_display
from tests.support.machine import skip_outside_ci


@pytest.fixture
def mappings():
    if pyglet.options.headless:
        skip_outside_ci("pyglet's gamepad support needs a display")
    from pyglet.input.controller_db import mapping_list

    before = list(mapping_list)
    yield mapping_list
    mapping_list[:] = before


@pytest.mark.parametrize("result_if_served", [True, False], ids=["Windows", "macOS"])
def test_one_step_serves_every_source_and_a_source_that_never_rests_does_not_hold_up_the_frame(
    monkeypatch, result_if_served
):
    waiting = ["pad", "pad", "other pad", "keys"]
    loop = pyglet.app.platform_event_loop
    monkeypatch.setattr(loop, "step", lambda _: result_if_served == bool(waiting and waiting.pop(0)))
    drain_events_between_frames(result_if_served)
    loop.step(0)
    assert waiting == []
    waiting += ["pad"] * 1000
    loop.step(0)
    assert 900 < len(waiting) < 1000


@pytest.mark.parametrize(
    ("mode", "rate_hz"), [(SimpleNamespace(rate=144), 144), (SimpleNamespace(rate=0), 60), (None, 60)]
)
def test_frames_keep_the_screens_pace(mode, rate_hz):
    window = MagicMock()
    window.screen.get_mode.return_value = mode
    FrameRate(window, Desktop())
    assert rate_hz <= 1 / window.set_update_rate.call_args.args[0] < 1.05 * rate_hz


class PacedWindow:
    """Runs frames as arcade does, on pyglet's own clock, in time that is only simulated."""

    fullscreen = False
    screen = SimpleNamespace(get_mode=lambda: SimpleNamespace(rate=60))

    def __init__(self):
        self.now, self.flips = 0.0, []
        self._clock = pyglet.clock.Clock(lambda: self.now)
        self._frame_rate = FrameRate(self, Desktop())

    def set_update_rate(self, seconds):
        self._clock.unschedule(self._frame)
        self._clock.schedule_interval(self._frame, seconds)

    def _frame(self, seconds):
        self._frame_rate.keep_pace(seconds)
        self.now += 0.004
        self.flip()

    def flip(self):
        self.flips.append(self.now)

    def wait_for_refresh(self):
        self.now = ceil(self.now * 60) / 60

    def frames_in_a_second(self, timer_lateness):
        while self.now < 11:
            if wait := self._clock.get_sleep_time(sleep_idle=True):
                self.now += wait + timer_lateness
            self._clock.tick()
        return sum(1.001 < at <= 11.001 for at in self.flips) / 10


@pytest.mark.parametrize("timer_lateness", [0.0001, 0.0015, 0.004])
def test_a_timer_that_wakes_late_does_not_lower_the_frame_rate(timer_lateness):
    assert 60 <= PacedWindow().frames_in_a_second(timer_lateness) < 62


@pytest.mark.parametrize("timer_lateness", [0.0001, 0.0015])
def test_a_window_that_waits_for_the_compositor_draws_once_for_each_refresh(timer_lateness):
    window = PacedWindow()
    wait_before_flips(window, window.wait_for_refresh)
    assert window.frames_in_a_second(timer_lateness) == 60


def test_in_fullscreen_the_driver_has_vsync_and_nothing_waits_twice():
    window = PacedWindow()
    window.fullscreen = True
    wait_before_flips(window, lambda: pytest.fail("it waited"))
    window.flip()
    assert len(window.flips) == 1


def test_a_late_answer_from_the_clipboard_goes_to_no_other_screen(drive, monkeypatch):
    driver, answers = drive().click("Endless"), []
    monkeypatch.setattr(driver.app.desktop, "ask_for_clipboard", lambda _window, on_text: answers.append(on_text))
    driver.app.request_paste()
    driver.click("Back")
    answers[0]("8H31-JQRF-SN13")
    assert driver.screen == "Title"


def test_a_key_with_no_symbol_does_nothing(drive):
    driver = drive().click("Options").click("Controls").click("Space")
    driver.app.on_key_press(None, 0)
    driver.app.on_key_release(None, 0)
    assert driver.screen == "AskForControl"


class Azerty(Desktop):
    symbols_by_code = PC_SCAN_CODES

    def typed_by(self, code):
        return {16: "a", 17: "z", 30: "q", 39: "m", 40: "ù", 44: "w", 50: ",", 12: "ß", 25: "з"}.get(code, "")


def test_a_key_is_shown_by_its_legend_and_found_by_its_old_name():
    desktop = Azerty()
    assert [desktop.key_legend(name) for name in ("W", "APOSTROPHE", "MINUS", "P", "SPACE")] == [
        "Z",
        "Ù",
        "ß",
        "P",
        None,
    ]
    names = "Z", "M", "COMMA", "SPACE", key.symbol_string(key.user_key(40))
    assert [desktop.us_key_name_of(name) for name in names] == ["W", "SEMICOLON", "M", "SPACE", "APOSTROPHE"]


def test_only_this_systems_gamepad_mappings_count_and_the_players_own_comes_first(mappings, monkeypatch):
    mappings[:] = ["1,Pad,platform:Linux,", "1,Pad,platform:Windows,", "2,Plain,", "1,Mine,"]
    monkeypatch.setenv("SDL_GAMECONTROLLERCONFIG", "1,Mine,")
    monkeypatch.setattr(Desktop, "gamepad_platform", "Windows")
    Desktop().prepare_gamepads(pytest.fail)
    assert mappings == ["1,Mine,", "1,Pad,platform:Windows,", "2,Plain,"]


def test_a_pad_with_unlisted_firmware_takes_its_models_mapping():
    listed, other_model = "050000004c050000e60c000000010000", "030000004c050000cc09000011010000"
    assert mapped_guid_for("030000004c050000e60c000077770000", [f"{other_model},a", f"{listed},b"]) == listed
    assert mapped_guid_for(other_model, [f"{listed},b"]) == other_model


def test_a_pad_with_no_mapping_is_told_of_and_a_keyboard_is_not():
    told = []
    create = reporting_unusable_pads(
        lambda it: warnings.warn("no mapping", stacklevel=1) if it.is_pad else None, told.append
    )
    create(SimpleNamespace(name="Odd Pad", is_pad=True))
    create(SimpleNamespace(name="Keyboard", is_pad=False))
    assert told == ["Odd Pad"]


@pytest.mark.usefixtures("mappings")
def test_a_pad_that_will_not_open_gets_a_notice(drive):
    app, pad = drive().app, MagicMock()
    pad.device.name, pad.open.side_effect = "Odd Pad", PermissionError
    app.gamepads.connect(pad)
    assert (app.gamepads.devices, "Odd Pad" in app.notices.waiting[0][0]) == ([], True)


@pytest.fixture
def macos(monkeypatch, mappings):
    cocoa = MagicMock()
    for package in ("pyglet.input.macos", "pyglet.libs.darwin", "pyglet.window.cocoa"):
        monkeypatch.setitem(sys.modules, package, cocoa)
    monkeypatch.setattr(pyglet.app.platform_event_loop, "step", MagicMock())
    monkeypatch.delitem(sys.modules, "bomber.ui.desktop.macos", raising=False)
    yield importlib.import_module("bomber.ui.desktop.macos").MacOS(), cocoa
    del sys.modules["bomber.ui.desktop.macos"]


def test_on_macos_cmd_q_saves_first(macos):
    (desktop, cocoa), saves = macos, []
    desktop.attach(MagicMock(), Shutdown(lambda: saves.append("saved")))
    (will_terminate,) = cocoa.cocoapy.ObjCSubclass.return_value.method.return_value.call_args.args
    will_terminate(None, None)
    assert saves == ["saved"]
    cocoa.cocoapy.get_selector.assert_called_with(will_terminate.__name__.replace("_", ":"))


def test_on_macos_an_input_method_gets_keys_only_at_a_text_field_and_keeps_those_that_it_takes(macos):
    (desktop, cocoa), window, enter = macos, MagicMock(), SimpleNamespace(keyCode=lambda: 0x0D)
    desktop.set_input_method(window, (10, 10))
    window._nswindow.makeFirstResponder_.assert_called_with(window._nsview._textview)
    window._nsview._textview.hasMarkedText.side_effect = [True, False, False]
    assert [cocoa.pyglet_view.getSymbol(enter) for _ in range(3)] == [None, None, key.W]
    desktop.set_input_method(window, None)
    window._nswindow.makeFirstResponder_.assert_called_with(window._nsview)


def test_on_macos_keys_go_by_position_and_a_makers_own_report_is_passed_over(macos):
    desktop, cocoa = macos
    codes = {0x0D: key.W, 0x00: key.A, 0x01: key.S, 0x02: key.D, 0x0E: key.E, 0x2F: key.PERIOD, 0x32: key.GRAVE}
    assert {
        code: cocoa.pyglet_view.getSymbol(SimpleNamespace(keyCode=lambda code=code: code)) for code in codes
    } == codes
    desktop.prepare_gamepads(pytest.fail)
    pad = SimpleNamespace(_controls={1: SimpleNamespace(value=0)})
    for cookie in (1, 99):
        report = SimpleNamespace(element=SimpleNamespace(cookie=cookie), intvalue=cookie)
        cocoa.darwin_hid.PygletDevice.device_value_changed(pad, None, report)
    assert pad._controls[1].value == 1


@pytest.mark.parametrize("is_fullscreen", [False, True])
@pytest.mark.parametrize("is_wanted", [False, True])
def test_on_macos_fullscreen_is_the_systems_own_and_captures_no_display(macos, is_fullscreen, is_wanted):
    (desktop, cocoa), window = macos, MagicMock()
    cocoa.cocoapy.get_selector = str
    window._nswindow.styleMask.return_value = 0x400F if is_fullscreen else 0xF
    desktop.set_fullscreen(window, is_wanted)
    asked = [call.args[0] for call in window._nswindow.performSelector_withObject_afterDelay_.call_args_list]
    assert asked == ([] if is_wanted == is_fullscreen else ["toggleFullScreen:"])
    assert desktop.is_fullscreen(window) == is_fullscreen
    window.set_fullscreen.assert_not_called()


KEYBOARD, MOUSE, JOYSTICK, GAMEPAD = (1, 6), (1, 2), (1, 4), (1, 5)


@pytest.mark.parametrize("pads", [set(), {JOYSTICK, GAMEPAD}])
def test_on_macos_pyglet_finds_only_gamepads_and_gets_a_set_even_if_there_is_none(monkeypatch, pads):
    frameworks, matched = MagicMock(), set()

    def match(_manager, criteria):
        matched.update({KEYBOARD, MOUSE, *pads} & {(each["DeviceUsagePage"], each["DeviceUsage"]) for each in criteria})

    frameworks.CFDataCreate = lambda _allocator, data, length: data[:length]
    frameworks.CFPropertyListCreateWithData = lambda _allocator, data, *_: plistlib.loads(data)
    frameworks.CFSetCreate = lambda *_: set()
    frameworks.IOHIDManagerSetDeviceMatchingMultiple = match
    frameworks.IOHIDManagerCopyDevices = lambda _manager: matched or None
    monkeypatch.setattr(pyglet.lib, "load_library", load_library := lambda framework: frameworks)
    with only_gamepads_inspected():
        iokit = pyglet.lib.load_library(framework="IOKit")
    iokit.IOHIDManagerSetDeviceMatching("manager", None)
    assert (iokit.IOHIDManagerCopyDevices("manager"), pyglet.lib.load_library) == (pads, load_library)


def test_the_gamepad_filter_for_macos_can_be_imported_before_pyglet_inspects_any_device():
    program = """
import sys, bomber.cli.play, bomber.ui.launch, bomber.ui.desktop.macos_hid
print({"arcade", "pyglet.input"} & set(sys.modules))
"""
    assert without_a_display(program).stdout.strip() == "set()"


on_windows = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")


@on_windows
def test_on_windows_a_key_goes_by_its_scan_code_and_logging_out_saves(drive):
    from pyglet.libs.win32.constants import WM_ENDSESSION, WM_KEYDOWN

    from bomber.saves.replays import recent_replays

    driver = drive().trial().wait(1.1)
    driver.app._allow_dispatch_event = True
    driver.app._event_handlers[WM_KEYDOWN](WM_KEYDOWN, ord("Z"), 17 << 16)
    assert driver.app.controls.command().move == (0, -1)
    driver.app._event_handlers[WM_ENDSESSION](WM_ENDSESSION, True, 0)
    assert len(recent_replays()) == 1


@on_windows
def test_on_windows_shift_opens_no_dialog_while_the_game_has_the_focus(monkeypatch):
    from bomber.ui.desktop import this_desktop, windows

    flags = {0x3A: 0b110, 0x32: 0b101}  # Sticky Keys is off and Filter Keys is on. Both have their shortcuts.

    def call(action, _size, setting, _persist):
        if action in flags:
            setting[1] = flags[action]
        else:
            flags[action - 1] = setting[1]

    monkeypatch.setattr(windows, "user32", SimpleNamespace(SystemParametersInfoW=call))
    this_desktop().set_focus(True)
    assert list(flags.values()) == [0b010, 0b101]
    this_desktop().set_focus(False)
    assert list(flags.values()) == [0b110, 0b101]


@on_windows
def test_on_windows_the_real_driver_plays_on_after_its_device_has_gone_and_come_back():
    program = """
import time, pyglet
from bomber.model.theme import Theme
from bomber.pack import BUILT_IN
from bomber.saves.options import Options
from bomber.ui.sound.audio import Audio
from bomber.ui.desktop import this_desktop
this_desktop()
audio = Audio(Options, lambda theme=Theme({}, {}, {}): theme)
driver = getattr(pyglet.media.get_audio_driver(), "_xa2_driver", None) or exit(77)
for driver._dead, tune in [(False, "title"), (True, "title"), (True, "dunes"), (False, "dunes")] * 2:
    for _ in range(40):
        audio.set_music(BUILT_IN / f"data/music/{tune}.ogg", is_ducked=driver._dead)
        audio.play("brick")
        pyglet.clock.tick()
        pyglet.app.platform_event_loop.dispatch_posted_events()
        time.sleep(0.05)
print(sum(each.source.duration is None for each in driver._in_use.values()))
audio.close()
"""
    done = without_a_display(program)
    if done.returncode == 77:
        pytest.skip("needs a sound device")
    assert (done.returncode, done.stdout.strip(), "Traceback" in done.stderr) == (0, "1", False), done.stderr

"""Windows: signing out, vsync, keyboard layouts, gamepads and sound devices."""

import ctypes
import sys
from collections.abc import Callable
from ctypes import byref, sizeof
from ctypes.wintypes import BOOL, DWORD, HANDLE, UINT
from typing import Any

from pyglet.display.base import Screen
from pyglet.input import win32 as pads
from pyglet.libs.win32 import constants as win
from pyglet.media import get_audio_driver

from bomber.ui.desktop.common import PC_SCAN_CODES, Desktop, drain_events_between_frames, wait_before_flips
from bomber.ui.desktop.pad_hooks import reporting_unusable_pads
from bomber.ui.desktop.shutdown import Shutdown

assert sys.platform == "win32"

# For each keyboard message, whether it is a press.
KEY_MESSAGES = {win.WM_KEYDOWN: True, win.WM_SYSKEYDOWN: True, win.WM_KEYUP: False, win.WM_SYSKEYUP: False}
# In a keyboard message's lParam, bits 16 to 24 are the scan code with its "extended" flag, and bit 30 is set if the key
# was already down.
EXTENDED_SCAN_CODE, WAS_DOWN = 0x1FF, 1 << 30
VIRTUAL_TO_SCAN, SCAN_TO_VIRTUAL, VIRTUAL_TO_CHARACTER = range(3)  # The modes of MapVirtualKeyW.
CONSOLE_CLOSING = 2  # Console events with lower numbers are Ctrl-C and Ctrl-Break, which arrive as signals.
DEFAULT_INPUT_CONTEXT, AT_A_POINT = 0x10, 2  # IACE_DEFAULT and CFS_POINT.
BY_NAME, LOCALE_NAMES_SIZE = 8, 512  # MUI_LANGUAGE_NAME, and room for the names in characters.
DEVICE_NAME, DEVICE_INFO = 0x20000007, 0x2000000B  # RIDI_DEVICENAME and RIDI_DEVICEINFO.

# Five presses of Shift open the Sticky Keys dialog, and a long one that of Filter Keys.
# For each: the calls that get and put its setting, and the setting's size in words. The second word holds flags.
SHIFT_SHORTCUTS = (0x3A, 0x3B, 2), (0x32, 0x33, 6)
FEATURE_IS_ON, SHORTCUT_IS_ON = 1, 4

user32, imm32 = ctypes.WinDLL("user32"), ctypes.WinDLL("imm32")
imm32.ImmGetContext.restype = HANDLE


class Windows(Desktop):
    symbols_by_code = PC_SCAN_CODES
    gamepad_platform = "Windows"

    def __init__(self) -> None:
        drain_events_between_frames(result_if_served=True)  # Here pyglet's step is true if it handled an event.
        _mend_sound_driver()
        self._silenced: set[int] = set()  # The shortcuts that the game has turned off, by their `put` call.
        self._console_handlers: list[object] = []  # Windows may call them for as long as the process lives.

    def attach(self, window: Any, shutdown: Shutdown) -> None:
        handlers = window._event_handlers
        handlers.update(dict.fromkeys(KEY_MESSAGES, _keys_by_position(window)))

        def on_console_event(event: int) -> bool:
            if event >= CONSOLE_CLOSING:
                shutdown.request_and_wait_for_save()
            return False  # This passes the event on to the next handler.

        handlers[win.WM_ENDSESSION] = lambda _message, is_ending, _reason: shutdown.save_once() if is_ending else None
        self._console_handlers.append(ctypes.WINFUNCTYPE(BOOL, DWORD)(on_console_event))
        ctypes.WinDLL("kernel32").SetConsoleCtrlHandler(self._console_handlers[-1], True)

        # pyglet leaves a window's vsync to the compositor, but since Windows 8 it never waits for the compositor.
        wait_before_flips(window, ctypes.WinDLL("dwmapi").DwmFlush)

        # Windows cascades new windows, even off the screen.
        screen, (width, height) = window.screen, window.get_framebuffer_size()
        window.set_location(screen.x + (screen.width - width) // 2, screen.y + (screen.height - height) // 2)

    def set_focus(self, has_focus: bool) -> None:
        """Turns off the Sticky Keys and Filter Keys shortcuts while the window has focus, and restores them after.

        A player who has one of those features switched on keeps its shortcut.
        """
        for get, put, words in SHIFT_SHORTCUTS:
            setting = (DWORD * words)(words * sizeof(DWORD))
            user32.SystemParametersInfoW(get, sizeof(setting), setting, 0)
            if has_focus and setting[1] & (FEATURE_IS_ON | SHORTCUT_IS_ON) == SHORTCUT_IS_ON:
                self._silenced.add(put)
                setting[1] &= ~SHORTCUT_IS_ON
            elif not has_focus and put in self._silenced:
                self._silenced.remove(put)
                setting[1] |= SHORTCUT_IS_ON
            else:
                continue
            user32.SystemParametersInfoW(put, sizeof(setting), setting, 0)

    def set_input_method(self, window: Any, at_px: tuple[int, int] | None) -> None:
        """Turns the input method (IME) on for a text field at `at_px`, or off if that is None."""
        for handle in map(HANDLE, (window._hwnd, window._view_hwnd)):
            imm32.ImmAssociateContextEx(handle, None, DEFAULT_INPUT_CONTEXT if at_px else 0)
            if at_px and (context := imm32.ImmGetContext(handle)):
                # A COMPOSITIONFORM is a style, a point and a rectangle.
                imm32.ImmSetCompositionWindow(HANDLE(context), (ctypes.c_int32 * 7)(AT_A_POINT, *at_px))
                imm32.ImmReleaseContext(handle, HANDLE(context))

    def preferred_locales(self) -> list[str]:
        names, size = ctypes.create_unicode_buffer(LOCALE_NAMES_SIZE), DWORD(LOCALE_NAMES_SIZE)
        language_count = DWORD()
        ctypes.WinDLL("kernel32").GetUserPreferredUILanguages(BY_NAME, byref(language_count), names, byref(size))
        return "".join(names).split("\0")

    def typed_by(self, code: int) -> str:
        """Returns the character of the key with this scan code in the player's layout, or "" if it has none."""
        # The mask drops the top bit, which marks a dead key.
        character = user32.MapVirtualKeyW(user32.MapVirtualKeyW(code, SCAN_TO_VIRTUAL), VIRTUAL_TO_CHARACTER) & 0xFFFF
        return chr(character) if character else ""

    def code_of_unnamed_key(self, number: int) -> int:
        """Returns the scan code of a key that pyglet knows only by its virtual-key number."""
        virtual_key = number & 0xFF  # A virtual-key number is one byte, but an options file may hold a larger one.
        return int(user32.MapVirtualKeyW(virtual_key, VIRTUAL_TO_SCAN))

    def scale_of(self, screen: Screen) -> float:
        return screen.get_scale()

    def screen_of(self, window: Any) -> Screen:
        screen: Screen = window.get_window_screen()
        return screen

    def prepare_gamepads(self, on_unusable: Callable[[str], None]) -> None:
        super().prepare_gamepads(on_unusable)
        vars(pads)["_create_controller"] = reporting_unusable_pads(vars(pads)["_create_controller"], on_unusable)
        if xinput := vars(pads).get("xinput"):
            xinput.get_xinput_guids = xinput_models


def _mend_sound_driver() -> None:
    """Patches pyglet's XAudio2 driver to forget destroyed voices.

    When the only sound device goes, pyglet destroys its voices but goes on positioning them, and crashes once a device
    is back.
    """
    if driver := getattr(get_audio_driver(), "_xa2_driver", None):
        destroy_voices = driver._destroy_voices

        def destroy_and_forget() -> None:
            destroy_voices()
            driver._emitting_voices.clear()

        driver._destroy_voices = destroy_and_forget


def _keys_by_position(window: Any) -> Callable[[int, int, int], int | None]:
    def on_key(message: int, virtual_key: int, details: int) -> int | None:
        if virtual_key == win.VK_PROCESSKEY:  # An input method has taken the key.
            return None
        if (symbol := PC_SCAN_CODES.get(details >> 16 & EXTENDED_SCAN_CODE)) is None:
            result: int | None = window._event_key(message, virtual_key, details)
            return result
        if not KEY_MESSAGES[message]:
            window.dispatch_event("on_key_release", symbol, window._get_modifiers(details))
        elif not details & WAS_DOWN:
            window.dispatch_event("on_key_press", symbol, window._get_modifiers(details))
        return None

    return on_key


class _RawDevice(ctypes.Structure):
    _fields_ = ("handle", HANDLE), ("type", DWORD)


def xinput_models() -> list[str]:
    """Returns the gamepad models that DirectInput must leave to XInput.

    This replaces pyglet's version, which asks WMI and so stalls the game whenever a device is plugged in.
    """
    devices, models = (_RawDevice * 256)(), []
    count = user32.GetRawInputDeviceList(devices, byref(UINT(len(devices))), sizeof(_RawDevice))
    for device in devices[: max(0, count)]:  # The count is -1 if the call failed.
        # The details are an RID_DEVICE_INFO: eight words, of which the first must hold its size.
        name, details = ctypes.create_unicode_buffer(512), (DWORD * 8)(8 * sizeof(DWORD))
        user32.GetRawInputDeviceInfoW(HANDLE(device.handle), DEVICE_NAME, name, byref(UINT(len(name))))
        user32.GetRawInputDeviceInfoW(HANDLE(device.handle), DEVICE_INFO, details, byref(UINT(sizeof(details))))
        # Windows puts this in the name of every XInput device.
        if "IG_" in name.value.upper():
            _size, _type, vendor, product = details[:4]
            models.append(f"{product:04x}{vendor:04x}")
    return models

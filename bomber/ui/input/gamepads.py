"""Turns gamepads' d-pads, sticks, triggers and buttons into presses and releases."""

from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import TYPE_CHECKING

from pyglet.math import Vec2

from bomber.modes.seats import Device
from bomber.saves.options import GAMEPAD
from bomber.ui.desktop.common import Desktop
from bomber.ui.input.controls import Controls
from bomber.ui.input.pad_kinds import PadKind, kind_of

if TYPE_CHECKING:
    from pyglet.input import Controller

# How far a stick must be tilted, from 0 to 1. The gap between the two (hysteresis) keeps it from flickering on and off.
PRESS_AT = 0.45
RELEASE_AT = 0.3


class Gamepads:
    def __init__(
        self, controls: Controls, on_unplugged: Callable[[Device], None], on_unusable: Callable[[str], None]
    ) -> None:
        """`on_unusable` gets the name of a gamepad that can't be opened, or whose buttons have no mapping."""
        self._controls, self._on_unplugged, self._on_unusable = controls, on_unplugged, on_unusable
        self._devices: dict[Controller, Device] = {}
        self._tilted: dict[tuple[Device, str], list[str]] = {}  # What each stick, d-pad or trigger is pressing.

    @property
    def devices(self) -> list[Device]:
        return list(self._devices.values())

    def kind(self, device: Device) -> PadKind:
        """Returns the kind of that gamepad, or of the first that is plugged in if the device is no gamepad."""
        pads = [pad for pad, each in self._devices.items() if each == device] or list(self._devices)
        return kind_of(pads[0].name or "", pads[0].guid or "") if pads else PadKind.XBOX

    def start_connecting(self, desktop: Desktop) -> None:
        """Connects the gamepads that are plugged in now, and any that are plugged in later."""
        from pyglet.input import ControllerManager  # This import crashes when there is no display.

        desktop.prepare_gamepads(self._on_unusable)
        # Some systems have no input devices to list.
        with suppress(OSError):
            self._manager = ControllerManager()
            self._manager.push_handlers(on_connect=self.connect, on_disconnect=self.disconnect)
            for controller in self._manager.get_controllers():
                self.connect(controller)

    def connect(self, controller: "Controller") -> None:
        from pyglet.input import DeviceException

        if controller in self._devices:
            return
        try:
            controller.open()
        except (DeviceException, OSError):
            self._on_unusable(controller.device.name)
            return
        # The lowest free number, so that a pad plugged back in is the same player again.
        numbered = (Device(GAMEPAD, number) for number in count(1))
        self._devices[controller] = next(device for device in numbered if device not in self.devices)
        controller.push_handlers(self)

    def disconnect(self, controller: "Controller") -> None:
        if device := self._devices.pop(controller, None):
            controller.remove_handlers(self)
            with suppress(OSError):
                controller.close()
            self._tilted = {(pad, source): names for (pad, source), names in self._tilted.items() if pad != device}
            self._controls.release_all(device)
            self._on_unplugged(device)

    def on_button_press(self, controller: "Controller", button: str) -> None:
        self._controls.press(button, self._devices[controller])

    def on_button_release(self, controller: "Controller", button: str) -> None:
        self._controls.release(button, self._devices[controller])

    def on_trigger_motion(self, controller: "Controller", trigger: str, value: float) -> None:
        self._tilt(controller, trigger, {trigger: value})

    def on_dpad_motion(self, controller: "Controller", vector: Vec2) -> None:
        self._tilt(controller, "dpad", _leanings("dpad", vector))

    def on_stick_motion(self, controller: "Controller", stick: str, vector: Vec2) -> None:
        if stick == "leftstick":
            self._tilt(controller, "stick", _leanings("stick", vector))

    def _tilt(self, controller: "Controller", source: str, leanings: dict[str, float]) -> None:
        """Turns a stick's, d-pad's or trigger's position into presses and releases."""
        device = self._devices[controller]
        before = self._tilted.get((device, source), [])
        now = [name for name, lean in leanings.items() if lean >= (RELEASE_AT if name in before else PRESS_AT)]
        self._tilted[device, source] = now
        for name in before:
            if name not in now:
                self._controls.release(name, device)
        # The stronger lean is pressed last, so that it wins.
        for name in sorted(now, key=leanings.__getitem__):
            if name not in before:
                self._controls.press(name, device)


def _leanings(source: str, vector: Vec2) -> dict[str, float]:
    """Returns how far a stick or d-pad leans in each direction, keyed by names such as "stick up"."""
    ways = {"up": vector.y, "down": -vector.y, "left": -vector.x, "right": vector.x}
    return {f"{source} {way}": lean for way, lean in ways.items()}

"""What keys and buttons are called, in the options file and on screen."""

from pyglet.window import key

from bomber.modes.seats import KEY_SETS, Device
from bomber.saves.options import GAMEPAD, Options
from bomber.ui.desktop.common import Desktop
from bomber.ui.input.controls import Action

SAME_KEY = {"RETURN": "ENTER", "NUM_ENTER": "ENTER"}
LABELS = {
    "ESCAPE": "Esc", "LSHIFT": "L Shift", "RSHIFT": "R Shift", "LCTRL": "L Ctrl", "RCTRL": "R Ctrl",
    "LALT": "L Alt", "RALT": "R Alt", "leftshoulder": "LB", "rightshoulder": "RB",
    "lefttrigger": "LT", "righttrigger": "RT", "leftstick": "L Stick", "rightstick": "R Stick",
}  # fmt: skip
FIXED_LABELS = {Action.PAUSE: ("Esc", "Start"), Action.CONFIRM: ("Enter", "A"), Action.BACK: ("Esc", "B")}


def key_name(symbol: int) -> str:
    name = key.symbol_string(symbol)
    return SAME_KEY.get(name, name)


def label(control: str, desktop: Desktop) -> str:
    return desktop.legend(control) or LABELS.get(control) or control.replace("_", " ").strip().title()


def labels(action: Action | None, devices: tuple[Device, ...], options: Options, desktop: Desktop) -> list[str]:
    """Returns the names of the keys or buttons for an action on these devices. None stands for moving."""
    is_pad = devices[0].layout == GAMEPAD
    bindings = [options.bindings(device.layout) for device in devices]
    if action in FIXED_LABELS:
        key_label, pad_label = FIXED_LABELS[action]
        return [pad_label if is_pad else key_label]
    if action is None:
        return (
            ["D-pad"]
            if is_pad
            else [_steering_label(device_bindings, desktop) for device_bindings in reversed(bindings)]
        )
    return [label(device_bindings[action], desktop) for device_bindings in bindings]


def devices_like(device: Device) -> tuple[Device, ...]:
    """Returns a gamepad by itself, or both sets of keys for either of them."""
    return (device,) if device.layout == GAMEPAD else KEY_SETS


def _steering_label(bindings: dict[str, str], desktop: Desktop) -> str:
    keys = [label(bindings[way], desktop) for way in ("up", "left", "down", "right")]
    if keys == ["Up", "Left", "Down", "Right"]:
        return "Arrows"
    return ("" if all(len(name) == 1 for name in keys) else " ").join(keys)

"""What keys and buttons are called, in the options file and on screen."""

from functools import cache

from pyglet.window import key

from bomber.saves.options import GAMEPAD, Options
from bomber.ui.input.controls import KEY_SETS, Action, Device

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


@cache
def label(control: str) -> str:
    return LABELS.get(control) or control.replace("_", " ").strip().title()


def labels(action: Action | None, devices: tuple[Device, ...], options: Options) -> list[str]:
    """What to press for an action on these devices. None stands for moving."""
    is_pad = devices[0].layout == GAMEPAD
    if action in FIXED_LABELS:
        return [FIXED_LABELS[action][is_pad]]
    if action is None:
        return ["D-pad"] if is_pad else [_steering_label(options.bindings(each.layout)) for each in devices[::-1]]
    return [label(options.bindings(device.layout)[action]) for device in devices]


def devices_like(device: Device) -> tuple[Device, ...]:
    return (device,) if device.layout == GAMEPAD else KEY_SETS


def _steering_label(bindings: dict[str, str]) -> str:
    keys = [label(bindings[way]) for way in ("up", "left", "down", "right")]
    if keys == ["Up", "Left", "Down", "Right"]:
        return "Arrows"
    return ("" if all(len(name) == 1 for name in keys) else " ").join(keys)

"""What keys and buttons are called, in the options file and on screen."""

from pyglet.window import key

from bomber.language import N_, _, pgettext
from bomber.modes.seats import KEYBOARD_DEVICES, Device
from bomber.saves.options import GAMEPAD, Options
from bomber.ui.desktop.common import Desktop
from bomber.ui.input.controls import Action
from bomber.ui.input.pad_kinds import LEGENDS, PadKind

SAME_KEY = {"RETURN": "ENTER", "NUM_ENTER": "ENTER"}
# Translators: These are the names of keys, and must be short.
LABELS = {
    "ESCAPE": N_("Esc"), "ENTER": N_("Enter"), "SPACE": N_("Space"), "TAB": N_("Tab"), "BACKSPACE": N_("Backspace"),
    "LSHIFT": N_("L Shift"), "RSHIFT": N_("R Shift"), "LCTRL": N_("L Ctrl"), "RCTRL": N_("R Ctrl"),
    "LALT": N_("L Alt"), "RALT": N_("R Alt"), "leftstick": N_("L Stick"), "rightstick": N_("R Stick"),
    "DELETE": N_("Del"),
}  # fmt: skip
ARROWS = {"UP": "▲", "LEFT": "◄", "DOWN": "▼", "RIGHT": "►"}
# The key and the gamepad's button for each action that can't be rebound.
FIXED_BINDINGS = {Action.PAUSE: ("ESCAPE", "start"), Action.CONFIRM: ("ENTER", "a"), Action.BACK: ("ESCAPE", "b")}


def key_name(symbol: int) -> str:
    name = key.symbol_string(symbol)
    return SAME_KEY.get(name, name)


def key_label(control: str, desktop: Desktop, pad: PadKind = PadKind.XBOX) -> str:
    """Returns what is printed on a key, or on a button of that kind of gamepad."""
    # Keys are named by their place on a US keyboard, where the player's own may have another character.
    if printed := desktop.key_legend(control) or LEGENDS[pad].get(control) or ARROWS.get(control):
        return printed
    return _(LABELS[control]) if control in LABELS else control.replace("_", " ").strip().title()


def key_labels_for(
    action: Action | None, devices: tuple[Device, ...], options: Options, desktop: Desktop, pad: PadKind = PadKind.XBOX
) -> list[str]:
    """Returns the names of the keys or buttons for an action on these devices. None stands for moving."""
    is_pad = devices[0].layout == GAMEPAD
    bindings = [options.bindings(device.layout) for device in devices]
    if action in FIXED_BINDINGS:
        fixed_key, fixed_button = FIXED_BINDINGS[action]
        return [key_label(fixed_button if is_pad else fixed_key, desktop, pad)]
    if action is None:
        # The order is reversed so that the right-hand keys, which are the arrows by default, are named first.
        return [_("D-pad")] if is_pad else [_steering_label(each, desktop) for each in reversed(bindings)]
    return [key_label(each[action], desktop, pad) for each in bindings]


def devices_like(device: Device) -> tuple[Device, ...]:
    """Returns a gamepad by itself, or both sets of keys for either of them."""
    return (device,) if device.layout == GAMEPAD else KEYBOARD_DEVICES


def _steering_label(bindings: dict[str, str], desktop: Desktop) -> str:
    controls = [bindings[way] for way in ("up", "left", "down", "right")]
    if controls == list(ARROWS):
        return pgettext("the four arrow keys", "Arrows")
    keys = [key_label(control, desktop) for control in controls]
    return ("" if all(len(name) == 1 for name in keys) else " ").join(keys)

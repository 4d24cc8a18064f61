"""Keeps track of what is held on every device, whichever screen is showing."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from bomber.model.grid import DOWN, LEFT, RIGHT, UP, Direction
from bomber.modes.seats import KEYBOARD_DEVICES, Device
from bomber.saves.options import GAMEPAD, Options
from bomber.sim import Command

REPEAT_DELAY_SECONDS = 0.38
REPEAT_SECONDS = 0.09
REPEATING_KEYS = "BACKSPACE", "DELETE", "PAGEUP", "PAGEDOWN"  # Directions repeat too.
# How long play ignores a button that has worked a menu. It is longer than the gap between two presses of someone who is
# skipping through screens.
IGNORE_SECONDS = 1.5
MOST_UNUSED_PRESSES = 32  # A limit, since the presses of a device that controls no player are never used up.


class Action(StrEnum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    BOMB = "bomb"
    ACT = "detonate"  # Saved options files use this name.
    UNDO = "undo"
    RESTART = "restart"
    PAUSE = "pause"
    CONFIRM = "confirm"
    BACK = "back"


DIRECTION_BY_ACTION: dict[Action | None, Direction] = {
    Action.UP: UP,
    Action.DOWN: DOWN,
    Action.LEFT: LEFT,
    Action.RIGHT: RIGHT,
}
# Keys are named in capitals, and a gamepad's controls in lower case. These can't be rebound.
FIXED_IN_PLAY = {"ESCAPE": Action.PAUSE, "start": Action.PAUSE} | {
    f"{source} {action}": Action(str(action)) for source in ("dpad", "stick") for action in DIRECTION_BY_ACTION
}
# However a player rebinds things, the menus stay within reach.
FIXED_IN_MENUS = {
    **{str(action).upper(): Action(str(action)) for action in DIRECTION_BY_ACTION},
    **dict.fromkeys(("ENTER", "a", "start"), Action.CONFIRM),
    **dict.fromkeys(("ESCAPE", "b", "back"), Action.BACK),
}


@dataclass(frozen=True)
class Press:
    """A press of a key or button, with the action that it means during play and the one that it means in menus."""

    device: Device
    key_or_button: str
    play_action: Action | None
    menu_action: Action | None

    @property
    def repeats(self) -> bool:
        return self.menu_action in DIRECTION_BY_ACTION or self.key_or_button in REPEATING_KEYS


class Controls:
    def __init__(self, options: Callable[[], Options], on_press: Callable[[Press], None]) -> None:
        self._options, self._on_press = options, on_press
        self._held: list[Press] = []
        self._unused_presses: list[Press] = []  # The presses that no command has included yet.
        # For each button that has just worked a menu, the seconds for which play still ignores it.
        self._seconds_ignored: dict[Press, float] = {}
        self._seconds_to_repeat = 0.0
        self.last_device = KEYBOARD_DEVICES[0]

    def press(self, control: str, pad: Device | None = None) -> None:
        """Takes a press of the key or button that `control` names. With no `pad`, it is on the keyboard."""
        if any(self._matches(press, control, pad) for press in self._held):
            return
        device, play_action = pad or KEYBOARD_DEVICES[0], FIXED_IN_PLAY.get(control)
        # Several players can share the keyboard, each as a device. A key belongs to the one that has it bound.
        for candidate in [pad] if pad else KEYBOARD_DEVICES:
            for action, bound in self._options().bindings(candidate.layout).items():
                if bound == control:
                    device, play_action = candidate, Action(action)
        menu_action = play_action if play_action in DIRECTION_BY_ACTION else None
        if play_action is Action.BOMB:
            menu_action = Action.CONFIRM
        press = Press(device, control, play_action, FIXED_IN_MENUS.get(control, menu_action))
        self._held.append(press)
        if press in self._seconds_ignored:
            self._seconds_ignored[press] = IGNORE_SECONDS
        else:
            self._unused_presses = [*self._unused_presses[-MOST_UNUSED_PRESSES:], press]
        self.last_device, self._seconds_to_repeat = device, REPEAT_DELAY_SECONDS
        self._on_press(press)

    def is_held(self, *controls: str) -> bool:
        """Whether any of these keys or buttons is down."""
        return any(press.key_or_button in controls for press in self._held)

    def release(self, control: str, pad: Device | None = None) -> None:
        self._held = [press for press in self._held if not self._matches(press, control, pad)]

    def release_all(self, pad: Device | None = None) -> None:
        """Releases everything held on a gamepad, or else on the keyboard. Use it when no release events will arrive."""
        self._held = [press for press in self._held if not self._matches(press, press.key_or_button, pad)]

    def forget_taps(self) -> None:
        """Keeps the presses that were meant for a menu or a banner out of play.

        People press once too often, and the same buttons lay bombs. So a button that has worked a menu does nothing
        in play until its player moves, or until it has been left alone for a moment.
        """
        buttons = [
            press
            for press in self._unused_presses
            if press.menu_action and press.play_action in (Action.BOMB, Action.ACT)
        ]
        self._seconds_ignored = dict.fromkeys([*self._seconds_ignored, *buttons], IGNORE_SECONDS)
        self._unused_presses.clear()

    def update(self, seconds: float) -> None:
        self._seconds_ignored = {
            press: left - seconds for press, left in self._seconds_ignored.items() if left > seconds
        }

    def poll_key_repeat(self, seconds: float) -> Press | None:
        """Returns the direction or editing key being held, each time that it should repeat in a menu."""
        self._seconds_to_repeat -= seconds
        if self._seconds_to_repeat > 0 or not self._held or not self._held[-1].repeats:
            return None
        self._seconds_to_repeat = REPEAT_SECONDS
        return self._held[-1]

    def command(self, device: Device | None = None) -> Command:
        """Returns one tick's command from one device, or from all. Each press counts once, however short it was."""
        taps = [press for press in self._unused_presses if device in (None, press.device)]
        self._unused_presses = [press for press in self._unused_presses if press not in taps]
        held = [press for press in self._held if device in (None, press.device)]
        newest_first = [
            DIRECTION_BY_ACTION[press.play_action]
            for press in reversed(held + taps)
            if press.play_action in DIRECTION_BY_ACTION
        ]
        # A command has the two directions pressed last, with None for any that is missing.
        newer, older, *_ = *dict.fromkeys(newest_first), None, None
        if newer:  # The player has moved, so their buttons count again.
            self._seconds_ignored = {
                press: left for press, left in self._seconds_ignored.items() if device not in (None, press.device)
            }
        tapped = {press.play_action for press in taps}
        return Command(move=newer, fallback_move=older, bomb=Action.BOMB in tapped, action=Action.ACT in tapped)

    @staticmethod
    def _matches(press: Press, control: str, pad: Device | None) -> bool:
        return press.key_or_button == control and (press.device == pad if pad else press.device.layout != GAMEPAD)

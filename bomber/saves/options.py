"""The player's settings and chosen keys."""

from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta, field

from bomber.saves.store import Document

Percent = Annotated[int, Meta(ge=0, le=100)]

# A *layout* is one of two sets of keys, or the gamepad. Two people can share the keyboard, and one alone has both sets.
# A key is named for its place on a US keyboard, whatever it types.
LEFT_KEYS, RIGHT_KEYS, GAMEPAD = "leftKeys", "rightKeys", "gamepad"
# "detonate" is the saved name of the action button, whatever it does.
DEFAULT_BINDINGS = {
    LEFT_KEYS: {"up": "W", "down": "S", "left": "A", "right": "D", "bomb": "SPACE", "detonate": "E"},
    RIGHT_KEYS: {"up": "UP", "down": "DOWN", "left": "LEFT", "right": "RIGHT", "bomb": "ENTER", "detonate": "RSHIFT"},
    GAMEPAD: {"bomb": "a", "detonate": "b"},
}
# The controls for puzzles. Each action gets the first of its controls that the player has not given to another action.
PUZZLE_BINDINGS = {
    LEFT_KEYS: {"undo": "Z X Q U Y T G H J K L M N B V F", "restart": "R T G F V B N M L K J H Y U Q X"},
    RIGHT_KEYS: {
        "undo": "BACKSPACE BACKSLASH SLASH PERIOD COMMA P O I NUM_0 NUM_1 NUM_2 NUM_3 NUM_4 NUM_5 NUM_6 NUM_7",
        "restart": "DELETE END HOME INSERT EQUAL MINUS NUM_9 NUM_8 NUM_7 NUM_6 NUM_5 NUM_4 NUM_3 NUM_2 NUM_1 NUM_0",
    },
    GAMEPAD: {"undo": "x rightshoulder righttrigger rightstick", "restart": "leftshoulder back lefttrigger leftstick"},
}


class Quality(StrEnum):
    """The quality of the graphics."""

    AUTOMATIC = "automatic"  # High, until frames prove slow.
    HIGH = "high"
    LOW = "low"


class Options(Document):
    format: Literal[3] = 3
    music_percent: Percent = 70
    effects_percent: Percent = 80
    speed_percent: Annotated[int, Meta(ge=50, le=100)] = 100  # The speed of the whole game, except on a network.
    language: str | None = None  # A language's code. With None, it is the system's.
    fullscreen: bool = False
    shake: bool = True  # It also turns on the zoom, the shock wave and the slow motion of a big blast.
    flashes: bool = True
    close_camera: bool = True  # Whether the camera follows the heroes, rather than showing the whole board.
    quality: Quality = Quality.AUTOMATIC
    pack: str | None = None  # The pack that was last chosen on the Packs screen.
    has_seen_the_studio_guide: bool = False
    # The keys that the player changed, by layout and action.
    rebound: dict[str, dict[str, str]] = field(default_factory=dict)

    def bindings(self, layout: str) -> dict[str, str]:
        """Returns the key or button for each action in that layout."""
        chosen = self.rebound.get(layout, {})
        bindings = {action: chosen.get(action, default) for action, default in DEFAULT_BINDINGS[layout].items()}
        taken = {control for controls in self.rebound.values() for control in controls.values()}
        for action, listed in PUZZLE_BINDINGS[layout].items():
            controls = listed.split()
            free = (control for control in controls if control not in taken and control not in bindings.values())
            bindings[action] = chosen.get(action) or next(free, controls[-1])
        return bindings

    def bind(self, layout: str, action: str, control: str) -> None:
        """Binds an action to a key or button.

        Any action that had it gets this action's old one, so nothing is ever left unbound.
        """
        before = {each: self.bindings(each) for each in DEFAULT_BINDINGS}
        old = before[layout][action]
        for other_layout, bindings in before.items():
            for other_action, bound in bindings.items():
                if bound == control:
                    self.rebound.setdefault(other_layout, {})[other_action] = old
        self.rebound.setdefault(layout, {})[action] = control

"""The player's settings and chosen keys."""

from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta, field

from bomber.saves.store import Document

Percent = Annotated[int, Meta(ge=0, le=100)]

# Two people can share the keyboard. Someone playing alone has both sets.
# A key is named for its place on a US keyboard, whatever it types.
LEFT_KEYS, RIGHT_KEYS, GAMEPAD = "leftKeys", "rightKeys", "gamepad"
DEFAULT_BINDINGS = {
    LEFT_KEYS: {"up": "W", "down": "S", "left": "A", "right": "D", "bomb": "SPACE", "detonate": "E"},
    RIGHT_KEYS: {"up": "UP", "down": "DOWN", "left": "LEFT", "right": "RIGHT", "bomb": "ENTER", "detonate": "RSHIFT"},
    GAMEPAD: {"bomb": "a", "detonate": "b"},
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
    speed_percent: Annotated[int, Meta(ge=50, le=100)] = 100
    language: str | None = None  # A language's code. With None, it is the system's.
    fullscreen: bool = False
    shake: bool = True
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
        return {action: chosen.get(action, default) for action, default in DEFAULT_BINDINGS[layout].items()}

    def bind(self, layout: str, action: str, control: str) -> None:
        """Binds an action to a key or button.

        Any action that had it gets this action's old one, so nothing is ever left unbound.
        """
        old = self.bindings(layout)[action]
        for other_layout in DEFAULT_BINDINGS:
            for other_action, bound in self.bindings(other_layout).items():
                if bound == control:
                    self.rebound.setdefault(other_layout, {})[other_action] = old
        self.rebound.setdefault(layout, {})[action] = control

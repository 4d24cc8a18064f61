"""All that the rules hear of a keyboard, gamepad, bot or replay."""

from typing import NamedTuple

from bomber.model.grid import Direction


class Command(NamedTuple):
    """What one player asks for in one tick. `bomb` and `action` are presses of the two buttons, not holds."""

    move: Direction | None = None
    fallback: Direction | None = None
    bomb: bool = False
    action: bool = False


IDLE = Command()

"""The only input that the rules get, whether it comes from a keyboard, a gamepad, a bot or a replay."""

from typing import NamedTuple

from bomber.model.grid import Direction


class Command(NamedTuple):
    """What one player asks for in one tick. `bomb` and `action` are presses of the two buttons, not holds."""

    move: Direction | None = None
    fallback_move: Direction | None = None  # The direction to walk in if `move` is blocked.
    bomb: bool = False
    action: bool = False


IDLE = Command()

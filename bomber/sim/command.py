"""All that the rules hear of a keyboard, gamepad, bot or replay."""

from typing import NamedTuple

from bomber.model.grid import Direction


class Command(NamedTuple):
    """What one player asks for in one tick. `bomb` and `detonate` are presses, not holds."""

    move: Direction | None = None
    fallback: Direction | None = None
    bomb: bool = False
    detonate: bool = False


IDLE = Command()

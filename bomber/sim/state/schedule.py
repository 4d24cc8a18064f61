"""Things that are set to happen on a later tick."""

from typing import NamedTuple

from bomber.model.grid import Cell
from bomber.model.terrain import TerrainCell
from bomber.model.value import Value

NEVER = 10**12  # A tick that no game reaches.


class PendingChange(Value, frozen=True, cache_hash=True):
    """What a cell is going to become. It stays pending past its tick while it would trap something."""

    due_at: int
    into: TerrainCell


class PendingTrigger(Value, frozen=True):
    """A trigger that has fired, and has yet to act."""

    acts_at: int
    player: int | None  # The player who fired it, if any did.


class FallingWall(NamedTuple):
    """A closing wall that is yet to fall."""

    tick: int
    cell: Cell

"""Which part of a map a bot can get to, and which part it could also come back from.

The two differ on a map with doors, one-way cells, springs or crumbling floor.
"""

from typing import NamedTuple

from bomber.bots.bitboard import CellBitmask
from bomber.bots.terrain_map import TerrainMap


class Reach(NamedTuple):
    """A bot's reach. Both sets count on blasting through whatever can be blasted."""

    reachable: CellBitmask  # Where the bot can go without being stranded.
    returnable: CellBitmask  # The part of that from which it can come back here.


def reach_from(
    board: TerrainMap, here: CellBitmask, passable: CellBitmask, fragile: CellBitmask, goals: CellBitmask
) -> Reach:
    """Returns the bot's reach over the `passable` cells, of which the `fragile` ones may close behind it.

    A cell strands the bot if no way leads on from it to one of the `goals`, even with every door open. If the bot is
    stranded already, or knows of no goal, no cell is ruled out. The `goals` are where the exit may be, or in an arena
    where the rivals are.
    """
    floors = board.special_floors
    reachable = floors.reached_from(here, passable)
    if not (fragile or floors.has_one_way_trips):
        return Reach(reachable, returnable=reachable)
    if goals and floors.has_one_way_trips:
        doors_and_crates = board.flame_barriers
        # No cell has two signals, so the sum of these bitmasks is their union.
        may_open = doors_and_crates | board.opening_in_time | sum(board.shut_by_signal.values())
        if (not_stranded := floors.leading_to(goals, passable | may_open)) & here:
            reachable = floors.reached_from(here, passable & not_stranded)
    if here & fragile:
        return Reach(reachable, returnable=here)
    firm = reachable & ~fragile
    return Reach(reachable, returnable=floors.leading_to(here, floors.reached_from(here, firm)))

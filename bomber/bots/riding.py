"""Finds the leaps and dashes that a bot's mount could make."""

from bomber.bots.bitboard import CellBitmask
from bomber.bots.danger_map import DangerMap
from bomber.bots.pathfinder import Pathfinder
from bomber.bots.perception import WorldView
from bomber.model.grid import DIRECTIONS, Direction
from bomber.model.kinds import Ability
from bomber.sim.players.buttons import PlayerAction

SHORTEST_DASH_CELLS = 4
AS_QUICK_ON_FOOT_CELLS = 2  # A leap or a dash must beat a walk of this length.


def leaps(view: WorldView) -> dict[Direction, CellBitmask]:
    """Returns the landing cell for each direction in which the bot can leap."""
    ways = DIRECTIONS if Ability.LEAP in view.me.powers.abilities else ()
    landings = {way: view.landing_of_a_leap(way) for way in ways}
    return {
        way: view.board.bit(cell)
        for way, cell in landings.items()
        if cell and view.action_facing(way) is PlayerAction.LEAP
    }


def short_cuts(
    view: WorldView, pathfinder: Pathfinder, danger: DangerMap, destinations: CellBitmask, running: Direction | None
) -> dict[Direction, CellBitmask]:
    """Returns the leaps, and the dash, that end nearer to a destination than walking would.

    `running` is the direction in which the bot is already walking, the only one in which it can dash.
    """
    board, ends = view.board, leaps(view)
    if running and Ability.DASH in view.me.powers.abilities and not view.enemies:
        lane, end = lane_of_a_dash(view, danger, running)
        ends[running] = end if lane.bit_count() >= SHORTEST_DASH_CELLS else 0
    within_a_walk = board.spread(view.here, AS_QUICK_ON_FOOT_CELLS, within=board.walkable_floor)
    return {
        way: end
        for way, end in ends.items()
        if end & view.reach.reachable & ~danger.blast_cells & ~within_a_walk
        and not _is_a_pocket(view, end, destinations)
        and pathfinder.nearest_to(
            destinations, end | within_a_walk, walkable=board.walkable_floor, diggable=board.diggable
        )
        == end
    }


def _is_a_pocket(view: WorldView, end: CellBitmask, destinations: CellBitmask) -> bool:
    """Whether the floor around `end` has no destination, and nowhere to hide from a bomb laid there to dig out."""
    board, blast = view.board, view.me.powers.blast
    around = board.spread(end, blast.range_cells + 1, within=board.walkable_floor)
    return not around & (destinations | ~board.burnt_by(blast, end, board.bricks))


def lane_of_a_dash(view: WorldView, danger: DangerMap, way: Direction) -> tuple[CellBitmask, CellBitmask]:
    """Returns the cells that a dash that way would cross, and the last one. Both are 0 unless they are plain and safe.

    It takes no notice of enemies.
    """
    board, lane, end = view.board, 0, view.here
    while ahead := board.shifted(end, way) & view.walkable & ~danger.bomb_cells:
        lane, end = lane | ahead, ahead
    unsafe = danger.blast_cells | view.flames | board.special_floors.moving | board.curses | view.rival_mine_cells
    unsafe |= board.special_floors.barred_by_direction[DIRECTIONS.index(way)] | board.fragile | board.hazards
    # A cell that is open to heroes but is not walkable floor has a lasting hazard, or is outside the play area.
    runs_into_a_hazard = board.shifted(end, way) & board.open_cells & ~board.walkable_floor
    terrain_may_change = view.walls_are_closing or view.has_terrain_timers
    is_clear = not (lane & unsafe or runs_into_a_hazard or terrain_may_change)
    return (lane, end) if is_clear and view.action_facing(way) is PlayerAction.DASH else (0, 0)

"""Finds the leaps and dashes that a bot's mount could make. `Cells` is a set of cells held in one integer.

`board.ground` is the floor that has no brick on it. `danger.in_line` is every cell that some blast will reach.
"""

from bomber.bots.bitboard import Cells
from bomber.bots.danger_map import DangerMap
from bomber.bots.pathfinder import Pathfinder
from bomber.bots.sight import Sight
from bomber.model.grid import DIRECTIONS, Direction
from bomber.model.kinds import Ability
from bomber.sim.players.buttons import PlayerAction

SHORTEST_DASH_CELLS = 4
AS_QUICK_ON_FOOT_CELLS = 2  # A leap or a dash must beat a walk of this length.


def leaps(sight: Sight) -> dict[Direction, Cells]:
    """Returns the landing cell for each direction in which the bot can leap."""
    ways = DIRECTIONS if Ability.LEAP in sight.me.powers.abilities else ()
    landings = {way: sight.landing_of_a_leap(way) for way in ways}
    return {
        way: sight.board.bit(cell)
        for way, cell in landings.items()
        if cell and sight.action_facing(way) is PlayerAction.LEAP
    }


def short_cuts(
    sight: Sight, pathfinder: Pathfinder, danger: DangerMap, destinations: Cells, running: Direction | None
) -> dict[Direction, Cells]:
    """Returns the leaps, and the dash, that end nearer to a destination than walking would.

    `running` is the direction in which the bot is already walking, the only one in which it can dash.
    """
    board, ends = sight.board, leaps(sight)
    if running and Ability.DASH in sight.me.powers.abilities:
        ends[running] = _end_of_a_dash(sight, danger, running)
    within_a_walk = board.spread(sight.here, AS_QUICK_ON_FOOT_CELLS, board.ground)
    return {
        way: end
        for way, end in ends.items()
        if end & ~danger.in_line & ~within_a_walk
        and pathfinder.nearest_to(destinations, end | within_a_walk, walkable=board.ground, diggable=board.bricks)
        == end
    }


def _end_of_a_dash(sight: Sight, danger: DangerMap, way: Direction) -> Cells:
    """Returns the cell where a dash that way would end, or 0 unless the lane is long, plain and safe."""
    board, lane, end = sight.board, 0, sight.here
    while ahead := board.shifted(end, way) & sight.walkable & ~danger.bombs:
        lane, end = lane | ahead, ahead
    unsafe = danger.in_line | sight.flames | board.cells(board.special_floors.moving) | board.curses | sight.mines
    is_clear = not (lane & unsafe or sight.enemies or sight.walls_are_closing)
    return (
        end
        if is_clear and lane.bit_count() >= SHORTEST_DASH_CELLS and sight.action_facing(way) is PlayerAction.DASH
        else 0
    )

"""Lists the steps that a bot can take, and picks the best of them.

A step is a direction in which to walk one cell, or None to stand still. The sets of cells are bitboards, in which 0 is
the empty set. So `a & b or a` narrows a down to b, unless that would leave nothing.
"""

from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import accumulate
from operator import or_

from bomber.bots.bitboard import CellBitmask
from bomber.bots.danger_map import DangerMap
from bomber.bots.locomotion import Step, Steps
from bomber.bots.objectives import Objective
from bomber.bots.pathfinder import Pathfinder
from bomber.bots.perception import WorldView
from bomber.model.grid import DOWN, LEFT, RIGHT, UP, opposite


def possible_steps(view: WorldView, bombs: CellBitmask) -> Steps:
    """Returns the steps that the bot can take from here, safe or not."""
    me, board, floors = view.me, view.board, view.board.special_floors
    free = view.walkable if view.passes_bombs else view.walkable & ~bombs
    free &= ~view.rival_cells_to_avoid
    steps: Steps = {None: view.here}
    here, stride = view.here, board.stride
    barred_up, barred_right, barred_down, barred_left = floors.barred_by_direction
    # A row of the bitboard is `stride` bits long, so each shift moves the cell one step.
    moves = (
        (UP, here >> stride, barred_up),
        (RIGHT, here << 1, barred_right),
        (DOWN, here << stride, barred_down),
        (LEFT, here >> 1, barred_left),
    )
    for direction, ahead, barred in moves:
        if ahead & free and not ahead & barred:
            # A step onto a teleporter ends on its twin, if that is free.
            steps[direction] = (floors.teleporters and floors.through_teleporters(ahead) & free) or ahead
    for ride in floors.rides:  # A ride, on rails or from a spring, counts as one step.
        if ride.start & view.here and not (ride.path | ride.end) & ~free:
            steps[ride.way] = ride.end
    if view.here & floors.ice and me.momentum and me.momentum in steps:  # On ice, it can't stop or turn back.
        return {step: landing for step, landing in steps.items() if step not in (None, opposite(me.momentum))}
    return steps


def steps_ending_in(cells: CellBitmask, steps: Steps) -> Steps:
    """Returns the steps that end in one of the cells."""
    return {step: landing for step, landing in steps.items() if landing & cells}


def landings_of(steps: Steps) -> CellBitmask:
    """Returns all the cells that the steps end in."""
    return reduce(or_, steps.values(), 0)


def steps_into_best_set(sets_best_first: Iterable[CellBitmask], steps: Steps) -> Steps:
    """Returns the steps that end in the first set of cells that any step can reach."""
    for cells in sets_best_first:
        if reaching := steps_ending_in(cells, steps):
            return reaching
    return {}


def best_steps(
    view: WorldView,
    pathfinder: Pathfinder,
    steps: Steps,
    objective: Objective,
    danger: DangerMap,
    dead_ends: CellBitmask,
) -> tuple[list[Step], CellBitmask]:
    """Returns the best of the steps, and any adjacent brick that should be bombed because it bars the best path.

    `dead_ends` are the cells in which a rival could shut the bot in. `objective.bounds` are those that it stays in
    unless it must flee.

    If the bot stands in a blast's line, a dead end or a brick, it keeps the steps that lead out soonest. Elsewhere it
    keeps those that stay out of such cells, if any do. Of those, the best are nearest to a destination.
    """
    board, here, harmful = view.board, view.here, danger.harmful_cells
    landings = landings_of(steps)
    landings = landings & objective.bounds or landings
    # `view.walkable` includes the bricks if the bot can pass through them. It does so only if some destination is not a
    # brick, since to bomb a brick it has to stand outside it.
    walkable = (
        view.walkable
        if objective.destinations & board.walkable_floor and not objective.would_rather_dig
        else board.walkable_floor
    )
    if here & (harmful | dead_ends) or not here & walkable:
        passable = view.walkable if view.passes_bombs else view.walkable & ~danger.bomb_cells
        refuges = _refuges(walkable & ~board.special_floors.ice, danger, dead_ends, objective.bounds)
        landings = next(
            filter(None, (pathfinder.nearest_to(refuge, landings, passable) for refuge in refuges)), landings
        )
    else:
        landings = landings & ~harmful & ~dead_ends & walkable or landings
    if not objective.may_enter_rival_cells:
        landings = landings & ~view.rival_cells or landings
    diggable = board.diggable & ~walkable & objective.bounds
    # The bot digs from a cell that it may stay in, or from ice as it slides by. A conveyor would carry the bomb off.
    can_dig_from_here = bool(here & (landings | board.special_floors.ice) & ~board.special_floors.conveyor_cells)
    bricks_to_bomb = board.neighbours_of(here) & diggable & ~danger.blast_cells if can_dig_from_here else 0
    # When bombs are limited, a path through a barrel costs nothing extra, since its blast breaks the bricks near it.
    free_barrels = diggable & board.barrels if view.me.bomb_supply_left is not None else 0
    shunned = view.rival_mine_cells | board.curses & ~here  # These cost as much as a brick, so the bot goes round them.
    targets = objective.destinations & (board.walkable_floor | diggable)
    for ride in board.special_floors.rides:
        if ride.path & targets and ride.end & objective.bounds:  # What lies on a rail is reached by riding past it.
            if ride.start & here and steps.get(ride.way, 0) & landings:
                return [ride.way], 0
            targets |= ride.start
    best = targets and pathfinder.nearest_to(
        destinations=targets,
        candidates=landings | bricks_to_bomb,
        walkable=walkable & objective.bounds & ~shunned | free_barrels,
        diggable=diggable & ~free_barrels | shunned,
    )
    if best & landings:
        return list(steps_ending_in(best & landings, steps)), 0
    if best and here & landings:
        # The best path starts with a brick, so the bot stays beside it.
        return list(steps_ending_in(here, steps)), best
    # No step leads nearer to a destination, so the bot prefers the cells from which it can come back here.
    return list(steps_ending_in(landings & view.reach.returnable or landings, steps)), best


def _refuges(
    ground: CellBitmask, danger: DangerMap, dead_ends: CellBitmask, bounds: CellBitmask
) -> Iterator[CellBitmask]:
    """Yields sets of cells to flee to, the best first.

    If every cell is in some blast's line, those that burn last will do for now.
    """
    if dead_ends:
        yield ground & bounds & ~danger.harmful_cells & ~dead_ends
    if ground & ~bounds:
        yield ground & bounds & ~danger.harmful_cells
    yield ground & ~danger.harmful_cells
    soonest_first = [burnt for _ticks, burnt in sorted(danger.burns)]
    for burnt in reversed(list(accumulate(soonest_first[:-1], or_))):
        yield ground & ~burnt

"""Which steps a bot can take, and which of them it likes best."""

from collections.abc import Iterable, Iterator
from itertools import accumulate
from operator import or_

from bomber.bots.aims import Aim
from bomber.bots.bitboard import Cells
from bomber.bots.danger_map import DangerMap
from bomber.bots.pathfinder import Pathfinder
from bomber.bots.sight import Sight
from bomber.bots.stepper import Step
from bomber.model.grid import DIRECTIONS, opposite

Steps = dict[Step, Cells]  # Each with the cell that it ends in.


def possible_steps(sight: Sight, bombs: Cells) -> Steps:
    me, board, free = sight.me, sight.board, sight.walkable & (-1 if sight.passes_bombs else ~bombs)
    if sight.walls_are_closing:
        # Sharing a rival's cell would only share their fate.
        free &= ~sight.rival_cells
    steps: Steps = {None: sight.here}
    for way in DIRECTIONS:
        if ahead := board.shifted(sight.here, way) & free:
            steps[way] = board.through_pads(ahead) & free or ahead
    if sight.here & board.ice and me.momentum and me.momentum in steps:
        return {step: landing for step, landing in steps.items() if step not in (None, opposite(me.momentum))}
    return steps


def into(cells: Cells, steps: Steps) -> Steps:
    return {step: landing for step, landing in steps.items() if landing & cells}


def first_within(standards: Iterable[Cells], steps: Steps) -> Steps:
    """The steps that meet the first standard that any does."""
    for cells in standards:
        if meeting := into(cells, steps):
            return meeting
    return {}


def best_steps(
    sight: Sight, pathfinder: Pathfinder, steps: Steps, aim: Aim, danger: DangerMap, nooks: Cells
) -> tuple[list[Step], Cells]:
    """Those out of a blast's line, or else towards a destination. With them, any brick that bars the best way."""
    board, in_line, here, landings = sight.board, danger.perilous, sight.here, sum(set(steps.values()))
    # A brick walker goes through bricks to whatever lies bare, but still has to stand outside one to bomb it.
    walkable = sight.walkable if aim.destinations & board.ground and not aim.would_rather_dig else board.ground
    if here & (in_line | nooks) or not here & walkable:
        ways = sight.walkable & (-1 if sight.passes_bombs else ~danger.bombs)
        refuges = _refuges(walkable & ~board.ice, danger, nooks)
        landings = next(filter(None, (pathfinder.nearest_to(each, landings, ways) for each in refuges)), landings)
    else:
        landings = landings & ~in_line & ~nooks & walkable or landings
    landings = landings if aim.may_jostle else landings & ~sight.rival_cells or landings
    diggable = board.bricks & ~walkable
    can_dig = here & (landings | board.ice) & ~board.belts
    bricks = board.beside(here) & diggable & ~danger.in_line if can_dig else 0
    # With few bombs, it counts on a barrel to clear its own way.
    cheap = diggable & board.barrels if sight.me.bombs_left is not None else 0
    shunned = sight.mines | board.curses & ~here  # Gone round, as a brick would be.
    goals = aim.destinations & (board.ground | diggable)
    best = goals and pathfinder.nearest_to(
        goals, landings | bricks, walkable & ~shunned | cheap, diggable ^ cheap | shunned
    )
    return list(into(best & landings or (best and here & landings) or landings, steps)), 0 if best & landings else best


def _refuges(ground: Cells, danger: DangerMap, nooks: Cells) -> Iterator[Cells]:
    """The best first. With every cell in some blast's line, those that burn last will do for now."""
    if nooks:
        yield ground & ~danger.perilous & ~nooks
    yield ground & ~danger.perilous
    soonest_first = [burnt for _, burnt in sorted(danger.burns)]
    for burnt in reversed(list(accumulate(soonest_first[:-1], or_))):
        yield ground & ~burnt

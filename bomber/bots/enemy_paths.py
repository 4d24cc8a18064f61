"""Predicts where an enemy may go next, as a player who knows its kind would.

A timetable's step is the time to walk one cell. An enemy's `steps_to_go` and `steps_per_tick` count much smaller steps,
`STEPS_PER_CELL` to a cell.
"""

from bomber.bots.bitboard import CellBitmask
from bomber.bots.forecast import Timetable
from bomber.bots.perception import WorldView
from bomber.model.grid import DIRECTIONS, opposite
from bomber.model.skill import Skill
from bomber.model.units import STEPS_PER_CELL
from bomber.sim.state.entities import HALF_CELL, Enemy

LONGEST_PREDICTION_CELLS = 14
THAW_MARGIN_TICKS = 20  # An enemy that a bomb froze or pulls is feared from this long before it can do harm again.


def mark_threat(
    enemy: Enemy, deadly: list[CellBitmask], view: WorldView, timetable: Timetable, skill: Skill, bombs: CellBitmask
) -> None:
    """Adds to each step of `deadly` every cell that the enemy could be touching, as far as the bot's foresight goes.

    `front` holds the cells that the enemy may be entering, and `behind` those that it may be leaving, between the ticks
    `since` and `until`. Each round moves the front one cell on: straight ahead while the enemy is known to keep
    straight, and after that in every open direction but back. Only a dead end turns it back. An enemy on a route
    just follows that.
    """
    board, threat = view.board, view.threat_of(enemy, skill.reaction_ticks)
    waits_ticks = threat.waits_ticks
    keeps_straight = threat.keeps_straight
    speed = max(1, threat.steps_per_tick)
    if threat.struck_cells:
        struck = board.cells(threat.struck_cells)
        for step in timetable.steps_between_ticks(
            max(0, waits_ticks - skill.margin_ticks), waits_ticks + threat.struck_for_ticks
        ):
            deadly[step] |= struck

    if enemy.next_cell:
        front, until = board.bit(enemy.next_cell), enemy.steps_to_go / speed
        behind = board.shifted(front, opposite(enemy.facing))
    else:
        front, behind, until = board.bit(enemy.cell), 0, waits_ticks
    open_cells = _passable(enemy, view, bombs)
    cell_ticks = STEPS_PER_CELL / speed
    harmless_ticks = enemy.helpless_until - view.tick - THAW_MARGIN_TICKS
    since, route = 0.0, view.cells_along_route(enemy) if enemy.route_key else None
    while True:
        # A large enemy is tracked by its top left cell.
        touched = board.covered_from(front | behind, enemy.size_cells)
        if harmless_ticks <= min(until, skill.foresight_ticks):
            for step in timetable.steps_between_ticks(max(since, harmless_ticks), min(until, skill.foresight_ticks)):
                deadly[step] |= touched
        if until >= skill.foresight_ticks:
            return
        onward = board.shifted(front, enemy.facing) & open_cells if keeps_straight else 0
        if route:
            onward = board.bit(next(route))
        elif not onward:
            keeps_straight = False
            onward = board.neighbours_of(front) & open_cells & ~behind
            dead_ends = front & ~board.neighbours_of(onward)
            onward |= board.neighbours_of(dead_ends) & open_cells
        behind, front = front, onward or front
        since, until = until, until + cell_ticks


def likely_cells(enemy: Enemy, ticks: int, view: WorldView) -> CellBitmask:
    """Returns where the enemy would be while a flame lit in `ticks` burns, if it turned only where it must."""
    board, speed, facing = view.board, view.kind_of(enemy).steps_per_tick, enemy.facing
    at, open_cells = board.bit(enemy.next_cell or enemy.cell), _passable(enemy, view, bombs=0)
    ticks_to_mid_flame = ticks + view.rules.flame_ticks // 2
    moving_ticks = ticks_to_mid_flame - max(0, enemy.waits_until - view.tick)
    steps_past_next_cell = moving_ticks * speed - (enemy.steps_to_go if enemy.next_cell else 0)
    if steps_past_next_cell < -HALF_CELL:
        return board.cells(enemy.cells)
    route = view.cells_along_route(enemy) if enemy.route_key else None
    for _ in range(min(round(steps_past_next_cell / STEPS_PER_CELL), LONGEST_PREDICTION_CELLS)):
        if route:
            at = board.bit(next(route))
            continue
        if not board.shifted(at, facing) & open_cells:
            turns = [way for way in DIRECTIONS if way != opposite(facing) and board.shifted(at, way) & open_cells]
            # The turn can't be known. The column picks one, so that the guess is steady and needs no RNG.
            facing = turns[enemy.cell[0] % len(turns)] if turns else opposite(facing)
        at = board.shifted(at, facing) & open_cells or at
    return board.covered_from(at, enemy.size_cells) & (board.floor_or_breakable | board.enemy_ground)


def _passable(enemy: Enemy, view: WorldView, bombs: CellBitmask) -> CellBitmask:
    """Returns the cells on which the enemy's top left corner can be."""
    kind, board = view.kind_of(enemy), view.board
    ground = board.enemy_ground | (view.crossable_by(enemy) if kind.passes_gaps or kind.passes_hazards else 0)
    # -1 has every bit set, so it stands for all cells.
    cells = (ground | (board.bricks if kind.passes_bricks else 0)) & (-1 if kind.passes_bombs else ~bombs)
    return board.corners_within(cells, enemy.size_cells)

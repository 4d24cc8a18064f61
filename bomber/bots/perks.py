"""What a bot knows of its perks: whom a touch would hurt, and when a bomb, a leap or a dash would strike an enemy.

Other perks need no help from the bot. It goes only to `returnable` cells, from which it can come back to where it is.
"""

from bomber.bots import riding
from bomber.bots.bitboard import CellBitmask
from bomber.bots.danger_map import DangerMap
from bomber.bots.objectives import Objective
from bomber.bots.perception import WorldView
from bomber.model.grid import Direction, distance
from bomber.model.kinds import Ability
from bomber.model.perk import Moment
from bomber.model.units import STEPS_PER_CELL
from bomber.sim.perks import can_stun, is_open_to_perks
from bomber.sim.state.entities import Enemy

MARGIN_TICKS = 45  # A shield or a stun must outlast the walk to an enemy by this long.
LONGEST_WALK_CELLS, LONGEST_DASH_CELLS = 12, 5  # How far a bot walks, and how far it dashes, to touch an enemy.


def objective_using_perks(view: WorldView, objective: Objective) -> Objective:
    """Returns the objective, changed to run into the enemies that a touch hurts, and to lay a bomb that strikes."""
    if prey := [enemy.cell for enemy in view.enemies if _can_be_run_into(view, enemy)]:
        objective = objective._replace(destinations=view.board.cells(prey), targets=0)  # It has no cells to bomb.
    if _would_strike(view, Moment.BOMB_LAID):
        # A bomb always burns its own cell, so making that cell a target has the bot lay one here.
        objective = objective._replace(targets=objective.targets | view.here)
    return objective


def is_defeated_by_a_touch(view: WorldView, enemy: Enemy) -> bool:
    """Whether the enemy is stunned for a while yet, and would be defeated before it could hurt the bot."""
    is_stunned = enemy.stunned_until - view.tick > MARGIN_TICKS
    return is_stunned and _hits(view, Moment.STUNNED_TOUCH, enemy) >= enemy.hits_left


def striking_leaps(view: WorldView, danger: DangerMap) -> dict[Direction, CellBitmask]:
    """Returns the landing cell of each leap that would strike an enemy as it takes off."""
    leaps = riding.leaps(view) if _would_strike(view, Moment.LEAP) else {}
    return {way: end for way, end in leaps.items() if end & view.reach.returnable & ~danger.blast_cells}


def would_trample(view: WorldView, danger: DangerMap, way: Direction) -> bool:
    """Whether a dash that way would defeat an enemy, and pass none that it can't defeat."""
    if Ability.DASH not in view.me.powers.abilities:
        return False
    board, (lane, end) = view.board, riding.lane_of_a_dash(view, danger, way)
    prey = [enemy for enemy in view.enemies if _hits(view, Moment.DASH_TOUCH, enemy) >= enemy.hits_left]
    near = board.cells([enemy.cell for enemy in prey if distance(enemy.cell, view.me.cell) <= LONGEST_DASH_CELLS])
    others = board.cells([cell for enemy in view.enemies if enemy not in prey for cell in enemy.cells])
    return bool(lane & near and end & view.reach.returnable) and not (lane | board.neighbours_of(lane)) & others


def _can_be_run_into(view: WorldView, enemy: Enemy) -> bool:
    """Whether the goal asks for the enemy, a touch would hurt it, and the bot can walk to it while that is so."""
    ticks = 0
    if view.shielded_ticks > MARGIN_TICKS and _hits(view, Moment.SHIELD_TOUCH, enemy):
        ticks = view.shielded_ticks
    elif is_defeated_by_a_touch(view, enemy):
        ticks = enemy.stunned_until - view.tick
    if not ticks or enemy not in view.enemies_to_defeat:
        return False
    board = view.board
    walk_cells = min((ticks - MARGIN_TICKS) * view.me.powers.steps_per_tick // STEPS_PER_CELL, LONGEST_WALK_CELLS)
    free = board.walkable_floor & view.reach.returnable & ~view.bomb_cells
    return bool(board.bit(enemy.cell) & board.spread(view.here, walk_cells, within=free))


def _hits(view: WorldView, moment: Moment, enemy: Enemy) -> int:
    """The most hits that a perk is sure to deal to the enemy at that moment."""
    sure = (perk.hits for perk in view.rules.perks if perk.moment is moment and perk.chance_percent >= 100)
    # No perk strikes a boss, a nest, or an enemy that is protected for the moment.
    return max(sure, default=0) if is_open_to_perks(enemy, view.rules, view.tick) else 0


def _would_strike(view: WorldView, moment: Moment) -> bool:
    """Whether a perk of that moment, on the bot's cell, would hurt an enemy or stun one that is not stunned yet."""
    return any(
        distance(enemy.cell, view.me.cell) <= perk.reach_cells
        and is_open_to_perks(enemy, view.rules, view.tick)
        and (perk.hits or can_stun(perk, enemy, view.tick))
        for perk in view.rules.perks
        if perk.moment is moment
        for enemy in view.enemies
    )

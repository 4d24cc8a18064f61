"""Works out where a bot wants to go in a level and what it wants to bomb, whether or not that is safe.

The sets of cells are bitboards, in which 0 is the empty set. So `a & b or a` narrows a to b if it can.

A map is *divided* if something other than walls and bricks may keep a hero from part of the floor. A brick *glints*
to show that it hides something. A cell is *returnable* if the bot can go there and come back.
*Keys and locks* are the keys and switches that open a way for good, and the cells beside doors that the bot can unlock.
"""

from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from bomber.bots import bomb_kinds, detours, escort, weak_spots
from bomber.bots.bitboard import CellBitmask
from bomber.bots.enemy_paths import likely_cells
from bomber.bots.perception import WorldView
from bomber.model.grid import distance
from bomber.model.units import STEPS_PER_CELL
from bomber.sim.state.blast import Blast
from bomber.sim.state.entities import Enemy

EVERY_CELL: CellBitmask = -1  # This integer has every bit set.
ENEMIES_AIMED_AT = 2  # How many of the nearest enemies a bot aims at.
CHASER_BAIT_CELLS = 4  # A chasing enemy this near is expected to come to the bot's own cell.
NEAR_CELLS = 7  # An enemy is worth bombing within this distance, plus what it walks in half a fuse.


class Objective(NamedTuple):
    """Where a bot wants to go, and what it wants to bomb."""

    destinations: CellBitmask
    targets: CellBitmask  # A bomb is worth laying if it would burn any of these.
    may_enter_rival_cells: bool = False  # Whether to step into a rival's cell.
    would_rather_dig: bool = False  # Whether to bomb bricks even if it can walk through them.
    # Whether to ignore what rivals might do. The bot still avoids bombs that are already laid.
    is_fearless: bool = False
    chased_rival: CellBitmask = 0  # The cell of a rival that it chases, even while it runs elsewhere to head them off.
    bounds: CellBitmask = EVERY_CELL  # The cells to stay in, unless the bot must flee.
    pushes: Sequence[detours.Push] = ()  # The blocks to push, on getting to them.
    is_urgent: bool = False  # Whether to keep at it, with no wandering, even if it gets nowhere for a while.


def to_reach_the_exit(view: WorldView) -> Objective:
    if not view.board.may_be_divided:
        return _to_work_in(view, view.reach.reachable)
    objective = _on_a_divided_map(view)
    if view.me.cell in view.plates:
        # If this plate must stay pressed to keep its door open for long enough, the bot lays a bomb on it.
        return objective._replace(targets=objective.targets | view.here & detours.timed_openers(view).to_weigh_down)
    return objective


def _on_a_divided_map(view: WorldView) -> Objective:
    """Returns the objective on a divided map. The bot finishes its work where it is before it leaves for good."""
    distinct_areas = dict.fromkeys((view.reach.returnable, view.reach.reachable))
    for area in distinct_areas:
        if _has_work_in(view, area):
            return _to_work_in(view, area)._replace(bounds=area)
    if view.has_only_to_wait and not view.exit_is_open:
        return _to_work_in(view, view.reach.returnable)._replace(bounds=view.reach.returnable)
    return to_find_a_way(view, _bricks_to_search(view, view.reach.reachable))


def to_find_a_way(view: WorldView, bricks: CellBitmask) -> Objective:
    """Returns the objective of a bot that can't get to its goal: push blocks, try switches and `bricks`, or explore."""
    reachable, targets = view.reach.reachable, _to_hunt(view, to_defeat=()).targets
    wanted_items = view.wanted_items & view.reach.returnable
    if pushes := detours.useful_pushes(view):
        starts = reduce(or_, (push.start for push in pushes))
        return Objective(starts, targets, bounds=reachable, pushes=pushes, is_urgent=True)
    board, openers = view.board, detours.timed_openers(view, ignored_signals=_less_promising_signals(view))
    bricks = bricks if view.me.bomb_supply_left is None else 0  # A limited supply of bombs is not spent on searching.
    # Any switch is worth a try. One across a gap has to be bombed, and so has whatever stands before it.
    switches = (view.lasting_switches | view.switches & openers.to_step_on) & ~board.bricks
    lines_of_fire = board.burnt_by(Blast(view.me.powers.blast.range_cells), switches & ~reachable, bricks=0)
    if lines_of_fire & reachable:
        targets |= switches & ~reachable | lines_of_fire & board.bricks
    cells_to_try = openers.to_step_on | openers.to_weigh_down | switches | bricks | view.keys_and_locks
    cells_to_try |= lines_of_fire & board.walkable_floor
    cells_to_try = cells_to_try & reachable | cells_to_bomb_from(view, bricks & ~reachable, reachable)
    return Objective(wanted_items | (cells_to_try or detours.untrodden_floor(view)), targets | bricks, bounds=reachable)


def _less_promising_signals(view: WorldView) -> set[str]:
    """Returns the timed signals whose doors have no work behind them, as long as some other one's door has."""
    board, passable = view.board, view.walkable | view.board.diggable
    signals = {signal for _cell, signal, _hold_ticks in view.timed_switches_and_plates()}
    if len(signals) < 2:
        return set()

    def leads_to_work(signal: str) -> bool:
        opened = passable | board.shut_by_signal.get(signal, 0)
        return _has_work_in(view, board.special_floors.reached_from(view.reach.reachable, opened))

    promising = set(filter(leads_to_work, signals))
    return signals - promising if promising else set()


def cells_to_bomb_from(view: WorldView, targets: CellBitmask, area: CellBitmask) -> CellBitmask:
    """Returns the cells of the area from which the bot's bomb would burn a target, perhaps across a gap."""
    board = view.board
    # A flame reaches as far one way as the other, so the blast is traced back from the targets.
    # A conveyor would carry the bomb away.
    return (
        board.burnt_by(Blast(view.me.powers.blast.range_cells), targets, board.bricks)
        & area
        & ~board.special_floors.conveyor_cells
    )


def _has_work_in(view: WorldView, area: CellBitmask) -> bool:
    """Whether there is anything in the area that brings the goal nearer."""
    work = view.keys_and_locks | view.goal_items | (view.exit if view.exit_is_open else 0)
    if view.escorted_friends and not escort.is_cut_off(view):
        work |= escort.stragglers(view) | escort.bricks_on_routes(view) | view.exit
    if (view.has_items_to_collect and not _need_not_dig(view)) or not view.exit:
        work |= view.glinting_bricks or view.board.bricks & ~view.board.regrowing
    return bool(work & area or _enemies_to_defeat_in(view, area))


def _enemies_to_defeat_in(view: WorldView, area: CellBitmask) -> list[Enemy]:
    """Returns the enemies to defeat that are in the area, or that its flames reach and the bot can't walk to."""
    bit, ground, out_of_reach = view.board.bit, view.board.walkable_floor, ~view.reach.reachable
    return [
        enemy
        for enemy in view.enemies_to_defeat
        if bit(enemy.cell) & area or cells_to_bomb_from(view, bit(enemy.cell) & out_of_reach, area & ground)
    ]


def _need_not_dig(view: WorldView) -> bool:
    """Whether the exit is in sight, and so are all the items that the goal still asks for.

    On a divided map, an item that is out of reach counts too, as the bot digs anyway if it finds no way there.
    """
    if not (view.exit and view.has_items_to_collect):
        return False
    return view.sees_enough_to_collect(EVERY_CELL if view.board.may_be_divided else view.reach.reachable)


def _bricks_to_search(view: WorldView, area: CellBitmask) -> CellBitmask:
    """Returns the bricks that may hide something. Those that grow back are searched only if they glint."""
    board = view.board
    return view.glinting_bricks & area or board.bricks & ~board.regrowing


def _to_work_in(view: WorldView, area: CellBitmask) -> Objective:
    """Returns the open exit as the objective, or else enemies, friends, items, keys and bricks to search."""
    me, board = view.me, view.board
    to_defeat = _enemies_to_defeat_in(view, area)
    bricks_to_search = 0 if _need_not_dig(view) else _bricks_to_search(view, area)
    way_out = view.exit & area if view.exit_is_open else 0
    # No item is worth a trip that there is no way back from, unless the goal asks for it.
    wanted_items = (
        view.wanted_items
        if area == view.reach.returnable
        else view.wanted_items & view.reach.returnable | view.goal_items
    )
    items_keys_and_locks = (wanted_items | view.keys_and_locks) & area
    in_a_friends_way = escort.bricks_on_routes(view) & area if view.escorted_friends else 0
    if way_out:
        destinations = way_out
    elif view.escorted_friends and (to_go_back_to := escort.stragglers(view) & area or in_a_friends_way):
        return Objective(to_go_back_to, _to_hunt(view, to_defeat=()).targets | in_a_friends_way, is_urgent=True)
    elif to_defeat or (view.keys_and_locks & area and not view.glinting_bricks & area):
        destinations = items_keys_and_locks
    elif view.escorted_friends and view.exit & area:
        return Objective(view.exit, _to_hunt(view, to_defeat=()).targets)
    elif view.has_only_to_wait and view.exit & area & board.walkable_floor:
        destinations = items_keys_and_locks | view.exit
    else:
        destinations = items_keys_and_locks | bricks_to_search

    hunt = _to_hunt(view, to_defeat)
    # A limited supply of bombs is not spent on searching.
    has_a_bomb_to_spare = me.bomb_supply_left is None and (me.powers.bomb_capacity > 1 or not hunt.targets)
    return Objective(
        destinations | hunt.destinations,
        hunt.targets | (bricks_to_search if has_a_bomb_to_spare and not way_out else 0),
    )


def _is_across_a_gap(view: WorldView, enemy: Enemy) -> bool:
    """Whether the enemy is on a part of a divided map that the bot can't get to, and can't fly from there."""
    is_out_of_reach = view.board.may_be_divided and not view.board.bit(enemy.cell) & view.reach.reachable
    return is_out_of_reach and not view.kind_of(enemy).passes_gaps


def _to_hunt(view: WorldView, to_defeat: Sequence[Enemy]) -> Objective:
    """Returns the objective for fighting enemies.

    The bot bombs any enemy that comes near, but goes only after those that the goal asks for, and after a summoner
    before the enemies that it summoned.
    """
    me, board = view.me, view.board

    def distance_to(enemy: Enemy) -> int:
        return distance(enemy.cell, me.cell) - (enemy.size_cells - 1)

    hunted = sorted([enemy for enemy in to_defeat if enemy.summoner is None] or to_defeat, key=distance_to)[
        :ENEMIES_AIMED_AT
    ]
    are_bombs_scarce = me.bomb_supply_left is not None
    nearest = [] if are_bombs_scarce else sorted(view.enemies, key=distance_to)[:ENEMIES_AIMED_AT]
    destinations = targets = 0
    aimed_at = []
    carriers = {bomblet.carrier for bomblet in view.bomblets}  # The ids of those to whom a bomb clings.
    # A touch shatters these enemies, so the bot would rather run to them than bomb.
    frozen = bomb_kinds.frozen_enemy_cells_in_reach(view) & view.reach.returnable
    for enemy in {candidate.id: candidate for candidate in (*nearest, *hunted)}.values():
        cells_away, is_hunted = distance_to(enemy), enemy in hunted
        if cells_away > NEAR_CELLS + view.kind_of(enemy).steps_per_tick * view.rules.fuse_ticks // (2 * STEPS_PER_CELL):
            if is_hunted:
                destinations |= board.bit(enemy.cell) & view.reach.reachable or cells_to_bomb_from(
                    view, board.bit(enemy.cell), area=EVERY_CELL
                )
            continue
        # An enemy on its last hit needs no bomb if one clings to it already, or if it is about to be shattered.
        if (enemy.id in carriers or (frozen and frozen & board.bit(enemy.cell))) and enemy.hits_left == 1:
            continue
        aimed_at.append(enemy)
        likely = likely_cells(enemy, view.rules.fuse_ticks, view)
        if cells_away <= CHASER_BAIT_CELLS and view.is_a_chaser(enemy) and not _is_across_a_gap(view, enemy):
            likely |= view.here
        likely |= weak_spots.barrels_to_burst(view, enemy, likely)
        targets |= likely
        if is_hunted:
            destinations |= cells_to_bomb_from(view, likely, area=EVERY_CELL)
    if me.powers.blast.traits and aimed_at and view.has_a_bomb(me):
        is_in_reach = bomb_kinds.would_catch(view, me.powers.blast, me.cell, me.powers.fuse_ticks(view.rules), aimed_at)
        targets |= view.here if is_in_reach else 0
    # A place from which to use an enemy's weakness comes before any other place to bomb from.
    return Objective(weak_spots.places_to_strike_from(view) or frozen or destinations, targets)

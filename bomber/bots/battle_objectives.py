"""Works out where a bot wants to go and what it wants to bomb, in each contest of a battle.

The sets of cells are bitboards, in which 0 is the empty set. So `a & b or a` narrows a to b if it can.

A *fearless* bot ignores what its rivals might do, but still avoids the bombs that are laid. With an *urgent* objective,
it keeps at it without wandering, even if it gets nowhere for a while.
"""

from bomber.bots.bitboard import CellBitmask
from bomber.bots.objectives import Objective, cells_to_bomb_from, to_find_a_way
from bomber.bots.perception import WorldView
from bomber.model.grid import Cell, distance
from bomber.model.units import TICKS_PER_SECOND
from bomber.sim.state.blast import Blast

WELL_ARMED = 5  # A bot stops collecting once its bombs plus its range come to this.
OPENING_TICKS = 8 * TICKS_PER_SECOND  # A bot spends this long collecting items, which lets people find their feet.
STALKING_CELLS = 2  # Near enough to bomb a rival, yet not so near as to be shut in with them.
DETOUR_CELLS = 7  # How far a bot goes out of its way for an item.
CHASE_DETOUR_CELLS = 2  # How far it goes for an item while it chases the crown or goes for a flag.
RAIDERS_LEAD_CELLS = 2  # A bot this far behind a raider who has its flag still counts as ahead of them.
AMBUSH_CELLS = 2  # How far ahead of the crown's wearer a bomb is worth laying.
FLEEING_CELLS = 6  # How far ahead the escape routes of the crown's wearer are followed.
ON_ITS_HEELS_CELLS = 2  # The crown's wearer lays a bomb against a rival who is this near.
LAST_FLOOR_CELLS = 60  # Once the walls leave fewer cells than this, a bot makes for the middle.


def to_be_the_last_standing(view: WorldView) -> Objective:
    """Returns the objective in a fight to the last: collect items first, and then stalk the rivals."""
    me, board, rivals = view.me, view.board, view.rival_cells
    # A wall is due to fall on each cell that is left.
    if view.walls_are_closing and view.walls_to_fall_count < LAST_FLOOR_CELLS:
        return Objective(board.middle & board.floor_or_breakable, targets=board.bricks | _rival_targets(view))
    # Touching a rival passes the curse on.
    if me.curse:
        return _to_touch(view, rivals)
    bricks = board.bricks & ~board.regrowing & view.reach.reachable
    if bricks and (view.tick < OPENING_TICKS or me.powers.bomb_capacity + me.powers.blast.range_cells < WELL_ARMED):
        return Objective(view.wanted_items | bricks | view.keys_and_locks, targets=bricks | _rival_targets(view))
    if board.may_be_divided and not cells_to_bomb_from(view, rivals, view.reach.reachable):
        return to_find_a_way(view, bricks)
    if view.has_a_bomb(me):
        # A flame reaches as far one way as the other, so a blast from a rival's cell finds where to bomb them from.
        in_line = board.burnt_by(
            Blast(min(STALKING_CELLS, me.powers.blast.range_cells)), origins=rivals, bricks=board.bricks
        )
        places_to_wait = in_line & ~rivals
        if board.may_be_divided and not places_to_wait & view.reach.reachable:
            places_to_wait = cells_to_bomb_from(view, rivals, view.reach.reachable)
    else:  # With no bomb to lay, it waits just out of the rivals' reach.
        near = board.spread(rivals, STALKING_CELLS, board.walkable_floor)
        places_to_wait = board.neighbours_of(near) & board.walkable_floor & ~near
    return Objective(
        (places_to_wait or rivals) | _on_the_way(view), targets=_rival_targets(view) | view.rival_mine_cells
    )


def to_hold_the_crown(view: WorldView) -> Objective:
    """Returns the objective in a crown contest: take the crown, chase its wearer, or flee with it."""
    board, crown = view.board, view.crown
    assert crown
    if crown.wearer is None:
        return _or_a_way_there(view, _to_touch(view, board.bit(crown.cell))._replace(is_fearless=True))
    if wearer := next((rival for rival in view.rivals if rival.id == crown.wearer), None):
        return _or_a_way_there(view, _to_catch(view, wearer.cell))
    if crown.wearer != view.me.id:
        return to_be_the_last_standing(view)
    # The bot wears the crown, so it flees, and drops bombs to bar its chasers' way.
    on_its_heels = board.spread(view.rival_cells, ON_ITS_HEELS_CELLS, board.walkable_floor)
    return Objective(_escape_routes(view, view.here, view.rival_cells)[-1], targets=on_its_heels)


def _to_catch(view: WorldView, wearers_cell: Cell) -> Objective:
    """Returns the objective for chasing the crown's wearer.

    Nobody is caught from behind, so the bot heads the wearer off on a route that the other chasers leave open.
    """
    board, wearer = view.board, view.board.bit(wearers_cell)
    routes = _escape_routes(view, wearer, (view.rival_cells | view.teammate_cells) & ~wearer)
    open_cells = board.walkable_floor & ~view.bomb_cells
    walked_to, meeting = view.here, 0  # `meeting` is the first part of a route that the bot can reach in time.
    for cells in routes:
        walked_to = board.spread(walked_to, steps=1, within=open_cells)
        if meeting := walked_to & cells:
            break
    if board.neighbours_of(view.here) & wearer or view.here & (wearer | meeting):
        meeting = wearer
    wanted_items = view.wanted_items and view.wanted_items & board.spread(
        view.here, CHASE_DETOUR_CELLS, board.walkable_floor
    )
    # A bomb would only slow the nearest chaser down. The others bomb the wearer's way, and each other.
    gap = distance(view.me.cell, wearers_cell)
    targets = view.rival_mine_cells
    if any(0 < distance(rival.cell, wearers_cell) < gap for rival in view.rivals):
        # The routes share no cell, so their sum is their union.
        targets |= sum(routes[: AMBUSH_CELLS + 1]) | _rival_targets(view)
    return Objective(
        wanted_items or meeting or routes[-1],
        targets,
        may_enter_rival_cells=True,
        is_fearless=True,
        chased_rival=wearer,
    )


def _escape_routes(view: WorldView, runner: CellBitmask, chasers: CellBitmask) -> list[CellBitmask]:
    """Returns, for 0 steps, 1 step and so on, the cells that the runner could get to before any chaser."""
    board, routes, seen = view.board, [runner], runner
    open_cells = board.walkable_floor & ~view.bomb_cells
    for _ in range(FLEEING_CELLS):
        chasers = board.spread(chasers, steps=1, within=open_cells & ~seen)
        if not (onward := board.neighbours_of(routes[-1]) & open_cells & ~seen & ~chasers):
            break
        routes.append(onward)
        seen |= onward
    return routes


def to_paint_the_floor(view: WorldView) -> Objective:
    """Returns the objective in a paint contest: unpainted cells, preferably in the middle of a line of three."""
    stride, unpainted = view.board.stride, view.board.floor_or_breakable & ~view.our_paint
    # Shifting by 1 moves every cell by a column, and shifting by `stride` moves it by a row.
    patches = unpainted & (unpainted << 1 & unpainted >> 1 | unpainted << stride & unpainted >> stride) or unpainted
    # Two flames at once paint nothing, so two bots that kept bombing the same cells would be stuck there for good.
    contested = view.board.burnt_by(view.me.powers.blast, origins=view.rival_cells, bricks=view.board.bricks)
    patches = patches & ~contested or patches
    return Objective(patches | _on_the_way(view), targets=patches)


def to_hold_the_hill(view: WorldView) -> Objective:
    """Returns the objective in king of the hill: get onto it, and bomb the rivals who are on it or beside it."""
    hill = view.hill
    approaches = hill | view.board.neighbours_of(hill)
    return _or_a_way_there(
        view, Objective(hill, targets=_rival_targets(view) & approaches | view.rival_mine_cells, is_urgent=True)
    )


def to_capture_a_flag(view: WorldView) -> Objective:
    """Returns the objective in capture the flag: run home with a flag, chase a raider, or go for a rival's flag."""
    me, board = view.me, view.board
    own = next(flag for flag in view.flags if flag.team == me.team)
    if any(flag.carrier == me.id for flag in view.flags):
        on_its_heels = board.spread(view.rival_cells, ON_ITS_HEELS_CELLS, board.walkable_floor)
        # It runs straight past its rivals. If it gave way, one of them could keep it from a narrow passage for good.
        # Its own cell is a target while a rival is close behind, so it drops a bomb as it runs.
        home = Objective(
            board.bit(own.base),
            targets=on_its_heels & view.here,
            may_enter_rival_cells=True,
            is_fearless=True,
            is_urgent=True,
        )
        return _or_a_way_there(view, home)
    if raider := next((rival for rival in view.rivals if rival.id == own.carrier), None):
        raiders_base = next(flag.base for flag in view.flags if flag.team == raider.team)
        # A bomb behind the raider is no use, so only a bot that is ahead goes for them. The nearest is enough: a team
        # that all stayed back would choke the passages for both sides, and nobody would score.
        furthest_from_base = distance(raider.cell, raiders_base) + RAIDERS_LEAD_CELLS
        ahead = [
            player for player in (me, *view.teammates) if distance(player.cell, raiders_base) <= furthest_from_base
        ]
        if me is min(ahead, key=lambda player: (distance(player.cell, raider.cell), player.id), default=None):
            return Objective(
                board.bit(raider.cell), targets=_rival_targets(view) | view.rival_mine_cells, is_fearless=True
            )
    bases = board.cells({flag.base for flag in view.flags if flag is not own and flag.carrier is None})
    if not bases:
        return to_be_the_last_standing(view)
    items = view.wanted_items and view.wanted_items & board.spread(view.here, CHASE_DETOUR_CELLS, board.walkable_floor)
    # It runs past anyone who guards the flag. A guard that it bombed would respawn at that base before it got there.
    return _or_a_way_there(view, _to_touch(view, items or bases | view.keys_and_locks)._replace(is_fearless=True))


def _or_a_way_there(view: WorldView, objective: Objective) -> Objective:
    """Returns the objective, or that of looking for a way, if a door or a gap keeps the bot from its destinations."""
    reachable = view.reach.reachable
    if view.board.may_be_divided and not objective.destinations & reachable:
        return to_find_a_way(view, view.board.bricks & ~view.board.regrowing & reachable)
    return objective


def _to_touch(view: WorldView, cells: CellBitmask) -> Objective:
    """Returns the objective of walking into these cells, even if a rival is there."""
    return Objective(cells, targets=view.rival_mine_cells, may_enter_rival_cells=True)


def _on_the_way(view: WorldView) -> CellBitmask:
    """Returns the items that are worth a short detour, and the keys, switches and doors to visit."""
    board = view.board
    return (
        view.wanted_items and view.wanted_items & board.spread(view.here, DETOUR_CELLS, board.walkable_floor)
    ) | view.keys_and_locks


def _rival_targets(view: WorldView) -> CellBitmask:
    """Returns the cells where the nearby rivals are, or are about to be."""
    board, cells = view.board, 0
    for rival in view.vulnerable_rivals:
        at = board.bit(rival.cell)
        cells |= at | board.neighbours_of(at) & board.walkable_floor if rival.is_walking else at
    return cells

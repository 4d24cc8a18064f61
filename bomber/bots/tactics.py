"""Judges what a bot might do with bombs: lay, detonate, attack with, escape from or throw them.

The prey are the nearby rivals whom a bomb could hurt.
"""

from bomber.bots import bomb_kinds, escort, moves, riding, trapping, weak_spots
from bomber.bots.bitboard import CellBitmask
from bomber.bots.danger_map import DangerMap
from bomber.bots.forecast import fuse_of, fuse_of_a_new_bomb
from bomber.bots.moves import AbilityMove, Script
from bomber.bots.perception import WorldView
from bomber.model.grid import distance
from bomber.model.kinds import Ability
from bomber.sim import Command
from bomber.sim.players.buttons import PlayerAction
from bomber.sim.state.entities import Bomb

DAZE_WORTH_CELLS = 4  # Dazing a rival in a blast's line is as good as making them run this many cells.
MINE_CELLS = 5  # A rival or an earlier mine within this distance counts as near.
FUSES_TO_WAIT = 2  # A remote bomb is kept for a better moment for this many ordinary fuses.


def danger_after_laying(
    view: WorldView, danger: DangerMap, targets: CellBitmask, cells_to_spare: CellBitmask
) -> DangerMap | None:
    """Returns the danger after laying a bomb here, or None if the bot should not lay one.

    The bomb must burn one of the `targets`, and none of the `cells_to_spare`.
    """
    me, board, here = view.me, view.board, view.here
    if here & danger.bomb_cells or not here & board.bomb_ground or not view.has_a_bomb(me):
        return None
    path = (
        view.path_of_a_bomb(me.cell, sliding=None, ticks=view.rules.fuse_ticks)
        if here & board.special_floors.conveyor_cells
        else here
    )
    burnt = board.burnt_by(me.powers.blast, path, board.bricks)
    if path != here:
        # A belt would carry the bomb past a brick or an enemy. It is only worth laying here to keep a rival on the run,
        # or if the belt carries it into a boss's weak spot.
        targets = targets & view.rival_cells | here & weak_spots.conveyors_into_weak_spots(view)
    # Bricks and diggable cells that another blast will burn anyway don't count as targets.
    if burnt & cells_to_spare or not burnt & targets & ~(danger.blast_cells & (board.bricks | board.diggable)):
        return None
    # Of teammates on one cell, only the first lays a bomb. If each held back for the others, none would ever dig.
    teammates = {
        other.cell for other in view.teammates if view.friendly_fire or (other.cell == me.cell and other.id < me.id)
    }
    if burnt & board.cells(teammates):
        return None
    with_my_bomb = danger.with_bombs([fuse_of_a_new_bomb(me, path, view)], blocked=here)
    return with_my_bomb if not view.escorted_friends or escort.all_can_flee(view, with_my_bomb) else None


def danger_after_detonating(view: WorldView, danger: DangerMap) -> DangerMap | None:
    """Returns the danger after setting off the oldest remote bomb, or None if this is not the moment."""
    if not (view.known_bombs and (waiting := view.my_remote_bombs)):
        return None
    if view.action_facing(view.me.facing) is not PlayerAction.SET_OFF:
        return None
    oldest, board = waiting[0], view.board
    detonated = danger.with_bombs([fuse_of(oldest, view)._replace(ticks=0)])
    # The first burn is the earliest chain reaction, which is the one that goes off now.
    _ticks, burnt = detonated.burns[0]
    prey = view.rival_cells | board.cells({cell for enemy in view.enemies for cell in enemy.cells})
    is_due = (
        burnt & (board.bricks | board.diggable | prey)
        or (
            oldest.blast.traits
            and bomb_kinds.would_catch(view, oldest.blast, oldest.cell, ticks=0, enemies=view.enemies)
        )
        or view.tick - oldest.laid_at > FUSES_TO_WAIT * view.rules.fuse_ticks
    )
    spared = board.cells({cell for friend in view.escorted_friends for cell in friend.overlapped_cells()})
    can_be_hurt = bool(detonated.harmful_cells)  # No cell is harmful to a bot that is fireproof or well shielded.
    spared |= view.here if can_be_hurt else 0
    return detonated if is_due and not burnt & spared else None


def ranked_attacks(view: WorldView, danger: DangerMap, prey: list[CellBitmask]) -> list[AbilityMove]:
    """Returns the moves that would make the prey run further than they must now, the best first."""
    candidates = (
        *moves.with_a_bomb_at_hand(view, danger),
        *moves.with_a_kicked_bomb(view, danger),
        *moves.with_a_new_bomb(view, danger),
    )
    before = trapping.total_steps_to_safety(view, prey, danger) if candidates else 0
    worth = {move: _worth(view, move, prey) - before for move in candidates}
    return sorted((move for move in candidates if worth[move] > 0), key=lambda move: -worth[move])


def escape_script(view: WorldView, danger: DangerMap, next_cells: CellBitmask) -> Script | None:
    """Returns the script of a leap, or of getting rid of a bomb, that saves a bot with no way out on foot.

    `next_cells` is the cells that the bot's next step could end in.
    """
    for direction, landing in riding.leaps(view).items():
        if landing & danger.safe_cells():
            return (Command(direction, action=True),)
    return next(
        (
            move.script
            for move in moves.with_a_bomb_at_hand(view, danger)
            if next_cells & move.danger_after.safe_cells()
        ),
        None,
    )


def best_throw(view: WorldView, danger: DangerMap, bomb: Bomb) -> AbilityMove:
    """Returns the best throw of the bomb in the bot's hands."""
    prey = trapping.vulnerable_rival_cells(view)
    return max(
        moves.with_a_held_bomb(view, danger, bomb),
        key=lambda move: (not move.danger_after.harmful_cells & view.here, _worth(view, move, prey)),
    )


def wants_a_mine(view: WorldView, danger: DangerMap) -> bool:
    """Whether to set a mine here: a rival is near, and the bot's last mine is not."""
    if Ability.MINE not in view.me.powers.abilities or view.here & danger.harmful_cells:
        return False
    me, last_mine = view.me, view.my_mine
    is_stale = last_mine is None or distance(last_mine, me.cell) > MINE_CELLS
    is_near = any(distance(rival.cell, me.cell) <= MINE_CELLS for rival in view.rivals)
    return is_stale and is_near and view.action_facing(me.facing) is PlayerAction.MINE


def _worth(view: WorldView, move: AbilityMove, prey: list[CellBitmask]) -> int:
    """Returns how hard the move presses the prey, as a number of cells that they must run."""
    daze_bonus = DAZE_WORTH_CELLS if move.dazed_rival_cells & move.danger_after.blast_cells else 0
    return trapping.total_steps_to_safety(view, prey, move.danger_after) + daze_bonus

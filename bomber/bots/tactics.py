"""Judges what a bot might do with bombs: lay, detonate, attack with, escape from or throw them.

The prey are the nearby rivals whom a bomb could hurt. `Cells` is a set of cells held in one integer (see bitboard.py).

A *script* is a command for each of the next ticks. `danger.in_line` is every cell that some blast will reach.
`danger.perilous` is the same cells, but is empty while flames can't hurt the bot.
"""

from bomber.bots import moves, riding, traps, weak_spots
from bomber.bots.bitboard import Cells
from bomber.bots.danger_map import DangerMap
from bomber.bots.forecast import fuse_for, fuse_of
from bomber.bots.moves import Move, Script
from bomber.bots.sight import Sight
from bomber.model.grid import distance
from bomber.model.kinds import Ability
from bomber.sim import Command
from bomber.sim.players.buttons import PlayerAction
from bomber.sim.state.entities import Bomb

DAZE_WORTH_STEPS = 4  # Dazing a rival in a blast's line is as good as making them run this far.
MINE_CELLS = 5  # A rival or an earlier mine within this distance counts as near.
FUSES_TO_WAIT = 2  # A remote bomb is kept for a better moment for this many ordinary fuses.


def lay(sight: Sight, danger: DangerMap, targets: Cells, precious: Cells) -> DangerMap | None:
    """Returns the danger after laying a bomb here, or None unless it would burn a target and nothing precious.

    `precious` is the cells of the items and the exit that the bot wants to spare from its flames.
    """
    me, board, here = sight.me, sight.board, sight.here
    if here & (danger.bombs | board.bricks) or not sight.has_a_bomb(me):
        return None
    path = sight.path_of_a_bomb(me.cell, sliding=None, ticks=sight.rules.fuse_ticks) if here & board.belts else here
    burnt = board.burnt_by(me.powers.blast, path, board.bricks)
    if path != here:
        # A belt would carry the bomb past a brick or an enemy. It is only worth laying here to keep a rival on the run,
        # or if the belt carries it into a boss's weak spot.
        targets = targets & sight.rival_cells | here & weak_spots.feeding_belts(sight)
    if burnt & precious or not burnt & targets & ~(danger.in_line & board.bricks):
        return None
    friends = {other.cell for other in sight.friends if sight.friendly_fire or other.cell == me.cell}
    return None if burnt & board.cells(friends) else danger.supposing([fuse_for(me, path, sight)], blocked=here)


def detonate(sight: Sight, danger: DangerMap) -> DangerMap | None:
    """Returns the danger after setting off the oldest remote bomb, or None if this is not the moment."""
    if not (sight.bombs and (waiting := sight.my_remote_bombs)):
        return None
    if sight.action_facing(sight.me.facing) is not PlayerAction.SET_OFF:
        return None
    oldest, board = waiting[0], sight.board
    detonated = danger.supposing([fuse_of(oldest, sight)._replace(ticks=0)])
    _ticks, burnt = detonated.burns[0]
    prey = sight.rival_cells | board.cells({cell for enemy in sight.enemies for cell in enemy.cells})
    is_due = burnt & (board.bricks | prey) or sight.tick - oldest.laid_at > FUSES_TO_WAIT * sight.rules.fuse_ticks
    return detonated if is_due and not (burnt & sight.here and detonated.perilous) else None


def attack(sight: Sight, danger: DangerMap, prey: list[Cells]) -> list[Move]:
    """Returns the moves that would make the prey run further than they must now, the best first."""
    candidates = (
        *moves.with_a_bomb_at_hand(sight, danger),
        *moves.with_a_kicked_bomb(sight, danger),
        *moves.with_a_new_bomb(sight, danger),
    )
    before = traps.pressure(sight, prey, danger) if candidates else 0
    worth = {move: _worth(sight, move, prey) - before for move in candidates}
    return sorted((move for move in candidates if worth[move] > 0), key=lambda move: -worth[move])


def break_out(sight: Sight, danger: DangerMap, landings: Cells) -> Script | None:
    """Returns the script of a leap, or of getting rid of a bomb, that saves a bot with no way out on foot.

    `landings` is the cells that the bot's next step could end in.
    """
    for way, landing in riding.leaps(sight).items():
        if landing & danger.safe():
            return (Command(way, action=True),)
    return next(
        (move.script for move in moves.with_a_bomb_at_hand(sight, danger) if landings & move.after.safe()), None
    )


def throw(sight: Sight, danger: DangerMap, bomb: Bomb) -> Move:
    """Returns the best throw of the bomb in the bot's hands."""
    prey = traps.prey_of(sight)
    return max(
        moves.with_a_held_bomb(sight, danger, bomb),
        key=lambda move: (not move.after.perilous & sight.here, _worth(sight, move, prey)),
    )


def wants_a_mine(sight: Sight, danger: DangerMap) -> bool:
    """Whether to set a mine here: a rival is near, and the bot's last mine is not."""
    if Ability.MINE not in sight.me.powers.abilities or sight.here & danger.perilous:
        return False
    me, last_mine = sight.me, sight.my_mine
    is_stale = last_mine is None or distance(last_mine, me.cell) > MINE_CELLS
    is_near = any(distance(rival.cell, me.cell) <= MINE_CELLS for rival in sight.rivals)
    return is_stale and is_near and sight.action_facing(me.facing) is PlayerAction.MINE


def _worth(sight: Sight, move: Move, prey: list[Cells]) -> int:
    """Returns how hard the move presses the prey, as a number of steps that they must run."""
    daze_bonus = DAZE_WORTH_STEPS if move.dazes & move.after.in_line else 0
    return traps.pressure(sight, prey, move.after) + daze_bonus

"""What a bot might do with bombs. Each gives the danger that would follow, for the bot to judge."""

from bomber.bots.bitboard import Cells
from bomber.bots.danger_map import DangerMap
from bomber.bots.forecast import fuse_for, fuse_of
from bomber.bots.sight import Sight
from bomber.model.grid import DIRECTIONS, Direction, beside, opposite
from bomber.model.kinds import Ability

KICK_MARGIN_TICKS = 40
FUSES_TO_WAIT = 2  # How long a remote bomb is kept for a better moment.


def lay(sight: Sight, danger: DangerMap, targets: Cells, precious: Cells) -> DangerMap | None:
    """If a bomb here would burn a target and nothing precious."""
    me, board, here = sight.me, sight.board, sight.here
    if (
        here & (danger.bombs | board.bricks)
        or sight.path_of_a_bomb(me.cell, None, 0) != here
        or not sight.has_a_bomb(me)
    ):
        return None
    burnt = board.burnt_by(me.powers.blast, here, board.bricks)
    if burnt & precious or not burnt & targets & ~(danger.in_line & board.bricks):
        return None
    friends = {other.cell for other in sight.friends if sight.friendly_fire or other.cell == me.cell}
    return None if burnt & board.cells(friends) else danger.supposing([fuse_for(me, here, sight)], here)


def traps_a_rival(sight: Sight, before: DangerMap, after: DangerMap) -> bool:
    for rival in sight.rivals:
        if (at := sight.board.bit(rival.cell)) & after.in_line or sight.marked:
            steps = at | sight.board.beside(at) & ~after.bombs
            if not steps & after.safe() and steps & before.safe():
                return True
    return False


def detonate(sight: Sight, danger: DangerMap) -> DangerMap | None:
    if not (sight.bombs and (waiting := sight.my_remote_bombs)):
        return None
    oldest, board = waiting[0], sight.board
    detonated = danger.supposing([fuse_of(oldest, sight)._replace(ticks=0)])
    burnt = detonated.burns[0][1]
    prey = sight.rival_cells | board.cells({cell for enemy in sight.enemies for cell in enemy.cells})
    is_due = burnt & (board.bricks | prey) or sight.tick - oldest.laid_at > FUSES_TO_WAIT * sight.rules.fuse_ticks
    return detonated if is_due and not (burnt & sight.here and detonated.perilous) else None


def kick(sight: Sight, danger: DangerMap, landings: Cells) -> Direction | None:
    """A way in which to kick a bomb, to get out or to send it at a rival."""
    me, board = sight.me, sight.board
    if Ability.KICK not in me.powers.abilities or sight.passes_bombs or not board.beside(sight.here) & danger.bombs:
        return None
    free = board.ground & ~danger.bombs & ~sight.rival_cells
    for way in DIRECTIONS:
        bomb = sight.bomb_at(beside(me.cell, way))
        if bomb is None or bomb.sliding or not board.shifted(board.bit(bomb.cell), way) & free:
            continue
        fuse = fuse_of(bomb, sight)
        path, gone = sight.path_of_a_bomb(bomb.cell, way, fuse.ticks), danger.without(fuse)
        if not landings & danger.safe():
            # With nothing to lose, it trusts the bomb to go all the way.
            far_end = path & ~board.shifted(path, opposite(way))
            if landings & gone.supposing([fuse._replace(cells=far_end)]).safe():
                return way
        elif path & sight.rival_cells and not path & (gone.in_line | board.cells(sight.flames)):
            kicked = danger.fearing([fuse._replace(cells=path)])
            if landings & kicked.safe(margin_ticks=KICK_MARGIN_TICKS):
                return way
    return None

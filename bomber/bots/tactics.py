"""What a bot might do with bombs. Each gives the outlook that would follow, for the bot to judge."""

from bomber.bots.forecast import fuse_for, fuse_of, path_of
from bomber.bots.outlook import Outlook
from bomber.bots.sight import Cells, Sight
from bomber.model.grid import DIRECTIONS, Direction, beside, opposite
from bomber.model.kinds import Ability
from bomber.sim.bombs import next_remote_bomb
from bomber.sim.pieces import Player

KICK_MARGIN_TICKS = 40
FUSES_TO_WAIT = 2  # How long a remote bomb is kept for a better moment.


def lay(me: Player, sight: Sight, outlook: Outlook, targets: Cells, precious: Cells) -> Outlook | None:
    """If a bomb here would burn a target and nothing precious."""
    here = sight.bit(me.cell)
    if here & outlook.bombs or path_of(me.cell, None, 0, sight) != here or not sight.has_a_bomb(me):
        return None
    fuse = fuse_for(me, here, sight)
    burnt = sight.blast(here, fuse.range_cells, 0 if fuse.pierces else sight.bricks)
    friends = {other.cell for other in sight.friends_of(me) if sight.friendly_fire or other.cell == me.cell}
    if burnt & (precious | sight.cells(friends)) or not burnt & targets & ~(outlook.in_line & sight.bricks):
        return None
    return outlook.supposing([fuse], here)


def traps_a_rival(me: Player, sight: Sight, before: Outlook, after: Outlook) -> bool:
    for rival in sight.rivals_of(me):
        if (at := sight.bit(rival.cell)) & after.in_line or sight.marked:
            steps = at | sight.beside(at) & ~after.bombs
            if not steps & after.safe() and steps & before.safe():
                return True
    return False


def detonate(me: Player, sight: Sight, outlook: Outlook) -> Outlook | None:
    if (oldest := next_remote_bomb(sight.bombs.values(), me)) is None:
        return None
    detonated = outlook.supposing([fuse_of(oldest, sight)._replace(ticks=0)])
    burnt, prey = detonated.blasts[0][1], sight.cells({each.cell for each in (*sight.enemies, *sight.rivals_of(me))})
    is_due = burnt & (sight.bricks | prey) or sight.tick - oldest.laid_at > FUSES_TO_WAIT * sight.rules.fuse_ticks
    return detonated if is_due and not burnt & sight.bit(me.cell) else None


def kick(me: Player, sight: Sight, outlook: Outlook, landings: Cells) -> Direction | None:
    """A way in which to kick a bomb, to get out or to send it at a rival."""
    if Ability.KICK not in me.powers.abilities:
        return None
    rivals = sight.rival_cells(me)
    free = sight.ground & ~outlook.bombs & ~rivals
    for way in DIRECTIONS:
        bomb = sight.bombs.get(beside(me.cell, way))
        if bomb is None or bomb.sliding or not sight.shifted(sight.bit(bomb.cell), way) & free:
            continue
        fuse = fuse_of(bomb, sight)
        path, gone = path_of(bomb.cell, way, fuse.ticks, sight), outlook.without(fuse)
        if not landings & outlook.safe():
            # With nothing to lose, it trusts the bomb to go all the way.
            far_end = path & ~sight.shifted(path, opposite(way))
            if landings & gone.supposing([fuse._replace(cells=far_end)]).safe():
                return way
        elif path & rivals and not path & (gone.in_line | sight.cells(sight.flames)):
            kicked = outlook.fearing([fuse._replace(cells=path)])
            if landings & kicked.safe(margin_ticks=KICK_MARGIN_TICKS):
                return way
    return None

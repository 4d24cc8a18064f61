"""What a bot is after, leaving aside whether it is safe."""

from typing import NamedTuple

from bomber.bots.bitboard import Cells
from bomber.bots.enemy_paths import likely_cells
from bomber.bots.sight import Sight
from bomber.model.goal import Ending
from bomber.model.grid import distance
from bomber.model.units import STEPS_PER_CELL
from bomber.sim.blast import Blast

QUARRY_AT_ONCE = 2
CHASER_BAIT_CELLS = 4
NEAR_CELLS = 7
WELL_ARMED = 5  # Bombs plus range.
STALKING_CELLS = 2  # Near enough to bomb a rival, yet not so near as to be shut in with them.


class Aim(NamedTuple):
    destinations: Cells
    targets: Cells  # A bomb is worth laying if it would burn any of these.


def _to_reach_the_exit(sight: Sight) -> Aim:
    me, board, quarry = sight.me, sight.board, sight.quarry
    promising = sight.glints or board.bricks
    way_out = sight.exit if sight.exit_is_open else 0
    destinations = way_out or (board.items if quarry else board.items | promising)

    targets = 0
    for enemy in sorted(sight.enemies, key=lambda enemy: distance(enemy.cell, me.cell))[:QUARRY_AT_ONCE]:
        gap, is_hunted = distance(enemy.cell, me.cell), enemy in quarry
        if gap > NEAR_CELLS + sight.kind_of(enemy).steps_per_tick * sight.rules.fuse_ticks // (2 * STEPS_PER_CELL):
            destinations |= board.bit(enemy.cell) if is_hunted else 0
            continue
        likely = likely_cells(enemy, sight.rules.fuse_ticks, sight)
        if gap <= CHASER_BAIT_CELLS and sight.is_a_chaser(enemy):
            likely |= sight.here
        targets |= likely
        if is_hunted:
            # A flame reaches as far one way as the other, so these are the cells to bomb it from.
            destinations |= board.burnt_by(Blast(me.powers.blast.range_cells), likely, board.bricks) & ~board.belts

    has_a_bomb_to_spare = me.powers.bombs > 1 or not targets
    if has_a_bomb_to_spare and not way_out:
        targets |= promising
    return Aim(destinations, targets)


def _to_be_the_last_standing(sight: Sight) -> Aim:
    me, board = sight.me, sight.board
    walking = board.cells({rival.cell for rival in sight.rivals if rival.is_walking})
    if sight.walls_are_closing:
        destinations = board.middle & board.floor
    elif board.bricks and me.powers.bombs + me.powers.blast.range_cells < WELL_ARMED:
        destinations = board.items | board.bricks
    else:
        nearer = within = sight.rival_cells
        for _ in range(STALKING_CELLS if sight.has_a_bomb(me) else 2 * STALKING_CELLS):
            nearer, within = within, within | board.beside(within) & board.ground
        destinations = board.items | (within & ~nearer or within)
    return Aim(destinations, board.bricks | sight.rival_cells | board.beside(walking) & board.ground)


AIMS = {Ending.EXIT: _to_reach_the_exit, Ending.LAST_STANDING: _to_be_the_last_standing}

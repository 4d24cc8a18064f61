"""What a bot is after, leaving aside whether it is safe."""

from typing import NamedTuple

from bomber.bots.sight import Cells, Sight
from bomber.bots.tracking import likely_cells
from bomber.model.grid import distance
from bomber.model.kinds import Behaviour
from bomber.model.units import STEPS_PER_CELL
from bomber.sim.pieces import Player

QUARRY_AT_ONCE = 2
HUNTER_BAIT_CELLS = 4
NEAR_CELLS = 7
WELL_ARMED = 5  # Bombs plus range.
STALKING_CELLS = 2  # Near enough to bomb a rival, yet not so near as to be shut in with them.


class Aim(NamedTuple):
    goals: Cells
    targets: Cells  # A bomb is worth laying if it would burn any of these.


def in_a_level(me: Player, sight: Sight) -> Aim:
    if sight.exit and sight.exit_is_open:
        goals = sight.exit
    elif sight.enemies and sight.must_defeat_all:
        goals = sight.items
    else:
        goals = sight.items | (sight.glints or sight.bricks)

    targets, is_hunting = 0, sight.must_defeat_all
    for enemy in sorted(sight.enemies, key=lambda enemy: distance(enemy.cell, me.cell))[:QUARRY_AT_ONCE]:
        gap = distance(enemy.cell, me.cell)
        if gap > NEAR_CELLS + enemy.kind.steps_per_tick * sight.rules.fuse_ticks // (2 * STEPS_PER_CELL):
            goals |= sight.bit(enemy.cell) if is_hunting else 0
            continue
        likely = likely_cells(enemy, sight.rules.fuse_ticks, sight)
        if enemy.kind.behaviour is Behaviour.HUNT and gap <= HUNTER_BAIT_CELLS:
            likely |= sight.bit(me.cell)
        targets |= likely
        # A flame reaches as far one way as the other, so these are the cells to bomb it from.
        goals |= sight.blast(likely, me.powers.range_cells, sight.bricks) & ~sight.belts if is_hunting else 0

    has_a_bomb_to_spare = me.powers.bombs > 1 or not targets
    if has_a_bomb_to_spare and not (sight.exit and sight.exit_is_open):
        targets |= sight.glints or sight.bricks
    return Aim(goals, targets)


def in_a_battle(me: Player, sight: Sight) -> Aim:
    at = sight.rival_cells(me)
    walking = sight.cells({rival.cell for rival in sight.rivals_of(me) if rival.is_walking})
    if sight.walls_are_closing:
        goals = sight.middle & sight.floor
    elif sight.bricks and me.powers.bombs + me.powers.range_cells < WELL_ARMED:
        goals = sight.items | sight.bricks
    else:
        nearer = within = at
        for _ in range(STALKING_CELLS if sight.has_a_bomb(me) else 2 * STALKING_CELLS):
            nearer, within = within, within | sight.beside(within) & sight.ground
        goals = sight.items | (within & ~nearer or within)
    return Aim(goals, sight.bricks | at | sight.beside(walking) & sight.ground)

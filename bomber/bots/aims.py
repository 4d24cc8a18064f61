"""Works out where a bot wants to go in a level and what it wants to bomb, whether or not that is safe.

The quarry is whoever the bot is out to defeat. `Cells` is a set of cells held in one integer (see bitboard.py).

`sight.region` is the floor on the bot's side of the shut doors, `sight.prizes` are the items worth taking, and
`sight.errands` are the keys, switches and doors to visit. `board.ground` is the floor without bricks.
"""

from collections.abc import Sequence
from typing import NamedTuple

from bomber.bots import weak_spots
from bomber.bots.bitboard import Cells
from bomber.bots.enemy_paths import likely_cells
from bomber.bots.sight import Sight
from bomber.model.grid import distance
from bomber.model.units import STEPS_PER_CELL
from bomber.sim.state.blast import Blast
from bomber.sim.state.entities import Enemy

QUARRY_AT_ONCE = 2  # How many of the nearest enemies a bot aims at.
CHASER_BAIT_CELLS = 4  # A chasing enemy this near is expected to come to the bot's own cell.
NEAR_CELLS = 7  # An enemy is worth bombing within this distance, plus what it walks in half a fuse.


class Aim(NamedTuple):
    """Where a bot wants to go, and what it wants to bomb."""

    destinations: Cells
    targets: Cells  # A bomb is worth laying if it would burn any of these.
    may_enter_rival_cells: bool = False  # Whether to step into a rival's cell.
    would_rather_dig: bool = False  # Whether to bomb bricks even if it can walk through them.
    # Whether to ignore what rivals might do. The bot still avoids bombs that are already laid.
    is_fearless: bool = False
    quarry: Cells = 0  # The cell of a rival that it chases, even while it runs elsewhere to head them off.


def to_reach_the_exit(sight: Sight) -> Aim:
    """Returns the aim in a level: the open exit, or else enemies, items, keys and bricks that may hide something."""
    me, board, region = sight.me, sight.board, sight.region
    quarry = [enemy for enemy in sight.quarry if board.bit(enemy.cell) & region]
    bricks_to_search = sight.glinting_bricks & region or board.bricks
    way_out = sight.exit & region if sight.exit_is_open else 0
    errands = (sight.prizes | sight.errands) & region
    if way_out:
        destinations = way_out
    elif quarry or (sight.errands & region and not sight.glinting_bricks & region):
        destinations = errands
    elif sight.has_only_to_wait and sight.exit & region & board.ground:
        destinations = errands | sight.exit
    else:
        destinations = errands | bricks_to_search

    hunt = _to_hunt(sight, quarry)
    # `bombs_left` is None unless the level limits the supply of bombs. A limited supply is not spent on searching.
    has_a_bomb_to_spare = me.bombs_left is None and (me.powers.bombs > 1 or not hunt.targets)
    return Aim(
        destinations | hunt.destinations,
        hunt.targets | (bricks_to_search if has_a_bomb_to_spare and not way_out else 0),
    )


def _to_hunt(sight: Sight, quarry: Sequence[Enemy]) -> Aim:
    """Returns the aim for fighting enemies.

    The bot bombs any enemy that comes near, but goes only after those that the goal asks for, and after a summoner
    before the enemies that it summoned.
    """
    me, board = sight.me, sight.board

    def gap_to(enemy: Enemy) -> int:
        return distance(enemy.cell, me.cell) - (enemy.size_cells - 1)

    hunted = sorted([enemy for enemy in quarry if enemy.summoner is None] or quarry, key=gap_to)[:QUARRY_AT_ONCE]
    are_bombs_scarce = me.bombs_left is not None
    nearest = [] if are_bombs_scarce else sorted(sight.enemies, key=gap_to)[:QUARRY_AT_ONCE]
    destinations = targets = 0
    for enemy in {candidate.id: candidate for candidate in (*nearest, *hunted)}.values():
        gap, is_hunted = gap_to(enemy), enemy in hunted
        if gap > NEAR_CELLS + sight.kind_of(enemy).steps_per_tick * sight.rules.fuse_ticks // (2 * STEPS_PER_CELL):
            destinations |= board.bit(enemy.cell) if is_hunted else 0
            continue
        likely = likely_cells(enemy, sight.rules.fuse_ticks, sight)
        if gap <= CHASER_BAIT_CELLS and sight.is_a_chaser(enemy):
            likely |= sight.here
        likely |= weak_spots.barrels_to_burst(sight, enemy, likely)
        targets |= likely
        if is_hunted:
            # A flame reaches as far one way as the other, so these are the cells to bomb it from.
            destinations |= board.burnt_by(Blast(me.powers.blast.range_cells), likely, board.bricks) & ~board.belts
    # A conveyor that would carry a bomb into an enemy's weak spot comes before any other place to bomb from.
    return Aim(weak_spots.feeding_belts(sight) or destinations, targets)

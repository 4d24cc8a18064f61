"""The cells that a bomb and its traits will affect. The board marks them, and bots aim with them."""

from typing import NamedTuple

from bomber.model.bomb_traits import NO_TRAITS
from bomber.model.grid import Cell, walking_distances
from bomber.model.terrain import Terrain
from bomber.sim.state.blast import Blast


class AffectedCells(NamedTuple):
    burnt: set[Cell]  # Its flames cover these.
    splashed: set[Cell]  # Sparks fall here as it goes off.
    sharded: set[Cell]  # Sparks fall here when its shards burst.
    chilled: set[Cell]  # Its frost reaches these cells.
    in_trait_reach: set[Cell]  # An enemy here is frozen, struck by the first bolt of lightning, or dragged in.
    in_cling_reach: set[Cell]  # It leaps onto an enemy here, without waiting for its fuse.


def area_of(blast: Blast, origin: Cell, terrain: Terrain) -> AffectedCells:
    traits, floor_or_bricks, bricks = blast.traits or NO_TRAITS, terrain.in_reach_of_blasts, terrain.bricks
    area = AffectedCells(blast.cells(origin, floor_or_bricks, bricks), set(), set(), set(), set(), set())
    if traits.splash_cells:
        area.splashed.update(blast.splashed(origin, floor_or_bricks - bricks))
    if traits.shards:
        shard = blast.shard_blast()
        for landing in blast.shard_landings(origin, floor_or_bricks, bricks)[: traits.shards]:
            area.sharded.update(shard.cells(landing, floor_or_bricks, bricks))
    if traits.freeze_ticks:
        area.chilled.update(blast.chilled(area.burnt | area.splashed, floor_or_bricks))
        area.in_trait_reach.update(area.chilled)
    if traits.lightning_jumps:
        (x, y), reach = origin, traits.lightning_reach_cells
        spans = ((dy, reach - abs(dy)) for dy in range(-reach, reach + 1))
        diamond = ((x + dx, y + dy) for dy, half in spans for dx in range(-half, half + 1))
        area.in_trait_reach.update((x, y) for x, y in diamond if 0 <= x < terrain.width and 0 <= y < terrain.height)
    if traits.pull_cells and traits.pull_ticks:
        area.in_trait_reach.update(walking_distances(origin, terrain.open_to_enemies, traits.pull_cells))
    if traits.cling_cells:
        area.in_cling_reach.update(walking_distances(origin, floor_or_bricks - bricks, traits.cling_cells))
    return area

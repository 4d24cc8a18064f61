"""The cells that random bricks and walls keep off, so that what is painted goes on working."""

from collections.abc import Set
from typing import NamedTuple

from bomber.generate.belts import bricks_beyond_bombing
from bomber.generate.parts import Part
from bomber.model.grid import DIRECTIONS, Cell, around, beside, cells_within, in_reading_order, neighbours
from bomber.model.problem import Report
from bomber.model.roles import Role


class Clearings(NamedTuple):
    """They may spill over into other parts."""

    from_bricks: set[Cell]
    from_walls: set[Cell]  # Even from a wall that is painted with a chance.
    gates: set[Cell]  # Passed only on terms. No wall may count on a way through one.


def still_ground(part: Part) -> frozenset[Cell]:
    """Nobody can shelter on the rest, and a brick would hide what it does."""
    painted = part.painted
    return part.floor.difference(
        painted.bricks, painted.fixtures.doors, painted.floors.teleporters, painted.floors.conveyors
    )


def clearings_of(part: Part, reached: frozenset[Cell], lasting_ground: Set[Cell], report: Report) -> Clearings:
    """`lasting_ground` is the map's still ground that is there in every deal, and has no wall by chance."""
    painted = part.painted
    pads, belts, doors = painted.floors.teleporters, painted.floors.conveyors, painted.fixtures.doors
    bare = reached.difference(painted.bricks, pads, doors)
    for pad in in_reading_order(reached.intersection(pads)):
        if bare.isdisjoint(neighbours(pad)) and lasting_ground.isdisjoint(neighbours(pad)):
            cause = "A player who arrives on this teleporter could not step off it."
            report.error(part.location_of([pad]), cause, "Free a cell beside it.")
    if belts and (stuck := bricks_beyond_bombing(painted, {*part.starts[:1], *part.rim & bare}, set(reached))):
        cause = "This brick can only be bombed from a conveyor, which would carry the bomb away."
        report.error(part.location_of(stuck), cause, "Put plain floor beside it, or turn the conveyor to it.")

    gates = {*doors, *painted.bricks.intersection(near for belt in belts for near in cells_within(2, belt))}
    by_chance = painted.by_chance(Role.WALL)
    from_walls = around([*gates, *pads]).union(part.starts, painted.bricks, painted.things)
    kept = {*painted.clear, *painted.items, *painted.exits, *painted.fixtures.openers}
    kept |= {cell for corner, kind in painted.enemies.items() if kind for cell in painted.body_at(corner)}
    # A bomb laid on a belt would be carried off from a brick beside it.
    kept |= around([*part.starts, *pads, *belts, *doors])
    for start in filter(reached.__contains__, part.starts):
        ground = still_ground(part) | lasting_ground
        if (shelter := _way_to_shelter(start, ground - by_chance, kept)) is None:
            shelter = _way_to_shelter(start, ground, kept)
            from_walls |= {*neighbours(start), *(shelter or ())}
        if shelter is None:
            report.error(
                part.location_of([start]),
                "This start has no corner to hide behind, so the first bomb would be the player's last.",
                "Open a side passage near it, or move the start."
                + " Where it lies in a slot, every piece must leave it free." * bool(part.rim),
            )
        kept.update(shelter or ())
    return Clearings(kept, from_walls, gates)


def _way_to_shelter(start: Cell, bare: Set[Cell], kept_clear: set[Cell]) -> list[Cell] | None:
    """The way from a start round a corner that keeps the fewest further cells clear."""
    exits = [direction for direction in DIRECTIONS if beside(start, direction) in bare]
    if any(dx for dx, _ in exits) and any(dy for _, dy in exits):
        return []
    ways = []
    for dx, dy in exits:
        corridor = [beside(start, (dx, dy))]
        while corridor[-1] in bare:
            sides = beside(corridor[-1], (dy, dx)), beside(corridor[-1], (-dy, -dx))
            ways += [[*corridor, side] for side in sides if side in bare]
            corridor.append(beside(corridor[-1], (dx, dy)))
    return min(ways, key=lambda way: (len(set(way) - kept_clear), len(way)), default=None)

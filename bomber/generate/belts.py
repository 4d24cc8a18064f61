"""Finds the painted bricks that no bomb can reach, because a conveyor would carry the bomb away."""

from bomber.model.grid import DIRECTIONS, Cell, beside, cells_within, flood, neighbours
from bomber.model.template import Template

STARTING_RANGE_CELLS = 2


def bricks_beyond_bombing(template: Template, ways_in: set[Cell], reachable: set[Cell]) -> set[Cell]:
    """The painted bricks that a player can walk up to but never bomb.

    This simulates digging outwards from the cells in `ways_in`, through those in `reachable`, in rounds. Each round
    floods the floor that was just opened, and then breaks the bricks that a bomb lying still in the opened region would
    hit. It looks only near the newly opened cells, so the time for a long corridor is proportional to its length.
    """
    conveyors, teleporters = template.terrain.conveyors, template.terrain.teleporters
    bricks = set(template.bricks & reachable)
    diggable = reachable - conveyors.keys()
    unvisited = reachable - bricks
    region = set[Cell]()

    def holds_a_bomb(cell: Cell) -> bool:
        """Whether a bomb would stay on this cell: it is no conveyor, or one that runs into an obstacle."""
        return cell in region and (cell not in conveyors or beside(cell, conveyors[cell]) not in region)

    def is_struck(brick: Cell) -> bool:
        # A player's starting bomb may lie beside the brick or one cell further off.
        sides = ((beside(brick, way), beside(brick, way, STARTING_RANGE_CELLS)) for way in DIRECTIONS)
        return any(near in region and (holds_a_bomb(near) or holds_a_bomb(far)) for near, far in sides)

    openings = ways_in
    while openings:
        opened = set[Cell]()
        for opening in openings:
            if opening in unvisited:
                cells = flood(opening, unvisited, teleporters)
                unvisited -= cells
                opened |= cells
        region |= opened
        in_range = (near for cell in opened for near in cells_within(STARTING_RANGE_CELLS, cell))
        openings = set(filter(is_struck, bricks.intersection(in_range)))
        # Everything behind a broken brick, up to the next conveyor, can be dug through too.
        for brick in openings:
            if brick in bricks:
                dug = flood(brick, diggable)
                diggable -= dug
                unvisited |= dug & bricks
                bricks -= dug
    return {brick for brick in bricks if not region.isdisjoint(neighbours(brick))}

"""Finds the painted bricks that no bomb can reach, because a conveyor would carry it away."""

from bomber.model.grid import DIRECTIONS, Cell, beside, cells_within, flood, neighbours
from bomber.model.template import Template


def bricks_beyond_bombing(template: Template, ways_in: set[Cell], reachable: set[Cell]) -> set[Cell]:
    """Digs outwards in rounds. Each looks only at what the last one opened, so a long corridor costs its length."""
    belts, pads = template.floors.conveyors, template.floors.teleporters
    bricks, diggable = set(template.bricks & reachable), reachable - belts.keys()
    unvisited, region = reachable - bricks, set[Cell]()

    def holds_a_bomb(cell: Cell) -> bool:
        return cell in region and (cell not in belts or beside(cell, belts[cell]) not in region)

    def is_struck(brick: Cell) -> bool:
        # A first bomb's flame crosses one cell to reach the next.
        sides = ((beside(brick, way), beside(brick, way, 2)) for way in DIRECTIONS)
        return any(near in region and (holds_a_bomb(near) or holds_a_bomb(far)) for near, far in sides)

    openings = ways_in
    while openings:
        opened = set[Cell]()
        for opening in openings:
            if opening in unvisited:
                unvisited -= (cells := flood(opening, unvisited, pads))
                opened |= cells
        region |= opened
        openings = set(
            filter(is_struck, bricks.intersection(near for cell in opened for near in cells_within(2, cell)))
        )
        # What lies behind a broken brick, short of the next conveyor, can be dug through too.
        for brick in openings:
            if brick in bricks:
                dug = flood(brick, diggable)
                diggable -= dug
                unvisited |= dug & bricks
                bricks -= dug
    return {brick for brick in bricks if not region.isdisjoint(neighbours(brick))}

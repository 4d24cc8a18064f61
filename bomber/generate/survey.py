"""Works out where a template has room, and refuses one that nobody could play."""

from dataclasses import dataclass

from bomber.generate.belts import bricks_beyond_bombing
from bomber.model.grid import (
    CORNER,
    DIRECTIONS,
    Cell,
    all_cells,
    beside,
    cells_within,
    flood,
    in_reading_order,
    neighbours,
)
from bomber.model.problem import Report
from bomber.model.template import Template

ENEMY_DISTANCE_CELLS = 5
CLASHES = (
    ("an exit", "an item"),
    ("an enemy", "a brick"),
    *(("a start", other) for other in ("an exit", "an enemy", "a conveyor")),
    *(("a teleporter", other) for other in ("an exit", "an item", "a start", "a brick")),
)


@dataclass(frozen=True)
class Survey:
    """Lists are in reading order, so that a seed's picks never depend on how a set is stored."""

    starts: tuple[Cell, ...]
    brick_cells: list[Cell]
    enemy_cells: list[Cell]
    marked_enemy_cells: list[Cell]
    empty_painted_bricks: list[Cell]
    unreachable: frozenset[Cell]


def survey(template: Template) -> Survey:
    floor = set(all_cells(template.width, template.height)) - template.walls
    starts = template.starts or (_default_start(template, floor),)
    _check_starts_are_free(template, starts)
    pads, belts = template.floors.teleporters, template.floors.conveyors
    reachable = flood(starts[0], floor, pads)

    report = Report()
    _check_painted_cells(template, starts, reachable, report)
    bare = reachable - template.bricks
    # Nobody can shelter on these, and a brick would hide what they do.
    still_ground = bare - pads.keys() - belts.keys()
    for pad in in_reading_order(pads.keys() & reachable):
        if (bare - pads.keys()).isdisjoint(neighbours(pad)):
            cause = "A player who arrives on this teleporter could not step off it."
            report.error(template.place.at_cells([pad]), cause, "Free a cell beside it.")
    if belts and (stuck := bricks_beyond_bombing(template, starts[0], reachable)):
        cause = "This brick can only be bombed from a conveyor, which would carry the bomb away."
        report.error(template.place.at_cells(stuck), cause, "Put plain floor beside it, or turn the conveyor to it.")
    kept_clear = {*template.clear, *template.items, *template.exits}
    kept_clear |= {cell for cell, kind in template.enemies.items() if kind}
    # A bomb laid on a belt would be carried off from a brick beside it.
    kept_clear |= {cell for spot in (*starts, *pads, *belts) for cell in (spot, *neighbours(spot))}
    for start in filter(reachable.__contains__, starts):
        shelter = _way_to_shelter(start, still_ground, kept_clear)
        if shelter is None:
            report.error(
                template.place.at_cells([start]),
                "This start has no corner to hide behind, so the first bomb would be the player's last.",
                "Open a side passage near it, or move the start.",
            )
        kept_clear.update(shelter or ())
    report.refuse_on_errors()

    brick_cells = still_ground - kept_clear
    near_starts = {cell for start in starts for cell in cells_within(ENEMY_DISTANCE_CELLS - 1, start)}
    return Survey(
        starts=starts,
        brick_cells=in_reading_order(brick_cells),
        enemy_cells=in_reading_order(brick_cells - near_starts - template.enemies.keys()),
        marked_enemy_cells=in_reading_order(cell for cell, kind in template.enemies.items() if not kind),
        empty_painted_bricks=in_reading_order((template.bricks & reachable) - template.items.keys()),
        unreachable=frozenset(floor - reachable),
    )


def _default_start(template: Template, floor: set[Cell]) -> Cell:
    """(0, 0), or if that is a wall or shut in by walls, the first free cell."""

    def is_open(cell: Cell) -> bool:
        return cell in floor and not floor.isdisjoint(neighbours(cell))

    if is_open(CORNER):
        return CORNER
    floors = template.floors
    free = floor.difference(template.bricks, template.exits, template.enemies, floors.conveyors, floors.teleporters)
    return next(filter(is_open, in_reading_order(free)), CORNER)


def _way_to_shelter(start: Cell, bare: set[Cell], kept_clear: set[Cell]) -> list[Cell] | None:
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


def _check_starts_are_free(template: Template, starts: tuple[Cell, ...]) -> None:
    report = Report()
    for block, cells in (("wall", template.walls), ("brick", template.bricks)):
        if blocked := cells.intersection(starts):
            which = "This start" if template.starts else "With no start painted, the player starts here, which"
            report.error(
                template.place.at_cells(blocked),
                f"{which} is inside a {block}.",
                f"Paint a start on a free cell, or take the {block} away."
                + ' If that tile is floor, give it the class "floor".' * (block == "wall"),
            )
    report.refuse_on_errors()


def _check_painted_cells(template: Template, starts: tuple[Cell, ...], reachable: set[Cell], report: Report) -> None:
    painted = {
        "an exit": set(template.exits),
        "an item": set(template.items),
        "an enemy": set(template.enemies),
        "a start": set(starts),
        "a brick": set(template.bricks),
        "a teleporter": set(template.floors.teleporters),
    }
    for thing, cells in painted.items():
        if walled_in := cells & template.walls:
            report.error(
                template.place.at_cells(walled_in),
                f"There is {thing} inside a wall.",
                "Move it, or take the wall away.",
            )
        # Bricks that nobody can reach are only scenery.
        if thing != "a brick" and (cut_off := cells - template.walls - reachable):
            report.error(
                template.place.at_cells(cut_off),
                f"There is {thing} that no player can reach from the start at {starts[0]}.",
                "Move it, or open a way through the walls.",
            )
    painted["a conveyor"] = set(template.floors.conveyors)
    for one, other in CLASHES:
        if shared := painted[one] & painted[other]:
            is_unpainted = "a start" in (one, other) and not template.starts
            remedy = "With no start painted it is here, so paint one." if is_unpainted else "Move one of them."
            report.error(template.place.at_cells(shared), f"There is both {one} and {other} here.", remedy)

"""Reports things that are painted where they certainly can't work: in a wall or a pit, or on top of each other."""

from bomber.generate.parts import MapPart
from bomber.model.grid import Cell
from bomber.model.problem import Report
from bomber.model.terrain_kind import Mover

NOT_IN_A_DOOR = "a start", "an exit", "an item", "a key", "a switch", "an enemy", "a brick", "a teleporter"
# Pairs of things that can't share a cell.
CLASHES = (
    ("an exit", "an item"),
    ("an enemy", "a brick"),
    *(("a start", other) for other in ("an exit", "an enemy", "a conveyor")),
    *(("a teleporter", other) for other in ("an exit", "an item", "a start", "a brick", "a key", "a switch")),
    *(("a door", other) for other in NOT_IN_A_DOOR),
    *((opener, other) for opener in ("a key", "a switch") for other in ("an exit", "an item")),
    ("a key", "a switch"),
)


def check_starts_are_free(part: MapPart, report: Report) -> None:
    painted = part.painted
    which = "This start" if painted.starts else "With no start painted, the player starts here, which"
    starts_inside: dict[str, list[Cell]] = {}
    for start in part.starts:
        kind = painted.terrain.kind_at(start)
        if start in painted.walls or start in painted.bricks:
            starts_inside.setdefault("wall" if start in painted.walls else "brick", []).append(start)
        elif Mover.HEROES in (*kind.blocks, *kind.hurts) and not kind.is_a_door:  # `CLASHES` covers doors.
            cause = f'{which} is on the terrain "{kind.name}", where no hero can stand.'
            report.error(part.location_of([start]), cause, "Paint a start on a free cell, or take that terrain away.")
    for block, starts in starts_inside.items():
        remedy = f"Paint a start on a free cell, or take the {block} away."
        if block == "wall":
            remedy += ' If that tile is floor, give it the class "floor".'
        report.error(part.location_of(starts), f"{which} is inside a {block}.", remedy)


def things_in(part: MapPart) -> dict[str, set[Cell]]:
    """The cells of each sort of thing that is painted on a part, by the words that name it in a message."""
    template = part.painted
    return {
        "an exit": {*template.exits, *template.fixtures.secret_exits},
        "an item": set(template.items),
        "an enemy": {cell for corner in template.enemies for cell in template.body_at(corner)},
        "a start": set(part.starts),
        "a brick": set(template.bricks),
        "a teleporter": set(template.terrain.teleporters),
        "a key": set(template.fixtures.keys),
        "a switch": set(template.fixtures.switches),
        "a door": set(template.terrain.doors),
    }


def check_painted_cells(part: MapPart, report: Report) -> None:
    """Reports what a part has painted inside a permanent wall, or on a cell with something that it clashes with."""
    template, cells_by_thing = part.painted, things_in(part)
    permanent_walls = template.walls - template.fixtures.cells_changed_by_triggers
    for thing, cells in cells_by_thing.items():
        # Anything but an enemy may be inside a wall that a trigger changes.
        if walled_in := cells & (template.walls if thing == "an enemy" else permanent_walls):
            cause = f"There is {thing} inside a wall."
            report.error(part.location_of(walled_in), cause, "Move it, or take the wall away.")
    bodies = [cell for corner in template.enemies for cell in template.body_at(corner)]
    if len(bodies) > len(cells_by_thing["an enemy"]):
        crowded = {cell for cell in bodies if bodies.count(cell) > 1}
        report.error(part.location_of(crowded), "A large enemy covers another here.", "Move one of them.")
    # A conveyor is a floor, which may lie under a wall, so it is checked only for clashes.
    cells_by_thing["a conveyor"] = set(template.terrain.conveyors)
    for one, other in CLASHES:
        if shared := cells_by_thing[one] & cells_by_thing[other]:
            is_unpainted = "a start" in (one, other) and not template.starts
            remedy = "With no start painted it is here, so paint one." if is_unpainted else "Move one of them."
            report.error(part.location_of(shared), f"There is both {one} and {other} here.", remedy)

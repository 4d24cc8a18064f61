"""Reports things that are painted where they can't work: in a wall, out of reach, or on top of each other.

A part is the map without its slots, or one piece placed in one slot. Its `choices` has, for each of its slots, the
pieces that may fill it. `reached` holds the cells that a player is sure to reach. An opener is a key or a switch.
"""

from collections.abc import Collection, Iterable, Mapping

from bomber.generate.blame import Blame
from bomber.generate.parts import MapPart
from bomber.model.grid import Cell, around, in_reading_order
from bomber.model.problem import Problem, Report, SourceLocation

NOT_IN_A_DOOR = "a start", "an exit", "an item", "a key", "a switch", "an enemy", "a brick", "a teleporter"
OPEN_A_GAP = "Give every piece on the way a gap that meets floor which all its neighbours have."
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
    for block, cells in (("wall", painted.walls), ("brick", painted.bricks)):
        if blocked := cells.intersection(part.starts):
            which = "This start" if painted.starts else "With no start painted, the player starts here, which"
            remedy = f"Paint a start on a free cell, or take the {block} away."
            if block == "wall":
                remedy += ' If that tile is floor, give it the class "floor".'
            report.error(part.location_of(blocked), f"{which} is inside a {block}.", remedy)


def check_doors_open(reached: Mapping[MapPart, frozenset[Cell]], blame: Blame, report: Report) -> None:
    """Reports each door that a player can walk up to, but can't open in every deal."""
    openers = {colour for part in reached for colour in part.painted.fixtures.openers.values()}
    approached = (
        around(set().union(*reached.values())) if any(part.painted.terrain.doors for part in reached) else set()
    )
    for part, cells in reached.items():
        shut = {
            cell: colour
            for cell, colour in part.painted.terrain.doors.items()
            if cell in approached and cell not in cells
        }
        for colour in dict.fromkeys(shut.values()):
            location = part.location_of(cell for cell in shut if shut[cell] == colour)
            if pieces_without_one := _pieces_that_lack(colour, reached):
                cause = f"This piece has no {colour} key or switch, though others of its kind do and a door needs one."
                report.add(
                    *(
                        Problem(piece_file, cause, "Give every piece of the kind one.")
                        for piece_file in pieces_without_one
                    )
                )
            elif colour in openers:
                when = " in every deal" if len(reached) > 1 else ""
                cause = f"No {colour} key or switch can be reached{when} before this {colour} door."
                remedy = "Move one to the first start's side of the door."
                if len(reached) > 1 and (pieces := blame.sentence(part, _openers_of(colour, reached))):
                    cause, remedy = f"{cause} {pieces}", f"{OPEN_A_GAP} Or move the key or switch."
                report.error(location, cause, remedy)
            else:
                report.error(location, f"This {colour} door has no {colour} key or switch.", "Paint one.")


def _openers_of(colour: str, parts: Iterable[MapPart]) -> set[Cell]:
    return {
        cell for part in parts for cell, its_colour in part.painted.fixtures.openers.items() if its_colour == colour
    }


def _pieces_that_lack(colour: str, parts: Iterable[MapPart]) -> list[SourceLocation]:
    """The pieces that have no key or switch of this colour, although another piece for the same slot has one."""

    def has_one(piece: MapPart) -> bool:
        return any(colour in part.painted.fixtures.openers.values() for part in piece.every())

    choices = (choice for part in parts for choice in part.choices if any(map(has_one, choice)))
    return [piece.placements[0].piece.location for choice in choices for piece in choice if not has_one(piece)]


def check_painted_cells(part: MapPart, reached: Collection[Cell], root: MapPart, blame: Blame, report: Report) -> None:
    """Reports what a part has painted inside a wall, out of reach, or on a cell with something that it clashes with."""
    template = part.painted
    bodies = [cell for corner in template.enemies for cell in template.body_at(corner)]
    painted = {
        "an exit": set(template.exits),
        "an item": set(template.items),
        "an enemy": set(bodies),
        "a start": set(part.starts),
        "a brick": set(template.bricks),
        "a teleporter": set(template.terrain.teleporters),
        "a key": set(template.fixtures.keys),
        "a switch": set(template.fixtures.switches),
        "a door": set(template.terrain.doors),
    }
    origin = f"the start at {root.starts[0]}" if root.starts else "the start"
    for thing, cells in painted.items():
        if walled_in := cells & template.walls:
            cause = f"There is {thing} inside a wall."
            report.error(part.location_of(walled_in), cause, "Move it, or take the wall away.")
        # Bricks and doors that nobody can reach are only scenery.
        if thing not in ("a brick", "a door") and (cut_off := cells.difference(template.walls, reached)):
            cause = f"There is {thing} that no player can reach from {origin}."
            remedy = "Move it, or open a way through the walls."
            first = in_reading_order(cut_off)[:1]
            if root.choices and not blame.is_walled_off(part, first):
                cause = f"There is {thing} that some deals may cut off from {origin}. {blame.sentence(part, first)}"
                cause, remedy = cause.rstrip(), OPEN_A_GAP
            # This names the slot and not the piece's file, as the piece may be cut off in only one slot.
            report.error(template.location.at_cells(cut_off), cause, remedy)
    if len(bodies) > len(painted["an enemy"]):
        crowded = {cell for cell in bodies if bodies.count(cell) > 1}
        report.error(part.location_of(crowded), "A large enemy covers another here.", "Move one of them.")
    painted["a conveyor"] = set(template.terrain.conveyors)
    for one, other in CLASHES:
        if shared := painted[one] & painted[other]:
            is_unpainted = "a start" in (one, other) and not template.starts
            remedy = "With no start painted it is here, so paint one." if is_unpainted else "Move one of them."
            report.error(part.location_of(shared), f"There is both {one} and {other} here.", remedy)

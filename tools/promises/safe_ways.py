"""Finds the cells that a hero can reach unharmed in a generated level.

It shares nothing with the generator. It knows the built-in kinds by name, and follows a hero's steps as the rules do:
a step onto a teleporter ends on its twin, and on ice a hero can't stop or turn back unless something is in the way.
"""

from collections.abc import Set

from bomber.model.fixtures import When
from bomber.model.grid import DIRECTIONS, Cell, Direction, all_cells, beside, opposite
from bomber.model.level import Level

BREAKABLE = {"brick", "barrel", "hardBrick"}
STANDABLE_KINDS = {"floor", "ice", "plate", "tunnel", "bombArrow"}
SAFE = BREAKABLE | STANDABLE_KINDS | {"conveyor", "teleporter", "door"}
SOLID = BREAKABLE | {"wall", "door", "pit", "water", "crate", "bramble", "lantern"}

HeroState = tuple[Cell, Direction | None]  # Where a hero is, and the way that they slide if they can't stop there.


def unsafe_cells(level: Level) -> set[Cell]:
    """The cells other than walls that are not safe, now or once a trigger has changed them."""
    cells = {
        cell
        for cell, value in level.terrain.non_plain_cells.items()
        if any(layer.kind not in SAFE for layer in value.layers())
    } - level.walls
    pads = level.terrain.teleporters
    for trigger in level.fixtures.triggers:
        if trigger.terrain:
            # Even harmless terrain takes away a teleporter that it replaces, so that one can't be relied on.
            cells.update(cell for cell in trigger.targets if trigger.terrain not in STANDABLE_KINDS or cell in pads)
    return cells


def safely_reached(level: Level, start: Cell, blocked: Set[Cell]) -> set[Cell]:
    """The cells that can be reached from a start, through each door that can be opened for good."""
    floor = set(all_cells(level.width, level.height)) - blocked
    # `doors` maps each door's cell to the signal that opens it. A key's or a switch's signal is its colour.
    doors, fixtures = level.terrain.doors, level.fixtures
    openers = [*fixtures.keys.items()]
    # A switch with no `hold_ticks` stays on for good.
    openers += [(cell, switch.colour) for cell, switch in fixtures.switches.items() if not switch.hold_ticks]
    for trigger in fixtures.triggers:
        if trigger.when is When.ENTER and not trigger.price:
            openers += [(cell, signal) for cell in trigger.cells for signal in trigger.turns_on]
    turned_off = {signal for trigger in fixtures.triggers for signal in trigger.turns_off}
    shut = set(doors)
    while True:
        reached = _walked(level, start, floor - shut)
        signals = {signal for cell, signal in openers if cell in reached} - turned_off
        if not (opened := {cell for cell in shut if doors[cell] in signals}):
            return reached
        shut -= opened


def _walked(level: Level, start: Cell, floor: set[Cell]) -> set[Cell]:
    """Lists every state that can follow from the start, and then drops each slide that can only end in harm."""
    terrain = level.terrain
    pads, ice = terrain.teleporters, terrain.slippery  # `pads` maps each teleporter to its twin.

    def is_stopped(cell: Cell, way: Direction) -> bool:
        x, y = ahead = beside(cell, way)
        return not (0 <= x < level.width and 0 <= y < level.height) or terrain.at(ahead).kind in SOLID

    following: dict[HeroState, list[HeroState]] = {}
    frontier: list[HeroState] = [(start, None)] if start in floor else []
    while frontier:
        cell, sliding = state = frontier.pop()
        if state not in following:
            following[state] = []
            for way in DIRECTIONS:
                near = beside(cell, way)
                if near in floor and pads.get(near, near) in floor and not (sliding and way == opposite(sliding)):
                    slides = near in ice and not is_stopped(near, way)
                    following[state].append((pads.get(near, near), way if slides else None))
            frontier += following[state]
    while doomed := [
        (cell, sliding)
        for (cell, sliding), onward in following.items()
        if sliding and following.keys().isdisjoint(onward)
    ]:
        for state in doomed:
            del following[state]
    return {cell for cell, _sliding in following}

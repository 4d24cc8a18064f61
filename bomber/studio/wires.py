"""Finds what sends each signal on a map, such as a switch, and what responds to it, such as a door.

A *wire* joins one sender to one receiver, so that the studio can draw a line.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import NamedTuple

from bomber.model.grid import Cell
from bomber.model.roles import Role
from bomber.model.terrain_kind import TerrainKinds
from bomber.pack.documents.things import Thing
from bomber.studio.painted import PaintedMap


class Wire(NamedTuple):
    signal: str
    source: Cell  # The sender's cell.
    end: Cell  # The receiver's cell.


def wires_of(painted: PaintedMap, kinds: TerrainKinds) -> Iterator[Wire]:
    senders, receivers = _senders_and_receivers(painted, kinds)
    return (
        Wire(signal, source, end) for signal, cells in senders.items() for source in cells for end in receivers[signal]
    )


def signals_of(painted: PaintedMap, kinds: TerrainKinds) -> list[str]:
    senders, receivers = _senders_and_receivers(painted, kinds)
    return sorted({*senders, *receivers})


def middle_of(cells: Collection[Cell]) -> Cell:
    return sorted(cells)[len(cells) // 2]


def _senders_and_receivers(
    painted: PaintedMap, kinds: TerrainKinds
) -> tuple[dict[str, list[Cell]], dict[str, list[Cell]]]:
    """The cells that send each signal, and those that hear it."""
    senders, receivers = defaultdict[str, list[Cell]](list), defaultdict[str, list[Cell]](list)
    for cell, things in painted.things.items():
        for thing in things:
            # The first test is only a short cut, since a thing with no kind and no properties has no signal.
            if (thing.kind or thing.settings) and (signal := _signal_of(thing)):
                is_a_plate = (
                    thing.role is Role.TERRAIN and thing.kind in kinds and kinds[thing.kind].sends_when_weighted
                )
                (senders if is_a_plate or thing.role in (Role.KEY, Role.SWITCH) else receivers)[signal].append(cell)
    for area in painted.areas:
        # Each of these properties of a trigger is a list of signals, separated by commas.
        sent = ",".join(map(area.thing.get, ("open", "shut", "send"))).casefold().split(",")
        for signal in filter(None, map(str.strip, sent)):
            senders[signal].append(middle_of(area.cells))
        if signal := area.thing.get("signal"):  # A thing has already casefolded this property, unlike those above.
            receivers[signal].append(middle_of(area.cells))
    return senders, receivers


def _signal_of(thing: Thing) -> str:
    """Returns its "signal" property. Without one, a door, key or switch uses its `kind`, which is its colour."""
    return thing.get("signal") or (thing.kind if thing.role in (Role.DOOR, Role.KEY, Role.SWITCH) else "")

"""Finds the cells that the first player can reach in every deal, by walking, bombing and opening doors.

A cell is "sure" if it is reached whichever pieces are chosen. The search first walks from the start over the floor that
every deal has, which includes the cells that all the pieces of a slot leave open. Then it takes the slots one at a
time. It supposes each of a slot's pieces in turn, walks on from the sure cells, and undoes that again. The cells and
the door colours that all of the pieces lead to are sure, because every deal has one of those pieces. New sure cells or
colours can help in other slots, so those are tried again until nothing changes. Slots within a piece are handled in the
same way, by recursion.

The work therefore grows with the number of pieces, and not with the number of their combinations. The result errs on
the safe side: a sure cell is always reachable, but a cell is missed if the way to it can only be found by looking at
the pieces of two slots together.

A door's "colour" is the signal that opens it, which may be any name. An opener is a key, switch or trigger that
turns one on for good.
"""

from collections.abc import Callable, Mapping, Sequence, Set
from functools import cache
from typing import NamedTuple

from bomber.generate.parts import MapPart
from bomber.model.grid import Cell, neighbours, with_neighbours
from bomber.model.reach import Explorer

Reached = dict[MapPart, frozenset[Cell]]


class Movement(NamedTuple):
    """What a search supposes that a hero can do."""

    floor_of: Callable[[MapPart], frozenset[Cell]]  # The cells that can be crossed, and the doors.
    explorer_of: Callable[[MapPart], Explorer]
    open_colours: frozenset[str] = frozenset()


def _sure_explorer(part: MapPart) -> Explorer:
    terrain = part.painted.terrain
    return Explorer(
        doors={cell: signal for cell, signal in terrain.doors.items() if cell in part.floor},
        openers=part.openers,
        jumps={pad: [twin] for pad, twin in terrain.teleporters.items()},
    )


def _explorer_without_keys(part: MapPart) -> Explorer:
    keys = part.painted.fixtures.keys
    return _sure_explorer(part)._replace(openers={cell: part.openers[cell] for cell in part.openers.keys() - keys})


def surely_reached(root: MapPart, is_an_arena: bool, traps: Mapping[MapPart, Set[Cell]]) -> Reached:
    """For each part, its own cells that a hero reaches without harm in every deal that has that part.

    `traps` are cells that are harmless in themselves but unsafe to cross, such as ice that slides a hero into harm.

    In an arena whose starts are on separate islands, it is the cells that any of the players reaches. A key then
    counts for nothing, as it may be on another island than its door.
    """

    def floor_of(part: MapPart) -> frozenset[Cell]:
        return part.floor - traps[part] if traps[part] else part.floor

    reached = reached_in_every_deal(root, Movement(floor_of, _sure_explorer))
    if is_an_arena and not all(cells.issuperset(part.starts) for part, cells in reached.items()):
        return _Search(Movement(floor_of, _explorer_without_keys), from_every_start=True).run(root)
    return reached


def reached_in_every_deal(root: MapPart, movement: Movement) -> Reached:
    """For each part, its own cells that the first player reaches with this movement."""
    return _Search(movement, from_every_start=False).run(root)


class _Search:
    """The state of the search. `_floor` and `_sure` grow while a piece is supposed, and are restored afterwards."""

    def __init__(self, movement: Movement, from_every_start: bool) -> None:
        self._movement, self._from_every_start = movement, from_every_start
        self._reached: Reached = {}
        self._floor = set[Cell]()
        self._sure = set[Cell]()
        self._floor_of, self._explorer_of = cache(movement.floor_of), cache(movement.explorer_of)
        self._floor_in_every_deal = dict[MapPart, frozenset[Cell]]()

    def run(self, root: MapPart) -> Reached:
        self.suppose(
            root, Explorer(doors={}, openers={}, jumps={}), self._movement.open_colours, has_the_first_start=True
        )
        return self._reached

    def suppose(
        self, part: MapPart, outer: Explorer, colours: frozenset[str], has_the_first_start: bool
    ) -> tuple[set[Cell], frozenset[str]]:
        """Supposes that the deal has this part, and returns the cells that become sure and all the colours that open.

        `outer` has the doors, keys, switches and teleporters of the parts that this one is nested in, and `colours` are
        the door colours that are already open.
        """
        if part not in self._floor_in_every_deal:
            self._floor_in_every_deal[part] = part.in_every_deal(self._open_floor)
        floor = self._floor_in_every_deal[part]
        sure = self._sure
        explorer = outer.joined(self._explorer_of(part))
        added_floor = floor - self._floor
        self._floor |= added_floor
        entrances = [cell for cell in (*floor, *explorer.doors) if self._touches_a_sure_cell(cell)] if sure else []
        entrances += floor.intersection(cell for pad in sure.intersection(outer.jumps) for cell in outer.jumps[pad])
        if has_the_first_start or self._from_every_start:
            # No way is sure from a start on an obstacle, such as a spring or crumbling floor.
            entrances += floor.intersection(part.starts if self._from_every_start else part.starts[:1])
        walked = explorer.reached(entrances, self._floor, colours, known=sure)
        colours = colours.union(explorer.openers[cell] for cell in walked.intersection(explorer.openers))
        gained = walked - sure
        sure |= gained

        # If this part has no start of its own, the first player's start is in the first slot that has any.
        slots_with_starts = (
            alternatives
            for alternatives in part.pieces_by_slot
            if any(nested.starts for nested in alternatives[0].with_descendants())
        )
        first_start_slot = next(slots_with_starts, None) if has_the_first_start and not part.starts else None
        slots = [(alternatives, with_neighbours(_all_cells(alternatives))) for alternatives in part.pieces_by_slot]
        # For each slot, the counts of sure cells in or beside it and of open colours, when it was last tried.
        tried_with: dict[int, tuple[int, int]] = {}
        has_changed = True
        while has_changed:
            has_changed = False
            for index, (alternatives, near) in enumerate(slots):
                known = len(near & sure), len(colours)
                if tried_with.get(index) != known:
                    tried_with[index] = known
                    has_changed = True
                    outcomes = [
                        self.suppose(piece, explorer, colours, alternatives is first_start_slot)
                        for piece in alternatives
                    ]
                    shared = set.intersection(*(cells for cells, _opened in outcomes))
                    sure |= shared
                    gained |= shared
                    colours = frozenset.intersection(*(opened for _cells, opened in outcomes))

        self._reached[part] = self._floor_of(part) & sure
        sure -= gained
        self._floor -= added_floor
        return gained, colours

    def _touches_a_sure_cell(self, cell: Cell) -> bool:
        return cell in self._sure or not self._sure.isdisjoint(neighbours(cell))

    def _open_floor(self, part: MapPart) -> frozenset[Cell]:
        return self._floor_of(part).difference(self._explorer_of(part).doors)


def _all_cells(alternatives: Sequence[MapPart]) -> set[Cell]:
    """The cells of a slot, including those of any slots nested in it. They are the same for all of its pieces."""
    return set().union(*(part.cells for part in alternatives[0].with_descendants()))

"""Finds the pieces that block the way to a cell, so that an error message can name them.

A trial puts some pieces in their slots, treats every other slot as open floor, and walks from the start. Keys and
teleporters that might be in those other slots count as being there. That is the best case, so if the walk still doesn't
reach the cell, no deal with those pieces does.

A part is the map without its slots, or one piece placed in one slot. The root is the first of those. A piece has
one placement, or more if its slot has mirror images.
"""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

from bomber.generate.parts import MapPart
from bomber.generate.sure_reach import Movement, Reached
from bomber.model.grid import Cell, with_neighbours
from bomber.model.reach import Explorer
from bomber.model.words import quoted

# The limit for all of a map's trials together, so that a huge map is still rejected quickly.
MOST_CELLS_WALKED = 500_000
MOST_NAMED = 4

Picks = frozenset[MapPart]  # The parts that a trial puts in place.
Choice = tuple[MapPart, ...]  # The pieces that one slot may get.


class _TooMuchWorkError(Exception):
    pass


class Blame:
    """Runs and caches the trials for one map. `reached` has each part's cells that `movement` always reaches."""

    def __init__(self, root: MapPart, movement: Movement, reached: Reached) -> None:
        self._root, self._movement = root, movement
        self._reached = reached
        self._walks: dict[Picks, set[Cell]] = {}
        # Each part, mapped to itself and all the parts that it is nested in.
        self._with_ancestors = {root: frozenset([root])}
        for part in root.with_descendants():
            for choice in part.pieces_by_slot:
                self._with_ancestors |= {piece: self._with_ancestors[part] | {piece} for piece in choice}

    def is_walled_off(self, part: MapPart, targets: Collection[Cell]) -> bool:
        """Whether none of `targets` can be reached in a deal with this part, whatever the other slots hold."""
        try:
            return self._is_blocked(self._with_ancestors[part], targets)
        except _TooMuchWorkError:
            return False

    def blocking_pieces_sentence(self, part: MapPart, targets: Collection[Cell]) -> str:
        """A sentence that names the pieces which cut off all of `targets` in a deal with this part.

        It is "" if they are cut off whatever the other slots hold, or if no slot can be blamed.
        """
        given = self._with_ancestors[part]
        try:
            if self._is_blocked(given, targets):
                return ""
            for choice in self._empty_slots(given):
                if blocking := [piece for piece in choice if self._is_blocked(given | {piece}, targets)]:
                    return f"The way is blocked by {_listed(_names(blocking), 'or')} in {_slot_of(choice[0])}."
            if together := self._blocking_together(given, targets):
                names = [f"{_names([piece])[0]} in {_slot_of(piece)}" for piece in together]
                return f"The way is blocked when a deal has {_listed(names, 'and')}."
        except _TooMuchWorkError:
            pass
        unsure = list(self._unsure_slots.values())
        return f"No way is sure through the pieces of {_listed(unsure, 'or')}." if unsure else ""

    def _blocking_together(self, given: Picks, targets: Collection[Cell]) -> list[MapPart]:
        """A set of pieces that together block the way, or [] if none is found.

        The search is greedy. It fills slot after slot with the piece that leaves the fewest cells in reach, and then
        takes out the pieces that turn out not to matter.
        """
        picks = given
        added = []
        while not self._is_blocked(picks, targets):
            if not (slots := self._empty_slots(picks)):
                return []
            added.append(min(slots[0], key=lambda piece: len(self._walk(picks | {piece}))))
            picks |= {added[-1]}
        for piece in reversed(added):
            holds_another = any(piece in self._with_ancestors[other] for other in picks - {piece})
            if not holds_another and self._is_blocked(picks - {piece}, targets):
                picks -= {piece}
        return [piece for piece in added if piece in picks]

    def _empty_slots(self, picks: Picks) -> list[Choice]:
        """The slots that have no piece yet, with the likeliest to block the way first."""
        parents = (part for part in self._with_ancestors if part in picks)
        slots = [choice for part in parents for choice in part.pieces_by_slot if picks.isdisjoint(choice)]
        return sorted(slots, key=lambda choice: choice not in self._unsure_slots)

    @cached_property
    def _unsure_slots(self) -> dict[Choice, str]:
        """The names of the slots that a player surely reaches at some edge, but perhaps not at every edge."""
        sure_cells = set[Cell]().union(*self._reached.values())
        unsure_cells = set[Cell]().union(
            *(self._movement.floor_of(part) - cells for part, cells in self._reached.items())
        )
        nearby = {
            choice: with_neighbours(choice[0].cells) for part in self._with_ancestors for choice in part.pieces_by_slot
        }
        return {
            choice: _slot_of(choice[0]) for choice, near in nearby.items() if near & sure_cells and near & unsure_cells
        }

    def _is_blocked(self, picks: Picks, targets: Collection[Cell]) -> bool:
        return self._walk(picks).isdisjoint(targets)

    def _walk(self, picks: Picks) -> set[Cell]:
        """Runs one trial, and returns the cells that it reaches."""
        if picks not in self._walks:
            if (len(self._walks) + 1) * self._root.painted.width * self._root.painted.height > MOST_CELLS_WALKED:
                raise _TooMuchWorkError
            possible = list(_possible_parts(self._root, picks))
            floor_of, explorer_of, open_colours = self._movement
            floor = set[Cell]().union(*(floor_of(part) if part in picks else part.cells for part in possible))
            explorer = Explorer(
                doors={cell: colour for part in picks for cell, colour in explorer_of(part).doors.items()},
                openers={cell: colour for part in possible for cell, colour in explorer_of(part).openers.items()},
                jumps={pad: cells for part in possible for pad, cells in explorer_of(part).jumps.items()},
            )
            # The walk begins at the first player's start. If the root has none, it may be in any of the pieces.
            starts = self._root.starts[:1] or [start for part in possible for start in part.starts[:1]]
            self._walks[picks] = explorer.reached(starts, floor, open_colours)
        return self._walks[picks]


def _possible_parts(part: MapPart, picks: Picks) -> Iterator[MapPart]:
    """Every part that a deal with these picks could have."""
    yield part
    for choice in part.pieces_by_slot:
        for piece in picks.intersection(choice) or choice:
            yield from _possible_parts(piece, picks)


def _names(pieces: Sequence[MapPart]) -> list[str]:
    """The pieces' file names, without repeats. A file is called mirrored only if all of its pieces here are."""
    plain = {piece.placements[0].piece.location for piece in pieces if not piece.placements[0].flips.horizontal}
    locations = dict.fromkeys(piece.placements[0].piece.location for piece in pieces)
    names = {location: quoted(f"{location.file.parent.name}/{location.file.name}") for location in locations}
    return [name if location in plain else f"{name} (mirrored)" for location, name in names.items()]


def _slot_of(piece: MapPart) -> str:
    return f"the slot at {piece.placements[0].corner}"


def _listed(names: Sequence[str], conjunction: str) -> str:
    """Joins names as "a, b and c", cutting a long list short."""
    if len(names) > MOST_NAMED:
        names = [*names[:MOST_NAMED], f"{len(names) - MOST_NAMED} more"]
    return f" {conjunction} ".join(filter(None, [", ".join(names[:-1]), names[-1]]))

"""Finds the pieces that bar the way to a cell, so that an error can name them.

A trial puts some pieces in their slots, leaves every other slot as open floor, and walks from the start. Keys and
teleporters that might be in those other slots count as there. If the walk still falls short, every deal that has those
pieces does too.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property

from bomber.generate.parts import Part
from bomber.model.grid import Cell, around
from bomber.model.unlocking import Explorer
from bomber.model.words import quoted

MOST_CELLS_WALKED = 500_000  # In all of a map's trials together, so that a huge map is still refused quickly.
MOST_NAMED = 4

Picks = frozenset[Part]
Slot = tuple[Part, ...]  # The pieces that it may get.


class _TooMuchWorkError(Exception):
    pass


class Blame:
    def __init__(self, whole: Part, reached: Mapping[Part, frozenset[Cell]]) -> None:
        self._whole, self._reached = whole, reached
        self._walks: dict[Picks, set[Cell]] = {}
        self._with_hosts = {whole: frozenset([whole])}  # Each part, with the parts that it lies in.
        for part in whole.every():
            for choice in part.choices:
                self._with_hosts |= {piece: self._with_hosts[part] | {piece} for piece in choice}

    def is_walled_off(self, part: Part, targets: Collection[Cell]) -> bool:
        """Whether none of `targets` can be reached in a deal with this part, whatever the other slots hold."""
        try:
            return self._is_barred(self._with_hosts[part], targets)
        except _TooMuchWorkError:
            return False

    def sentence(self, part: Part, targets: Collection[Cell]) -> str:
        """Says which pieces keep a player from all of `targets` in a deal with this part, if that can be told."""
        given = self._with_hosts[part]
        try:
            if self._is_barred(given, targets):
                return ""
            for choice in self._open_slots(given):
                if guilty := [piece for piece in choice if self._is_barred(given | {piece}, targets)]:
                    return f"The way is blocked by {_listed(_names(guilty), 'or')} in {_slot_of(choice[0])}."
            if together := self._barring_together(given, targets):
                names = [f"{_names([piece])[0]} in {_slot_of(piece)}" for piece in together]
                return f"The way is blocked when a deal has {_listed(names, 'and')}."
        except _TooMuchWorkError:
            pass
        unsure = list(self._unsure_slots.values())
        return f"No way is sure through the pieces of {_listed(unsure, 'or')}." if unsure else ""

    def _barring_together(self, given: Picks, targets: Collection[Cell]) -> list[Part]:
        """Fills slot after slot with the piece that leaves least in reach, then takes out those that don't matter."""
        picks, added = given, []
        while not self._is_barred(picks, targets):
            if not (slots := self._open_slots(picks)):
                return []
            added.append(min(slots[0], key=lambda piece: len(self._walk(picks | {piece}))))
            picks |= {added[-1]}
        for piece in reversed(added):
            holds_another = any(piece in self._with_hosts[other] for other in picks - {piece})
            if not holds_another and self._is_barred(picks - {piece}, targets):
                picks -= {piece}
        return [piece for piece in added if piece in picks]

    def _open_slots(self, picks: Picks) -> list[Slot]:
        """The slots that have no piece yet, with the likeliest to bar the way first."""
        hosts = (part for part in self._with_hosts if part in picks)
        slots = [choice for part in hosts for choice in part.choices if picks.isdisjoint(choice)]
        return sorted(slots, key=lambda choice: choice not in self._unsure_slots)

    @cached_property
    def _unsure_slots(self) -> dict[Slot, str]:
        """The slots that a player comes to, but may not get all round, each with its name."""
        met = set[Cell]().union(*self._reached.values())
        missed = set[Cell]().union(*(part.floor - cells for part, cells in self._reached.items()))
        nearby = {choice: around(choice[0].cells) for part in self._with_hosts for choice in part.choices}
        return {choice: _slot_of(choice[0]) for choice, near in nearby.items() if near & met and near & missed}

    def _is_barred(self, picks: Picks, targets: Collection[Cell]) -> bool:
        return self._walk(picks).isdisjoint(targets)

    def _walk(self, picks: Picks) -> set[Cell]:
        if picks not in self._walks:
            if (len(self._walks) + 1) * self._whole.painted.width * self._whole.painted.height > MOST_CELLS_WALKED:
                raise _TooMuchWorkError
            possible = list(_possible_parts(self._whole, picks))
            floor = set[Cell]().union(*(part.floor if part in picks else part.cells for part in possible))
            explorer = Explorer(
                {cell: colour for part in picks for cell, colour in part.painted.fixtures.doors.items()},
                {cell: colour for part in possible for cell, colour in part.painted.fixtures.openers.items()},
                {pad: twin for part in possible for pad, twin in part.painted.floors.teleporters.items()},
            )
            starts = self._whole.starts[:1] or [start for part in possible for start in part.starts[:1]]
            self._walks[picks] = explorer.reached(starts, floor)
        return self._walks[picks]


def _possible_parts(part: Part, picks: Picks) -> Iterator[Part]:
    """All that a deal with these picks may have."""
    yield part
    for choice in part.choices:
        for piece in picks.intersection(choice) or choice:
            yield from _possible_parts(piece, picks)


def _names(pieces: Sequence[Part]) -> list[str]:
    """Each file once. It is called mirrored only if it is not there the right way round too."""
    plain = {piece.placements[0].piece.location for piece in pieces if not piece.placements[0].flips.horizontal}
    places = dict.fromkeys(piece.placements[0].piece.location for piece in pieces)
    names = {location: quoted(f"{location.file.parent.name}/{location.file.name}") for location in places}
    return [name if location in plain else f"{name} (mirrored)" for location, name in names.items()]


def _slot_of(piece: Part) -> str:
    return f"the slot at {piece.placements[0].corner}"


def _listed(names: Sequence[str], conjunction: str) -> str:
    if len(names) > MOST_NAMED:
        names = [*names[:MOST_NAMED], f"{len(names) - MOST_NAMED} more"]
    return f" {conjunction} ".join(filter(None, [", ".join(names[:-1]), names[-1]]))

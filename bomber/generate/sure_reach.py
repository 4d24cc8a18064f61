"""The cells that the first player gets to in every deal, by walking, bombing and opening doors.

Each slot's pieces are tried on their own, against the floor that all of every other slot's pieces have. What all of
them lead to is sure. So the work grows with the number of pieces, and not with that of their combinations.
"""

from collections.abc import Sequence
from functools import cache

from bomber.generate.parts import Part
from bomber.model.grid import Cell, around, neighbours
from bomber.model.unlocking import Explorer


def surely_reached(whole: Part) -> dict[Part, frozenset[Cell]]:
    """Of each part's own cells, in the deals that have it."""
    search = _Search()
    search.suppose(whole, Explorer({}, {}, {}), frozenset(), has_the_first_start=True)
    return search.reached


class _Search:
    def __init__(self) -> None:
        self.reached: dict[Part, frozenset[Cell]] = {}
        self._floor, self._sure = set[Cell](), set[Cell]()
        self._lasting_floor = cache(lambda part: part.in_every_deal(_open_floor))

    def suppose(
        self, part: Part, outer: Explorer, colours: frozenset[str], has_the_first_start: bool
    ) -> tuple[set[Cell], frozenset[str]]:
        """The further cells that are sure if the deal has this part, and all the colours that open."""
        floor, fixtures, sure = self._lasting_floor(part), part.painted.fixtures, self._sure
        explorer = Explorer(
            {**outer.doors, **fixtures.doors},
            {**outer.openers, **fixtures.openers},
            {**outer.teleporters, **part.painted.floors.teleporters},
        )
        self._floor |= (laid := floor - self._floor)
        ways_in = [cell for cell in (*floor, *explorer.doors) if self._touches_the_sure(cell)] if sure else []
        walked = explorer.reached([*ways_in, *part.starts[:has_the_first_start]], self._floor, colours, known=sure)
        colours = colours.union(explorer.openers[cell] for cell in walked.intersection(explorer.openers))
        sure |= (gained := walked - sure)

        with_starts = (choice for choice in part.choices if any(each.starts for each in choice[0].every()))
        first_start_in = next(with_starts, None) if has_the_first_start and not part.starts else None
        slots = [(choice, around(_all_cells(choice))) for choice in part.choices]
        tried_with: dict[int, tuple[int, int]] = {}
        has_news = True
        while has_news:
            has_news = False
            for index, (choice, near) in enumerate(slots):
                if tried_with.get(index) != (known := (len(near & sure), len(colours))):
                    tried_with[index], has_news = known, True
                    outcomes = [self.suppose(each, explorer, colours, choice is first_start_in) for each in choice]
                    sure |= (shared := set.intersection(*(cells for cells, _ in outcomes)))
                    gained |= shared
                    colours = frozenset.intersection(*(opened for _, opened in outcomes))

        self.reached[part] = part.floor & sure
        sure -= gained
        self._floor -= laid
        return gained, colours

    def _touches_the_sure(self, cell: Cell) -> bool:
        return cell in self._sure or not self._sure.isdisjoint(neighbours(cell))


def _open_floor(part: Part) -> frozenset[Cell]:
    return part.floor.difference(part.painted.fixtures.doors)


def _all_cells(choice: Sequence[Part]) -> set[Cell]:
    return set().union(*(part.cells for part in choice[0].every()))

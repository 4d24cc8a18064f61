from collections import defaultdict

from bomber.model.artwork import Artwork
from bomber.model.grid import Cell, in_reading_order
from bomber.model.problem import Place, refusal
from bomber.model.template import Role, Template

MOST_STARTS = 4


class Painting:
    """Gathers what a map of any format paints on its cells."""

    def __init__(self) -> None:
        self.cells: defaultdict[Role, dict[Cell, str | None]] = defaultdict(dict)

    def paint(self, role: Role, cell: Cell, kind: str | None = None) -> None:
        self.cells[role][cell] = kind or self.cells[role].get(cell)

    def template(self, place: Place, width: int, height: int, artwork: Artwork) -> Template:
        cells = self.cells
        if len(cells[Role.START]) > MOST_STARTS:
            cause = f"There are {len(cells[Role.START])} starts, and a game has at most {MOST_STARTS} players."
            raise refusal(place.at_cells(cells[Role.START]), cause, "Remove some.")
        return Template(
            place=place,
            width=width,
            height=height,
            walls=frozenset(cells[Role.WALL]),
            bricks=frozenset(cells[Role.BRICK]),
            items=cells[Role.ITEM],
            exits=tuple(in_reading_order(cells[Role.EXIT])),
            starts=tuple(in_reading_order(cells[Role.START])),
            enemies=cells[Role.ENEMY],
            clear=frozenset(cells[Role.CLEAR]),
            artwork=artwork,
        )

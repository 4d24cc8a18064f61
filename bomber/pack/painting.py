"""Gathers what a map of any format paints on its cells, and makes a template of it."""

from collections import defaultdict

from bomber.model.artwork import Artwork
from bomber.model.grid import DIRECTION_NAMES, Cell, in_reading_order
from bomber.model.level import Floors
from bomber.model.party import MOST_PLAYERS
from bomber.model.problem import Place, Report, refusal
from bomber.model.roles import SPECIAL_FLOORS, SURFACES, Role
from bomber.model.template import Template


class Painting:
    def __init__(self) -> None:
        self.cells: defaultdict[Role, dict[Cell, str | None]] = defaultdict(dict)

    def paint(self, role: Role, cell: Cell, kind: str | None = None) -> None:
        """A conveyor's kind is its direction, and a teleporter's the name of its pair."""
        if role in SPECIAL_FLOORS:
            # The floor on top is the one that shows.
            for floor in SPECIAL_FLOORS:
                self.cells[floor].pop(cell, None)
        self.cells[role][cell] = kind or self.cells[role].get(cell)

    def template(self, place: Place, width: int, height: int, artwork: Artwork) -> Template:
        cells = self.cells
        if len(cells[Role.START]) > MOST_PLAYERS:
            cause = f"There are {len(cells[Role.START])} starts, and a game has at most {MOST_PLAYERS} players."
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
            floors=Floors(
                conveyors={cell: DIRECTION_NAMES[str(way)] for cell, way in self._bare(Role.CONVEYOR).items()},
                teleporters=self._twins(place),
                surfaces={cell: surface for surface in SURFACES for cell in self._bare(surface)},
            ),
            artwork=artwork,
        )

    def _bare(self, role: Role) -> dict[Cell, str | None]:
        return {cell: kind for cell, kind in self.cells[role].items() if cell not in self.cells[Role.WALL]}

    def _twins(self, place: Place) -> dict[Cell, Cell]:
        pairs, report = defaultdict[str | None, list[Cell]](list), Report()
        for cell, name in self.cells[Role.TELEPORTER].items():
            pairs[name].append(cell)
        for cells in pairs.values():
            if len(cells) != 2:
                cause = "This teleporter has no twin." if len(cells) == 1 else f"{len(cells)} teleporters are alike."
                report.error(place.at_cells(cells), cause, "Paint each kind of teleporter exactly twice.")
        report.refuse_on_errors()
        return {one: other for pair in pairs.values() for one, other in (pair, pair[::-1])}

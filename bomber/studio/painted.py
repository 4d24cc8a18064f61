"""What the map on the studio's board holds, as values that are quick to draw from."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from bomber.model.grid import Cell
from bomber.pack.documents.map_document import MapDocument, RoutePoints
from bomber.pack.documents.things import Area, Thing


class PaintedMap(NamedTuple):
    """What a map holds. A map that can't be read has no cells."""

    width: int = 0
    height: int = 0
    things: Mapping[Cell, tuple[Thing, ...]] = {}
    areas: Sequence[Area] = ()
    routes: Mapping[Cell, RoutePoints] = {}  # The corners of each route, by the cell on which its walker starts.

    @classmethod
    def of(cls, document: MapDocument) -> "PaintedMap":
        return cls(document.width, document.height, document.things(), document.areas(), document.routes())

    def after_an_edit(self, document: MapDocument, cells: Iterable[Cell]) -> "PaintedMap":
        """The map after an edit that has changed the things on only these cells. The other cells are not read."""
        things = dict(self.things)
        for cell in cells:
            things[cell] = document.at(cell)
            if not things[cell]:
                del things[cell]
        return PaintedMap(document.width, document.height, things, document.areas(), document.routes())

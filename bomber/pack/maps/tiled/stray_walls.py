"""Warnings of tiles with no class that look like walls in Tiled, but lie on a layer where they stop nobody."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from bomber.model.grid import Cell, all_cells, flood
from bomber.model.problem import Report, SourceLocation
from bomber.model.roles import Role
from bomber.pack.maps.painting import Painting
from bomber.pack.maps.tiled.names import OBJECTS
from bomber.pack.maps.tiled.palette import Swatch


class StrayWalls:
    def __init__(self, width: int, height: int) -> None:
        self._width, self._height = width, height
        self._wall_gids = set[int]()
        self._elsewhere: list[tuple[Swatch, Role | None, list[Cell], SourceLocation]] = []

    def note(self, swatch: Swatch, role: Role | None, cells: list[Cell], location: SourceLocation) -> None:
        """`role` is what the tile counts as on its layer. None is scenery."""
        if swatch.role is None and role is Role.WALL:
            self._wall_gids.add(swatch.tiled_gid)
        elif swatch.role is None:
            self._elsewhere.append((swatch, role, cells, location))

    def warn(self, painting: Painting, report: Report) -> None:
        """For when every layer is painted, as a wall's picture may lie apart from the wall itself."""
        suspects = defaultdict[tuple[SourceLocation, str], set[Cell]](set)
        for swatch, role, cells, location in self._elsewhere:
            is_the_ground = 2 * len(cells) > self._width * self._height
            if not is_the_ground and (why := self._why_it_looks_solid(swatch, role)):
                outcome = f"counts as an {role}" if role else "is only a picture, and players walk through it"
                suspects[location, f"{why}, but here it {outcome}."].update(cells)
        if not suspects:
            return
        blocks = painting.cells[Role.WALL], painting.cells[Role.BRICK], painting.cells[Role.DOOR]
        in_play = self._in_play(painting.cells[Role.WALL], painting.cells[Role.START]).difference(*blocks)
        for (location, cause), stray in suspects.items():
            if stray & in_play:
                remedy = f'To make it a wall, move it to the layer "{OBJECTS}". Otherwise use another tile here.'
                report.warn(location.at_cells(stray & in_play), cause, remedy)

    def _why_it_looks_solid(self, swatch: Swatch, role: Role | None) -> str:
        if swatch.tiled_gid in self._wall_gids:
            return f'This tile is a wall on the layer "{OBJECTS}"'
        return "This tile has a collision shape" if swatch.has_collision_shape and role is None else ""

    def _in_play(self, walls: Collection[Cell], starts: Iterable[Cell]) -> set[Cell]:
        """The floor round the starts or, with none painted, the largest stretch of it. Scenery may lie beyond that."""
        floor, stretches = set(all_cells(self._width, self._height)).difference(walls), []
        while floor:
            stretches.append(flood(floor.pop(), floor))
            floor -= stretches[-1]
        with_starts = [stretch for stretch in stretches if not stretch.isdisjoint(starts)]
        return set[Cell]().union(*with_starts) or max(stretches, key=len, default=set())

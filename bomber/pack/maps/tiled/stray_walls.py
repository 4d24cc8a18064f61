"""Warnings about tiles with no class that look like walls in Tiled, but are on a layer where they block nobody."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from bomber.model.grid import Cell, all_cells, flood
from bomber.model.problem import Report, SourceLocation
from bomber.model.roles import Role
from bomber.pack.maps.names import OBJECTS_LAYER
from bomber.pack.maps.painting import Painting
from bomber.pack.maps.tiled.palette import TileInfo


class StrayWalls:
    def __init__(self, width: int, height: int) -> None:
        self._width, self._height = width, height
        self._wall_gids = set[int]()
        self._classless_non_walls: list[tuple[TileInfo, Role | None, list[Cell], SourceLocation]] = []

    def note(self, tile_info: TileInfo, role: Role | None, cells: list[Cell], location: SourceLocation) -> None:
        """Records where a tile is used. `role` is what it counts as on its layer, or None for scenery."""
        if tile_info.role is None and role is Role.WALL:
            self._wall_gids.add(tile_info.tiled_gid)
        elif tile_info.role is None:
            self._classless_non_walls.append((tile_info, role, cells, location))

    def warn(self, painting: Painting, report: Report) -> None:
        """Warns of the recorded tiles that look solid but lie where players can walk.

        Call it after every layer is painted, because a wall's picture may be on a different layer from the wall itself.
        """
        suspects = defaultdict[tuple[SourceLocation, str], set[Cell]](set)
        for tile_info, role, cells, location in self._classless_non_walls:
            is_the_ground = 2 * len(cells) > self._width * self._height
            if not is_the_ground and (why := self._why_it_looks_solid(tile_info, role)):
                outcome = f"counts as an {role}" if role else "is only a picture, and players walk through it"
                suspects[location, f"{why}, but here it {outcome}."].update(cells)
        if not suspects:
            return
        blocks = painting.cells[Role.WALL], painting.cells[Role.BRICK], painting.cells[Role.DOOR]
        in_play = self._in_play(painting.cells[Role.WALL], painting.cells[Role.START]).difference(*blocks)
        for (location, cause), stray in suspects.items():
            if stray & in_play:
                remedy = f'To make it a wall, move it to the layer "{OBJECTS_LAYER}". Otherwise use another tile here.'
                report.warn(location.at_cells(stray & in_play), cause, remedy)

    def _why_it_looks_solid(self, tile_info: TileInfo, role: Role | None) -> str:
        """The reason, as the start of a warning, or "" if the tile doesn't look solid."""
        if tile_info.tiled_gid in self._wall_gids:
            return f'This tile is a wall on the layer "{OBJECTS_LAYER}"'
        return "This tile has a collision shape" if tile_info.has_collision_shape and role is None else ""

    def _in_play(self, walls: Collection[Cell], starts: Iterable[Cell]) -> set[Cell]:
        """The floor that is connected to the starts or, if there are none, the largest connected area of floor.

        Tiles outside it are harmless scenery.
        """
        floor = set(all_cells(self._width, self._height)).difference(walls)
        regions = []
        while floor:
            regions.append(flood(floor.pop(), floor))
            floor -= regions[-1]
        with_starts = [region for region in regions if not region.isdisjoint(starts)]
        return set[Cell]().union(*with_starts) or max(regions, key=len, default=set())

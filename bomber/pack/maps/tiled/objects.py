"""The geometry of the objects on an object layer: where each lies, and which cells it covers."""

from dataclasses import dataclass, replace
from math import cos, floor, radians, sin

from pytmx import TiledMap, TiledObject, TiledObjectGroup

from bomber.model.artwork import Tile
from bomber.model.fixtures import LONGEST_ROUTE_CELLS
from bomber.model.grid import Cell, Direction
from bomber.pack.maps.tiled.palette import TileInfo
from bomber.pack.maps.tiled.scenery import faded
from bomber.pack.maps.tiled.vocabulary import RESAVE_REMEDY, vertices_of
from bomber.pack.plist.schema import MistakeError

# How far along its width and height a tile object is anchored.
ANCHORS = {
    "topleft": (0, 0), "top": (0.5, 0), "topright": (1, 0),
    "left": (0, 0.5), "center": (0.5, 0.5), "right": (1, 0.5),
    "bottomleft": (0, 1), "bottom": (0.5, 1), "bottomright": (1, 1),
}  # fmt: skip


@dataclass(frozen=True)
class Outline:
    """An object's box in pixels, turned clockwise about its middle."""

    middle_x: float
    middle_y: float
    width: float
    height: float
    degrees: float

    @staticmethod
    def of(map_object: TiledObject, tile_info: TileInfo | None) -> "Outline":
        """The outline of an object. `tile_info` is its tile, if it is a tile object."""
        width, height = map_object.width, map_object.height
        to_middle_x, to_middle_y = width / 2, height / 2
        if tile_info:
            width, height = width or tile_info.size_px[0], height or tile_info.size_px[1]
            across, down = ANCHORS.get(tile_info.object_alignment, ANCHORS["bottomleft"])
            to_middle_x = (0.5 - across + tile_info.offset_px[0] / tile_info.size_px[0]) * width
            to_middle_y = (0.5 - down + tile_info.offset_px[1] / tile_info.size_px[1]) * height
        dx, dy = _rotated(to_middle_x, to_middle_y, map_object.rotation)
        return Outline(map_object.x + dx, map_object.y + dy, width, height, map_object.rotation)

    def moved(self, dx: float, dy: float) -> "Outline":
        return replace(self, middle_x=self.middle_x + dx, middle_y=self.middle_y + dy)

    def middle_cell(self, tiled: TiledMap) -> Cell:
        return floor(self.middle_x / tiled.tilewidth), floor(self.middle_y / tiled.tileheight)

    def covered_cells(self, tiled: TiledMap, shape: str = "") -> list[Cell]:
        """The map's cells whose middles lie inside the shape, in reading order.

        `shape` is "ellipse" or "capsule". Anything else is a rectangle.
        """
        if not (self.width and self.height):
            return []
        # Only the cells under the shape's upright bounding box are tested.
        along, across = _rotated(self.width / 2, 0, self.degrees), _rotated(0, self.height / 2, self.degrees)
        reach_x, reach_y = abs(along[0]) + abs(across[0]), abs(along[1]) + abs(across[1])
        cells = []
        for y in _lines_between(self.middle_y - reach_y, self.middle_y + reach_y, tiled.tileheight, tiled.height):
            for x in _lines_between(self.middle_x - reach_x, self.middle_x + reach_x, tiled.tilewidth, tiled.width):
                dx, dy = ((x + 0.5) * tiled.tilewidth - self.middle_x, (y + 0.5) * tiled.tileheight - self.middle_y)
                if self._contains(*_rotated(dx, dy, -self.degrees), shape):
                    cells.append((x, y))
        return cells

    def turn(self, direction: Direction) -> Direction:
        """The direction after the outline's rotation, to the nearest quarter turn."""
        dx, dy = _rotated(*direction, round(self.degrees / 90) * 90)
        return round(dx), round(dy)

    def cells_to_search(self, tiled: TiledMap) -> int:
        """An upper bound on how many cells `covered_cells` tests."""
        side = 2 * self._radius_cells(tiled) + 1
        return int(min(side, tiled.width) * min(side, tiled.height))

    def _radius_cells(self, tiled: TiledMap) -> int:
        return int((self.width + self.height) / 2 / min(tiled.tilewidth, tiled.tileheight)) + 1

    def _contains(self, dx: float, dy: float, shape: str) -> bool:
        """Whether a point lies inside, given how far it is from the middle along the object's own sides."""
        across, down = abs(dx) * 2 / self.width, abs(dy) * 2 / self.height
        if shape == "ellipse":
            return across**2 + down**2 < 1
        if shape == "capsule":
            # A capsule is every point within its radius of the line between the centres of its two round ends.
            radius = min(self.width, self.height) / 2
            beyond_x, beyond_y = abs(dx) - (self.width / 2 - radius), abs(dy) - (self.height / 2 - radius)
            return max(0, beyond_x) ** 2 + max(0, beyond_y) ** 2 < radius**2
        return max(across, down) < 1

    def tile(self, tile_info: TileInfo, map_object: TiledObject, tiled: TiledMap) -> Tile:
        """The tile that draws a tile object at this outline's position, size and rotation."""
        return replace(
            faded(tile_info.tile, getattr(map_object, "opacity", 1)),
            left=(self.middle_x - self.width / 2) / tiled.tilewidth,
            top=(self.middle_y - self.height / 2) / tiled.tileheight,
            width=self.width / tiled.tilewidth,
            height=self.height / tiled.tileheight,
            clockwise_degrees=self.degrees,
        )


def corner_cells(line: TiledObject, layer: TiledObjectGroup, tiled: TiledMap, shift_cells: float) -> list[Cell]:
    """The cell of each point of a polyline or polygon, once that is shifted both across and down.

    The shift turns a line that a large walker's middle follows into a route for its top left cell.
    """
    try:
        # One point over the limit is read, so that a route with too many is refused later, and not cut short.
        offsets = [_rotated(x, y, line.rotation) for x, y in vertices_of(line, most=LONGEST_ROUTE_CELLS + 1)]
    except ValueError:
        raise MistakeError(f"The points of object {line.id} can't be read.", RESAVE_REMEDY) from None
    # A layer's `x` and `y` are its offset in pixels.
    left, top = line.x + layer.x, line.y + layer.y
    return [
        (floor((left + dx) / tiled.tilewidth + shift_cells), floor((top + dy) / tiled.tileheight + shift_cells))
        for dx, dy in offsets
    ]


def _lines_between(start_px: float, end_px: float, cell_px: int, count: int) -> range:
    """The rows or columns, of the `count` that a map has, that a stretch of pixels touches."""
    return range(max(0, floor(start_px / cell_px)), min(count, floor(end_px / cell_px) + 1))


def _rotated(x: float, y: float, degrees: float) -> tuple[float, float]:
    """A point rotated clockwise about the origin. Rounding makes a quarter turn give the same cell on every machine."""
    sine, cosine = round(sin(radians(degrees)), 12), round(cos(radians(degrees)), 12)
    return x * cosine - y * sine, x * sine + y * cosine

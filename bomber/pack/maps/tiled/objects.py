"""Where the things on an object layer lie."""

from dataclasses import dataclass, replace
from math import cos, floor, radians, sin

from pytmx import TiledMap, TiledObject

from bomber.model.artwork import Tile
from bomber.model.grid import Cell
from bomber.pack.maps.tiled.palette import Swatch
from bomber.pack.maps.tiled.scenery import faded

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
    def of(thing: TiledObject, swatch: Swatch | None) -> "Outline":
        width, height = thing.width, thing.height
        to_middle_x, to_middle_y = width / 2, height / 2
        if swatch:
            width, height = width or swatch.size_px[0], height or swatch.size_px[1]
            across, down = ANCHORS.get(swatch.object_alignment, ANCHORS["bottomleft"])
            to_middle_x = (0.5 - across + swatch.offset_px[0] / swatch.size_px[0]) * width
            to_middle_y = (0.5 - down + swatch.offset_px[1] / swatch.size_px[1]) * height
        dx, dy = _turned(to_middle_x, to_middle_y, thing.rotation)
        return Outline(thing.x + dx, thing.y + dy, width, height, thing.rotation)

    def moved(self, dx: float, dy: float) -> "Outline":
        return replace(self, middle_x=self.middle_x + dx, middle_y=self.middle_y + dy)

    def middle_cell(self, tiled: TiledMap) -> Cell:
        return floor(self.middle_x / tiled.tilewidth), floor(self.middle_y / tiled.tileheight)

    def covered_cells(self, tiled: TiledMap, shape: str = "") -> list[Cell]:
        """Those of the map's cells whose middles lie inside."""
        if not (self.width and self.height):
            return []
        column, row = self.middle_cell(tiled)
        radius = self._radius_cells(tiled)
        cells = []
        for y in range(max(0, row - radius), min(tiled.height, row + radius + 1)):
            for x in range(max(0, column - radius), min(tiled.width, column + radius + 1)):
                dx, dy = ((x + 0.5) * tiled.tilewidth - self.middle_x, (y + 0.5) * tiled.tileheight - self.middle_y)
                if self._holds(*_turned(dx, dy, -self.degrees), shape):
                    cells.append((x, y))
        return cells

    def cells_to_search(self, tiled: TiledMap) -> int:
        """At most how many `covered_cells` looks at."""
        side = 2 * self._radius_cells(tiled) + 1
        return int(min(side, tiled.width) * min(side, tiled.height))

    def _radius_cells(self, tiled: TiledMap) -> int:
        return int((self.width + self.height) / 2 / min(tiled.tilewidth, tiled.tileheight)) + 1

    def _holds(self, dx: float, dy: float, shape: str) -> bool:
        """Whether a point lies inside, given how far it is from the middle along the object's own sides."""
        across, down = abs(dx) * 2 / self.width, abs(dy) * 2 / self.height
        if shape == "ellipse":
            return across**2 + down**2 < 1
        if shape == "capsule":
            # All that is within its radius of the line between the middles of its two round ends.
            radius = min(self.width, self.height) / 2
            beyond_x, beyond_y = abs(dx) - (self.width / 2 - radius), abs(dy) - (self.height / 2 - radius)
            return max(0, beyond_x) ** 2 + max(0, beyond_y) ** 2 < radius**2
        return max(across, down) < 1

    def tile(self, swatch: Swatch, thing: TiledObject, tiled: TiledMap) -> Tile:
        return replace(
            faded(swatch.tile, getattr(thing, "opacity", 1)),
            left=(self.middle_x - self.width / 2) / tiled.tilewidth,
            top=(self.middle_y - self.height / 2) / tiled.tileheight,
            width=self.width / tiled.tilewidth,
            height=self.height / tiled.tileheight,
            clockwise_degrees=self.degrees,
        )


def _turned(x: float, y: float, degrees: float) -> tuple[float, float]:
    """Rounded, so that a quarter turn lands on the same cell on every machine."""
    sine, cosine = round(sin(radians(degrees)), 12), round(cos(radians(degrees)), 12)
    return x * cosine - y * sine, x * sine + y * cosine

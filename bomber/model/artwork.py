"""How a template looks, as parts of image files. Lengths are in cells unless named otherwise."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from bomber.model.grid import Cell, Direction
from bomber.model.level import Level
from bomber.model.roles import Role

Colour = tuple[int, int, int, int]
WHITE: Colour = (255, 255, 255, 255)


@dataclass(frozen=True)
class ImageFile:
    """An image file and the bytes that were checked, so that saving over the file can't break a running game."""

    path: Path
    data: bytes = field(repr=False)
    size_px: tuple[int, int]  # The size after `orientation` is applied.
    orientation: int = 1  # The EXIF orientation. 1 leaves the image as it is stored.

    def __hash__(self) -> int:
        return hash(self.data)  # Python caches this hash, and sprites are looked up by it every frame.


class Picture(NamedTuple):
    """A rectangle of an image file. Pixels of the colour `see_through` are transparent."""

    file: ImageFile
    box_px: tuple[int, int, int, int]  # left, top, right, bottom
    see_through: Colour | None = None


class Frame(NamedTuple):
    picture: Picture
    milliseconds: int = 0


class Flips(NamedTuple):
    """How a tile is mirrored, as in Tiled. The flips are applied in the order of the fields."""

    diagonal: bool = False
    horizontal: bool = False
    vertical: bool = False

    def turn(self, direction: Direction) -> Direction:
        """Returns the direction as it points after the flips."""
        dx, dy = direction[::-1] if self.diagonal else direction
        return -dx if self.horizontal else dx, -dy if self.vertical else dy


@dataclass(frozen=True)
class Tile:
    """A picture or animation, and where it lies from the top left of the cell that holds it."""

    frames: tuple[Frame, ...]
    left: float = 0
    top: float = 0
    width: float = 1
    height: float = 1
    flips: Flips = Flips()  # noqa: RUF009
    clockwise_degrees: float = 0
    tint: Colour = WHITE

    def frame_at(self, milliseconds: int) -> int:
        """Returns the index of the frame that shows at that time. The animation loops."""
        remaining = milliseconds % (sum(frame.milliseconds for frame in self.frames) or 1)
        for index, frame in enumerate(self.frames):
            remaining -= frame.milliseconds
            if remaining < 0:
                return index
        return 0


Stamp = tuple[Cell, Tile]  # A tile, with the cell that it is drawn on.
Layer = tuple[Stamp, ...]


@dataclass(frozen=True)
class Artwork:
    """Everything that is needed to draw a template: the layers below the blocks, the blocks, and the layers above."""

    cell_px: tuple[int, int]
    below: tuple[Layer, ...]
    blocks: Mapping[Role, Mapping[Cell, Tile]]  # The tiles as painted. A deal may put another kind of block there.
    above: tuple[Layer, ...]
    # These tiles are for whatever a deal adds, or the designer placed without a picture.
    wall: Tile
    brick: Tile
    barrel: Tile
    doors: Mapping[str, Tile]
    exit: Tile
    painted_exits: Mapping[Cell, Tile]
    special_floors: Layer  # These are in `below` or `above` too.
    images: frozenset[Path]  # The image files of the map's tilesets.
    background: Colour | None = None
    render_order: str = "right-down"

    def block_at(self, cell: Cell, level: Level) -> Tile:
        """Returns the tile of the wall, door, barrel or brick on the cell: the painted one, or else the usual one."""
        if cell in level.walls:
            role, usual = Role.WALL, self.wall
        elif cell in level.terrain.doors:
            role, usual = Role.DOOR, self.doors[level.terrain.doors[cell]]
        else:
            role, usual = (Role.BARREL, self.barrel) if cell in level.terrain.explosive else (Role.BRICK, self.brick)
        return self.blocks.get(role, {}).get(cell, usual)

    def block_layer(self, level: Level) -> Layer:
        """Returns all the level's blocks in one layer, so that tall ones overlap as they do in Tiled."""
        cells = level.walls.union(level.bricks, level.terrain.doors)
        return tuple((cell, self.block_at(cell, level)) for cell in in_render_order(cells, self.render_order))

    def exit_layer(self, cell: Cell | None) -> Layer:
        return ((cell, self.painted_exits.get(cell, self.exit)),) if cell else ()


def in_render_order(cells: Iterable[Cell], order: str) -> list[Cell]:
    """Sorts cells by one of Tiled's render orders, such as "right-down"."""
    across = -1 if "left" in order else 1
    down = -1 if "up" in order else 1
    return sorted(cells, key=lambda cell: (cell[1] * down, cell[0] * across))


def multiplied(one: Colour, other: Colour) -> Colour:
    """Returns one colour tinted by the other."""
    red, green, blue, alpha = (round(a * b / 255) for a, b in zip(one, other, strict=True))
    return red, green, blue, alpha

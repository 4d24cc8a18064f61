"""How a template looks, as parts of image files. Lengths are in cells unless named otherwise."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from bomber.model.atmosphere import Atmosphere
from bomber.model.grid import Cell, Direction
from bomber.model.roles import Role
from bomber.model.terrain_kind import Motion

Colour = tuple[int, int, int, int]
WHITE: Colour = (255, 255, 255, 255)


@dataclass(frozen=True)
class ImageFile:
    """An image file and the bytes that were checked, so that saving over the file can't break a running game.

    A picture that comes with the game has no `checked_data`, and is read only when it is drawn.
    """

    path: Path
    version: object = field(repr=False)  # It changes each time the file is saved.
    checked_data: bytes | None = field(repr=False, compare=False)
    size_px: tuple[int, int]  # The size after `orientation` is applied.
    orientation: int = 1  # The EXIF orientation. 1 leaves the image as it is stored.

    @property
    def data(self) -> bytes:
        return self.checked_data or self.path.read_bytes()

    def __hash__(self) -> int:
        return hash(self.version)  # Sprites are looked up by it every frame, and a path is slow to hash.


class ImageRegion(NamedTuple):
    """A rectangle of an image file. Pixels of the colour `colour_key` are transparent."""

    file: ImageFile
    box_px: tuple[int, int, int, int]  # left, top, right, bottom
    colour_key: Colour | None = None


class Frame(NamedTuple):
    picture: ImageRegion
    milliseconds: int = 0


class Flips(NamedTuple):
    """How a tile is mirrored, as in Tiled. The flips are applied in the order of the fields."""

    diagonal: bool = False
    horizontal: bool = False
    vertical: bool = False

    def applied_to(self, direction: Direction) -> Direction:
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

    @property
    def fills_its_cell(self) -> bool:
        """Whether it lies exactly on its cell."""
        return (self.left, self.top, self.width, self.height, self.clockwise_degrees) == (0, 0, 1, 1, 0)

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
class TerrainLook:
    """How a kind of terrain is shown. One with no picture is drawn with the map's own tiles."""

    title: str
    description: str
    picture: ImageFile | None = None
    frames: int = 1
    world_pictures: Mapping[str, ImageFile] = field(default_factory=dict)  # In place of `picture`, by world.
    # Four frames, for the top, right, bottom and left of a cell whose neighbour there is of another kind.
    edges: ImageFile | None = None
    world_edges: Mapping[str, ImageFile] = field(default_factory=dict)
    warning_picture: ImageFile | None = None  # Shown on a cell that is about to become this kind.
    ride_picture: ImageFile | None = None  # Drawn round a hero whom it carries: from the side, and from the front.
    sound: Path | None = None  # Plays when a cell becomes this kind.

    def in_world(self, world: str) -> "TerrainLook":
        if world not in self.world_pictures and world not in self.world_edges:
            return self
        picture, edges = self.world_pictures.get(world, self.picture), self.world_edges.get(world, self.edges)
        return replace(self, picture=picture, edges=edges)


@dataclass(frozen=True)
class Style:
    """What a world adds to the maps that are played in it."""

    atmosphere: Atmosphere = Atmosphere()  # noqa: RUF009
    terrain: Mapping[str, TerrainLook] = field(default_factory=dict)  # By kind, with this world's pictures.
    tileset: ImageFile | None = None  # For maps that have no tiles of their own.
    # Returns the tiles for moving floors that have no picture and that the map has no tile for. The default,
    # `dict`, returns none.
    built_in_floors: Callable[[], Mapping[tuple[Motion, Direction | None], Tile]] = dict


@dataclass(frozen=True)
class Artwork:
    """Everything that is needed to draw a template: the layers below the blocks, the blocks, and the layers above."""

    cell_px: tuple[int, int]
    layers_below: tuple[Layer, ...]
    blocks: Mapping[Role, Mapping[Cell, Tile]]  # The tiles as painted. The generator may put another block there.
    layers_above: tuple[Layer, ...]
    # These tiles are for whatever the generator adds, or the designer placed without a picture.
    wall: Tile
    brick: Tile
    barrel: Tile
    doors: Mapping[str, Tile]
    exit: Tile
    painted_exits: Mapping[Cell, Tile]
    # The painted conveyors, ice and teleporters, which are in `layers_below` or `layers_above` too.
    special_floors: Layer
    images: frozenset[Path]  # The image files of the map's tilesets.
    background: Colour | None = None
    render_order: str = "right-down"
    # The designer's own tiles of the class "terrain", by kind in lower case and then by cell. They are in no layer.
    painted_terrain: Mapping[str, Mapping[Cell, Tile]] = field(default_factory=dict)
    terrain_cells: frozenset[Cell] = frozenset()  # Where any tile of that class was painted, maybe in place of ground.
    tileset_that_worlds_replace: Path | None = None  # The built-in tileset that a map with no tiles is drawn with.
    style: Style = field(default_factory=Style)

    def styled(self, style: Style) -> "Artwork":
        """Returns the artwork as it is shown in a world. A map with no tiles of its own takes the world's."""
        if not (style.tileset and self.tileset_that_worlds_replace):
            return replace(self, style=style)
        old, new = self.tileset_that_worlds_replace, style.tileset

        @cache
        def swapped(tile: Tile) -> Tile:
            if tile.frames[0].picture.file.path != old:
                return tile
            return replace(
                tile, frames=tuple(Frame(frame.picture._replace(file=new), frame.milliseconds) for frame in tile.frames)
            )

        # A map with no tiles of its own has no painted blocks, so `blocks` needs no swapping.
        # Its barrel and doors come from another picture, which every world shares.
        below = tuple(tuple((cell, swapped(tile)) for cell, tile in layer) for layer in self.layers_below)
        return replace(
            self,
            style=style,
            layers_below=below,
            wall=swapped(self.wall),
            brick=swapped(self.brick),
            exit=swapped(self.exit),
        )

    def exit_layer(self, cell: Cell | None) -> Layer:
        return ((cell, self.painted_exits.get(cell, self.exit)),) if cell else ()


def in_render_order(cells: Iterable[Cell], order: str) -> list[Cell]:
    """Sorts cells by one of Tiled's render orders, such as "right-down"."""
    across = -1 if "left" in order else 1
    down = -1 if "up" in order else 1
    return sorted(cells, key=lambda cell: (cell[1] * down, cell[0] * across))


def tinted(one: Colour, other: Colour) -> Colour:
    """Returns one colour tinted by the other."""
    red, green, blue, alpha = (round(a * b / 255) for a, b in zip(one, other, strict=True))
    return red, green, blue, alpha

"""Asks the game's own reader what a Tiled map's tiles and objects mean. It answers even while the map has mistakes.

A *gid* is Tiled's number for a tile. Its top three bits say how the tile is flipped. A *game layer* has one of the
names that give its tiles a meaning, such as "objects".
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from pytmx import TiledObject, TiledObjectGroup

from bomber.model.artwork import Flips
from bomber.model.grid import TOP_LEFT_CELL, Cell
from bomber.model.problem import Report, SourceLocation, ValidationError
from bomber.model.roles import SLOT_AND_ZONE_ROLES, Role
from bomber.pack import drafts
from bomber.pack.documents.markup import Tag
from bomber.pack.documents.things import Thing, from_raw
from bomber.pack.maps.conventions import Conventions
from bomber.pack.maps.painting_builder import PaintingBuilder, RawThing
from bomber.pack.maps.tiled.corner import placeholder_of
from bomber.pack.maps.tiled.likely_mistakes import LikelyMistakes
from bomber.pack.maps.tiled.links import ObjectLinks
from bomber.pack.maps.tiled.meaning import Interpreter
from bomber.pack.maps.tiled.objects import Outline, corner_cells
from bomber.pack.maps.tiled.palette import TileInfo, TilePalette
from bomber.pack.maps.tiled.shapes import LINE_SHAPES
from bomber.pack.maps.tiled.template import MapWithoutImages
from bomber.pack.maps.tiled.tidy import read_flattened_map
from bomber.pack.maps.tiled.vocabulary import properties_of
from bomber.pack.plist.schema import MistakeError

FLIP_HORIZONTAL, FLIP_VERTICAL, FLIP_DIAGONAL = 2**31, 2**30, 2**29
FLIP_BITS = FLIP_HORIZONTAL | FLIP_VERTICAL | FLIP_DIAGONAL
# The flip bits that turn a tile clockwise by none, one, two and three quarter turns.
ROTATIONS = 0, FLIP_DIAGONAL | FLIP_HORIZONTAL, FLIP_HORIZONTAL | FLIP_VERTICAL, FLIP_DIAGONAL | FLIP_VERTICAL


@dataclass(eq=False)
class MapObject:
    """An object with what it means. Decoration, a route and a place that others only point at have no thing."""

    tag: Tag
    layer: Tag
    thing: Thing | None
    cells: Sequence[Cell]
    middle_px: tuple[float, float] = (0, 0)


class _Recorder(PaintingBuilder):
    """Stands in for the object that builds a map as it is read, and only notes what it was last asked to paint."""

    last: RawThing | None = None

    def paint(self, thing: RawThing, cells: Sequence[Cell], location: SourceLocation) -> None:
        self.last = thing


class Meanings:
    """The meanings of one map's tiles and objects.

    `xml` is the map, and needs only its tilesets and object layers. Raises a ValidationError if one is unreadable.
    """

    def __init__(self, xml: str, path: Path, conventions: Conventions) -> None:
        self._conventions, self._location, report = conventions, SourceLocation(path), Report()
        # By default pytmx moves each tile object up by its height, but `Outline` deals with anchors itself.
        self._tiled = tiled = MapWithoutImages(invert_y=False)
        with drafts.in_place_of_files({path: xml.encode()}):
            tiled.parse_xml(read_flattened_map(path, report))
        self._palette = TilePalette(tiled, conventions, self._location, report)
        self._links = ObjectLinks(tiled, self._palette, self._location)
        self._recorder = _Recorder(conventions, self._links, report)
        mistakes = LikelyMistakes(conventions, report)
        self._interpreter = Interpreter(tiled, self._links, conventions, report, mistakes, self._recorder)
        self._tiles: dict[int, TileInfo | None] = {}
        self._things: dict[tuple[int, str | None, int], Thing | None] = {}

    @property
    def unused_gid(self) -> int:
        """The first gid after those of all the map's tilesets."""
        return self._palette.unused_gid

    def tile(self, gid: int) -> TileInfo | None:
        if gid not in self._tiles:
            flips = Flips(
                diagonal=bool(gid & FLIP_DIAGONAL),
                horizontal=bool(gid & FLIP_HORIZONTAL),
                vertical=bool(gid & FLIP_VERTICAL),
            )
            self._tiles[gid] = self._palette.flipped_tile(gid & ~FLIP_BITS, flips) if gid else None
        return self._tiles[gid]

    def gids_with(self, role: Role) -> list[int]:
        return [tile.tiled_gid for tile in self._palette.all_with(role)]

    def thing_of_tile(self, gid: int, game_layer: str | None, placeholder: int = 0) -> Thing | None:
        """What a tile means on the named game layer, or on a layer of scenery if `game_layer` is None.

        `placeholder` is the gid of the layer's placeholder, or 0 if it has none.
        """
        if (key := (gid, game_layer, placeholder)) not in self._things:
            self._recorder.last = None
            if (tile := self.tile(gid)) and game_layer:
                self._interpreter.paint_game_tile(
                    game_layer, tile, self.tile(placeholder), [TOP_LEFT_CELL], self._location
                )
            elif tile:
                self._interpreter.paint_scenery_tile(tile, [TOP_LEFT_CELL], self._location)
            self._things[key] = self._recorded()
        return self._things[key]

    def has_a_placeholder(self, game_layer: str, gids: Mapping[Cell, int]) -> bool:
        tiles = {cell: tile for cell, gid in gids.items() if gid and (tile := self.tile(gid))}
        return placeholder_of(game_layer, tiles, self._tiled, self._palette, self._location, Report()) is not None

    def objects(self, layers: Sequence[Tag]) -> Iterator[MapObject]:
        """The objects on the map's object layers, which are given in drawing order."""
        read_layers = (layer for layer in self._tiled.layers if isinstance(layer, TiledObjectGroup))
        # In a flattened map, each layer's id is its position in drawing order.
        for layer, read_layer in zip(layers, sorted(read_layers, key=lambda layer: layer.id), strict=True):
            for tag, read in zip(layer.tags("object"), read_layer, strict=True):
                # pytmx renumbers the tiles, so `read.gid` is not a gid that `self.tile` could look up.
                tile = self._palette.tile_info(read.gid) if read.gid else None
                outline = Outline.of(read, tile).moved(read_layer.x, read_layer.y)
                thing, cells = self._of_an_object(read, read_layer, tile, outline)
                yield MapObject(tag, layer, thing, cells, (outline.middle_x, outline.middle_y))

    def cells(self, reference: str) -> Sequence[Cell]:
        """The cells under the objects with that id or name, or none if there is no such object."""
        with suppress(MistakeError):
            return (reference and self._links.cells(reference)) or ()
        return ()

    def route(self, reference: str, walker_size: int) -> tuple[Cell, ...]:
        """The corners of the line with that id or name, as cells for the top left of a walker of that size."""
        with suppress(MistakeError):
            for line, layer in self._links.objects(reference):
                if getattr(line, "shape", "") in LINE_SHAPES:
                    points = corner_cells(line, layer, self._tiled, shift_cells=-(walker_size - 1) / 2)
                    return (*points, points[0]) if line.shape == "polygon" else tuple(points)
        return ()

    def _of_an_object(
        self, read: TiledObject, layer: TiledObjectGroup, tile: TileInfo | None, outline: Outline
    ) -> tuple[Thing | None, Sequence[Cell]]:
        self._recorder.last = None
        try:
            role, cells = self._interpreter.paint_object(read, layer, tile, outline, self._location)
        except ValidationError:
            # Some classes give no role unless the object has a kind, so "any" stands in for one.
            role, cells = self._conventions.role_of(read.type or "", kind="any", settings={}), []
        if role in SLOT_AND_ZONE_ROLES:
            settings = self._conventions.with_class_defaults(role, properties_of(read))
            self._recorder.last = RawThing(role, getattr(read, "kind", settings.get("kind", "")), settings)
            cells = outline.covered_cells(self._tiled)
        return self._recorded() if cells else None, cells

    def _recorded(self) -> Thing | None:
        return from_raw(self._recorder.last, self._conventions) if self._recorder.last else None

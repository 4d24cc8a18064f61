"""Chooses the tiles that show a cell's terrain. It goes by each kind's traits and pictures, and names no kind.

A cell's terrain is a stack, such as a crate on ice, and a `layer` here is one part of that stack. "The map's layers"
are those in Tiled.
"""

from collections import Counter, defaultdict
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import chain, cycle
from typing import NamedTuple

from bomber.model.artwork import WHITE, Artwork, Colour, Flips, Frame, ImageFile, ImageRegion, TerrainLook, Tile
from bomber.model.grid import DIRECTIONS, DOWN, LEFT, RIGHT, UP, Cell, Direction, beside, opposite
from bomber.model.level import Level
from bomber.model.roles import DOOR_COLOURS, Role
from bomber.model.terrain import Terrain, TerrainCell
from bomber.model.terrain_kind import Motion, Mover, TerrainKind

FRAME_MILLISECONDS = 170
NO_LOOK = TerrainLook(title="", description="")
# A kind's picture points right. These flips turn it.
FLIPS_BY_DIRECTION = {
    RIGHT: Flips(),
    DOWN: Flips(diagonal=True, horizontal=True),
    LEFT: Flips(horizontal=True, vertical=True),
    UP: Flips(diagonal=True, vertical=True),
}
TINT_BY_DOOR_COLOUR: dict[str, Colour] = {
    "red": (255, 110, 120, 255),
    "blue": (110, 170, 255, 255),
    "green": (100, 225, 140, 255),
    "yellow": (255, 225, 90, 255),
    "purple": (195, 135, 255, 255),
    "orange": (255, 170, 80, 255),
}
PLATE_FRAMES = 2  # A pressure plate's picture has one frame for up and one for pressed.
# A rail's picture has a straight piece, a bend from the top and a bend from the bottom. All leave by the right.
TRACK_FRAMES = 3


class CellLook(NamedTuple):
    floor: tuple[Tile, ...] = ()  # The flat tiles, from the bottom up.
    block: Tile | None = None
    cover: Tile | None = None  # It is drawn over whatever is on the cell.


class TerrainArt:
    """The tiles for one level's terrain, as it was generated or as play has changed it."""

    def __init__(self, level: Level, artwork: Artwork) -> None:
        self._level, self._artwork = level, artwork
        self._painted_floors = dict(artwork.special_floors)

    def cell_look(self, terrain: Terrain, cell: Cell, is_pressed: bool = False) -> CellLook:
        """Returns what is drawn on the cell besides the map's layers. `is_pressed` is for a plate."""
        # These go from the bottom up.
        layers = [*terrain.at(cell).layers()][::-1] if cell in terrain.non_plain_cells else []
        floor, block, cover = list[Tile](), None, None
        painted_floor = self._painted_floor(cell)
        # Plain ground covers up a painted floor that the cell no longer has, and fills a hole.
        if (painted_floor and painted_floor not in layers) or self._has_a_hole(cell):
            floor += self._ground[cell] or self._usual_ground
        for layer in layers:
            kind = terrain.kinds[layer.kind]
            if layer == painted_floor or not (tile := self.tile_of(terrain, cell, layer, is_pressed)):
                continue
            if kind.covers:
                cover = tile
            elif kind.is_a_block:
                block = tile
            else:
                floor += [tile, *self._edges(terrain, cell, layer)]
        return CellLook(tuple(floor), block, cover)

    def cells_to_draw(self, terrain: Terrain) -> set[Cell]:
        return {*terrain.non_plain_cells, *self._level.terrain.non_plain_cells}

    def tile_of(self, terrain: Terrain, cell: Cell, layer: TerrainCell, is_pressed: bool = False) -> Tile | None:
        """Returns the tile of one layer: the one painted there, or its kind's picture, or the map's usual one."""
        kind, look = terrain.kinds[layer.kind], self.look_of_kind(layer.kind)
        if painted := self._artwork.painted_terrain.get(layer.kind.casefold(), {}).get(cell):
            return painted
        if not look.picture:
            return self._tile_from_the_map(cell, kind, layer)
        frame = None
        if kind.sends_when_weighted and look.frames == PLATE_FRAMES:
            frame = 1 if is_pressed else 0
        # A kind that heroes ride on is a rail.
        elif look.ride_picture and look.frames == TRACK_FRAMES and layer.direction:
            frame = _track_frame(terrain, cell, layer.direction)
        flips = FLIPS_BY_DIRECTION[layer.direction] if layer.direction and kind.needs_a_direction else Flips()
        is_wired = layer.signal and (kind.sends_when_weighted or (kind.hears_signals and not kind.hurts))
        tint = TINT_BY_DOOR_COLOUR[self.colour_of_signal(layer.signal)] if is_wired else WHITE
        return sheet_tile(look.picture, look.frames, frame, flips, tint)

    def look_of_kind(self, kind: str) -> TerrainLook:
        return self._artwork.style.terrain.get(kind, NO_LOOK)

    def colour_of_signal(self, signal: str) -> str:
        """Returns the door colour that stands for a signal, so that players can see what is wired to what."""
        return signal if signal in DOOR_COLOURS else self._assigned_colours.get(signal, DOOR_COLOURS[0])

    @cached_property
    def _assigned_colours(self) -> dict[str, str]:
        """A colour for each signal that is not named after one. The colours that the level leaves unused go first."""
        terrain = self._level.terrain
        signals = {
            layer.signal for terrain_cell in terrain.cells_by_terrain for layer in terrain_cell.layers() if layer.signal
        }
        used = signals.union(self._level.fixtures.key_and_switch_colours.values())
        return dict(zip(sorted(signals.difference(DOOR_COLOURS)), cycle(sorted(DOOR_COLOURS, key=used.__contains__))))

    def _tile_from_the_map(self, cell: Cell, kind: TerrainKind, layer: TerrainCell) -> Tile | None:
        artwork = self._artwork
        if kind.is_a_block:
            if kind.is_a_door:
                role, usual = Role.DOOR, artwork.doors[self.colour_of_signal(layer.signal)]
            elif kind.explodes:
                role, usual = Role.BARREL, artwork.barrel
            else:
                role, usual = (Role.WALL, artwork.wall) if kind.is_a_wall else (Role.BRICK, artwork.brick)
            if painted := artwork.blocks.get(role, {}).get(cell):
                return painted
            return next(iter(artwork.painted_terrain.get(kind.name.casefold(), {}).values()), usual)
        if painted_elsewhere := self._floor_samples.get((kind.name, layer.direction)):
            return painted_elsewhere
        if kind.motion:
            return artwork.style.built_in_floors().get((kind.motion, layer.direction))
        return next(iter(artwork.painted_terrain.get(kind.name.casefold(), {}).values()), None) or self._stand_in(kind)

    def _stand_in(self, kind: TerrainKind) -> Tile | None:
        """Borrows the picture of a kind that stops or hurts a hero likewise, so that no hazard is invisible."""

        def dangers(one: TerrainKind) -> tuple[bool, ...]:
            return Mover.HEROES in one.hurts, Mover.HEROES in one.blocks, one.covers, one.is_a_block

        looks = (
            self.look_of_kind(other.name)
            for other in self._level.terrain.kinds.values()
            if dangers(other) == dangers(kind)
        )
        tiles = (sheet_tile(look.picture, look.frames) for look in looks if look.picture)
        return next(tiles, None) if any(dangers(kind)) else None

    def _painted_floor(self, cell: Cell) -> TerrainCell | None:
        """Returns the generated layer that the map's own layers already show, such as a painted conveyor."""
        if cell in self._painted_floors:
            kind, layer = self._level.terrain.motion_at(cell)
            return layer if kind.motion and not self.look_of_kind(kind.name).picture else None
        return None

    def _has_a_hole(self, cell: Cell) -> bool:
        """Whether terrain was painted in place of the cell's ground, so that there is none under it."""
        has_painted_terrain = cell in self._artwork.terrain_cells
        return has_painted_terrain and not self._ground[cell]

    @cached_property
    def _floor_samples(self) -> dict[tuple[str, Direction | None], Tile]:
        """One painted tile for each kind and direction of moving floor that the map has."""
        layers = ((self._painted_floor(cell), tile) for cell, tile in self._painted_floors.items())
        return {(layer.kind, layer.direction): tile for layer, tile in layers if layer}

    @cached_property
    def _ground(self) -> defaultdict[Cell, list[Tile]]:
        """The tiles of each cell, without the painted floors and any picture that is larger than a cell."""
        tiles = defaultdict[Cell, list[Tile]](list)
        for cell, tile in chain(*self._artwork.layers_below):
            if tile.fills_its_cell and tile != self._painted_floors.get(cell):
                tiles[cell].append(tile)
        return tiles

    @cached_property
    def _usual_ground(self) -> list[Tile]:
        lowest = Counter(tiles[0] for tiles in self._ground.values() if tiles)
        return [tile for tile, _count in lowest.most_common(1)]

    def _edges(self, terrain: Terrain, cell: Cell, layer: TerrainCell) -> list[Tile]:
        """Returns an edge for each side whose neighbour has no terrain with the same edge picture."""
        if not (edges := self.look_of_kind(layer.kind).edges):
            return []

        def has_the_same_edges(near: Cell) -> bool:
            return any(self.look_of_kind(other.kind).edges == edges for other in terrain.at(near).layers())

        sides = enumerate(DIRECTIONS)
        return [
            sheet_tile(edges, len(DIRECTIONS), side) for side, way in sides if not has_the_same_edges(beside(cell, way))
        ]


def _track_frame(terrain: Terrain, cell: Cell, way: Direction) -> int:
    """Returns the piece of track that joins the cell to the one that leads into it."""
    top = way[1], -way[0]  # The top of the picture, once it is turned to point this way.
    for frame, side in enumerate((opposite(way), top, opposite(top))):
        kind, layer = terrain.motion_at(beside(cell, side))
        if kind.motion is Motion.CARRY and layer.direction == opposite(side):
            return frame
    return 0


@lru_cache(maxsize=256)
def sheet_tile(
    file: ImageFile,
    columns: int,
    column: int | None = None,
    flips: Flips = FLIPS_BY_DIRECTION[RIGHT],
    tint: Colour = WHITE,
) -> Tile:
    """Returns one frame of a sheet's first row as a tile, or with no `column` an animation of them all.

    A single picture that is taller than it is wide stands on its cell, and rises over the one behind.
    """
    width, height = file.size_px
    side = width // columns
    boxes = [(at * side, 0, (at + 1) * side, side if columns > 1 else height) for at in range(columns)]
    frames = tuple(Frame(ImageRegion(file, box), FRAME_MILLISECONDS) for box in boxes)
    tile = Tile(frames if column is None else (frames[column],), flips=flips, tint=tint)
    is_tall = columns == 1 and width < height <= 2 * width and flips == Flips()
    return replace(tile, top=1 - height / width, height=height / width) if is_tall else tile

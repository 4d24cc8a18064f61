"""Reads and paints the tiles of a Tiled map that mean something, and picks the layer and the tile for each thing.

A *game layer* has one of the names that give its tiles a meaning, such as "objects". A cell holds one thing of each
*tier*: floor, content, block and marker. A *gid* is Tiled's number for a tile, and 0 is no tile.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from bomber.model.grid import TOP_LEFT_CELL, Cell
from bomber.model.roles import Role
from bomber.pack.documents.things import Thing, Tier, tier_of
from bomber.pack.documents.tile_layer import EditableTileLayer
from bomber.pack.documents.tiled_file import TiledFile, is_visible
from bomber.pack.documents.tiled_meanings import FLIP_BITS, ROTATIONS, Meanings
from bomber.pack.maps.conventions import Conventions
from bomber.pack.maps.names import OBJECTS_LAYER, PROPERTIES_LAYER, UNDER_OBJECTS_LAYER, game_layer_named
from bomber.pack.maps.tiled.corner import NEVER_PLACEHOLDERS

FLOORS_LAYER = "floors"  # The layer of scenery for terrain that is walked on.


class TileOrigin(NamedTuple):
    layer: EditableTileLayer
    gid: int


class TiledTiles:
    """Changes are gathered, and written to the layers by `flush`.

    `add_tileset_for` gives the map a tileset that has a tile for a thing, and returns whether it could.
    """

    def __init__(
        self, file: TiledFile, meanings: Meanings, conventions: Conventions, add_tileset_for: Callable[[Thing], bool]
    ) -> None:
        self._file, self.meanings, self._conventions = file, meanings, conventions
        self._add_tileset_for = add_tileset_for
        self._pending = defaultdict[EditableTileLayer, dict[Cell, int]](dict)
        self._chosen_gids: dict[tuple[Thing, str], int] = {}
        self._things: dict[tuple[EditableTileLayer, int], Thing | None] = {}
        self.placeholders = {
            layer: layer[TOP_LEFT_CELL] for layer in file.tile_layers if self._reads_as_a_placeholder(layer)
        }
        self.background_gids = {layer: self._tile_left_by_erasing(layer) for layer in file.tile_layers}

    def at(self, cell: Cell) -> Iterator[Thing]:
        for layer in self._file.tile_layers:
            if thing := self.thing_on(layer, cell):
                yield thing

    def thing_on(self, layer: EditableTileLayer, cell: Cell) -> Thing | None:
        gid = self._gid(layer, cell)
        return None if not gid or (cell == TOP_LEFT_CELL and layer in self.placeholders) else self._meaning(layer, gid)

    def remove(self, thing: Thing, cell: Cell) -> None:
        assert isinstance(thing.read_from, TileOrigin)
        self._pending[thing.read_from.layer][cell] = self.background_gids.get(thing.read_from.layer, 0)

    def add(self, thing: Thing, cell: Cell) -> bool:
        """Paints the thing as a tile, and returns whether it could. It never paints over another thing."""
        origin = thing.read_from
        if (
            isinstance(origin, TileOrigin)
            and origin.layer in self._file.tile_layers
            and self._meaning(*origin) == thing
            and self._has_room(origin.layer, cell, origin.gid)
        ):
            self._pending[origin.layer][cell] = origin.gid
            return True
        name = self._layer_name(thing, cell)
        if not (gid := self._tile_for(thing, name)):
            return False
        layer = self._layer(name) or self._new_layer(name)
        if has_room := self._has_room(layer, cell, gid):
            self._pending[layer][cell] = gid
        return has_room

    def flush(self) -> None:
        for layer, gids in self._pending.items():
            layer.update(gids)
        self._pending.clear()

    def remove_a_misread_corner(self) -> Thing | None:
        """Removes the tile at (0, 0) if the walls near it have changed what it is taken for. Returns what it meant.

        A tile there with no class is a wall if it looks like the corner of a border, and otherwise a placeholder.
        """
        layer = self._file.game_layer(OBJECTS_LAYER)
        tile = layer and self.meanings.tile(layer[TOP_LEFT_CELL])
        if not (layer and tile) or tile.role or self._reads_as_a_placeholder(layer) == (layer in self.placeholders):
            return None
        thing = self.thing_on(layer, TOP_LEFT_CELL)
        layer.update({TOP_LEFT_CELL: 0})
        self.placeholders.pop(layer, None)
        return thing

    def _gid(self, layer: EditableTileLayer, cell: Cell) -> int:
        return self._pending[layer].get(cell, layer[cell]) if layer in self._pending else layer[cell]

    def _meaning(self, layer: EditableTileLayer, gid: int) -> Thing | None:
        if (layer, gid) not in self._things:
            name = game_layer_named(layer.name)
            # A hidden layer of scenery means nothing, but a game layer counts even when it is hidden.
            is_read = name or is_visible(layer.tag)
            thing = self.meanings.thing_of_tile(gid, name, self.placeholders.get(layer, 0)) if is_read else None
            self._things[layer, gid] = thing and replace(thing, read_from=TileOrigin(layer, gid))
        return self._things[layer, gid]

    def _reads_as_a_placeholder(self, layer: EditableTileLayer) -> bool:
        name = game_layer_named(layer.name)
        return bool(name and layer[TOP_LEFT_CELL] and self.meanings.has_a_placeholder(name, layer.by_cell()))

    def _tile_left_by_erasing(self, layer: EditableTileLayer) -> int:
        """The tile that an erased one leaves: the usual floor of a layer that holds the ground, and otherwise none."""
        name, counts = game_layer_named(layer.name), Counter(layer.gids)
        if name == OBJECTS_LAYER:
            return next((gid for gid, _count in counts.most_common() if self._is_floor(gid)), 0)
        has_empty_cells = 0 in counts
        is_the_ground = not name and not has_empty_cells
        return next((gid for gid, _count in counts.most_common() if is_the_ground and not self._meaning(layer, gid)), 0)

    def _is_floor(self, gid: int) -> bool:
        return (tile := self.meanings.tile(gid)) is not None and tile.role is Role.FLOOR

    def _has_room(self, layer: EditableTileLayer, cell: Cell, gid: int) -> bool:
        """Whether the tile can go on the cell without replacing anything or being taken for a placeholder."""
        old, name, tile = self._gid(layer, cell), game_layer_named(layer.name), self.meanings.tile(gid)
        if (
            name
            and cell == TOP_LEFT_CELL
            and (layer in self.placeholders or not tile or tile.role not in NEVER_PLACEHOLDERS)
        ):
            return False
        return not old or old == self.background_gids.get(layer) or (name == OBJECTS_LAYER and self._is_floor(old))

    def _layer_name(self, thing: Thing, cell: Cell) -> str:
        """The name of the layer on which the thing's tile belongs."""
        tier, objects = tier_of(thing, self._conventions), self._layer(OBJECTS_LAYER)
        # A tile of ground on "objects" would hide the layer of floors, so in that case the terrain takes its place.
        if tier is Tier.FLOOR and not (objects and self._is_floor(self._gid(objects, cell))):
            return FLOORS_LAYER
        if tier is Tier.CONTENT:
            # Despite its name, the "properties" layer holds the items.
            return UNDER_OBJECTS_LAYER if thing.role is Role.EXIT else PROPERTIES_LAYER
        return OBJECTS_LAYER

    def _layer(self, name: str) -> EditableTileLayer | None:
        if name != FLOORS_LAYER:
            return self._file.game_layer(name)
        return next((each for each in self._file.tile_layers if each.name == name and is_visible(each.tag)), None)

    def _new_layer(self, name: str) -> EditableTileLayer:
        """Adds a layer at its place in drawing order. "objects" goes on top, and the others go below that."""
        if name == OBJECTS_LAYER:
            return self._file.add_tile_layer(name, below=None)
        objects = self._layer(OBJECTS_LAYER)
        lowest = next((layer for layer in self._file.tile_layers if game_layer_named(layer.name)), None)
        # Floors go below the exit's layer too if that is the lowest game layer, so that they don't cover the exit.
        is_under_all = name == FLOORS_LAYER and lowest is self._layer(UNDER_OBJECTS_LAYER)
        return self._file.add_tile_layer(name, below=lowest if is_under_all else objects)

    def _tile_for(self, thing: Thing, name: str) -> int:
        """The gid for a thing on the layer of that name, or 0 if it must be an object."""
        if (thing, name) not in self._chosen_gids:
            gid, layer = self._tile_from_the_maps_tilesets(thing, name), self._layer(name)
            # A brick placed as an object is drawn like the placeholder, which is better than a tile of another style.
            looks_right_as_an_object = thing.role is Role.BRICK and layer in self.placeholders
            if not (gid or looks_right_as_an_object) and self._add_tileset_for(thing):
                gid = self._tile_from_the_maps_tilesets(thing, name)
            self._chosen_gids[thing, name] = gid
        return self._chosen_gids[thing, name]

    def _tile_from_the_maps_tilesets(self, thing: Thing, name: str) -> int:
        """The placeholder if it fits, or else the tile most used away from the border, or else one from a tileset."""
        layer, game_layer = self._layer(name), game_layer_named(name)
        placeholder = self.placeholders.get(layer, 0) if layer else 0
        gids, right, bottom = layer.by_cell() if layer else {}, self._file.width - 1, self._file.height - 1
        inside = Counter(gid for (x, y), gid in gids.items() if 0 < x < right and 0 < y < bottom)
        candidates = [
            placeholder,
            *dict(inside.most_common()),
            *gids_in_all_rotations(thing.role, self.meanings),
            *gids.values(),
        ]
        for gid in filter(None, dict.fromkeys(candidates)):
            tile = self.meanings.tile(gid)
            # On "objects", a tile that has no class and is also the placeholder could be a wall or a brick.
            is_ambiguous = (
                name == OBJECTS_LAYER and tile and not tile.role and gid & ~FLIP_BITS == placeholder & ~FLIP_BITS
            )
            if not is_ambiguous and self.meanings.thing_of_tile(gid, game_layer, placeholder) == thing:
                return gid
        return 0


def gids_in_all_rotations(role: Role, meanings: Meanings) -> list[int]:
    """The gids of the tiles that have a role, first upright and then turned."""
    gids = meanings.gids_with(role)
    return [gid | turn for turn in ROTATIONS for gid in gids]

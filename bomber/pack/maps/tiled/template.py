"""Reads a Tiled map's layers into a template and its artwork.

The game layers are the tile layers named "objects", "properties" and "underObjects". In the flattened map, each
layer's `id` is its position in drawing order, and its `x` and `y` are its offset.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from pytmx import TiledElement, TiledImageLayer, TiledMap, TiledObjectGroup, TiledTileLayer

from bomber.model.artwork import Artwork, Layer, Tile, in_render_order
from bomber.model.grid import TOP_LEFT_CELL, Cell, all_cells
from bomber.model.problem import Report, SourceLocation
from bomber.model.roles import DOOR_COLOURS, MARKER_ROLES, SPECIAL_FLOORS, Role
from bomber.model.template import Template
from bomber.model.words import quoted
from bomber.pack import budget
from bomber.pack.maps.conventions import Conventions
from bomber.pack.maps.names import OBJECTS_LAYER, UNDER_OBJECTS_LAYER, game_layer_named
from bomber.pack.maps.tiled import scenery
from bomber.pack.maps.tiled.corner import placeholder_of
from bomber.pack.maps.tiled.likely_mistakes import OVERSIZED_MARKER_CELLS, LikelyMistakes, role_of_layer
from bomber.pack.maps.tiled.links import ObjectLinks
from bomber.pack.maps.tiled.meaning import Interpreter
from bomber.pack.maps.tiled.objects import Outline
from bomber.pack.maps.tiled.one_layer import TilesWithCells, check_for_floor, commonest_tile
from bomber.pack.maps.tiled.palette import TileInfo, TilePalette
from bomber.pack.maps.tiled.stray_walls import StrayWalls
from bomber.pack.maps.tiled.terrain_tiles import TerrainTiles
from bomber.pack.maps.tiled.tidy import read_flattened_map
from bomber.pack.maps.tiled.vocabulary import colour

BLOCKS = Role.WALL, Role.BRICK, Role.BARREL, Role.DOOR
NO_SUCH_TILE = ("This tile is in none of the map's tilesets.", "Paint it again, or restore the tileset's image.")


@dataclass
class CellOrigins:
    """Which layer or object painted each cell, for code that edits the map. Layers are numbered in drawing order."""

    tiles: list[tuple[int, Role, list[Cell]]] = field(default_factory=list)  # Each is a layer, a role and cells.
    # Each is a layer, the object's index in that layer, a role and cells.
    objects: list[tuple[int, int, Role, list[Cell]]] = field(default_factory=list)
    # The layer and index of each shape that is only there to be a route, or a trigger's area or target.
    linked_shapes: list[tuple[int, int]] = field(default_factory=list)
    # The layer and cell of each tile that has a "chance" property of its own.
    tiles_with_a_chance: set[tuple[int, Cell]] = field(default_factory=set)
    brick: TileInfo | None = None  # The tile for generated bricks.
    wall: TileInfo | None = None  # The tile for generated walls.


class MapWithoutImages(TiledMap):  # type: ignore[misc]
    def reload_images(self) -> None:
        """Does nothing. pytmx miscounts the tiles in an image with a wide margin, so `TilePalette` cuts them out."""


def read_tmx(
    path: Path, conventions: Conventions, report: Report, fallback_artwork: Callable[[], Artwork]
) -> tuple[Template, CellOrigins]:
    """Reads a Tiled map. Warnings go to `report`, and errors are raised together as a ValidationError.

    `fallback_artwork` supplies the pictures for which the map's tilesets have no tile.
    """
    map_report = Report()
    tiled = MapWithoutImages(invert_y=False)
    tiled.parse_xml(read_flattened_map(path, map_report))
    reader = _Reader(tiled, SourceLocation(path), conventions, map_report)
    with map_report.collecting_errors():
        template = reader.template(fallback_artwork)
    # The map and its layers refer to each other, so otherwise they would wait for the garbage collector.
    tiled.__dict__.clear()
    map_report.raise_on_errors()
    report.add(*map_report.problems)
    return template, reader.origins


class _Reader:
    def __init__(self, tiled: TiledMap, location: SourceLocation, conventions: Conventions, report: Report) -> None:
        self._tiled, self._location, self._report = tiled, location, report
        self._palette = TilePalette(tiled, conventions, location, report)
        self._mistakes = LikelyMistakes(conventions, report)
        self._links = ObjectLinks(tiled, self._palette, location)
        self._interpreter = Interpreter(tiled, self._links, conventions, report, self._mistakes)
        self._stray_walls = StrayWalls(tiled.width, tiled.height)
        self._placeholders: dict[str, TileInfo] = {}
        self.origins = CellOrigins()
        self._underlay: Layer = ()  # The floor that is drawn under the blocks, if it shares their layer.
        self._tiles_by_role: defaultdict[Role | None, dict[Cell, Tile]] = defaultdict(dict)
        self._special_floors: dict[Cell, Tile] = {}
        self._terrain_tiles = TerrainTiles()

    def template(self, fallback_artwork: Callable[[], Artwork]) -> Template:
        tiled = self._tiled
        game_layers = self._find_game_layers()
        names = {layer.id: name for name, layer in game_layers.items()}
        drawn = {
            layer.id: self._game_layer(names[layer.id], layer) if layer.id in names else self._other_layer(layer)
            for layer in sorted(tiled.layers, key=lambda layer: layer.id)
        }
        self._mistakes.check_settings(tiled, self._location)
        for layer in tiled.layers:
            self._mistakes.check_settings(layer, self._location_of(layer))
        self._mistakes.check_start_order(self._location)
        self._mistakes.check_game_tiles_on_scenery(self._interpreter.painting)
        self._stray_walls.warn(self._interpreter.painting, self._report)
        self._interpreter.shapes.warn_of_ignored_objects()
        objects = game_layers[OBJECTS_LAYER]
        brick = self.origins.brick = self._placeholder_or_classed(OBJECTS_LAYER, Role.BRICK)
        exit_ = self._placeholder_or_classed(UNDER_OBJECTS_LAYER, Role.EXIT)
        exit_layer = game_layers.get(UNDER_OBJECTS_LAYER, objects)
        wall = self.origins.wall = self.origins.wall or next(self._palette.all_with(Role.WALL), None)
        barrel = next(self._palette.all_with(Role.BARREL), None)
        # A door's `kind` is its colour. The list is reversed so that the first tile of each colour wins.
        doors = {door.kind.casefold(): door.tile for door in reversed([*self._palette.all_with(Role.DOOR)])}
        artwork = Artwork(
            cell_px=(tiled.tilewidth, tiled.tileheight),
            layers_below=tuple(
                filter(None, [self._underlay, *(drawn[order] for order in drawn if order <= objects.id)])
            ),
            blocks={role: self._tiles_by_role[role] for role in BLOCKS},
            layers_above=tuple(drawn[order] for order in drawn if order > objects.id and drawn[order]),
            wall=scenery.with_layer_style(wall.tile, objects, tiled) if wall else fallback_artwork().wall,
            barrel=barrel.tile if barrel else fallback_artwork().barrel,
            doors={colour: doors.get(colour) or fallback_artwork().doors[colour] for colour in DOOR_COLOURS},
            brick=scenery.with_layer_style(brick.tile, objects, tiled) if brick else fallback_artwork().brick,
            exit=scenery.with_layer_style(exit_.tile, exit_layer, tiled) if exit_ else fallback_artwork().exit,
            painted_exits=self._tiles_by_role[Role.EXIT],
            special_floors=tuple(self._special_floors.items()),
            images=self._palette.images,
            background=colour(tiled.background_color) if tiled.background_color else None,
            render_order=tiled.renderorder,
        )
        # Painted terrain can change in play, so its tiles are taken out of the fixed layers.
        artwork = self._terrain_tiles.taken_out_of(artwork)
        return self._interpreter.painting.template(self._location, tiled.width, tiled.height, artwork)

    def _location_of(self, layer: TiledElement) -> SourceLocation:
        return self._location.at(f"layer {quoted(layer.name)}")

    def _placeholder_or_classed(self, layer_name: str, role: Role) -> TileInfo | None:
        """The layer's placeholder, which is its tile at (0, 0), or else a tile with the role that is no secret exit."""
        # A secret exit has the property "leadsTo", and the names in `settings` are in lower case.
        ordinary = (tile for tile in self._palette.all_with(role) if not tile.settings.get("leadsto"))
        return self._placeholders.get(layer_name) or next(ordinary, None)

    def _find_game_layers(self) -> dict[str, TiledTileLayer]:
        found: dict[str, TiledTileLayer] = {}
        tile_layers = [layer for layer in self._tiled.layers if isinstance(layer, TiledTileLayer)]
        for layer in tile_layers:
            if (name := game_layer_named(layer.name)) in found:
                cause = f"This layer and {quoted(found[name].name)} are both the {name} layer."
                self._report.error(self._location_of(layer), cause, "Merge them, or rename one.")
            elif name:
                found[name] = layer
        for layer in tile_layers:
            self._mistakes.check_layer_name(layer.name, found, self._location_of(layer))
        if OBJECTS_LAYER not in found:
            has = ", ".join(quoted(layer.name) for layer in tile_layers) or "none"
            cause = f'The map has no tile layer called "{OBJECTS_LAYER}". Its tile layers are: {has}.'
            remedy = "Give that name to the Tile Layer that holds the walls; an Object Layer won't do."
            self._report.error(self._location, cause, remedy)
            self._report.raise_on_errors()
        return found

    def _tiles_on(self, layer: TiledTileLayer, must_be_known: bool = True) -> list[tuple[TileInfo, list[Cell]]]:
        """Each different tile on a layer, with its cells.

        An unknown tile is left out, and is an error if `must_be_known`.
        """
        cells_by_gid = defaultdict[int, list[Cell]](list)
        for y, row in enumerate(layer.data):
            for x, gid in enumerate(row):
                if gid:
                    cells_by_gid[gid].append((x, y))
        tile_infos = [(self._palette.tile_info(gid), cells) for gid, cells in cells_by_gid.items()]
        if must_be_known and (
            unknown := [cell for tile_info, cells in tile_infos if tile_info is None for cell in cells]
        ):
            self._report.error(self._location_of(layer).at_cells(unknown), *NO_SUCH_TILE)
        return [(tile_info, cells) for tile_info, cells in tile_infos if tile_info]

    def _game_layer(self, name: str, layer: TiledTileLayer) -> Layer:
        """Paints the layer's cells, and returns its decoration."""
        tile_infos, here = self._tiles_on(layer), self._location_of(layer)
        self._mistakes.check_game_layer(layer, self._tiled, here)
        tiles = {cell: tile_info for tile_info, cells in tile_infos for cell in cells}
        if placeholder := placeholder_of(name, tiles, self._tiled, self._palette, here, self._report):
            self._placeholders[name] = placeholder
            _tile, its_cells = tile_infos[0]  # Cells come in reading order, so its tile is the first.
            its_cells.remove(TOP_LEFT_CELL)
        decoration: dict[Cell, Tile] = {}
        for tile_info, cells in tile_infos:
            if cells:
                role = self._interpreter.paint_game_tile(name, tile_info, placeholder, cells, here)
                # A tile has the same `tiled_gid` however it is flipped.
                if not (placeholder and placeholder.tiled_gid == tile_info.tiled_gid):
                    self._stray_walls.note(tile_info, role, cells, here)
                (self._tiles_by_role[role] if role else decoration).update(
                    dict.fromkeys(cells, self._look(tile_info, cells, layer))
                )
                if role:
                    self.origins.tiles.append((layer.id, role, cells))
                self.origins.tiles_with_a_chance |= {
                    (layer.id, cell) for cell in cells if "chance" in tile_info.own_properties
                }
        if name == OBJECTS_LAYER:
            self.origins.wall = self._usual_wall(tile_infos)
            blocks = self._tiles_by_role[Role.WALL], self._tiles_by_role[Role.BRICK]
            free = set(all_cells(self._tiled.width, self._tiled.height)).difference(*blocks)
            check_for_floor(tile_infos, free, self._tiled, self._palette, here, self._report)
            if floor := commonest_tile(tile_infos, Role.FLOOR):
                # Floor is drawn under every block, or a broken brick would leave a hole.
                look = self._look(*floor, layer)
                self._underlay = self._in_order(dict.fromkeys(tiles.keys() - decoration.keys(), look))
        return self._in_order(decoration)

    def _usual_wall(self, tiles_and_cells: TilesWithCells) -> TileInfo | None:
        """The tile for generated walls: the commonest one away from the edge, as border tiles look odd alone."""
        right, bottom = self._tiled.width - 1, self._tiled.height - 1
        # On the "objects" layer, a tile with no role counts as a wall.
        walls = [
            (tile_info, cells) for tile_info, cells in tiles_and_cells if cells and tile_info.role in (None, Role.WALL)
        ]
        counts = [(sum(1 for x, y in cells if 0 < x < right and 0 < y < bottom), len(cells)) for _tile, cells in walls]
        return walls[counts.index(max(counts))][0] if walls else None

    def _look(self, tile_info: TileInfo, cells: list[Cell], layer: TiledTileLayer) -> Tile:
        """How a tile is drawn on a layer. A special floor is also recorded for the artwork.

        A special floor must show where it acts, so one that would cover its neighbours is scaled to its cell.
        """
        is_too_large = (
            tile_info.role in SPECIAL_FLOORS
            and min(tile_info.tile.width, tile_info.tile.height) >= OVERSIZED_MARKER_CELLS
        )
        look = scenery.with_layer_style(
            scenery.fitted_to_cell(tile_info.tile) if is_too_large else tile_info.tile, layer, self._tiled
        )
        if tile_info.role in SPECIAL_FLOORS:
            self._special_floors |= dict.fromkeys(cells, look)
        elif tile_info.role is Role.TERRAIN:
            self._terrain_tiles.note(tile_info.kind, look, cells)
        return look

    def _other_layer(self, layer: TiledElement) -> Layer:
        """Reads an image layer, an object layer or a scenery layer, and returns what is drawn for it."""
        if isinstance(layer, TiledImageLayer):
            return scenery.image_layer(layer, self._tiled, self._location_of(layer))
        if isinstance(layer, TiledObjectGroup):
            return self._object_layer(layer)
        tiles: dict[Cell, Tile] = {}
        suggested_role = role_of_layer(layer)
        for tile_info, cells in self._tiles_on(layer, must_be_known=layer.visible):
            self._mistakes.note_on_scenery(tile_info, suggested_role, cells, self._location_of(layer))
            if not layer.visible:
                self._mistakes.check_hidden_tile(tile_info, self._location_of(layer))
                continue
            self._interpreter.paint_scenery_tile(tile_info, cells, self._location_of(layer))
            if not suggested_role:
                self._stray_walls.note(tile_info, role=None, cells=cells, location=self._location_of(layer))
            if tile_info.role is Role.TERRAIN:
                self.origins.tiles.append((layer.id, Role.TERRAIN, cells))
            if tile_info.role not in MARKER_ROLES:
                tiles.update(dict.fromkeys(cells, self._look(tile_info, cells, layer)))
        return self._in_order(tiles)

    def _object_layer(self, layer: TiledObjectGroup) -> Layer:
        """Paints the layer's objects, and returns the tile objects that are only decoration."""
        stamps = []
        # Tiled draws objects from the top of the map down, unless the layer's draw order is "index".
        for index, map_object in sorted(enumerate(layer), key=lambda pair: layer.draworder != "index" and pair[1].y):
            tile_info = self._palette.tile_info(map_object.gid) if map_object.gid else None
            if map_object.gid and tile_info is None:
                self._report.error(self._location_of(layer).at(f"object {map_object.id}"), *NO_SUCH_TILE)
                continue
            outline = Outline.of(map_object, tile_info)
            placed = outline.moved(layer.x, layer.y)
            budget.spend(budget.OBJECT_CELLS, placed.cells_to_search(self._tiled), self._location_of(layer))
            role, cells = self._interpreter.paint_object(map_object, layer, tile_info, placed, self._location_of(layer))
            if role:
                self.origins.objects.append((layer.id, index, role, cells))
            elif not tile_info and self._links.is_linked_to(map_object):
                self.origins.linked_shapes.append((layer.id, index))
            # An object with a "kind" property of its own may be other terrain than its tile shows.
            if tile_info and tile_info.role is role is Role.TERRAIN and "kind" not in vars(map_object):
                self._terrain_tiles.note(tile_info.kind, scenery.fitted_to_cell(tile_info.tile), cells)
            elif tile_info and role in (*BLOCKS, Role.EXIT):
                self._tiles_by_role[role][placed.middle_cell(self._tiled)] = scenery.fitted_to_cell(tile_info.tile)
            elif tile_info and not role and layer.visible and map_object.visible:
                tile = scenery.with_layer_style(outline.tile(tile_info, map_object, self._tiled), layer, self._tiled)
                # The tile has its own position, measured from the map's top left cell.
                stamps.append(((0, 0), tile))
                if not role_of_layer(layer):
                    middle = placed.middle_cell(self._tiled)
                    self._stray_walls.note(tile_info, role=None, cells=[middle], location=self._location_of(layer))
        return tuple(stamps)

    def _in_order(self, tiles: dict[Cell, Tile]) -> Layer:
        return tuple((cell, tiles[cell]) for cell in in_render_order(tiles, self._tiled.renderorder))

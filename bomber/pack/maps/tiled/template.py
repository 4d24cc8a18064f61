"""Reads a tidied map's layers into a template and its artwork."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from pytmx import TiledElement, TiledImageLayer, TiledMap, TiledObjectGroup, TiledTileLayer

from bomber.model.artwork import Artwork, Layer, Tile, in_render_order
from bomber.model.grid import CORNER, Cell, all_cells
from bomber.model.problem import Report, SourceLocation
from bomber.model.roles import COLOURS, MARKERS, SPECIAL_FLOORS, Role
from bomber.model.template import Template
from bomber.model.words import quoted
from bomber.pack import budget
from bomber.pack.maps.tiled import scenery
from bomber.pack.maps.tiled.conventions import Conventions
from bomber.pack.maps.tiled.corner import placeholder_of
from bomber.pack.maps.tiled.likely_mistakes import TOO_LARGE_A_MARK, LikelyMistakes, role_of_layer
from bomber.pack.maps.tiled.meaning import Interpreter
from bomber.pack.maps.tiled.names import OBJECTS, UNDER_OBJECTS, game_layer_named
from bomber.pack.maps.tiled.objects import Outline
from bomber.pack.maps.tiled.one_layer import Uses, check_for_floor, commonest
from bomber.pack.maps.tiled.palette import Palette, Swatch
from bomber.pack.maps.tiled.stray_walls import StrayWalls
from bomber.pack.maps.tiled.tidy import tidy
from bomber.pack.maps.tiled.vocabulary import colour

BLOCKS = Role.WALL, Role.BRICK, Role.BARREL, Role.DOOR
NO_SUCH_TILE = ("This tile is in none of the map's tilesets.", "Paint it again, or restore the tileset's image.")


@dataclass
class Origins:
    """Where in the file things were painted, for whoever would edit it. Layers are counted in drawing order."""

    tiles: list[tuple[int, Role, list[Cell]]] = field(default_factory=list)
    things: list[tuple[int, int, Role, list[Cell]]] = field(default_factory=list)  # With its index in its layer.
    tiles_by_chance: set[tuple[int, Cell]] = field(default_factory=set)  # That have a chance of their own.
    brick: Swatch | None = None
    wall: Swatch | None = None


class _MapWithoutImages(TiledMap):  # type: ignore[misc]
    def reload_images(self) -> None:
        """pytmx miscounts tiles behind a wide margin, so Palette cuts them instead."""


def read_tmx(
    path: Path, conventions: Conventions, report: Report, built_in_look: Callable[[], Artwork]
) -> tuple[Template, Origins]:
    own_report = Report()
    tiled = _MapWithoutImages(invert_y=False)
    tiled.parse_xml(tidy(path, own_report))
    reader = _Reader(tiled, SourceLocation(path), conventions, own_report)
    with own_report.catching():
        template = reader.template(built_in_look)
    own_report.raise_on_errors()
    report.add(*own_report.problems)
    return template, reader.origins


class _Reader:
    def __init__(self, tiled: TiledMap, location: SourceLocation, conventions: Conventions, report: Report) -> None:
        self._tiled, self._location, self._report = tiled, location, report
        self._palette = Palette(tiled, conventions, location, report)
        self._mistakes = LikelyMistakes(conventions, report)
        self._interpreter = Interpreter(tiled, conventions, report, self._mistakes)
        self._stray_walls = StrayWalls(tiled.width, tiled.height)
        self._placeholders: dict[str, Swatch] = {}
        self.origins = Origins()
        self._underlay: Layer = ()
        self._looks: defaultdict[Role | None, dict[Cell, Tile]] = defaultdict(dict)
        self._special_floors: dict[Cell, Tile] = {}

    def template(self, built_in_look: Callable[[], Artwork]) -> Template:
        tiled = self._tiled
        game_layers = self._find_game_layers()
        names = {layer.id: name for name, layer in game_layers.items()}
        drawn = {
            layer.id: self._game_layer(names[layer.id], layer) if layer.id in names else self._other_layer(layer)
            for layer in sorted(tiled.layers, key=lambda layer: layer.id)
        }
        self._mistakes.of_settings(tiled, self._location)
        for layer in tiled.layers:
            self._mistakes.of_settings(layer, self._here(layer))
        self._mistakes.of_start_order(self._location)
        self._mistakes.of_idle_scenery(self._interpreter.painting)
        self._stray_walls.warn(self._interpreter.painting, self._report)
        self._interpreter.shapes.of_all_left_out()
        objects = game_layers[OBJECTS]
        brick = self.origins.brick = self._placeholder_or_classed(OBJECTS, Role.BRICK)
        exit_ = self._placeholder_or_classed(UNDER_OBJECTS, Role.EXIT)
        exit_layer = game_layers.get(UNDER_OBJECTS, objects)
        wall = self.origins.wall = self.origins.wall or next(self._palette.all_with(Role.WALL), None)
        barrel = next(self._palette.all_with(Role.BARREL), None)
        doors = {door.kind.casefold(): door.tile for door in reversed([*self._palette.all_with(Role.DOOR)])}
        artwork = Artwork(
            cell_px=(tiled.tilewidth, tiled.tileheight),
            below=tuple(filter(None, [self._underlay, *(drawn[order] for order in drawn if order <= objects.id)])),
            blocks={role: self._looks[role] for role in BLOCKS},
            above=tuple(drawn[order] for order in drawn if order > objects.id and drawn[order]),
            wall=scenery.styled(wall.tile, objects, tiled) if wall else built_in_look().wall,
            barrel=barrel.tile if barrel else built_in_look().barrel,
            doors={colour: doors.get(colour) or built_in_look().doors[colour] for colour in COLOURS},
            brick=scenery.styled(brick.tile, objects, tiled) if brick else built_in_look().brick,
            exit=scenery.styled(exit_.tile, exit_layer, tiled) if exit_ else built_in_look().exit,
            painted_exits=self._looks[Role.EXIT],
            special_floors=tuple(self._special_floors.items()),
            images=self._palette.images,
            background=colour(tiled.background_color) if tiled.background_color else None,
            render_order=tiled.renderorder,
        )
        return self._interpreter.painting.template(self._location, tiled.width, tiled.height, artwork)

    def _here(self, layer: TiledElement) -> SourceLocation:
        return self._location.at(f"layer {quoted(layer.name)}")

    def _placeholder_or_classed(self, layer_name: str, role: Role) -> Swatch | None:
        return self._placeholders.get(layer_name) or next(self._palette.all_with(role), None)

    def _find_game_layers(self) -> dict[str, TiledTileLayer]:
        found: dict[str, TiledTileLayer] = {}
        tile_layers = [layer for layer in self._tiled.layers if isinstance(layer, TiledTileLayer)]
        for layer in tile_layers:
            if (name := game_layer_named(layer.name)) in found:
                cause = f"This layer and {quoted(found[name].name)} are both the {name} layer."
                self._report.error(self._here(layer), cause, "Merge them, or rename one.")
            elif name:
                found[name] = layer
        for layer in tile_layers:
            self._mistakes.of_layer_name(layer.name, found, self._here(layer))
        if OBJECTS not in found:
            has = ", ".join(quoted(layer.name) for layer in tile_layers) or "none"
            cause = f'The map has no tile layer called "{OBJECTS}". Its tile layers are: {has}.'
            remedy = "Give that name to the Tile Layer that holds the walls; an Object Layer won't do."
            self._report.error(self._location, cause, remedy)
            self._report.raise_on_errors()
        return found

    def _swatches(self, layer: TiledTileLayer, must_be_known: bool = True) -> list[tuple[Swatch, list[Cell]]]:
        cells_by_gid = defaultdict[int, list[Cell]](list)
        for y, row in enumerate(layer.data):
            for x, gid in enumerate(row):
                if gid:
                    cells_by_gid[gid].append((x, y))
        swatches = [(self._palette.swatch(gid), cells) for gid, cells in cells_by_gid.items()]
        if must_be_known and (unknown := [cell for swatch, cells in swatches if swatch is None for cell in cells]):
            self._report.error(self._here(layer).at_cells(unknown), *NO_SUCH_TILE)
        return [(swatch, cells) for swatch, cells in swatches if swatch]

    def _game_layer(self, name: str, layer: TiledTileLayer) -> Layer:
        """Paints the layer's cells, and returns its decoration."""
        swatches, here = self._swatches(layer), self._here(layer)
        self._mistakes.of_game_layer(layer, self._tiled, here)
        tiles = {cell: swatch for swatch, cells in swatches for cell in cells}
        if placeholder := placeholder_of(name, tiles, self._tiled, self._palette, here, self._report):
            self._placeholders[name] = placeholder
            swatches[0][1].remove(CORNER)  # Cells come in reading order, so its tile is the first.
        decoration: dict[Cell, Tile] = {}
        for swatch, cells in swatches:
            if cells:
                role = self._interpreter.game_tile(name, swatch, placeholder, cells, here)
                if not (placeholder and placeholder.tiled_gid == swatch.tiled_gid):
                    self._stray_walls.note(swatch, role, cells, here)
                (self._looks[role] if role else decoration).update(
                    dict.fromkeys(cells, self._look(swatch, cells, layer))
                )
                self.origins.tiles += [(layer.id, role, cells)] if role else []
                self.origins.tiles_by_chance |= {(layer.id, cell) for cell in cells if "chance" in swatch.properties}
        if name == OBJECTS:
            self.origins.wall = self._usual_wall(swatches)
            blocks = self._looks[Role.WALL], self._looks[Role.BRICK]
            free = set(all_cells(self._tiled.width, self._tiled.height)).difference(*blocks)
            check_for_floor(swatches, free, self._tiled, self._palette, here, self._report)
            if floor := commonest(swatches, Role.FLOOR):
                # Without this, a broken brick would leave a hole.
                look = self._look(*floor, layer)
                self._underlay = self._in_order(dict.fromkeys(tiles.keys() - decoration.keys(), look))
        return self._in_order(decoration)

    def _usual_wall(self, uses: Uses) -> Swatch | None:
        """The commonest away from the map's edge, as a border's tiles seldom stand well alone."""
        right, bottom = self._tiled.width - 1, self._tiled.height - 1
        walls = [(swatch, cells) for swatch, cells in uses if cells and swatch.role in (None, Role.WALL)]
        counts = [(sum(0 < x < right and 0 < y < bottom for x, y in cells), len(cells)) for _, cells in walls]
        return walls[counts.index(max(counts))][0] if walls else None

    def _look(self, swatch: Swatch, cells: list[Cell], layer: TiledTileLayer) -> Tile:
        """A special floor must show where it acts, so one that would cover its neighbours is fitted to its cell."""
        is_too_large = swatch.role in SPECIAL_FLOORS and min(swatch.tile.width, swatch.tile.height) >= TOO_LARGE_A_MARK
        look = scenery.styled(scenery.fitted(swatch.tile) if is_too_large else swatch.tile, layer, self._tiled)
        if swatch.role in SPECIAL_FLOORS:
            self._special_floors |= dict.fromkeys(cells, look)
        return look

    def _other_layer(self, layer: TiledElement) -> Layer:
        if isinstance(layer, TiledImageLayer):
            return scenery.image_layer(layer, self._tiled, self._here(layer))
        if isinstance(layer, TiledObjectGroup):
            return self._object_layer(layer)
        tiles: dict[Cell, Tile] = {}
        meant = role_of_layer(layer)
        for swatch, cells in self._swatches(layer, must_be_known=layer.visible):
            self._mistakes.note_on_scenery(swatch, meant, cells, self._here(layer))
            if not layer.visible:
                self._mistakes.of_hidden_tile(swatch, self._here(layer))
                continue
            self._interpreter.scenery_tile(swatch, cells, self._here(layer))
            if not meant:
                self._stray_walls.note(swatch, None, cells, self._here(layer))
            if swatch.role not in MARKERS:
                tiles.update(dict.fromkeys(cells, self._look(swatch, cells, layer)))
        return self._in_order(tiles)

    def _object_layer(self, layer: TiledObjectGroup) -> Layer:
        stamps = []
        for index, thing in sorted(enumerate(layer), key=lambda each: layer.draworder != "index" and each[1].y):
            swatch = self._palette.swatch(thing.gid) if thing.gid else None
            if thing.gid and swatch is None:
                self._report.error(self._here(layer).at(f"object {thing.id}"), *NO_SUCH_TILE)
                continue
            outline = Outline.of(thing, swatch)
            placed = outline.moved(layer.x, layer.y)
            budget.spend(budget.OBJECT_CELLS, placed.cells_to_search(self._tiled), self._here(layer))
            role, cells = self._interpreter.thing(thing, layer, swatch, placed, self._here(layer))
            self.origins.things += [(layer.id, index, role, cells)] if role else []
            if swatch and role in (*BLOCKS, Role.EXIT):
                self._looks[role][placed.middle_cell(self._tiled)] = scenery.fitted(swatch.tile)
            elif swatch and not role and layer.visible and thing.visible:
                tile = scenery.styled(outline.tile(swatch, thing, self._tiled), layer, self._tiled)
                stamps.append(((0, 0), tile))
                if not role_of_layer(layer):
                    self._stray_walls.note(swatch, None, [placed.middle_cell(self._tiled)], self._here(layer))
        return tuple(stamps)

    def _in_order(self, tiles: dict[Cell, Tile]) -> Layer:
        return tuple((cell, tiles[cell]) for cell in in_render_order(tiles, self._tiled.renderorder))

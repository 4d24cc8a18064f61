"""Works out what each tile and object in a Tiled map means to the game, and records it in a `Painting`.

A role is what a thing is to the game, such as a wall or an item. The `properties` of a tile or object are its own
custom properties, and its `settings` are those laid over its class's defaults. Likewise a tile's `own_kind` is its own
"kind" property, and its `kind` falls back on its class's default. `conventions.reads_chance` and `reads_capsules` are
false for packs of older formats.
"""

from collections.abc import Mapping

from pytmx import TiledElement, TiledMap, TiledObject

from bomber.model.grid import DIRECTION_NAMES, Cell, name_of
from bomber.model.pack import MOST_ENEMIES
from bomber.model.problem import Report, SourceLocation, validation_error
from bomber.model.roles import BY_CHANCE, COLOURED, COLOURS, MARKERS, SPECIAL_FLOORS, Role
from bomber.model.words import quoted
from bomber.pack.maps.painting import Painting
from bomber.pack.maps.tiled import areas
from bomber.pack.maps.tiled.conventions import Conventions
from bomber.pack.maps.tiled.likely_mistakes import KINDS_OF, TILES_ONLY, LikelyMistakes
from bomber.pack.maps.tiled.names import OBJECTS, PROPERTIES, role_named
from bomber.pack.maps.tiled.objects import Outline
from bomber.pack.maps.tiled.palette import TileInfo
from bomber.pack.maps.tiled.shapes import KNOWN_SHAPES, LINES, ShapeWarnings
from bomber.pack.maps.tiled.vocabulary import properties_of
from bomber.pack.plist import schema
from bomber.pack.spelling import match, suggestion

UNCLASSED_ROLES = {OBJECTS: Role.WALL, PROPERTIES: Role.ITEM}  # What a tile with no class is on these layers.

Settings = Mapping[str, str]


class Interpreter:
    """Gives cells their roles, one tile or object at a time, and reports the mistakes that it finds on the way."""

    def __init__(self, tiled: TiledMap, conventions: Conventions, report: Report, mistakes: LikelyMistakes) -> None:
        self.painting = Painting(conventions.terrain)
        self._conventions = conventions
        self._tiled = tiled
        self._report = report
        self._mistakes = mistakes
        self.shapes = ShapeWarnings(tiled, report)

    def paint_game_tile(
        self,
        layer_name: str,
        tile_info: TileInfo,
        placeholder: TileInfo | None,
        cells: list[Cell],
        location: SourceLocation,
    ) -> Role | None:
        """Paints the cells of a game layer that have this tile, and returns their role, or None for decoration."""
        is_placeholder_again = placeholder is not None and tile_info.tiled_gid == placeholder.tiled_gid
        role = tile_info.role or UNCLASSED_ROLES.get(layer_name) or (Role.EXIT if is_placeholder_again else None)
        self._mistakes.check_tile(tile_info, role, location.at_cells(cells))
        if layer_name == OBJECTS and is_placeholder_again and not tile_info.role:
            self._report.error(
                location.at_cells(cells),
                "This is the same tile as the brick placeholder at (0, 0), so it could be a wall or a brick.",
                'Give the tile the class "brick" or "wall" in its tileset.',
            )
        if role in SPECIAL_FLOORS:
            self._paint_floor(tile_info, cells, location)
        if role is None or role is Role.FLOOR or role in SPECIAL_FLOORS:
            return None
        self._mistakes.check_size(tile_info, role, location.at_cells(cells))
        self._paint(role, tile_info.kind, tile_info.settings, cells, location)
        return role

    def paint_scenery_tile(self, tile_info: TileInfo, cells: list[Cell], location: SourceLocation) -> None:
        """Checks a tile on a scenery layer. Only a special floor, such as ice, has any effect there."""
        if tile_info.class_name or tile_info.properties or tile_info.own_kind:
            self._mistakes.check_tile(tile_info, tile_info.role, location.at_cells(cells))
        if tile_info.role in SPECIAL_FLOORS:
            self._paint_floor(tile_info, cells, location)

    def paint_object(
        self,
        map_object: TiledObject,
        layer: TiledElement,
        tile_info: TileInfo | None,
        outline: Outline,
        layer_location: SourceLocation,
    ) -> tuple[Role | None, list[Cell]]:
        """Paints an object, and returns its role and its cells. The role is None for decoration or a note."""
        shape = getattr(map_object, "shape", "")
        middle = outline.middle_cell(self._tiled)
        location = layer_location.at(f"object {map_object.id}")
        if shape == "text":
            if role := role_named(map_object.type or ""):
                self.shapes.warn_of_text(role, location.at_cells([middle]))
            else:
                self.shapes.note_left_out(map_object, layer, middle, layer_location)
            return None, []
        classes = [name for name in (map_object.type, tile_info and tile_info.class_name) if name]
        properties = {**(tile_info.properties if tile_info else {}), **properties_of(map_object)}
        settings = self._conventions.settings(classes[0] if classes else "", properties)
        kind = self._kind_given(map_object, tile_info)
        role = self._role_of(map_object, classes, kind)
        self._mistakes.check_object(map_object, role, location.at_cells([middle]))
        if role is None or (role in TILES_ONLY and not self._is_a_wall_by_chance(role, properties, settings)):
            labels = [*classes, map_object.name] if map_object.name else classes
            has_a_warning = self._mistakes.check_idle_object(
                labels, layer, is_picture=tile_info is not None, location=location.at_cells([middle])
            )
            if not (has_a_warning or tile_info or self._mistakes.role_of_kind(kind)):
                self.shapes.note_left_out(map_object, layer, middle, layer_location)
            return None, []
        shape = self._shape_read(shape, role, outline, location.at_cells([middle]))
        if role is Role.SLOT:
            self.painting.slots.append(areas.slot_of(outline, shape, kind, settings, self._tiled, location))
            return role, []
        if role is Role.ZONE:
            self.painting.zones.append(areas.zone_of(outline, shape, settings, self._tiled, location))
            return role, []
        if shape in LINES:
            self._report.error(
                location.at_cells([middle]), f"This {role} is a {shape}.", "Use a point, a rectangle or a tile."
            )
        else:
            # `KINDS_OF` has the roles whose kinds a pack defines: items and enemies.
            kind = self._kind_of(map_object, tile_info, role, location) if role in KINDS_OF else kind
            cells = self._cells_of(role, kind, outline, shape, is_a_tile=tile_info is not None)
            if 0 <= cells[0][0] < self._tiled.width and 0 <= cells[0][1] < self._tiled.height:
                self._paint(role, kind, settings, cells, location)
                if len(cells) == 1:
                    self.shapes.check_drawn_size(role, outline, tile_info, location.at_cells(cells))
                if role is Role.START:
                    self._mistakes.note_start(map_object.name or "", middle)
                return role, cells
            self._report.error(location.at_cells(cells), f"This {role} lies outside the map.", "Move it inside.")
        return None, []

    def _shape_read(self, shape: str, role: Role, outline: Outline, location: SourceLocation) -> str:
        """The shape that the object counts as, where "" is a rectangle. Warns if that differs from how it was drawn."""
        if shape not in KNOWN_SHAPES:
            self.shapes.warn_of_unknown_shape(shape, role, location)
            return ""
        if shape != "capsule":
            return shape
        if role is Role.START or outline.covered_cells(self._tiled, shape) == outline.covered_cells(self._tiled):
            return ""
        if self._conventions.reads_capsules:
            return shape
        self.shapes.warn_of_capsule(role, location)
        return ""

    def _role_of(self, map_object: TiledObject, classes: list[str], kind: str) -> Role | None:
        # A note may well be called "exit", so only a marker goes by its name.
        by_name = role if (role := role_named(map_object.name or "")) in MARKERS else None
        by_class = (self._conventions.role_of(name, kind) for name in classes)
        return next((class_role for class_role in by_class if class_role not in (None, Role.FLOOR)), by_name)

    def _is_a_wall_by_chance(self, role: Role, properties: Settings, settings: Settings) -> bool:
        has_chance = match("chance", properties) is not None or settings.get("chance", "1") not in ("1", "1.0")
        return role is Role.WALL and has_chance and self._conventions.reads_chance

    def _cells_of(self, role: Role, kind: str, outline: Outline, shape: str, is_a_tile: bool) -> list[Cell]:
        """The cells on which an object counts.

        They are all that its shape covers, or just one for a point, a tile, a start or a large enemy.
        """
        tiled, sizes = self._tiled, self._conventions.enemy_sizes
        covered = outline.covered_cells(tiled, shape)
        if role is Role.ENEMY and (size := sizes.get(match(kind, sizes) or "", 1)) > 1:
            # A large enemy counts on its top left cell. It is centred on a large object, and starts at a small one.
            to_its_corner = -(size - 1) / 2 if len(covered) > 1 else 0
            return [outline.moved(to_its_corner * tiled.tilewidth, to_its_corner * tiled.tileheight).middle_cell(tiled)]
        return covered if covered and not is_a_tile and role is not Role.START else [outline.middle_cell(tiled)]

    def _kind_given(self, map_object: TiledObject, tile_info: TileInfo | None) -> str:
        """An object's kind: its own "kind" property, or else its tile's, or else its class's default, or else ""."""
        kind_property = getattr(map_object, "kind", None)
        by_class = self._conventions.settings(map_object.type or "").get("kind") or (tile_info and tile_info.kind)
        return kind_property or (tile_info and tile_info.own_kind) or (kind_property is None and by_class) or ""

    def _kind_of(
        self, map_object: TiledObject, tile_info: TileInfo | None, role: Role, location: SourceLocation
    ) -> str:
        """The kind of an item or enemy. An object's name can give the kind, and wins over its class's default."""
        name = map_object.name or ""
        kind_property = getattr(map_object, "kind", None) or (tile_info and tile_info.own_kind)
        by_name = None if kind_property else match(name, list(self._conventions.kinds[KINDS_OF[role]]))
        kind = by_name or self._kind_given(map_object, tile_info)
        self._mistakes.check_object_name(name, role, kind, location)
        return kind

    def _paint_floor(self, tile_info: TileInfo, cells: list[Cell], location: SourceLocation) -> None:
        assert tile_info.role
        self._mistakes.check_size(tile_info, tile_info.role, location.at_cells(cells))
        kind = tile_info.kind.casefold() or f"tile {tile_info.tiled_gid}"
        if tile_info.role is Role.CONVEYOR:
            if (drawn := match(tile_info.kind or "right", DIRECTION_NAMES)) is None:
                cause = f"A conveyor's kind is the way that its picture points, not {quoted(tile_info.kind)}."
                self._report.error(location.at_cells(cells), cause, suggestion(tile_info.kind, DIRECTION_NAMES))
            kind = name_of(tile_info.tile.flips.turn(DIRECTION_NAMES[drawn or "right"]))
        for cell in cells:
            self.painting.paint(tile_info.role, cell, kind)

    def _paint(
        self, role: Role, kind_name: str, settings: Settings, cells: list[Cell], location: SourceLocation
    ) -> None:
        kind = self._known_kind(role, kind_name, location.at_cells(cells))
        if kind and role is Role.ENEMY and len(cells) > MOST_ENEMIES:
            raise validation_error(
                location, f"This is {len(cells):,} enemies, and the limit is {MOST_ENEMIES}.", "Use fewer."
            )
        if kind and (taken := [cell for cell in cells if self.painting.cells[role].get(cell) not in (None, kind)]):
            self._report.error(location.at_cells(taken), f"There is another {role} here.", "Move one of them.")
        chance = self._chance(role, kind_name, settings, location.at_cells(cells).at("chance"))
        for cell in cells:
            self.painting.paint(role, cell, kind, chance)
        if role is Role.ENEMY and (size := self._conventions.enemy_sizes.get(kind or "", 1)) > 1:
            self.painting.enemy_sizes |= dict.fromkeys(cells, size)

    def _known_kind(self, role: Role, name: str, location: SourceLocation) -> str | None:
        """The kind or colour as the pack spells it, or None if there is none. An unknown name is reported."""
        if not name or (role not in KINDS_OF and role not in COLOURED):
            return None
        what = KINDS_OF.get(role, "colour")
        known = self._conventions.kinds.get(what, COLOURS)
        if (kind := match(name, known)) is None:
            is_a_default = any(defaults.get("kind") == name for defaults in self._conventions.class_defaults.values())
            cause = f"There is no {what} {quoted(name)}."
            if is_a_default:
                cause += " It is a class's default in the Tiled project."
            self._report.error(location, cause, suggestion(name, known))
        return kind

    def _chance(self, role: Role, kind: str, settings: Settings, location: SourceLocation) -> float:
        """The probability that a tile or object is in a deal: its "chance" property where that applies, or else 1."""
        if not (self._conventions.reads_chance and role in BY_CHANCE and settings.get("chance")):
            return 1
        with self._report.catching(), schema.mistakes_at(location):
            chance = schema.number(settings["chance"], 0, 1, is_whole=False)
            if chance < 1 and role is Role.ENEMY and not kind:
                cause = "An enemy with no kind only marks a cell for the level's own, so it takes no chance."
                raise validation_error(
                    location, cause, "Give it a kind, or give the level's enemies a range, such as 2-4."
                )
            return chance
        return 1

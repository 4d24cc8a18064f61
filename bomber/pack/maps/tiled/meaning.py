"""Works out what each tile and object in a Tiled map means to the game, and records it in a `Painting`.

The `properties` of a tile or object are its own custom properties, and its `settings` are those laid over its class's
defaults. Likewise a tile's `own_kind` is its own "kind" property, and its `kind` falls back on its class's default.
"""

from collections.abc import Mapping

from pytmx import TiledElement, TiledMap, TiledObject

from bomber.model.grid import Cell, Direction
from bomber.model.problem import Report, SourceLocation
from bomber.model.roles import MARKER_ROLES, SPECIAL_FLOORS, Role
from bomber.pack.maps.conventions import Conventions
from bomber.pack.maps.names import OBJECTS_LAYER, PROPERTIES_LAYER, role_named
from bomber.pack.maps.painting_builder import KIND_SORT_BY_ROLE, PaintingBuilder, RawThing
from bomber.pack.maps.tiled import areas
from bomber.pack.maps.tiled.likely_mistakes import ANY_LAYER_ROLES, TILE_ONLY_ROLES, LikelyMistakes
from bomber.pack.maps.tiled.links import ObjectLinks
from bomber.pack.maps.tiled.objects import Outline
from bomber.pack.maps.tiled.palette import TileInfo
from bomber.pack.maps.tiled.shapes import KNOWN_SHAPES, LINE_SHAPES, ShapeWarnings
from bomber.pack.maps.tiled.vocabulary import properties_of
from bomber.pack.spelling import known_spelling_of

# What a tile with no class is on these layers.
UNCLASSED_ROLES = {OBJECTS_LAYER: Role.WALL, PROPERTIES_LAYER: Role.ITEM}

Settings = Mapping[str, str]


class Interpreter:
    """Gives cells their roles, one tile or object at a time, and reports the mistakes that it finds on the way."""

    def __init__(
        self,
        tiled: TiledMap,
        links: ObjectLinks,
        conventions: Conventions,
        report: Report,
        mistakes: LikelyMistakes,
        builder: PaintingBuilder | None = None,
    ) -> None:
        """A caller that only wants to know what things mean can pass a `builder` that notes them instead."""
        self._links = links
        self._builder = builder or PaintingBuilder(conventions, self._links, report)
        self.painting = self._builder.painting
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
        """Paints the cells of a game layer that have this tile, and returns their role.

        It returns None for decoration, and for a conveyor, a teleporter or ice, whose tile is drawn as decoration is.
        """
        # On the layers where a tile with no class has no role, one that repeats the placeholder's tile is an exit.
        is_placeholder_again = placeholder is not None and tile_info.tiled_gid == placeholder.tiled_gid
        role = tile_info.role or UNCLASSED_ROLES.get(layer_name) or (Role.EXIT if is_placeholder_again else None)
        self._mistakes.check_tile(tile_info, role, location.at_cells(cells))
        if layer_name == OBJECTS_LAYER and is_placeholder_again and not tile_info.role:
            self._report.error(
                location.at_cells(cells),
                "This is the same tile as the brick placeholder at (0, 0), so it could be a wall or a brick.",
                'Give the tile the class "brick" or "wall" in its tileset.',
            )
        if role is None or role is Role.FLOOR:
            return None
        self._paint_tile(role, tile_info, cells, location)
        return None if role in SPECIAL_FLOORS else role

    def paint_scenery_tile(self, tile_info: TileInfo, cells: list[Cell], location: SourceLocation) -> None:
        """Checks a tile on a scenery layer. Only terrain other than walls, bricks and doors has any effect there."""
        if tile_info.class_name or tile_info.own_properties or tile_info.own_kind:
            self._mistakes.check_tile(tile_info, tile_info.role, location.at_cells(cells))
        if tile_info.role in ANY_LAYER_ROLES:
            self._paint_tile(tile_info.role, tile_info, cells, location)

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
                self.shapes.record_ignored_object(map_object, layer, middle, layer_location)
            return None, []
        classes = [name for name in (map_object.type, tile_info and tile_info.class_name) if name]
        properties = {**(tile_info.own_properties if tile_info else {}), **properties_of(map_object)}
        settings = self._conventions.with_class_defaults(classes[0] if classes else "", properties)
        kind = self._kind_given(map_object, tile_info)
        role = self._role_of(map_object, classes, kind, settings)
        self._mistakes.check_object(map_object, role, location.at_cells([middle]))
        is_a_bare_shape = role is None and not (tile_info or classes)
        if is_a_bare_shape and self._mistakes.check_forgotten_class(properties, kind, location.at_cells([middle])):
            return None, []
        if role is None and self._conventions.is_format_3_or_later and self._links.is_linked_to(map_object):
            # Another object or a tile names it as its area, target or route, so it needs no role of its own.
            return None, []
        is_terrain = self._conventions.is_format_3_or_later and Role.TERRAIN in map(role_named, classes)
        works_as_an_object = (
            is_terrain or role not in TILE_ONLY_ROLES or self._is_a_wall_by_chance(role, properties, settings)
        )
        if role is None or not works_as_an_object:
            has_a_warning = self._mistakes.check_idle_object(
                classes,
                map_object.name or "",
                layer,
                is_picture=tile_info is not None,
                location=location.at_cells([middle]),
            )
            has_an_item_or_enemy_kind = self._mistakes.role_of_kind(kind) is not None
            if not (has_a_warning or tile_info or has_an_item_or_enemy_kind):
                self.shapes.record_ignored_object(map_object, layer, middle, layer_location)
            return None, []
        shape = self._effective_shape(shape, role, outline, location.at_cells([middle]))
        if role is Role.SLOT:
            self.painting.slots.append(areas.slot_of(outline, shape, kind, settings, self._tiled, location))
            return role, []
        if role is Role.ZONE:
            self.painting.zones.append(areas.zone_of(outline, shape, settings, self._tiled, location))
            return role, []
        if shape in LINE_SHAPES:
            self._report.error(
                location.at_cells([middle]), f"This {role} is a {shape}.", "Use a point, a rectangle or a tile."
            )
        else:
            kind = (
                self._kind_given_or_named(map_object, tile_info, role, location) if role in KIND_SORT_BY_ROLE else kind
            )
            cells = self._cells_of(role, kind, outline, shape, is_a_tile=tile_info is not None)
            column, row = cells[0]
            if 0 <= column < self._tiled.width and 0 <= row < self._tiled.height:
                thing = _thing(role, kind, settings, is_terrain, tile_info, outline)
                self._builder.paint(thing, cells, location)
                if len(cells) == 1:
                    self.shapes.check_drawn_size(role, outline, tile_info, location.at_cells(cells))
                if role is Role.START:
                    self._mistakes.note_start(map_object.name or "", middle)
                return role, cells
            self._report.error(location.at_cells(cells), f"This {role} lies outside the map.", "Move it inside.")
        return None, []

    def _effective_shape(self, shape: str, role: Role, outline: Outline, location: SourceLocation) -> str:
        """The shape that the object counts as, where "" is a rectangle. Warns if that differs from how it was drawn."""
        if shape not in KNOWN_SHAPES:
            self.shapes.warn_of_unknown_shape(shape, role, location)
            return ""
        if shape != "capsule":
            return shape
        if role is Role.START or outline.covered_cells(self._tiled, shape) == outline.covered_cells(self._tiled):
            return ""
        if self._conventions.supports_capsules:
            return shape
        self.shapes.warn_of_capsule(role, location)
        return ""

    def _role_of(self, map_object: TiledObject, classes: list[str], kind: str, settings: Settings) -> Role | None:
        # A note may well be called "exit", so only a marker (a start, an enemy or a clear cell) goes by its name.
        by_name = role if (role := role_named(map_object.name or "")) in MARKER_ROLES else None
        by_class = (self._conventions.role_of(name, kind, settings) for name in classes)
        return next((class_role for class_role in by_class if class_role not in (None, Role.FLOOR)), by_name)

    def _is_a_wall_by_chance(self, role: Role | None, properties: Settings, settings: Settings) -> bool:
        """Whether this is a wall that has a chance. Other walls have to be painted as tiles, and not as objects."""
        is_certain = settings.get("chance", "1") in ("1", "1.0")
        has_chance = known_spelling_of("chance", properties) is not None or not is_certain
        return role is Role.WALL and has_chance and self._conventions.supports_chance

    def _cells_of(self, role: Role, kind: str, outline: Outline, shape: str, is_a_tile: bool) -> list[Cell]:
        """The cells on which an object counts.

        They are all that its shape covers, or just one for a point, a tile, a start or a large enemy.
        """
        tiled, sizes = self._tiled, self._conventions.enemy_sizes
        covered = outline.covered_cells(tiled, shape)
        if role is Role.ENEMY and (size := sizes.get(known_spelling_of(kind, sizes) or "", 1)) > 1:
            # A large enemy counts on its top left cell. It is centred on a large object, and starts at a small one.
            to_its_corner = -(size - 1) / 2 if len(covered) > 1 else 0
            return [outline.moved(to_its_corner * tiled.tilewidth, to_its_corner * tiled.tileheight).middle_cell(tiled)]
        return covered if covered and not is_a_tile and role is not Role.START else [outline.middle_cell(tiled)]

    def _kind_given(self, map_object: TiledObject, tile_info: TileInfo | None) -> str:
        """An object's kind: its own "kind" property, or else its tile's, or else its class's default, or else ""."""
        kind_property = getattr(map_object, "kind", None)
        by_class = self._conventions.with_class_defaults(map_object.type or "").get("kind") or (
            tile_info and tile_info.kind
        )
        default = by_class if kind_property is None else ""  # An empty property overrides the class's default.
        return kind_property or (tile_info and tile_info.own_kind) or default or ""

    def _kind_given_or_named(
        self, map_object: TiledObject, tile_info: TileInfo | None, role: Role, location: SourceLocation
    ) -> str:
        """The kind of an item or enemy. An object's name can give the kind, and wins over its class's default."""
        name = map_object.name or ""
        kind_property = getattr(map_object, "kind", None) or (tile_info and tile_info.own_kind)
        by_name = (
            None
            if kind_property
            else known_spelling_of(name, list(self._conventions.kind_names[KIND_SORT_BY_ROLE[role]]))
        )
        kind = by_name or self._kind_given(map_object, tile_info)
        self._mistakes.check_object_name(name, role, kind, location)
        return kind

    def _paint_tile(self, role: Role, tile_info: TileInfo, cells: list[Cell], location: SourceLocation) -> None:
        self._mistakes.check_size(tile_info, role, location.at_cells(cells))
        is_terrain = self._conventions.is_format_3_or_later and role_named(tile_info.class_name) is Role.TERRAIN
        self._builder.paint(_thing(role, tile_info.kind, tile_info.settings, is_terrain, tile_info), cells, location)


def _thing(
    role: Role,
    kind: str,
    settings: Settings,
    is_terrain: bool,
    tile_info: TileInfo | None,
    outline: Outline | None = None,
) -> RawThing:
    """A tile or an object as the builder takes it. `is_terrain` says whether its class is "terrain"."""
    if is_terrain and role is not Role.TERRAIN:
        kind = ""  # It was a kind such as "door", which has become the role.
    if tile_info is None:
        return RawThing(role, kind, settings)

    def turn(direction: Direction) -> Direction:
        flipped = tile_info.tile.flips.applied_to(direction)
        return outline.turn(flipped) if outline else flipped

    return RawThing(role, kind, settings, turn_direction=turn, fallback_pair_name=f"tile {tile_info.tiled_gid}")

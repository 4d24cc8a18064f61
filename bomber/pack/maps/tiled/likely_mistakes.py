"""Warnings about things that are allowed in a map, but are probably not what the designer meant."""

import re
from collections.abc import Container, Mapping, Sequence

from pytmx import TiledElement, TiledMap

from bomber.model.grid import Cell, in_reading_order
from bomber.model.problem import Report, SourceLocation
from bomber.model.roles import COLOURED_ROLES, DOOR_COLOURS, MARKER_ROLES, SLOT_AND_ZONE_ROLES, SPECIAL_FLOORS, Role
from bomber.model.words import quoted
from bomber.pack.maps.conventions import ROLES_SINCE_FORMAT_2, ROLES_SINCE_FORMAT_3, Conventions, role_for_terrain_kind
from bomber.pack.maps.names import (
    OBJECTS_LAYER,
    PROPERTIES_LAYER,
    UNDER_OBJECTS_LAYER,
    game_layer_like,
    guess_role,
    role_by_synonym,
    role_named,
    wall_or_brick_in_layer_name,
)
from bomber.pack.maps.painting import Painting
from bomber.pack.maps.painting_builder import KIND_SORT_BY_ROLE
from bomber.pack.maps.properties import PROPERTIES_THAT_IMPLY_A_TRIGGER
from bomber.pack.maps.tiled.palette import TileInfo
from bomber.pack.maps.tiled.stray_properties import (
    ROLES_WITH_KINDS,
    role_claimed,
    warn_of_settings,
    warn_of_unread_properties,
)
from bomber.pack.maps.tiled.vocabulary import properties_of
from bomber.pack.spelling import known_spelling_of, nearest

# The layer for each role, if not "objects".
HOME_LAYERS = {Role.ITEM: PROPERTIES_LAYER, Role.EXIT: UNDER_OBJECTS_LAYER}
TILE_ONLY_ROLES = {Role.WALL, Role.FLOOR, *SPECIAL_FLOORS}  # The roles that are painted as tiles, and not as objects.
ANY_LAYER_ROLES = {Role.TERRAIN, *SPECIAL_FLOORS}  # The roles that count on a scenery layer too.
# The size in cells, both across and down, from which a tile's picture gets a warning. A block such as a tree may
# overhang its cell, but a marker or a floor has no reason to.
OVERSIZED_BLOCK_CELLS, OVERSIZED_MARKER_CELLS = 4, 2
KIND_SIMILARITY = 0.8  # How alike a label and a kind's name must be. Any lower, and "road" would suggest "toad".


def role_of_layer(layer: TiledElement) -> Role | None:
    """What a layer that the game doesn't read is meant to hold, going by its name, class, groups and properties."""
    by_name = role_by_synonym(layer.name) or role_by_synonym(getattr(layer, "type", ""))
    claims = (role_claimed(name, value) for name, value in properties_of(layer).items())
    # `layer.groups` is one string, with the names of the group layers that it was in.
    meant = by_name or next(filter(None, claims), None) or wall_or_brick_in_layer_name(f"{layer.groups} {layer.name}")
    return None if meant is Role.FLOOR else meant


class LikelyMistakes:
    """Collects one map's warnings. A `check_` method warns at once; a `note_` method records for a later check."""

    def __init__(self, conventions: Conventions, report: Report) -> None:
        self._conventions = conventions
        self._kind_names = conventions.kind_names
        self._report = report
        self._warn = report.warn
        self._start_numbers: dict[Cell, int] = {}
        self._on_scenery: list[tuple[Role, list[Cell], SourceLocation]] = []

    def check_layer_name(self, name: str, found: Container[str], location: SourceLocation) -> None:
        """Warns of a scenery layer whose name is close to a game layer's. `found` holds the game layers that exist."""
        if similar := game_layer_like(name):
            remedy = f'Merge it into "{similar}"' if similar in found else f'Rename it "{similar}"'
            cause = f'This layer is only scenery, though its name is close to "{similar}".'
            self._warn(location, cause, f"{remedy}, or give it a name less alike.")

    def check_game_layer(self, layer: TiledElement, tiled: TiledMap, location: SourceLocation) -> None:
        # A layer's `x` and `y` are its offset in pixels.
        if 2 * abs(layer.x) > tiled.tilewidth or 2 * abs(layer.y) > tiled.tileheight:
            cause = "This layer's offset moves its pictures off the cells on which they count."
            self._warn(location, cause, "Set the offset to 0, and use Map > Offset Map to move the tiles.")

    def check_settings(self, map_or_layer: TiledElement, location: SourceLocation) -> None:
        warn_of_settings(properties_of(map_or_layer), location, self._report)
        if (mode := getattr(map_or_layer, "mode", "normal")) != "normal":
            cause = f"The blend mode {quoted(mode)} is not drawn in the game."
            self._warn(location, cause, "Set it to Normal to see what players see.")

    def check_hidden_tile(self, tile_info: TileInfo, location: SourceLocation) -> None:
        if tile_info.role in ANY_LAYER_ROLES:
            self._warn(location, "This layer is hidden, so its special floors are left out.", "Show it, or delete it.")

    def check_tile(self, tile_info: TileInfo, role: Role | None, location: SourceLocation) -> None:
        """Warns of a tile's unread properties, and of a class that means nothing but looks meant for the game.

        `role` is what the tile counts as where it lies. A tile with no role of its own may get one from its layer.
        """
        warn_of_unread_properties(tile_info.own_properties, role, self._conventions, location, self._report)
        self.check_kind(tile_info.own_kind or "", role, location)
        if tile_info.role:
            return
        cause = f"The class {quoted(tile_info.class_name)} means nothing here."
        if remedy := self._why_unread(tile_info.class_name, is_a_tile=True):
            # The exit's picture may well be a door.
            if role is not Role.EXIT:
                self._warn(location, cause, remedy)
        elif (meant := guess_role(tile_info.class_name)) not in (None, role or Role.FLOOR):
            self._warn(location, cause, f'Did you mean "{meant}"?')
        elif meant := self.role_of_kind(tile_info.class_name) or (role and self._as_terrain(tile_info.class_name)):
            self._warn(location, cause, f'Give it the class "{meant}", and a property "kind" with this name.')

    def check_size(self, tile_info: TileInfo, role: Role, location: SourceLocation) -> None:
        """Warns of a tile whose picture is much larger than the one cell on which it counts."""
        cells = int(min(tile_info.tile.width, tile_info.tile.height))
        if cells >= (
            OVERSIZED_MARKER_CELLS if role in {*MARKER_ROLES, *SPECIAL_FLOORS, Role.ITEM} else OVERSIZED_BLOCK_CELLS
        ):
            self._warn(
                location,
                f"In Tiled this {role}'s picture is {cells} cells wide, but it counts only on the bottom left one.",
                "Use a tileset of the map's tile size, such as the floors-16.tsx and markers-16.tsx that bomber tiled "
                "adds, or in its properties set Tile Render Size to Map Grid Size.",
            )

    def check_kind(self, kind: str, role: Role | None, location: SourceLocation) -> None:
        """Warns of something that has an item's or enemy's kind, but not the class that goes with it."""
        if role not in ROLES_WITH_KINDS and (meant := self.role_of_kind(kind)):
            cause = f'This has the kind {quoted(kind)} but no class "{meant}", so it is {role or "decoration"}.'
            self._warn(location, cause, f'Give it the class "{meant}", or place an {meant} of its own here.')

    def check_object(self, map_object: TiledElement, role: Role | None, location: SourceLocation) -> None:
        warn_of_unread_properties(properties_of(map_object), role, self._conventions, location, self._report)
        self.check_kind(getattr(map_object, "kind", ""), role, location)

    def check_object_name(self, name: str, role: Role, kind: str, location: SourceLocation) -> None:
        """Warns of an item or enemy that is named like one kind, but has another kind or none."""
        known = list(self._kind_names[KIND_SORT_BY_ROLE[role]])
        if not role_by_synonym(name) and (similar := nearest(name, known)) and not known_spelling_of(kind, [similar]):
            outcome = f"its kind is {quoted(kind)}" if kind else "its kind is left to the seed"
            remedy = f'Did you mean {quoted(similar)}? Then give it a property "kind" with that name.'
            self._warn(location, f"This {role} is named {quoted(name)}, but {outcome}.", remedy)

    def check_idle_object(
        self, classes: Sequence[str], name: str, layer: TiledElement, is_picture: bool, location: SourceLocation
    ) -> bool:
        """Warns if an object that does nothing looks meant for the game, and returns whether it warned.

        Its labels are its classes and its name. A picture's labels must match exactly, because they are more likely to
        be the designer's own words.
        """
        labels = [*classes, name] if name else classes
        who = f"This object, {quoted(labels[-1])}," if labels else "This object"
        by_layer = None if labels else role_of_layer(layer)
        labels = labels or [getattr(layer, "type", ""), layer.name]
        least_similarity, role_of = (1, role_by_synonym) if is_picture else (KIND_SIMILARITY, guess_role)
        kinds = [
            (role, nearest(label, self._kind_names[sort], least_similarity))
            for label in labels
            for role, sort in KIND_SORT_BY_ROLE.items()
        ]
        remedies = [remedy for label in labels[:1] if (remedy := self._why_unread(label, is_a_tile=False))]
        if not is_picture:
            kinds += [(Role.TERRAIN, label) for label in classes if self._as_terrain(label)]
        remedies += [
            f'Give it the class "{role}", and a property "kind" of {quoted(kind)}.' for role, kind in kinds if kind
        ]
        for role in filter(lambda role: role not in (None, Role.FLOOR), [*map(role_of, labels), by_layer]):
            as_a_tile = f'Paint the {role} as a tile on the layer "{OBJECTS_LAYER}".'
            if role is Role.WALL:
                as_a_tile += ' As an object it needs a property "chance" below 1.'
            remedies.append(as_a_tile if role in TILE_ONLY_ROLES else f'If you mean "{role}", make that its class.')
        if remedies:
            self._warn(location, f"{who} does nothing.", remedies[0])
        return bool(remedies)

    def check_forgotten_class(self, properties: Mapping[str, str], kind: str, location: SourceLocation) -> bool:
        """Warns of a shape with the properties of a trigger or of terrain but no role, and returns whether it did."""
        trigger_properties = [
            name
            for name, value in properties.items()
            if value and known_spelling_of(name, PROPERTIES_THAT_IMPLY_A_TRIGGER)
        ]
        if trigger_properties and self._conventions.is_format_3_or_later:
            cause = f'This has the property {quoted(trigger_properties[0])} but no class "trigger", so it does nothing.'
            self._warn(location, cause, 'Give it the class "trigger".')
            return True
        if self._as_terrain(kind):
            cause = f'This has the kind {quoted(kind)} but no class "terrain", so it does nothing.'
            self._warn(location, cause, 'Give it the class "terrain".')
            return True
        return False

    def note_start(self, name: str, cell: Cell) -> None:
        """Records the number at the end of a start's name, as in "Player 2"."""
        if number := re.search(r"\d{1,3}$", name):
            self._start_numbers[cell] = int(number[0])

    def check_start_order(self, location: SourceLocation) -> None:
        """Warns if the numbers in the starts' names disagree with reading order, which is the order that counts."""
        numbers = [self._start_numbers[cell] for cell in in_reading_order(self._start_numbers)]
        if numbers != sorted(numbers):
            cause = "These starts go to the players in reading order, whatever the numbers in their names."
            self._warn(location.at_cells(self._start_numbers), cause, "Number them row by row, from the top left.")

    def note_on_scenery(
        self, tile_info: TileInfo, layer_role: Role | None, cells: list[Cell], location: SourceLocation
    ) -> None:
        role = tile_info.role or layer_role
        if role and role is not Role.FLOOR and tile_info.role not in ANY_LAYER_ROLES:
            self._on_scenery.append((role, cells, location))

    def check_game_tiles_on_scenery(self, painting: Painting) -> None:
        """Warns of walls, items and the like on scenery layers, where they do nothing.

        Call it after every layer is painted, because a wall's picture may be on a different layer from the wall itself.
        """
        idle: dict[tuple[Role, SourceLocation], set[Cell]] = {}
        for role, cells, location in self._on_scenery:
            idle.setdefault((role, location), set()).update(cell for cell in cells if cell not in painting.cells[role])
        for (role, location), unpainted in idle.items():
            if unpainted:
                remedy = (
                    f'Move it to the layer "{HOME_LAYERS.get(role, OBJECTS_LAYER)}", as a tile with the class "{role}".'
                )
                self._warn(
                    location.at_cells(unpainted), f"This {role} is on a scenery layer, where it does nothing.", remedy
                )

    def _why_unread(self, class_name: str, is_a_tile: bool) -> str:
        """The remedy for a class that names a role but is being ignored, or "" if there is none."""
        # Only the classes that came after format 1 can be ignored.
        if (role := role_named(class_name)) not in ROLES_SINCE_FORMAT_2 | ROLES_SINCE_FORMAT_3:
            return ""
        if role in ROLES_SINCE_FORMAT_3 and not self._conventions.is_format_3_or_later:
            return f'To use the class "{role}", set format to 3 in data/levels.plist. Otherwise give it another class.'
        if self._conventions.format == 1:
            return f"To make it a {role}, set format to 2 in data/levels.plist. Otherwise give it another class."
        if role in (*SLOT_AND_ZONE_ROLES, Role.TRIGGER) and is_a_tile:
            return f"Draw a {role} as a rectangle on an object layer."
        needs = {Role.SLOT: "a folder's name in maps/pieces/", **dict.fromkeys(COLOURED_ROLES, ", ".join(DOOR_COLOURS))}
        needs[Role.TERRAIN] = "a kind of terrain, such as crate or lava"
        return f'Beside the class "{role}", it needs a property "kind": {needs[role]}.' if role in needs else ""

    def _as_terrain(self, name: str) -> Role | None:
        """Role.TERRAIN if the name is that of a kind of terrain which has no class of its own."""
        is_terrain = known_spelling_of(name, self._conventions.terrain_names) and not role_for_terrain_kind(name)
        return Role.TERRAIN if is_terrain and self._conventions.is_format_3_or_later else None

    def role_of_kind(self, name: str) -> Role | None:
        """Role.ITEM or Role.ENEMY if the name is that of a kind of item or enemy, and otherwise None."""
        return next(
            (role for role, sort in KIND_SORT_BY_ROLE.items() if known_spelling_of(name, list(self._kind_names[sort]))),
            None,
        )

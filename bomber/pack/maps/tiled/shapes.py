"""Warnings about objects that the game ignores, or reads differently from how Tiled draws them."""

from collections import defaultdict

from pytmx import TiledElement, TiledMap, TiledObject

from bomber.model.grid import Cell
from bomber.model.problem import Report, SourceLocation
from bomber.model.roles import SLOT_AND_ZONE_ROLES, Role
from bomber.model.words import quoted
from bomber.pack.maps.names import is_called_a_note
from bomber.pack.maps.tiled.objects import Outline
from bomber.pack.maps.tiled.palette import TileInfo

LINE_SHAPES = "polygon", "polyline"
KNOWN_SHAPES = "", "point", "ellipse", "capsule", "text", *LINE_SHAPES  # A rectangle has no tag of its own.
# Objects with these roles are often drawn over several cells.
FILLING_ROLES = Role.BRICK, Role.BARREL, Role.DOOR, Role.CLEAR, Role.TERRAIN, Role.TRIGGER
SEVERAL_CELLS = 1.75  # A side this long is meant for more than one cell, even if it was drawn freehand.
IF_A_NOTE = 'If it is only a note, move it to a layer called "notes".'


class ShapeWarnings:
    def __init__(self, tiled: TiledMap, report: Report) -> None:
        self._tiled, self._report = tiled, report
        # Ignored objects are grouped by layer, cause and remedy, so that a layer full of them gets one warning.
        self._ignored = defaultdict[tuple[SourceLocation, str, str], list[tuple[int, Cell]]](list)

    def warn_of_text(self, role: Role, location: SourceLocation) -> None:
        cause = f"This {role} is a text object, so it does nothing."
        self._report.warn(location, cause, "Use a point, a rectangle or a tile.")

    def warn_of_capsule(self, role: Role, location: SourceLocation) -> None:
        cause = f"This {role} is a capsule, but a pack of format 1 or 2 reads it as the whole rectangle around it."
        remedy = "Draw it as a rectangle."
        if role not in SLOT_AND_ZONE_ROLES:
            remedy = "To have its round ends, set format to 3 in data/levels.plist. Otherwise draw it as a rectangle."
        self._report.warn(location, cause, remedy)

    def warn_of_unknown_shape(self, shape: str, role: Role, location: SourceLocation) -> None:
        cause = f"Bomber doesn't know the shape {quoted(shape)}, and reads this {role} as the rectangle around it."
        self._report.warn(location, cause, "Draw it as a rectangle or an ellipse.")

    def check_drawn_size(
        self, role: Role, outline: Outline, tile_info: TileInfo | None, location: SourceLocation
    ) -> None:
        """Warns if an object that counts on only one cell was drawn over several."""
        length_cells = max(outline.width / self._tiled.tilewidth, outline.height / self._tiled.tileheight)
        if length_cells < SEVERAL_CELLS or role not in FILLING_ROLES:
            return
        if tile_info is None:  # The object is a shape, not a tile.
            cause = f"This {role} is drawn over several cells, but counts only on this one."
            remedy = "Make it cover the middle of each cell. View > Snapping > Snap to Grid helps with that."
            self._report.warn(location, cause, remedy)
        elif outline.width > tile_info.size_px[0] or outline.height > tile_info.size_px[1]:
            cause = f"This {role}'s tile is stretched over several cells, but counts only on this one."
            self._report.warn(location, cause, f'Use a tile for each cell, or a rectangle with the class "{role}".')

    def record_ignored_object(
        self, map_object: TiledObject, layer: TiledElement, cell: Cell, layer_location: SourceLocation
    ) -> None:
        """Records a shape or text that does nothing, to warn of later. Hidden ones and notes are skipped."""
        shape = getattr(map_object, "shape", "") or "rectangle"
        # `type` is the object's class, and `groups` has the names of the group layers that this layer is in.
        names = map_object.name, map_object.type, layer.name, getattr(layer, "groups", "")
        # An area or a point with a name and no class is taken to be the designer's label for that place.
        is_a_label = map_object.name and not map_object.type and shape not in ("text", *LINE_SHAPES)
        if is_a_label or not (map_object.visible and layer.visible) or any(map(is_called_a_note, filter(None, names))):
            return
        if shape == "text":
            cause = "Text on a map is not shown in the game."
            remedy = 'Use a trigger with a property "say", give the level a hint, or draw the words as a picture.'
        elif shape in LINE_SHAPES:
            cause = f"A {shape} does nothing in the game: it is not drawn, it blocks nobody, and nobody follows it."
            remedy = 'Name it in an enemy\'s property "route". Paint walls as tiles on the layer "objects".'
        else:
            has = f"The class {quoted(map_object.type)} means nothing here" if map_object.type else "It has no class"
            cause = f"This {shape} does nothing in the game. {has}."
            remedy = 'Give it a class such as "start", "enemy", "item", "brick", "terrain" or "trigger".'
        self._ignored[layer_location, cause, f"{remedy} {IF_A_NOTE}"].append((map_object.id, cell))

    def warn_of_ignored_objects(self) -> None:
        for (location, cause, remedy), ids_and_cells in self._ignored.items():
            (first_id, _cell), *others = ids_and_cells
            which = f"object {first_id}" + (f" and {len(others)} more like it" if others else "")
            self._report.warn(location.at(which).at_cells({cell for _id, cell in ids_and_cells}), cause, remedy)

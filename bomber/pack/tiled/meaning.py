"""What tiles and objects paint on the cells."""

from pytmx import TiledElement, TiledMap, TiledObject

from bomber.model.grid import DIRECTION_NAMES, Cell, name_of
from bomber.model.pack import MOST_ENEMIES
from bomber.model.problem import Place, Report, refusal
from bomber.model.roles import MARKERS, SPECIAL_FLOORS, Role
from bomber.model.words import quoted
from bomber.pack.painting import Painting
from bomber.pack.schema import Kinds
from bomber.pack.spelling import match, suggestion
from bomber.pack.tiled.likely_mistakes import KINDS_OF, TILES_ONLY, LikelyMistakes
from bomber.pack.tiled.names import OBJECTS, PROPERTIES, role_named
from bomber.pack.tiled.objects import Outline
from bomber.pack.tiled.palette import Swatch
from bomber.pack.tiled.project import ClassKinds

UNCLASSED_ROLES = {OBJECTS: Role.WALL, PROPERTIES: Role.ITEM}


class Interpreter:
    def __init__(
        self, tiled: TiledMap, kinds: Kinds, class_kinds: ClassKinds, report: Report, mistakes: LikelyMistakes
    ) -> None:
        self.painting, self._class_kinds = Painting(), class_kinds
        self._tiled, self._kinds, self._report, self._mistakes = tiled, kinds, report, mistakes

    def game_tile(
        self, layer_name: str, swatch: Swatch, placeholder: Swatch | None, cells: list[Cell], place: Place
    ) -> Role | None:
        """Paints one tile's cells on a game layer, and says as what. None is decoration."""
        is_placeholder_again = placeholder is not None and swatch.tiled_gid == placeholder.tiled_gid
        role = swatch.role or UNCLASSED_ROLES.get(layer_name) or (Role.EXIT if is_placeholder_again else None)
        self._mistakes.of_tile(swatch, role, place.at_cells(cells))
        if layer_name == OBJECTS and is_placeholder_again and not swatch.role:
            self._report.error(
                place.at_cells(cells),
                "This is the same tile as the brick placeholder at (0, 0), so it could be a wall or a brick.",
                'Give the tile the class "brick" or "wall" in its tileset.',
            )
        if role in SPECIAL_FLOORS:
            self._paint_floor(swatch, cells, place)
        if role is None or role is Role.FLOOR or role in SPECIAL_FLOORS:
            return None
        self._mistakes.of_size(swatch, role, place.at_cells(cells))
        self._paint(role, swatch.kind, cells, place)
        return role

    def scenery_tile(self, swatch: Swatch, cells: list[Cell], place: Place) -> None:
        if swatch.class_name or swatch.properties or swatch.own_kind:
            self._mistakes.of_tile(swatch, swatch.role, place.at_cells(cells))
        if swatch.role in SPECIAL_FLOORS:
            self._paint_floor(swatch, cells, place)

    def thing(
        self, thing: TiledObject, layer: TiledElement, swatch: Swatch | None, outline: Outline, place: Place
    ) -> Role | None:
        """Paints an object's cells, and says as what. None is decoration, or a note."""
        shape, middle = getattr(thing, "shape", ""), outline.middle_cell(self._tiled)
        place = place.at(f"object {thing.id}")
        if shape == "text":
            return None
        classes = [name for name in (thing.type, swatch and swatch.class_name) if name]
        # A note may well be called "exit", so only a marker goes by its name.
        by_name = role if (role := role_named(thing.name or "")) in MARKERS else None
        role = next((each for each in map(role_named, classes) if each not in (None, Role.FLOOR)), by_name)
        self._mistakes.of_object(thing, role, place.at_cells([middle]))
        if role is None or role in TILES_ONLY:
            labels = [*classes, thing.name] if thing.name else classes
            self._mistakes.of_idle_object(labels, layer, swatch is not None, place.at_cells([middle]))
        elif shape in ("polygon", "polyline"):
            self._report.error(place, f"This {role} is a {shape}.", "Use a point, a rectangle or a tile.")
        else:
            is_area = swatch is None and role is not Role.START
            cells = (outline.covered_cells(self._tiled, shape == "ellipse") if is_area else []) or [middle]
            if 0 <= cells[0][0] < self._tiled.width and 0 <= cells[0][1] < self._tiled.height:
                self._paint(role, self._kind_of(thing, swatch, role, place), cells, place)
                if role is Role.START:
                    self._mistakes.note_start(thing.name or "", middle)
                return role
            self._report.error(place.at_cells(cells), f"This {role} lies outside the map.", "Move it inside.")
        return None

    def _kind_of(self, thing: TiledObject, swatch: Swatch | None, role: Role, place: Place) -> str:
        """Its property, else its tile's, else its name if that is a kind's, else its class's default."""
        if role not in KINDS_OF:
            return ""
        own, name = getattr(thing, "kind", None), thing.name or ""
        by_class = self._class_kinds.get((thing.type or "").casefold()) or (swatch and swatch.kind)
        kind = own or (swatch and swatch.own_kind) or match(name, list(self._kinds[KINDS_OF[role]]))
        kind = kind or (own is None and by_class) or ""
        self._mistakes.of_object_name(name, role, kind, place)
        return kind

    def _paint_floor(self, swatch: Swatch, cells: list[Cell], place: Place) -> None:
        assert swatch.role
        self._mistakes.of_size(swatch, swatch.role, place.at_cells(cells))
        kind = swatch.kind.casefold() or f"tile {swatch.tiled_gid}"
        if swatch.role is Role.CONVEYOR:
            if (drawn := match(swatch.kind or "right", DIRECTION_NAMES)) is None:
                cause = f"A conveyor's kind is the way that its picture points, not {quoted(swatch.kind)}."
                self._report.error(place.at_cells(cells), cause, suggestion(swatch.kind, DIRECTION_NAMES))
            kind = name_of(swatch.tile.flips.turn(DIRECTION_NAMES[drawn or "right"]))
        for cell in cells:
            self.painting.paint(swatch.role, cell, kind)

    def _paint(self, role: Role, kind_name: str, cells: list[Cell], place: Place) -> None:
        kind = None
        if kind_name and (what := KINDS_OF.get(role)):
            kind = match(kind_name, self._kinds[what])
            if kind is None:
                cause = f"There is no {what} {quoted(kind_name)}."
                cause += " It is a class's default in the Tiled project." * (kind_name in self._class_kinds.values())
                self._report.error(place.at_cells(cells), cause, suggestion(kind_name, self._kinds[what]))
            elif role is Role.ENEMY and len(cells) > MOST_ENEMIES:
                raise refusal(place, f"This is {len(cells):,} enemies, and the limit is {MOST_ENEMIES}.", "Use fewer.")
            elif taken := [cell for cell in cells if self.painting.cells[role].get(cell) not in (None, kind)]:
                self._report.error(place.at_cells(taken), f"There is another {role} here.", "Move one of them.")
        for cell in cells:
            self.painting.paint(role, cell, kind)

"""What tiles and objects paint on the cells, with warnings where that is surely not what was meant."""

from collections.abc import Collection

from pytmx import TiledMap, TiledObject

from bomber.model.grid import DIRECTION_NAMES, Cell
from bomber.model.problem import Place, Report, quoted
from bomber.model.template import FLOORS, MARKERS, Role
from bomber.pack.painting import Painting
from bomber.pack.schema import Kinds
from bomber.pack.spelling import match, suggestion
from bomber.pack.tables import ENEMY, ITEM
from bomber.pack.tiled.names import OBJECTS, PROPERTIES, role_like, role_named
from bomber.pack.tiled.objects import Outline
from bomber.pack.tiled.palette import Swatch


class Interpreter:
    def __init__(self, tiled: TiledMap, kinds: Kinds, report: Report) -> None:
        self.painting = Painting()
        self._on_scenery: list[tuple[Role, list[Cell], Place]] = []
        self._tiled, self._kinds, self._report = tiled, kinds, report

    def game_tile(
        self, layer_name: str, swatch: Swatch, placeholder: Swatch | None, cells: list[Cell], place: Place
    ) -> Role | None:
        """Paints one tile's cells on a game layer, and says as what. None is decoration."""
        is_placeholder_again = placeholder is not None and swatch.tiled_gid == placeholder.tiled_gid
        role: Role | None
        if swatch.role:
            role = swatch.role
        elif layer_name == OBJECTS:
            role = Role.WALL
        elif layer_name == PROPERTIES:
            role = Role.ITEM
        else:
            role = Role.EXIT if is_placeholder_again else None

        if not swatch.role:
            self._warn_of_a_slip(swatch.class_name, "class", place.at_cells(cells))
            if layer_name == OBJECTS and is_placeholder_again:
                self._report.error(
                    place.at_cells(cells),
                    "This is the same tile as the brick placeholder at (0, 0), so it could be a wall or a brick.",
                    'Give the tile the class "brick" or "wall" in its tileset.',
                )
            elif role is not Role.ITEM and match(swatch.kind, [*self._kinds[ITEM], *self._kinds[ENEMY]]):
                self._report.warn(
                    place.at_cells(cells),
                    f"This tile has the kind {quoted(swatch.kind)} but no class, so it is {role or 'decoration'}.",
                    'Give it the class "enemy" or "item".',
                )
        if role in FLOORS:
            self._paint_floor(swatch, cells, place)
            return None
        if role:
            self._paint(role, swatch.kind, cells, place)
        return role

    def scenery_tile(self, swatch: Swatch, cells: list[Cell], place: Place) -> None:
        if swatch.role in FLOORS:
            self._paint_floor(swatch, cells, place)
        elif swatch.role:
            self._on_scenery.append((swatch.role, cells, place))

    def warn_of_idle_scenery(self) -> None:
        """For when every layer is painted, as a wall's picture may lie apart from the wall itself."""
        for role, cells, place in self._on_scenery:
            if idle := set(cells) - self.painting.cells[role].keys():
                cause = f"This {role} is on a scenery layer, where it does nothing."
                self._report.warn(place.at_cells(idle), cause, f'Move it to the layer "{OBJECTS}".')

    def thing(self, thing: TiledObject, swatch: Swatch | None, outline: Outline, place: Place) -> Role | None:
        """Paints an object's cells, and says as what. None is decoration, or a note."""
        shape, middle = getattr(thing, "shape", ""), outline.middle_cell(self._tiled)
        place = place.at(f"object {thing.id}")
        if shape == "text":
            return None
        classes = [name for name in (thing.type, swatch and swatch.class_name) if name]
        # A note may well be called "exit", so only a marker goes by its name.
        by_name = role if (role := role_named(thing.name or "")) in MARKERS else None
        role = next(filter(None, map(role_named, classes)), by_name)
        if role is None:
            for name in (*classes, thing.name):
                self._warn_of_a_slip(name, "name or class", place.at_cells([middle]), MARKERS)
        elif role is Role.WALL or role in FLOORS:
            cause = f"As an object, this {role} does nothing."
            self._report.warn(place.at_cells([middle]), cause, f'Paint it as a tile on the layer "{OBJECTS}".')
        elif shape in ("polygon", "polyline"):
            self._report.error(place, f"This {role} is a {shape}.", "Use a point, a rectangle or a tile.")
        else:
            is_area = swatch is None and role is not Role.START
            cells = (outline.covered_cells(self._tiled, shape == "ellipse") if is_area else []) or [middle]
            if 0 <= cells[0][0] < self._tiled.width and 0 <= cells[0][1] < self._tiled.height:
                self._paint(role, getattr(thing, "kind", "") or (swatch.kind if swatch else ""), cells, place)
                return role
            self._report.error(place.at_cells(cells), f"This {role} lies outside the map.", "Move it inside.")
        return None

    def _paint_floor(self, swatch: Swatch, cells: list[Cell], place: Place) -> None:
        assert swatch.role
        kind = swatch.kind.casefold() or f"tile {swatch.tiled_gid}"
        if swatch.role is Role.CONVEYOR:
            if (drawn := match(swatch.kind or "right", DIRECTION_NAMES)) is None:
                cause = f"A conveyor's kind is the way that its picture points, not {quoted(swatch.kind)}."
                self._report.error(place.at_cells(cells), cause, suggestion(swatch.kind, DIRECTION_NAMES))
            turned = swatch.tile.flips.turn(DIRECTION_NAMES[drawn or "right"])
            kind = next(name for name, direction in DIRECTION_NAMES.items() if direction == turned)
        for cell in cells:
            self.painting.paint(swatch.role, cell, kind)

    def _paint(self, role: Role, kind_name: str, cells: list[Cell], place: Place) -> None:
        kind = None
        if kind_name and (what := {Role.ITEM: ITEM, Role.ENEMY: ENEMY}.get(role)):
            kind = match(kind_name, self._kinds[what])
            if kind is None:
                cause = f"There is no {what} {quoted(kind_name)}."
                self._report.error(place.at_cells(cells), cause, suggestion(kind_name, self._kinds[what]))
            elif taken := [cell for cell in cells if self.painting.cells[role].get(cell) not in (None, kind)]:
                self._report.error(place.at_cells(taken), f"There is another {role} here.", "Move one of them.")
        for cell in cells:
            self.painting.paint(role, cell, kind)

    def _warn_of_a_slip(self, name: str, what: str, place: Place, among: Collection[Role] = tuple(Role)) -> None:
        if name and (similar := role_like(name)) in among:
            cause = f"The {what} {quoted(name)} means nothing to the game."
            self._report.warn(place, cause, f"Did you mean {quoted(similar)}?")

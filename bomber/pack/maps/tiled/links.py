"""Finds the objects that others name as their `area`, `target` or `route`, by Tiled's object reference or by name."""

from collections import defaultdict

from pytmx import TiledMap, TiledObject, TiledObjectGroup

from bomber.model.fixtures import Route
from bomber.model.grid import Cell
from bomber.model.problem import SourceLocation
from bomber.model.words import quoted
from bomber.pack import budget
from bomber.pack.maps.routes import route_through
from bomber.pack.maps.tiled.objects import Outline, corner_cells
from bomber.pack.maps.tiled.palette import TilePalette
from bomber.pack.maps.tiled.shapes import LINE_SHAPES
from bomber.pack.maps.tiled.vocabulary import properties_of
from bomber.pack.plist.schema import MistakeError
from bomber.pack.spelling import nearest

LINKING_PROPERTIES = "area", "target", "route"
NO_OBJECT = "0"  # What Tiled saves for an object reference that is not set.

Placed = tuple[TiledObject, TiledObjectGroup]


class ObjectLinks:
    def __init__(self, tiled: TiledMap, palette: TilePalette, location: SourceLocation) -> None:
        self._tiled, self._palette, self._location = tiled, palette, location
        placed = [(each, layer) for layer in tiled.layers if isinstance(layer, TiledObjectGroup) for each in layer]
        self._by_id = {str(map_object.id): [(map_object, layer)] for map_object, layer in placed}
        self._by_name = defaultdict[str, list[Placed]](list)
        for map_object, layer in placed:
            if map_object.name:
                self._by_name[map_object.name.strip().casefold()].append((map_object, layer))
        self._references = {
            value.casefold()
            for owner in (*(map_object for map_object, _layer in placed), *tiled.tile_properties.values())
            for name, value in properties_of(owner).items()
            if name.casefold() in LINKING_PROPERTIES and value not in ("", NO_OBJECT)
        }
        self._cells_named: dict[str, list[Cell]] = {}

    def is_linked_to(self, map_object: TiledObject) -> bool:
        return not self._references.isdisjoint([str(map_object.id), (map_object.name or "").strip().casefold()])

    def cells(self, reference: str) -> list[Cell] | None:
        """The cells of the object, or of all the objects with that name, or None if the reference is not set."""
        if reference == NO_OBJECT:
            return None
        if (key := reference.casefold()) not in self._cells_named:
            cells = {cell for placed in self.objects(reference) for cell in self._cells_of(*placed)}
            self._cells_named[key] = [
                (x, y) for x, y in cells if 0 <= x < self._tiled.width and 0 <= y < self._tiled.height
            ]
        if not self._cells_named[key]:
            raise MistakeError("That object lies outside the map.", "Move it inside.")
        return self._cells_named[key]

    def route(self, reference: str, start: Cell, walker_size: int) -> Route | None:
        """The route along the line with that id or name, or None if the reference is not set.

        `walker_size` is the walker's width in cells. Its cell, `start`, matters only to the routes of text maps.
        """
        if reference == NO_OBJECT:
            return None
        budget.spend(budget.OBJECT_CELLS, len(named := self.objects(reference)), self._location)
        lines = [(each, layer) for each, layer in named if getattr(each, "shape", "") in LINE_SHAPES]
        if not lines:
            raise MistakeError("This object is no polyline or polygon.", "Draw the route with Insert Polygon.")
        if len(lines) > 1:
            raise MistakeError(f"{len(lines)} lines are called {quoted(reference)}.", "Give each its own name.")
        return self._route_along(*lines[0], walker_size)

    def objects(self, reference: str) -> list[Placed]:
        if found := self._by_id.get(reference) or self._by_name.get(reference.casefold()):
            return found
        if reference.isdecimal():
            raise MistakeError(f"The map has no object {reference[:12]}.", "It may have been deleted. Pick another.")
        similar = nearest(reference, self._by_name)
        remedy = f"Did you mean {quoted(similar)}?" if similar else "Give an object that name."
        raise MistakeError(f"The map has no object called {quoted(reference)}.", remedy)

    def _route_along(self, line: TiledObject, layer: TiledObjectGroup, walker_size: int = 1) -> Route:
        """The route along a line. A large walker's middle follows the line, and the route is for its top left cell."""
        points = corner_cells(line, layer, self._tiled, shift_cells=-(walker_size - 1) / 2)
        budget.spend(budget.OBJECT_CELLS, len(points), self._location)
        return route_through(points, is_a_loop=line.shape == "polygon")

    def _cells_of(self, map_object: TiledObject, layer: TiledObjectGroup) -> list[Cell]:
        if (shape := getattr(map_object, "shape", "")) in LINE_SHAPES:
            cells = self._route_along(map_object, layer).cells
            budget.spend(budget.OBJECT_CELLS, len(cells), self._location)
            return list(cells)
        tile_info = self._palette.tile_info(map_object.gid) if map_object.gid else None
        outline = Outline.of(map_object, tile_info).moved(layer.x, layer.y)
        budget.spend(budget.OBJECT_CELLS, outline.cells_to_search(self._tiled), self._location)
        # A tile object counts only on the cell under its middle, and so does a shape that covers no cell.
        return (not tile_info and outline.covered_cells(self._tiled, shape)) or [outline.middle_cell(self._tiled)]

"""The edits that any map takes, in a designer's terms. A subclass knows how its format stores them.

A *thing* is one object on a cell, such as a wall or an item, with its properties. An *area* is a zone, a slot or a
trigger, with its cells. A trigger's *target* is the cells that it acts on, if they are not its own.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from bomber.model.grid import (
    DIRECTION_NAMES,
    TOP_LEFT_CELL,
    Cell,
    all_cells,
    direction_name,
    in_reading_order,
    rectangle,
)
from bomber.model.problem import SourceLocation, ValidationError, validation_error
from bomber.model.roles import SLOT_AND_ZONE_ROLES, Role
from bomber.pack.documents.things import Area, Thing, normalised, things_after_painting
from bomber.pack.maps.conventions import Conventions
from bomber.pack.maps.map_size import MOST_CELLS_PER_SIDE

ThingsByCell = Mapping[Cell, Sequence[Thing]]
RoutePoints = tuple[Cell, ...]  # The corners of a route. One that ends where it began is a loop.


class Clipping(NamedTuple):
    """A part of a map that has been copied, with its top left cell at (0, 0)."""

    cells: frozenset[Cell]
    things: ThingsByCell
    areas: Sequence[Area] = ()
    routes: Mapping[Cell, RoutePoints] = {}

    def shifted(self, by: Cell) -> "Clipping":
        def moved(cell: Cell) -> Cell:
            return cell[0] + by[0], cell[1] + by[1]

        return Clipping(
            frozenset(map(moved, self.cells)),
            {moved(cell): things for cell, things in self.things.items()},
            [
                Area(area.thing, frozenset(map(moved, area.cells)), frozenset(map(moved, area.target)))
                for area in self.areas
            ],
            {moved(walker): tuple(map(moved, points)) for walker, points in self.routes.items()},
        )


class NeedsTiledMapError(ValidationError):
    """A text map can't hold this, so it must be converted to a .tmx first."""


class NeedsNewerFormatError(ValidationError):
    """The pack states a format from before this existed, so that must be raised first."""


class MapDocument(ABC):
    """A map that can be edited. An impossible edit raises a ValidationError, and cells outside the map are ignored."""

    width: int
    height: int

    def __init__(self, location: SourceLocation, conventions: Conventions) -> None:
        self.location, self.conventions = location, conventions

    @abstractmethod
    def at(self, cell: Cell) -> tuple[Thing, ...]:
        """The things on a cell, apart from areas."""

    @abstractmethod
    def areas(self) -> list[Area]:
        """The zones, slots and triggers."""

    @abstractmethod
    def routes(self) -> dict[Cell, RoutePoints]:
        """The routes, by the cell of the enemy that walks each."""

    def things(self) -> dict[Cell, tuple[Thing, ...]]:
        return {cell: things for cell in all_cells(self.width, self.height) if (things := self.at(cell))}

    def paint(self, thing: Thing, cells: Iterable[Cell]) -> None:
        """Puts a thing on each cell, in place of whatever can't share a cell with it."""
        assert thing.role not in (*SLOT_AND_ZONE_ROLES, Role.TRIGGER), "these are added with add_area"
        thing = normalised(thing, self.conventions)
        new_cells = (cell for cell in self._inside(cells) if thing not in self.at(cell))
        self._set_things({cell: things_after_painting(self.at(cell), thing, self.conventions) for cell in new_cells})

    def erase(self, cells: Iterable[Cell], role: Role | None = None) -> None:
        """Removes the things on the cells, or only those of one role. Areas and scenery stay."""
        self._set_things(
            {cell: [old for old in self.at(cell) if role and old.role is not role] for cell in self._inside(cells)}
        )

    def add_area(self, area: Area) -> None:
        self._replace_area(old=None, new=self._checked(area))

    def change_area(self, old: Area, new: Area) -> None:
        """Replaces `old`, which is one of `areas()`, with `new`."""
        if (new := self._checked(new)) != old:
            self._replace_area(old, new)

    def remove_area(self, area: Area) -> None:
        self._replace_area(old=area, new=None)

    def set_route(self, walker: Cell, points: Sequence[Cell]) -> None:
        """Gives the enemy on a cell a route through the points, or takes its route away if there are none."""
        if not any(thing.role is Role.ENEMY for thing in self.at(walker)):
            raise validation_error(self.location.at_cells([walker]), "No enemy is here.", "Paint one first.")
        inside = tuple(map(self._nearest_inside, points))
        # A route needs two different points, so a lone point is joined to the walker's own cell.
        route = inside if len(set(inside)) > 1 or inside[:1] in ((), (walker,)) else (walker, *inside)
        if route != self.routes().get(walker, ()):
            self._set_route(walker, route if len(set(route)) > 1 else ())

    def move(self, cells: Iterable[Cell], by: Cell) -> None:
        """Moves the things on the cells, and the areas that lie wholly in them. It stops at the map's edge."""
        if chosen := self._inside(cells):
            (left, top), (right, bottom) = bounds(chosen)
            dx, dy = max(-left, min(by[0], self.width - 1 - right)), max(-top, min(by[1], self.height - 1 - bottom))
            if dx or dy:
                self._rearrange(chosen, lambda cell: (cell[0] + dx, cell[1] + dy))

    def mirror(self, cells: Iterable[Cell] | None = None, upside_down: bool = False) -> None:
        """Flips the cells from left to right, or upside down. With no cells, it flips the map with its scenery."""
        if chosen := self._inside(all_cells(self.width, self.height) if cells is None else cells):
            (left, top), (right, bottom) = bounds(chosen)

            def flipped(cell: Cell) -> Cell:
                return (cell[0], top + bottom - cell[1]) if upside_down else (left + right - cell[0], cell[1])

            self._rearrange(chosen, flipped)
            if cells is None:
                self._mirror_scenery(upside_down)

    def resize(self, width: int, height: int, shift: Cell = TOP_LEFT_CELL) -> None:
        """Changes the size. Everything moves by `shift`, and what is then outside is removed."""
        if not 1 <= min(width, height) <= max(width, height) <= MOST_CELLS_PER_SIDE:
            cause = f"A map's sides are from 1 to {MOST_CELLS_PER_SIDE} cells, not {width}×{height}."
            raise validation_error(self.location, cause, "Choose another size.")
        if (width, height, shift) == (self.width, self.height, TOP_LEFT_CELL):
            return
        kept = frozenset(self._inside(rectangle((-shift[0], -shift[1]), width, height)))
        for area in self.areas():
            if area.cells & kept:
                self.change_area(area, Area(area.thing, area.cells & kept, area.target & kept))
            else:
                self.remove_area(area)
        for walker, points in self.routes().items():
            # A walker that is cut off gets no points, which removes its route.
            self.set_route(walker, [point for point in points if point in kept and walker in kept])
        self.erase(set(all_cells(self.width, self.height)) - kept)
        self._resize(width, height, shift)

    def copy(self, cells: frozenset[Cell]) -> Clipping:
        """The things on the cells, with their routes and the areas that lie wholly in them."""
        # An enemy's `route` property refers to its own map, so it is dropped, and the route's points are copied below.
        things = {
            cell: [thing.with_settings(route=None) for thing in self.at(cell)] for cell in in_reading_order(cells)
        }
        areas = [area for area in self.areas() if area.cells <= cells]
        routes = {walker: points for walker, points in self.routes().items() if walker in cells}
        (left, top), _bottom_right = bounds(cells)
        return Clipping(cells, things, areas, routes).shifted((-left, -top))

    def paste(self, clipping: Clipping, corner: Cell) -> frozenset[Cell]:
        """Replaces the things under a clipping, and returns its cells. What falls outside the map is left out."""
        clipping = clipping.shifted(corner)
        self._set_things({cell: clipping.things[cell] for cell in self._inside(clipping.things)})
        for area in clipping.areas:
            if self._inside(area.cells) and area not in self.areas():
                self.add_area(area)
        for walker in self._inside(clipping.routes):
            self.set_route(walker, clipping.routes[walker])
        return frozenset(self._inside(clipping.cells))

    def copy_from(self, other: "MapDocument") -> None:
        """Paints all that another map of the same size has."""
        self.paste(other.copy(frozenset(all_cells(other.width, other.height))), TOP_LEFT_CELL)

    @abstractmethod
    def _set_things(self, things_by_cell: ThingsByCell) -> None:
        """Makes each cell hold exactly those things."""

    @abstractmethod
    def _replace_area(self, old: Area | None, new: Area | None) -> None: ...

    @abstractmethod
    def _set_route(self, walker: Cell, points: RoutePoints) -> None: ...

    @abstractmethod
    def _resize(self, width: int, height: int, shift: Cell) -> None:
        """Resizes a map that has no thing or area on the cells that it loses."""

    @abstractmethod
    def _mirror_scenery(self, upside_down: bool) -> None: ...

    def _rearrange(self, cells: Collection[Cell], moved: Callable[[Cell], Cell]) -> None:
        """Takes the things on the cells to where `moved` maps each cell, with their routes and whole areas."""
        chosen, areas, routes = frozenset(cells), self.areas(), self.routes()
        things_by_cell: dict[Cell, tuple[Thing, ...]] = dict.fromkeys(cells, ())
        new_routes = {}
        for cell in cells:
            for thing in self.at(cell):
                size = self._size_of(thing)
                to = self._nearest_inside(_moved_square(cell, size, moved))
                things_by_cell[to] = (*things_by_cell.get(to, ()), _turned(thing, moved))
                if thing.role is Role.ENEMY and cell in routes:
                    new_routes[to] = [_moved_square(at, size, moved) if at in chosen else at for at in routes[cell]]
        self._set_things(things_by_cell)
        for walker, points in new_routes.items():
            self.set_route(walker, points)
        changes = []
        for area in areas:
            own, target = (
                frozenset(map(moved, part)) if part <= chosen else part for part in (area.cells, area.target)
            )
            new = Area(_turned(area.thing, moved) if area.cells <= chosen else area.thing, own, target)
            if new != area:
                changes.append((area, new))
        self._replace_areas(changes)

    def _replace_areas(self, changes: Sequence[tuple[Area, Area]]) -> None:
        """Replaces them one by one. A subclass overrides this if a moved area could merge with one yet to move."""
        for old, new in changes:
            self._replace_area(old, new)

    def _size_of(self, thing: Thing) -> int:
        return self.conventions.enemy_sizes.get(thing.kind, 1) if thing.role is Role.ENEMY else 1

    def _checked(self, area: Area) -> Area:
        """The area in its normal spelling, cut to fit the map. Raises a ValidationError if it can't be used."""
        assert area.thing.role in (*SLOT_AND_ZONE_ROLES, Role.TRIGGER), "other things are painted"
        if not (cells := frozenset(self._inside(area.cells))):
            raise validation_error(self.location, f"This {area.thing.role} covers no cell.", "Draw it on the map.")
        if area.thing.role is Role.SLOT and not area.thing.kind:
            raise validation_error(self.location, "A slot needs a kind.", "Choose a folder of pieces for it.")
        # The properties `area` and `target` only link to cells, which the `Area` holds itself.
        thing = normalised(area.thing.with_settings(area=None, target=None), self.conventions)
        return Area(thing, cells, frozenset(self._inside(area.target if thing.role is Role.TRIGGER else ())))

    def _inside(self, cells: Iterable[Cell]) -> list[Cell]:
        return in_reading_order({(x, y) for x, y in cells if 0 <= x < self.width and 0 <= y < self.height})

    def _nearest_inside(self, cell: Cell) -> Cell:
        return max(0, min(cell[0], self.width - 1)), max(0, min(cell[1], self.height - 1))


def bounds(cells: Collection[Cell]) -> tuple[Cell, Cell]:
    """The top left and bottom right cells of the rectangle around the cells."""
    columns, rows = zip(*cells, strict=True)
    return (min(columns), min(rows)), (max(columns), max(rows))


def size_of(cells: Collection[Cell]) -> tuple[int, int]:
    """The width and height of the rectangle around the cells."""
    (left, top), (right, bottom) = bounds(cells)
    return right - left + 1, bottom - top + 1


def _moved_square(corner: Cell, size: int, moved: Callable[[Cell], Cell]) -> Cell:
    """The new top left cell of a square, which after a flip is another of its corners."""
    return bounds([moved(corner), moved((corner[0] + size - 1, corner[1] + size - 1))])[0]


def _turned(thing: Thing, moved: Callable[[Cell], Cell]) -> Thing:
    """The thing with its direction, if it has one, flipped as `moved` flips the cells."""
    if (direction := DIRECTION_NAMES.get(thing.get("direction"))) is None:
        return thing
    (x, y), (next_x, next_y) = moved(TOP_LEFT_CELL), moved(direction)
    return thing.with_settings(direction=direction_name((next_x - x, next_y - y)))

"""Adds, moves and removes the objects of a Tiled map, and knows which are on each cell.

A *link* is the id or name by which an object refers to the shapes of its route, its target or the rest of its area.
An object that shows a tile has a `gid`, which is Tiled's number for that tile.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import count

from bomber.model.grid import Cell, rectangle
from bomber.model.roles import SLOT_AND_ZONE_ROLES, SPECIAL_FLOORS, Role
from bomber.pack.documents.map_document import RoutePoints, bounds
from bomber.pack.documents.markup import Tag, new_tag
from bomber.pack.documents.things import BOOLEAN_PROPERTIES, NEUTRAL_VALUES, NUMBER_PROPERTIES, Area, Thing, from_raw
from bomber.pack.documents.tiled_file import TiledFile, is_visible, nudge, number_text, offset_px, set_property
from bomber.pack.documents.tiled_meanings import MapObject
from bomber.pack.maps.conventions import Conventions
from bomber.pack.maps.painting_builder import RawThing
from bomber.pack.maps.tiled.links import LINKING_PROPERTIES
from bomber.pack.maps.writing import rectangles_of

AREA_ROLES = *SLOT_AND_ZONE_ROLES, Role.TRIGGER


class TiledObjects:
    def __init__(
        self, file: TiledFile, conventions: Conventions, objects: Iterable[MapObject], layer_name: str = "marks"
    ) -> None:
        """New objects go on the layer called `layer_name`."""
        self._file, self._conventions, self._layer_name = file, conventions, layer_name
        self.all: list[MapObject] = []
        self._ids: set[str] = set()
        self._by_cell = defaultdict[Cell, list[MapObject]](list)
        for each in objects:
            self._register(each)

    def at(self, cell: Cell) -> list[MapObject]:
        """The objects that put a thing on the cell, apart from areas."""
        return self._by_cell.get(cell, [])

    def add(self, thing: Thing, cells: Collection[Cell]) -> MapObject:
        """Adds an object over a rectangle of cells. A thing that came from an object keeps all else that it had."""
        original = thing.read_from
        if isinstance(original, MapObject) and self._can_copy_for(original, thing):
            new = self._add_copy(original, cells)
            self.set_settings(new, thing)
            return new
        written = _as_written(thing)
        tag = self._new_object(name=thing.kind or thing.role.value, type=written.role.value)
        self._cover(tag, cells)
        defaults = self._conventions.with_class_defaults(written.role)
        if written.kind or defaults.get("kind"):
            set_property(tag, "kind", written.kind)
        self._write_settings(
            tag, written, from_raw(RawThing(written.role, kind="", settings=defaults), self._conventions)
        )
        if thing == Thing(Role.WALL):  # A wall is read from an object only if it has a chance.
            set_property(tag, "chance", "1", type_="float")
        return self._register(MapObject(tag, self._layer(), thing, list(cells)))

    def remove(self, old: MapObject) -> None:
        old.layer.remove(old.tag)
        self.all.remove(old)
        self._ids.discard(old.tag.get("id"))
        for cell in old.cells:
            if old in self.at(cell):
                self._by_cell[cell].remove(old)

    def remove_from(self, old: MapObject, cells: Collection[Cell]) -> None:
        """Takes an object off some cells. What is left of it becomes one object for each rectangle."""
        self.remove(old)
        for part in rectangles(set(old.cells).difference(cells)):
            self._add_copy(old, part)

    def reshape(self, old: MapObject, cells: Collection[Cell], keeps_its_shape: bool) -> None:
        """Puts an area on other cells. They are a rectangle, or else its old shape in a new place.

        Only the tag changes, so `old.cells` is out of date until the objects are read again.
        """
        if keeps_its_shape:
            (x, y), (old_x, old_y) = min(cells), min(old.cells)
            self._shift(old.tag, (x - old_x, y - old_y))
        else:
            self._cover(old.tag, cells)

    def set_settings(self, old: MapObject, thing: Thing) -> None:
        assert old.thing
        if thing.kind != old.thing.kind:
            set_property(old.tag, "kind", thing.kind)
        self._write_settings(old.tag, thing, old.thing)
        is_now_a_plain_wall = thing == Thing(Role.WALL) and old.thing != thing
        if is_now_a_plain_wall:  # A wall is read from an object only if it has a chance.
            set_property(old.tag, "chance", "1", type_="float")
        old.thing = replace(thing, read_from=old)

    def add_tile(self, role: Role, gid: int, cell: Cell) -> None:
        """Adds an object that shows a tile. Tiled places it by its bottom edge."""
        tag = self._new_object(type=role.value)
        self._cover(tag, [(cell[0], cell[1] + 1)])
        tag.set("gid", gid)
        self._register(MapObject(tag, self._layer(), Thing(role), [cell]))

    def add_area(self, area: Area) -> None:
        # An object covers one rectangle, so its `area` property links to shapes that cover the rest.
        own, *others = rectangles(area.cells)
        area_link = self.add_shapes("area", [cell for part in others for cell in part])
        self.add(area.thing.with_settings(area=area_link, target=self.add_shapes("target", area.target)), own)

    def add_shapes(self, property_name: str, cells: Collection[Cell]) -> str:
        """Marks any cells with plain rectangles, and returns the value that makes the property refer to them."""
        if not cells:
            return ""
        name, tags = self._unused_name(property_name), []
        for part in rectangles(cells):
            tags.append(self._new_object(name=name))
            self._cover(tags[-1], part)
            self._register(MapObject(tags[-1], self._layer(), thing=None, cells=()))
        return tags[0].get("id") if len(tags) == 1 else name

    def add_route(self, points: RoutePoints, walker_size: int) -> str:
        """Draws a line for the walker's middle, and returns the value of a `route` that refers to it."""
        (width, height), (first_x, first_y), is_a_loop = self._file.cell_px, points[0], points[0] == points[-1]
        left, top = (first_x + walker_size / 2) * width, (first_y + walker_size / 2) * height
        tag = self._new_object(name=self._unused_name("route"), x=number_text(left), y=number_text(top))
        corners = (f"{(x - first_x) * width},{(y - first_y) * height}" for x, y in points[: -1 if is_a_loop else None])
        tag.add(new_tag("polygon" if is_a_loop else "polyline", points=" ".join(corners)))
        self._register(MapObject(tag, self._layer(), thing=None, cells=()))
        return tag.get("id")

    def links(self) -> set[str]:
        """The ids and names that objects give as their area, target or route."""
        linking = (each.thing for each in self.all if each.thing and each.thing.settings)
        return {thing.get(name).casefold() for thing in linking for name in LINKING_PROPERTIES} - {""}

    def remove_unlinked(self, earlier_links: set[str]) -> None:
        """Removes the plain shapes that one of `earlier_links` referred to, and that nothing links to any more."""
        links = self.links()
        if not (lost := earlier_links - links):
            return
        for each in [each for each in self.all if not (each.thing or each.tag.get("gid"))]:
            if not lost.isdisjoint(_references_to(each)) and links.isdisjoint(_references_to(each)):
                self.remove(each)

    def scenery(self) -> list[MapObject]:
        """The objects that mean nothing to the game, and that no other object links to."""
        links = self.links()
        return [each for each in self.all if not each.thing and links.isdisjoint(_references_to(each))]

    def _can_copy_for(self, original: MapObject, thing: Thing) -> bool:
        """Whether a copy of the object can stand for the thing. One with a picture can't take a new direction."""
        old = original.thing
        if old is None or (old.role, old.kind) != (thing.role, thing.kind) or original.layer not in self._file.layers():
            return False
        return old.get("direction") == thing.get("direction") or not any(map(original.tag.get, ("gid", "template")))

    def _add_copy(self, original: MapObject, cells: Collection[Cell]) -> MapObject:
        """A copy of an object, on other cells. It takes over the id if the object has been removed."""
        tag = original.layer.add(original.tag.copy())
        if tag.get("id") in self._ids:
            tag.set("id", self._file.next_id("nextobjectid"))
        if len(cells) == len(original.cells) == 1:
            (x, y), (old_x, old_y) = min(cells), original.cells[0]
            self._shift(tag, (x - old_x, y - old_y))
        else:
            self._cover(tag, cells)
        return self._register(MapObject(tag, original.layer, original.thing, list(cells)))

    def _shift(self, tag: Tag, by: Cell) -> None:
        nudge(tag, by[0] * self._file.cell_px[0], by[1] * self._file.cell_px[1])

    def _cover(self, tag: Tag, cells: Collection[Cell]) -> None:
        """Makes the object an upright rectangle over the cells."""
        assert tag.parent
        (left, top), (right, bottom) = bounds(cells)
        (width, height), (dx, dy) = self._file.cell_px, offset_px(tag.parent)
        box = {"x": left * width - dx, "y": top * height - dy}
        box |= {"width": (right - left + 1) * width, "height": (bottom - top + 1) * height}
        # None removes an attribute.
        tag.update({name: number_text(value) for name, value in box.items()} | {"rotation": None, "gid": None})
        for shape in tag.tags("ellipse", "capsule", "point"):
            tag.remove(shape)

    def _write_settings(self, tag: Tag, thing: Thing, old: Thing) -> None:
        """Writes the properties that differ from `old`, which is what the object means so far."""
        defaults = from_raw(
            RawThing(thing.role, kind="", settings=self._conventions.with_class_defaults(thing.role)), self._conventions
        )
        for name in sorted({name for name, _value in set(thing.settings) ^ set(old.settings)}):
            # A value that may come from the class, a tile or a template can't just be removed. It is overridden with
            # the neutral value, which means the same as none.
            is_inherited = defaults.get(name) or tag.get("gid") or tag.get("template")
            value = thing.get(name) or (NEUTRAL_VALUES.get(name, "") if is_inherited else None)
            set_property(tag, name, value, _type_of(name, value or ""))

    def _new_object(self, **attributes: object) -> Tag:
        return self._layer().add(new_tag("object", id=self._file.next_id("nextobjectid"), **attributes))

    def _layer(self) -> Tag:
        """The layer for new objects. It is added if the map has none of that name that is visible and unmoved."""
        for layer in self._file.root.tags("objectgroup"):
            if layer.get("name") == self._layer_name and is_visible(layer) and offset_px(layer) == (0, 0):
                return layer
        return self._file.add_object_layer(self._layer_name)

    def _unused_name(self, word: str) -> str:
        taken = {each.tag.get("name").strip().casefold() for each in self.all} | self.links()
        return next(name for name in (f"{word} {number}" for number in count(1)) if name not in taken)

    def _register(self, new: MapObject) -> MapObject:
        self.all.append(new)
        self._ids.add(new.tag.get("id"))
        if new.thing:
            new.thing = replace(new.thing, read_from=new)
            if new.thing.role not in AREA_ROLES:
                for cell in new.cells:
                    self._by_cell[cell].append(new)
        return new


def rectangles(cells: Collection[Cell]) -> list[Sequence[Cell]]:
    """Splits the cells into rectangles, and gives the cells of each."""
    return [rectangle(corner, width, height) for corner, width, height in rectangles_of(list(cells))]


def _as_written(thing: Thing) -> Thing:
    """The thing with the class that its object needs. Conveyor, ice and teleporter are classes only for tiles."""
    if thing.role not in SPECIAL_FLOORS:
        return thing
    # A teleporter's kind is the name of its pair, which plain terrain keeps as its signal.
    return Thing(Role.TERRAIN, thing.role.value, thing.settings).with_settings(signal=thing.kind)


def _references_to(each: MapObject) -> tuple[str, str]:
    """The two values by which a link can refer to the object: its id and its name."""
    return each.tag.get("id"), each.tag.get("name").strip().casefold()


def _type_of(name: str, value: str) -> str | None:
    """The type that Tiled gives a property, or None for text."""
    if name in LINKING_PROPERTIES and value.isdecimal():
        return "object"
    if name in BOOLEAN_PROPERTIES and value in ("true", "false"):
        return "bool"
    return "float" if name in NUMBER_PROPERTIES and value.replace(".", "", 1).isdecimal() else None

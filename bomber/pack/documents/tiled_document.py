"""Edits a Tiled map. A thing becomes a tile where it can, and otherwise an object.

A *game layer* has one of the names that give its tiles a meaning, such as "objects". A *link* is the id or name by
which an object refers to the shapes of its route, its target or the rest of its area.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator
from pathlib import Path

from bomber.language import _
from bomber.model.grid import TOP_LEFT_CELL, Cell, all_cells
from bomber.model.problem import Problem, SourceLocation, validation_error
from bomber.model.roles import SPECIAL_FLOORS, Role
from bomber.pack import paths
from bomber.pack.documents import built_in_tiles
from bomber.pack.documents.map_document import MapDocument, NeedsNewerFormatError, RoutePoints, ThingsByCell
from bomber.pack.documents.markup import Tag, new_tag
from bomber.pack.documents.things import CELL_LINK_PROPERTIES, Area, Thing
from bomber.pack.documents.tile_layer import EditableTileLayer
from bomber.pack.documents.tiled_file import TiledFile, nudge, relative_link
from bomber.pack.documents.tiled_meanings import FLIP_HORIZONTAL, FLIP_VERTICAL, MapObject, Meanings
from bomber.pack.documents.tiled_objects import AREA_ROLES, TiledObjects, rectangles
from bomber.pack.documents.tiled_tiles import TiledTiles
from bomber.pack.maps.conventions import ROLES_SINCE_FORMAT_2, ROLES_SINCE_FORMAT_3, Conventions
from bomber.pack.maps.names import game_layer_named
from bomber.pack.maps.properties import PROPERTIES_SINCE_FORMAT_3


class TiledDocument(MapDocument):
    """A .tmx map that can be edited.

    `new_files` gathers the built-in tilesets that edits have needed. Save them into the pack along with the map.
    `unsaved` are such files that the map may link to already.
    """

    def __init__(
        self, data: bytes, path: Path, pack: Path, conventions: Conventions, unsaved: Collection[Path] = ()
    ) -> None:
        super().__init__(SourceLocation(path), conventions)
        self._file, self._pack = TiledFile(data, path), pack
        self.width, self.height = self._file.width, self._file.height
        self.new_files: dict[Path, bytes] = {}
        self._unsaved = set(unsaved)
        self._read_all()

    def to_bytes(self) -> bytes:
        return self._file.to_bytes()

    def at(self, cell: Cell) -> tuple[Thing, ...]:
        things = dict.fromkeys([*self._tiles.at(cell), *(each.thing for each in self._objects.at(cell) if each.thing)])
        # An object can give a chance to the tile under it, and then the two are one thing.
        by_chance = {thing.with_settings(chance=None) for thing in things if thing.get("chance")}
        return tuple(thing for thing in things if thing not in by_chance)

    def areas(self) -> list[Area]:
        return [area for _object, area in self._areas()]

    def routes(self) -> dict[Cell, RoutePoints]:
        walkers = ((each.thing, each.cells) for each in self._objects.all if each.thing and each.thing.get("route"))
        return {
            cell: points
            for thing, cells in walkers
            if (points := self._object_meanings.route(thing.get("route"), self._size_of(thing)))
            for cell in cells
        }

    def _set_things(self, things_by_cell: ThingsByCell) -> None:
        links = self._objects.links()
        self._remove_and_add(things_by_cell)
        self._objects.remove_unlinked(links)

    def _remove_and_add(self, things_by_cell: ThingsByCell) -> None:
        """Removes what the cells should no longer have, and adds what they lack.

        A thing with a chance may be stored as two: a plain tile, and an object that gives it the chance. The plain one
        stays for as long as that pair does. If the plain thing itself is now wanted, it is removed and added afresh.
        """
        changes = {
            cell: (old, things) for cell, things in things_by_cell.items() if set(old := self.at(cell)) != set(things)
        }
        lost = defaultdict[MapObject, list[Cell]](list)
        for cell, (old, things) in changes.items():
            kept = {*things, *(thing.with_settings(chance=None) for thing in things if thing in old)}
            for thing in list(self._tiles.at(cell)):
                if thing not in kept or (thing not in old and thing in things):
                    self._tiles.remove(thing, cell)
            for each in self._objects.at(cell):
                if each.thing not in kept or (each.thing not in old and each.thing in things):
                    lost[each].append(cell)
        for each, cells in lost.items():
            self._objects.remove_from(each, cells)
        for cell, (old, things) in changes.items():
            for thing in things:
                if thing not in old:
                    self._add(thing, cell)
        self._flush_tiles()

    def _add(self, thing: Thing, cell: Cell) -> None:
        self._check_the_format(thing)
        # A thing that was read from an object stays an object, so that it keeps its look and its notes.
        if isinstance(thing.read_from, MapObject) or not self._tiles.add(thing, cell):
            self._add_as_an_object(thing, cell)

    def _add_as_an_object(self, thing: Thing, cell: Cell) -> None:
        # Objects can be walls since format 2, and conveyors, ice or teleporters since format 3.
        if thing.role is Role.WALL:
            self._require_format(2)
        elif thing.role in SPECIAL_FLOORS:
            self._require_format(3)
        self._objects.add(thing, [cell])

    def _flush_tiles(self) -> None:
        self._tiles.flush()
        if wall := self._tiles.remove_a_misread_corner():
            self._add_as_an_object(wall, TOP_LEFT_CELL)  # As a tile, it would be taken for a placeholder.

    def _replace_area(self, old: Area | None, new: Area | None) -> None:
        found, links = self._object_of(old) if old else None, self._objects.links()
        if new:
            self._check_the_format(new.thing)
            if new.thing.role is not Role.TRIGGER and len(rectangles(new.cells)) > 1:
                cause = f"A {new.thing.role} is a rectangle."
                raise validation_error(self.location.at_cells(new.cells), cause, "Draw several side by side.")
        if found and old and new and old.thing.role is new.thing.role:
            self._change_in_place(found, old, new)
        else:
            if found:
                self._objects.remove(found)
            if new:
                self._objects.add_area(new)
        self._objects.remove_unlinked(links)
        self._read_objects()

    def _change_in_place(self, found: MapObject, old: Area, new: Area) -> None:
        """Changes an area's object rather than replacing it, so that it keeps its id and other properties."""
        assert found.thing
        area_link, target = found.thing.get("area"), found.thing.get("target")
        if new.cells != old.cells:
            # The object covers the whole area if that has only moved, or else one rectangle. Links cover the rest.
            own = new.cells if _have_the_same_shape(found.cells, new.cells) else rectangles(new.cells)[0]
            self._objects.reshape(found, own, keeps_its_shape=_have_the_same_shape(found.cells, own))
            area_link = self._objects.add_shapes("area", new.cells.difference(own))
        if new.target != old.target:
            target = self._objects.add_shapes("target", new.target)
        self._objects.set_settings(found, new.thing.with_settings(area=area_link, target=target))

    def _set_route(self, walker: Cell, points: RoutePoints) -> None:
        enemy = next(thing for thing in self.at(walker) if thing.role is Role.ENEMY)
        self._require_format(3)  # Routes came with format 3.
        routed = enemy.with_settings(route=self._objects.add_route(points, self._size_of(enemy)) if points else None)
        self._set_things({walker: [routed if thing == enemy else thing for thing in self.at(walker)]})
        self._read_objects()

    def _resize(self, width: int, height: int, shift: Cell) -> None:
        file, (dx, dy), (cell_width, cell_height) = self._file, shift, self._file.cell_px
        # The tiles at the old and the new (0, 0) could be mistaken for placeholders, or the other way round.
        corners = {cell: self.at(cell) for cell in self._inside([TOP_LEFT_CELL, (-dx, -dy)])}
        links = self._objects.links()
        self._remove_and_add(dict.fromkeys(corners, ()))
        gids = {layer: self._resized_tiles(layer, width, height, shift) for layer in file.tile_layers}
        file.resize(width, height, gids)
        self.width, self.height = width, height
        for layer in file.layers():
            for tag in layer.tags("object"):
                nudge(tag, dx * cell_width, dy * cell_height)
            if layer.name == "imagelayer":
                nudge(layer, dx * cell_width, dy * cell_height, ("offsetx", "offsety"))
        self._read_all()
        self._set_things({(x + dx, y + dy): things for (x, y), things in corners.items() if things})
        self._objects.remove_unlinked(links)

    def _resized_tiles(self, layer: EditableTileLayer, width: int, height: int, shift: Cell) -> dict[Cell, int]:
        """A layer's tiles after a resize. The ground goes on in its pattern, and a placeholder stays at (0, 0)."""
        # The background is the tile that erasing leaves: the usual floor on a layer that holds the ground, or else 0.
        old, background = layer.by_cell(), self._tiles.background_gids.get(layer, 0)
        if placeholder := self._tiles.placeholders.get(layer):
            old[TOP_LEFT_CELL] = background

        def gid_for_a_new_cell(x: int, y: int) -> int:
            near = _wrapped_into(x, self.width), _wrapped_into(y, self.height)
            return old[near] if background and not self._tiles.thing_on(layer, near) else background

        sources = {(x, y): (x - shift[0], y - shift[1]) for x, y in all_cells(width, height)}
        gids = {cell: old[source] if source in old else gid_for_a_new_cell(*source) for cell, source in sources.items()}
        if placeholder:
            gids[TOP_LEFT_CELL] = placeholder
        elif game_layer_named(layer.name) and shift != (0, 0):
            # A tile that moved here would be taken for a placeholder. `_resize` puts the cell's things back.
            gids[TOP_LEFT_CELL] = background
        return gids

    def _mirror_scenery(self, upside_down: bool) -> None:
        (cell_width, cell_height), right, bottom = self._file.cell_px, self.width - 1, self.height - 1
        for layer in self._file.tile_layers:
            if not game_layer_named(layer.name):
                gids = layer.by_cell()
                painted = {cell for cell in gids if self._tiles.thing_on(layer, cell)}
                mirrored = {}
                for x, y in gids.keys() - painted:
                    source = (x, bottom - y) if upside_down else (right - x, y)
                    gid = self._tiles.background_gids.get(layer, 0) if source in painted else gids[source]
                    flip_bit = FLIP_VERTICAL if upside_down else FLIP_HORIZONTAL
                    mirrored[x, y] = gid ^ flip_bit if gid else 0  # The XOR toggles the flip. 0 is an empty cell.
                layer.update(mirrored)
        self._read_objects()
        for each in self._objects.scenery():
            if not each.tag.tags("polygon", "polyline"):
                middle_x, middle_y = each.middle_px
                across, down = self.width * cell_width - 2 * middle_x, self.height * cell_height - 2 * middle_y
                nudge(each.tag, *((0, down) if upside_down else (across, 0)))
        self._read_all()

    def _areas(self) -> Iterator[tuple[MapObject, Area]]:
        for each in self._objects.all:
            if each.thing and each.thing.role in AREA_ROLES:
                other_cells, target = (
                    frozenset(self._object_meanings.cells(each.thing.get(name))) for name in CELL_LINK_PROPERTIES
                )
                yield (
                    each,
                    Area(each.thing.with_settings(area=None, target=None), other_cells.union(each.cells), target),
                )

    def _object_of(self, area: Area) -> MapObject:
        return next(each for each, other in self._areas() if other == area)

    def _check_the_format(self, thing: Thing) -> None:
        """Raises an error if the pack's format is older than the one that added the thing's role or properties."""
        has_a_format_3_property = any(
            name in PROPERTIES_SINCE_FORMAT_3.get(thing.role, ()) for name, _value in thing.settings
        )
        # A conveyor is exempt, since it had a direction before format 3 too.
        if thing.role in ROLES_SINCE_FORMAT_3 or (has_a_format_3_property and thing.role is not Role.CONVEYOR):
            self._require_format(3)
        elif thing.role in ROLES_SINCE_FORMAT_2 or thing.get("chance"):
            self._require_format(2)

    def _require_format(self, number: int) -> None:
        if self.conventions.format < number:
            cause = _(
                "This needs format {needed}, and the pack has {format}.", needed=number, format=self.conventions.format
            )
            remedy = _("Raise the pack's format. Older versions of the game then can't open it.")
            raise NeedsNewerFormatError(Problem(self.location, cause, remedy))

    def _add_tileset_for(self, thing: Thing) -> bool:
        """Adds a built-in tileset that has a tile for the thing, and returns whether there was one to add."""
        cell_width, _cell_height = self._file.cell_px
        tileset = built_in_tiles.tileset_for(thing, self._pack, cell_width, self.conventions)
        if tileset is None or tileset in map(self._source_of, self._file.root.tags("tileset")):
            return False
        self.new_files |= built_in_tiles.missing_files(tileset)
        self._unsaved.add(tileset)
        first_gid = self._meanings(with_objects=False).unused_gid
        self._file.add_tileset(new_tag("tileset", firstgid=first_gid, source=relative_link(self._file.path, tileset)))
        self._tiles.meanings = self._meanings(with_objects=False)
        return True

    def _source_of(self, tileset: Tag) -> Path:
        return paths.normalised(self._file.path.parent / paths.with_forward_slashes(tileset.get("source")))

    def _meanings(self, with_objects: bool) -> Meanings:
        """Reads the map without its tile layers, which would take the longest."""

        def without_tiles(tag: Tag) -> Tag:
            if tag.name == "tileset" and (source := self._source_of(tag)) in self._unsaved:
                return new_tag("tileset", firstgid=tag.get("firstgid"), source=built_in_tiles.existing_copy_of(source))
            names = ("tileset", "group", "objectgroup") if with_objects else ("tileset",)
            return tag.with_only(map(without_tiles, tag.tags(*names))) if tag.name in ("map", "group") else tag.copy()

        return Meanings(str(without_tiles(self._file.root)), self._file.path, self.conventions)

    def _read_objects(self) -> None:
        self._object_meanings = self._meanings(with_objects=True)
        layers = [layer for layer in self._file.layers() if layer.name == "objectgroup"]
        self._objects = TiledObjects(self._file, self.conventions, self._object_meanings.objects(layers))

    def _read_all(self) -> None:
        self._read_objects()
        self._tiles = TiledTiles(self._file, self._object_meanings, self.conventions, self._add_tileset_for)


def _have_the_same_shape(one: Collection[Cell], other: Collection[Cell]) -> bool:
    """Whether two sets of cells have the same shape, wherever they are."""
    (x, y), (other_x, other_y) = min(one), min(other)
    return {(column - x + other_x, row - y + other_y) for column, row in one} == set(other)


def _wrapped_into(position: int, length: int) -> int:
    """The position inside a map that one outside it repeats. A chequered ground stays chequered."""
    return position if 0 <= position < length else position % max(1, length - length % 2)

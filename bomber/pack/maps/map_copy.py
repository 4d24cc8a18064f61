"""Edits a copy of a Tiled map and saves it elsewhere. Whatever the game doesn't read is left as it is."""

import filecmp
import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from bomber.model.grid import Cell, all_cells
from bomber.model.problem import SourceLocation
from bomber.model.roles import Role
from bomber.pack import BUILT_IN, files, paths
from bomber.pack.maps.names import OBJECTS, game_layer_named
from bomber.pack.maps.tiled.layer_data import read_gids
from bomber.pack.maps.tiled.tidy import TEMPLATE_GID_SPAN
from bomber.pack.maps.writing import Values
from bomber.pack.paths import pack_around

TILED_TYPES: dict[type, str] = {float: "float", bool: "bool"}  # Any other property is a string.


class MapCopy:
    def __init__(self, source: Path) -> None:
        self._source = source
        self._root = root = files.read_xml(source)
        self.size = int(root.attrib["width"]), int(root.attrib["height"])
        self._layers = _layers_in(root)
        self._new_objects = Element("objectgroup")
        self._gids = {
            layer: dict(zip(all_cells(*self.size), read_gids(layer, *self.size, SourceLocation(source)), strict=True))
            for layer in self._layers
            if layer.tag == "layer"
        }

    def tile_layers(self) -> list[tuple[str, dict[Cell, int]]]:
        """Each tile layer's name and its tile IDs (gids) by cell. Changing those dictionaries changes the copy."""
        return [(layer.get("name", ""), gids) for layer, gids in self._gids.items()]

    def game_layer(self, name: str) -> dict[Cell, int]:
        return next(gids for layer_name, gids in self.tile_layers() if game_layer_named(layer_name) == name)

    def erase_tiles(self, order: int, cells: Iterable[Cell]) -> None:
        """Empties cells of the layer at position `order` in the drawing order."""
        self._gids[self._layers[order]] |= dict.fromkeys(cells, 0)

    def erase_objects(self, positions: Iterable[tuple[int, int]]) -> None:
        """Removes objects, each given as its layer's position in the drawing order and its index in that layer."""
        map_objects = [
            (self._layers[order], self._layers[order].findall("object")[index]) for order, index in positions
        ]
        for layer, map_object in map_objects:
            layer.remove(map_object)

    def embed(self, path: Path, suffix: str) -> int:
        """Embeds a tileset in the map, with `suffix` added to its teleporters' names, and returns its first gid."""
        tileset, others = files.read_xml(path), self._root.findall("tileset")
        # The last tileset's size is not known here, so a wide span of gids is left free for it.
        first_gid = max((int(other.get("firstgid", 1)) for other in others), default=0) + TEMPLATE_GID_SPAN
        tileset.set("firstgid", str(first_gid))
        for image in tileset.iter("image"):
            image.set("source", str(path.with_name(image.attrib["source"])))
        for name in tileset.iterfind(f"tile[@type='{Role.TELEPORTER}']/properties/property"):
            name.attrib["value"] += suffix
        self._root.insert(list(self._root).index(others[-1]) + 1 if others else 0, tileset)
        return first_gid

    def add_tile_layer(self, name: str, gids: dict[Cell, int]) -> None:
        """Adds a tile layer just below the "objects" layer, which holds the walls."""
        objects = next(layer for layer in self._gids if game_layer_named(layer.get("name", "")) == OBJECTS)
        parent = next(element for element in self._root.iter() if objects in element)
        layer = Element("layer", id=self._next_id("nextlayerid", len(self._layers)), name=name)
        parent.insert(list(parent).index(objects), layer)
        self._gids[layer] = gids

    def add_object_layer(self, name: str) -> None:
        """Adds the layer that the next objects go on."""
        layer_id = self._next_id("nextlayerid", len(self._layers))
        self._new_objects = SubElement(self._root, "objectgroup", id=layer_id, name=name)

    def add_rectangle(
        self, name: str, role: Role | None, properties: Values, corner: Cell, width: int = 1, height: int = 1
    ) -> None:
        map_object = self._add_object(name, role, corner, (width, height))
        holder = SubElement(map_object, "properties") if properties else map_object
        for key, value in properties.items():
            written = {"name": key, "value": "true" if value is True else str(value)}
            SubElement(
                holder, "property", written | ({"type": TILED_TYPES[type(value)]} if type(value) in TILED_TYPES else {})
            )

    def add_tile_object(self, role: Role, gid: int, cell: Cell) -> None:
        # Tiled places a tile object by its bottom edge.
        self._add_object("", role, (cell[0], cell[1] + 1), (1, 1)).set("gid", str(gid))

    def add_line(self, name: str, points: Sequence[tuple[float, float]]) -> None:
        """Adds a polyline through these points, which are measured in cells."""
        written = " ".join(",".join(self._in_px(point)) for point in points)
        SubElement(self._add_object(name, None, (0, 0), (0, 0)), "polyline", points=written)

    def _add_object(self, name: str, role: Role | None, corner: Cell, size: tuple[int, int]) -> Element:
        attributes = {"id": self._next_id("nextobjectid", fallback=10_000), "name": name, "type": role or ""}
        attributes |= zip(("x", "y", "width", "height"), (*self._in_px(corner), *self._in_px(size)), strict=True)
        return SubElement(self._new_objects, "object", {key: value for key, value in attributes.items() if value})

    def _in_px(self, cells: tuple[float, float]) -> tuple[str, str]:
        width, height = int(self._root.attrib["tilewidth"]), int(self._root.attrib["tileheight"])
        return str(cells[0] * width), str(cells[1] * height)

    def saved_as(self, destination: Path) -> bytes:
        """The map's XML, with its layers as CSV and its paths relative to `destination`. Nothing is written to disk."""
        root, (width, height) = self._root, self.size
        root.attrib |= {"width": str(width), "height": str(height), "infinite": "0"}
        for layer, gids in self._gids.items():
            layer.attrib |= {"width": str(width), "height": str(height)}
            layer[:] = [child for child in layer if child.tag != "data"]
            rows = (",".join(str(gids.get((x, y), 0)) for x in range(width)) for y in range(height))
            SubElement(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
        for element in root.iter():
            for name in {"source", "template"} & {name for name, value in element.attrib.items() if value}:
                element.set(name, _path_from(destination, self._source.parent / paths.portable(element.attrib[name])))
        ElementTree.indent(root, " ")
        saved: bytes = ElementTree.tostring(root, "UTF-8", xml_declaration=True)
        return saved + b"\n"

    def _next_id(self, counter: str, fallback: int) -> str:
        """Takes the next ID from one of the map's counters. If the map lacks it, IDs start after `fallback`."""
        given = self._root.get(counter, "")
        number = int(given) if given.isdecimal() else fallback + 1
        self._root.set(counter, str(number + 1))
        return str(number)


def _layers_in(parent: Element) -> list[Element]:
    """The layers under `parent` in drawing order, including those inside groups."""
    layers = []
    for child in parent:
        if child.tag == "group":
            layers += _layers_in(child)
        elif child.tag in ("layer", "imagelayer", "objectgroup"):
            layers.append(child)
    return layers


def _path_from(destination: Path, target: Path) -> str:
    """The path by which a map saved at `destination` should refer to the file `target`."""
    target, pack = target.resolve(), pack_around(destination)
    # Prefer the pack's own identical copy of a built-in file, because that is shared along with the pack.
    with suppress(ValueError, OSError):
        if pack and filecmp.cmp(target, copy := pack / target.relative_to(BUILT_IN.resolve())):
            target = copy.resolve()
    # On Windows there is no relative path to another drive, so the absolute one stays.
    with suppress(ValueError):
        target = Path(os.path.relpath(target, Path(os.path.realpath(destination)).parent))
    return target.as_posix()

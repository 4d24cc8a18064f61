"""Edits a copy of a Tiled map and saves it elsewhere. Whatever the game doesn't read is left as it is."""

import filecmp
import os
from collections.abc import Iterable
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
from bomber.pack.paths import pack_around

Mark = tuple[Role, Cell, str]  # An object to add to the map: its role, its cell, and its kind or "".


class MapCopy:
    def __init__(self, source: Path) -> None:
        self._source = source
        self._root = root = files.read_xml(source)
        self.size = int(root.attrib["width"]), int(root.attrib["height"])
        self._layers = _layers_in(root)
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

    def add_marks(self, name: str, marks: list[Mark], brick_gid: int) -> None:
        """Adds an object layer with one object for each mark. Bricks show the tile `brick_gid`, unless that is 0."""
        root = self._root
        layer = SubElement(root, "objectgroup", id=self._next_id("nextlayerid", len(self._layers)), name=name)
        width, height = int(root.attrib["tilewidth"]), int(root.attrib["tileheight"])
        for role, (x, y), kind in marks:
            map_object = SubElement(layer, "object", id=self._next_id("nextobjectid", fallback=10_000), type=role)
            map_object.attrib |= {"x": str(x * width), "y": str(y * height), "width": str(width), "height": str(height)}
            if role is Role.BRICK and brick_gid:
                # Tiled places a tile object by its bottom edge.
                map_object.attrib |= {"gid": str(brick_gid), "y": str((y + 1) * height)}
            else:
                map_object.set("name", kind or role)
            if kind or role is Role.WALL:  # A wall is read from an object only if it has a chance.
                setting = {"name": "kind", "value": kind} if kind else {"name": "chance", "type": "float", "value": "1"}
                SubElement(SubElement(map_object, "properties"), "property", setting)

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

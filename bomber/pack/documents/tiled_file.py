"""The parts of a .tmx file: its tilesets, layers and objects."""

import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from bomber.model.grid import Cell
from bomber.model.problem import SourceLocation
from bomber.model.words import quoted
from bomber.pack import drafts
from bomber.pack.documents.markup import Tag, XmlFile, new_tag
from bomber.pack.documents.tile_layer import EditableTileLayer
from bomber.pack.maps.map_size import check_map_size
from bomber.pack.maps.names import game_layer_named
from bomber.pack.maps.tiled.vocabulary import read_tiled_file

LAYER_TAGS = "layer", "imagelayer", "objectgroup"


class TiledFile:
    """An editable .tmx file. Raises a ValidationError if the file is no Tiled map, or a layer is damaged."""

    def __init__(self, data: bytes, path: Path) -> None:
        self.path, self._location = path, SourceLocation(path)
        # The file is read only to check it.
        with drafts.in_place_of_files({path: data}):
            read_tiled_file(path, root_tag="map")
        self._xml = XmlFile(data, path)
        self.root = self._xml.root
        self.width, self.height = int(self.root.get("width")), int(self.root.get("height"))
        self.cell_px = int(self.root.get("tilewidth")), int(self.root.get("tileheight"))
        check_map_size(self.width, self.height, self._location)
        self._next_ids: dict[str, int] = {}
        self.tile_layers = [self._tile_layer(tag) for tag in self.layers() if tag.name == "layer"]

    def to_bytes(self) -> bytes:
        return self._xml.to_bytes()

    def layers(self) -> list[Tag]:
        """The layers of every sort in drawing order, including those inside groups."""
        return list(_layers_in(self.root))

    def game_layer(self, name: str) -> EditableTileLayer | None:
        return next((layer for layer in self.tile_layers if game_layer_named(layer.name) == name), None)

    def add_tile_layer(self, name: str, below: EditableTileLayer | None) -> EditableTileLayer:
        """Adds an empty layer, encoded like the others, just below another or else on top."""
        parent = (below and below.tag.parent) or self.root
        tag = new_tag("layer", id=self.next_id("nextlayerid"), name=name, width=self.width, height=self.height)
        parent.add(tag, before=below.tag if below else None)
        data_to_imitate = (
            self.tile_layers[0].tag.tags("data")[0] if self.tile_layers else new_tag("data", encoding="csv")
        )
        tag.add(new_tag("data", **{name: data_to_imitate.get(name) or None for name in ("encoding", "compression")}))
        layer = self._tile_layer(tag)
        layer.replace(self.width, self.height, {})
        self.tile_layers.insert(self.tile_layers.index(below) if below else len(self.tile_layers), layer)
        return layer

    def add_object_layer(self, name: str) -> Tag:
        return self.root.add(new_tag("objectgroup", id=self.next_id("nextlayerid"), name=name))

    def add_tileset(self, tileset: Tag) -> None:
        self.root.add(tileset, before=next(iter(self.root.tags("group", *LAYER_TAGS)), None))

    def resize(self, width: int, height: int, gids: Mapping[EditableTileLayer, Mapping[Cell, int]]) -> None:
        """Gives the map another size, and each tile layer its tiles from `gids`, as Tiled's global tile ids."""
        self.width, self.height = width, height
        self.root.update({"width": width, "height": height})
        for layer in self.tile_layers:
            layer.replace(width, height, gids.get(layer, {}))

    def next_id(self, counter: str) -> int:
        """Takes a number from "nextlayerid" or "nextobjectid". It is one that nothing in the map has yet."""
        if counter not in self._next_ids:
            names = ("object",) if counter == "nextobjectid" else ("group", *LAYER_TAGS)
            ids = (tag.get("id") for tag in self.root.descendants() if tag.name in names)
            highest = max(map(int, filter(str.isdecimal, ids)), default=0)
            given = self.root.get(counter)
            self._next_ids[counter] = max(highest + 1, int(given) if given.isdecimal() else 1)
        self._next_ids[counter] += 1
        self.root.set(counter, self._next_ids[counter])
        return self._next_ids[counter] - 1

    def _tile_layer(self, tag: Tag) -> EditableTileLayer:
        location = self._location.at(f"layer {quoted(tag.get('name'))}")
        return EditableTileLayer(tag, self.width, self.height, self.root.get("infinite") == "1", location)


def links_in(root: Tag) -> Iterator[tuple[Tag, str]]:
    """Each tag of a map, tileset or template that refers to another file, with the attribute that does."""
    return ((tag, name) for tag in root.descendants() for name in ("source", "template") if tag.get(name))


def relative_link(referrer: Path, target: Path) -> str:
    """The path by which one file refers to another."""
    with suppress(ValueError):  # On Windows there is no relative path to another drive, so the absolute one stays.
        target = Path(os.path.relpath(target, referrer.parent))
    return target.as_posix()


def is_visible(layer: Tag) -> bool:
    return layer.get("visible") != "0" and (layer.parent is None or is_visible(layer.parent))


def offset_px(layer: Tag) -> tuple[float, float]:
    """How far a layer is moved, by itself and by its groups."""
    x, y = offset_px(layer.parent) if layer.parent else (0, 0)
    return x + float(layer.get("offsetx", "0")), y + float(layer.get("offsety", "0"))


def nudge(tag: Tag, dx: float, dy: float, names: tuple[str, str] = ("x", "y")) -> None:
    """Adds dx and dy to the two attributes that hold a tag's position."""
    for name, distance in zip(names, (dx, dy), strict=True):
        if distance:
            tag.set(name, number_text(float(tag.get(name, "0")) + distance))


def number_text(value: float) -> str:
    """The value as an attribute's text, with at most four decimals and no trailing zeros."""
    return f"{value:.4f}".rstrip("0").rstrip(".")


def set_property(owner: Tag, name: str, value: str | None, type_: str | None = None) -> None:
    """Sets a custom property, whatever the case of its name, or removes it if the value is None."""
    holder = next(iter(owner.tags("properties")), None)
    found = [tag for tag in holder.tags() if tag.get("name").strip().casefold() == name.casefold()] if holder else []
    if value is None:
        for tag in found:
            assert holder
            holder.remove(tag)
        # A <properties> with nothing left in it, not even a comment, is removed too.
        if holder and found and not str(holder).partition(">")[2].rpartition("<")[0].strip():
            owner.remove(holder)
    elif found:
        # If a name is repeated, the game reads its last value.
        found[-1].update({"type": type_, "value": value})
        # Tiled keeps a value of several lines in the tag's contents instead of in the attribute.
        if found[-1].parts:
            found[-1].set_parts([])
    else:
        holder = holder or owner.add(new_tag("properties"), before=next(iter(owner.tags()), None))
        holder.add(new_tag("property", name=name, type=type_, value=value))


def _layers_in(parent: Tag) -> Iterator[Tag]:
    for tag in parent.tags("group", *LAYER_TAGS):
        yield from _layers_in(tag) if tag.name == "group" else [tag]

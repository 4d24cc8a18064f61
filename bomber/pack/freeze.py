"""Writes a dealt level into a copy of its map, which keeps the designer's own tilesets, layers and properties.

Bricks become tiles where they can. What they hide, and the enemies, become named objects on top.
"""

import filecmp
import os
from contextlib import suppress
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from bomber.model.grid import CORNER, Cell, all_cells, in_reading_order
from bomber.model.level import Level
from bomber.model.problem import Place, Report
from bomber.model.roles import Role
from bomber.model.rules import Rules
from bomber.model.template import Template
from bomber.pack import BUILT_IN, files
from bomber.pack.bounds import pack_around
from bomber.pack.plain_look import SAMPLER, built_in_look, floor_samples
from bomber.pack.tables import ENEMY, ITEM
from bomber.pack.tiled import read_tmx
from bomber.pack.tiled.layer_data import read_gids
from bomber.pack.tiled.names import OBJECTS, game_layer_named
from bomber.pack.tiled.template import Origins

FLOORS_LAYER = "floors"
Mark = tuple[Role, Cell, str]


def frozen_tmx(template: Template, level: Level, rules: Rules, destination: Path) -> bytes:
    is_tiled = template.place.file.suffix.lower() == ".tmx"
    source = template.place.file if is_tiled else SAMPLER
    kinds = {ITEM: rules.items, ENEMY: rules.enemies}
    origins = read_tmx(source, kinds, Report(), lambda: built_in_look().artwork)[1]
    copy, marks = _MapCopy(source), list[Mark]()
    if is_tiled:
        keeps_its_exit = copy.erase_what_the_seed_decided(origins, level)
        bricks = level.bricks - template.bricks
        # The first free cell may be another once the marks are gone.
        marks += [(Role.START, cell, "") for cell in level.starts if cell not in (CORNER, *template.starts)]
    else:
        copy.reshape_sampler(level)
        keeps_its_exit, bricks = False, level.bricks
        marks += [(Role.START, cell, "") for cell in level.starts]
        marks += [(Role.CLEAR, cell, "") for cell in in_reading_order(template.clear)]

    brick, objects = origins.brick, copy.game_layer(OBJECTS)
    for cell in in_reading_order(bricks):
        # A tile with no class would read back as a wall, and one at (0, 0) as the placeholder.
        if brick and brick.role is Role.BRICK and cell != CORNER and not objects.get(cell):
            objects[cell] = brick.tiled_gid
        else:
            marks.append((Role.BRICK, cell, ""))
    marks += [(Role.EXIT, level.exit, "")] if level.exit and not keeps_its_exit else []
    marks += [(Role.ITEM, cell, level.items[cell]) for cell in in_reading_order(level.items)]
    marks += [(Role.ENEMY, cell, level.enemies[cell]) for cell in in_reading_order(level.enemies)]
    copy.add_marks(
        f"seed {level.seed}",
        marks,
        brick.tiled_gid if brick and brick.object_alignment in ("unspecified", "bottomleft") else 0,
    )
    return copy.saved_as(destination)


class _MapCopy:
    def __init__(self, source: Path) -> None:
        self._source = source
        self._root = root = files.parse_xml(files.to_text(files.read_bytes(source), source), source)
        self._size = int(root.attrib["width"]), int(root.attrib["height"])
        self._layers = _layers_in(root)
        self._gids = {
            layer: dict(zip(all_cells(*self._size), read_gids(layer, *self._size, Place(source)), strict=True))
            for layer in self._layers
            if layer.tag == "layer"
        }

    def game_layer(self, name: str) -> dict[Cell, int]:
        return next(gids for layer, gids in self._gids.items() if game_layer_named(layer.get("name", "")) == name)

    def erase_what_the_seed_decided(self, origins: Origins, level: Level) -> bool:
        """All items and enemies go, and every exit but a tile that the seed picked. Says if there is such a tile."""
        decided, keeps_its_exit = (Role.ITEM, Role.ENEMY, Role.EXIT), False
        for order, role, cells in origins.tiles:
            for cell in cells if role in decided else ():
                if role is Role.EXIT and cell == level.exit:
                    keeps_its_exit = True
                else:
                    self._gids[self._layers[order]][cell] = 0
        things = [(self._layers[order], index) for order, index, role in origins.things if role in decided]
        for layer, thing in [(layer, layer.findall("object")[index]) for layer, index in things]:
            layer.remove(thing)
        return keeps_its_exit

    def reshape_sampler(self, level: Level) -> None:
        """Makes of the built-in sampler the map that a text map is drawn as."""
        (width, height), cells = self._size, all_cells(level.width, level.height)
        for layer, gids in self._gids.items():
            name = layer.get("name", "")
            if name == FLOORS_LAYER:
                tiles = {cell: gids[sample] for cell, sample in floor_samples(level).items()}
            elif game_layer_named(name):
                walls = level.walls if game_layer_named(name) == OBJECTS else ()
                tiles = {CORNER: gids[CORNER]}
                tiles |= dict.fromkeys(walls, gids[min(built_in_look().walls)])
            else:
                tiles = {(x, y): gids[x % width, y % height] for x, y in cells}
            self._gids[layer] = tiles
        self._size = level.width, level.height

    def add_marks(self, name: str, marks: list[Mark], brick_gid: int) -> None:
        root = self._root
        layer = SubElement(root, "objectgroup", id=self._next_id("nextlayerid", len(self._layers)), name=name)
        width, height = int(root.attrib["tilewidth"]), int(root.attrib["tileheight"])
        for role, (x, y), kind in marks:
            thing = SubElement(layer, "object", id=self._next_id("nextobjectid", 10_000), type=role)
            thing.attrib |= {"x": str(x * width), "y": str(y * height), "width": str(width), "height": str(height)}
            if role is Role.BRICK and brick_gid:
                thing.attrib |= {"gid": str(brick_gid), "y": str((y + 1) * height)}
            else:
                thing.set("name", kind or role)
            if kind:
                SubElement(SubElement(thing, "properties"), "property", name="kind", value=kind)

    def saved_as(self, destination: Path) -> bytes:
        root, (width, height) = self._root, self._size
        root.attrib |= {"width": str(width), "height": str(height), "infinite": "0"}
        for layer, gids in self._gids.items():
            layer.attrib |= {"width": str(width), "height": str(height)}
            layer[:] = [child for child in layer if child.tag != "data"]
            rows = (",".join(str(gids.get((x, y), 0)) for x in range(width)) for y in range(height))
            SubElement(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
        for element in root.iter():
            for name in {"source", "template"} & {name for name, value in element.attrib.items() if value}:
                element.set(name, _path_from(destination, self._source.parent / files.portable(element.attrib[name])))
        ElementTree.indent(root, " ")
        saved: bytes = ElementTree.tostring(root, "UTF-8", xml_declaration=True)
        return saved + b"\n"

    def _next_id(self, counter: str, fallback: int) -> str:
        given = self._root.get(counter, "")
        number = int(given) if given.isdecimal() else fallback + 1
        self._root.set(counter, str(number + 1))
        return str(number)


def _layers_in(parent: Element) -> list[Element]:
    """In drawing order."""
    layers = []
    for child in parent:
        if child.tag == "group":
            layers += _layers_in(child)
        elif child.tag in ("layer", "imagelayer", "objectgroup"):
            layers.append(child)
    return layers


def _path_from(destination: Path, target: Path) -> str:
    target, pack = target.resolve(), pack_around(destination)
    # A pack's own copy of a built-in tileset travels with it.
    with suppress(ValueError, OSError):
        if pack and filecmp.cmp(target, copy := pack / target.relative_to(BUILT_IN.resolve())):
            target = copy.resolve()
    # On Windows there is no relative way to another drive.
    with suppress(ValueError):
        target = Path(os.path.relpath(target, Path(os.path.realpath(destination)).parent))
    return target.as_posix()

"""Rewrites a map as one self-contained tree: tilesets and object templates inlined, groups flattened, layers in CSV.

A *gid* is Tiled's number for a tile. A tileset's tiles are numbered from its `firstgid`.
"""

import json
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from bomber.model.artwork import tinted
from bomber.model.problem import Report, SourceLocation, validation_error
from bomber.model.words import quoted
from bomber.pack import budget, files, paths
from bomber.pack.maps import map_size
from bomber.pack.maps.tiled.layer_data import HEXAGONAL_TURN, read_gids
from bomber.pack.maps.tiled.vocabulary import RESAVE_REMEDY, colour, properties_of, read_tiled_file, read_tileset
from bomber.pack.media.pictures import read_image

MOST_LAYER_CELLS = 32 * map_size.MOST_CELLS_PER_SIDE**2
TEMPLATE_GID_SPAN = 2**20  # The gids left free for the last tileset when another is added after it.


def read_flattened_map(path: Path, report: Report) -> Element:
    """The map as one self-contained XML tree, which pytmx reads correctly.

    Each layer's `id` becomes its position in drawing order, and its `x` and `y` its offset. Its `groups` attribute
    holds the names of the groups that it was in.
    """
    root, location = read_tiled_file(path, "map"), SourceLocation(path)
    if (orientation := root.get("orientation", "orthogonal")) != "orthogonal":
        remedy = "In Map > Map Properties, set Orientation to Orthogonal."
        raise validation_error(location, f"The map is {orientation}, and Bomber plays on a square grid.", remedy)
    width, height = int(root.attrib["width"]), int(root.attrib["height"])
    map_size.check_map_size(width, height, location)
    layers = list(_flattened(root, Element("group")))
    if (count := sum(1 for layer in layers if layer.tag == "layer")) * width * height > MOST_LAYER_CELLS:
        cause = f"The map has {count:,} tile layers, over the limit of {MOST_LAYER_CELLS:,} cells in all."
        raise validation_error(location, cause, "Merge some layers.")

    budget.spend(budget.LAYER_CELLS, count * width * height, location)
    budget.spend(budget.OBJECTS, sum(len(layer) for layer in layers if layer.tag == "objectgroup"), location)
    root[:] = root.findall("tileset")
    for order, layer in enumerate(layers):
        layer.set("id", str(order))
        here = location.at(f"layer {quoted(layer.get('name'))}")
        with report.collecting_errors():
            if layer.tag == "layer":
                gids = read_gids(layer, width, height, here)
                del layer[:]
                SubElement(layer, "data", encoding="csv").text = ",".join(map(str, gids))
                layer.attrib |= {"width": str(width), "height": str(height)}
            elif layer.tag == "objectgroup":
                layer.set("draworder", layer.get("draworder", "topdown"))  # pytmx's default is not Tiled's.
                for map_object in layer:
                    with report.collecting_errors():
                        _apply_template(map_object, root, path, here.at(f"object {map_object.get('id', 0)}"))
            # Any other layer is an image layer, which is dropped if it is hidden or has no picture.
            elif layer.get("visible") == "0" or layer.find("image[@source!='']") is None:
                continue
            else:
                layer.attrib |= _with_path_and_size(layer.findall("image")[0], path, here).attrib
            root.append(layer)
    for tileset in root.findall("tileset"):
        with report.collecting_errors():
            _inline_tileset(tileset, path, report)
    report.raise_on_errors()
    _trim_tilesets(root)
    return root


def _flattened(parent: Element, inherited: Element) -> Iterator[Element]:
    """The layers in file order, each with its groups' visibility, opacity, tint and offset folded in."""
    for layer in parent:
        if layer.tag == "tileset":
            continue
        red, green, blue, alpha = tinted(
            *(colour(element.get("tintcolor", "ffffff")) for element in (layer, inherited))
        )
        layer.attrib |= {
            "name": layer.get("name", ""),
            "groups": f"{inherited.get('groups', '')} {inherited.get('name', '')}".strip(),
            "visible": str(int(layer.get("visible", 1)) & int(inherited.get("visible", 1))),  # 1 only if both are 1.
            "opacity": str(float(layer.get("opacity", 1)) * float(inherited.get("opacity", 1))),
            "tintcolor": bytes((alpha, red, green, blue)).hex(),
            "x": str(float(layer.attrib.pop("offsetx", 0)) + float(inherited.get("x", 0))),
            "y": str(float(layer.attrib.pop("offsety", 0)) + float(inherited.get("y", 0))),
        }
        yield from _flattened(layer, layer) if layer.tag == "group" else [layer]


def _apply_template(map_object: Element, root: Element, map_path: Path, location: SourceLocation) -> None:
    """Gives an object the attributes and properties of its Tiled object template, except those that it overrides."""
    if name := map_object.attrib.pop("template", ""):
        path = files.find(name, location, "object template", map_path.parent)
        template = read_tiled_file(path, "template")
        original, tileset = template.find("object"), template.find("tileset")
        if original is None:
            raise validation_error(SourceLocation(path), "The template holds no object.", RESAVE_REMEDY)
        if "gid" in original.attrib and tileset is not None:
            source = files.find(tileset.get("source", ""), SourceLocation(path), "tileset", path.parent)
            # The object template numbers its tile from a `firstgid` of its own, so the gid is changed to the map's.
            shift = _first_gid_of(source, root, map_path) - int(tileset.get("firstgid", 1))
            original.set("gid", str(max(0, int(original.attrib["gid"]) + shift)))
        # `properties_of` reads an element's own properties as JSON from its attribute "custom".
        properties = json.dumps(properties_of(original.attrib) | properties_of(map_object.attrib))
        map_object.attrib = original.attrib | map_object.attrib | {"custom": properties}
    if "gid" in map_object.attrib:
        # This flag means nothing on a square grid, but stays set when a hexagonal map is converted.
        map_object.set("gid", str(int(map_object.attrib["gid"]) & ~HEXAGONAL_TURN))


def _first_gid_of(source: Path, root: Element, map_path: Path) -> int:
    """The first gid that the tileset `source` has in the map. The tileset is added if the map lacks it."""
    tilesets = root.findall("tileset")
    for tileset in tilesets:
        name = tileset.get("source")
        if name and paths.are_the_same(files.find(name, SourceLocation(map_path), "tileset", map_path.parent), source):
            return int(tileset.get("firstgid", 1))
    first_gid = max((int(tileset.get("firstgid", 1)) for tileset in tilesets), default=0) + TEMPLATE_GID_SPAN
    SubElement(root, "tileset", firstgid=str(first_gid), source=str(source.resolve()))
    return first_gid


def _inline_tileset(tileset: Element, path: Path, report: Report) -> None:
    first_gid = tileset.get("firstgid", "1")
    if "source" in tileset.attrib:
        path = files.find(tileset.attrib["source"], SourceLocation(path), "tileset", path.parent)
        external = read_tileset(path)
        tileset.attrib, tileset[:] = external.attrib, list(external)
    tileset.attrib.pop("source", None)
    tileset.attrib |= {"firstgid": first_gid, "name": tileset.get("name", path.stem)}
    location = SourceLocation(path).at(f"tileset {quoted(tileset.get('name'))}")
    if not {"tilewidth", "tileheight"} <= tileset.attrib.keys():
        raise validation_error(location, "The tileset has no tile size.", RESAVE_REMEDY)
    for image in tileset.iter("image"):
        with report.collecting_errors():
            _with_path_and_size(image, path, location)
    for tile in tileset.iterfind("tile"):
        # pytmx would overwrite a sub-rectangle's size with its image's, so it is kept as "partwidth" and "partheight".
        tile.attrib |= {f"part{name}": tile.attrib.pop(name) for name in ("width", "height") if name in tile.attrib}


def _with_path_and_size(image: Element, referrer: Path, location: SourceLocation) -> Element:
    """Gives an image its full path and its true size, which is the one that Tiled cuts tiles by."""
    if "source" not in image.attrib:
        raise validation_error(
            location, "An image is embedded in the file, or has no source.", "Save it as a PNG of its own."
        )
    path = files.find(image.attrib["source"], location, "image", referrer.parent).resolve()
    width, height = read_image(path, location).size_px
    image.attrib |= {"source": str(path), "width": str(width), "height": str(height)}
    return image


def _trim_tilesets(root: Element) -> None:
    """Drops the tiles whose gids run into the next tileset's.

    A tileset that has grown since the map was saved would otherwise give its classes to the next one's tiles.
    """
    tilesets = sorted(root.findall("tileset"), key=lambda tileset: int(tileset.attrib["firstgid"]))
    for tileset, following in pairwise(tilesets):
        span = int(following.attrib["firstgid"]) - int(tileset.attrib["firstgid"])
        tileset[:] = [child for child in tileset if child.tag != "tile" or int(child.attrib["id"]) < span]

"""Parses Tiled's XML files, keeping only the tags and attributes that the game reads. Others could confuse pytmx."""

import json
import re
from collections.abc import Callable
from copy import deepcopy
from functools import lru_cache
from pathlib import Path
from xml.etree.ElementTree import Element

from bomber.model.artwork import Colour
from bomber.model.problem import SourceLocation, validation_error
from bomber.model.words import quoted
from bomber.pack import decoding, files

FARTHEST_PX = 10**7
DEEPEST_NESTING = 40
MOST_FRAMES = 256
RESAVE_REMEDY = "Open the file in Tiled and save it again."


def colour(text: str) -> Colour:
    """Parses a colour as Tiled writes it, #AARRGGBB or #RRGGBB, into red, green, blue and alpha."""
    if not re.fullmatch(r"#?([0-9a-fA-F]{2}){3,4}", text):
        raise ValueError(text)
    alpha, red, green, blue = bytes.fromhex(text.removeprefix("#").rjust(8, "f"))
    return red, green, blue, alpha


def _within(parse: Callable[[str], float], least: float, most: float) -> Callable[[str], float]:
    """A function that parses an attribute's text, and raises a ValueError if the number is out of range."""

    def check(text: str) -> float:
        if not least <= (number := parse(text)) <= most:
            raise ValueError(text)
        return number

    return check


# The checks for the attributes in VOCABULARY below.
_INDEX, _SIZE = _within(int, 0, 2**32 - 1), _within(int, 1, 2**31)
_PIXELS, _LENGTH = _within(float, -FARTHEST_PX, FARTHEST_PX), _within(float, 0, FARTHEST_PX)
_DEGREES = _PIXELS  # Any angle will do, so long as it is finite and not huge.
_SHARE, _FLAG = _within(float, 0, 1), _within(int, 0, 1)
_LAYERS = ("layer", "imagelayer", "objectgroup", "group")

Attributes = dict[str, Callable[[str], object]]
_LAYER: Attributes = {
    "name": str,
    "visible": _FLAG,
    "opacity": _SHARE,
    "tintcolor": colour,
    "offsetx": _PIXELS,
    "offsety": _PIXELS,
    "mode": str,
    "type": str,
}

# For each tag, its attributes with their checks ("!" marks a required one), and its children.
VOCABULARY: dict[str, tuple[Attributes, tuple[str, ...]]] = {
    "map": (
        {"!width": _SIZE, "!height": _SIZE, "!tilewidth": _SIZE, "!tileheight": _SIZE, "backgroundcolor": colour,
         "orientation": str, "renderorder": str},
        ("tileset", *_LAYERS),
    ),
    "template": ({}, ("tileset", "object")),
    "tileset": (
        {"firstgid": _SIZE, "source": str, "name": str, "tilewidth": _SIZE, "tileheight": _SIZE, "margin": _INDEX,
         "spacing": _INDEX, "columns": _INDEX, "objectalignment": str, "tilerendersize": str, "fillmode": str},
        ("image", "tile", "tileoffset"),
    ),
    "tileoffset": ({"x": _PIXELS, "y": _PIXELS}, ()),
    "image": ({"source": str, "trans": colour, "format": str}, ()),
    "tile": (
        {"!id": _INDEX, "type": str, "x": _INDEX, "y": _INDEX, "width": _SIZE, "height": _SIZE},
        ("image", "animation"),
    ),
    "animation": ({}, ("frame",)),
    "frame": ({"!tileid": _INDEX, "!duration": _INDEX}, ()),
    "group": (_LAYER, _LAYERS),
    "layer": (_LAYER, ("data",)),
    "imagelayer": (_LAYER | {"repeatx": _FLAG, "repeaty": _FLAG}, ("image",)),
    "objectgroup": (_LAYER | {"draworder": str}, ("object",)),
    "object": (
        {"id": _INDEX, "name": str, "type": str, "template": str, "gid": _INDEX, "visible": _FLAG, "opacity": _SHARE,
         "x": _PIXELS, "y": _PIXELS, "width": _LENGTH, "height": _LENGTH, "rotation": _DEGREES},
        (),
    ),
}  # fmt: skip


def read_tiled_file(path: Path, root_tag: str) -> Element:
    return _parsed(files.read_bytes(path), path, root_tag)


def read_tileset(path: Path) -> Element:
    return deepcopy(_parsed_tileset(files.read_bytes(path), path))


@lru_cache(maxsize=8)
def _parsed_tileset(data: bytes, path: Path) -> Element:
    """Parses a tileset. The result is cached, since a pack's maps share a few tilesets, so callers must copy it."""
    return _parsed(data, path, "tileset")


def _parsed(data: bytes, path: Path, root_tag: str) -> Element:
    text = decoding.to_text(data, path)
    if text.lstrip().startswith("{"):
        suffix = {"map": "tmx", "tileset": "tsx", "template": "tx"}[root_tag]
        remedy = f"In Tiled, save it as an XML {root_tag} (.{suffix}), and use that file instead."
        raise validation_error(
            SourceLocation(path), f"This {root_tag} is in Tiled's JSON format, which is not read.", remedy
        )
    root = decoding.parse_xml(text, path)
    if root.tag != root_tag:
        cause = f"This file holds a <{root.tag}>, not a Tiled {root_tag}."
        raise validation_error(SourceLocation(path), cause, "Check that it is the file you meant.")
    return _known_parts(root, SourceLocation(path), DEEPEST_NESTING)


def _known_parts(element: Element, location: SourceLocation, depth_left: int) -> Element:
    """A copy of an element with only what VOCABULARY lists. Raises a ValidationError for a bad or missing attribute."""
    if element.tag == "data":  # This holds a layer's tiles, and is kept whole.
        return element
    if not depth_left:
        raise validation_error(
            SourceLocation(location.file), f"Groups are nested over {DEEPEST_NESTING} deep.", "Flatten them."
        )
    attributes, children = VOCABULARY[element.tag]
    # Tiled 1.9 writes "class" where every other version writes "type".
    given = {"type": element.attrib["class"]} | element.attrib if "class" in element.attrib else element.attrib
    label = given.get("name") if element.tag != "tile" else given.get("id")
    here = location.at(f"{element.tag} {quoted(label)}") if label else location
    if element.tag == "animation" and len(element) > MOST_FRAMES:
        raise validation_error(
            here, f"The animation has {len(element):,} frames, and the limit is {MOST_FRAMES}.", "Use fewer."
        )
    copy = Element(element.tag)
    for marked_name, check in attributes.items():
        name = marked_name.removeprefix("!")
        if name in given:
            try:
                check(given[name])
            except ValueError:
                raise validation_error(
                    here, f"<{element.tag}> can't have {name}={quoted(given[name])}.", RESAVE_REMEDY
                ) from None
            copy.set(name, given[name])
        elif marked_name.startswith("!"):
            raise validation_error(here, f"<{element.tag}> has no {name}.", RESAVE_REMEDY)
    copy.extend([_known_parts(child, here, depth_left - 1) for child in element if child.tag in children])
    _keep_properties_and_shape(element, copy)
    return copy


def _keep_properties_and_shape(element: Element, copy: Element) -> None:
    """Stores an element's custom properties and shape as attributes of `copy`, which pytmx passes on unchanged."""
    others = {}
    for custom in element.iterfind("properties/property"):
        name, value = custom.get("name", "").strip(), custom.get("value", custom.text or "").strip()
        if name.casefold() == "kind":
            copy.set("kind", value)
        else:
            others[name] = value
    if others:
        copy.set("custom", json.dumps(others))
    if element.tag == "object" and (shapes := [child.tag for child in element if child.tag != "properties"]):
        copy.set("shape", shapes[0])
        if (line := element.find("*[@points]")) is not None:
            copy.set("vertices", line.attrib["points"])
    if element.tag == "tile" and element.find("objectgroup/object") is not None:
        copy.set("collisionshape", "1")


def vertices_of(line: object, most: int) -> list[tuple[float, float]]:
    """The first `most` points of a line, in pixels from its origin. Raises a ValueError if they can't be read."""
    # A line with no points gets one empty point, which fails to unpack and so raises the ValueError.
    points = [point.split(",") for point in getattr(line, "vertices", "").split(maxsplit=most)[:most] or [""]]
    return [(_PIXELS(x), _PIXELS(y)) for x, y in points]


def properties_of(element: object) -> dict[str, str]:
    """The custom properties, apart from "kind", of a pytmx element or of a tile's details."""
    properties: dict[str, str] = json.loads(
        (element if isinstance(element, dict) else vars(element)).get("custom", "{}")
    )
    return properties

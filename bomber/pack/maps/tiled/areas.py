"""Reads slots and zones from their rectangles.

`shape` is the name of the object's shape in Tiled, and is "" for a rectangle. `settings` are the object's properties,
by their names in lower case.
"""

from collections.abc import Mapping

from pytmx import TiledMap

from bomber.model.count import Count
from bomber.model.grid import Cell
from bomber.model.problem import SourceLocation, validation_error
from bomber.model.roles import Role
from bomber.model.template import Slot, Zone
from bomber.model.words import quoted
from bomber.pack.maps.properties import YES_AND_NO
from bomber.pack.maps.tiled.objects import Outline
from bomber.pack.plist import schema


def slot_of(
    outline: Outline, shape: str, kind: str, settings: Mapping[str, str], tiled: TiledMap, location: SourceLocation
) -> Slot:
    cells = _cells(Role.SLOT, outline, shape, tiled, location)
    (left, top), (right, bottom) = cells[0], cells[-1]
    width, height = right - left + 1, bottom - top + 1
    # `cells` ends at the map's edge, so a rectangle that exceeds them by more than a cell must stick out of the map.
    if outline.width > (width + 1) * tiled.tilewidth or outline.height > (height + 1) * tiled.tileheight:
        raise validation_error(location, "This slot reaches outside the map.", "Move it inside.")
    if (may_mirror := YES_AND_NO.get(settings.get("mirror", "true").casefold())) is None:
        raise validation_error(
            location.at("mirror"), f"This is {quoted(settings['mirror'])}, not a yes or no.", "Use true or false."
        )
    return Slot(location, kind, (left, top), width, height, may_mirror)


def zone_of(
    outline: Outline, shape: str, settings: Mapping[str, str], tiled: TiledMap, location: SourceLocation
) -> Zone:
    def count(name: str) -> Count:
        with schema.mistakes_at(location.at(name)):
            return schema.parse_count(settings.get(name.casefold()) or 0, schema.MOST_CELLS)

    cells = frozenset(_cells(Role.ZONE, outline, shape, tiled, location))
    return Zone(location, cells, count("brickCount"), count("itemCount"))


def _cells(role: Role, outline: Outline, shape: str, tiled: TiledMap, location: SourceLocation) -> list[Cell]:
    """The cells that a slot or zone covers. Raises a ValidationError unless it is an upright rectangle over some."""
    if shape or outline.degrees % 360:
        what = f"is {'an' if shape == 'ellipse' else 'a'} {shape}" if shape else "is rotated"
        raise validation_error(location, f"This {role} {what}.", "Draw it as an upright rectangle.")
    if not (cells := outline.covered_cells(tiled)):
        remedy = "Drag it out over the map. View > Snapping > Snap to Grid keeps it on whole cells."
        raise validation_error(location, f"This {role} covers no cell.", remedy)
    return cells

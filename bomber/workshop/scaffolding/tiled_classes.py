"""Every class and property that the game reads, for a Tiled project, so that designers pick from lists."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree

from bomber.model.grid import DIRECTION_NAMES
from bomber.model.problem import Report
from bomber.model.roles import AREAS, BY_CHANCE, COLOURED, COLOURS, Role
from bomber.pack.content import Content
from bomber.pack.maps.pieces import piece_kinds
from bomber.pack.tables.content_tables import ENEMY, ITEM

LISTS_OF_KINDS = {
    Role.ITEM: "Bomber item",
    Role.ENEMY: "Bomber enemy",
    Role.SLOT: "Bomber pieces",
    Role.CONVEYOR: "Bomber direction",
    **dict.fromkeys(COLOURED, "Bomber colour"),
}
OUTLINES = {Role.SLOT: "#00c8ff", Role.ZONE: "#ffb400", Role.ENEMY: "#ff3c3c", Role.START: "#ffffff"}
USUAL_OUTLINE = "#a0a0a4"


class _Member(NamedTuple):
    """One property of a class. `value` is its default, and `list_name` names the list that it is picked from."""

    name: str
    type: str
    value: object
    list_name: str = ""


def property_types(pack: Path, present: Sequence[Mapping[str, Any]]) -> list[Mapping[str, Any]]:
    """Returns the project's types, with the game's lists updated and its classes added where the name is free.

    `present` is the types that the project has already.
    """
    ours = {property_type["name"]: property_type for property_type in (*_lists(pack), *_classes())}
    types = [
        {**property_type, **ours[property_type["name"]]}
        if property_type.get("name") in LISTS_OF_KINDS.values()
        else property_type
        for property_type in present
    ]
    taken = {property_type.get("name", "").casefold() for property_type in present}
    ids = count(max((property_type["id"] for property_type in present), default=0) + 1)
    return types + [
        {"id": next(ids), **property_type} for name, property_type in ours.items() if name.casefold() not in taken
    ]


def object_types() -> bytes:
    """Returns the game's classes as objecttypes.xml, which is where Tiled looked for them before 1.9."""
    root = ElementTree.Element("objecttypes")
    for role in Role:
        object_type = ElementTree.SubElement(root, "objecttype", name=role, color=OUTLINES.get(role, USUAL_OUTLINE))
        for name, type_, value, list_name in _members(role):
            attributes = {"name": name, "type": type_, "default": str(value).lower()}
            ElementTree.SubElement(
                object_type, "property", attributes | ({"propertytype": list_name} if list_name else {})
            )
    ElementTree.indent(root, " ")
    xml: bytes = ElementTree.tostring(root, "UTF-8", xml_declaration=True)
    return xml + b"\n"


def _members(role: Role) -> Iterator[_Member]:
    """Yields the properties of a role's class. Each default means the same as leaving the property out."""
    if role in LISTS_OF_KINDS or role is Role.TELEPORTER:
        yield _Member("kind", "string", "", LISTS_OF_KINDS.get(role, ""))
    if role in BY_CHANCE:
        yield _Member("chance", "float", 1)
    if role is Role.SLOT:
        yield _Member("mirror", "bool", True)
    if role is Role.ZONE:
        yield from (_Member(name, "string", "0") for name in ("brickCount", "itemCount"))  # Strings allow ranges.


def _lists(pack: Path) -> Iterator[dict[str, Any]]:
    names = Content(pack, Report()).names
    values = {
        Role.ITEM: names[ITEM],
        Role.ENEMY: names[ENEMY],
        Role.SLOT: piece_kinds(pack),
        Role.CONVEYOR: list(DIRECTION_NAMES),
        Role.DOOR: list(COLOURS),
    }
    for role, options in values.items():
        yield {"name": LISTS_OF_KINDS[role], "type": "enum", "storageType": "string", "values": ["", *options]}


def _classes() -> Iterator[dict[str, Any]]:
    for role in Role:
        members = [
            {"name": name, "type": type_, "value": value} | ({"propertyType": list_name} if list_name else {})
            for name, type_, value, list_name in _members(role)
        ]
        colour, uses = OUTLINES.get(role, USUAL_OUTLINE), ["object"] if role in AREAS else ["object", "tile"]
        yield {"name": role.value, "type": "class", "color": colour, "useAs": uses, "members": members}

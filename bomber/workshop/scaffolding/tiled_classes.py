"""Every class and property that the game reads, for a Tiled project, so that designers pick from lists.

A *list* is what Tiled calls an enum.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree

from bomber.model.fixtures import When
from bomber.model.grid import DIRECTION_NAMES
from bomber.model.problem import Report
from bomber.model.roles import COLOURED_ROLES, DOOR_COLOURS, SLOT_AND_ZONE_ROLES, Role
from bomber.pack.content import Content
from bomber.pack.maps.pieces import piece_kinds
from bomber.pack.maps.properties import PROPERTIES_OF
from bomber.pack.tables.content_tables import ENEMY, ITEM, TERRAIN

LISTS_OF_KINDS = {
    Role.ITEM: "Bomber item",
    Role.ENEMY: "Bomber enemy",
    Role.SLOT: "Bomber pieces",
    Role.CONVEYOR: "Bomber direction",
    Role.TERRAIN: "Bomber terrain",
    **dict.fromkeys(COLOURED_ROLES, "Bomber colour"),
}
EVENTS = "Bomber event"
LIST_NAMES = *LISTS_OF_KINDS.values(), EVENTS
# For each property that is not free text: its type in Tiled, its default, and the list that it is picked from.
TYPES_OF_PROPERTIES: Mapping[str, tuple[str, object, str]] = {
    "chance": ("float", 1, ""),
    "mirror": ("bool", True, ""),
    **dict.fromkeys(("brickCount", "itemCount"), ("string", "0", "")),  # Strings allow ranges.
    **dict.fromkeys(("seconds", "delay"), ("float", 0, "")),
    **dict.fromkeys(("repeat", "checkpoint"), ("bool", False, "")),
    **dict.fromkeys(("area", "target", "route"), ("object", 0, "")),
    "when": ("string", "", EVENTS),
    "direction": ("string", "", LISTS_OF_KINDS[Role.CONVEYOR]),
    "change": ("string", "", LISTS_OF_KINDS[Role.TERRAIN]),
    "spawn": ("string", "", LISTS_OF_KINDS[Role.ENEMY]),
    "give": ("string", "", LISTS_OF_KINDS[Role.ITEM]),
}
OUTLINES = {
    Role.SLOT: "#00c8ff",
    Role.ZONE: "#ffb400",
    Role.ENEMY: "#ff3c3c",
    Role.START: "#ffffff",
    Role.TRIGGER: "#d264ff",
}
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
    types = [_updated(property_type, ours.get(property_type.get("name"))) for property_type in present]
    taken = {property_type.get("name", "").casefold() for property_type in present}
    ids = count(max((property_type["id"] for property_type in present), default=0) + 1)
    return types + [
        {"id": next(ids), **property_type} for name, property_type in ours.items() if name.casefold() not in taken
    ]


def _updated(present: Mapping[str, Any], ours: Mapping[str, Any] | None) -> Mapping[str, Any]:
    """A type that the project has, with the game's values if it is a list, or with any new properties if a class."""
    if ours and ours["name"] in LIST_NAMES:
        return {**present, **ours}
    if not (ours and present.get("type") == "class"):
        return present
    members = present.get("members", [])
    names = {member["name"].casefold() for member in members}
    # A class with properties that the game doesn't know is the designer's own, and is left alone.
    is_the_games = names <= {member["name"].casefold() for member in ours["members"]}
    lacking = [member for member in ours["members"] if member["name"].casefold() not in names]
    return {**present, "members": [*members, *lacking]} if is_the_games else present


def object_types(root: ElementTree.Element) -> bytes:
    """Returns objecttypes.xml, where Tiled looked for classes before 1.9.

    `root` is that file as it is now. Any of the game's classes and properties that it lacks are added to it.
    """
    present = {object_type.get("name", "").casefold(): object_type for object_type in root}
    for role in Role:
        if (object_type := present.get(role)) is None:
            object_type = ElementTree.SubElement(root, "objecttype", name=role, color=OUTLINES.get(role, USUAL_OUTLINE))
        names, members = {member.get("name", "") for member in object_type}, list(_members(role))
        is_the_games = names <= {member.name for member in members}
        for name, type_, value, list_name in members:
            if is_the_games and name not in names:
                attributes = {"name": name, "type": type_, "default": str(value).lower()}
                listed = {"propertytype": list_name} if list_name else {}
                ElementTree.SubElement(object_type, "property", attributes | listed)
    ElementTree.indent(root, " ")
    xml: bytes = ElementTree.tostring(root, "UTF-8", xml_declaration=True)
    return xml + b"\n"


def _members(role: Role) -> Iterator[_Member]:
    """Yields the properties of a role's class. Each default means the same as leaving the property out."""
    if role in LISTS_OF_KINDS or role is Role.TELEPORTER:
        yield _Member("kind", "string", "", LISTS_OF_KINDS.get(role, ""))
    # A conveyor's "direction" and a teleporter's "signal" are left out, since "kind" says the same thing.
    if role not in (Role.CONVEYOR, Role.TELEPORTER):
        for name in PROPERTIES_OF[role]:
            yield _Member(name, *TYPES_OF_PROPERTIES.get(name, ("string", "", "")))


def _lists(pack: Path) -> Iterator[dict[str, Any]]:
    names = Content(pack, Report()).names  # Problems are ignored, as even a kind with a mistake has its name here.
    values = {
        LISTS_OF_KINDS[Role.ITEM]: names[ITEM],
        LISTS_OF_KINDS[Role.ENEMY]: names[ENEMY],
        LISTS_OF_KINDS[Role.SLOT]: piece_kinds(pack),
        LISTS_OF_KINDS[Role.CONVEYOR]: list(DIRECTION_NAMES),
        LISTS_OF_KINDS[Role.DOOR]: list(DOOR_COLOURS),
        LISTS_OF_KINDS[Role.TERRAIN]: names[TERRAIN],
        EVENTS: [when.value for when in When],
    }
    for name, options in values.items():
        yield {"name": name, "type": "enum", "storageType": "string", "values": ["", *options]}


def _classes() -> Iterator[dict[str, Any]]:
    for role in Role:
        members = [
            {"name": name, "type": type_, "value": value} | ({"propertyType": list_name} if list_name else {})
            for name, type_, value, list_name in _members(role)
        ]
        colour, uses = (
            OUTLINES.get(role, USUAL_OUTLINE),
            ["object"] if role in (*SLOT_AND_ZONE_ROLES, Role.TRIGGER) else ["object", "tile"],
        )
        yield {"name": role.value, "type": "class", "color": colour, "useAs": uses, "members": members}

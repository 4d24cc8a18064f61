"""The defaults that a Tiled project gives each class's properties. Tiled leaves them out of the maps that it saves."""

from collections.abc import Iterator
from pathlib import Path

import msgspec

from bomber.model.problem import Report, SourceLocation, ValidationError
from bomber.model.versions import DECODE_ERRORS
from bomber.pack import decoding, files
from bomber.pack.maps.conventions import ClassDefaults

PROJECT_FILES = "[!.]*.tiled-project"  # This skips the hidden ._ files that macOS leaves on other systems.


class _Member(msgspec.Struct):
    name: str = ""
    value: object = ""


class _Type(msgspec.Struct):
    name: str = ""
    members: list[_Member] = []


class _Project(msgspec.Struct, rename="camel"):
    property_types: list[_Type] = []
    object_types_file: str = ""  # Where Tiled kept its classes before 1.9.


def class_defaults_in(folder: Path, report: Report) -> ClassDefaults:
    """The class defaults from the Tiled projects in a pack's folder and its maps folder."""
    defaults: dict[str, dict[str, str]] = {}
    for path in sorted([*folder.glob(PROJECT_FILES), *folder.glob(f"maps/{PROJECT_FILES}")]):
        try:
            for class_name, name, value in _defaults(path):
                defaults.setdefault(class_name.casefold(), {}).setdefault(name.strip().casefold(), str(value).strip())
        except (*DECODE_ERRORS, ValidationError):
            cause = "This project or its object types file can't be read, so the defaults of its classes are not used."
            report.warn(SourceLocation(path), cause, "Save it again in Tiled. An object types file must be XML.")
    return defaults


def _defaults(path: Path) -> Iterator[tuple[str, str, object]]:
    """Yields the class name, property name and default value of each property in a project."""
    project = msgspec.json.decode(_text_of(path.name, path), type=_Project)
    if project.object_types_file:
        for object_type in decoding.parse_xml(_text_of(project.object_types_file, path), path).iterfind("objecttype"):
            yield from (
                (object_type.get("name", ""), member_tag.get("name", ""), member_tag.get("default", ""))
                for member_tag in object_type
            )
    yield from (
        (tiled_class.name, member.name, member.value)
        for tiled_class in project.property_types
        for member in tiled_class.members
    )


def _text_of(name: str, project: Path) -> str:
    """Reads a file whose name is relative to the project's folder."""
    path = files.find(name, SourceLocation(project), "file", project.parent)
    return files.read_text(path)

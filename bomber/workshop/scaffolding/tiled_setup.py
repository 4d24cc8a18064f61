"""Sets a pack up for Tiled: the game's tilesets and classes, and an F5 command that plays the open map."""

import io
import json
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from os.path import lexists
from pathlib import Path
from xml.etree.ElementTree import Element

from PIL import Image

from bomber.model.problem import SourceLocation, ValidationError, validation_error
from bomber.pack import BUILT_IN, files
from bomber.pack.maps.tiled.project import PROJECT_FILES
from bomber.saves.writing import write_atomically
from bomber.workshop.scaffolding.shell import bomber_executable, is_stand_alone
from bomber.workshop.scaffolding.tiled_classes import LIST_NAMES, object_types, property_types

PROJECT = "bomber.tiled-project"
NEW_PROJECT = '{"extensionsPath": "extensions", "folders": ["maps"]}'
OBJECT_TYPES = "objecttypes.xml"
COMMAND_NAME = "Try this map in Bomber"
TILE_PX = 128
SMALL_TILES_PX = 16, 32
TILESETS_FOR_ANY_ART = "fixtures", "floors", "markers", "terrain"  # The others each hold one world's art.


def tileset_files() -> Iterator[tuple[Path, bytes]]:
    """Yields the path and contents of each tileset file.

    There are small copies too, because Tiled before 1.9 can't scale a tile to fit a map.
    """
    for path in sorted(BUILT_IN.glob("maps/tiles/*.tsx")):
        name, picture, tileset = path.relative_to(BUILT_IN), path.with_suffix(".png"), path.read_bytes()
        yield name, tileset
        yield name.with_suffix(".png"), picture.read_bytes()
        if path.stem in TILESETS_FOR_ANY_ART:
            for side_px in SMALL_TILES_PX:
                small = name.with_stem(f"{path.stem}-{side_px}")
                yield small, _shrunk(tileset.decode(), path.stem, small.stem, TILE_PX // side_px).encode()
                yield small.with_suffix(".png"), _shrunk_picture(picture, TILE_PX // side_px)


@cache  # Every new pack gets the same few.
def _shrunk_picture(path: Path, factor: int) -> bytes:
    with Image.open(path) as image:
        image.reduce(factor).save(buffer := io.BytesIO(), "PNG")
    return buffer.getvalue()


def _shrunk(tileset: str, old_name: str, new_name: str, factor: int) -> str:
    renamed = re.sub(f'(name|source)="{old_name}', rf'\1="{new_name}', tileset)
    return re.sub(r'(width|height)="(\d+)"', lambda size: f'{size[1]}="{int(size[2]) // factor}"', renamed)


def point_project_at_this_game(folder: Path) -> Path:
    """Creates or updates the pack's Tiled project, and returns its path.

    The F5 command names the game by its full path, since a Tiled started from the Dock or the Start menu may not have
    it on the PATH.
    """
    # If the pack has several projects, the one with the game's own file name is preferred.
    path = min(folder.glob(PROJECT_FILES), key=lambda file: (file.name != PROJECT, file), default=folder / PROJECT)
    # Python's -P keeps the working directory, which is the pack's folder, off the import path.
    executable, python_arguments = (bomber_executable(), "") if is_stand_alone() else (sys.executable, "-P -m bomber ")
    command = {
        "arguments": python_arguments + "play --watch %mapfile --pack %projectpath",
        "command": Path(executable).as_posix(),
        "enabled": True,
        "name": COMMAND_NAME,
        "saveBeforeExecute": True,
        "shortcut": "F5",
        "showOutput": True,
        "workingDirectory": "%projectpath",
    }
    try:
        project = json.loads(path.read_bytes() if path.exists() else NEW_PROJECT)
        others = [other for other in project.get("commands", []) if other.get("name") != COMMAND_NAME]
        had_classes = any(entry.get("type") == "class" for entry in project.get("propertyTypes", []))
        # These are the drop-down lists that the game adds to a project, such as that of the kinds of item.
        had_our_lists = any(entry.get("name") in LIST_NAMES for entry in project.get("propertyTypes", []))
        project |= {
            "commands": [command, *others],
            "propertyTypes": property_types(folder, project.get("propertyTypes", [])),
        }
    except (ValueError, LookupError, AttributeError, TypeError, RecursionError):
        raise validation_error(
            SourceLocation(path), "This project is damaged.", "Restore it, or remove it to get a new one."
        ) from None
    # Tiled before 1.9 reads classes from a file of object types, and not from the project.
    if not (had_classes or project.get("objectTypesFile") or lexists(folder / OBJECT_TYPES)):
        write_atomically(folder / OBJECT_TYPES, object_types(Element("objecttypes")))
        project["objectTypesFile"] = OBJECT_TYPES
    elif had_our_lists and project.get("objectTypesFile") == OBJECT_TYPES:
        # The game has set this project up before, so its file of object types gets the classes that it lacks.
        with suppress(ValidationError):  # `check` warns of a file that can't be read.
            write_atomically(folder / OBJECT_TYPES, object_types(files.read_xml(folder / OBJECT_TYPES)))
    write_atomically(path, json.dumps(project, indent=4).encode() + b"\n")
    return path

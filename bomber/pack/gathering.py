"""A checked pack's files as they travel: only those that it uses, with what Tiled links from elsewhere brought in."""

import json
import posixpath
import re
from collections.abc import Collection
from contextlib import suppress
from itertools import count
from os.path import realpath, relpath
from pathlib import Path
from xml.etree import ElementTree

from bomber.model.problem import Place, RefusalError
from bomber.pack import archive, files
from bomber.pack.tiled.project import PROJECT_FILES

GATHERED = "maps/gathered"
TILED_SUFFIXES = ".tmx", ".tsx", ".tx"
PAPERS = re.compile(r"(read[ -_]?me|licen[cs]e|credits|copying|changelog)(\.txt|\.md)?", re.IGNORECASE)


class Gathering:
    """Only what `check` has read and understood is taken from outside, so no link can carry off another file."""

    def __init__(self, folder: Path, sought: Collection[Path]) -> None:
        self._folder = folder
        self.contents: dict[str, bytes] = {}
        self.from_outside: list[Path] = []
        self._used = {realpath(path) for path in sought if path.is_file()}
        own = [path for path in (*sought, *self._papers()) if path.is_file() and self._holds(path)]
        spelt = {self._name_of(path): path for path in sorted(own)}
        self._names = {realpath(path): name for name, path in spelt.items()}
        for name, path in spelt.items():
            self._add(name, path)

    def _papers(self) -> list[Path]:
        return [path for path in files.listed(self._folder) if PAPERS.fullmatch(path.name)]

    def _holds(self, path: Path) -> bool:
        return files.lies_in(path, self._folder) and files.lies_in(Path(realpath(path)), self._folder)

    def _name_of(self, path: Path) -> str:
        """It is named from the folder as that was given, or as it really is."""
        ways = (
            Path(relpath(path, top)) for top in (self._folder, realpath(self._folder)) if files.lies_in(path, Path(top))
        )
        return next(way for way in ways if way.parts[0] != "..").as_posix()

    def _add(self, name: str, path: Path, is_tileds: bool = False) -> None:
        if any(name.casefold() == each.casefold() and name != each for each in self.contents):
            return  # One file spelt in two ways, where the system ignores letter case.
        self.contents[name] = b""
        if path.match(PROJECT_FILES):
            self.contents[name] = self._project(name, path)
        elif is_tileds or path.suffix.lower() in TILED_SUFFIXES:
            self.contents[name] = self._relinked(name, path)
        else:
            self.contents[name] = files.read_bytes(path, archive.MOST_MEGABYTES)
        if sum(map(len, self.contents.values())) > archive.MOST_MEGABYTES * 2**20:
            raise archive.too_large(Place(self._folder))

    def _relinked(self, name: str, path: Path) -> bytes:
        data = files.read_bytes(path)
        root, has_changed = files.parse_xml(files.to_text(data, path), path), False
        for element in root.iter():
            if element.tag == "export":  # Where the designer last exported it to.
                element.attrib, has_changed = {}, True
            for key in filter(element.get, ("source", "template")):
                link = self._link(element.attrib[key], name, path, is_tileds=element.tag != "image")
                has_changed |= link != element.get(key)
                element.set(key, link)
        return ElementTree.tostring(root, "UTF-8", xml_declaration=True) + b"\n" if has_changed else data

    def _link(self, link: str, name: str, referrer: Path, is_tileds: bool = False) -> str:
        """As the file of that name in the zip must spell it. Empty for what the game doesn't read."""
        path = referrer.parent / files.portable(link)
        if files.is_on_a_network(link) or (real := realpath(path)) not in self._used:
            return ""
        if real not in self._names:
            self._names[real] = self._free_name(path)
            self.from_outside.append(Path(real))
            self._add(self._names[real], path, is_tileds)
        return posixpath.relpath(f"/{self._names[real]}", posixpath.dirname(f"/{name}"))

    def _free_name(self, path: Path) -> str:
        names = (f"{GATHERED}/{path.stem}{f'-{number}' * (number > 1)}{path.suffix}" for number in count(1))
        taken = {name.casefold() for name in self._names.values()}
        return next(name for name in names if name.casefold() not in taken)

    def _project(self, name: str, path: Path) -> bytes:
        """Only its classes: its commands name this machine, and Tiled would run them."""
        kept: dict[str, object] = {"folders": ["."]}
        with suppress(ValueError, TypeError, AttributeError, RecursionError, RefusalError):
            project = json.loads(files.to_text(files.read_bytes(path), path))
            kept["propertyTypes"] = project.get("propertyTypes", [])
            if (types := project.get("objectTypesFile")) and self._has_object_types(types, path):
                kept["objectTypesFile"] = self._link(types, name, path)
        return json.dumps(kept, indent=4).encode() + b"\n"

    def _has_object_types(self, link: str, project: Path) -> bool:
        path = files.find(link, Place(project), "file", project.parent)
        return files.parse_xml(files.to_text(files.read_bytes(path), path), path).tag == "objecttypes"

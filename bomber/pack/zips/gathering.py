"""Collects the files for a pack's zip.

It takes only the files that checking the pack looked for, and documents such as a README. A file that a Tiled map links
from outside the pack is copied to maps/gathered/, and the link is rewritten to point there.
"""

import json
import posixpath
import re
import unicodedata
from contextlib import suppress
from itertools import chain, count
from os.path import realpath, relpath
from pathlib import Path

from bomber.model.problem import SourceLocation, ValidationError
from bomber.pack import files, paths
from bomber.pack.documents.markup import XmlFile
from bomber.pack.documents.tiled_file import links_in
from bomber.pack.maps.tiled.project import PROJECT_FILES
from bomber.pack.media.pictures import read_image
from bomber.pack.zips import archive

GATHERED = "maps/gathered"
TILED_SUFFIXES = ".tmx", ".tsx", ".tx"
DOCUMENT_NAMES = re.compile(r"(read[ _-]?me|licen[cs]e|credits|copying|changelog)(\.txt|\.md)?", re.IGNORECASE)
IMAGE = "image"


class GatheredFiles:
    """The `contents` of a pack's zip, by file name."""

    def __init__(self, folder: Path, files_looked_for: files.FileVersions) -> None:
        self._folder = folder
        self.contents: dict[str, bytes] = {}
        self.from_outside: list[Path] = []
        # A file that was looked for but doesn't exist has None as its version.
        found = [path for path, version in files_looked_for.items() if version is not None]
        self._used = set(map(realpath, found))
        documents = (path for path in files.list_folder(folder) if DOCUMENT_NAMES.fullmatch(path.name))
        in_the_pack = {self._name_of(path): path for path in sorted([*found, *documents]) if self._is_in_the_pack(path)}
        # Each file's name in the zip, by real path.
        self._names = {realpath(path): name for name, path in in_the_pack.items()}
        # Where the system ignores letter case, one file may be spelt in two ways.
        for name in {name.casefold(): name for name in in_the_pack}.values():
            self._add(name, in_the_pack[name])

    def maps_left_out(self) -> list[str]:
        """The names of the maps that no level uses. They may be drafts, or be missing from levels.plist."""
        # The pattern skips hidden and temporary files, whose names begin with a dot or a tilde.
        candidates = [*files.list_folder(self._folder), *sorted(self._folder.glob("maps/**/[!.~]*"))]
        names = (
            self._name_of(path) for path in candidates if self._is_in_the_pack(path) and self._looks_like_a_map(path)
        )
        taken = {name.casefold() for name in self.contents}
        return [name for name in names if name.casefold() not in taken]

    def _looks_like_a_map(self, path: Path) -> bool:
        if path.suffix.lower() == ".txt":
            return path.parent != self._folder and not DOCUMENT_NAMES.fullmatch(path.name)
        return path.suffix.lower() in files.SUFFIXES["map"]

    def _is_in_the_pack(self, path: Path) -> bool:
        return paths.lies_in_after_links(path, self._folder) and path.is_file()

    def _name_of(self, path: Path) -> str:
        """The file's name in the zip: its path from the pack's folder, as that was given or with links followed."""
        relative_paths = (Path(relpath(path, top)) for top in (self._folder, realpath(self._folder)))
        return _as_in_a_zip(next(relative for relative in relative_paths if relative.parts[0] != "..").as_posix())

    def _add(self, name: str, path: Path) -> None:
        if path.match(PROJECT_FILES):
            self.contents[name] = self._project(name, path)
        elif path.suffix.lower() in TILED_SUFFIXES:
            self.contents[name] = self._relinked(name, path)
        else:
            self.contents[name] = files.read_large_file(path, archive.MOST_MEGABYTES)
        if sum(map(len, self.contents.values())) > archive.MOST_MEGABYTES * 2**20:
            raise archive.too_large(SourceLocation(self._folder))

    def _relinked(self, name: str, path: Path) -> bytes:
        """The bytes of a Tiled file, with its links pointing to where their files are in the zip."""
        xml = XmlFile(files.read_bytes(path), path)
        for tag in [tag for tag in xml.root.descendants() if tag.name == "export"]:
            assert tag.parent
            tag.parent.remove(tag)  # It has the path that the designer last exported to.
        for tag, attribute in links_in(xml.root):
            # The sort is what the link should lead to, such as "image", "tileset" or "template".
            sort = tag.name if attribute == "source" else attribute
            tag.set(attribute, self._link(tag.get(attribute), sort, name, path))
        return xml.to_bytes()

    def _link(self, link: str, sort: str, name: str, referrer: Path) -> str:
        """The link as the zip's file `name` must spell it, or nothing if the game doesn't read what it points to."""
        if paths.is_on_a_network(link):
            return ""
        path = paths.with_disk_spelling(referrer.parent, link)
        if (real := realpath(path)) not in self._used or not _is_file_of_sort(sort, path):
            return ""
        if real not in self._names:
            self._names[real] = self._unused_name(path)
            self.from_outside.append(Path(real))
            self._add(self._names[real], path)
        return posixpath.relpath(f"/{self._names[real]}", posixpath.dirname(f"/{name}"))

    def _unused_name(self, path: Path) -> str:
        stems = chain([path.stem], (f"{path.stem}-{number}" for number in count(2)))
        names = (f"{GATHERED}/{stem}{path.suffix}" for stem in stems)
        taken = {name.casefold() for name in self._names.values()}
        return next(name for name in map(_as_in_a_zip, names) if name.casefold() not in taken)

    def _project(self, name: str, path: Path) -> bytes:
        """The Tiled project with only its classes. Its commands name this machine's paths, and Tiled would run them."""
        # Tiled lists the files in these folders. A project at the top of the pack lists only maps/.
        kept: dict[str, object] = {"folders": ["maps" if "/" not in name else "."]}
        with suppress(ValueError, TypeError, AttributeError, RecursionError, ValidationError):  # `check` has warned.
            project = json.loads(files.read_text(path))
            kept["propertyTypes"] = project.get("propertyTypes", [])
            kept["objectTypesFile"] = self._link(
                project.get("objectTypesFile", ""), sort="objecttypes", name=name, referrer=path
            )
        return json.dumps(kept, indent=4).encode() + b"\n"


def _as_in_a_zip(name: str) -> str:
    """The name with each accent as part of its letter, so that Tiled's links match the files on every system."""
    return unicodedata.normalize("NFC", name)


def _is_file_of_sort(sort: str, path: Path) -> bool:
    """Whether the file is the image, tileset or template that its link claims, so no other file is given away."""
    with suppress(ValidationError):
        return bool(read_image(path, SourceLocation(path))) if sort == IMAGE else files.read_xml(path).tag == sort
    return False

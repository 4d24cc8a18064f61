"""Opens designers' files, within the limits."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from os.path import lexists
from pathlib import Path
from typing import Literal
from xml.etree import ElementTree
from xml.parsers.expat import ErrorString

import webencodings

from bomber.model.problem import SourceLocation, validation_error
from bomber.model.words import quoted
from bomber.pack import budget, seal
from bomber.pack.spelling import nearest

MOST_CELLS_A_SIDE = 256
MOST_TEXT_MEGABYTES = 8
ACCENT_FORMS: tuple[Literal["NFC", "NFD"], ...] = ("NFC", "NFD")
IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".bmp", ".gif", ".webp")
SOUND_SUFFIXES = (".wav", ".ogg", ".mp3", ".flac")
# Only a file of the same sort is offered in place of a missing one.
SUFFIXES = {
    "image": IMAGE_SUFFIXES,
    "picture": IMAGE_SUFFIXES,
    "music": SOUND_SUFFIXES,
    "map": (".tmx", ".txt", ".tmj"),
    "tileset": (".tsx", ".tsj"),
    "object template": (".tx", ".tj"),
}
SHARE_IT_WITH_THE_GAME = "Ask its maker for a zip made with Share, or to use only a to z and digits in names of files."

_files_sought = ContextVar[set[Path] | None]("files_sought", default=None)
_garbled_names = ContextVar[tuple[str, ...]]("garbled_names", default=())


@contextmanager
def with_garbled_names(names: Iterable[str]) -> Iterator[None]:
    """For reading a pack whose zip has these names in an unknown encoding, so that a missing file is put down to it."""
    token = _garbled_names.set(tuple(names))
    try:
        yield
    finally:
        _garbled_names.reset(token)


def garbled_names() -> tuple[str, ...]:
    return _garbled_names.get()


@contextmanager
def noting_files() -> Iterator[set[Path]]:
    """Gathers the files that are looked for, which may well lie outside the pack."""
    token = _files_sought.set(paths := set[Path]())
    try:
        yield paths
    finally:
        _files_sought.reset(token)
        _note(paths)


def _note(paths: Iterable[Path]) -> None:
    if (sought := _files_sought.get()) is not None:
        sought.update(paths)


def is_there(path: Path) -> bool:
    """For a file that a pack may do without."""
    _note([path])
    return lexists(path)


def listed(folder: Path) -> list[Path]:
    """In the same order on every system, since a seed picks by it. Editors' and systems' own files are left out."""
    paths = list(folder.glob("[!.~]*"))
    budget.spend(budget.SEARCHES, len(paths), SourceLocation(folder))
    return sorted(paths, key=lambda path: (unicodedata.normalize("NFC", path.stem).casefold(), path.name))


def looked_through(folder: Path) -> list[Path]:
    """As `listed`, for a folder in which any new file counts."""
    return listed(folder) if is_there(folder) else []


def portable(name: str) -> str:
    return name.replace("\\", "/")


def as_stored(folder: Path, name: str) -> Path:
    """An accent may be part of its letter or a character of its own, and only macOS takes the two for the same."""
    name = portable(name)
    if name.isascii():
        return folder / name
    spellings = (folder / each for each in (name, *(unicodedata.normalize(form, name) for form in ACCENT_FORMS)))
    return next(filter(lexists, spellings), folder / name)


def find(name: str, location: SourceLocation, what: str, *folders: Path) -> Path:
    """The file that `place` calls `name`, in the first folder that has it."""
    budget.spend(budget.SEARCHES, 1, location)
    candidates = [folder / portable(name) for folder in folders]
    if seal.is_on_a_network(name) and not any(path.anchor == folders[0].absolute().anchor for path in candidates):
        cause = f"The {what} {quoted(name)} lies on another machine, which a pack may not make the game call on."
        raise validation_error(location, cause, "Copy it under the pack's maps/, and use the copy.")
    try:
        candidates = [as_stored(folder, name) for folder in folders]
        if not all(map(seal.may_be_read, candidates)):
            remedy = 'If it is yours, move it into "my packs", where Share gathers such files in. So does bomber share.'
            raise validation_error(
                location, f"The {what} {quoted(name)} lies outside the pack, and so is not read.", remedy
            )
        _note(candidates)
        for path in candidates:
            if path.is_file():
                return path
        nearby = {*folders, *(path.parent for path in candidates)}
        siblings = {file.name for folder in nearby for file in folder.glob("*") if file.is_file()}
    except (OSError, ValueError) as error:
        raise validation_error(
            location, f"The {what} {quoted(name)} can't be opened: {error}.", "Check its path."
        ) from None
    if garbled_names() and not name.isascii():
        cause = f"The {what} {quoted(name)} can't be found, as the zip has its files' names in an unknown encoding."
        raise validation_error(location, cause, SHARE_IT_WITH_THE_GAME)
    budget.spend(budget.SEARCHES, len(siblings), location)
    wanted = candidates[0].name
    siblings = {each for each in siblings if each.lower().endswith(SUFFIXES.get(what, ""))}
    similar = nearest(wanted, siblings) or next((each for each in sorted(siblings) if Path(each).stem == wanted), None)
    remedy = f"Did you mean {quoted(similar)}?" if similar else "Put the file there, or correct the path."
    raise validation_error(location, f"The {what} {quoted(name)} is not in {folders[0].absolute()}.", remedy)


def read_bytes(path: Path) -> bytes:
    """Of a map, tileset or plist. It counts towards the pack's limits each time, as it is then parsed each time."""
    data = read_large_file(path, MOST_TEXT_MEGABYTES)
    budget.spend(budget.LETTERS, len(data), SourceLocation(path))
    tags = data.count(b"<") - data.count(b"</")
    budget.spend(budget.LINES, max(tags, data.count(b"\n"), data.count(b"\r")), SourceLocation(path))
    return data


def read_large_file(path: Path, most_megabytes: int) -> bytes:
    try:
        if path.stat().st_size > most_megabytes * 2**20:
            raise validation_error(
                SourceLocation(path), f"The file is over the limit of {most_megabytes} MB.", "Make it smaller."
            )
        return path.read_bytes()
    except OSError as error:
        cause = f"The file can't be read: {error.strerror}."
        raise validation_error(
            SourceLocation(path), cause, "Check that it is there, and that you may open it."
        ) from None


def to_text(data: bytes, path: Path) -> str:
    try:
        text: str = webencodings.decode(data, "utf-8", errors="strict")[0]
    except UnicodeDecodeError as error:
        line = len(error.object[: error.start + 1].splitlines())
        raise validation_error(
            SourceLocation(path).at(f"line {line}"), "This is not UTF-8 text.", "Save the file as UTF-8."
        ) from None
    return text


def without_declaration(xml: str) -> str:
    """Blank lines before the declaration are an error in XML, and the text is decoded already."""
    return re.sub(r"\A(\s*)(<\?xml[^>\n]*\?>)", lambda found: found[1] + " " * len(found[2]), xml)


def parse_xml(text: str, path: Path) -> ElementTree.Element:
    if not text.strip():
        raise validation_error(SourceLocation(path), "The file is empty.", "Save it again, or restore an earlier copy.")
    if "<!ENTITY" in text:
        raise validation_error(
            SourceLocation(path), "The file defines XML entities, which are not read.", "Write their text out."
        )
    try:
        return ElementTree.fromstring(without_declaration(text))
    except ElementTree.ParseError as error:
        line, column = error.position
        raise validation_error(
            SourceLocation(path).at(f"line {line}", f"column {column + 1}"),
            f"The XML is broken: {ErrorString(error.code)}.",
            "Look for an unclosed tag here or just above, and write & as &amp; and < as &lt;.",
        ) from None


def read_xml(path: Path) -> ElementTree.Element:
    return parse_xml(to_text(read_bytes(path), path), path)


def check_map_size(width: int, height: int, location: SourceLocation) -> None:
    """Before a map's cells are read. They count towards the pack's limit even if the map then has a mistake."""
    if max(width, height) > MOST_CELLS_A_SIDE:
        limit = f"{MOST_CELLS_A_SIDE}×{MOST_CELLS_A_SIDE}"
        raise validation_error(
            location, f"The map is {width}×{height} cells, and the limit is {limit}.", "Make it smaller."
        )
    budget.spend(budget.CELLS, width * height, location)


def version_of(path: Path) -> object:
    """Differs after each save. None while there is no such file."""
    with suppress(OSError, ValueError):
        status = path.stat()
        return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
    return None


def are_the_same(one: Path, other: Path) -> bool:
    """However each is spelt: macOS and Windows ignore letter case."""
    with suppress(OSError, ValueError):
        return one.samefile(other)
    return False

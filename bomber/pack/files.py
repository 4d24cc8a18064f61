"""Finds and reads the files of a pack. Every file that a pack names comes through here.

A `PackFiles` holds what belongs to one pack: where it ends, how much of its budget is spent, and which files were
looked for. The readers of maps, pictures and plists call this module's functions inside `PackFiles.applying_limits`,
and those functions then apply that pack's limits: its boundary and its budget. A map that is read later, on any
thread, enters `applying_limits` again, and so gets the same limits. Outside `applying_limits`, the functions set no
boundary and count nothing.

The budget is a set of limits on the work that one pack may cause, such as how many files it looks for.
A file's *version* is a value that changes each time it is saved, and is None if there is no such file.
"""

import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from os.path import lexists, realpath
from pathlib import Path
from threading import RLock
from xml.etree import ElementTree

from bomber.model.problem import Report, SourceLocation, ValidationError, validation_error
from bomber.model.words import quoted
from bomber.pack import BUILT_IN, budget, decoding, drafts, paths
from bomber.pack.spelling import nearest

MOST_TEXT_MEGABYTES = 8
BUILT_IN_FOLDERS = BUILT_IN / "data", BUILT_IN / "maps"  # Any pack may use the files in these.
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
GARBLED_NAMES_REMEDY = "Ask its maker for a zip made with Share, or to use only a to z and digits in names of files."

FileVersions = dict[Path, object]  # Files, each with its `paths.version_of` at the time when it was looked for.


class PackFiles:
    """The limits and the record of reading one pack.

    Someone else's pack is sealed, so that it can't show or play the user's own files: it may read only what is in the
    folder `sealed_in`, and the game's files. `garbled_names` are those that its zip has in an unknown encoding.
    """

    def __init__(self, sealed_in: Path | None = None, garbled_names: Iterable[str] = ()) -> None:
        self._sealed_in = sealed_in
        self.garbled_names = tuple(garbled_names)
        self.files_looked_for: FileVersions = {}  # Found or not.
        # Media here need no checking. Reading a pack that comes with the game adds its folder, and reading the
        # built-in pack empties this, so that its files are checked once.
        self.known_good_folders: tuple[Path, ...] = BUILT_IN_FOLDERS
        # This is cached because many maps link one tileset or piece. The cache is cleared after each `applying_limits`.
        self.is_really_in_pack = cache(_is_really_in_pack_now)
        self._lies_in_after_links = cache(paths.lies_in_after_links)
        self._budget = budget.Budget()
        self._lock = RLock()

    @contextmanager
    def applying_limits(self) -> Iterator[None]:
        """Applies this pack's limits within the block, for one thread at a time.

        If the pack passes a limit of its budget, the block ends there with a ValidationError.
        """
        with self._lock, self._budget.counting(), recording_files_looked_for() as looked_for:
            token = _pack_being_read.set(self)
            try:
                yield
            finally:
                _pack_being_read.reset(token)
                self.is_really_in_pack.cache_clear()
                self._lies_in_after_links.cache_clear()
                # A new dictionary, as another thread may be looking at the old.
                self.files_looked_for = looked_for | self.files_looked_for

    def may_read(self, path: Path) -> bool:
        """Whether the pack may look at this path.

        Every pack is searched for hundreds of the game's files that it might replace, and following links is slow on
        Windows. So a missing file is judged by its folder, whose links are followed once.
        """
        if self._sealed_in is None or any(paths.starts_with_folder(path, folder) for folder in BUILT_IN_FOLDERS):
            return True
        is_missing = paths.lies_in(path, self._sealed_in) and not lexists(path)
        return self._lies_in_after_links(path.parent if is_missing else path, self._sealed_in) or _is_a_built_in_file(
            path
        )


_pack_being_read = ContextVar[PackFiles | None]("pack_being_read", default=None)
_files_looked_for = ContextVar[FileVersions | None]("files_looked_for", default=None)


def garbled_names() -> tuple[str, ...]:
    """The file names that the zip of the pack being read has in an unknown encoding."""
    pack = _pack_being_read.get()
    return pack.garbled_names if pack else ()


def is_known_good(path: Path) -> bool:
    """Whether a picture or sound comes with the game, and so needs no decoding to know that it is whole."""
    pack = _pack_being_read.get()
    return any(paths.lies_in(path, folder) for folder in (pack.known_good_folders if pack else BUILT_IN_FOLDERS))


@contextmanager
def recording_files_looked_for() -> Iterator[FileVersions]:
    """Collects the files that the block looks for, whether or not they exist. Blocks may be nested."""
    token = _files_looked_for.set(looked_for := FileVersions())
    try:
        yield looked_for
    finally:
        _files_looked_for.reset(token)
        record_looked_for(looked_for)


def record_looked_for(versions: Mapping[Path, object]) -> None:
    """Records that these files were looked for. Of two versions of a file, the first to be seen is kept."""
    if (looked_for := _files_looked_for.get()) is not None:
        for path, version in versions.items():
            looked_for.setdefault(path, version)


def have_changed(versions: Mapping[Path, object]) -> bool:
    """Whether any of these files has since been saved, made or removed."""
    return any(paths.version_of(path) != version for path, version in versions.items())


def is_there(path: Path) -> bool:
    """Whether an optional file exists. It is recorded as looked for, so that adding it later counts as a change."""
    record_looked_for({path: paths.version_of(path)})
    return lexists(path)


def list_folder(folder: Path) -> list[Path]:
    """The folder's contents, without hidden and temporary files.

    The order is the same on every system, since a seed picks a piece by it.
    """
    found = list(folder.glob("[!.~]*"))
    budget.spend(budget.FILE_SEARCHES, len(found), SourceLocation(folder))
    return sorted(found, key=lambda path: (unicodedata.normalize("NFC", path.stem).casefold(), path.name))


def list_and_record_folder(folder: Path) -> list[Path]:
    """Lists a folder and records it as looked for, so that a new file in it counts as a change to the pack."""
    return list_folder(folder) if is_there(folder) else []


def find(name: str, location: SourceLocation, what: str, *folders: Path) -> Path:
    """The file called `name`, from the first folder that has it. Raises a ValidationError at `location` if none does.

    `what` is the word for the file in messages, such as "image" or "map".
    """
    budget.spend(budget.FILE_SEARCHES, 1, location)
    # A network path is allowed only if it is on the same share as the first folder. An anchor is a drive or a share.
    anchors = (paths.joined(folder, name).anchor for folder in folders)
    if paths.is_on_a_network(name) and folders[0].absolute().anchor not in anchors:
        cause = f"The {what} {quoted(name)} lies on another machine, which a pack may not make the game call on."
        raise validation_error(location, cause, "Copy it under the pack's maps/, and use the copy.")
    try:
        candidates = [paths.with_disk_spelling(folder, name) for folder in folders]
        pack = _pack_being_read.get()
        if pack and not all(map(pack.may_read, candidates)):
            cause = f"The {what} {quoted(name)} lies outside the pack, and so is not read."
            remedy = 'If it is yours, move it into "my packs", where Share gathers such files in. So does bomber share.'
            raise validation_error(location, cause, remedy)
        record_looked_for(versions := {path: paths.version_of(path) for path in candidates})
        for path in candidates:
            if versions[path] is not None and path.is_file():
                return path
        nearby = {*folders, *(path.parent for path in candidates)}
        siblings = {file.name for folder in nearby for file in folder.glob("*") if file.is_file()}
    except (OSError, ValueError) as error:
        cause = f"The {what} {quoted(name)} can't be opened: {error}."
        raise validation_error(location, cause, "Check its path.") from None
    if garbled_names() and not name.isascii():
        cause = f"The {what} {quoted(name)} can't be found, as the zip has its files' names in an unknown encoding."
        raise validation_error(location, cause, GARBLED_NAMES_REMEDY)
    budget.spend(budget.FILE_SEARCHES, len(siblings), location)
    wanted = candidates[0].name
    # For a sort of file with no suffixes listed, every name is kept, as they all end with "".
    siblings = {sibling for sibling in siblings if sibling.lower().endswith(SUFFIXES.get(what, ""))}
    # If no name is spelt like it, it may just lack its suffix.
    similar = nearest(wanted, siblings) or next(
        (sibling for sibling in sorted(siblings) if Path(sibling).stem == wanted), None
    )
    remedy = f"Did you mean {quoted(similar)}?" if similar else "Put the file there, or correct the path."
    raise validation_error(location, f"The {what} {quoted(name)} is not in {folders[0].absolute()}.", remedy)


def find_inside(
    pack: Path, part: str, name: str, location: SourceLocation, what: str, may_borrow: bool = False
) -> Path:
    """The file that a plist names under the pack's `part` ("data" or "maps"). It must lie inside, sealed or not.

    With `may_borrow`, a file that the pack lacks is taken from the built-in pack.
    """
    folder, built_in_folder = paths.joined(pack, part), paths.joined(BUILT_IN, part)
    # Every pack borrows hundreds of files, so this is a short cut for a pack that lacks even the file's folder.
    if may_borrow and pack != BUILT_IN and (built_in := _files_under(built_in_folder).get(name)):
        own_folder = paths.joined(folder, name.rpartition("/")[0])
        if paths.version_of(own_folder) is None:
            record_looked_for({own_folder: None})
            return built_in
    if not paths.lies_in(paths.joined(folder, name), pack):
        raise _outside_the_pack_error(name, location, what, part)
    folders = [folder]
    if may_borrow and _is_a_built_in_file(paths.joined(built_in_folder, name)):
        folders.append(built_in_folder)
    path = find(name, location, what, *folders)
    # A borrowed file is the game's, so only the pack's own file has its links checked.
    if path == paths.with_disk_spelling(folder, name) and not _is_really_in_pack(pack, path):
        raise _outside_the_pack_error(name, location, what, part)
    return path


@cache
def _files_under(folder: Path) -> dict[str, Path]:
    """The files in one of the game's own folders and its subfolders, by their names in a plist."""
    return {path.relative_to(folder).as_posix(): path for path in folder.rglob("*.*")}


def warn_of_files_outside(pack: Path, linked: Iterable[Path], report: Report) -> None:
    """Warns of the linked files that lie outside the pack. It is no error, as Tiled links tilesets from anywhere."""
    for path in sorted(linked):
        if path.is_file() and not _is_really_in_pack(pack, path):
            report.warn(
                SourceLocation(paths.normalised(path)),
                "This file is outside the pack, so it won't travel with a copy of the pack's folder.",
                "Sharing the pack gathers it in. Or copy it under the pack's maps/, and use the copy in Tiled.",
            )


def read_bytes(path: Path) -> bytes:
    """Reads a map, tileset or plist. It counts towards the pack's limits each time, as it is parsed each time."""
    data = read_large_file(path, MOST_TEXT_MEGABYTES)
    budget.spend(budget.CHARACTERS, len(data), SourceLocation(path))
    # XML can be written on one line, so each opening tag counts as a line if that gives more.
    tags = data.count(b"<") - data.count(b"</")
    budget.spend(budget.LINES, max(tags, data.count(b"\n"), data.count(b"\r")), SourceLocation(path))
    return data


def read_large_file(path: Path, most_megabytes: int) -> bytes:
    """Reads a file of at most that size. The caller counts it towards the pack's limits."""
    # A draft is an edit that is not saved yet. It stands in for the file's own bytes.
    if (draft := drafts.bytes_for(path)) is not None:
        return draft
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


def read_text(path: Path) -> str:
    return decoding.to_text(read_bytes(path), path)


def read_xml(path: Path) -> ElementTree.Element:
    return decoding.parse_xml(read_text(path), path)


def _is_a_built_in_file(path: Path) -> bool:
    return any(paths.lies_in(path, folder) for folder in BUILT_IN_FOLDERS)


def _is_really_in_pack(pack: Path, path: Path) -> bool:
    pack_files = _pack_being_read.get()
    return pack_files.is_really_in_pack(pack, path) if pack_files else _is_really_in_pack_now(pack, path)


def _is_really_in_pack_now(pack: Path, path: Path) -> bool:
    """Whether the file is in the pack once links are followed.

    The game's own packs are always accepted, because an installer may have linked their files.
    """
    return pack == BUILT_IN or paths.lies_in(realpath(path), pack) or paths.comes_with_the_game(pack)


def _outside_the_pack_error(name: str, location: SourceLocation, what: str, part: str) -> ValidationError:
    file_name = Path(paths.with_forward_slashes(name)).name
    cause = f"The {what} {quoted(file_name)} lies outside the pack, by its path or by a link."
    return validation_error(location, cause, f"Copy the file itself under the pack's {part}/, and name it from there.")

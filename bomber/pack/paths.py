"""Questions about paths, answered the same way on every system. Nothing here opens a file."""

import re
import unicodedata
from contextlib import suppress
from functools import lru_cache
from os.path import abspath, lexists, normcase, realpath, sep
from pathlib import Path
from typing import Literal

from bomber.pack import BUILT_IN, LEVELS_PLIST, SHIPPED_PACKS_FOLDER, drafts

# Unicode's two ways to write an accented letter: as one character, or as a letter followed by its accent.
ACCENT_FORMS: tuple[Literal["NFC", "NFD"], ...] = ("NFC", "NFD")


def is_built_in(pack: Path) -> bool:
    return are_the_same(pack, BUILT_IN)


def comes_with_the_game(pack: Path) -> bool:
    """Whether this is the built-in pack, or one of the other packs that are installed with it."""
    return is_built_in(pack) or are_the_same(pack.parent, SHIPPED_PACKS_FOLDER)


def pack_around(path: Path) -> Path | None:
    """The folder of the pack whose maps/ or data/ holds this file, if there is one."""
    folders = (folder.parent for folder in normalised(path).parents if folder.name.lower() in ("maps", "data"))
    return next((folder for folder in folders if (folder / LEVELS_PLIST).is_file()), None)


def normalised(path: Path) -> Path:
    """The absolute path with no ".." in it. Unlike `Path.resolve`, this doesn't follow links."""
    return Path(abspath(path))  # noqa: PTH100


def lies_in(path: Path | str, folder: Path) -> bool:
    """Whether the path is inside the folder, going by its text alone.

    The path is never looked up on disk, because looking up a network path would contact another machine.
    """
    # The folder may be reached through a link, so the path may begin with either spelling of it.
    return starts_with_folder(path, folder) or starts_with_folder(path, realpath(folder))


def starts_with_folder(path: Path | str, folder: Path | str) -> bool:
    """Whether the path begins with the folder as that is spelt. It is many times faster than `Path.is_relative_to`."""
    return _comparable(str(path)).startswith(_comparable(str(folder)))


def _comparable(path: str) -> str:
    """The absolute path, with no ".." in it and a separator at its end, and on Windows in lower case."""
    return _comparable_if_absolute(path) or _tidied(path)


@lru_cache(maxsize=4096)
def _comparable_if_absolute(path: str) -> str | None:
    """What `_comparable` gives for an absolute path. A relative one depends on the working folder, so it gives None."""
    return _tidied(path) if Path(path).is_absolute() else None


def _tidied(path: str) -> str:
    return normcase(abspath(path)).rstrip(sep) + sep  # noqa: PTH100


def lies_in_after_links(path: Path, folder: Path) -> bool:
    """Whether the path is inside the folder, both as it is spelt and after following its links."""
    return lies_in(path, folder) and lies_in(realpath(path), folder)


def is_on_a_network(name: str) -> bool:
    r"""Whether Windows would take the name for a path on another machine, as it does \\server\share."""
    # Such a name begins with two slashes, or with \??\, which Windows hands straight to its kernel.
    return bool(re.match(r"[/\\]([/\\]|\?\?[/\\])", name))


def with_forward_slashes(name: str) -> str:
    """The name with forward slashes, which every system understands."""
    return name.replace("\\", "/")


@lru_cache(maxsize=4096)
def joined(folder: Path, name: str) -> Path:
    """`folder / name`, with either sort of slash. It is cached, as making a Path takes longer than finding its file."""
    return folder / with_forward_slashes(name)


def with_disk_spelling(folder: Path, name: str) -> Path:
    """The path of `name` in the folder, with its accents written as they are on the disk.

    An accent may be part of its letter or a character of its own, and only macOS takes the two for the same.
    """
    if name.isascii():
        return joined(folder, name)
    name = with_forward_slashes(name)
    spellings = (folder / each for each in (name, *(unicodedata.normalize(form, name) for form in ACCENT_FORMS)))
    return next(filter(lexists, spellings), folder / name)


def version_of(path: Path) -> object:
    """A value that changes each time the file is saved, or None while there is no such file."""
    # A draft is the bytes of an unsaved edit, which are read in place of the file's own.
    if (draft := drafts.bytes_for(path)) is not None:
        return draft
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def are_the_same(one: Path, other: Path) -> bool:
    """Whether two paths name one file, however they are spelt. macOS and Windows ignore letter case."""
    with suppress(OSError, ValueError):
        return one.samefile(other)
    return False

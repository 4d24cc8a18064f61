"""Where a pack ends. One from someone else must not show or play the user's own files."""

from collections.abc import Iterable
from os.path import abspath, realpath
from pathlib import Path

from bomber.model.problem import Report, SourceLocation, ValidationError, validation_error
from bomber.model.words import quoted
from bomber.pack import BUILT_IN, LEVELS, SHIPPED, files, seal


def is_built_in(pack: Path) -> bool:
    return files.are_the_same(pack, BUILT_IN)


def pack_around(path: Path) -> Path | None:
    """The pack whose maps/ or data/ holds this file."""
    folders = (folder.parent for folder in _normal(path).parents if folder.name.lower() in ("maps", "data"))
    return next((folder for folder in folders if (folder / LEVELS).is_file()), None)


def find_inside(
    pack: Path, part: str, name: str, location: SourceLocation, what: str, may_borrow: bool = False
) -> Path:
    """The file that a plist names under the pack's `part`, or if it `may_borrow`, under the built-in pack's."""
    own, borrowed = (root / part / files.portable(name) for root in (pack, BUILT_IN))
    if not seal.lies_in(own, pack):
        raise _outside(name, location, what, part)
    is_lent = may_borrow and any(seal.lies_in(borrowed, BUILT_IN / each) for each in ("data", "maps"))
    path = files.find(name, location, what, pack / part, *[BUILT_IN / part] * is_lent)
    if path == files.as_stored(pack / part, name) and not _holds(pack, path):
        raise _outside(name, location, what, part)
    return path


def warn_of_what_wont_travel(pack: Path, linked: Iterable[Path], report: Report) -> None:
    """Tiled links tilesets from anywhere, so that is no error."""
    for path in sorted(linked):
        if path.is_file() and not _holds(pack, path):
            report.warn(
                SourceLocation(_normal(path)),
                "This file is outside the pack, so it won't travel with a copy of the pack's folder.",
                "Sharing the pack gathers it in. Or copy it under the pack's maps/, and use the copy in Tiled.",
            )


def _holds(pack: Path, path: Path) -> bool:
    """An installer may have made the game's own packs out of links."""
    return (
        is_built_in(pack)
        or files.are_the_same(pack.parent, SHIPPED)
        or Path(realpath(path)).is_relative_to(realpath(pack))
    )


def _normal(path: Path) -> Path:
    return Path(abspath(path))  # noqa: PTH100 (resolve() would follow links)


def _outside(name: str, location: SourceLocation, what: str, part: str) -> ValidationError:
    cause = f"The {what} {quoted(Path(files.portable(name)).name)} lies outside the pack, by its path or by a link."
    return validation_error(location, cause, f"Copy the file itself under the pack's {part}/, and name it from there.")

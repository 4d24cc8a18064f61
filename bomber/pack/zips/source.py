"""Finds the pack in what a user points at: its folder, a folder round it, or a zip of either."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from bomber.model.problem import Problem, SourceLocation, ValidationError, validation_error
from bomber.model.words import quoted
from bomber.pack import LEVELS_PLIST, files, paths
from bomber.pack.media import pictures
from bomber.pack.zips import archive, scratch

MOST_OUTER_FOLDERS = 2  # Unpacking a zip on Windows puts its folder in another, and that may be zipped again.


class _Unpacked(NamedTuple):
    top: Path  # It is alone in a temporary folder, which is removed with it.
    garbled: list[Path]  # The files whose names the zip has in an unknown encoding.


# Each zip's files last until the program ends, as its sounds are read while it plays.
_unpacked: dict[tuple[Path, object], _Unpacked] = {}


@dataclass(frozen=True)
class Source:
    """Where a pack's files are."""

    given_path: Path
    top: Path  # What was given, or for a zip where it is unpacked.
    folder: Path  # The folder that has maps/ and data/.
    garbled_names: tuple[str, ...] = ()  # Paths from `folder` that a zip has in an unknown encoding.

    @property
    def is_a_zip(self) -> bool:
        return self.top != self.given_path

    @property
    def origin(self) -> Path:
        """Where the pack lives for good: its zip or its own folder, and never a temporary folder."""
        return (self.given_path if self.is_a_zip else self.folder).resolve()

    def pack_files(self, is_untrusted: bool) -> files.PackFiles:
        """Returns what finds and reads this pack's files. A zip, or a folder that is someone else's, is sealed.

        A sealed pack may use only its own files and the game's. A designer's own folder may link tilesets from
        anywhere.
        """
        is_sealed = is_untrusted or self.is_a_zip
        return files.PackFiles(sealed_in=self.top if is_sealed else None, garbled_names=self.garbled_names)

    def with_given_paths(self, problem: Problem) -> Problem:
        """The problem with its paths inside the zip as the user knows it, rather than in the temporary folder."""
        if not self.is_a_zip:
            return problem
        file, cause = (
            str(text).replace(str(self.top), str(self.given_path)) for text in (problem.location.file, problem.cause)
        )
        return replace(problem, location=SourceLocation(Path(file), problem.location.path_within_file), cause=cause)

    def require_a_folder(self, action: str) -> None:
        """Raises a ValidationError for a zip. `action` ends the sentence "A pack in a zip can't be ..."."""
        if self.is_a_zip:
            raise validation_error(
                SourceLocation(self.given_path),
                f"A pack in a zip can't be {action}.",
                "Unpack it, and give its folder.",
            )


def source_of(given: Path) -> Source:
    """Finds the pack, and unpacks it if it is a zip.

    A folder that holds no pack is returned as it is, so that reading it reports what is missing.
    """
    top, garbled = _unpacking_of(given) if given.is_file() else (given, [])
    for depth in range(MOST_OUTER_FOLDERS + 1):
        # Hidden folders are skipped. The plist is in data/, so the pack's folder is two steps up from it.
        found = sorted(path.parents[1] for path in top.glob("[!.]*/" * depth + LEVELS_PLIST))
        if len(found) > 1:
            names = " and ".join(quoted(folder.relative_to(top)) for folder in found[:2])
            raise validation_error(
                SourceLocation(given), f"This holds several packs, such as {names}.", "Give one at a time."
            )
        if found:
            inside = (path.relative_to(found[0]).as_posix() for path in garbled if path.is_relative_to(found[0]))
            # A path that is plain ASCII within the pack was garbled only in an outer folder's name, which is harmless.
            return Source(given, top, found[0], tuple(name for name in inside if not name.isascii()))
    if top == given:
        return Source(given, top, top)
    if inner := sorted(top.rglob("*.[zZ][iI][pP]")):
        cause = f"This zip holds no pack, but another zip, {quoted(inner[0].name)}."
        raise validation_error(SourceLocation(given), cause, "Unpack this one, and open the zip that is inside it.")
    raise validation_error(
        SourceLocation(given), f"This zip holds no pack: it has no {LEVELS_PLIST}.", "Zip the pack's whole folder."
    )


@contextmanager
def unpacking_temporarily(path: Path) -> Iterator[None]:
    """If the block unpacks that zip, removes its files afterwards. Use it where the pack won't be played from there."""
    key = _key_of(path)
    was_unpacked = key in _unpacked
    try:
        yield
    finally:
        if not was_unpacked and (unpacked := _unpacked.pop(key, None)):
            shutil.rmtree(unpacked.top.parent, ignore_errors=True)
            pictures.forget_images_in(unpacked.top)


def _key_of(path: Path) -> tuple[Path, object]:
    return path.resolve(), paths.version_of(path)


def _unpacking_of(path: Path) -> _Unpacked:
    """Unpacks each version of a zip once, into a folder named like the zip, as a nameless pack takes that name."""
    if (key := _key_of(path)) not in _unpacked:
        # Dots and spaces are stripped, as ".." would lead out of the new folder, and Windows drops them at the end.
        top = scratch.new_folder() / (path.stem.strip(". ") or "pack")
        try:
            _unpacked[key] = _Unpacked(top, archive.unpack(path, top))
        except ValidationError:
            shutil.rmtree(top.parent, ignore_errors=True)
            raise
    return _unpacked[key]

"""Finds the pack in what a user points at: its folder, a folder round it, or a zip of either."""

import atexit
import shutil
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import mkdtemp

from bomber.model.problem import Place, Problem, refusal
from bomber.model.words import quoted
from bomber.pack import BUILT_IN, LEVELS, archive, files, seal

DEEPEST = 2  # Unpacking a zip on Windows puts its folder in another, and that may be zipped again.

# Each zip's files last until the program ends, as its sounds are read while it plays.
_unpacked: dict[tuple[Path, object], Path] = {}


@dataclass(frozen=True)
class Source:
    given: Path
    top: Path  # What was given, or for a zip where it is unpacked.
    folder: Path  # With maps/ and data/.

    @property
    def is_a_zip(self) -> bool:
        return self.top != self.given

    @property
    def origin(self) -> Path:
        return (self.given if self.is_a_zip else self.folder).resolve()

    def guarded(self, is_foreign: bool) -> AbstractContextManager[None]:
        """A designer's own folder may link tilesets from anywhere. A zip is always taken for someone else's."""
        is_sealed = is_foreign or self.is_a_zip
        return seal.sealed_in(self.top, BUILT_IN / "data", BUILT_IN / "maps") if is_sealed else nullcontext()

    def as_given(self, problem: Problem) -> Problem:
        """With its place inside the zip."""
        if not self.is_a_zip:
            return problem
        file, cause = (
            str(each).replace(str(self.top), str(self.given)) for each in (problem.place.file, problem.cause)
        )
        return replace(problem, place=Place(Path(file), problem.place.steps), cause=cause)

    def insist_on_a_folder(self, deed: str) -> None:
        if self.is_a_zip:
            raise refusal(Place(self.given), f"A pack in a zip can't be {deed}.", "Unpack it, and give its folder.")


def source_of(given: Path) -> Source:
    """A folder with no pack in it is taken as it is, and reading it tells what is missing."""
    top = _unpacking_of(given) if given.is_file() else given
    for depth in range(DEEPEST + 1):
        found = sorted(path.parents[1] for path in top.glob("[!.]*/" * depth + LEVELS))
        if len(found) > 1:
            names = " and ".join(quoted(each.relative_to(top)) for each in found[:2])
            raise refusal(Place(given), f"This holds several packs, such as {names}.", "Give one at a time.")
        if found:
            return Source(given, top, found[0])
    if top != given:
        raise refusal(Place(given), f"This zip holds no pack: it has no {LEVELS}.", "Zip the pack's whole folder.")
    return Source(given, top, top)


def _unpacking_of(path: Path) -> Path:
    """In a folder of the zip's name, which a pack with no name of its own goes by."""
    if (key := (path.resolve(), files.version_of(path))) not in _unpacked:
        atexit.register(shutil.rmtree, scratch := mkdtemp(prefix="bomber-"), ignore_errors=True)
        archive.unpack(path, folder := Path(scratch).resolve() / (path.stem.strip(". ") or "pack"))
        _unpacked[key] = folder
    return _unpacked[key]

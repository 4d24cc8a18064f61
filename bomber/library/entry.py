"""One pack on the shelf, sound or broken."""

from enum import StrEnum
from functools import partial
from pathlib import Path
from threading import Lock

from bomber.model.pack import Pack
from bomber.model.problem import Problem, SourceLocation
from bomber.model.words import encodable
from bomber.pack import BUILT_IN, SHIPPED, files, seal
from bomber.saves import data_folder
from bomber.saves.error_log import log_error
from bomber.workshop.check import Verdict, check_pack


class Standing(StrEnum):
    """The two that have a folder among the player's files are named for it."""

    SHIPPED = "shipped"
    ADDED = "packs"  # From someone else, so sealed.
    OWN = "my packs"
    VISITING = "visiting"  # Given with --pack, or dropped and found broken.

    @property
    def folder(self) -> Path:
        return SHIPPED if self is Standing.SHIPPED else data_folder() / self


class Entry:
    """It is checked when first asked about, from any thread."""

    def __init__(self, path: Path, standing: Standing, is_foreign: bool) -> None:
        self.path, self.standing, self._is_foreign = path, standing, is_foreign
        self._verdict: Verdict | None = None
        self._reading = Lock()
        self._versions: dict[Path, object] = {}

    def afresh(self) -> "Entry":
        return Entry(self.path, self.standing, self._is_foreign)

    def check(self) -> Verdict:
        with self._reading:
            self._verdict = self._verdict or self._read()
        return self._verdict

    def _read(self) -> Verdict:
        with files.noting_files() as sought:
            try:
                verdict = Verdict.of(partial(check_pack, self.path, self._is_foreign))
            except Exception as error:  # Whatever one pack does to the reader, the rest stay within reach.
                cause = f"Reading it failed: {error}."
                verdict = Verdict(None, [Problem(SourceLocation(self.path), cause, log_error(error))])
        inside = () if self.path.is_file() else (*sought, *self.path.glob("data/**/"))  # A zip changes only as a whole.
        self._versions = {path: files.version_of(path) for path in (self.path, *inside)}
        return verdict

    @property
    def is_checked(self) -> bool:
        return self._verdict is not None

    @property
    def is_stale(self) -> bool:
        return any(files.version_of(path) != version for path, version in self._versions.items())

    @property
    def pack(self) -> Pack | None:
        return checked.pack if (checked := self.check().checked) else None

    @property
    def problems(self) -> list[Problem]:
        """The errors first. Warnings are for its designer."""
        problems = self.check().problems
        return [*self.errors, *(each for each in problems if each.is_warning and not self._is_foreign)]

    @property
    def errors(self) -> list[Problem]:
        return [each for each in self.check().problems if not each.is_warning]

    @property
    def key(self) -> str | None:
        """What options remember it by, wherever the game and the player's files move."""
        return None if self.path == BUILT_IN else encodable(f"{self.standing}/{self.path.name}")

    @property
    def can_be_removed(self) -> bool:
        """A folder may be somebody's only copy of their work."""
        return self.standing is Standing.ADDED and self.path.is_file()

    def holds(self, pack: Pack) -> bool:
        if pack.origin is None or self.path == BUILT_IN:
            return pack.origin is None and self.path == BUILT_IN
        return seal.lies_in(pack.origin, self.path)

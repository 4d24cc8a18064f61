"""One pack on the shelf (the player's list of packs), whether it can be played or is broken."""

from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from bomber.model.pack import Pack
from bomber.model.problem import Problem, SourceLocation, ValidationError
from bomber.model.words import encodable
from bomber.pack import BUILT_IN, SHIPPED_PACKS_FOLDER, files, paths
from bomber.pack.opening import OpenPack, open_pack
from bomber.saves import data_folder
from bomber.saves.error_log import log_error
from bomber.workshop.check import CheckedPack, check_pack


class PackCategory(StrEnum):
    """How a pack came to be on the shelf. The value of ADDED and of OWN is its folder among the player's files."""

    SHIPPED = "shipped"
    ADDED = "packs"  # A pack from someone else, which may use only its own files and the game's.
    OWN = "my packs"
    NOT_INSTALLED = "visiting"  # Given with --pack, or dropped and found broken.

    @property
    def folder(self) -> Path:
        return SHIPPED_PACKS_FOLDER if self is PackCategory.SHIPPED else data_folder() / self


class _Result(NamedTuple):
    opened: OpenPack | None  # None if the pack has errors.
    problems: list[Problem]
    versions: files.FileVersions  # Each file that was looked for, with a value that changes when it is saved.


class ShelfEntry:
    """A pack that is read when it is first asked about, from any thread.

    At first it is only opened, which reads its plists. After `check`, what it says covers its maps too.
    A pack that `is_untrusted` is someone else's, and may read only its own files and the game's.
    """

    def __init__(self, path: Path, category: PackCategory, is_untrusted: bool) -> None:
        self.path, self.category, self.is_untrusted = path, category, is_untrusted
        self.is_checked = False
        self._result: _Result | None = None
        self._read_lock = Lock()

    def checked_again_if_stale(self) -> "ShelfEntry":
        """This entry, or a new one if the pack has changed. Even finding that out is slow for a large pack."""
        if not self.is_stale:
            return self
        (entry := ShelfEntry(self.path, self.category, self.is_untrusted)).check()
        return entry

    def check(self) -> None:
        """Finds all of the pack's problems. One that comes with the game has none, so it is only opened.

        A check reads every map and makes each level's plan, from which it can be dealt. In a large pack these take most
        of a gigabyte, so they are not kept: the pack is opened again.
        """
        if self.category is PackCategory.SHIPPED:
            self._opened()
        else:
            with self._read_lock:
                if not self.is_checked:
                    result = self._read(check_pack)
                    if result.opened:
                        again = self._read(open_pack)
                        result = result._replace(opened=again.opened) if again.opened else again
                    self._result = result
        self.is_checked = True

    def check_and_keep_plans(self) -> CheckedPack | None:
        """Checks the pack, and returns it with all of its levels planned, or None if it has errors."""
        self._result, self.is_checked = self._read(check_pack), True
        return opened if isinstance(opened := self._result.opened, CheckedPack) else None

    def _opened(self) -> _Result:
        if self._result:  # It needn't wait for a check on another thread.
            return self._result
        with self._read_lock:
            self._result = self._result or self._read(open_pack)
            return self._result

    def _read(self, read: Callable[[Path, bool], OpenPack]) -> _Result:
        opened = None
        with files.recording_files_looked_for() as looked_for:
            try:
                opened = read(self.path, self.is_untrusted)
                problems = opened.warnings
            except ValidationError as error:
                problems = list(error.problems)
            except Exception as error:  # A pack that crashes the reader must not hide the other packs.
                where_the_log_is = log_error(error)
                problems = [Problem(SourceLocation(self.path), f"Reading it failed: {error}.", remedy=where_the_log_is)]
        # The folders are watched too, so that a file which is added to one or removed from it is noticed.
        versions = {path: paths.version_of(path) for path in (self.path, *self.path.glob("data/**/"))}
        is_a_zip = self.path.is_file()
        return _Result(opened, problems, versions if is_a_zip else looked_for | versions)

    @property
    def is_stale(self) -> bool:
        """Whether any of the files that were read has changed since. A zip changes only as a whole."""
        if self._result is None:
            return False
        opened, _problems, versions = self._result
        if opened and not opened.source.is_a_zip:
            versions = opened.files.files_looked_for | versions  # Maps may have been read since the pack was opened.
        return files.have_changed(versions)

    @property
    def pack(self) -> Pack | None:
        """The pack, or None if it has errors."""
        opened = self._opened().opened
        return opened.pack if opened else None

    @property
    def problems(self) -> list[Problem]:
        """The errors, then the warnings. Warnings are for the designer, so someone else's pack shows none."""
        warnings = [] if self.is_untrusted else [problem for problem in self._opened().problems if problem.is_warning]
        return [*self.errors, *warnings]

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self._opened().problems if not problem.is_warning]

    @property
    def options_key(self) -> str | None:
        """The name by which the options remember this pack. It stays the same if the game or its folders move.

        It is None for the built-in pack.
        """
        return None if self.path == BUILT_IN else encodable(f"{self.category}/{self.path.name}")

    @property
    def can_be_removed(self) -> bool:
        """Only an added zip can be removed, since a folder may be somebody's only copy of their work."""
        return self.category is PackCategory.ADDED and self.path.is_file()

    def is_source_of(self, pack: Pack) -> bool:
        """Whether `pack` was read from this entry. The built-in pack has no `source_path`."""
        if pack.source_path is None or self.path == BUILT_IN:
            return pack.source_path is None and self.path == BUILT_IN
        return paths.lies_in(pack.source_path, self.path)


def is_pack_in_development(pack: Pack) -> bool:
    """Whether the pack is a folder in `my packs`, or one given with --pack. All other packs are only for playing."""
    source_path = pack.source_path
    if source_path is None or not source_path.is_dir():
        return False
    return not any(
        paths.lies_in(source_path, category.folder) for category in (PackCategory.SHIPPED, PackCategory.ADDED)
    )

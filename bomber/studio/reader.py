"""Reads and checks a pack with its unsaved edits, and notices when a file that it read is changed on disk.

A *draft* is the unsaved contents of an edited file.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from bomber.model.pack import LevelKind, LevelSpec, Pack
from bomber.model.problem import Problem, Report
from bomber.pack import drafts, files, paths
from bomber.pack.cache import ReadingCache
from bomber.pack.maps.conventions import Conventions
from bomber.pack.plist.line_numbers import with_line_numbers_and_level_names
from bomber.pack.reading import read_conventions, read_pack
from bomber.studio.working_copy import WorkingCopy
from bomber.workshop.check import CheckCache, CheckResult, check_map, check_pack

MOST_FILES_A_POLL = 100


class LevelReading(NamedTuple):
    spec: LevelSpec | None  # None if the level or its map has an error.
    pack: Pack | None  # The pack with only this level in it, or None if anything that it needs has an error.
    problems: Sequence[Problem]


class PackReader:
    """Reads one pack. Only the functions that `prepare_read` and `prepare_check` return may run on another thread.

    Those functions keep the edits as they were when they were prepared, so editing can go on while they run.
    """

    def __init__(self, folder: Path, edited_files: WorkingCopy) -> None:
        self._folder, self._edited_files = folder, edited_files
        self._conventions_cache, self._level_cache, self._check_cache = ReadingCache(), ReadingCache(), CheckCache()
        self._used_by_reads: files.FileVersions = {}  # The files, such as tilesets, that were read from the disk.
        self._used_only_by_the_check: files.FileVersions = {}  # The other files that the last check of the pack read.
        self._next_to_poll = 0  # An index into those other files.

    def conventions(self) -> Conventions:
        """Reads the pack's format, and the names of its kinds of item, enemy, terrain and world."""
        with self.reading():
            return read_conventions(self._folder, self._conventions_cache)

    def prepare_read(self, kind: LevelKind, index: int) -> Callable[[], LevelReading]:
        """Returns a function that reads one level. `index` counts from 0."""
        edits = self._edited_files.edited_contents()

        def read() -> LevelReading:
            report = Report()
            with self.reading(edits):
                level_number = index + 1
                pack, specs = read_pack(self._folder, report, cache=self._level_cache, only=(kind, level_number))
                return LevelReading(next(iter(specs), None), pack, with_line_numbers_and_level_names(report.problems))

        return read

    def prepare_check(self, standalone_map: Path | None = None) -> Callable[[], CheckResult]:
        """Returns a function that checks the pack, or only `standalone_map` as a map of this pack.

        Only one such function may run at a time.
        A level that is not proved to be winnable gets only warnings, so that it can be played and proved.
        """
        edits = self._edited_files.edited_contents()

        def check_the_map(path: Path) -> CheckResult:
            with self.reading(edits):
                return CheckResult.catching_errors_of(lambda: check_map(path, self._folder, allows_unproved=True))

        def check_the_pack() -> CheckResult:
            with drafts.in_place_of_files(edits), files.recording_files_looked_for() as looked_for:
                result = CheckResult.catching_errors_of(
                    lambda: check_pack(self._folder, cache=self._check_cache, allows_unproved=True)
                )
            already_watched = self._used_by_reads
            self._used_only_by_the_check = {
                path: version for path, version in _without_drafts(looked_for).items() if path not in already_watched
            }
            return result

        return partial(check_the_map, standalone_map) if standalone_map else check_the_pack

    def take_the_check_cache(self) -> CheckCache:
        """Hands over what the checks have cached, so that the caller can free it. The next check starts afresh."""
        cache, self._check_cache = self._check_cache, CheckCache()
        return cache

    @contextmanager
    def reading(self, edits: Mapping[Path, bytes] | None = None) -> Iterator[None]:
        """Lets the block read the edited files, and from then on watches all the others that it looks for."""
        with (
            drafts.in_place_of_files(self._edited_files.edited_contents() if edits is None else edits),
            files.recording_files_looked_for() as looked_for,
        ):
            try:
                yield
            finally:
                # This makes a new dictionary, as another thread may be looking at the old one.
                self._used_by_reads = self._used_by_reads | _without_drafts(looked_for)

    def poll_read_files(self) -> bool:
        """Whether a file that was read, and is not being edited, has changed on disk since the last call."""
        stale = [path for path, version in self._used_by_reads.items() if paths.version_of(path) != version]
        if stale:
            self._used_by_reads = self._used_by_reads | {path: paths.version_of(path) for path in stale}
        return any(paths.normalised(path) not in self._edited_files for path in stale)

    def poll_checked_files(self) -> bool:
        """Whether a file that only the last check read has changed on disk. It is true at most once for each check.

        Each call looks at only the next few files. While another thread is busy, every look at the disk has to wait for
        its turn, and a large pack's thousand would stop the window.
        """
        versions = self._used_only_by_the_check
        start = self._next_to_poll if self._next_to_poll < len(versions) else 0
        self._next_to_poll = start + MOST_FILES_A_POLL
        if has_changed := files.have_changed(dict(islice(versions.items(), start, self._next_to_poll))):
            self._used_only_by_the_check = {}
        return has_changed


def _without_drafts(versions: files.FileVersions) -> files.FileVersions:
    """Leaves out the files that were read from unsaved edits. The version of such a file is its bytes."""
    return {path: version for path, version in versions.items() if not isinstance(version, bytes)}

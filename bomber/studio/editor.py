"""Edits a pack in steps that can be undone, saves it by itself, and follows what other programs save."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import chain
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from bomber.model.pack import LevelKind, LevelSpec, Pack
from bomber.model.problem import Problem, Report, SourceLocation, validation_error
from bomber.model.words import quoted
from bomber.pack import LEVELS, drafts, files, paths
from bomber.pack.cache import ReadingCache
from bomber.pack.documents.level_changes import ARRAYS
from bomber.pack.documents.map_document import MapDocument
from bomber.pack.documents.plist_document import EMPTY_PLIST, PlistDocument
from bomber.pack.documents.text_document import TextDocument
from bomber.pack.documents.text_file import TextFile
from bomber.pack.documents.tiled_document import TiledDocument
from bomber.pack.maps.conventions import Conventions
from bomber.pack.plist.line_numbers import with_lines_and_names
from bomber.pack.plist.reader import LONG_PLIST_BYTES
from bomber.pack.reading import read_conventions, read_pack
from bomber.pack.zips.source import source_of
from bomber.studio.access import NeedsACopyError, why_it_needs_a_copy
from bomber.studio.working_copy import WorkingCopy
from bomber.workshop.check import CheckCache, CheckResult, check_map, check_pack

SAVE_AFTER_SECONDS = 1.0
POLL_EVERY_SECONDS = 0.1
POLL_THE_REST_EVERY_SECONDS = 0.5  # For the many files that only other levels use.


@dataclass(frozen=True)
class LevelId:
    """A level, arena or stage, by its place in its array, counted from 0."""

    kind: LevelKind
    index: int

    def key(self, *steps: str | int) -> tuple[str | int, ...]:
        """The path in levels.plist of the level, or of a value in it."""
        return (*ARRAYS[self.kind], self.index, *steps)


class LevelReading(NamedTuple):
    spec: LevelSpec | None  # None if the level or its map has an error.
    pack: Pack | None  # The pack with only this level in it, or None if anything that it needs has an error.
    problems: Sequence[Problem]


class PackEditor:
    """Change the documents that `plist` and `map` return only within a `step`, and ask for them anew each time.

    Call `update` on every frame, and `save` before leaving. Only the functions that `reader` and `checker` return may
    be used on another thread. Whatever can't be opened or done raises a ValidationError, and changes nothing.
    """

    def __init__(self, folder: Path, clock: Callable[[], float] = monotonic) -> None:
        self.why_it_is_locked = why_it_needs_a_copy(folder)  # A locked pack is read and watched, but takes no step.
        self.folder, self._clock = source_of(folder).folder.resolve(), clock
        self.files = WorkingCopy()  # It has `conflicts`, `save_problem`, `is_saved`, `undo_label` and `redo_label`.
        self.revision = 0  # It grows whenever anything about the pack changes.
        self._documents: dict[Path, PlistDocument | TiledDocument | TextFile] = {}
        # The latest text map, after the values that it was made from.
        self._text_map: tuple[object, TextDocument] | None = None
        self._whole_file_writes: dict[Path, bytes | None] = {}  # For the current step. None removes a file.
        self._is_in_a_step = False
        self._conventions: Conventions | None = None
        self._format: str | None = None  # As levels.plist wrote it when the conventions were read.
        self._levels_by_map: tuple[str, dict[Path | None, list[LevelId]]] = "", {}  # With the levels.plist it is for.
        self._conventions_cache, self._level_cache, self._check_cache = ReadingCache(), ReadingCache(), CheckCache()
        self._watched: files.Versions = {}  # The other files that the pack was last seen to use, such as tilesets.
        self._watched_for_the_check: files.Versions = {}  # All that the last check used.
        self._unsaved_since: float | None = None
        self._last_poll = self._last_poll_of_the_rest = clock()

    def plist(self, name: str = "levels") -> PlistDocument:
        """The pack's own data/NAME.plist. If it has none, the file is made when something is first put in it."""
        path = paths.joined(self.folder, f"data/{name}.plist")
        if path not in self._documents:
            data = self.contents(path)
            self._documents[path] = PlistDocument(EMPTY_PLIST if data is None else data, path)
        document = self._documents[path]
        assert isinstance(document, PlistDocument)
        return document

    def levels(self, kind: LevelKind | None = None) -> list[LevelId]:
        kinds = [kind] if kind else list(LevelKind)
        return list(chain.from_iterable(_level_ids(each, self.count(each)) for each in kinds))

    def count(self, kind: LevelKind) -> int:
        return self.plist().length(ARRAYS[kind])

    @property
    def has_a_long_list(self) -> bool:
        """Whether levels.plist is too long to be parsed again within a frame."""
        with Report().catching():
            return len(self.plist().text) > LONG_PLIST_BYTES
        return False

    def levels_by_map(self) -> Mapping[Path | None, Sequence[LevelId]]:
        """The levels that use each map file."""
        if self._levels_by_map[0] != (state := self.plist().text):
            self._levels_by_map = state, {}
            for level in self.levels():
                self._levels_by_map[1].setdefault(self.map_file(level), []).append(level)
        return self._levels_by_map[1]

    def map_file(self, level: LevelId) -> Path | None:
        """The file of the level's map, or None if the map is text in levels.plist, under the key `layout`."""
        plist = self.plist()
        if (name := plist.get(level.key("map"))) is None and plist.get(level.key("layout")) is None:
            name = plist.get(("defaults", "map"))
        return (
            _normalised(paths.as_stored(paths.joined(self.folder, "maps"), name.strip()))
            if isinstance(name, str)
            else None
        )

    def map(self, level: LevelId) -> MapDocument:
        path = self.map_file(level)
        return self._map_in(path, level, lambda other: path is not None and self.map_file(other) == path)

    def piece(self, path: Path, levels: Sequence[LevelId]) -> MapDocument:
        """`levels` use the piece. A text piece is read with the legend of the first, and may add to that of each."""
        return self._map_in(path, levels[0], levels.__contains__)

    def lone_map(self, path: Path) -> MapDocument:
        """A map that no level uses, which may lie anywhere. It is only to look at."""
        conventions, no_keys = self.conventions, PlistDocument(EMPTY_PLIST, self.folder / LEVELS)
        with self._reading():
            data = files.read_bytes(files.find(path.name, SourceLocation(path), "map", path.parent))
        document = self._open_map(path, data)
        if isinstance(document, TextFile):
            return TextDocument(document, SourceLocation(path), no_keys, [("defaults",)], conventions)
        return document

    @property
    def conventions(self) -> Conventions:
        """The pack's format, and the names of its kinds of item, enemy, terrain and world."""
        if self._conventions is None:
            with self._reading():
                self._conventions = read_conventions(self.folder, self._conventions_cache)
            self._format = self._stated_format()
            for path, document in list(self._documents.items()):
                if isinstance(document, TiledDocument) and document.conventions != self._conventions:
                    del self._documents[path]
        return self._conventions

    def contents(self, path: Path) -> bytes | None:
        """A file's bytes as they have been edited, or None if there is no such file."""
        if not paths.really_lies_in(path, self.folder):
            raise validation_error(SourceLocation(path), "This file is outside the pack.", "Move it into the pack.")
        if document := self._documents.get(path):
            data = document.to_bytes()
            return None if data == EMPTY_PLIST and self.files[path] is None else data
        return self._whole_file_writes[path] if path in self._whole_file_writes else self.files[path]

    def write(self, path: Path, data: bytes | None) -> None:
        """Within a step, adds or replaces a whole file, or removes it if `data` is None."""
        assert self._is_in_a_step
        self.contents(path)
        self._documents.pop(path, None)
        self._whole_file_writes[path] = data

    @contextmanager
    def step(self, label: str, gesture: object = None) -> Iterator[None]:
        """Makes all the changes in the block one step to undo, or none of them if it raises.

        Steps in a row that have the same `gesture` become one, so give each drag an `object()` of its own.
        """
        if self._is_in_a_step:
            yield
            return
        if self.why_it_is_locked:
            raise NeedsACopyError(self.why_it_is_locked)
        self._is_in_a_step = True
        try:
            yield
            contents = {**self._whole_file_writes, **{path: self.contents(path) for path in self._documents}}
            for document in self._documents.values():
                if isinstance(document, TiledDocument):
                    contents |= document.new_files
                    document.new_files = {}
            self._changed(self.files.change(contents, label, gesture), are_documents_stale=False)
        except BaseException:
            self._documents, self._text_map = {}, None
            raise
        finally:
            self._is_in_a_step, self._whole_file_writes = False, {}

    def undo(self) -> None:
        if not self.why_it_is_locked:
            self._changed(self.files.undo())

    def redo(self) -> None:
        self._changed(self.files.redo())

    def resolve(self, path: Path, keeps_mine: bool) -> None:
        """Settles one of `files.conflicts`. Undo brings back the version that was not kept."""
        self.files.resolve(path, keeps_mine)
        self._changed([path])
        self.save()

    def update(self) -> None:
        """Takes what other programs have saved, and saves the edits that have waited long enough."""
        now = self._clock()
        if now - self._last_poll >= POLL_EVERY_SECONDS:
            self._last_poll = now
            self._changed(self.files.take_outside_saves())
            if stale := [path for path, version in self._watched.items() if paths.version_of(path) != version]:
                self._watched = self._watched | {path: paths.version_of(path) for path in stale}
                if not all(paths.normalised(path) in self.files for path in stale):
                    self._documents, self._text_map, self._conventions = {}, None, None
                    self.revision += 1
        if now - self._last_poll_of_the_rest >= POLL_THE_REST_EVERY_SECONDS:
            self._last_poll_of_the_rest = now
            if files.have_changed(self._watched_for_the_check):
                self._watched_for_the_check = {}
                self.revision += 1
        if self._unsaved_since is not None and now - self._unsaved_since >= SAVE_AFTER_SECONDS:
            self.save()

    def save(self) -> None:
        """Saves now. Afterwards `files.is_saved` is true, unless there is a conflict or a `files.save_problem`."""
        self._changed(self.files.save())
        self._unsaved_since = None if self.files.is_saved else self._clock()

    def read(self, level: LevelId) -> LevelReading:
        """Reads one level as it has been edited, which is quick. It has only the problems that reading finds."""
        return self.reader(level)()

    def reader(self, level: LevelId) -> Callable[[], LevelReading]:
        """A function that reads the level as it is now. Run it on any thread."""
        edits, only = self.files.drafts(), (level.kind, level.index + 1)

        def read() -> LevelReading:
            report = Report()
            with self._reading(edits):
                pack, specs = read_pack(self.folder, report, cache=self._level_cache, only=only)
                return LevelReading(next(iter(specs), None), pack, with_lines_and_names(report.problems))

        return read

    def checker(self, lone_map: Path | None = None) -> Callable[[], CheckResult]:
        """A function that checks the pack as it is now, or one map under its rules. Run one at a time, on any thread.

        An unproved level gets only warnings, so that it can be played and proved.
        """
        edits = self.files.drafts()

        def check_the_map(path: Path) -> CheckResult:
            with self._reading(edits):
                return CheckResult.of(lambda: check_map(path, self.folder, allows_unproved=True))

        def check_the_pack() -> CheckResult:
            with drafts.reading(edits), files.noting_files() as sought:
                result = CheckResult.of(lambda: check_pack(self.folder, cache=self._check_cache, allows_unproved=True))
            watched = self._watched
            self._watched_for_the_check = {
                path: version for path, version in _on_the_disk(sought).items() if path not in watched
            }
            return result

        return partial(check_the_map, lone_map) if lone_map else check_the_pack

    @contextmanager
    def _reading(self, edits: Mapping[Path, bytes] | None = None) -> Iterator[None]:
        """Lets the block read the edited files, and watches all the others that it looks for."""
        with drafts.reading(self.files.drafts() if edits is None else edits), files.noting_files() as sought:
            try:
                yield
            finally:
                # A new dictionary, as another thread may be looking at the old.
                self._watched = self._watched | _on_the_disk(sought)

    def _map_in(self, path: Path | None, level: LevelId, uses_it: Callable[[LevelId], bool]) -> MapDocument:
        conventions = self.conventions
        if path is None:
            return self._text_document(level, None, None, uses_it, conventions)
        if path not in self._documents:
            if (data := self.contents(path)) is None:
                location = SourceLocation(self.folder / LEVELS).at(f"{level.kind} {level.index + 1}", "map")
                data = files.read_bytes(files.find(path.name, location, "map", path.parent))
            self._documents[path] = self._open_map(path, data)
        document = self._documents[path]
        assert not isinstance(document, PlistDocument)
        if isinstance(document, TextFile):
            return self._text_document(level, path, document, uses_it, conventions)
        return document

    def _open_map(self, path: Path, data: bytes) -> TiledDocument | TextFile:
        if path.suffix.lower() == ".txt":
            return TextFile(data, path)
        if path.suffix.lower() != ".tmx":
            cause = f"A map's name ends in .tmx or .txt, not {quoted(path.suffix)}."
            raise validation_error(SourceLocation(path), cause, "Save it from Tiled as .tmx, or as plain text.")
        with self._reading():
            return TiledDocument(data, path, self.folder, self.conventions, self._whole_file_writes.keys())

    def _text_document(
        self,
        level: LevelId,
        path: Path | None,
        file: TextFile | None,
        uses_it: Callable[[LevelId], bool],
        conventions: Conventions,
    ) -> TextDocument:
        """A text map is a view of its file and of the level's keys, so it is made anew when either has changed."""
        plist = self.plist()
        state = level, plist, plist.text, file, file and file.text, conventions
        if self._text_map is None or self._text_map[0] != state:
            others = [other for other in self.levels() if other != level and uses_it(other)]
            in_the_plist = SourceLocation(plist.path).at(f"{level.kind} {level.index + 1}", "layout")
            location = SourceLocation(path) if path else in_the_plist
            keys = [each.key() for each in (level, *others)]
            self._text_map = state, TextDocument(file, location, plist, keys, conventions)
        return self._text_map[1]

    def _changes_the_conventions(self, changed: Path) -> bool:
        """Any plist may. Of all that levels.plist says, only its format is among them."""
        if changed == self.folder / LEVELS:
            return self._format is None or self._stated_format() != self._format
        return changed.suffix == ".plist"

    def _stated_format(self) -> str | None:
        with Report().catching():
            return self.plist().text_at(["format"]) or ""
        return None

    def _changed(self, changed: Sequence[Path], are_documents_stale: bool = True) -> None:
        """Notes that files have changed: forgets what was read from them, and starts the wait before saving."""
        if not changed:
            return
        self.revision += 1
        if are_documents_stale:
            for path in changed:
                document, data = self._documents.get(path), self.files[path]
                if not (isinstance(document, PlistDocument) and data and document.become(data)):
                    self._documents.pop(path, None)
        if any(map(self._changes_the_conventions, changed)):
            self._conventions = None
        if self._unsaved_since is None:
            self._unsaved_since = self._clock()
        # A file that was added or removed is saved at once, since the readers ask the disk which files exist.
        if any((self.files[path] is None) == path.exists() for path in changed if path not in self.files.conflicts):
            self.save()


_normalised = lru_cache(maxsize=4096)(paths.normalised)  # An editor's paths are absolute, so the result never changes.


@lru_cache(maxsize=16)
def _level_ids(kind: LevelKind, count: int) -> list[LevelId]:
    return [LevelId(kind, index) for index in range(count)]


def _on_the_disk(versions: files.Versions) -> files.Versions:
    """Leaves out the files that were read from their drafts."""
    return {path: version for path, version in versions.items() if not isinstance(version, bytes)}

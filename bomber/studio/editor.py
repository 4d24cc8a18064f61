"""Edits a pack in steps that can be undone, saves it by itself, and follows what other programs save.

A *document* is one file of the pack, such as a map or a plist, in a form that can be changed and written back. The
pack's *conventions* are its format and the names of its kinds, which decide how its maps are read.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from pathlib import Path
from time import monotonic

from bomber.model.pack import LevelKind
from bomber.model.problem import Report, SourceLocation, validation_error
from bomber.model.words import quoted
from bomber.pack import LEVELS_PLIST, files, paths
from bomber.pack.documents.level_changes import KEY_PATH_BY_LEVEL_KIND
from bomber.pack.documents.map_document import MapDocument
from bomber.pack.documents.plist_document import EMPTY_PLIST, PlistDocument
from bomber.pack.documents.text_document import TextDocument
from bomber.pack.documents.text_file import TextFile
from bomber.pack.documents.tiled_document import TiledDocument
from bomber.pack.maps.conventions import Conventions
from bomber.pack.plist.reader import LONG_PLIST_BYTES
from bomber.pack.zips.source import source_of
from bomber.studio.access import NeedsACopyError, why_it_needs_a_copy
from bomber.studio.reader import LevelReading, PackReader
from bomber.studio.working_copy import WorkingCopy

SAVE_AFTER_SECONDS = 1.0
POLL_EVERY_SECONDS = 0.1


@dataclass(frozen=True)
class LevelId:
    """A level, arena or stage, by its place in its array, counted from 0."""

    kind: LevelKind
    index: int

    def plist_path(self, *keys: str | int) -> tuple[str | int, ...]:
        """The path in levels.plist of the level, or of a value in it."""
        return (*KEY_PATH_BY_LEVEL_KIND[self.kind], self.index, *keys)


class PackEditor:
    """Change the documents that `plist` and `map` return only within an `undo_step`, and ask for them anew each time.

    Call `update` on every frame, and `save` before leaving. Use the editor on one thread only. Whatever can't be
    opened or done raises a ValidationError, and changes nothing.
    """

    def __init__(self, folder: Path, clock: Callable[[], float] = monotonic) -> None:
        self.read_only_reason = why_it_needs_a_copy(folder)  # Such a pack is still read and watched.
        self.folder, self._clock = source_of(folder).folder.resolve(), clock
        self.files = WorkingCopy()  # The bytes of the edited files, their undo history, and any conflicts.
        self.reader = PackReader(self.folder, self.files)
        self.revision = 0  # It grows whenever anything about the pack changes.
        self._documents: dict[Path, PlistDocument | TiledDocument | TextFile] = {}
        # The values that the latest text map was made from, and that map.
        self._text_map: tuple[object, TextDocument] | None = None
        self._whole_file_writes: dict[Path, bytes | None] = {}  # For the current step. None removes a file.
        self._is_in_a_step = False
        self._conventions: Conventions | None = None
        self._format: str | None = None  # The `format` key of levels.plist when the conventions were read.
        # The text of levels.plist, and the cached result of `levels_by_map` for that text.
        self._levels_by_map: tuple[str, dict[Path | None, list[LevelId]]] = "", {}
        self._unsaved_since: float | None = None
        self._last_poll = clock()

    def plist(self, name: str = "levels") -> PlistDocument:
        """The pack's own data/NAME.plist. If it has none, the file is made when something is first put in it."""
        path = paths.joined(self.folder, f"data/{name}.plist")
        if path not in self._documents:
            data = self.file_bytes(path)
            self._documents[path] = PlistDocument(EMPTY_PLIST if data is None else data, path)
        document = self._documents[path]
        assert isinstance(document, PlistDocument)
        return document

    def levels(self, kind: LevelKind | None = None) -> list[LevelId]:
        kinds = [kind] if kind else list(LevelKind)
        return list(chain.from_iterable(_level_ids(each, self.level_count(each)) for each in kinds))

    def level_count(self, kind: LevelKind) -> int:
        return self.plist().length(KEY_PATH_BY_LEVEL_KIND[kind])

    @property
    def is_levels_plist_large(self) -> bool:
        """Whether levels.plist is too long to be parsed again within a frame."""
        with Report().collecting_errors():
            return len(self.plist().text) > LONG_PLIST_BYTES
        return False  # The plist is broken, and the block above has swallowed its error.

    def levels_by_map(self) -> Mapping[Path | None, Sequence[LevelId]]:
        """The levels that use each map file."""
        cached_text, by_map = self._levels_by_map
        if cached_text != (text := self.plist().text):
            by_map = {}
            self._levels_by_map = text, by_map
            for level in self.levels():
                by_map.setdefault(self.map_file(level), []).append(level)
        return by_map

    def map_file(self, level: LevelId) -> Path | None:
        """The file of the level's map, or None if the map is text in levels.plist, under the key `layout`."""
        plist = self.plist()
        if (name := plist.get(level.plist_path("map"))) is None and plist.get(level.plist_path("layout")) is None:
            name = plist.get(("defaults", "map"))
        return (
            _normalised(paths.with_disk_spelling(paths.joined(self.folder, "maps"), name.strip()))
            if isinstance(name, str)
            else None
        )

    def map(self, level: LevelId) -> MapDocument:
        path = self.map_file(level)
        return self._map_in(path, level, lambda other: path is not None and self.map_file(other) == path)

    def open_piece(self, path: Path, levels: Sequence[LevelId]) -> MapDocument:
        """A piece for the maps of `levels`.

        A text piece is read with the legend of the first level, and painting it may add to the legend of each.
        """
        return self._map_in(path, levels[0], levels.__contains__)

    def open_standalone_map(self, path: Path) -> MapDocument:
        """A map that no level uses, which may lie anywhere. It can be looked at but not edited."""
        conventions, empty_plist = self.conventions, PlistDocument(EMPTY_PLIST, self.folder / LEVELS_PLIST)
        with self.reader.reading():
            data = files.read_bytes(files.find(path.name, SourceLocation(path), "map", path.parent))
        document = self._open_map(path, data)
        if isinstance(document, TextFile):
            # A text map needs a level for its legend, so the defaults of an empty plist stand in for one.
            return TextDocument(
                document, SourceLocation(path), empty_plist, levels=[("defaults",)], conventions=conventions
            )
        return document

    @property
    def conventions(self) -> Conventions:
        """The pack's format, and the names of its kinds of item, enemy, terrain and world."""
        if self._conventions is None:
            self._conventions = self.reader.conventions()
            self._format = self._stated_format()
            for path, document in list(self._documents.items()):
                if isinstance(document, TiledDocument) and document.conventions != self._conventions:
                    del self._documents[path]
        return self._conventions

    def file_bytes(self, path: Path) -> bytes | None:
        """A file's bytes as they have been edited, or None if there is no such file."""
        if not paths.lies_in_after_links(path, self.folder):
            raise validation_error(SourceLocation(path), "This file is outside the pack.", "Move it into the pack.")
        if document := self._documents.get(path):
            data = document.to_bytes()
            # A plist that was opened but never filled in does not become a file.
            return None if data == EMPTY_PLIST and self.files[path] is None else data
        return self._whole_file_writes[path] if path in self._whole_file_writes else self.files[path]

    def write(self, path: Path, data: bytes | None) -> None:
        """Within a step, adds or replaces a whole file, or removes it if `data` is None."""
        assert self._is_in_a_step
        self.file_bytes(path)  # This raises if the file is outside the pack.
        self._documents.pop(path, None)
        self._whole_file_writes[path] = data

    @contextmanager
    def undo_step(self, label: str, gesture: object = None) -> Iterator[None]:
        """Makes all the changes in the block one step to undo, or none of them if it raises.

        Steps in a row that have the same `gesture` become one, so give each drag an `object()` of its own.
        """
        if self._is_in_a_step:
            yield
            return
        if self.read_only_reason:
            raise NeedsACopyError(self.read_only_reason)
        self._is_in_a_step = True
        try:
            yield
            contents = {**self._whole_file_writes, **{path: self.file_bytes(path) for path in self._documents}}
            for document in self._documents.values():
                if isinstance(document, TiledDocument):
                    # These are the built-in tilesets that the edits have needed, which are saved with the map.
                    contents |= document.new_files
                    document.new_files = {}
            self._changed(self.files.change(contents, label, gesture), are_documents_stale=False)
        except BaseException:
            self._documents, self._text_map = {}, None
            raise
        finally:
            self._is_in_a_step, self._whole_file_writes = False, {}

    def undo(self) -> None:
        # Even a read-only pack has steps, made by other programs' saves. Undoing one would write to the pack.
        if not self.read_only_reason:
            self._changed(self.files.undo())

    def redo(self) -> None:
        self._changed(self.files.redo())

    def resolve_conflict(self, path: Path, keeps_mine: bool) -> None:
        """Settles one of `files.conflicts`. Undo brings back the version that was not kept."""
        self.files.resolve_conflict(path, keeps_mine)
        self._changed([path])
        self.save()

    def update(self) -> None:
        """Takes what other programs have saved, and saves the edits that have waited long enough."""
        now = self._clock()
        if now - self._last_poll >= POLL_EVERY_SECONDS:
            self._last_poll = now
            self._changed(self.files.take_outside_saves())
            if self.reader.poll_read_files():
                self._documents, self._text_map, self._conventions = {}, None, None
                self.revision += 1
            if self.reader.poll_checked_files():
                self.revision += 1
        if self._unsaved_since is not None and now - self._unsaved_since >= SAVE_AFTER_SECONDS:
            self.save()

    def save(self) -> None:
        """Saves now. Afterwards `files.is_saved` is true, unless there is a conflict or a `files.save_problem`."""
        self._changed(self.files.save())
        self._unsaved_since = None if self.files.is_saved else self._clock()

    def read(self, level: LevelId) -> LevelReading:
        """Reads one level as it has been edited, which is quick. It has only the problems that reading finds."""
        return self.reader.prepare_read(level.kind, level.index)()

    def _map_in(self, path: Path | None, level: LevelId, uses_it: Callable[[LevelId], bool]) -> MapDocument:
        conventions = self.conventions
        if path is None:
            return self._text_document(level, path=None, file=None, uses_it=uses_it, conventions=conventions)
        if path not in self._documents:
            if (data := self.file_bytes(path)) is None:
                # The file is missing. Searching for it raises the usual error, which may suggest a similar name.
                location = SourceLocation(self.folder / LEVELS_PLIST).at(f"{level.kind} {level.index + 1}", "map")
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
        with self.reader.reading():
            return TiledDocument(data, path, self.folder, self.conventions, unsaved=self._whole_file_writes.keys())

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
            level_paths = [each.plist_path() for each in (level, *others)]
            self._text_map = state, TextDocument(file, location, plist, level_paths, conventions)
        return self._text_map[1]

    def _changes_the_conventions(self, changed: Path) -> bool:
        """Whether the conventions must be read again. Any plist may alter them, but levels.plist only by `format`."""
        if changed == self.folder / LEVELS_PLIST:
            return self._format is None or self._stated_format() != self._format
        return changed.suffix == ".plist"

    def _stated_format(self) -> str | None:
        """The `format` key of levels.plist. It is "" if there is no such key, and None if the plist is broken."""
        with Report().collecting_errors():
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
                if not (isinstance(document, PlistDocument) and data and document.update_incrementally(data)):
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
